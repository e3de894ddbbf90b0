import { matches } from "./match.js";
import type { Gate, LoggedRequest, RequestMatch } from "./types.js";

interface Waiting {
  readonly when: "before" | "after";
  readonly match: RequestMatch;
  readonly reach: (request: LoggedRequest) => void;
  readonly opened: Promise<boolean>;
}

/** Points at which a test holds a request, for instance to kill its sender there. */
export class Gates {
  readonly #waiting = new Set<Waiting>();
  readonly #shut = new Set<Gate>();

  add(when: Waiting["when"], match: RequestMatch): Gate {
    let reach: Waiting["reach"] = () => {};
    let open: (goesOn: boolean) => void = () => {};
    const reached = new Promise<LoggedRequest>((resolve) => (reach = resolve));
    const opened = new Promise<boolean>((resolve) => (open = resolve));
    const waiting = { when, match, reach, opened };
    const end = (goesOn: boolean): void => {
      this.#waiting.delete(waiting);
      this.#shut.delete(gate);
      open(goesOn);
    };
    const gate = { reached, release: () => end(true), drop: () => end(false) };
    this.#waiting.add(waiting);
    this.#shut.add(gate);
    return gate;
  }

  /** If a gate holds this request: whether it may go on, once that is decided. */
  meet(when: Waiting["when"], request: LoggedRequest): Promise<boolean> | undefined {
    for (const waiting of this.#waiting) {
      if (waiting.when !== when || !matches(waiting.match, request)) continue;
      this.#waiting.delete(waiting);
      waiting.reach(request);
      return waiting.opened;
    }
    return undefined;
  }

  dropAll(): void {
    for (const gate of this.#shut) gate.drop();
  }
}
