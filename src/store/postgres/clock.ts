const SAMPLE_LIFE_MS = 60_000;
const TOLERANCE_MS = 1_000;

/**
 * The database's time, without a round trip per reading: a sample, carried forward by the monotonic clock.
 * Hosts may then disagree about the time as much as they like.
 */
export class DatabaseClock {
  #offsetMs = 0;
  #wallOffsetMs = 0;
  #trustedUntil = Number.NEGATIVE_INFINITY;

  now(): number {
    return Math.round(performance.now() + this.#offsetMs);
  }

  /** A suspended machine's monotonic clock stands still. The wall clock jumping against it gives that away. */
  get trusted(): boolean {
    const monotonic = performance.now();
    return (
      monotonic < this.#trustedUntil && Math.abs(Date.now() - monotonic - this.#wallOffsetMs) < TOLERANCE_MS
    );
  }

  async sample(ask: () => Promise<number>): Promise<void> {
    const askedAt = performance.now();
    const time = await ask();
    const answeredAt = performance.now();
    // The database read its clock somewhere between the two. Ours moves only as far as that proves it wrong.
    this.#offsetMs = Math.min(Math.max(this.#offsetMs, time - answeredAt), time - askedAt);
    this.#wallOffsetMs = Date.now() - answeredAt;
    // A slow answer is an old one: good enough for this call, not for the next.
    this.#trustedUntil = answeredAt + (answeredAt - askedAt < TOLERANCE_MS ? SAMPLE_LIFE_MS : 0);
  }
}
