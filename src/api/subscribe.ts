// `once.subscribe`: an ordinary create of a Session or a subscription, under a key that lasts. The journal knows how a
// subscription began, and only Stripe knows how it stands, so every answer is read from Stripe.
import type { RetryOptions } from "../api.js";
import { adviceOnReset, keyReused } from "../engine/admit.js";
import { inOtherAccount } from "../engine/admit-lasting.js";
import { hasFailed, isElsewhere, isOpen, objectOf, presentAttempt } from "../engine/attempt.js";
import { hasSameBytes } from "../engine/compare.js";
import type { Event } from "../engine/events.js";
import { endedIdOf, liveIdOf } from "../engine/lasting.js";
import { wantedOrderOf } from "../engine/latest.js";
import type { Attempt, Order } from "../engine/operation.js";
import type { Outcome } from "../outcome.js";
import { purchaseOf, readIfThere, searchLive } from "../reconcile/live.js";
import { StripeUnavailable } from "../reconcile/pages.js";
import { recordEnd } from "../runner/ended.js";
import type { RunResult } from "../runner/runner.js";
import { idAt } from "../stripe/fields.js";
import { hasEnded, isPaidUp, planMarkOf } from "../stripe/lasting.js";
import {
  accountOf,
  fieldOf,
  readBackOf,
  readOf,
  type StripeObject,
  type StripeRequest,
} from "../stripe/request.js";
import { liveObject, outcomeOf } from "./calls.js";
import type { LastingCalls } from "./lasting.js";
import { describeSignUp } from "./sign-up.js";
import type { SubscribeOptions, SubscribeParams } from "./subscription-types.js";
import { whatIsOwed } from "./unpaid.js";

type Answered = Promise<Outcome<StripeObject>>;

export async function subscribe(
  calls: LastingCalls,
  key: string,
  params: SubscribeParams,
  options: SubscribeOptions = {},
): Answered {
  const mark = planMarkOf({ namespace: calls.services.journal.namespace, key });
  const { lasting, call } = describeSignUp(params, mark, options);
  const ignore = ["expires_at", ...(options.ignore ?? [])];
  const order = await calls.order(lasting, key, call, { ...options, ignore });
  const asking = new PlanCall(calls, key, order, options.signal);
  try {
    return await asking.answer({ type: "submit", order, replace: true });
  } catch (error) {
    if (!(error instanceof StripeUnavailable)) throw error;
    calls.services.onError(error);
    return unread(await calls.load(key), asking.hasSent, error);
  }
}

/** A `retry` or a `refresh` of a key that `subscribe` made, which answers as `subscribe` does. Nothing for any other key. */
export async function followPlan(
  calls: LastingCalls,
  key: string,
  retry?: RetryOptions,
): Promise<Outcome<StripeObject> | undefined> {
  const known = await calls.load(key);
  const own = known && presentOf(known).order;
  // An order that was adopted or pruned has no parameters, so the latest call's must name the customer.
  const order = known && own?.request.body === "" ? (wantedOrderOf(known.stored.operation) ?? own) : own;
  if (!known || !order?.lasting || order.lasting === "customer") return undefined;
  try {
    return await new PlanCall(calls, key, order).answer(retry && (await calls.retryEvent(key, retry)));
  } catch (error) {
    if (retry || !(error instanceof StripeUnavailable)) throw error;
    calls.services.onError(error);
    return outcomeOf((await calls.load(key)) ?? known);
  }
}

/** What the journal holds may be out of date, so it is not passed off as the answer. */
function unread(
  known: RunResult | undefined,
  sent: boolean,
  error: StripeUnavailable,
): Outcome<StripeObject> {
  if (!known) throw error;
  const { key, attempt, replayed } = outcomeOf({ ...known, sent });
  return { key, attempt, replayed, status: "pending", reason: "reading", mayHaveExecuted: true };
}

