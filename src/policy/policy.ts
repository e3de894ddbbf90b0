import { Attempt, type AttemptOwner, type Work } from "./attempt.js";
import { backoffMs, retryAfterMs } from "./backoff.js";
import { admit, type BreakerState, CLOSED, type Health, healthOf, record } from "./breaker.js";
import { classify } from "./classify.js";
import { pause, systemClock } from "./clock.js";
import { mayHaveExecutedAfter } from "./doubt.js";
import { headerOf } from "./fields.js";
import {
  checkRunOptions,
  checkType,
  type PolicyOptions,
  type PolicySettings,
  type RunOptions,
  resolveOptions,
} from "./options.js";
import type { PolicyResult, StopReason } from "./result.js";
import { Watchdog } from "./watchdog.js";

export type { PolicyResult };

export interface Policy {
  /** Runs `work` until it succeeds or there is a reason to stop. Whatever `work` throws becomes a result. */
  run<T>(this: void, work: Work<T>, options?: RunOptions): Promise<PolicyResult<T>>;
}

/** What the calls of one policy have in common. */
interface Shared {
  readonly settings: PolicySettings;
  readonly watchdog: Watchdog;
  breaker: BreakerState;
}

export function createPolicy(options?: PolicyOptions): Policy {
  const settings = resolveOptions(options);
  const watchdog = new Watchdog(settings.clock === systemClock ? undefined : settings.clock);
  const shared: Shared = { settings, watchdog, breaker: CLOSED };
  return {
    run: (work, runOptions) =>
      new Promise((resolve, reject) => {
        checkType("work", work, typeof work === "function", "a function that makes the request");
        if (runOptions) checkRunOptions(runOptions);
        new Call(shared, work, runOptions, resolve, reject).start();
      }),
  };
}

/** One `run`. Its attempts report back by method call, so a success costs one promise and no more. */
class Call<T> implements AttemptOwner<T> {
  readonly #shared: Shared;
  readonly #work: Work<T>;
  readonly #signal: AbortSignal | undefined;
  readonly #budgetMs: number;
  readonly #resolve: (result: PolicyResult<T>) => void;
  readonly #reject: (error: unknown) => void;
  readonly #delays: number[] = [];
  #key: string | undefined;
  #startedAt: number | undefined;
  #attempts = 0;
  #isProbe = false;
  #budgetIsTheLimit = false;
  #mayHaveExecuted = false;

  constructor(
    shared: Shared,
    work: Work<T>,
    options: RunOptions | undefined,
    resolve: (result: PolicyResult<T>) => void,
    reject: (error: unknown) => void,
  ) {
    this.#shared = shared;
    this.#work = work;
    this.#signal = options?.signal;
    this.#key = options?.idempotencyKey;
    this.#budgetMs = options?.budgetMs ?? shared.settings.budgetMs;
    this.#resolve = resolve;
    this.#reject = reject;
  }

  get idempotencyKey(): string {
    this.#key ??= crypto.randomUUID();
    return this.#key;
  }

  start(): void {
    if (this.#signal?.aborted) this.#stop("aborted", this.#signal.reason);
    else if (this.#budgetMs === 0)
      this.#stop("budget", new Error("The budget is 0 ms, so nothing was sent."));
    else if (this.#passBreaker()) this.#attempt(this.#budgetMs);
    else this.#stop("open", new Error("The breaker is open after repeated failures, so nothing was sent."));
  }

  succeeded(value: T): void {
    this.#report("healthy");
    this.#resolve({ ok: true, value, attempts: this.#attempts, delays: this.#delays });
  }

  failed(error: unknown, cause: "thrown" | "timeout" | "abort", startedAt: number | undefined): void {
    this.#startedAt ??= startedAt;
    // Only a `clock` or a `random` that throws ends up in the catch, and the probe's slot must outlive neither.
    this.#retryOrStop(error, cause).catch((fault: unknown) => {
      this.#report("neutral");
      this.#reject(fault);
    });
  }

  #attempt(leftMs: number): void {
    const { settings, watchdog } = this.#shared;
    this.#attempts += 1;
    this.#budgetIsTheLimit = leftMs <= settings.attemptTimeoutMs;
    const limitMs = Math.min(leftMs, settings.attemptTimeoutMs);
    new Attempt(this.#attempts, limitMs, this, watchdog).start(this.#work, this.#signal);
  }

  async #retryOrStop(error: unknown, cause: "thrown" | "timeout" | "abort"): Promise<void> {
    const { settings, watchdog } = this.#shared;
    this.#mayHaveExecuted = cause !== "thrown" || mayHaveExecutedAfter(error, this.#mayHaveExecuted);
    const reason = cause === "abort" ? "aborted" : reasonToStop(error, this.#attempts, settings);
    if (reason) return this.#stop(reason, error);
    if (cause === "timeout" && this.#budgetIsTheLimit) return this.#stop("budget", error);

    const delayMs = delayAfter(error, this.#attempts, settings);
    if (delayMs >= this.#leftMs(watchdog.now())) return this.#stop("budget", error);
    await pause(settings.clock, delayMs, this.#signal);
    if (this.#signal?.aborted) return this.#stop("aborted", error);
    this.#delays.push(delayMs);

    // A sleep can overrun, as when the process was frozen.
    const leftMs = this.#leftMs(watchdog.now());
    return leftMs > 0 ? this.#attempt(leftMs) : this.#stop("budget", error);
  }

  #leftMs(now: number): number {
    this.#startedAt ??= now;
    return this.#budgetMs - (now - this.#startedAt);
  }

  #stop(reason: StopReason, error: unknown): void {
    const result: PolicyResult<T> = {
      ok: false,
      reason,
      error,
      attempts: this.#attempts,
      delays: this.#delays,
      mayHaveExecuted: this.#mayHaveExecuted,
    };
    this.#report(healthOf(result));
    this.#resolve(result);
  }

  #passBreaker(): boolean {
    const shared = this.#shared;
    if (shared.breaker.state === "closed") return true;
    // Within one process a probe always reports, so its slot never counts as abandoned.
    const probing = admit(shared.breaker, shared.settings.clock.now(), Infinity);
    if (!probing) return false;
    shared.breaker = probing;
    this.#isProbe = true;
    return true;
  }

  #report(health: Health): void {
    const shared = this.#shared;
    const { breaker, clock } = shared.settings;
    // The usual case changes nothing, and is spared a look at the clock.
    if (!breaker || (health === "healthy" && shared.breaker === CLOSED)) return;
    shared.breaker = record(shared.breaker, health, this.#isProbe, clock.now(), breaker);
  }
}

function reasonToStop(error: unknown, attempts: number, settings: PolicySettings): StopReason | undefined {
  const verdict = classify(error);
  if (verdict !== "retry") return verdict === "fail" ? "declined" : "bug";
  if (headerOf(error, "stripe-should-retry") === "false") return "hint";
  return attempts > settings.maxRetries ? "exhausted" : undefined;
}

function delayAfter(error: unknown, attempts: number, settings: PolicySettings): number {
  const askedMs = retryAfterMs(error, settings.clock.now());
  if (askedMs !== undefined && settings.retryAfter === "replace") return askedMs;
  return Math.max(askedMs ?? 0, backoffMs(attempts - 1, settings, settings.random()));
}
