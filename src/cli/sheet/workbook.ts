// An .xlsx workbook. Loaded only when one is given.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/node";
import { messageOf } from "../../errors.js";
import { MAX_FILE_MIB } from "../batch/file.js";
import { BadFile, badFile, quoted } from "../batch/problems.js";
import { type Cell, tidy } from "./cells.js";
import { unitsOf, withoutNoise, withUnits } from "./formats.js";

const HIDDEN_ROW = /<(?:\w+:)?row [^>]*\bhidden="(?:1|true)"/;
const SHEET = /^xl\/worksheets\/[^/]+\.xml$/;

export async function readWorkbook(bytes: Buffer, id: RegExp, wanted: string | undefined): Promise<Cell[][]> {
  const tabs = await readTabs(bytes).catch((error: unknown) => {
    throw error instanceof BadFile
      ? error
      : badFile(`It cannot be read as an .xlsx workbook (${messageOf(error)}). Save it as .xlsx or CSV.`);
  });
  const names = (some: typeof tabs): string => some.map(({ name }) => quoted(name)).join(", ");
  if (wanted !== undefined) {
    const tab = tabs.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
    if (!tab) throw badFile(`It has no sheet ${quoted(wanted)}. Give --sheet one of ${names(tabs)}.`);
    return tab.rows;
  }
  const withIds = tabs.filter(({ rows }) =>
    rows.some((cells) => cells.some((cell) => id.test(String(cell)))),
  );
  if (withIds.length > 1)
    throw badFile(`Several sheets hold Stripe ids: ${names(withIds)}. Choose one with --sheet NAME.`);
  return withIds[0]?.rows ?? [];
}

async function readTabs(bytes: Buffer): Promise<{ name: string; rows: Cell[][] }[]> {
  const sheets = await readXlsxFile(asShown(bytes));
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((cells) => cells.map(cellOf)) }));
}

/** Minds what the reader of workbooks does not tell: whether a filter hides rows, and the units that cells show. */
function asShown(bytes: Buffer): Buffer {
  const files = unpack(bytes);
  const units = unitsOf(strFromU8(files["xl/styles.xml"] ?? new Uint8Array()));
  for (const [name, file] of Object.entries(files)) {
    if (!SHEET.test(name)) continue;
    const xml = strFromU8(file);
    if (HIDDEN_ROW.test(xml)) {
      throw badFile(
        "It has rows that are hidden or filtered out, which you may not mean to send. Copy the rows that you want into a new workbook, or show them all.",
      );
    }
    files[name] = strToU8(withUnits(xml, units));
  }
  return Buffer.from(zipSync(files, { level: 0 }));
}

function unpack(bytes: Buffer): Record<string, Uint8Array> {
  let unpacked = 0;
  return unzipSync(bytes, {
    filter({ originalSize }) {
      unpacked += originalSize;
      if (unpacked > MAX_FILE_MIB * 1024 * 1024)
        throw badFile(`It unpacks to more than ${MAX_FILE_MIB} MiB. Save it as CSV.`);
      return true;
    },
  });
}

function cellOf(value: unknown): Cell {
  if (typeof value === "number") return withoutNoise(value);
  if (value instanceof Date)
    return value.toISOString().slice(0, 19).replace("T", " ").replace(" 00:00:00", "");
  return typeof value === "string" || typeof value === "boolean" ? tidy(String(value)) : "";
}
