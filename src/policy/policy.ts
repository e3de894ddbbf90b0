import { Attempt, type Work } from "./attempt.js";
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
import { retry } from "./retry.js";
import { Watchdog } from "./watchdog.js";

export type { PolicyResult };

export interface Policy {
  /** Runs `work` until it succeeds or there is a reason to stop. Whatever `work` throws becomes a result. */
  run<T>(this: void, work: Work<T>, options?: RunOptions): Promise<PolicyResult<T>>;
}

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

  // The first attempt reports by callback, so a success costs one promise and no more.
  const run = <T>(work: Work<T>, given?: RunOptions): Promise<PolicyResult<T>> =>
    new Promise((resolve) => {
      checkType("work", work, typeof work === "function", "a function that makes the request");
      if (given) checkRunOptions(given);
      const signal = given?.signal;
      const budgetMs = given?.budgetMs ?? settings.budgetMs;
      if (signal?.aborted) return resolve(unsent("aborted", signal.reason));
      if (budgetMs === 0)
        return resolve(unsent("budget", new Error("The budget is 0 ms, so nothing was sent.")));
      const isProbe = breaker.state !== "closed";
      if (isProbe && !takeProbe())
        return resolve(
          unsent("open", new Error("The breaker is open after repeated failures, so nothing was sent.")),
        );

      const limitMs = Math.min(budgetMs, settings.attemptTimeoutMs);
      const first = new Attempt<T>(1, limitMs, given?.idempotencyKey, watchdog);
      first.start(work, signal, (ending) => {
        if (!ending.ok)
          return resolve(
            reported(retry({ work, signal, budgetMs, first }, ending, settings, watchdog), isProbe),
          );
        report("healthy", isProbe);
        resolve(ending);
      });
    });

  return { run };
}

function unsent(reason: StopReason, error: unknown): PolicyResult<never> {
  return { ok: false, reason, error, attempts: 0, delays: [], mayHaveExecuted: false };
}