/** One call on a subscription's key. It throws `StripeUnavailable` if it cannot learn how the subscription stands. */
class PlanCall {
  hasSent = false;
  readonly #calls: LastingCalls;
  readonly #key: string;
  readonly #order: Order;
  readonly #signal: AbortSignal | undefined;
  /** The key's subscription as this call has read it, unless it has ended. */
  #subscription: StripeObject | undefined;

  constructor(calls: LastingCalls, key: string, order: Order, signal?: AbortSignal) {
    this.#calls = calls;
    this.#key = key;
    this.#order = order;
    this.#signal = signal;
  }

  async answer(request: Event | undefined): Answered {
    const known = await this.#calls.load(this.#key);
    if (isElsewhere(known?.stored.operation, accountOf(this.#order.request))) throw inOtherAccount(this.#key);
    const seen = known && (await this.#look(known));
    if (seen && this.#subscription) {
      if (request?.type === "submit")
        await this.#calls.record(seen, { type: "wanted", order: request.order });
      return this.#outcome(seen, false);
    }
    const result = await this.#calls.run(this.#key, seen, request ?? { type: "wake" }, this.#signal, (one) =>
      this.#verify(one),
    );
    const { order } = presentOf(result);
    const hasWritten = result.writes.some(({ replayed }) => !replayed);
    const isOwnOrder = request?.type === "retry" || hasSameBytes(order, this.#order);
    return this.#outcome(result, hasWritten && isOwnOrder && order.lasting === "subscription");
  }

  /** If the key's subscription turns out to have ended, another may have taken its place. */
  async #look(known: RunResult): Promise<RunResult> {
    const caughtUp = await this.#catchUp(known);
    const seen = await this.#verify(caughtUp);
    const hasJustEnded = liveIdOf(presentOf(caughtUp)) && !this.#subscription;
    return hasJustEnded ? this.#verify(await this.#catchUp(seen)) : seen;
  }

  /** The customer may have paid what was left open, or have subscribed in some other way. */
  async #catchUp(known: RunResult): Promise<RunResult> {
    const attempt = presentOf(known);
    const isUnfinished = !objectOf(attempt) && !hasFailed(attempt);
    if (!attempt.order.lasting || liveIdOf(attempt) || isUnfinished) return known;
    const { namespace } = this.#calls.services.journal;
    const reader = this.#calls.reader(this.#signal);
    // The list comes first, so that whatever it shows of the attempt's own making, the read shows too.
    const { live, found, failure } = await searchLive(
      { namespace, key: this.#key },
      await this.#purchase(attempt),
      reader,
    );
    if (!isOpen(attempt)) {
      // After a wrong ruling, what is live is the attempt's own, and is owed its effects.
      const weighed =
        attempt.state.is === "ruledOut" ? await this.#take(known, { type: "adopt", found }) : known;
      return live ? this.#take(weighed, { type: "live", live }) : weighed;
    }
    const read = await this.#calls.reread(known);
    // To hand out again what was left open is to sell it, and nothing may be sold unsearched.
    const isUnsold = outcomeOf(read).status === "requires_action" && !liveIdOf(presentOf(read));
    if (failure && isUnsold) throw new StripeUnavailable("the customer's subscriptions", failure);
    return live && liveObject(read) ? this.#take(read, { type: "live", live }) : read;
  }

  /** An order that was adopted or pruned has no parameters, but the subscription that it led to shows who bought what. */
  async #purchase(attempt: Attempt): Promise<StripeRequest> {
    const { request } = this.#order;
    const id = request.body === "" ? endedIdOf(attempt) : undefined;
    const ended = id && (await this.#read(attempt, id));
    return ended ? { ...request, body: purchaseOf(ended) } : request;
  }

  #take(known: RunResult, event: Event): Promise<RunResult> {
    return this.#calls.step(this.#key, known, event, this.#signal);
  }

  /** Reads whatever this call would otherwise answer for on the journal's word. */
  async #verify(given: RunResult): Promise<RunResult> {
    this.hasSent ||= given.sent;
    const isUnread = outcomeOf(given).status === "requires_action" && !liveObject(given);
    const result = isUnread ? await this.#calls.reread(given) : given;
    const attempt = presentOf(result);
    const id = liveIdOf(attempt);
    if (!id) return result;
    const heard = result.answers.findLast(({ object, replayed }) => object?.id === id && !replayed)?.object;
    const subscription = heard ?? (await this.#read(attempt, id));
    if (!subscription || hasEnded(subscription)) return this.#calls.end(result, id);
    const customer = fieldOf(this.#order.request, "customer");
    const { adopted } = attempt.order;
    // The answer for one that is not paid up has the link to its invoice, which is for its own customer alone.
    if (customer && customer !== idAt(subscription, "customer") && (adopted || !isPaidUp(subscription))) {
      const why = `stands for ${id}, which is another customer's${adopted ? " and was made before this journal" : ""}.`;
      const advice = adopted ? adviceOnReset(subscription) : "";
      throw keyReused(this.#key, `${why} Check that the key and the customer are the same user's.${advice}`);
    }
    this.#subscription = subscription;
    return result;
  }

  #read({ order: { request } }: Attempt, id: string): Promise<StripeObject | undefined> {
    const path = `/v1/subscriptions/${encodeURIComponent(id)}`;
    // A Session's expansions are not a subscription's.
    const expansions = this.#order.lasting === "subscription" ? this.#order.request.body : "";
    return readIfThere(this.#calls.reader(this.#signal), readBackOf({ ...request, body: expansions }, path));
  }

  async #outcome(result: RunResult, isNew: boolean): Answered {
    const outcome = outcomeOf(result);
    const { status, value, error, ...rest } = outcome;
    const subscription = this.#subscription;
    if (subscription && isPaidUp(subscription)) {
      const reason = isNew ? "done" : "already_subscribed";
      return { ...rest, status: "succeeded", reason, value: subscription, mayHaveExecuted: true };
    }
    // Checkout is done with the customer, and the first payment is on its way.
    if (subscription?.status === "incomplete" && status === "pending")
      return { ...outcome, value: subscription };
    if (subscription)
      return this.#awaiting(result, subscription, {
        ...rest,
        reason: "already_subscribed",
        mayHaveExecuted: true,
      });
    if (status === "rejected" && error.code === "resource_missing" && error.param === "customer") {
      const { request } = presentOf(result).order;
      await recordEnd(this.#calls.services.journal, fieldOf(request, "customer") ?? "", accountOf(request));
    }
    // The journal has the subscription as it began, or only its Session.
    const endedId = endedIdOf(presentOf(result));
    if (status === "canceled" && endedId)
      return { ...outcome, value: (await this.#read(presentOf(result), endedId)) ?? value };
    if (status !== "requires_action") return outcome;
    if (!liveObject(result)) return { ...rest, status: "pending", reason: "reading" };
    return value.object === "subscription" ? this.#awaiting(result, value, rest) : outcome;
  }

  async #awaiting(
    result: RunResult,
    subscription: StripeObject,
    rest: Omit<Outcome, "status" | "value" | "error">,
  ): Answered {
    const { request } = presentOf(result).order;
    const reader = this.#calls.reader(this.#signal);
    const { invoice, url, client_secret, error } = await whatIsOwed(subscription, (path) =>
      readIfThere(reader, readOf(request, path)).catch((failure: unknown) => {
        if (!(failure instanceof StripeUnavailable && failure.isRefusal)) throw failure;
        // The subscription's status is known all the same. The log says which permission the API key lacks.
        this.#calls.services.onError(failure);
        return undefined;
      }),
    );
    // With no invoice to pay, as when it is paused, the app's own page is the place to explain.
    const ownPage = fieldOf(this.#order.request, "cancel_url") ?? fieldOf(this.#order.request, "success_url");
    const value = {
      ...subscription,
      latest_invoice: invoice ?? subscription.latest_invoice,
      url: url ?? ownPage?.replaceAll("{CHECKOUT_SESSION_ID}", "") ?? null,
      client_secret,
    };
    return { ...rest, status: "requires_action", value, ...(error && { error }) };
  }
}

function presentOf({ stored }: RunResult): Attempt {
  return presentAttempt(stored.operation);
}
