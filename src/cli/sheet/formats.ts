// In a workbook, `50%` and `€49` are the numbers 0.5 and 49 under a format, which the reader of workbooks drops.
// Such cells are first turned into the text that a CSV would hold, so that they are checked as that text is.
import { FIGURE_SPACE, kindOf } from "./amounts.js";

/** All that Excel keeps. Further digits are the noise of binary fractions. */
const SIGNIFICANT_DIGITS = 15;
const BUILT_IN: [id: string, code: string][] = [
  ["9", "0%"],
  ["10", "0.00%"],
];
const FORMAT = /<(?:\w+:)?numFmt [^<>]*/g;
const CELL_STYLES = /<(?:\w+:)?cellXfs\b.*?cellXfs>/s;
const STYLE = /<(?:\w+:)?xf\b[^<>]*/g;
/** A cell's opening tag, its formula if it has one, and its value. */
const CELL = /(<(?:\w+:)?c [^<>]*)(>\s*(?:<(?:\w+:)?f\b[^<]*(?:<\/(?:\w+:)?f>\s*)?)?<(?:\w+:)?v>)([^<]+)/g;

export function withoutNoise(value: number): number {
  return Number(value.toPrecision(SIGNIFICANT_DIGITS));
}

/** What each cell style shows beside a number: `%`, a currency, or nothing. */
export function unitsOf(stylesXml: string): (string | undefined)[] {
  const codes = new Map(BUILT_IN);
  for (const [tag] of stylesXml.matchAll(FORMAT))
    codes.set(attribute(tag, "numFmtId"), attribute(tag, "formatCode"));
  const styles = CELL_STYLES.exec(stylesXml)?.[0].match(STYLE) ?? [];
  return styles.map((tag) => unitOf(codes.get(attribute(tag, "numFmtId")) ?? ""));
}

export function withUnits(sheetXml: string, units: (string | undefined)[]): string {
  return sheetXml.replace(CELL, (whole, tag: string, between: string, value: string) => {
    const unit = units[Number(attribute(tag, "s"))];
    if (!unit || !["", "n"].includes(attribute(tag, "t"))) return whole;
    const number = withoutNoise(Number(value) * (unit === "%" ? 100 : 1));
    // Three decimals could be read as thousands, and four cannot.
    const text = String(number).replace(/\.\d{3}$/, "$&0");
    return `${tag.replace(' t="n"', "")} t="str"${between}${text}${FIGURE_SPACE}${unit}`;
  });
}

function attribute(tag: string, name: string): string {
  return tag.split(` ${name}="`, 2)[1]?.split('"', 1)[0] ?? "";
}

/** A code is like `0%`, `"$"#,##0.00` or `#,##0.00 [$€-407]`. Its other brackets name a colour or a language. */
function unitOf(code: string): string | undefined {
  const [positive = ""] = code.replaceAll("&quot;", '"').split(";");
  const shown = positive.replace(/\[(?:\$([^\]-]*))?[^\]]*\]/g, " $1 ").replace(/[_*].|["\\]/g, "");
  if (shown.includes("%")) return "%";
  const unit = shown.replace(/[#0?,.()-]/g, "").trim();
  return unit && /[#0]/.test(shown) && kindOf(`1 ${unit}`) ? unit : undefined;
}
