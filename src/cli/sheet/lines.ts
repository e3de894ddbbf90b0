// The rows of a sheet that ask for something, told from titles, totals and the rows that cannot be used.
import { counted } from "../../console/words.js";
import type { BatchFlags } from "../batch/command.js";
import { badFile, Problems, quoted } from "../batch/problems.js";
import { listed } from "../batch/report.js";
import { currencyIn, type DecimalMark, isCurrency, kindOf, markOf, roughValueOf } from "./amounts.js";
import type { Cell } from "./cells.js";
import { type Column, columnLike, columnNamed, type IdKind, type Sheet } from "./sheet.js";

export interface SheetFlags extends BatchFlags {
  label?: string;
  sheet?: string;
  idColumn?: string;
  amountColumn?: string;
  decimal?: DecimalMark;
  repeats?: "add" | "once";
  skipUnusable?: boolean;
}

export interface Line {
  row: number;
  /** Each different id in the row's id columns. */
  ids: string[];
  amount: Cell;
  /** From the currency column, or the amount's header. */
  currency: string | undefined;
  /** What an export says was refunded before it was made. */
  refunded: Cell;
  /** A refund's reason, or a transfer's description. */
  words: string;
}

export interface Layout {
  kind: IdKind;
  ids: Column[];
  amount: Column | undefined;
  currency: Column | undefined;
  words: Column | undefined;
  refunded?: Column | undefined;
}

const CURRENCY =
  /^(?:(?:order|payment|refund|payout) )?(?:currency(?: code)?|ccy|währung|devise|moneda|valuta)$/;
