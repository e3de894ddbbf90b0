import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DatabaseClock } from "./clock.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("an answer that was slow to be heard does not turn the clock back, and is not relied on", async () => {
  const clock = new DatabaseClock();
  await clock.sample(async () => 1_000_000);
  await clock.sample(async () => (vi.advanceTimersByTime(5_000), 1_000_000));
  expect([clock.now(), clock.trusted]).toEqual([1_005_000, false]);
});

test("it follows a database whose clock has changed, and asks again after a suspend or a minute", async () => {
  const clock = new DatabaseClock();
  for (const [time, pass] of [
    [2_000_000, () => vi.setSystemTime(Date.now() + 5_000)],
    [1_000_000, () => vi.advanceTimersByTime(60_000)],
  ] as const) {
    await clock.sample(async () => time);
    expect([clock.now(), clock.trusted]).toEqual([time, true]);
    pass();
    expect(clock.trusted).toBe(false);
  }
});
