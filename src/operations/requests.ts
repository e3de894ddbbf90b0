// What callers may ask of an operation, and when they are refused.
import { PayOnceError } from "../errors.js";
import type { Ruling, Signed } from "../operator/types.js";
import { endpointOf } from "../stripe/endpoints.js";
import { fieldOf, keyLifeMs, type StripeObject } from "../stripe/request.js";
import { giveUp, isUnderWay, isUnpaid, triesSameObject } from "./advance.js";
import {
  type Attempt,
  become,
  changeAttempt,
  conclude,
  firstAttempt,
  isFailed,
  lastAttempt,
  type Moment,
  mapAttempts,
  type Operation,
  type Order,
  presentAttempt,
  remember,
} from "./model.js";
import { observe } from "./observe.js";
import { differences } from "./parameters.js";

const MAX_ATTEMPTS = 100;
const MAX_NAMED_FIELDS = 12;

export function notAllowed(key: string, why: string): PayOnceError {
  return new PayOnceError("not_allowed", `${JSON.stringify(key)} ${why}`);
}

function keyReused(key: string, why: string): PayOnceError {
  return new PayOnceError("key_reused", `The key ${JSON.stringify(key)} ${why} Nothing was sent.`);
}

function differsIn(key: string, fields: string[], advice: string): PayOnceError {
  const more = fields.length > MAX_NAMED_FIELDS ? ` and ${fields.length - MAX_NAMED_FIELDS} more` : "";
  return keyReused(
    key,
    `names an operation that differs in ${fields.slice(0, MAX_NAMED_FIELDS).join(", ")}${more}. ${advice}`,
  );
}

/** An order arrives under a key. */
export function admit(
  operation: Operation | undefined,
  order: Order,
  replace: boolean,
  { key, now }: Moment,
): Operation {
  if (!operation) return { key, createdAt: now, attempts: [firstAttempt(order)], owner: undefined };
  const present = presentAttempt(operation);
  const current = present.next ?? present.order;
  const differing = differences(current, order);
  // Little is known of an adopted order, so while nothing is paid `replace` is taken at its word.
  const same =
    differing.length === 0 && !(replace && current.adopted && present.status === "requires_action");
  const earlier = same ? undefined : operation.attempts.findLast((one) => wasAskedAs(one.order, order));
  if (order.kind === "client") refuseForgottenKey(key, present, now);

  if (isFailed(present) && !present.next) {
    const givenUp = present.status === "canceled" || present.wish?.action === "cancel";
    // Code written for stripe-node tries again by waiting until Stripe has forgotten the key.
    const triesAgain = order.kind === "client" && isForgotten(present, now);
    // `once.stripe` has no `retry`: there, asking again is how a caller reopens what was never sent, or has lapsed.
    const reopens =
      order.kind === "client" &&
      (present.reason === "deadline" || (triesAgain && present.reason === "canceled_at_stripe"));
    const replaysDecline = (same ? present : earlier)?.status === "declined" && !triesAgain;
    // There, a replay is a 200, and would pass for the answer to these parameters.
    if (givenUp && !reopens && order.kind === "client" && present.executed && !same)
      throw differsIn(key, differing, "Use a new key for a new operation.");
    if ((givenUp && !reopens) || replaysDecline) return operation;
    const resends =
      same && present.status === "rejected" && present.order.request.body === order.request.body;
    const usedUp = present.executed ? present.final : present.keySpent;
    if (!resends || usedUp || present.number >= MAX_ATTEMPTS) return succeed(operation, order, now);
    // The same bytes go under the same key until Stripe shows, by a replay, that it holds their failure.
    const reopened = { ...become(present, "pending", "queued", now), order: inherit(order, present.order) };
    return changeAttempt(operation, present.number, () => reopened);
  }

  if (same || (earlier && (!replace || earlier.status === "declined"))) return operation;
  if (replace) return replaceAttempt(operation, present, order, now);
  throw differsIn(
    key,
    differing,
    "Use a new key for a new operation, or `replace` to change one that is unpaid.",
  );
}

/** An adopted order with no amount, such as a Session's, would match anything. */
function wasAskedAs(earlier: Order, order: Order): boolean {
  const isVague = earlier.adopted && fieldOf(earlier.request, "amount") === undefined;
  return !isVague && differences(earlier, order).length === 0;
}

function replaceAttempt(operation: Operation, present: Attempt, order: Order, now: number): Operation {
  if (present !== lastAttempt(operation)) return operation;
  const waits = present.status === "requires_action" || present.status === "authorized";
  if (isUnpaid(present) || (waits && triesSameObject(present, order))) return succeed(operation, order, now);
  // Otherwise it has won, or may yet. But handing back the old terms for the customer to pay would be no true answer.
  if (!waits) return operation;
  throw keyReused(
    operation.key,
    `has ${present.objectId} open, which payonce cannot cancel. End it at Stripe, and use a new key.`,
  );
}

function isForgotten({ sentAt, order }: Attempt, now: number): boolean {
  return now >= (sentAt ?? order.at) + keyLifeMs(order.request);
}

/** Code written for stripe-node may count on Stripe forgetting a key. A silent replay would lose its write. */
function refuseForgottenKey(key: string, attempt: Attempt, now: number): void {
  const moved = attempt.status === "succeeded" || attempt.status === "authorized" || isUnderWay(attempt);
  if (!moved || !isForgotten(attempt, now)) return;
  throw keyReused(
    key,
    "was used so long ago that Stripe would run it again. Use a new key for a new operation.",
  );
}

