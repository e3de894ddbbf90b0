import { matches } from "./match.js";
import type { LoggedRequest, RequestMatch, Simulator } from "./types.js";

/** The latest requests in full, and counts of them all. */
export class RequestLog {
  readonly stats: ReturnType<Simulator["stats"]> = { requests: 0, reads: 0, replays: 0, faults: {} };
  readonly #limit: number;
  readonly #ring: LoggedRequest[] = [];

  constructor(limit = 10_000) {
    this.#limit = Math.floor(limit);
  }

  add(request: LoggedRequest): void {
    if (this.#limit > 0) this.#ring[this.stats.requests % this.#limit] = request;
    this.stats.requests++;
    if (request.method === "GET") this.stats.reads++;
    if (request.fault) this.stats.faults[request.fault] = (this.stats.faults[request.fault] ?? 0) + 1;
  }

  list(match: RequestMatch = {}): LoggedRequest[] {
    const oldest = this.stats.requests % this.#limit;
    return [...this.#ring.slice(oldest), ...this.#ring.slice(0, oldest)].filter((entry) =>
      matches(match, entry),
    );
  }
}
