import { onAbort } from "./abort.js";
import { field, statusOf } from "./fields.js";
import type { PolicyResult } from "./result.js";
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

export interface Failure {
  ok: false;
  error: unknown;
  cause: "thrown" | "timeout" | "abort";
}

/** A success is worded as the call's result, which it usually is. */
export type Ending<T> = Extract<PolicyResult<T>, { ok: true }> | Failure;
type OnEnd<T> = (ending: Ending<T>) => void;

/** One run of the user's function, raced against its deadline and the caller's signal. */
export class Attempt<T> implements AttemptContext, Watched {
  readonly attempt: number;
  readonly limitMs: number;
  startedAt: number | undefined;
  realStartedAt: number | undefined;
  previous: Watched | undefined;
  next: Watched | undefined;
  readonly #watchdog: Watchdog;
  #key: string | undefined;
  /** Missing once the attempt has ended. */
  #onEnd: OnEnd<T> | undefined;
  #stopListening: (() => void) | undefined;
  #controller: AbortController | undefined;

  constructor(attempt: number, limitMs: number, key: string | undefined, watchdog: Watchdog) {
    this.attempt = attempt;
    this.limitMs = limitMs;
    this.#key = key;
    this.#watchdog = watchdog;
  }

  get idempotencyKey(): string {
    this.#key ??= crypto.randomUUID();
    return this.#key;
  }

  // Made on demand: a signal costs several times what the rest of a call does.
  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    return this.#controller.signal;
  }

  start(work: Work<T>, signal: AbortSignal | undefined, onEnd: OnEnd<T>): void {
    this.#onEnd = onEnd;
    this.#watchdog.watch(this);
    this.#stopListening = signal && onAbort(signal, () => this.#fail(signal.reason, "abort"));
    try {
      Promise.resolve(work(this)).then(
        (value) => this.#returned(value),
        (error: unknown) => this.#fail(error, "thrown"),
      );
    } catch (error) {
      this.#fail(error, "thrown");
    }
  }

  expire(): void {
    const error = new Error(`No answer came within ${Math.round(this.limitMs)} ms.`);
    this.#fail(Object.assign(error, { name: "TimeoutError", type: "api_connection_error" }), "timeout");
  }

  #returned(value: T): void {
    const error = disguisedError(value);
    if (error) this.#fail(error, "thrown");
    else this.#end()?.({ ok: true, value, attempts: this.attempt, delays: [] });
  }

  #fail(error: unknown, cause: Failure["cause"]): void {
    const onEnd = this.#end();
    if (onEnd && cause !== "thrown") (this.#controller ??= new AbortController()).abort(error);
    onEnd?.({ ok: false, error, cause });
  }

  /** Gives the listener to whichever ending comes first. */
  #end(): OnEnd<T> | undefined {
    const onEnd = this.#onEnd;
    if (!onEnd) return undefined;
    this.#onEnd = undefined;
    this.#watchdog.release(this);
    this.#stopListening?.();
    return onEnd;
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
