import { onAbort } from "../policy/abort.js";
import { type Clock, LONGEST_TIMER_MS } from "../policy/clock.js";

/** Real time plus an offset. Moving it also wakes the sleepers whose time has come. */
export class MovableClock implements Clock {
  readonly #sleepers = new Set<() => void>();
  #offsetMs = 0;

  readonly now = (): number => Date.now() + this.#offsetMs;

  readonly sleep = (ms: number, signal?: AbortSignal): Promise<void> =>
    new Promise((resolve) => {
      if (signal?.aborted) return resolve();
      const until = this.now() + ms;
      let timer: NodeJS.Timeout | undefined;
      const wake = (): void => {
        clearTimeout(timer);
        this.#sleepers.delete(arm);
        stopListening?.();
        resolve();
      };
      const arm = (): void => {
        clearTimeout(timer);
        const leftMs = Math.max(0, until - this.now());
        timer = leftMs > LONGEST_TIMER_MS ? setTimeout(arm, LONGEST_TIMER_MS) : setTimeout(wake, leftMs);
      };
      const stopListening = signal && onAbort(signal, wake);
      this.#sleepers.add(arm);
      arm();
    });

  advance(ms: number): void {
    this.#offsetMs += ms;
    for (const arm of this.#sleepers) arm();
  }
}
