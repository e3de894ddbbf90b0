import { execFile } from "node:child_process";
import { getEventListeners } from "node:events";
import { promisify } from "node:util";
import { build } from "esbuild";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createPolicy } from "./index.js";

const DOWN = { type: "api_error" };
const down = (headers) => ({ ...DOWN, headers });
const hang = () => new Promise(() => {});

/** Throws these in turn, then succeeds. */
const failing =
  (...errors) =>
  async ({ attempt }) => {
    if (attempt <= errors.length) throw errors[attempt - 1];
    return "paid";
  };

/** A policy on a clock that jumps through its sleeps, with the jitter at its top. */
function setUp(options = {}) {
  const clock = {
    time: 0,
    sleeps: [],
    now: () => clock.time,
    async sleep(ms) {
      clock.sleeps.push(ms);
      clock.time += ms;
    },
  };
  return { clock, run: createPolicy({ clock, random: () => 1, ...options }).run };
}

afterEach(() => vi.useRealTimers());

describe("results", () => {
  test("a success has the value, the attempts and the waits that were taken", async () => {
    const { run, clock } = setUp({ random: () => 0.5 });
    expect(await run(failing(DOWN, DOWN))).toEqual({
      ok: true,
      value: "paid",
      attempts: 3,
      delays: [375, 750],
    });
    expect(clock.sleeps).toEqual([375, 750]);
  });

  test("a failure has the last error, and no wait after it", async () => {
    const { run, clock } = setUp();
    const last = { type: "rate_limit_error" };
    expect(await run(failing(DOWN, DOWN, DOWN, last))).toEqual({
      ok: false,
      reason: "exhausted",
      error: last,
      attempts: 4,
      delays: [500, 1000, 2000],
      mayHaveExecuted: true,
    });
    expect(clock.sleeps).toEqual([500, 1000, 2000]);
  });

  test("the function need not be async", async () => {
    const { run } = setUp();
    expect(await run(() => 7)).toMatchObject({ value: 7 });
    expect(await run(() => null.amount)).toMatchObject({ reason: "bug", mayHaveExecuted: true });
  });

  test("every attempt of a call has one key, and every call its own", async () => {
    const { run } = setUp({ maxRetries: 1 });
    const keys = [];
    const work = ({ idempotencyKey }) => Promise.reject(keys.push(idempotencyKey) && DOWN);
    await run(work);
    await run(work);
    await run(work, { idempotencyKey: "order-42" });
    expect(keys).toEqual([keys[0], keys[0], keys[2], keys[2], "order-42", "order-42"]);
    expect(keys[0]).not.toBe(keys[2]);
  });
});

describe("reasons to stop", () => {
  const headers = { "stripe-should-retry": "false", "retry-after": "3600" };

  test.each([
    ["declined", { type: "card_error", headers }, 0],
    ["bug", { type: "invalid_request_error", headers }, 0],
    ["hint", down(headers), 0],
    ["exhausted", down({ "retry-after": "3600" }), 0],
    ["budget", down({ "retry-after": "3600" }), 1],
  ])("%s comes before those below it", async (reason, error, maxRetries) => {
    expect(await setUp({ maxRetries }).run(failing(error))).toMatchObject({
      reason,
      attempts: 1,
      delays: [],
    });
  });

  test.each([
    ["card_error", 3, "declined"],
    ["invalid_request_error", 3, "bug"],
    ["api_error", 0, "exhausted"],
  ])("Stripe-Should-Retry: true adds no retry to a %s", async (type, maxRetries, reason) => {
    const result = await setUp({ maxRetries }).run(
      failing({ type, headers: { "stripe-should-retry": "true" } }),
    );
    expect(result).toMatchObject({ reason, attempts: 1 });
  });
});

describe("Retry-After", () => {
  const asking = (...values) => failing(...values.map((value) => down({ "retry-after": value })));

  test("replaces the delay: no jitter, no cap, even when shorter, unless malformed", async () => {
    const { delays } = await setUp({ random: () => 0 }).run(asking("20", "0", "soon"));
    expect(delays).toEqual([20_000, 0, 1000]);
  });

  test("as a date, is measured on the clock", async () => {
    const date = new Date(3000).toUTCString();
    expect((await setUp().run(asking("1", date))).delays).toEqual([1000, 2000]);
  });

  test('with "max", the larger is taken', async () => {
    expect((await setUp({ retryAfter: "max" }).run(asking("0", "5"))).delays).toEqual([500, 5000]);
  });
});

