// What a person reads before and after a run.
import Table from "cli-table3";
import { counted } from "../../console/words.js";
import { formatMoney } from "../../money.js";
import type { Mode } from "../../operator/types.js";
import { printable } from "../text.js";
import type { Batch } from "./batch.js";
import { type Job, type Standing, standingOf } from "./job.js";
import { rowsToSend, type Total, totalsOf } from "./plan.js";
import type { Count } from "./rehearse.js";
import { lineOf } from "./results.js";

const MAX_LISTED = 10;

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

function some<T>(items: T[], show: (item: T) => string): string[] {
  const more = items.length - MAX_LISTED;
  return [
    ...items.slice(0, MAX_LISTED).map(show),
    ...(more > 0 ? [`and ${more.toLocaleString("en-US")} more`] : []),
  ];
}

function sumOf({ amount, currency, full }: Total): string {
  if (full) return "the FULL amount of each";
  return amount === undefined ? "" : formatMoney(amount, currency);
}

function tableOf(totals: Total[]): string {
  const style = { head: [], border: [], compact: true };
  const table = new Table({
    head: ["To send", "Rows", "Total"],
    colAligns: ["left", "right", "right"],
    style,
  });
  for (const total of totals) table.push([total.call, total.rows.toLocaleString("en-US"), sumOf(total)]);
  return table.toString();
}

export function describePlan({ file, mode, journal, apiBase }: Setting, batch: Batch, jobs: Job[]): string {
  const { succeeded, failed, open } = countsOf(jobs);
  const totals = totalsOf(rowsToSend(jobs));
  const retried = jobs.some((job) => job.step && standingOf(job) === "failed");
  const bounced = jobs
    .filter(({ step, result }) => step && result?.reason === "failed")
    .map(({ row }) => row.row);
  const lines = [
    `File     ${printable(file)}, ${counted(jobs.length, "operation")}`,
    `Mode     ${MODES[mode]}`,
    apiBase && `Stripe   ${printable(apiBase)}`,
    journal && `Journal  ${journal}`,
    "",
    totals.length > 0 ? tableOf(totals) : "There is nothing to send.",
    succeeded > 0 && `${counted(succeeded, "row")} succeeded earlier, and will not be sent again.`,
    open > 0 && `${counted(open, "row")} left open earlier will be followed up.`,
    failed > 0 &&
      `${counted(failed, "row")} failed earlier, and will be sent again${retried ? "" : " only with --retry-failed"}.`,
    bounced.length > 0 &&
      `These rows failed after Stripe took them. Check that nobody has paid them another way: ${some(bounced, String).join(", ")}.`,
    batch.repeats.length > 0 &&
      `These rows repeat an earlier one, key and all, and count once: ${some(batch.repeats, String).join(", ")}.`,
    batch.lookalikes.length > 0 &&
      "These rows are equal but for their keys, and EACH is an operation of its own:",
    ...some(batch.lookalikes, (rows) => `rows ${some(rows, String).join(", ")}`).map((line) => `  ${line}`),
  ];
  return lines.filter((line) => typeof line === "string").join("\n");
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
      "An unknown row may have happened: do not send it under another key. `payonce show KEY` tells its story.",
    counts.failed > 0 && "To send the failed rows again, mended or as they are, add --retry-failed.",
    jobs.some(
      (job) => /^(?:refunds|payouts)\.create$/.test(job.row.call) && standingOf(job) === "succeeded",
    ) &&
      "A refund or payout can still fail for weeks. `payonce worker --once` looks, and `payonce status` tells.",
  ];
  return [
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