const TOTAL = /^(?:grand |sub ?)?(?:totals?|totale|totaal|sum|summe|gesamt\p{L}*|somme)(?!\p{L})(.*)/iu;
/** What may follow the word in a total's label. `Total Fitness` is somebody's name. */
const AFTER_TOTAL =
  /^(?:\W*$|\s*[(:\d]|\s+(?:(?:usd|eur|gbp)\b|for |of |to |in |refund|amount|due|pay|paid|transfer))/i;
/** `Refund %`, and not `Refund with 19% VAT`. */
const PERCENTAGE = /(?<!\d ?)(?:%|\bpercent)/i;
/** What the comma of an unquoted 49,50 or 1,250.00 leaves in the next cell. */
const SPILLED = /^(?:\d{2}|\d{3}(?:\.\d+)?)$/;

/** What was found wrong with a sheet, and which rows are left out of the run. */
export class Findings extends Problems {
  /** Why, by row. */
  readonly leftOut = new Map<number, string>();
  /** The row whose operation a repeated row is part of. */
  readonly joined = new Map<number, number>();
  readonly #skipUnusable: boolean;

  constructor({ skipUnusable = false }: SheetFlags) {
    super();
    this.#skipUnusable = skipUnusable;
  }

  /** A row that is clear, but for which Stripe can do nothing. */
  unusable(row: number, why: string): void {
    if (this.#skipUnusable) this.leftOut.set(row, why);
    else this.in(row)(undefined, `${why} Mend or delete the row, or add --skip-unusable to leave it out.`);
  }

  describe(): string[] {
    const leftOut = [...this.leftOut].sort(([a], [b]) => a - b);
    return [
      ...listed(
        `Left out, ${counted(leftOut.length, "row")}:`,
        leftOut,
        ([row, why]) => `row ${row}: ${why}`,
      ),
      ...listed(
        "Joined, as --repeats asks:",
        [...this.joined],
        ([row, first]) => `row ${row} goes with row ${first}`,
      ),
    ];
  }
}

/** The columns that every kind of sheet has. `choose` finds the amounts where no flag names them. */
export function layoutOf(
  sheet: Sheet,
  kind: IdKind,
  flags: SheetFlags,
  choose: () => Column | undefined,
  words: RegExp,
): Layout {
  const withIds = sheet.columns.filter(({ ids }) => ids > 0);
  const own = withIds.filter(({ name }) => !name.endsWith(" metadata"));
  const ids = flags.idColumn
    ? [columnNamed(sheet, "--id-column", flags.idColumn)]
    : own.length > 0
      ? own
      : withIds;
  const amount = flags.amountColumn ? columnNamed(sheet, "--amount-column", flags.amountColumn) : choose();
  if (amount && /\b(?:cents|pence|minor)\b/.test(amount.name))
    throw badFile(
      `The column ${quoted(amount.title)} is in cents. Write amounts as money (12.50, not 1250), under a header such as Amount.`,
    );
  if (amount && PERCENTAGE.test(amount.title))
    throw badFile(
      `The column ${quoted(amount.title)} holds percentages. Work out the amounts as money, under a header such as Amount.`,
    );
  if (amount && !flags.amountColumn && /[#№]$/.test(amount.title))
    throw badFile(
      `The column ${quoted(amount.title)} may hold reference numbers, not amounts. Rename it, or name the column of amounts with --amount-column NAME.`,
    );
  if (amount && !flags.amountColumn && columnLike(sheet, /^key$/) && columnLike(sheet, /^call$/)) {
    throw badFile(
      `It has the columns key and call of a file for \`payonce run\`, where 1250 means 12.50. Use that command: this one would pay again what that one has sent. Only if the file was never sent, and 1250 means 1,250.00 here, add --amount-column ${quoted(amount.title)}.`,
    );
  }
  return { kind, ids, amount, currency: columnLike(sheet, CURRENCY), words: columnLike(sheet, words) };
}

export function readLines(sheet: Sheet, layout: Layout, findings: Findings): Line[] {
  const { header, headerRow } = sheet;
  const lines: Line[] = [];
  const spilled: number[] = [];
  const headerCurrency = layout.amount?.unit && currencyIn(`1 ${layout.amount.unit}`);
  let hasShortRows = false;
  let previous: Cell[] = [];
  let sum = 0;
  sheet.each((cells, row) => {
    if (row <= headerRow || cells.every((cell, index) => cell === "" || cell === header?.[index])) return;
    const cellIn = (column: Column | undefined): Cell => (column && cells[column.index]) ?? "";
    const given = layout.ids.map((column) => String(cellIn(column))).filter(Boolean);
    const ids = [...new Set(given.filter((text) => layout.kind.pattern.test(text)))];
    const amount = cellIn(layout.amount);
    const value = roughValueOf(amount, sheet.delimiter === ";" ? "comma" : "point");

    if (ids.length === 0) {
      const continues = given.length === 0 && amount === "" && cells[0] !== "" && cells[0] === previous[0];
      const isSum = layout.amount ? Math.abs((value ?? Number.NaN) - sum) < 0.005 : cells[0] === "";
      if (continues) findings.leftOut.set(row, "It continues the row above, and has no Stripe id.");
      else if (isRemark(cells, isSum))
        findings.leftOut.set(row, "It is a total or a remark, with no Stripe id.");
      else
        findings.unusable(
          row,
          `${given[0] ? `${quoted(given[0])} is no` : "It has no"} Stripe ${layout.kind.name}.`,
        );
      return;
    }
    if (header && cells.length > header.length) {
      const advice = "If an amount or a text holds the separator, put it in quotes.";
      findings.in(row)(
        undefined,
        `The header has ${header.length} cells and this row has ${cells.length}. ${advice}`,
      );
    } else if (value === 0) {
      findings.leftOut.set(row, "Its amount is zero.");
    } else {
      const currency =
        String(cellIn(layout.currency)).normalize("NFKC").replace(/\.$/, "") || layout.amount?.unit;
      const rowCurrency = headerCurrency && value !== undefined && currencyIn(`1 ${currency}`);
      if (rowCurrency && rowCurrency !== headerCurrency)
        findings.in(row)(
          layout.amount?.title,
          `The header says ${headerCurrency.toUpperCase()}, but the row's currency is ${rowCurrency.toUpperCase()}. Give each amount in its row's currency, under a header that names none.`,
        );
      lines.push({
        row,
        ids,
        amount,
        currency,
        refunded: cellIn(layout.refunded),
        words: String(cellIn(layout.words)),
      });
    }
    const next = String(layout.amount && cells[layout.amount.index + 1]);
    if (sheet.delimiter === "," && /^\D*\d{1,3}$/.test(String(amount)) && SPILLED.test(next))
      spilled.push(row);
    hasShortRows ||= cells.length < (header?.length ?? 0);
    previous = cells;
    sum += value ?? 0;
  });

  // Where rows may end early, or words should follow, the count of cells does not betray an amount split in two.
  const after = sheet.columns.find(({ index }) => index - 1 === layout.amount?.index);
  if (hasShortRows || /reason|note|comment|memo|description|currency/.test(after?.name ?? "")) {
    for (const row of spilled)
      findings.in(row)(
        layout.amount?.title,
        "A comma seems to have split the amount over two cells. Put it in quotes.",
      );
  }
  return lines;
}

/** A row of totals or units, or a sentence by itself. A row whose id is mistyped or missing is none of these. */
function isRemark(cells: Cell[], isSum: boolean): boolean {
  const filled = cells.map(String).filter((text) => /[\p{L}\p{N}]/u.test(text) && !isCurrency(text));
  const [first, ...others] = filled.filter((text) => !kindOf(text));
  if (first === undefined) return filled.length === 0 || isSum;
  if ([first, ...others].some((text) => /[a-z]{2}_\w/i.test(text))) return false;
  const label = TOTAL.exec(first);
  if (label) return isSum || AFTER_TOTAL.test(label[1] ?? "");
  return filled.length === 1 && /^sep=|\s.*[\s\d]|: /.test(first);
}

export function decimalMarkOf(lines: Line[], flags: SheetFlags): DecimalMark | undefined {
  return flags.decimal ?? markOf(lines.map(({ amount }) => amount));
}
