import type { Kind, Shape } from "../../stripe/facts.js";
import { listOf } from "../lists.js";
import { HOUR_MS } from "../options.js";
import type { Params } from "../params.js";
import type { GenericObject } from "../types.js";
import type { World } from "../world.js";
import { fieldsOf, parametersOf, requiredFieldsOf, statusesOf } from "./catalog.js";

export type Hash = Record<string, unknown>;

/** Stripe takes these, and never shows them again. */
const WRITE_ONLY = new Set("account_number cvc iban id_number number password ssn_last_4".split(" "));
/** Fields that hold a page of children. */
const EMBEDDED_LISTS = new Set("items lines list_items refunds reversals".split(" "));

/** A new object starts in the first of these that its type has. */
const FIRST_STATUSES =
  `draft new unsubmitted unclaimed not_started needs_response requires_input requires_submission
  requires_payment_method requires_payout_method awaiting_upload awaiting_review awaiting_acknowledgement review
  confirmed installed submitted open active pending processing enabled online issued succeeded`.split(/\s+/);

export function isHash(value: unknown): value is Hash {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** v1 gives times in seconds, and v2 as text. */
export function timeAs({ kinds }: Shape, ms: number): number | string {
  return kinds.includes("number") ? Math.floor(ms / 1000) : new Date(ms).toISOString();
}

/** An object with every field that its type always has, each at its emptiest. */
export function blank(world: World, type: string, id: string): GenericObject {
  const [required, statuses] = [requiredFieldsOf(type), statusesOf(type)];
  const object: Hash = {};
  for (const [name, shape] of Object.entries(fieldsOf(type))) {
    const shown = required.includes(name) || /^(id|created|livemode|metadata|(client_)?secret)$/.test(name);
    if (name === "status" && statuses.length > 0)
      object.status = FIRST_STATUSES.find((status) => statuses.includes(status)) ?? statuses[0];
    else if (shown) object[name] = firstValue(world, id, name, shape);
  }
  return { ...object, object: type } as GenericObject;
}

function firstValue(world: World, id: string, name: string, shape: Shape): unknown {
  const [kind = "null"] = shape.kinds;
  if (name === "id") return id;
  if (name === "created" || name === "updated") return timeAs(shape, world.agenda.now);
  if (name === "livemode") return world.livemode;
  if (name === "metadata") return {};
  if (kind === "string" && name.endsWith("secret")) return `${id}_secret_${world.tag}`;
  if (kind === "string" && name === "url") return `https://simulator.invalid/${id}`;
  if (kind === "object" && EMBEDDED_LISTS.has(name)) return listOf([], "");
  if (shape.kinds.includes("null")) return null;
  if (name === "expires_at") return timeAs(shape, world.agenda.now + HOUR_MS);
  if (name === "currency") return "usd";
  if (name === "transfer_history") return [{ type: "bank_debit_queued" }];
  const empty: Hash = { array: [], boolean: name === "active", decimal: "0", map: {}, number: 0, object: {} };
  return empty[kind] ?? shape.values?.[0] ?? "";
}

/** A request's parameters, with the types that its route declares for them. */
export function typedValues(route: string, params: Params): Hash {
  const values = { ...params.values() };
  const typed = route.includes(" /v2/")
    ? values
    : fromForm(values, { kinds: ["object"], fields: parametersOf(route) });
  return isHash(typed) ? typed : {};
}

/** A form has only texts and hashes, and an empty text unsets. */
function fromForm(value: unknown, shape: Shape | undefined): unknown {
  const may = (kind: Kind): boolean => shape?.kinds.includes(kind) === true;
  if (value === "") return may("array") ? [] : null;
  if (typeof value === "string") {
    if (may("boolean") && /^(true|false)$/i.test(value)) return value.toLowerCase() === "true";
    return may("number") && Number.isFinite(Number(value)) ? Number(value) : value;
  }
  if (!isHash(value)) return value;
  if (may("array"))
    return Object.values(value)
      .flat()
      .map((item) => fromForm(item, shape?.items));
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, fromForm(item, shape?.fields?.[name])]),
  );
}

/** Sets the fields that the named parameters give. As at Stripe, one that is no field of the type leaves no mark. */
export function apply(object: GenericObject, route: string, params: Params, names = params.names()): void {
  const [fields, values] = [fieldsOf(object.object), typedValues(route, params)];
  const given = names.filter(
    (name) => !/^(id|object|metadata)$/.test(name) && fits(values[name], fields[name]),
  );
  if (names.includes("metadata") && fields.metadata) object.metadata = params.metadata(object.metadata);
  merge(object, Object.fromEntries(given.map((name) => [name, values[name]])), WRITE_ONLY);
}

/** Hashes are merged, and everything else is replaced. */
export function merge(target: Hash, changes: Hash, leftOut?: ReadonlySet<string>): Hash {
  for (const [name, value] of Object.entries(changes)) {
    if (name === "__proto__" || leftOut?.has(name)) continue;
    const present = Object.hasOwn(target, name) ? target[name] : undefined;
    const within = name === "metadata" ? undefined : leftOut;
    target[name] = isHash(value) ? merge(isHash(present) ? present : {}, value, within) : value;
  }
  return target;
}

function fits(value: unknown, field: Shape | undefined): boolean {
  const kinds: Record<string, Kind[]> = {
    array: ["array"],
    boolean: ["boolean"],
    number: ["number"],
    object: ["object", "map"],
    string: ["string", "enum", "decimal"],
  };
  const wanted = kinds[Array.isArray(value) ? "array" : typeof value] ?? [];
  return field !== undefined && (value === null || wanted.some((kind) => field.kinds.includes(kind)));
}
