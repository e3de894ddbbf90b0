import fc from "fast-check";
import { expect, test } from "vitest";
import { fingerprint } from "./fingerprint.js";

const JSON_TYPE = "application/json; charset=utf-8";
const FORM = "application/x-www-form-urlencoded";
const of = (contentType, body, target = "/", method = "POST") =>
  fingerprint({ method, target, contentType, body });

test.each([
  [JSON_TYPE, '{"a":1,"b":{"c":[1,2],"d":"é"}}', '{ "b": { "d": "\\u00e9", "c": [1, 2] },\n"a": 1 }'],
  ["application/merge-patch+json", '{"a":1,"b":2}', '{"b":2,"a":1}'],
  [FORM, "a=1&b[c]=x+y", "b%5Bc%5D=x%20y&a=1"],
])("%s: %s equals %s", (type, a, b) => {
  expect(of(type, a)).toBe(of(type, b));
});

test.each([
  [JSON_TYPE, "[9007199254740993]", "[9007199254740992]"],
  [JSON_TYPE, "[1]", "[1.0]"],
  [JSON_TYPE, "[1]", '["1"]'],
  [JSON_TYPE, "[1]", '["n1"]'],
  [JSON_TYPE, "[1,2]", "[2,1]"],
  [JSON_TYPE, "[1,2]", "[12]"],
  [JSON_TYPE, "[-1e+2]", "[1e-2]"],
  [JSON_TYPE, '{"a":1,"a":2}', '{"a":2,"a":1}'],
  [JSON_TYPE, '["\\ud800"]', '["\\ud801"]'],
  [JSON_TYPE, '["a b"]', '["ab"]'],
  [JSON_TYPE, '{"__proto__":1}', '{"__proto__":2}'],
  [JSON_TYPE, "{1:2}", "{1: 2}"],
  [JSON_TYPE, Buffer.from('"\xe9"', "latin1"), Buffer.from('"\xe8"', "latin1")],
  [FORM, "a[]=1&a[]=2", "a[]=2&a[]=1"],
  [FORM, "a=1%26b%3D2", "a=1&b=2"],
  [FORM, "name=%E9", "name=%E8"],
  ["text/plain", '{"a":1}', '{"a": 1}'],
])("%s: %s differs from %s", (type, a, b) => {
  expect(of(type, a)).not.toBe(of(type, b));
});

test("method, path and query count, but not the query's order", () => {
  expect(of(FORM, "", "/a?x=1&y=2")).toBe(of(undefined, "", "/a?y=2&x=1"));
  const others = [
    of(FORM, "", "/a"),
    of(FORM, "", "/b"),
    of(FORM, "", "/a?x=1"),
    of(FORM, "", "/a", "PATCH"),
  ];
  expect(new Set([...others, of(FORM, "x=1", "/a")]).size).toBe(5);
});

test("multipart forms are compared by their parts, whatever the boundary and order", async () => {
  async function multipart(...fields) {
    const body = new FormData();
    for (const [name, value] of fields) body.append(name, value);
    const response = new Response(body);
    return of(response.headers.get("content-type"), new Uint8Array(await response.arrayBuffer()));
  }
  const first = await multipart(["a", "1"], ["b", "2"]);

  expect(await multipart(["b", "2"], ["a", "1"])).toBe(first);
  expect(await multipart(["a", "2"], ["b", "1"])).not.toBe(first);
});

test("a megabyte of nesting, escapes or quotes is still told apart", () => {
  const shapes = [
    (digit) => `${"[".repeat(500_000)}${digit}${"]".repeat(500_000)}`,
    (digit) => `"${"\\n".repeat(500_000)}${digit}"`,
    (digit) => `"${'\\"'.repeat(500_000)}${digit}`,
  ];
  for (const shape of shapes) expect(of(JSON_TYPE, shape(1))).not.toBe(of(JSON_TYPE, shape(2)));
});

test("JSON values share a fingerprint exactly when they are equal", () => {
  const reordered = (sign) => (_, value) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -sign : sign)))
      : value;
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), (a, b) => {
      const [textA, textB] = [a, b].map((value) => JSON.stringify(value, reordered(1)));
      expect(of(JSON_TYPE, JSON.stringify(a, reordered(-1), 2))).toBe(of(JSON_TYPE, textA));
      expect(of(JSON_TYPE, textA) === of(JSON_TYPE, textB)).toBe(textA === textB);
    }),
    { seed: 5, numRuns: 500 },
  );
});
