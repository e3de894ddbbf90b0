// Finds the table in someone's spreadsheet: its header, and what each column holds.
import { badFile, quoted } from "../batch/problems.js";
import { isCurrency, kindOf } from "./amounts.js";
import { type Cell, type Cells, readCells } from "./cells.js";

export interface Column {
  index: number;
  /** Its header as written, or its letter where it has none. */
  title: string;
  /** Its header in lower-case words, less any currency: `Refund_Amount (EUR)` is `refund amount`. */
  name: string;
  /** The code or symbol in its header. */
  unit: string | undefined;
  /** How many of its cells are Stripe ids of the kind wanted. */
  ids: number;
  /** Whether it has amounts of money, or bare numbers only. */
  holds: "money" | "number" | undefined;
  /** Its first value. */
  sample: Cell | undefined;
}

export interface Sheet extends Cells {
  /** The number of the header's row, or of the row before the first id where there is no header. */
  headerRow: number;
  header: Cell[] | undefined;
  columns: Column[];
}

/** The kind of Stripe id that a command works from. */
export interface IdKind {
  pattern: RegExp;
  /** Such as `payment id (pi_…, ch_… or py_…)`. */
  name: string;
  /** Where to get a sheet that has them. */
  advice: string;
}

/** The columns that a results file adds begin with this. */
export const OWN_COLUMN = "payonce ";
const MAX_COLUMNS = 1_000;
const HEADER_WORD =
  /\b(?:id|payment|charge|account|amount|total|currency|reason|date|status|email|name|order)\b/;
/** Numbers under such a header are not money. */
const NOT_MONEY =
  /\b(?:ids?|no|nr|num|number|ref|reference|ticket|phone|zip|postcode|code|sku|qty|quantity|count|date|year|month|period|week|last ?4|rate)\b|^(?:order|invoice|case|customer|seller|vendor|row|line|item|key)s?$|\bmetadata\b/;
/** Unless it speaks of money too, as `One month credit` does, and `Refund no` does not. */
const MONEY_AFTER_ALL =
  /\b(?:amount|total)$|^(?!qty|quantity).*\b(?:amount|refund|credit(?! card))\b(?!.*\b(?:ids?|no|nr|num|number|ref|reference|ticket|code|qty|quantity|count|date|metadata)$)/;

export async function readSheet(path: string, kind: IdKind, tab: string | undefined): Promise<Sheet> {
  const cells = await readCells(path, kind.pattern, tab);
  const above: Cell[][] = [];
  let first: Cell[] | undefined;
  const found: Pick<Column, "ids" | "holds" | "sample">[] = [];
  cells.each((values, row) => {
    if (values.length > MAX_COLUMNS)
      throw badFile(`Row ${row} has more than 1,000 columns. Delete those that you do not need.`);
    if (!values.some((cell) => kind.pattern.test(String(cell)))) {
      if (!first) above.push(values);
      return;
    }
    first ??= values;
    for (const [index, cell] of values.entries()) {
      const column = (found[index] ??= { ids: 0, holds: undefined, sample: undefined });
      if (cell === "") continue;
      column.sample ??= cell;
      if (kind.pattern.test(String(cell))) column.ids++;
      else if (column.holds !== "money") column.holds = kindOf(cell) ?? column.holds;
    }
  });
  if (!first) throw badFile(whyNoId(above, kind));

  const at = headerAmong(above, first);
  const header = above[at];
  const columns = Array.from({ length: (header ?? found).length }, (_, index): Column => {
    const title = String(header?.[index] ?? "");
    const { name, unit } = nameOf(title);
    const { ids = 0, holds, sample } = found[index] ?? {};
    const isMoney = !title.includes("#") && (!NOT_MONEY.test(name) || MONEY_AFTER_ALL.test(name));
    return {
      index,
      title: title || letterOf(index),
      name,
      unit,
      ids,
      holds: isMoney ? holds : undefined,
      sample,
    };
  });
  return {
    ...cells,
    header,
    headerRow: header ? at + 1 : 0,
    columns: columns.filter(({ name }) => !name.startsWith(OWN_COLUMN)),
  };
}

function whyNoId(rows: Cell[][], { pattern, name, advice }: IdKind): string {
  const holdsId = (cell: Cell): boolean =>
    String(cell)
      .split(/\W+/)
      .some((word) => pattern.test(word));
  const mixed = rows.find((cells) => cells.some(holdsId))?.find(holdsId);
  return mixed === undefined
    ? `No cell holds a Stripe ${name}. ${advice}`
    : `The cell ${quoted(mixed)} holds more than an id. Give each id a cell of its own. In a typed list, put a comma between the id and the amount.`;
}

/** Of the rows above the first id, the one with the most cells that read as names. -1 if none is a header. */
function headerAmong(above: Cell[][], first: Cell[]): number {
  const filled = (cells: Cell[]): string[] => cells.map(String).filter(Boolean);
  let best = { at: -1, score: 1 };
  for (const [at, cells] of above.entries()) {
    const texts = filled(cells);
    // One cell over several columns is a title.
    if (texts.length === 1 && filled(first).length > 1) continue;
    const words = texts.filter((text) => !/\d/.test(text));
    const known = words.filter((text) => HEADER_WORD.test(nameOf(text).name));
    const score = words.length + known.length - (texts.length - words.length);
    if (score >= best.score) best = { at, score };
  }
  return best.at;
}

function nameOf(title: string): Pick<Column, "name" | "unit"> {
  const words =
    title
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/[\p{L}\d]+|\p{Sc}/gu) ?? [];
  const last = words.length > 1 ? (words.at(-1) ?? "") : "";
  const unit = /^\p{Sc}$/u.test(last) || (isCurrency(last) && last !== "all") ? words.pop() : undefined;
  return { name: words.join(" ").replace(/ in$/, ""), unit };
}

function letterOf(index: number): string {
  return (index < 26 ? "" : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** The column that a flag names, by its header or by its letter. */
export function columnNamed({ columns }: Sheet, flag: string, given: string): Column {
  const titled = columns.filter(({ title }) => title.toLowerCase() === given.trim().toLowerCase());
  if (titled.length > 1) {
    const letters = titled.map(({ index }) => letterOf(index)).join(" or ");
    throw badFile(`Several columns are named ${quoted(given)}. Give ${flag} a letter: ${letters}.`);
  }
  const column =
    titled[0] ??
    columns.find(({ name }) => name !== "" && name === nameOf(given).name) ??
    columns.find(({ index }) => letterOf(index) === given.toUpperCase());
  if (!column) throw badFile(`${flag} names ${quoted(given)}, but the columns are ${titlesOf(columns)}.`);
  return column;
}

export function titlesOf(columns: Column[]): string {
  return columns.map(({ title }) => quoted(title)).join(", ");
}

/** The first column whose name matches. */
export function columnLike({ columns }: Sheet, name: RegExp): Column | undefined {
  return columns.find((column) => name.test(column.name));
}