describe("the budget", () => {
  test("includes the requests, and a wait that does not fit is not begun", async () => {
    const { run, clock } = setUp();
    const result = await run(() => {
      clock.time += 9700;
      throw DOWN;
    });
    expect(result).toMatchObject({ reason: "budget", attempts: 3, delays: [500, 1000] });
    expect(clock.sleeps).toEqual([500, 1000]);
  });

  test("can be set for one call, and at 0 sends nothing", async () => {
    const { run } = setUp();
    expect(await run(failing(DOWN), { budgetMs: 500 })).toMatchObject({ reason: "budget", delays: [] });
    expect(await run(hang, { budgetMs: 0 })).toMatchObject({ reason: "budget", attempts: 0 });
  });

  test("allows no attempt after a sleep that overran it", async () => {
    const { run, clock } = setUp();
    clock.sleep = async () => {
      clock.time += 60_000;
    };
    expect(await run(failing(DOWN))).toMatchObject({ reason: "budget", attempts: 1, delays: [500] });
  });

  test("by default cuts attempts off at 10 s, and the call at 30 s", async () => {
    vi.useFakeTimers({ now: 0 });
    const cutAt = [];
    const call = createPolicy({ random: () => 1 }).run(({ signal }) => {
      signal.addEventListener("abort", () => cutAt.push(Date.now()));
      return hang();
    });
    await vi.runAllTimersAsync();
    expect(await call).toMatchObject({
      reason: "budget",
      mayHaveExecuted: true,
      error: { name: "TimeoutError" },
    });
    expect(cutAt).toEqual([10_000, 20_500, 30_000]);
  });
});

describe("deadlines", () => {
  test("each of many attempts in flight keeps its own, on one timer", async () => {
    vi.useFakeTimers({ now: 0 });
    const { run } = createPolicy({ breaker: false });
    const endOf = (work, budgetMs) => run(work, { budgetMs }).then(() => Date.now());
    const ends = [
      endOf(hang, 900),
      endOf(() => 1, 50),
      endOf(hang, 100),
      endOf(() => 1, 70),
      endOf(hang, 400),
    ];
    expect(vi.getTimerCount()).toBe(1);
    await vi.runAllTimersAsync();
    expect(await Promise.all(ends)).toEqual([900, 0, 100, 0, 400]);
  });

  test("pass on a given clock, whose sleep they never call", async () => {
    const { run, clock } = setUp({ maxRetries: 0, attemptTimeoutMs: 3_600_000, budgetMs: Infinity });
    const call = run(hang);
    clock.time = 3_600_000;
    expect(await call).toMatchObject({ reason: "exhausted", mayHaveExecuted: true });
    expect(clock.sleeps).toEqual([]);
  });

  test("pass in real time when the given clock stands still", async () => {
    expect(await setUp().run(hang, { budgetMs: 10 })).toMatchObject({ reason: "budget", attempts: 1 });
  });

  test("an attempt that was cut off sees its signal aborted, and its late answer is ignored", async () => {
    let late;
    const result = await setUp({ attemptTimeoutMs: 10 }).run((context) => {
      if (context.attempt === 1) return new Promise((resolve) => (late = { context, resolve }));
      late.resolve("late");
      return Promise.resolve().then(() => [late.context.signal.aborted, context.signal.aborted]);
    });
    expect(result).toMatchObject({ value: [true, false], attempts: 2 });
  });
});

describe("abort", () => {
  test("before the send, nothing happened", async () => {
    const result = await createPolicy().run(hang, { signal: AbortSignal.abort("gone") });
    expect(result).toMatchObject({ reason: "aborted", error: "gone", attempts: 0, mayHaveExecuted: false });
  });

  test("during the send, returns at once and in doubt", async () => {
    const controller = new AbortController();
    let seen;
    const call = createPolicy().run(({ signal }) => hang((seen = signal)), { signal: controller.signal });
    controller.abort("gone");
    expect(await call).toMatchObject({ reason: "aborted", attempts: 1, mayHaveExecuted: true });
    expect(seen.reason).toBe("gone");
  });

  test("during a wait, returns at once and does not list that wait", async () => {
    const policy = createPolicy({ baseMs: 1e9, capMs: 1e9, budgetMs: Infinity });
    const result = await policy.run(failing({ type: "rate_limit_error" }), {
      signal: AbortSignal.timeout(10),
    });
    expect(result).toMatchObject({ reason: "aborted", attempts: 1, delays: [], mayHaveExecuted: false });
  });

  test("leaves no listener on a signal that outlives its calls", async () => {
    const { signal } = new AbortController();
    const { run } = createPolicy({ baseMs: 1 });
    await Promise.all(Array.from({ length: 30 }, () => run(failing(DOWN), { signal })));
    expect(getEventListeners(signal, "abort")).toEqual([]);
  });
});

test("bundles without Node, holds a process for a hung attempt, and lets it go after a call", async () => {
  const contents = `
    import { createPolicy } from "./index.ts";
    const hour = 3_600_000;
    const { run } = createPolicy({ baseMs: hour, capMs: hour, budgetMs: Infinity, attemptTimeoutMs: hour });
    const hang = () => new Promise(() => {});
    const results = [
      await run(() => 1, { budgetMs: 20 }),
      await run(hang, { budgetMs: 50 }),
      await run(hang, { signal: AbortSignal.timeout(5) }),
      await run(() => Promise.reject({}), { signal: AbortSignal.timeout(5) }),
      await run(() => 1),
    ];
    console.log(results.map((result) => result.reason ?? "ok").join());`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  const { outputFiles } = await build({ stdin, bundle: true, platform: "neutral", write: false });
  const args = ["--input-type=module", "--eval", outputFiles[0].text];
  const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: 30_000 });
  expect(stdout).toBe("ok,budget,aborted,aborted,ok\n");
});
