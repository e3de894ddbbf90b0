import { Attempt, type Ending, type Listener, type Work } from "./attempt.js";
import { admit, CLOSED, type Health, healthOf, record } from "./breaker.js";
import { systemClock } from "./clock.js";
import {
  checkRunOptions,
  checkType,
  type PolicyOptions,
  type RunOptions,
  resolveOptions,
} from "./options.js";
import type { PolicyResult, StopReason } from "./result.js";
import { type Call, retry } from "./retry.js";
import { Watchdog } from "./watchdog.js";

export type { PolicyResult };

export interface Policy {
  /** Runs `work` until it succeeds or there is a reason to stop. Whatever `work` throws becomes a result. */
  run<T>(this: void, work: Work<T>, options?: RunOptions): Promise<PolicyResult<T>>;
}

/** Most calls end with their first attempt. It reports to this object, so a success needs no async function or closure. */
interface NewCall<T> extends Call<T>, Listener<T> {
  isProbe: boolean;
  resolve(result: PolicyResult<T> | Promise<PolicyResult<T>>): void;
}

const NO_BUDGET = "budgetMs is 0, so this call sent nothing.";
const BREAKER_OPEN =
  "The circuit breaker is open because earlier calls failed, so this call sent nothing. Try again later, with the same idempotency key. If that key was first sent nearly a day ago or more, look in Stripe first: it forgets keys.";

export function createPolicy(options?: PolicyOptions): Policy {
  const settings = resolveOptions(options);
  const { clock } = settings;
  const watchdog = new Watchdog(clock === systemClock ? undefined : clock);
  let breaker = CLOSED;

  function takeProbe(): boolean {
    // Within one process a probe always reports, so its slot never counts as abandoned.
    const probing = admit(breaker, clock.now(), Infinity);
    breaker = probing ?? breaker;
    return probing !== undefined;
  }

  function report(health: Health, isProbe: boolean): void {
    // The usual case changes nothing, and is spared a look at the clock.
    if (!settings.breaker || (health === "healthy" && breaker === CLOSED)) return;
    breaker = record(breaker, health, isProbe, clock.now(), settings.breaker);
  }

  async function reported<T>(retrying: Promise<PolicyResult<T>>, isProbe: boolean): Promise<PolicyResult<T>> {
    let result: PolicyResult<T> | undefined;
    try {
      return (result = await retrying);
    } finally {
      // A `clock` or a `random` may have thrown, and the probe's slot must outlive neither.
      report(result ? healthOf(result) : "neutral", isProbe);
    }
  }

  function begin<T>(work: Work<T>, given: RunOptions | undefined, resolve: NewCall<T>["resolve"]): void {
    checkType("work", work, typeof work === "function", "a function that makes the request");
    if (given) checkRunOptions(given);
    const signal = given?.signal;
    const budgetMs = given?.budgetMs ?? settings.budgetMs;
    if (signal?.aborted) return resolve(unsent("aborted", signal.reason));
    if (budgetMs === 0) return resolve(unsent("budget", new Error(NO_BUDGET)));
    const isProbe = breaker.state !== "closed";
    if (isProbe && !takeProbe()) return resolve(unsent("open", new Error(BREAKER_OPEN)));

    const { maxRetries = settings.maxRetries, attemptTimeoutMs = settings.attemptTimeoutMs } =
      given ?? settings;
    const call: NewCall<T> = {
      work,
      signal,
      budgetMs,
      maxRetries,
      attemptTimeoutMs,
      isProbe,
      resolve,
      onEnd: afterFirstAttempt,
    };
    const limitMs = Math.min(budgetMs, attemptTimeoutMs);
    new Attempt<T>(1, limitMs, given?.idempotencyKey, watchdog).start(work, signal, call);
  }

  function afterFirstAttempt<T>(this: NewCall<T>, ending: Ending<T>, first: Attempt<T>): void {
    if (!ending.ok)
      return this.resolve(reported(retry(this, first, ending, settings, watchdog), this.isProbe));
    report("healthy", this.isProbe);
    this.resolve(ending);
  }

  return { run: (work, given) => new Promise((resolve) => begin(work, given, resolve)) };
}

function unsent(reason: StopReason, error: unknown): PolicyResult<never> {
  return { ok: false, reason, error, attempts: 0, delays: [], mayHaveExecuted: false };
}
