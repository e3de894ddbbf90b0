import { BadFile } from "./problems.js";

export type Params = Record<string, unknown>;

/** One row as its file spells it, before anything is known about its call. */
export interface Entry {
  row: number;
  key: string;
  call: string;
  /** Several ids are separated by spaces. */
  id: string;
  account: string;
  /** From CSV these are all text, under their names in a form, and empty cells are left out. */
  params: Params;
  /** The header, if the file is CSV. */
  columns?: readonly string[];
}

export const MAX_DEPTH = 12;
const MAX_ROWS = 1_000_000;

export function addEntry(entries: Entry[], entry: Entry): void {
  if (entries.push(entry) <= MAX_ROWS) return;
  throw new BadFile([{ message: `It has more than ${MAX_ROWS.toLocaleString("en-US")} rows. Split it.` }]);
}
