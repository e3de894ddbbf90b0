import { getEventListeners } from "node:events";
import { afterEach, expect, test, vi } from "vitest";
import { pause, systemClock } from "./clock.js";

afterEach(() => vi.useRealTimers());

test("a sleep longer than setTimeout can count lasts its whole length", async () => {
  vi.useFakeTimers();
  const woke = vi.fn();
  void systemClock.sleep(2 ** 32).then(woke);
  await vi.advanceTimersByTimeAsync(2 ** 32 - 1);
  expect(woke).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(woke).toHaveBeenCalled();
});

test("an abort resolves every sleep through one listener, and leaves nothing behind", async () => {
  vi.useFakeTimers();
  const controller = new AbortController();
  const sleeps = Array.from({ length: 50 }, () => systemClock.sleep(Infinity, controller.signal));
  expect(getEventListeners(controller.signal, "abort")).toHaveLength(1);
  controller.abort();
  await Promise.all([...sleeps, systemClock.sleep(1000, controller.signal)]);
  expect(vi.getTimerCount()).toBe(0);
  expect(getEventListeners(controller.signal, "abort")).toHaveLength(0);
});

test.each([
  ["ignores the signal", () => new Promise(() => {})],
  ["rejects on abort", (_, signal) => new Promise((_, reject) => signal.addEventListener("abort", reject))],
])("a pause ends on abort with a clock that %s", async (_, sleep) => {
  const controller = new AbortController();
  const paused = pause({ now: () => 0, sleep }, 1000, controller.signal);
  controller.abort();
  await expect(paused).resolves.toBeUndefined();
});

test("a pause does not hide a clock that is broken", async () => {
  const clock = { now: () => 0, sleep: () => Promise.reject(new Error("broken")) };
  await expect(pause(clock, 1, new AbortController().signal)).rejects.toThrow("broken");
});
