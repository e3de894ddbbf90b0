// The way to Stripe for everything that the journal sends or reads: the policy, the fleet's breaker, and the pacer.
import { retryAfterMs } from "../policy/backoff.js";
import { admit, type BreakerSettings, type Health, healthOf, record } from "../policy/breaker.js";
import type { Clock } from "../policy/clock.js";
import type { Limits, PolicySettings } from "../policy/options.js";
import { createPolicy, type Policy } from "../policy/policy.js";
import {
  type Answer,
  answerOf,
  asUnsent,
  CUT_OFF,
  forPolicy,
  isTimeout,
  type SendResult,
  type Sent,
  silenceOf,
} from "../stripe/answers.js";
import type { StripeRequest } from "../stripe/request.js";
import type { Conditions, SharedConditions } from "./conditions.js";
import type { Transport } from "./http.js";
import { Pacer, type Priority } from "./pacer.js";
import { SharedReads } from "./shared-reads.js";
import { StripeTime } from "./time.js";

export interface SendOptions {
  priority: Priority;
  /** When the budget ends. */
  deadline: number;
  signal?: AbortSignal;
  stripeKey?: string;
  /** In place of the policy's. The budget is still what `deadline` leaves. */
  limits?: Limits;
  /** Asked just before each send, with the sends so far. */
  maySend?: (sends: Sent[]) => boolean | Promise<boolean>;
  /** Background work stops when its worker does. */
  mayGoOn?: () => boolean;
}

/** A run of reads that share a deadline. */
export interface Reads {
  priority: Priority;
  deadline?: number;
  signal?: AbortSignal;
  /** Set by `read` when the pace had no slot before the deadline. */
  turnedAway?: boolean;
}

/** The cheapest read that every API key gets an answer to. */
export const ACCOUNT_READ: StripeRequest = { method: "GET", path: "/v1/account", body: "", headers: {} };

const TIME_TO_ANSWER_MS = 2_000;
/** Ends the policy's round without a send. */
const HALT = { type: "api_connection_error", headers: { "stripe-should-retry": "false" } };

/** Asked before each exchange. Gives what to report in its place, if it may not begin. */
type Admit = (options: SendOptions) => Promise<SendResult | undefined> | undefined;

export class StripeSender {
  readonly #transport: Transport;
  readonly #conditions: SharedConditions;
  readonly #clock: Clock;
  readonly #pacer: Pacer;
  readonly #policy: Policy;
  readonly #breaker: BreakerSettings | false;
  readonly #onSend: (request: StripeRequest, sent: Sent) => void;
  readonly #attemptTimeoutMs: number;
  readonly #admit: Admit;
  readonly #askingTime = new SharedReads();
  /** The request by which this process is trying an open breaker. No other process sends meanwhile. */
  #probe: StripeRequest | undefined;
  readonly budgetMs: number;
  readonly time = new StripeTime();

  constructor(parts: {
    transport: Transport;
    conditions: SharedConditions;
    clock: Clock;
    policy: PolicySettings;
    rateLimit: number | undefined;
    onSend: (request: StripeRequest, sent: Sent) => void;
    admit?: Admit;
  }) {
    this.#admit = parts.admit ?? (() => undefined);
    this.#transport = parts.transport;
    this.#conditions = parts.conditions;
    this.#clock = parts.clock;
    this.#pacer = new Pacer(parts.conditions, parts.clock, parts.rateLimit);
    this.#policy = createPolicy({ ...parts.policy, breaker: false });
    this.#breaker = parts.policy.breaker;
    this.#onSend = parts.onSend;
    this.#attemptTimeoutMs = parts.policy.attemptTimeoutMs;
    this.budgetMs = parts.policy.budgetMs;
  }

