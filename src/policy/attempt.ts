import { onAbort } from "./abort.js";
import { field, statusOf } from "./fields.js";
import type { Watch, Watchdog } from "./watchdog.js";

/** What the function is given. Read or destructure its fields: they are getters, which a spread leaves behind. */
export interface AttemptContext {
  /** Counts from 1. */
  readonly attempt: number;
  /** The same for every attempt of a call. Pass it on with each write. */
  readonly idempotencyKey: string;
  /** Aborts when this attempt is cut off or the call is aborted. */
  readonly signal: AbortSignal;
}

export type Work<T> = (context: AttemptContext) => T | PromiseLike<T>;

/** The call that an attempt belongs to. It hears of the attempt's end exactly once. */
export interface AttemptOwner<T> {
  readonly idempotencyKey: string;
  succeeded(value: T): void;
  failed(error: unknown, cause: "thrown" | "timeout" | "abort"): void;
}

/** One run of the user's function, raced against its deadline and the caller's signal. */
export class Attempt<T> implements AttemptContext {
  readonly attempt: number;
  readonly #owner: AttemptOwner<T>;
  readonly #watchdog: Watchdog;
  #watch: Watch | undefined;
  #limitMs = 0;
  #stopListening: (() => void) | undefined;
  #controller: AbortController | undefined;

  constructor(attempt: number, owner: AttemptOwner<T>, watchdog: Watchdog) {
    this.attempt = attempt;
    this.#owner = owner;
    this.#watchdog = watchdog;
  }

  get idempotencyKey(): string {
    return this.#owner.idempotencyKey;
  }

  // Made on demand: a signal costs several times what the rest of a call does.
  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    return this.#controller.signal;
  }

  start(work: Work<T>, now: number, limitMs: number, signal: AbortSignal | undefined): void {
    this.#limitMs = limitMs;
    this.#watch = this.#watchdog.watch(this, now, limitMs);
    this.#stopListening = signal && onAbort(signal, () => this.#cutOff(signal.reason, "abort"));
    try {
      Promise.resolve(work(this)).then(
        (value) => this.#returned(value),
        (error: unknown) => this.#threw(error),
      );
    } catch (error) {
      this.#threw(error);
    }
  }

  expire(): void {
    const error = new Error(`No answer came within ${Math.round(this.#limitMs)} ms.`);
    this.#cutOff(Object.assign(error, { name: "TimeoutError", type: "api_connection_error" }), "timeout");
  }

  #returned(value: T): void {
    const error = disguisedError(value);
    if (error) this.#threw(error);
    else if (this.#end()) this.#owner.succeeded(value);
  }

  #threw(error: unknown): void {
    if (this.#end()) this.#owner.failed(error, "thrown");
  }

  #cutOff(error: unknown, cause: "timeout" | "abort"): void {
    if (!this.#end()) return;
    this.#controller ??= new AbortController();
    this.#controller.abort(error);
    this.#owner.failed(error, cause);
  }

  /** True for whichever ending comes first. */
  #end(): boolean {
    if (!this.#watch) return false;
    this.#watchdog.release(this.#watch);
    this.#watch = undefined;
    this.#stopListening?.();
    return true;
  }
}

/** stripe-node resolves with any JSON body that lacks an `error` key, even under a gateway's 503. */
function disguisedError(value: unknown): Error | undefined {
  const response = field(value, "lastResponse");
  const statusCode = statusOf(response);
  if (statusCode === undefined || statusCode < 400) return undefined;
  const error = new Error(`The answer was a ${statusCode} with no Stripe error in its body.`);
  return Object.assign(error, { statusCode, headers: field(response, "headers") });
}
