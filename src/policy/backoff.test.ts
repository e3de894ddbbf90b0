import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { backoffMs, retryAfterMs } from "./backoff.js";

const settings = { baseMs: 500, capMs: 8000 };
const NOW = Date.UTC(2027, 0, 1, 12);
const asked = (value) => retryAfterMs({ headers: { "retry-after": value } }, NOW);

afterEach(() => vi.unstubAllEnvs());

test("doubles up to the cap, then jitters, then rounds", () => {
  expect([0, 1, 2, 3, 4, 5].map((i) => backoffMs(i, settings, 1))).toEqual([
    500, 1000, 2000, 4000, 8000, 8000,
  ]);
  expect(backoffMs(9, settings, 0)).toBe(4000);
  expect(backoffMs(0, settings, 0.123)).toBe(281);
});

test("is a whole number within the cap, however many retries there were", () => {
  const inputs = [fc.nat(5000), fc.nat(3), fc.double({ min: 0, max: 1, noNaN: true })] as const;
  const property = fc.property(...inputs, (retry, baseMs, random) => {
    const ms = backoffMs(retry, { baseMs, capMs: 8000 }, random);
    return Number.isInteger(ms) && ms >= 0 && ms <= 8000;
  });
  expect(fc.check(property, { seed: 1 }).counterexample).toBeNull();
});

test.each([
  ["2", 2000],
  ["0", 0],
  [" 1.5 ", 1500],
  [3, 3000],
  [["4"], 4000],
  ["Fri, 01 Jan 2027 12:00:07 GMT", 7000],
  ["Friday, 01-Jan-27 12:00:07 GMT", 7000],
  ["Fri Jan  1 12:00:07 2027", 7000],
  ["Fri, 01 Jan 2027 11:00:00 GMT", 0],
])("reads Retry-After %j in any time zone", (value, ms) => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  expect(asked(value)).toBe(ms);
});

test.each(["", "-1", "soon", "soon 5", "5s", "1e3", "0x10", "Infinity", "Fri, 99 Jan 2027 12:00:07 GMT"])(
  "ignores the malformed Retry-After %j",
  (value) => expect(asked(value)).toBeUndefined(),
);

test("finds the header in any case, and in a Headers", () => {
  expect(retryAfterMs({ headers: { "Retry-After": "2" } }, NOW)).toBe(2000);
  expect(retryAfterMs({ headers: new Headers({ "Retry-After": "2" }) }, NOW)).toBe(2000);
  expect(retryAfterMs(null, NOW)).toBeUndefined();
});
