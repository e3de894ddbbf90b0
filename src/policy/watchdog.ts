import { type Clock, LONGEST_TIMER_MS } from "./clock.js";

/** How often a given clock is looked at. It cannot wake us: a test clock's `sleep` would move its time. */
const POLL_MS = 4;

/** A place in the watchdog's list. */
export interface Watch {
  readonly dueAt: number;
  readonly realDueAt: number;
  readonly target: { expire(): void };
  index: number;
}

/** Cuts off overdue attempts, all with one timer: a timer for each would cost more than the rest of a call. */
export class Watchdog {
  readonly #clock: Clock | undefined;
  readonly #watches: Watch[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #firesAt = Infinity;

  /** With a clock, a limit is reached on that clock or in real time, whichever comes first. */
  constructor(clock: Clock | undefined) {
    this.#clock = clock;
  }

  /** The time by which limits are measured. Real time is monotonic, so setting the date cuts nothing off. */
  now(): number {
    return this.#clock ? this.#clock.now() : performance.now();
  }

  watch(target: Watch["target"], now: number, limitMs: number): Watch {
    const realNow = this.#clock ? performance.now() : now;
    const watch = { dueAt: now + limitMs, realDueAt: realNow + limitMs, target, index: this.#watches.length };
    this.#watches.push(watch);
    this.#wakeWithin(limitMs, realNow);
    if (watch.index === 0) this.#timer?.ref?.();
    return watch;
  }

  release(watch: Watch): void {
    const last = this.#watches.pop();
    if (last && last !== watch) {
      last.index = watch.index;
      this.#watches[watch.index] = last;
    }
    if (this.#watches.length > 0) return;
    // An idle timer is kept for the next call only where it can be told not to hold the process.
    if (this.#timer?.unref) this.#timer.unref();
    else this.#disarm();
  }

  #wakeWithin(ms: number, realNow: number): void {
    const waitMs = Math.min(ms, this.#clock ? POLL_MS : LONGEST_TIMER_MS);
    if (realNow + waitMs >= this.#firesAt) return;
    this.#disarm();
    this.#firesAt = realNow + waitMs;
    this.#timer = setTimeout(() => this.#sweep(), Math.ceil(waitMs));
  }

  #disarm(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#firesAt = Infinity;
  }

  #sweep(): void {
    this.#disarm();
    if (this.#watches.length === 0) return;
    const now = this.now();
    const realNow = performance.now();
    const overdue = this.#watches.filter((watch) => now >= watch.dueAt || realNow >= watch.realDueAt);
    for (const watch of overdue) watch.target.expire();
    if (this.#watches.length === 0) return;
    const nextAt = this.#watches.reduce((soonest, watch) => Math.min(soonest, watch.realDueAt), Infinity);
    this.#wakeWithin(nextAt - realNow, realNow);
  }
}
