// Holds each row against the journal, and decides what this run will do with it. Nothing is sent or recorded.
import type { PayOnce } from "../../api.js";
import { type ErrorCode, PayOnceError } from "../../errors.js";
import type { Row } from "./batch.js";
import { awaitsSend, checkRow, type Job, resultOf, type Step, standingOf } from "./job.js";
import { inPool } from "./pool.js";
import { Problems, quoted } from "./problems.js";

/** Concurrent checks share their reads of the journal. */
const CHECKS_AT_ONCE = 100;
const ROWS_OWN: ErrorCode[] = ["bad_key", "bad_call", "sensitive_data", "key_reused", "not_allowed"];

/** Whether the error is about one row, as opposed to the journal or the whole run. */
export function isAboutRow(error: unknown): error is PayOnceError {
  return error instanceof PayOnceError && ROWS_OWN.includes(error.code);
}

export async function planJobs(once: PayOnce, rows: Row[], retryFailed: boolean): Promise<Job[]> {
  const problems = new Problems();
  const jobs = rows.map((row): Job => ({ row, step: "send", result: undefined, refusal: undefined }));
  await inPool(jobs, CHECKS_AT_ONCE, async (job) => {
    const complain = problems.in(job.row.row);
    try {
      const { outcome, differences } = await checkRow(once, job.row);
      if (!outcome) return;
      const changed = differences.length > 0;
      if (changed && outcome.status !== "declined" && outcome.status !== "rejected") {
        const known = `${quoted(job.row.key)} is in the journal (${outcome.status}) with another ${differences.join(", ")}.`;
        complain("key", `${known} Restore the row, or give it a new key if it is a new operation.`);
      }
      job.result = resultOf(outcome);
      job.step = stepFor(job, changed, retryFailed);
    } catch (error) {
      if (!isAboutRow(error)) throw error;
      complain(error.code === "bad_key" ? "key" : undefined, error.message);
    }
  });
  problems.throwIfAny();
  return jobs;
}

function stepFor(job: Job, changed: boolean, retryFailed: boolean): Step | undefined {
  const standing = standingOf(job);
  if (standing === "unsent") return "send";
  if (standing === "open") return job.result && awaitsSend(job.result) ? "send" : "look";
  if (standing !== "failed" || !retryFailed) return undefined;
  // Called again unchanged, a declined or canceled row would only replay.
  return changed || job.result?.status === "rejected" ? "send" : "retry";
}

export interface Total {
  call: string;
  currency: string | undefined;
  /** The rows take all that is left, so their sum is not known beforehand. */
  full: boolean;
  rows: number;
  amount: bigint | undefined;
}

export function totalsOf(rows: Row[]): Total[] {
  const totals = new Map<string, Total>();
  for (const { call, currency, amount } of rows) {
    const group = `${call} ${currency} ${typeof amount}`;
    const total = totals.get(group) ?? {
      call,
      currency,
      full: amount === "full",
      rows: 0,
      amount: undefined,
    };
    total.rows++;
    if (typeof amount === "number") total.amount = (total.amount ?? 0n) + BigInt(amount);
    totals.set(group, total);
  }
  return [...totals].sort(([a], [b]) => a.localeCompare(b, "en")).map(([, total]) => total);
}

export function rowsToSend(jobs: Job[]): Row[] {
  return jobs.filter(({ step }) => step === "send" || step === "retry").map(({ row }) => row);
}
