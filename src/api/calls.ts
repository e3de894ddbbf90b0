// The calls that users make: each describes its request, hands it to a runner, and gives the outcome.
import type Stripe from "stripe";
import type { EnqueueOptions, OrderOptions, RetryOptions, RunOptions } from "../api.js";
import type { Effect } from "../effects/types.js";
import { differencesFrom } from "../engine/admit.js";
import { hasExecuted, hasFailed, isFinal, objectOf, presentAttempt, wasAdopted } from "../engine/attempt.js";
import type { Event } from "../engine/events.js";
import type { Order } from "../engine/operation.js";
import { toOutcome } from "../engine/outcome.js";
import { PayOnceError } from "../errors.js";
import type { Requester } from "../history.js";
import { storableContext } from "../options.js";
import type { Outcome, Status } from "../outcome.js";
import { lacksAmountInDoubt, learnAmount } from "../reconcile/amounts.js";
import type { Reconciler } from "../reconcile/reconciler.js";
import { Search } from "../reconcile/search.js";
import { recordEnd } from "../runner/ended.js";
import type { StoredOperation } from "../runner/journal.js";
import { type Caller, Runner, type RunResult, type Services } from "../runner/runner.js";
import { flagOf } from "../stripe/fields.js";
import { isV2, type StripeObject } from "../stripe/request.js";
import { needsSecret } from "../stripe/secrets.js";
import type { Call, Capturer } from "../transport/capture.js";
import { recall } from "./recall.js";

type Asked = Pick<Order, "protocol" | "caller" | "request">;
type Answered = Promise<Outcome<StripeObject>>;

const AMOUNT_WAIT_MS = 2_000;
const ABORTED_WAIT_MS = 1_000;

export class Calls {
  readonly #services: Services;
  readonly #capturer: Capturer;
  readonly #reconciler: Reconciler;
  readonly #effects: Record<string, Effect>;

  constructor(
    services: Services,
    capturer: Capturer,
    reconciler: Reconciler,
    effects: Record<string, Effect>,
  ) {
    this.#services = services;
    this.#capturer = capturer;
    this.#reconciler = reconciler;
    this.#effects = effects;
  }

