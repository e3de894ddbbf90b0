// What `once.customer` and `once.subscribe` share. The engine decides; this asks Stripe what the engine cannot know.
import type { OnAccount, OrderOptions, RetryOptions } from "../api.js";
import { presentAttempt } from "../engine/attempt.js";
import type { Event } from "../engine/events.js";
import type { Order } from "../engine/operation.js";
import { toOutcome } from "../engine/outcome.js";
import type { Reader } from "../reconcile/pages.js";
import { Search } from "../reconcile/search.js";
import { Runner, type RunResult, type Services } from "../runner/runner.js";
import type { Lasting } from "../stripe/lasting.js";
import type { Call, Capturer } from "../transport/capture.js";
import type { Calls } from "./calls.js";

/** A lost journal may meet a few of the key's old objects before it reaches a Stripe key that is free. */
const MAX_ROUNDS = 5;

export function accountOption({ stripeAccount }: OnAccount): { stripeAccount: string } | undefined {
  return stripeAccount === undefined ? undefined : { stripeAccount };
}

export class LastingCalls {
  readonly services: Services;
  readonly #calls: Calls;
  readonly #capturer: Capturer;

  constructor(services: Services, calls: Calls, capturer: Capturer) {
    this.services = services;
    this.#calls = calls;
    this.#capturer = capturer;
  }

  async order(lasting: Lasting, key: string, call: Call<unknown>, options: OrderOptions): Promise<Order> {
    const request = await this.#capturer.capture(key, call);
    const asked = { protocol: "write", caller: "payonce", request } as const;
    return { ...this.#calls.orderOf(asked, options, this.services.journal.now()), lasting };
  }

  async load(key: string): Promise<RunResult | undefined> {
    const stored = await this.services.journal.load(key);
    return stored && { stored, sent: false, answers: [], writes: [] };
  }

  reader(signal?: AbortSignal): Reader {
    const { sender, clock } = this.services;
    return { sender, priority: "customer", deadline: clock.now() + sender.budgetMs, signal };
  }

  async retryEvent(key: string, options: RetryOptions): Promise<Event | undefined> {
    return (await this.#calls.prepareRetry(key, options))[1];
  }

  reread(result: RunResult): Promise<RunResult> {
    return this.#calls.readAfresh(result);
  }

  end(result: RunResult, objectId: string): Promise<RunResult> {
    return this.record(result, { type: "ended", objectId });
  }

  async record(result: RunResult, event: Event): Promise<RunResult> {
    return { ...result, stored: await this.services.journal.record(result.stored, event) };
  }

  /** Applies the event and carries out what follows. What earlier steps of the same call sent and heard is kept. */
  async step(
    key: string,
    before: RunResult | undefined,
    event: Event,
    signal?: AbortSignal,
  ): Promise<RunResult> {
    const result = await new Runner(this.services, key, { waits: true, signal }).run(before?.stored, event);
    const { sent = false, answers = [], writes = [] } = before ?? {};
    return {
      ...result,
      sent: sent || result.sent,
      answers: [...answers, ...result.answers],
      writes: [...writes, ...result.writes],
    };
  }

  /** Makes the request, and makes it again if it turns out to have met an attempt that is over. */
  async run(
    key: string,
    before: RunResult | undefined,
    request: Event,
    signal: AbortSignal | undefined,
    verify: (result: RunResult) => Promise<RunResult>,
  ): Promise<RunResult> {
    for (let round = 1, known = before; ; round++) {
      const answered = await this.step(key, known, request, signal);
      if (answered.behind || signal?.aborted) return answered;
      const seen = await verify(await this.#trace(answered));
      const isNews = seen.stored.version !== known?.stored.version;
      if (!isNews || !isOver(seen) || round === MAX_ROUNDS) return seen;
      known = seen;
    }
  }

  /** A user is waiting, so the search that a worker would make for a write in doubt is made now. */
  async #trace(result: RunResult): Promise<RunResult> {
    const { journal, onError } = this.services;
    const attempt = presentAttempt(result.stored.operation);
    if (attempt.state.is !== "unknown") return result;
    const holder = { stored: result.stored };
    const search = new Search(journal, this.reader(), onError);
    const unfinished = await search.find([{ holder, attempt }]);
    const searched = { ...result, stored: holder.stored };
    if (unfinished.size > 0 || search.unanswered.size > 0) return searched;
    const untraced = await this.record(searched, { type: "untraced", attempt: attempt.number });
    return this.step(result.stored.operation.key, untraced, { type: "wake" });
  }
}

/** It is canceled, and not by `cancel`. An abort or a deadline that ended it was an earlier call's. */
function isOver({ stored }: RunResult): boolean {
  const { status, reason } = toOutcome(stored.operation, true);
  return status === "canceled" && reason !== "requested";
}
