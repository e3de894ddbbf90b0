import { isUtf8 } from "node:buffer";
import { hash } from "node:crypto";

/** The parts of a request by which it is compared with the first under its key. */
export interface RequestContent {
  readonly method: string;
  /** Path and query. */
  readonly target: string;
  readonly contentType: string | undefined;
  readonly body: Uint8Array | string;
}

/** JSON nested deeper than this is compared byte for byte. */
const MAX_JSON_DEPTH = 100;

const JSON_STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** A digest that two requests share when they differ only in order and spacing. */
export function fingerprint({ method, target, contentType = "", body }: RequestContent): string {
  const queryAt = target.includes("?") ? target.indexOf("?") : target.length;
  const line = JSON.stringify([method, target.slice(0, queryAt), canonicalForm(target.slice(queryAt + 1))]);
  const bytes =
    typeof body === "string" ? Buffer.from(body) : Buffer.from(body.buffer, body.byteOffset, body.length);
  return hash("sha256", line + canonicalBody(contentType, bytes), "base64url");
}

function canonicalBody(contentType: string, body: Buffer): string {
  if (body.length === 0) return "";
  const boundary = /^multipart\/form-data\b.*\bboundary="?([^";]+)/i.exec(contentType)?.[1];
  if (boundary) return `parts ${canonicalParts(body.toString("latin1"), boundary)}`;
  if (/^application\/x-www-form-urlencoded\b/i.test(contentType) && isUtf8(body)) {
    return `form ${canonicalForm(body.toString())}`;
  }
  if (/^application\/([\w.-]+\+)?json\s*(;|$)/i.test(contentType) && isUtf8(body)) {
    const json = canonicalJson(body.toString());
    if (json !== undefined) return `json ${json}`;
  }
  return `bytes ${hash("sha256", body)}`;
}

/** The sort is stable, so a repeated name, which is a list, keeps its order. */
function canonicalForm(text: string): string {
  if (text === "") return "";
  const fields = new URLSearchParams(text);
  fields.sort();
  const sorted = fields.toString();
  // Escapes that are not UTF-8 all decode to U+FFFD, which would make different values equal.
  return sorted.includes("%EF%BF%BD") ? text : sorted;
}

/** A browser draws a new boundary each time that it sends the same form. */
function canonicalParts(text: string, boundary: string): string {
  const parts = `\r\n${text}`.split(`\r\n--${boundary}`).map((part) => ({
    name: /\bname="([^"]*)"/.exec(part)?.[1] ?? "",
    part,
  }));
  parts.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  return JSON.stringify(parts.map(({ part }) => part));
}

function canonicalJson(text: string): string | undefined {
  try {
    // The pattern is sound, and takes linear time, only on valid JSON.
    JSON.parse(text);
    // Numbers become strings, since parsing would round 9007199254740993 to its neighbour.
    const tagged = text.replace(JSON_STRING_OR_NUMBER, (token) =>
      token.startsWith('"') ? `"s${token.slice(1)}` : `"n${token}"`,
    );
    return sortedJson(JSON.parse(tagged), 0);
  } catch {
    return undefined;
  }
}

function sortedJson(value: unknown, depth: number): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (depth === MAX_JSON_DEPTH) throw new RangeError("JSON is nested too deeply");
  if (Array.isArray(value)) return `[${value.map((item) => sortedJson(item, depth + 1)).join()}]`;
  const fields = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${fields.map(([name, item]) => `${JSON.stringify(name)}:${sortedJson(item, depth + 1)}`).join()}}`;
}
