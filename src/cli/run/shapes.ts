// Holds a row's parameters against those that Stripe's API takes, so that a row which cannot work stops the plan.
import type { Shape } from "../../stripe/facts.js";
import { CALLS, PARAMETERS } from "../../stripe/generated/parameters.js";
import { flatten } from "../../stripe/request.js";
import { type Complain, quoted, some } from "../batch/problems.js";
import type { Row } from "../batch/row.js";

/** How the ids of each kind begin, under the name of the parameter that takes them. */
const ID_PREFIXES = new Map([
  ["payment_intent", ["pi_"]],
  ["charge", ["ch_", "py_"]],
  ["refund", ["re_", "pyr_"]],
  ["transfer", ["tr_"]],
  ["payout", ["po_"]],
  ["account", ["acct_"]],
  ["customer", ["cus_"]],
  ["payment_method", ["pm_", "card_", "src_", "ba_"]],
  ["setup_intent", ["seti_"]],
  ["invoice", ["in_"]],
  ["subscription", ["sub_"]],
]);
/** Other kinds may have ids of an older form, or of the user's own choosing. */
const ALWAYS_PREFIXED = new Set(["payment_intent", "charge", "account"]);
const ID_PARAMETERS: Record<string, string | undefined> = {
  source_transaction: "charge",
  on_behalf_of: "account",
  "transfer_data[destination]": "account",
};
const IF_NEWER = "If Stripe has added it lately, add --any-parameters.";

export function checkShapes({ call, ids, params }: Row, complain: Complain): void {
  const method = call === "pay" ? "paymentIntents.create" : call;
  const route = CALLS[method] ?? "";
  const shape = PARAMETERS[route];
  if (!shape) return;

  const idProblem = ids[0] && problemWithId(/^\w+ \/v1\/(\w+)s\/:id/.exec(route)?.[1], ids[0]);
  if (idProblem) complain("id", idProblem);
  const fields = flatten(params);
  let isSound = true;
  for (const [name, value] of fields) {
    const kind =
      call === "transfers.create" && name === "destination" ? "account" : (ID_PARAMETERS[name] ?? name);
    const problem = problemWithField(call, shape, name, value) ?? problemWithId(kind, value);
    if (problem) complain(name, problem);
    isSound &&= !problem;
  }
  // A parameter that is missing because it is misspelt is one problem, not two.
  if (!isSound) return;
  const given = new Set([...fields.keys()].map((name) => name.split("[")[0]));
  for (const name of shape.required ?? []) {
    if (!given.has(name)) complain(name, `It is empty, and ${call} needs it.`);
  }
  if (call === "refunds.create" && !["payment_intent", "charge", "origin"].some((name) => given.has(name)))
    complain("payment_intent", "It is empty, and refunds.create needs it or a charge.");
}

function problemWithField(call: string, root: Shape, name: string, value: string): string | undefined {
  let shape = root;
  for (const part of name.replaceAll("]", "").split("[")) {
    if (shape.kinds.includes("map")) return undefined;
    const { fields = {}, items } = shape;
    const inner = /^\d*$/.test(part) ? items : Object.hasOwn(fields, part) ? fields[part] : undefined;
    if (!inner) return `${call} has no such parameter. ${hintFor(part, Object.keys(fields))}`;
    shape = inner;
  }
  const { kinds, values = [] } = shape;
  // An empty value asks Stripe to unset the field.
  if (value === "" || value === "null" || kinds.includes("string") || values.includes(value))
    return undefined;
  if (kinds.includes("boolean") && /^(?:true|false)$/.test(value)) return undefined;
  if ((kinds.includes("number") || kinds.includes("decimal")) && !Number.isNaN(Number(value)))
    return undefined;

  if (kinds.includes("enum"))
    return `${quoted(value)} is not one of ${some(values, String).join(", ")}. ${IF_NEWER}`;
  if (kinds.includes("boolean")) return `${quoted(value)} is not true or false.`;
  if (kinds.includes("number") || kinds.includes("decimal")) return `${quoted(value)} is not a number.`;
  return `It has parts. Give each its own name, such as ${name}[${shape.items ? "0" : (Object.keys(shape.fields ?? {})[0] ?? "order")}].`;
}

function hintFor(given: string, names: string[]): string {
  const plain = (name: string): string => name.replaceAll("_", "");
  const [near] = names
    .filter((name) => plain(given).includes(plain(name)))
    .sort((a, b) => b.length - a.length);
  return near
    ? `Did you mean ${near}?`
    : `Rename or delete it, or keep it as metadata[${given}]. ${IF_NEWER}`;
}

function problemWithId(kind: string | undefined, id: string): string | undefined {
  const wanted = ID_PREFIXES.get(kind ?? "");
  const fits = (prefixes: string[]): boolean => prefixes.some((prefix) => id.startsWith(prefix));
  if (!kind || !wanted || id === "" || id === "null" || fits(wanted)) return undefined;
  const [actual] = [...ID_PREFIXES].find(([, prefixes]) => fits(prefixes)) ?? [];
  if (!actual && !ALWAYS_PREFIXED.has(kind)) return undefined;
  const mixed =
    actual === "charge" || actual === "payment_intent"
      ? " In a refund, a ch_… goes under charge and a pi_… under payment_intent."
      : "";
  return `${quoted(id)} is ${actual ? `the id of another kind (${actual})` : "not an id"}: ${kind} ids begin ${wanted.join(" or ")}.${mixed}`;
}
