import { type Clock, LONGEST_TIMER_MS } from "./clock.js";

/** How often a given clock is looked at. It cannot wake us: a test clock's `sleep` would move its time. */
const POLL_MS = 4;

/** What is watched is its own link in the watchdog's list, so that watching it allocates nothing. */
export interface Watched {
  readonly limitMs: number;
  /** By the watchdog's `now`, and in real time. Both are missing until the watchdog has looked at the clock. */
  startedAt: number | undefined;
  realStartedAt: number | undefined;
  previous: Watched | undefined;
  next: Watched | undefined;
  expire(): void;
}

/** Runs a function at the end of this turn of the event loop, where the runtime offers that. */
const atEndOfTurn = (globalThis as { process?: { nextTick?: (run: () => void) => void } }).process?.nextTick;

/** Cuts off overdue attempts, all with one timer: a timer for each would cost more than the rest of a call. */
export class Watchdog {
  readonly #clock: Clock | undefined;
  #first: Watched | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #firesAt = Infinity;
  #deferring = false;

  /** With a clock, a limit is reached on that clock or in real time, whichever comes first. */
  constructor(clock: Clock | undefined) {
    this.#clock = clock;
  }

  /** The time by which limits are measured. Real time is monotonic, so setting the date cuts nothing off. */
  now(): number {
    return this.#clock ? this.#clock.now() : performance.now();
  }

  /**
   * Reading the real clock and holding the process open cost more than all the rest of a call. So of the
   * attempts that begin in one turn, the first is timed at once, and those still running at its end then.
   */
  watch(watched: Watched): void {
    watched.next = this.#first;
    if (this.#first) this.#first.previous = watched;
    this.#first = watched;
    if (this.#deferring) return;
    this.#startTiming();
    if (this.#clock || !atEndOfTurn) return;
    this.#deferring = true;
    atEndOfTurn(() => {
      this.#deferring = false;
      if (this.#first) this.#startTiming();
      else this.#rest();
    });
  }

  release(watched: Watched): void {
    const { previous, next } = watched;
    if (next) next.previous = previous;
    if (previous) previous.next = next;
    else this.#first = next;
    watched.previous = watched.next = undefined;
    if (!this.#deferring && !this.#first) this.#rest();
  }

  /** An idle timer is kept for the next call only where it can be told not to hold the process. */
  #rest(): void {
    if (this.#timer?.unref) this.#timer.unref();
    else this.#disarm();
  }

  #startTiming(): void {
    const realNow = performance.now();
    const now = this.#clock ? this.#clock.now() : realNow;
    // The newest are first in the list.
    for (let one: Watched | undefined = this.#first; one && one.startedAt === undefined; one = one.next) {
      one.startedAt = now;
      one.realStartedAt = realNow;
      this.#wakeWithin(one.limitMs, realNow);
    }
    this.#timer?.ref?.();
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
    if (!this.#first) return;
    const now = this.now();
    const realNow = performance.now();
    const overdue: Watched[] = [];
    let soonestMs = Infinity;
    for (let one: Watched | undefined = this.#first; one; one = one.next) {
      const { limitMs, startedAt = now, realStartedAt = realNow } = one;
      const leftMs = Math.min(startedAt - now, realStartedAt - realNow) + limitMs;
      if (leftMs <= 0) overdue.push(one);
      else soonestMs = Math.min(soonestMs, leftMs);
    }
    this.#wakeWithin(soonestMs, realNow);
    for (const one of overdue.reverse()) one.expire();
  }
}
