// Money as people write it: 49, 49.00, 49,00, $1,250.00, 1 250,00 €.
import { decimalsOf } from "../../money.js";
import { quoted } from "../batch/problems.js";
import type { Cell } from "./cells.js";

export type DecimalMark = "point" | "comma";

interface Written {
  /** The number by each mark under which it is well formed. */
  readings: Partial<Record<DecimalMark, { whole: string; fraction: string }>>;
  /** Symbols and codes before and after it. */
  units: string[];
  negative: boolean;
}

/** Stands between a workbook's number and its unit. Such a cell's decimal point is ours, and says nothing of its author's. */
export const FIGURE_SPACE = "\u2007";
const MAX_CHARS = 40;
const MAX_DIGITS = 15;
const PARTS = /^'?(\D*?)(\d(?:[\d.,' ]*\d)?|(?<!\p{L})[.,]\d+)(?:[.,][-–—]{1,2})?(\D*)$/u;
/** Thousands stand apart in threes, and in India in twos above that. */
const FORMS = {
  point: /^(\d*|[1-9]\d{0,2}(?:(?:,\d\d)+|(?:[,' ]\d{3})*)[,' ]\d{3})(?:\.(\d+))?$/,
  comma: /^(\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,(\d+))?$/,
};
const SIGN = /[-−–()]/g;
const SYMBOL = /^(?:[A-Z]{0,3}\p{Sc}|KR|ZŁ|KČ|FT|LEI|RM|RP|RS|FR|円|元)$/u;
const CODES = new Set(Intl.supportedValuesOf("currency"));
/** Symbols that stand for one currency only. */
const SURE_SYMBOLS: Record<string, string | undefined> = {
  "€": "eur",
  "£": "gbp",
  US$: "usd",
  "₹": "inr",
  R$: "brl",
  円: "jpy",
};
const OTHER_SYMBOLS: Record<string, string | undefined> = { CHF: "FR", INR: "RS", CNY: "元", TWD: "元" };

export function isCurrency(code: string): boolean {
  return CODES.has(code.toUpperCase());
}

function writtenOf(cell: Cell): Written | undefined {
  const text = String(cell).normalize("NFKC").replaceAll("’", "'");
  const [, before = "", number, after = ""] = (text.length <= MAX_CHARS && PARTS.exec(text)) || [];
  if (number === undefined) return undefined;
  const units = `${before} ${after}`.replace(SIGN, " ").toUpperCase().split(/[ .]+/).filter(Boolean);
  const readings: Written["readings"] = {};
  for (const mark of typeof cell === "number" ? (["point"] as const) : (["point", "comma"] as const)) {
    const [isFormed, whole = "", fraction = ""] = FORMS[mark].exec(number) ?? [];
    if (isFormed) readings[mark] = { whole: whole.replace(/\D/g, ""), fraction };
  }
  if (!(readings.point ?? readings.comma) || !units.every((unit) => SYMBOL.test(unit) || CODES.has(unit)))
    return undefined;
  return { readings, units, negative: `${before}${after}`.search(SIGN) >= 0 };
}

/** `money` has decimals or a currency. A bare `number` could as well count or name something. */
export function kindOf(cell: Cell): "money" | "number" | undefined {
  return writtenOf(cell) && (/^\d+$/.test(String(cell)) ? "number" : "money");
}

/** The number in a cell, whatever its currency: enough to tell a zero or a total, and not to send. */
export function roughValueOf(cell: Cell, mark: DecimalMark = "point"): number | undefined {
  const readings = writtenOf(cell)?.readings;
  const reading = readings?.[mark] ?? readings?.point ?? readings?.comma;
  return reading && Number(`0${reading.whole}.${reading.fraction}0`);
}

/** The currency that a cell names beyond doubt. `$` does not. */
export function currencyIn(cell: Cell): string | undefined {
  const units = writtenOf(cell)?.units ?? [];
  return units.find(isCurrency)?.toLowerCase() ?? units.map((unit) => SURE_SYMBOLS[unit]).find(Boolean);
}

/** The decimal mark that a column's clear amounts agree on, which settles the likes of 1,250. */
export function markOf(cells: Cell[]): DecimalMark | undefined {
  const marks = new Set<DecimalMark>();
  for (const cell of cells) {
    const isTyped = typeof cell === "string" && !cell.includes(FIGURE_SPACE);
    const { point, comma } = (isTyped && writtenOf(cell)?.readings) || {};
    if (point && !comma) marks.add("point");
    if (comma && !point) marks.add("comma");
  }
  return marks.size === 1 ? [...marks][0] : undefined;
}

const knownUnits = new Map<string, Set<string>>();

/** For AUD: AUD, $, A$, AU$ and AUD$. */
function unitsOf(currency: string): Set<string> {
  const code = currency.toUpperCase();
  let units = knownUnits.get(code);
  if (!units) {
    const style = { style: "currency", currency: code, currencyDisplay: "narrowSymbol" } as const;
    const parts = isCurrency(code) ? new Intl.NumberFormat("en", style).formatToParts(1) : [];
    const symbol = parts.find(({ type }) => type === "currency")?.value.toUpperCase() ?? "";
    units = new Set([code, ...[0, 1, 2, 3].map((letters) => code.slice(0, letters) + symbol)]);
    knownUnits.set(code, units.add(OTHER_SYMBOLS[code] ?? code));
  }
  return units;
}

/** Whether a symbol or code, as from a sheet's currency column, can mean this currency. */
export function canMean(unit: string, currency: string): boolean {
  return unitsOf(currency).has(unit.toUpperCase()) || SURE_SYMBOLS[unit] === currency;
}

/** The amount in minor units, or why there is none. */
export function parseAmount(cell: Cell, currency: string, mark: DecimalMark | undefined): number | string {
  const shown = quoted(String(cell));
  const code = currency.toUpperCase();
  const written = writtenOf(cell);
  if (!written) return `${shown} is not an amount. Write it like 49, 49.00 or 1,250.00.`;
  if (written.negative) return `${shown} is below zero. Write the amount to send, with no minus or brackets.`;
  if (!written.units.every((unit) => canMean(unit, currency)))
    return `${shown} is not in ${code}. Give the amount in ${code}.`;

  const decimals = decimalsOf(currency);
  const { point, comma } = written.readings;
  const differ = point && comma && point.fraction !== comma.fraction;
  const chosen = differ ? (mark ?? likelyMark(written, decimals)) : point ? "point" : "comma";
  const reading = chosen && written.readings[chosen];
  if (!reading)
    return `${shown} could have thousands or decimals. Say which mark comes before decimals: --decimal point or --decimal comma.`;
  if (/[1-9]/.test(reading.fraction.slice(decimals)))
    return `${shown} has more decimals than ${code}, which has ${decimals || "none"}. Round it.`;
  const digits = reading.whole + reading.fraction.slice(0, decimals).padEnd(decimals, "0");
  return digits.length > MAX_DIGITS ? `${shown} is too large.` : Number(digits);
}

/** For one separator before three digits, in a column that gives no other clue. */
function likelyMark({ readings, units }: Written, decimals: number): DecimalMark | undefined {
  if (readings.point?.fraction) return decimals === 3 ? "point" : undefined;
  return decimals === 0 || units.some((unit) => /^(?:US)?[$£]$/.test(unit)) ? "point" : undefined;
}