/** A second card is still the same purchase: what the caller leaves out stays as it was. */
function inherit(order: Order, earlier: Order): Order {
  const {
    effects = earlier.effects,
    context = earlier.context,
    expireAfterMs = earlier.expireAfterMs,
  } = order;
  return { ...order, effects, context, expireAfterMs };
}

/** Queues the next attempt, which starts once the last can no longer succeed. */
function succeed(operation: Operation, order: Order, now: number): Operation {
  const last = lastAttempt(operation);
  if (last.number >= MAX_ATTEMPTS)
    throw notAllowed(operation.key, `has had ${MAX_ATTEMPTS} attempts. Use a new key.`);
  const ending: Attempt = isFailed(last)
    ? { ...last, wish: { action: "cancel", status: last.status, reason: last.reason } }
    : remember(giveUp(last, "replaced"), { at: now, note: "requested", detail: "replace" });
  return changeAttempt(operation, last.number, () => ({ ...ending, next: inherit(order, last.order) }));
}

export function retry(operation: Operation, after: number, at: number, { key, now }: Moment): Operation {
  const last = lastAttempt(operation);
  if (after < last.number || (after === last.number && last.next)) return operation;
  if (after > last.number) throw notAllowed(key, `has no attempt ${after}. Its last is ${last.number}.`);
  const present = presentAttempt(operation);
  if (!isFailed(present))
    throw notAllowed(key, `is ${present.status}. Only a failed attempt can be retried.`);
  if (last.error?.advice_code === "do_not_try_again") {
    throw notAllowed(
      key,
      "was declined with the advice do_not_try_again. Ask the customer for another card.",
    );
  }
  if (last.order.fingerprint !== undefined || last.order.adopted)
    throw notAllowed(key, "no longer has its parameters. Use a new key.");
  const kind = last.order.kind === "client" ? "run" : last.order.kind;
  return succeed(operation, { ...last.order, kind, at }, now);
}

export function cancel(operation: Operation, { now }: Moment): Operation {
  return changeAttempt(operation, presentAttempt(operation).number, (attempt) => {
    const asked = attempt.wish?.action === "cancel" && attempt.wish.status === "canceled" && !attempt.next;
    if (asked || (!isUnpaid(attempt) && !attempt.next)) return attempt;
    return remember(
      { ...giveUp(attempt, "requested"), next: undefined },
      { at: now, note: "requested", detail: "cancel" },
    );
  });
}

/** The caller has aborted. If nothing has left for the order that it brought, nothing need ever leave. */
export function abandon(operation: Operation, order: Order): Operation {
  return mapAttempts(operation, (attempt) => {
    const untouched = attempt.status === "pending" && attempt.history.length === 0 && !attempt.wish;
    return untouched && attempt.order.request === order.request ? giveUp(attempt, "aborted") : attempt;
  });
}

export function capture(operation: Operation, body: string, { key, now }: Moment): Operation {
  return changeAttempt(operation, presentAttempt(operation).number, (attempt) => {
    const { wish, order } = attempt;
    if (!["payment_intent", "charge"].includes(endpointOf(order.request).object ?? "")) {
      throw notAllowed(key, "is not a payment, so there is nothing to capture.");
    }
    if (wish?.action === "capture") {
      const [first, second] = [wish.body, body].map((one) => ({
        ...order,
        request: { ...order.request, body: one },
      }));
      const differing = differences(first as Order, second as Order);
      if (differing.length > 0)
        throw keyReused(key, `is being captured with another ${differing.join(", ")}.`);
    }
    if (wish || attempt.status !== "authorized") return attempt;
    const wished: Attempt = {
      ...attempt,
      reason: "held",
      error: undefined,
      wish: { action: "capture", body },
    };
    return remember(wished, { at: now, note: "requested", detail: "capture" });
  });
}

export function unknownAttempt(operation: Operation): Attempt {
  const attempt = operation.attempts.find(({ status }) => status === "unknown");
  if (attempt) return attempt;
  throw notAllowed(
    operation.key,
    `is ${presentAttempt(operation).status}. Only an unknown outcome takes a ruling.`,
  );
}

/** `object` is what Stripe gave for the ruling's id, or an empty one where nothing can be read. */
export function rule(
  operation: Operation,
  ruling: Ruling,
  object: StripeObject,
  seenAt: number,
  { now }: Moment,
): Operation {
  return changeAttempt(operation, unknownAttempt(operation).number, (attempt) => {
    const detail = `${ruling.happened ? "It happened" : "It did not happen"}: ${ruling.reason}`;
    const ruled = remember(attempt, { at: now, note: "ruling", by: ruling.by, detail });
    if (!ruling.happened) return conclude(ruled, "canceled", "ruling", now);
    const found = observe({ ...ruled, confirm: "done" }, object, seenAt, now);
    return found.status === "succeeded" ? { ...found, reason: "ruling" } : found;
  });
}

export function acknowledge(operation: Operation, { by, reason }: Signed, { key, now }: Moment): Operation {
  if (presentAttempt(operation).status === "unknown")
    throw notAllowed(key, "is unknown. It needs a ruling: use resolve.");
  return mapAttempts(operation, (attempt) =>
    attempt.attention
      ? remember({ ...attempt, attention: undefined }, { at: now, note: "acknowledged", by, detail: reason })
      : attempt,
  );
}
