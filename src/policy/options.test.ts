import { expect, test } from "vitest";
import { systemClock } from "./clock.js";
import { resolveOptions } from "./options.js";
import { createPolicy } from "./policy.js";

test("fills in every default", () => {
  expect(resolveOptions({ maxRetries: undefined })).toEqual({
    maxRetries: 3,
    baseMs: 500,
    capMs: 8000,
    retryAfter: "replace",
    budgetMs: 30_000,
    attemptTimeoutMs: 10_000,
    breaker: { threshold: 5, cooldownMs: 30_000 },
    clock: systemClock,
    random: Math.random,
  });
});

test("keeps zeros, completes a partial breaker, and accepts its own result", () => {
  const settings = resolveOptions({ maxRetries: 0, baseMs: 0, breaker: { cooldownMs: 0 } });
  expect(settings).toMatchObject({ maxRetries: 0, baseMs: 0, breaker: { threshold: 5, cooldownMs: 0 } });
  expect(resolveOptions(settings)).toEqual(settings);
});

test.each([
  [{ maxRetries: -1 }, RangeError, "maxRetries must be a whole number, 0 or more, not -1"],
  [{ maxRetries: 1.5 }, RangeError, "maxRetries"],
  [{ budgetMs: Number.NaN }, RangeError, "budgetMs"],
  [{ attemptTimeoutMs: 0 }, RangeError, "Infinity for none"],
  [{ baseMs: "500" }, TypeError, 'not "500"'],
  [{ retryAfter: "min" }, TypeError, '"replace" or "max"'],
  [{ breaker: true }, TypeError, "{ threshold, cooldownMs } or false"],
  [{ breaker: { threshold: 0 } }, RangeError, "breaker.threshold"],
  [{ breaker: { cooldown: 1 } }, TypeError, "Use one of: threshold, cooldownMs"],
  [{ clock: { now: () => 0 } }, TypeError, "now() and sleep"],
  [{ random: 0.5 }, TypeError, "random must be a function"],
  [{ retries: 2 }, TypeError, 'no option "retries"'],
  [null, TypeError, "options must be an object"],
])("refuses %j", (options, kind, message) => {
  expect(() => createPolicy(options)).toThrow(kind);
  expect(() => createPolicy(options)).toThrow(message);
});

test.each([
  [{ idempotencyKey: "" }, "idempotencyKey"],
  [{ budgetMs: -1 }, "budgetMs"],
  [{ signal: new AbortController() }, "an AbortSignal"],
])("a run with %j rejects before any attempt", async (options, message) => {
  await expect(createPolicy().run(() => expect.unreachable(), options)).rejects.toThrow(message);
});

test("a promise in place of the function is refused", async () => {
  await expect(createPolicy().run(Promise.resolve())).rejects.toThrow("must be a function");
});
