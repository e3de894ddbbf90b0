// The result file: one line for each key. It is a copy of what the journal says, so each run writes it anew.
import { accessSync, appendFileSync, constants, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, format, parse, resolve } from "node:path";
import Papa from "papaparse";
import { messageOf } from "../../errors.js";
import { CommandError } from "../exit.js";
import { printable } from "../text.js";
import type { Job } from "./job.js";

const ROWS_PER_WRITE = 1_000;
/** Where a formula could begin: at a cell's start, or after a semicolon, at which some spreadsheets split. */
const FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

export function lineOf({ row, result, refusal }: Job) {
  return {
    row: row.row,
    key: row.key,
    call: row.call,
    amount: row.amount,
    currency: row.currency,
    status: result?.status ?? "unsent",
    reason: result?.reason,
    attempt: result?.attempt,
    replayed: result?.replayed,
    object: result?.objectId,
    attention: result?.attention,
    code: result?.error?.code,
    message: refusal ?? result?.error?.message,
    request: result?.error?.requestId,
  };
}

/** A rehearsal's results never take the place of real ones. */
export function defaultResultsPath(file: string, simulated: boolean): string {
  const { dir, name } = parse(file);
  return format({ dir, name, ext: simulated ? ".simulated.results.csv" : ".results.csv" });
}

/** Finds out before anything is sent that the results can be written, and will replace none of `precious`. */
export function checkResultsPath(path: string, precious: string[]): void {
  try {
    accessSync(dirname(path), constants.W_OK);
    const present = statSync(path, { throwIfNoEntry: false });
    if (present && !present.isFile()) throw new Error("it is not an ordinary file");
    for (const other of precious) {
      const stats = statSync(other, { throwIfNoEntry: false });
      const isSameFile = present && present.ino === stats?.ino && present.dev === stats.dev;
      if (isSameFile || resolve(other) === resolve(path)) throw new Error("it is the input or the journal");
    }
  } catch (error) {
    throw new CommandError(
      `The results cannot go to ${path}: ${messageOf(error)}. Give another path with --results.`,
    );
  }
}

function cellOf(value: unknown): unknown {
  return typeof value === "string" ? printable(value).replace(FORMULA, "$1'") : value;
}

export function writeResults(path: string, jobs: Job[]): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, "", { flag: "wx" });
    for (let from = 0; from < jobs.length; from += ROWS_PER_WRITE) {
      const lines = jobs.slice(from, from + ROWS_PER_WRITE).map(lineOf);
      const table = lines.map((line) => Object.values(line).map(cellOf));
      if (from === 0) table.unshift(Object.keys(lines[0] ?? {}));
      appendFileSync(draft, `${Papa.unparse(table, { newline: "\n" })}\n`);
    }
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
