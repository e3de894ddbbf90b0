// Reads a whole file into rows that are fit to send. It is read once, so what was shown is what is sent.
import { createHash } from "node:crypto";
import qs from "qs";
import { counted } from "../../console/words.js";
import { flatten } from "../../stripe/request.js";
import { decode, isZip, plainLines, readBytes } from "../batch/file.js";
import { badFile, type Complain, Problems, quoted } from "../batch/problems.js";
import type { Row } from "../batch/row.js";
import { Calls, type Method } from "./calls.js";
import { readCsv } from "./csv.js";
import { type Entry, MAX_DEPTH } from "./entry.js";
import { readJsonLines } from "./jsonl.js";
import { checkParams } from "./params.js";
import { checkShapes } from "./shapes.js";

export interface Batch {
  /** One for each key. */
  rows: Row[];
  /** Rows that repeat an earlier one, key and all, and so are left out. */
  repeats: number[];
  /** Groups of rows that are equal but for their keys. */
  lookalikes: number[][];
}

/** Under `stripe_account`, the API key's own account. */
const PLATFORM = /^platform$/i;
const NO_IDS: readonly string[] = [];

export async function readBatch(path: string, anyParameters = false): Promise<Batch> {
  const bytes = await readBytes(path);
  if (isZip(bytes))
    throw badFile(
      'It is a workbook. Save it as "CSV UTF-8". If it has no columns key and call, give it to `payonce refund` or `payonce transfer`.',
    );
  // No older encoding is guessed at: a key that is read differently tomorrow would be sent a second time.
  return parseBatch(decode(bytes, "utf-8"), path, anyParameters);
}

export async function parseBatch(text: string, path: string, anyParameters = false): Promise<Batch> {
  const problems = new Problems();
  const read = /\.(?:jsonl?|ndjson)$/i.test(path) || /^\s*\{/.test(text) ? readJsonLines : readCsv;
  const entries = text.trim() === "" ? [] : read(plainLines(text), problems);

  const calls = new Calls();
  const rows: Row[] = [];
  for (const entry of entries) {
    const complain = problems.in(entry.row);
    const method = await calls.find(entry.call);
    if (typeof method === "string") {
      complain("call", method);
      continue;
    }
    const row = rowOf(entry, method, complain);
    if (!anyParameters && !problems.has(entry.row)) checkShapes(row, complain);
    rows.push(row);
  }
  checkAccounts(entries, problems);
  const batch = compareRows(rows, problems);
  problems.throwIfAny();
  if (rows.length === 0) throw badFile("It has no rows.");
  return batch;
}

/** A row whose account went missing would act on the platform's own money. */
function checkAccounts(entries: Entry[], problems: Problems): void {
  const callsOnAccounts = new Set(
    entries.filter(({ account }) => account?.startsWith("acct_")).map(({ call }) => call),
  );
  for (const { row, call, account } of entries) {
    if (account === undefined ? callsOnAccounts.has(call) : account === "" && callsOnAccounts.size > 0) {
      problems.in(row)(
        "stripe_account",
        'It is empty, and other rows name an account. Give the account, or write "platform" for your own.',
      );
    }
  }
}

function rowOf(entry: Entry, method: Method, complain: Complain): Row {
  const { row, csv, params } = entry;
  const account = entry.account && !PLATFORM.test(entry.account) ? entry.account : undefined;
  const key = keyOf(entry.key, complain);
  const ids = idsOf(entry.id, method, complain);
  if (account && !/^acct_\w+$/.test(account)) {
    complain("stripe_account", `${quoted(account)} is not a connected account's id, which begins acct_.`);
  }
  const { amount, currency } = checkParams(method.name, entry, complain);
  // v1 takes a form, whose names are the columns' own. v2 takes JSON.
  const nests = csv && method.name.startsWith("v2.");
  const sent = nests ? qs.parse(params as Record<string, string>, { depth: MAX_DEPTH }) : params;
  return { row, key, call: method.name, ids, account, params: sent, amount, currency };
}

/** A key that changes unseen between two saves of a file would be sent a second time. */
function keyOf(key: string, complain: Complain): string {
  if (key === "") {
    complain("key", "It is empty. Give each row a name that it will always keep, such as refund-1042.");
  } else if (/^\d(?:[.,]\d+)?E\+\d+$/i.test(key)) {
    complain(
      "key",
      `${quoted(key)} is a long number that a spreadsheet has rounded. Format the column as text, and put back the key exactly as it first was.`,
    );
  } else if (/[\p{Cc}\p{Cf}]/u.test(key)) {
    complain("key", `${quoted(key)} holds an invisible character. Type it again.`);
  }
  return key.normalize();
}

function idsOf(id: string, method: Method, complain: Complain): readonly string[] {
  const ids = id === "" ? NO_IDS : method.ids > 1 ? id.split(/\s+/) : [id];
  if (method.ids === 0 && id !== "") {
    complain(
      "id",
      `${method.name} takes no id. Put ${quoted(id)} under its parameter's name, such as payment_intent.`,
    );
  } else if (ids.length !== method.ids) {
    const how = method.ids > 1 ? ", separated by a space" : "";
    complain("id", `${method.name} takes ${counted(method.ids, "id")}${how}.`);
  } else if (ids.some((one) => /^\.+$/.test(one))) {
    complain("id", `${quoted(id)} is not an id.`);
  }
  return ids;
}

function digestOf({ call, ids, account, params }: Row): string {
  const fields = [...flatten(params)].sort(([a], [b]) => (a < b ? -1 : 1));
  return createHash("sha256")
    .update(JSON.stringify([call, ids, account, fields]))
    .digest("base64");
}

function compareRows(all: Row[], problems: Problems): Batch {
  const byKey = new Map<string, Row>();
  const firstWith = new Map<string, number>();
  const lookalikes = new Map<number, number[]>();
  const repeats: number[] = [];
  for (const row of all) {
    if (row.key === "") continue;
    const digest = digestOf(row);
    const namesake = byKey.get(row.key);
    if (namesake) {
      if (digestOf(namesake) === digest) repeats.push(row.row);
      else
        problems.in(row.row)(
          "key",
          `${quoted(row.key)} is also the key of row ${namesake.row}, which differs. If one corrects the other, delete the wrong one. If Stripe should do both, give a new key to a row that has never been sent.`,
        );
      continue;
    }
    byKey.set(row.key, row);
    const first = firstWith.get(digest);
    if (first === undefined) firstWith.set(digest, row.row);
    else if (lookalikes.has(first)) lookalikes.get(first)?.push(row.row);
    else lookalikes.set(first, [first, row.row]);
  }
  return { rows: [...byKey.values()], repeats, lookalikes: [...lookalikes.values()] };
}
