// Waits that a loaded machine cannot outlast. Vitest's own give up after one second.
import { onTestFinished, vi } from "vitest";

const PATIENTLY = { timeout: 40_000, interval: 20 };

/** Tries `check` until it does not throw, and gives its result. */
export const eventually = (check) => vi.waitFor(check, PATIENTLY);

/** Tries `check` until its result is truthy, and gives that. */
export const until = (check) => vi.waitUntil(check, PATIENTLY);

/** From here on no time passes unless the test moves it, so a stall reaches no deadline. Timers still fire. */
export function stopTime() {
  vi.useFakeTimers({ toFake: ["Date", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
}