  /** A read with a budget of its own. */
  async read(request: StripeRequest, reads: Reads): Promise<SendResult> {
    const deadline = Math.min(reads.deadline ?? Infinity, this.#clock.now() + this.budgetMs);
    const result = await this.exchange(request, { priority: reads.priority, deadline, signal: reads.signal });
    if (result.held === "rate_limited") reads.turnedAway = true;
    return result;
  }

  /** Rejects only if the database fails, and then nothing was sent. */
  exchange(request: StripeRequest, options: SendOptions): Promise<SendResult> {
    const admitted = this.#admit(options);
    const exchange = (): Promise<SendResult> => this.exchangeUnchecked(request, options);
    return admitted ? admitted.then((held) => held ?? exchange()) : exchange();
  }

  /** Has Stripe tell the time afresh. If it cannot be reached, gives what to report of the send that needed to know. */
  async askTime(options: SendOptions): Promise<SendResult | undefined> {
    const failure = await this.#askingTime.run(options, async (shared) => {
      const hasReply = (sends: Sent[]): boolean => sends.some(({ answer }) => answer.reply);
      const maySend = (sends: Sent[]): boolean => !hasReply(sends);
      const result = await this.exchange(ACCOUNT_READ, { ...shared, maySend });
      return hasReply(result.sends) ? undefined : result;
    });
    return failure && asUnsent(failure);
  }

  /** For the reads by which an API key is admitted. */
  async exchangeUnchecked(request: StripeRequest, options: SendOptions): Promise<SendResult> {
    const isProbe = this.#isBroken(await this.#conditions.current());
    if (isProbe && !(await this.#takeProbe())) return this.#refusedByBreaker();
    if (isProbe) this.#probe = request;
    // The first wait at the pacer is outside the policy: it is no attempt, and no sign of an outage.
    const entered = await this.#enter(options.priority, options);
    if (entered && !isProbe && this.#isBroken(this.#conditions.known)) {
      this.#pacer.leave();
      return this.#refusedByBreaker();
    }
    const { sends, health, notBefore } = entered
      ? await this.#round(request, options)
      : { sends: [], health: "neutral" as const, notBefore: undefined };
    // The sends are what matters now. If the database is down, the caller finds out on recording them.
    const known = this.#conditions.known.breaker;
    const upset = health === "unhealthy" || isProbe || (known.state === "closed" && known.failures > 0);
    if (isProbe) this.#probe = undefined;
    if (upset) await this.#record(health, isProbe, request).catch(() => undefined);
    return { sends, notBefore, held: entered || options.signal?.aborted ? undefined : "rate_limited" };
  }

  /** Lets another process try the breaker at once, in place of a probe that has not come back. */
  async surrender(): Promise<void> {
    if (this.#probe) await this.#record("neutral", true, this.#probe);
  }

  #isBroken({ breaker }: Conditions): boolean {
    return this.#breaker !== false && breaker.state !== "closed";
  }

  /** The wait ends before the budget does: a send with no time for its answer would only make doubt. */
  #enter(priority: Priority, { deadline, signal }: SendOptions): boolean | Promise<boolean> {
    const reservedMs = Math.min(TIME_TO_ANSWER_MS, (deadline - this.#clock.now()) / 2);
    return this.#pacer.enter(priority, deadline - reservedMs, signal);
  }

  async #round(request: StripeRequest, options: SendOptions): Promise<SendResult & { health: Health }> {
    const sends: Sent[] = [];
    const clock = this.#clock;
    const budgetMs = Math.max(0, options.deadline - clock.now());
    let latest = 0;
    const result = await this.#policy.run(
      async ({ attempt }) => {
        latest = attempt;
        const priority = options.priority === "caller" ? "resend" : options.priority;
        if (attempt > 1 && !(await this.#enter(priority, options))) throw HALT;
        let answer: Answer;
        try {
          // The policy may have cut this attempt off while it waited. Its request must not leave unrecorded.
          if ((await options.maySend?.(sends)) === false || latest !== attempt) throw HALT;
          answer = await this.#send(request, options, sends);
        } finally {
          this.#pacer.leave();
        }
        if (answer.verdict !== "ok") throw forPolicy(answer);
      },
      { ...options.limits, signal: options.signal, budgetMs },
    );
    if (latest === 0) this.#pacer.leave();
    latest = -1;
    this.#timeCutOff(sends.at(-1), options);
    for (const sent of sends) this.#onSend(request, sent);
    if (result.ok) return { sends, health: "healthy" };

    // Background work is the first to be refused when the allowance runs out, and that is no outage.
    const yielded = options.priority === "background" && sends.at(-1)?.answer.verdict === "busy";
    // Nor is a send that was cut off by the tail of a budget, as at the end of every busy tick.
    const hurried =
      sends[0]?.answer === CUT_OFF && budgetMs < Math.min(this.budgetMs, this.#attemptTimeoutMs) / 2;
    // Nor one that was cut off by a caller's own short timeout.
    const impatient =
      (options.limits?.attemptTimeoutMs ?? Infinity) < this.#attemptTimeoutMs / 2 &&
      sends.every(({ answer }) => isTimeout(answer));
    const health =
      sends.length === 0 || result.error === HALT || yielded || hurried || impatient
        ? "neutral"
        : healthOf(result);
    const now = clock.now();
    return { sends, health, notBefore: now + (retryAfterMs(result.error, now) ?? 0) };
  }

  /** The send is on the list, as lost, before it leaves: that is what it is until its answer comes. */
  async #send(request: StripeRequest, options: SendOptions, sends: Sent[]): Promise<Answer> {
    const at = this.#clock.now();
    const previous = sends.at(-1);
    this.#timeCutOff(previous, options);
    const sent: Sent = {
      at,
      tookMs: 0,
      waitedMs: previous && at - previous.at - previous.tookMs,
      answer: CUT_OFF,
    };
    sends.push(sent);
    const answer = await this.#transport(request, options.stripeKey, options.limits?.attemptTimeoutMs).then(
      (reply) => answerOf(request, reply),
      silenceOf,
    );
    sent.answer = answer;
    sent.tookMs = this.#clock.now() - at;
    this.time.observe(sent);
    const limited = answer.verdict === "busy" && answer.error.code !== "lock_timeout";
    await this.#pacer.report(limited, at)?.catch(() => undefined);
    return answer;
  }

  #timeCutOff(sent: Sent | undefined, { limits }: SendOptions): void {
    const limitMs = limits?.attemptTimeoutMs ?? this.#attemptTimeoutMs;
    if (sent?.answer === CUT_OFF) sent.tookMs = Math.min(this.#clock.now() - sent.at, limitMs);
  }

  async #takeProbe(): Promise<boolean> {
    let taken = false;
    await this.#conditions.update((conditions) => {
      const breaker = admit(conditions.breaker, this.#clock.now(), 2 * this.budgetMs);
      taken = breaker !== undefined;
      return breaker && breaker !== conditions.breaker ? { ...conditions, breaker } : conditions;
    });
    return taken;
  }

  #refusedByBreaker(): SendResult {
    const { breaker } = this.#conditions.known;
    return {
      sends: [],
      held: "breaker_open",
      notBefore: breaker.state === "open" ? breaker.until : undefined,
    };
  }

  async #record(health: Health, wasProbe: boolean, request: StripeRequest): Promise<void> {
    const settings = this.#breaker;
    // Reads can work while writes fail, so one that works does not wipe the count.
    if (!settings || (health !== "unhealthy" && !wasProbe && request.method === "GET")) return;
    await this.#conditions.update((conditions) => {
      const breaker = record(conditions.breaker, health, wasProbe, this.#clock.now(), settings);
      return breaker === conditions.breaker ? conditions : { ...conditions, breaker };
    });
  }
}
