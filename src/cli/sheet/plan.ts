// What `refund` and `transfer` share once their rows are known: one operation for each payment or seller and label.
import type Stripe from "stripe";
import { formatMoney } from "../../money.js";
import { stampOn } from "../../stripe/names.js";
import type { StripeObject } from "../../stripe/request.js";
import { type Job, type Result, standingOf } from "../batch/job.js";
import { type Plan, type PlanContext, planJobs } from "../batch/plan.js";
import { quoted } from "../batch/problems.js";
import type { Row } from "../batch/row.js";
import type { Findings, Layout, SheetFlags } from "./lines.js";
import { tableOfSheet } from "./results.js";
import { type Column, type Sheet, titlesOf } from "./sheet.js";

/** Parameters that only describe an operation. A row that differs in no others asks for nothing new. */
const WORDING = /^(?:reason|description|metadata\[reason\])$/;

/** A new label pays all that its file holds: the other rows, and the part of this row that has been paid. */
const SEND_ALONE = "put only the amount still owed in a new file, and give that file a new --label NAME";

/** Leaves one row for each key. `what` is the thing that a key stands for, such as `payment`. */
export function joinRepeats(rows: Row[], what: string, { repeats }: SheetFlags, findings: Findings): Row[] {
  const byKey = new Map<string, Row>();
  for (const row of rows) {
    const first = byKey.get(row.key);
    if (!first) {
      byKey.set(row.key, row);
      continue;
    }
    const { amount } = row;
    const alike = first.currency === row.currency;
    if (repeats === "add" && alike && typeof amount === "number" && typeof first.amount === "number") {
      first.amount += amount;
      first.params.amount = first.amount;
    } else if (repeats !== "once" || !alike || first.amount !== amount) {
      const ways = [
        alike && amount !== "full" && first.amount !== "full" && "add --repeats add to send their sum",
        alike && first.amount === amount && "add --repeats once to count it once",
        "to send both, move a row that has never been sent to a new file, and give that file a new --label NAME",
      ];
      findings.in(row.row)(
        undefined,
        `It names the same ${what} as row ${first.row}. Delete one, or ${ways.filter(Boolean).join(", or ")}.`,
      );
    }
    findings.joined.set(row.row, first.row);
  }
  return [...byKey.values()];
}

/** Holds the rows against the journal. A row whose key has been used for another amount is not sent. */
export function planRows(context: PlanContext, rows: Row[], findings: Findings): Promise<Job[]> {
  return planJobs(context, rows, findings, async (job, differences) => {
    if (!differences.every((name) => WORDING.test(name))) refuseOtherAmount(job);
    if (job.step === "send" && standingOf(job) === "failed") job.step = "retry";
    if (job.step !== "send") return;
    // What an earlier run began is finished as it was worded then.
    const begun = (await context.once.story(job.row.key))?.attempts.at(-1)?.parameters;
    if (begun) job.row.params = begun;
  });
}

function refuseOtherAmount(job: Job): void {
  const { row, result } = job;
  const isSame = row.amount === "full" ? row.left === 0 : row.amount === result?.amount;
  if (!result || (isSame && row.currency === result.currency)) return;
  const amount = result.amount === undefined ? "Another amount" : formatMoney(result.amount, result.currency);
  const earlier = [result.objectId, result.status].filter(Boolean).join(", ");
  job.refusal =
    standingOf(job) === "succeeded"
      ? `Not sent: ${amount} went out for it earlier (${earlier}). To send more, ${SEND_ALONE}.`
      : `Not sent: ${amount} was asked for it earlier (${earlier}). See \`payonce show ${JSON.stringify(row.key)}\`.`;
  job.result = undefined;
  job.step = undefined;
}

/** The key and the result of a refund or transfer that payonce made in this namespace, from whichever journal. */
export function madeByPayOnce(
  object: Stripe.Refund | Stripe.Transfer,
  { namespace }: PlanContext,
): [key: string, result: Result] | undefined {
  const stamp = stampOn(object as unknown as StripeObject);
  if (stamp?.namespace !== namespace) return undefined;
  const { id: objectId, amount, currency } = object;
  const state = object.object === "refund" ? object.status : "succeeded";
  const [status, reason] =
    state === "succeeded"
      ? (["succeeded", "done"] as const)
      : state === "failed" || state === "canceled"
        ? (["declined", "failed"] as const)
        : (["pending", "processing"] as const);
  const { key, number: attempt } = stamp;
  return [
    key,
    {
      status,
      reason,
      attempt,
      replayed: true,
      objectId,
      amount,
      currency,
      attention: undefined,
      error: undefined,
    },
  ];
}

/** Settles a row that this journal has no success for, by what another journal did under its key. */
export function takeAsDone(job: Job, earlier: Result | undefined): void {
  if (!earlier || (job.result && earlier.status === "declined")) return;
  job.result = earlier;
  job.step = undefined;
  if (earlier.status === "declined")
    job.refusal = `Not sent: ${earlier.objectId} was made for it earlier and failed, so it may have been paid another way. If it was not, ${SEND_ALONE}.`;
  else refuseOtherAmount(job);
}

/** `names` says what the id and the words columns are to this command. */
export function sheetPlan(
  { sheet, layout, findings, flags }: { sheet: Sheet; layout: Layout; findings: Findings; flags: SheetFlags },
  all: Job[],
  names: { id: string; words: string; amount?: string },
  notes: string[],
): Plan {
  findings.throwIfAny();
  const jobs = all.filter(({ row }) => !findings.leftOut.has(row.row));
  const named = (column: Column | undefined): string | undefined =>
    column && `column ${quoted(column.title)}`;
  const facts: [string, string | undefined][] = [
    [names.id, `column ${titlesOf(layout.ids)}`],
    ["Amount", names.amount ?? named(layout.amount)],
    ["Currency", named(layout.currency)],
    [names.words, named(layout.words)],
    ["Label", flags.label],
  ];
  return {
    jobs,
    facts: facts.filter((fact): fact is [string, string] => fact[1] !== undefined),
    notes: [...notes, ...findings.describe()],
    json: {
      columns: {
        id: layout.ids.map(({ title }) => title),
        amount: layout.amount?.title,
        currency: layout.currency?.title,
      },
      leftOut: [...findings.leftOut].map(([row, why]) => ({ row, why })),
      joined: [...findings.joined].map(([row, first]) => ({ row, with: first })),
    },
    results: tableOfSheet(sheet, jobs, findings),
  };
}