  async run(
    protocol: Order["protocol"],
    key: string,
    call: Call<unknown>,
    options: RunOptions = {},
  ): Answered {
    const request = await this.#capturer.capture(key, call);
    const outcome = outcomeOf(await this.#submit(key, { protocol, caller: "payonce", request }, options));
    if (outcome.value && isV2(request))
      outcome.value = (await this.#capturer.coerce(call, outcome.value)) as StripeObject;
    return outcome;
  }

  #submit(key: string, asked: Asked, options: RunOptions): Promise<RunResult> {
    const { signal, replace = false } = options;
    const order = this.orderOf(asked, options, this.#services.journal.now());
    return this.decide(key, undefined, { type: "submit", order, replace }, { signal });
  }

  /** Applies a waiting caller's event, and does all that follows from it. */
  async decide(
    key: string,
    known: StoredOperation | undefined,
    event: Event,
    caller: Omit<Caller, "waits">,
  ): Promise<RunResult> {
    const { onError } = this.#services;
    const { signal } = caller;
    const run = (stored: StoredOperation | undefined): Promise<RunResult> =>
      new Runner(this.#services, key, { waits: true, ...caller }).run(stored, event);
    const request = event.type === "submit" ? event.order.request : undefined;
    // An aborted runner asks Stripe nothing, and could then only say that the cancel is pending.
    if (request && signal?.aborted)
      await recall(this.#services, key, request, { withinMs: ABORTED_WAIT_MS }).catch(onError);
    let result = await run(known);
    if (isOldFailure(result)) {
      const listed = request ?? presentAttempt(result.stored.operation).order.request;
      const recalled = await recall(this.#services, key, listed, { signal }).catch(onError);
      if (recalled?.stored && recalled.stored.version !== result.stored.version)
        result = await run(recalled.stored);
      if ((!recalled || recalled.isCutShort) && isOldFailure(result)) return { ...result, behind: "reading" };
    }
    const attempt = presentAttempt(result.stored.operation);
    const made = objectOf(attempt);
    if (event.type === "submit" && wasAdopted(attempt)) this.#services.onAdoptedReplay(key, made?.id);
    if (made?.deleted === true) await this.#recordDeletion(made);
    return signal?.aborted ? result : this.#withCustomersObject(await this.#withAmount(result));
  }

  async enqueue(
    protocol: Order["protocol"],
    key: string,
    call: Call<unknown>,
    options: EnqueueOptions = {},
  ): Answered {
    const { journal } = this.#services;
    const request = await this.#capturer.capture(key, call);
    const session = options.tx && (await journal.database.join(options.tx));
    const at = Math.max(journal.now(), Number(options.at ?? -Infinity));
    const order = this.orderOf({ protocol, caller: "nobody", request }, options, at);
    const event: Event = { type: "submit", order, replace: options.replace ?? false };
    const applied = await journal.apply(key, undefined, event, undefined, session);
    const { operation } = applied?.stored ?? (await journal.require(key));
    const isTaken = operation.attempts.some((one) => (one.cancel?.next ?? one.order).request === request);
    return toOutcome(operation, !isTaken);
  }

  async check(
    protocol: Order["protocol"],
    key: string,
    call: Call<unknown>,
  ): Promise<{ outcome?: Outcome<StripeObject>; differences: string[] }> {
    const request = await this.#capturer.capture(key, call);
    const operation = (await this.#services.journal.load(key))?.operation;
    if (!operation) return { differences: [] };
    return {
      outcome: toOutcome(operation, true),
      differences: differencesFrom(operation, { protocol, request }),
    };
  }

  async refresh(key: string): Promise<Outcome<StripeObject> | undefined> {
    const stored = await this.#services.journal.load(key);
    const outcome = stored && outcomeOf(await this.#refresh(stored));
    if (outcome?.value?.deleted === true) await this.#recordDeletion(outcome.value);
    return outcome;
  }

  /** The object may be the one that a lasting key stands for. */
  async #recordDeletion({ id }: StripeObject): Promise<void> {
    if (id) await recordEnd(this.#services.journal, id).catch(this.#services.onError);
  }

  async capture(key: string, params: Stripe.PaymentIntentCaptureParams | undefined): Answered {
    const request = await this.#capturer.capture(key, (stripe) =>
      stripe.paymentIntents.capture("id", params),
    );
    if (flagOf(request, "final_capture") === false) {
      throw new PayOnceError(
        "bad_option",
        "capture ends the hold. Make each partial capture with `run`, under a key of its own.",
      );
    }
    const { journal } = this.#services;
    const create = { ...request, path: "/v1/payment_intents", body: "" };
    let stored =
      (await journal.load(key)) ??
      (await recall(this.#services, key, create, { upToNow: true })).stored ??
      (await journal.require(key));
    // The customer may have finished since the journal last heard.
    const { status, value } = toOutcome(stored.operation, true);
    if (value && (status === "pending" || awaitsCustomer(stored))) ({ stored } = await this.#refresh(stored));
    return this.#request(stored, { type: "capture", params: request.body });
  }

  async cancel(key: string, { by, reason }: Requester = {}): Answered {
    return this.#request(await this.#services.journal.require(key), { type: "cancel", by, reason });
  }

  async retry(key: string, options: RetryOptions): Answered {
    const [stored, event] = await this.prepareRetry(key, options);
    return event ? this.#request(stored, event) : toOutcome(stored.operation, true);
  }

  /** Gives no event if the attempt turns out not to have failed. */
  async prepareRetry(
    key: string,
    { after, at, by, reason }: RetryOptions,
  ): Promise<[StoredOperation, Event?]> {
    let stored = await this.#services.journal.require(key);
    const { state, number, cancel } = presentAttempt(stored.operation);
    // Stripe may have finished the write since it was ruled not to have happened.
    if (state.is === "ruledOut" && number === after && !cancel) {
      const [asked = { stored }] = await this.#reconciler.ask([stored]);
      if (asked.failure) throw asked.failure;
      ({ stored } = asked);
      if (!hasFailed(presentAttempt(stored.operation))) return [stored];
    }
    return [stored, { type: "retry", after, at: at === undefined ? undefined : Number(at), by, reason }];
  }

  async #request(stored: StoredOperation, event: Event): Answered {
    return outcomeOf(await this.decide(stored.operation.key, stored, event, {}));
  }

  async #refresh(stored: StoredOperation): Promise<RunResult> {
    const unasked = { stored, sent: false, answers: [], writes: [] };
    const attempt = presentAttempt(stored.operation);
    // Reconciliation shares lists among callers, but has no more interest in what is final.
    const isAtRest = isFinal(attempt) && hasExecuted(attempt) && objectOf(attempt)?.deleted !== true;
    if (isAtRest || awaitsCustomer(stored)) return this.readAfresh(unasked);
    return this.#withCustomersObject(
      await this.#followUp({ ...unasked, stored: await this.#reconciler.refresh(stored) }, stored),
    );
  }

  /** Money in doubt must be known by its amount. Stripe is not asked while it seems to be down. */
  #withAmount(result: RunResult): RunResult | Promise<RunResult> {
    if (result.behind || !lacksAmountInDoubt(result.stored)) return result;
    const { journal, sender, onError } = this.#services;
    const isUnknown = presentAttempt(result.stored.operation).state.is === "unknown";
    const isAnswering = isUnknown || result.writes.at(-1)?.verdict === "saved_500";
    const reader = { sender, priority: "caller", deadline: journal.now() + AMOUNT_WAIT_MS } as const;
    return learnAmount(journal, result.stored, isAnswering ? reader : undefined)
      .catch(onError)
      .then((stored) => (stored ? { ...result, stored } : result));
  }

  /** What the customer holds is read afresh: they may have paid, and the journal keeps no secrets. */
  #withCustomersObject(result: RunResult): RunResult | Promise<RunResult> {
    return result.behind || liveObject(result) || !awaitsCustomer(result.stored)
      ? result
      : this.readAfresh(result);
  }

  async readAfresh(result: RunResult): Promise<RunResult> {
    const { journal, sender, onError } = this.#services;
    const holder = { stored: result.stored };
    const search = new Search(journal, { sender, priority: "customer" }, onError);
    const answer = await search
      .read({ holder, attempt: presentAttempt(holder.stored.operation) })
      .catch(onError);
    if (!answer) return result;
    return this.#followUp(
      { ...result, stored: holder.stored, answers: [...result.answers, answer] },
      result.stored,
    );
  }

  /** What a read has shown may call for a step, such as cancelling a declined intent. */
  async #followUp(result: RunResult, before: StoredOperation): Promise<RunResult> {
    const { stored } = result;
    const { cancel, lookAt } = presentAttempt(stored.operation);
    if (stored.version === before.version || (!cancel && lookAt === undefined)) return result;
    const next = await new Runner(this.#services, stored.operation.key, { waits: true })
      .run(stored)
      .catch(this.#services.onError);
    return next
      ? { ...next, sent: result.sent, writes: result.writes, answers: [...result.answers, ...next.answers] }
      : result;
  }

  orderOf({ protocol, caller, request }: Asked, options: OrderOptions, at: number): Order {
    const { ignore, sendForMs, expireAfterMs } = options;
    const effects =
      options.effects && Object.fromEntries(options.effects.map((name) => [name, this.#statusesOf(name)]));
    const context = storableContext(options.context);
    return { protocol, caller, request, at, effects, context, ignore, sendForMs, expireAfterMs };
  }

  #statusesOf(name: string): Status[] {
    if (Object.hasOwn(this.#effects, name)) return this.#effects[name]?.on ?? ["succeeded"];
    const defined = Object.keys(this.#effects).join(", ") || "none";
    throw new PayOnceError(
      "unknown_effect",
      `No effect is named ${JSON.stringify(name)}. createPayOnce was given: ${defined}.`,
    );
  }
}

/** A failure that the journal alone vouches for. Another attempt may have paid, and been forgotten. */
function isOldFailure({ stored: { operation }, sent, answers, behind }: RunResult): boolean {
  const hasAsked = sent || answers.length > 0;
  return !hasAsked && !behind && !operation.keyless && hasFailed(presentAttempt(operation));
}

function awaitsCustomer({ operation }: StoredOperation): boolean {
  const { status, value } = toOutcome(operation, true);
  const attempt = presentAttempt(operation);
  // The journal that made it may have handed it to the customer, who can then still pay it.
  if (status === "declined") return wasAdopted(attempt) && !isFinal(attempt);
  return status === "requires_action" || (status === "succeeded" && needsSecret(value));
}

/** The attempt's object as Stripe gave it to this very call, secrets and all, unless the journal has since heard better. */
export function liveObject({ stored, answers }: RunResult): StripeObject | undefined {
  const value = objectOf(presentAttempt(stored.operation));
  const object =
    value && answers.findLast((answer) => answer.object && answer.object.id === value.id)?.object;
  const isCurrent = object?.status === value?.status && value?.deleted !== true;
  return isCurrent || object?.deleted === true ? object : undefined;
}

export function outcomeOf(result: RunResult): Outcome<StripeObject> {
  const { stored, sent, behind } = result;
  const outcome = toOutcome(stored.operation, !sent);
  if (behind) {
    const { key, attempt, replayed } = outcome;
    return {
      key,
      attempt,
      status: "pending",
      reason: behind,
      replayed,
      mayHaveExecuted: true,
    };
  }
  if (outcome.value) outcome.value = liveObject(result) ?? outcome.value;
  return outcome;
}
