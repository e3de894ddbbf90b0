import { PayOnceError } from "../errors.js";

/** Under the time that platforms leave between SIGTERM and SIGKILL. */
export const CLOSE_MS = 10_000;

/** Counts the work in progress, so that `close` can wait for it. */
export class Activity {
  readonly #onError: (error: unknown) => void;
  readonly #waitUntil: ((work: Promise<unknown>) => void) | undefined;
  readonly #followed = new WeakMap<Promise<unknown>, Promise<unknown>>();
  readonly #abandoning = new AbortController();
  /** Aborts when `close` can wait no longer. Whatever holds a claim or a lock across a wait obeys it, and lets go. */
  readonly abandoned: AbortSignal = this.#abandoning.signal;
  #count = 0;
  #drained: Promise<void> | undefined;
  #onIdle: (() => void) | undefined;

  constructor(onError: (error: unknown) => void, waitUntil?: (work: Promise<unknown>) => void) {
    this.#onError = onError;
    this.#waitUntil = waitUntil;
  }

  get closing(): boolean {
    return this.#drained !== undefined;
  }

  /** Work that has a caller. `mayBeOurs` admits it during a drain, where it may come from the work being drained. */
  call<T>(work: () => Promise<T>, mayBeOurs = false): Promise<T> {
    if (this.closing && !mayBeOurs)
      return Promise.reject(new PayOnceError("closed", "This payonce has been closed. Create another."));
    return this.#track(work);
  }

  /** Work that goes on after its caller has had an answer. It is waited for once, however often it is handed in. */
  background(work: Promise<unknown>): void {
    const running = this.#followed.get(work) ?? this.#track(() => work).catch(this.#onError);
    this.#followed.set(work, running);
    try {
      this.#waitUntil?.(running);
    } catch (error) {
      // Some platforms throw outside a request. The work goes on all the same, and the outcome must not be lost.
      this.#onError(error);
    }
  }

  drain(): Promise<void> {
    this.#drained ??=
      this.#count === 0 ? Promise.resolve() : new Promise((resolve) => (this.#onIdle = resolve));
    return this.#drained;
  }

  abandon(): void {
    this.#abandoning.abort(
      new PayOnceError(
        "closed",
        "This payonce was closed before the work had finished. It may have gone through, so call again with the same key.",
      ),
    );
  }

  async #track<T>(work: () => Promise<T>): Promise<T> {
    this.#count++;
    try {
      return await work();
    } finally {
      if (--this.#count === 0) this.#onIdle?.();
    }
  }
}
