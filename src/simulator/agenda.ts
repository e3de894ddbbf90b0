import type { Clock } from "../policy/clock.js";
import { countWhile } from "./sorted.js";

/** Work that is due later. It uses no timers: the work is done when someone next looks. */
export class Agenda {
  readonly #clock: Clock;
  readonly #tasks: { at: number; run: () => void }[] = [];
  #now: number;
  #running = false;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#now = clock.now();
  }

  /** The time of the last catch-up or, inside a task, when that task was due. It never goes back. */
  get now(): number {
    return this.#now;
  }

  after(delayMs: number, run: () => void): void {
    const at = this.#now + delayMs;
    const position = countWhile(this.#tasks, (task) => task.at <= at);
    this.#tasks.splice(position, 0, { at, run });
  }

  catchUp(): void {
    if (this.#running) return;
    const until = Math.max(this.#now, this.#clock.now());
    let done = 0;
    this.#running = true;
    try {
      for (let task = this.#tasks[0]; task && task.at <= until; task = this.#tasks[done]) {
        done++;
        this.#now = task.at;
        task.run();
      }
      this.#now = until;
    } finally {
      if (done > 0) this.#tasks.splice(0, done);
      this.#running = false;
    }
  }
}
