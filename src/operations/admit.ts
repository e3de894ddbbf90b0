// An order arrives under a key: it is new, a replay, the next attempt, or refused.
import { PayOnceError } from "../errors.js";
import { fieldOf, keyLifeMs } from "../stripe/request.js";
import { giveUp, isUnderWay, isUnpaid, triesSameObject } from "./advance.js";
import {
  type Attempt,
  become,
  changeAttempt,
  firstAttempt,
  isFailed,
  lastAttempt,
  type Moment,
  type Operation,
  type Order,
  presentAttempt,
  remember,
} from "./model.js";
import { differences } from "./parameters.js";

const MAX_ATTEMPTS = 100;
const MAX_NAMED_FIELDS = 12;

export function notAllowed(key: string, why: string): PayOnceError {
  return new PayOnceError("not_allowed", `${JSON.stringify(key)} ${why}`);
}

export function keyReused(key: string, why: string): PayOnceError {
  return new PayOnceError("key_reused", `The key ${JSON.stringify(key)} ${why} Nothing was sent.`);
}

function differsIn(key: string, fields: string[], advice: string): PayOnceError {
  const more = fields.length > MAX_NAMED_FIELDS ? ` and ${fields.length - MAX_NAMED_FIELDS} more` : "";
  return keyReused(
    key,
    `names an operation that differs in ${fields.slice(0, MAX_NAMED_FIELDS).join(", ")}${more}. ${advice}`,
  );
}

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
    if (!resends || usedUp || present.number >= MAX_ATTEMPTS) return queueNext(operation, order, now);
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
  if (isUnpaid(present) || (waits && triesSameObject(present, order)))
    return queueNext(operation, order, now);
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
export function queueNext(operation: Operation, order: Order, now: number): Operation {
  const last = lastAttempt(operation);
  if (last.number >= MAX_ATTEMPTS)
    throw notAllowed(operation.key, `has had ${MAX_ATTEMPTS} attempts. Use a new key.`);
  const ending: Attempt = isFailed(last)
    ? { ...last, wish: { action: "cancel", status: last.status, reason: last.reason } }
    : remember(giveUp(last, "replaced"), { at: now, note: "requested", detail: "replace" });
  return changeAttempt(operation, last.number, () => ({ ...ending, next: inherit(order, last.order) }));
}
