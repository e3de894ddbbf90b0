// What a person reads before and after a run.
import Table from "cli-table3";
import { counted } from "../../console/words.js";
import { formatMoney } from "../../money.js";
import type { Mode } from "../../operator/types.js";
import { printable } from "../text.js";
import { type Job, type Standing, standingOf, willSend } from "./job.js";
import type { Plan } from "./plan.js";
import { some } from "./problems.js";
import type { Count } from "./rehearse.js";
import { lineOf } from "./results.js";
import type { Row } from "./row.js";
import { totalsOf } from "./totals.js";

const MAX_ACCOUNTS_APART = 10;

export interface Setting {
  file: string;
  mode: Mode | "simulated";
  /** Absent in a rehearsal. */
  journal: string | undefined;
  apiBase: string | undefined;
}

const MODES = {
  live: "LIVE: this moves real money",
  test: "test",
  simulated: "simulated: nothing is real, and your journal is not touched",
};

export function countsOf(jobs: Job[]): Record<Standing, number> {
  const counts = { succeeded: 0, failed: 0, open: 0, unsent: 0 };
  for (const job of jobs) counts[standingOf(job)]++;
  return counts;
}

/** Totals by call and currency; and by account, where rows name a few. */
function tableOf(title: string, rows: Row[]): string {
  const accounts = new Set(rows.map(({ account }) => account));
  const namesAny = accounts.size > 1 || !accounts.has(undefined);
  const apart = namesAny && accounts.size <= MAX_ACCOUNTS_APART;
  const table = new Table({
    head: [title, "Rows", "Total"],
    colAligns: ["left", "right", "right"],
    style: { head: [], border: [], compact: true },
  });
  const nameOf = (account: string | undefined): string => account ?? "the platform's own account";
  for (const { call, full, account, rows: count, amount, currency, unpriced } of totalsOf(rows, apart)) {
    const what = [call, full && "of ALL that is left", apart && `on ${nameOf(account)}`];
    const sum = amount === undefined ? "" : formatMoney(amount, currency);
    table.push([what.filter(Boolean).join(" "), count.toLocaleString("en-US"), unpriced ? "not known" : sum]);
  }
  const named = namesAny && !apart ? `\nThe rows act on ${some([...accounts], nameOf).join(", ")}.` : "";
  return `${table.toString()}${named}`;
}

export function describePlan(
  { file, mode, journal, apiBase }: Setting,
  { jobs, facts, notes }: Plan,
): string {
  const refused = jobs.filter(({ refusal }) => refusal);
  const others = jobs.filter(({ refusal }) => !refusal);
  const { succeeded, open } = countsOf(others);
  const failed = others.filter((job) => standingOf(job) === "failed");
  const retried = failed.filter(willSend).length;
  const toSend = jobs.filter(willSend).map(({ row }) => row);
  const lines = [
    `File     ${printable(file)}, ${counted(jobs.length, "operation")}`,
    ...facts.map(([name, fact]) => `${name.padEnd(9)}${printable(fact)}`),
    `Mode     ${MODES[mode]}`,
    apiBase && `Stripe   ${printable(apiBase)}`,
    journal && `Journal  ${journal}`,
    "",
    toSend.length > 0 ? tableOf("To send", toSend) : "There is nothing to send.",
    succeeded > 0 && `${counted(succeeded, "row")} succeeded earlier, and will not be sent again.`,
    open > 0 && `${counted(open, "row")} left open earlier will be followed up.`,
    retried > 0 && `${counted(retried, "row")} failed earlier, and will be sent again.`,
    failed.length > retried &&
      `${counted(failed.length - retried, "row")} failed earlier, and will be sent again only with --retry-failed.`,
    ...listed(
      `${counted(refused.length, "row")} will NOT be sent:`,
      refused,
      ({ row, refusal }) => `row ${row.row}: ${refusal}`,
    ).map(printable),
    ...notes.map(printable),
  ];
  return lines.filter((line) => typeof line === "string").join("\n");
}

/** A heading with the first few items under it, or nothing if there are none. */
export function listed<T>(heading: string, items: readonly T[], show: (item: T) => string): string[] {
  return items.length === 0 ? [] : [heading, ...some(items, show).map((line) => `  ${line}`)];
}

function describeRow(job: Job): string {
  const { row, key, status, reason, code, message, attention } = lineOf(job);
  const why = code ?? reason;
  const parts = [status, why && why !== status && `(${why})`, attention && `needs attention: ${attention}`];
  return printable(`row ${row}, ${key}: ${parts.filter(Boolean).join(" ")}${message ? `. ${message}` : ""}`);
}

export function describeResults(jobs: Job[], simulated: boolean): string {
  const counts = countsOf(jobs);
  const shown = Object.entries(counts).filter(([standing, count]) => count > 0 || standing === "succeeded");
  const notable = jobs.filter((job) => job.result?.attention ?? ["failed", "open"].includes(standingOf(job)));
  const advice = [
    counts.open + counts.unsent > 0 && "Run the same command again to finish. It repeats nothing.",
    jobs.some(({ result }) => result?.status === "unknown") &&
      "An unknown row may have happened: do not send it again by hand, or with another key or label. `payonce show KEY` tells its story.",
    jobs.some((job) => standingOf(job) === "failed" && !job.refusal) &&
      "To send the failed rows again, mended or as they are, add --retry-failed. First delete any that were paid another way.",
    jobs.some(
      (job) => /^(?:refunds|payouts)\.create$/.test(job.row.call) && standingOf(job) === "succeeded",
    ) &&
      "A refund or payout can still fail for weeks. To find out, run `payonce worker --once` and then `payonce status`, on this journal.",
  ];
  const done = jobs
    .filter((job) => job.step && standingOf(job) === "succeeded")
    .map(({ row, result }) => ({
      ...row,
      currency: result?.currency ?? row.currency,
      left: row.left ?? result?.amount,
    }));
  return [
    ...(done.length > 0 ? [tableOf("Done in this run", done)] : []),
    `${shown.map(([standing, count]) => `${count.toLocaleString("en-US")} ${standing}`).join(", ")}.`,
    ...some(notable, describeRow).map((line) => `  ${line}`),
    ...(simulated ? [] : advice.filter(Boolean)),
  ].join("\n");
}

export function describeRehearsal({ requests, faults, once, twice }: Count, operations: number): string {
  const kinds = Object.entries(faults).sort(([, a], [, b]) => b - a);
  const faulty = kinds.reduce((sum, [, count]) => sum + count, 0);
  const verdict = once === operations && twice === 0 ? " Every operation once." : "";
  return [
    "This was a rehearsal. Nothing was real, and no request reached Stripe.",
    `The simulator took ${counted(requests, "request")} and made ${faulty.toLocaleString("en-US")} go wrong.`,
    ...kinds.map(([kind, count]) => `${String(count).padStart(6)} ${kind}`),
    `The simulator's own ledger: ${counted(once, "operation")} moved money once, ${twice} more than once.${verdict}`,
  ].join("\n");
}
