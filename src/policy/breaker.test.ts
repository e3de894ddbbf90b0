import { describe, expect, test } from "vitest";
import { admit, CLOSED, record } from "./breaker.js";
import { createPolicy } from "./policy.js";

const DOWN = { type: "api_error", statusCode: 500 };
const FINAL = { "stripe-should-retry": "false" };

/** A breaker that opens on the second unhealthy call, on a clock that starts at 0. */
function setUp(options = {}) {
  const clock = { time: 0, now: () => clock.time, sleep: async () => {} };
  const breaker = { threshold: 2, cooldownMs: 1000 };
  const { run } = createPolicy({ clock, maxRetries: 0, breaker, ...options });
  const fail = (error = DOWN, runOptions?) => run(() => Promise.reject(error), runOptions);
  const trip = () => Promise.all([fail(), fail()]);
  // A call that gets through aborts itself, which tells the breaker nothing.
  const refuses = async () => {
    const controller = new AbortController();
    return (await run(() => controller.abort(), { signal: controller.signal })).reason === "open";
  };
  return { clock, run, fail, trip, refuses };
}

describe("what counts", () => {
  test("by default five calls in a row, not five attempts", async () => {
    const { fail, refuses } = setUp({ breaker: undefined, maxRetries: 3 });
    for (let call = 0; call < 4; call++) await fail();
    expect(await refuses()).toBe(false);
    await fail();
    expect(await refuses()).toBe(true);
  });

  test.each([
    ["exhausted", DOWN, 0],
    ["budget", { ...DOWN, headers: { "retry-after": "60" } }, 3],
    ["hint", { ...DOWN, headers: FINAL }, 3],
  ])("a call that ends as %s is unhealthy", async (reason, error, maxRetries) => {
    const { fail, refuses } = setUp({ maxRetries });
    expect([await fail(error), await fail(error)]).toMatchObject([{ reason }, { reason }]);
    expect(await refuses()).toBe(true);
  });

  test.each([
    ["a success", () => "paid"],
    ["a decline", () => Promise.reject({ type: "card_error" })],
    ["a bug", () => Promise.reject({ type: "invalid_request_error" })],
  ])("%s is an answer, and resets the count", async (_, work) => {
    const { run, fail, refuses } = setUp();
    await fail();
    await run(work);
    await fail();
    expect(await refuses()).toBe(false);
  });

  test.each([
    ["a lock timeout", { type: "invalid_request_error", code: "lock_timeout" }],
    ["a key in use", { type: "invalid_request_error", code: "idempotency_key_in_use" }],
    [
      "one object's limit",
      { code: "rate_limit", headers: { "stripe-rate-limited-reason": "resource-specific" } },
    ],
    ["a replayed 500", { ...DOWN, headers: { ...FINAL, "idempotent-replayed": "true" } }],
    ["a hint on what is no 5xx", { type: "rate_limit_error", statusCode: 429, headers: FINAL }],
  ])("%s neither counts nor resets", async (_, error) => {
    const { fail, refuses } = setUp();
    await fail();
    await fail(error);
    expect(await refuses()).toBe(false);
    await fail();
    expect(await refuses()).toBe(true);
  });

  test("nothing, with the breaker off", async () => {
    const { fail, refuses } = setUp({ breaker: false });
    for (let call = 0; call < 10; call++) await fail();
    expect(await refuses()).toBe(false);
  });
});

describe("once open", () => {
  test("calls fail fast and do not move the window, which may begin at time 0", async () => {
    const { clock, fail, trip, refuses } = setUp();
    await trip();
    clock.time = 999;
    expect(await fail()).toMatchObject({ reason: "open", attempts: 0, delays: [], mayHaveExecuted: false });
    clock.time = 1000;
    expect(await refuses()).toBe(false);
  });

  test("exactly one probe passes, and its healthy answer closes the breaker", async () => {
    const { clock, run, trip } = setUp();
    await trip();
    clock.time = 1000;
    const burst = async () =>
      (await Promise.all([1, 2, 3].map(() => run(async () => 1)))).map(({ ok }) => ok);
    expect(await burst()).toEqual([true, false, false]);
    expect(await burst()).toEqual([true, true, true]);
  });

  test("an unhealthy probe restarts the cooldown", async () => {
    const { clock, fail, trip, refuses } = setUp();
    await trip();
    clock.time = 1500;
    await fail();
    clock.time = 2499;
    expect(await refuses()).toBe(true);
    clock.time = 2500;
    expect(await refuses()).toBe(false);
  });

  test("the slot is freed when the probe is aborted, hangs, or meets a broken clock", async () => {
    const { clock, run, fail, refuses } = setUp({ maxRetries: 1, attemptTimeoutMs: 5 });
    await fail();
    await fail();
    clock.time = 1000;
    expect([await refuses(), await refuses()]).toEqual([false, false]);
    expect(await run(() => new Promise(() => {}))).toMatchObject({ reason: "exhausted" });
    clock.time = 2000;
    clock.sleep = () => Promise.reject(new Error("broken"));
    await expect(fail()).rejects.toThrow("broken");
    expect(await refuses()).toBe(false);
  });

  test("a success that began before it opened does not close it", async () => {
    const { run, trip, refuses } = setUp();
    let finish;
    const straggler = run(() => new Promise((resolve) => (finish = resolve)));
    await trip();
    finish();
    await straggler;
    expect(await refuses()).toBe(true);
  });
});

describe("as state shared between processes", () => {
  const settings = { threshold: 1, cooldownMs: 1000 };
  const stored = (state) => JSON.parse(JSON.stringify(state));

  test("is the same object when there is nothing to write", () => {
    const closed = stored(CLOSED);
    expect(admit(closed, 0, 50)).toBe(closed);
    expect(record(closed, "healthy", false, 0, settings)).toBe(closed);
    const open = stored(record(closed, "unhealthy", false, 0, settings));
    expect(record(open, "unhealthy", false, 500, settings)).toBe(open);
  });

  test("gives the slot of a probe that died to the next call", () => {
    const probing = stored(admit({ state: "open", until: 1000 }, 1000, 50));
    expect(admit(probing, 1049, 50)).toBeUndefined();
    expect(admit(probing, 1050, 50)).toEqual({ state: "probing", abandonedAt: 1100 });
  });

  test("keeps the slot of a probe with no budget", () => {
    expect(admit(stored(admit({ state: "open", until: 0 }, 0, Infinity)), 1e12, 50)).toBeUndefined();
  });
});
