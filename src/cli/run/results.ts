// Each row's result, as a file or as JSON. It is a copy of what the journal says, so each run writes it anew.
import { accessSync, appendFileSync, constants, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, format, parse, resolve } from "node:path";
import Papa from "papaparse";
import { messageOf } from "../../errors.js";
import { CommandError } from "../exit.js";
import { printable, printableJson } from "../text.js";
import type { Job } from "./job.js";

const ROWS_PER_WRITE = 1_000;
/** Where a formula could begin: at a cell's start, or after a semicolon, at which some spreadsheets split. */
const FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

type Line = Record<string, string | number | boolean | undefined>;

export function lineOf({ row, result, refusal }: Job): Line {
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

function cellOf(value: Line[string]): Line[string] {
  return typeof value === "string" ? printable(value).replace(FORMULA, "$1'") : value;
}

/** A few at a time: all of a large file's lines at once would take more memory than the run did. */
function* linesOf(jobs: Job[]): Generator<{ lines: Line[]; isFirst: boolean }> {
  for (let from = 0; from < jobs.length; from += ROWS_PER_WRITE) {
    yield { lines: jobs.slice(from, from + ROWS_PER_WRITE).map(lineOf), isFirst: from === 0 };
  }
}

/** Prints `summary` as one JSON document, with `rows` as its last field. */
export function printWithRows(summary: object, jobs: Job[]): void {
  process.stdout.write(`${printableJson(summary).slice(0, -1)},"rows":[`);
  for (const { lines, isFirst } of linesOf(jobs)) {
    process.stdout.write(`${isFirst ? "" : ","}${printableJson(lines).slice(1, -1)}`);
  }
  process.stdout.write("]}\n");
}

export function writeResults(path: string, jobs: Job[]): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, "", { flag: "wx" });
    for (const { lines, isFirst } of linesOf(jobs)) {
      const table = lines.map((line) => Object.values(line).map(cellOf));
      if (isFirst) table.unshift(Object.keys(lines[0] ?? {}));
      appendFileSync(draft, `${Papa.unparse(table, { newline: "\n" })}\n`);
    }
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
