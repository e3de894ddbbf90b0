import { onAbort } from "./abort.js";
import { field, statusOf } from "./fields.js";
import type { Watchdog, Watched } from "./watchdog.js";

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
  failed(error: unknown, cause: "thrown" | "timeout" | "abort", startedAt: number | undefined): void;
}

/** One run of the user's function, raced against its deadline and the caller's signal. */
export class Attempt<T> implements AttemptContext, Watched {
  readonly attempt: number;
  readonly limitMs: number;
  startedAt: number | undefined;
  realStartedAt: number | undefined;
  previous: Watched | undefined;
  next: Watched | undefined;
  readonly #owner: AttemptOwner<T>;
  readonly #watchdog: Watchdog;
  #ended = false;
  #stopListening: (() => void) | undefined;
  #controller: AbortController | undefined;

  constructor(attempt: number, limitMs: number, owner: AttemptOwner<T>, watchdog: Watchdog) {
    this.attempt = attempt;
    this.limitMs = limitMs;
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

  start(work: Work<T>, signal: AbortSignal | undefined): void {
    this.#watchdog.watch(this);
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
    const error = new Error(`No answer came within ${Math.round(this.limitMs)} ms.`);
    this.#cutOff(Object.assign(error, { name: "TimeoutError", type: "api_connection_error" }), "timeout");
  }

  #returned(value: T): void {
    const error = disguisedError(value);
    if (error) this.#threw(error);
    else if (this.#end()) this.#owner.succeeded(value);
  }

  #threw(error: unknown): void {
    if (this.#end()) this.#owner.failed(error, "thrown", this.startedAt);
  }

  #cutOff(error: unknown, cause: "timeout" | "abort"): void {
    if (!this.#end()) return;
    this.#controller ??= new AbortController();
    this.#controller.abort(error);
    this.#owner.failed(error, cause, this.startedAt);
  }

  /** True for whichever ending comes first. */
  #end(): boolean {
    if (this.#ended) return false;
    this.#ended = true;
    this.#watchdog.release(this);
    this.#stopListening?.();
    return true;
  }
}

/** stripe-node resolves with any JSON body that lacks an `error` key, even under a gateway's 503. */
function disguisedError(value: unknown): Error | undefined {
  const response = (value as { lastResponse?: unknown } | null | undefined)?.lastResponse;
  if (response === undefined) return undefined;
  const statusCode = statusOf(response);
  if (statusCode === undefined || statusCode < 400) return undefined;
  const error = new Error(`The answer was a ${statusCode} with no Stripe error in its body.`);
  return Object.assign(error, { statusCode, headers: field(response, "headers") });
}
