// An order arrives under a key: it is new, a replay, the next attempt, or refused.
import { PayOnceError } from "../errors.js";
import { accountOf, keyLifeMs, type StripeObject } from "../stripe/request.js";
import {
  changeAttempt,
  enter,
  giveUp,
  hasExecuted,
  hasFailed,
  isFinal,
  isInDoubt,
  isUnderWay,
  lastAttempt,
  objectIdOf,
  objectOf,
  presentAttempt,
  remember,
  statusOf,
} from "./attempt.js";
import { isUnpaid, triesSameObject } from "./cancel.js";
import { differences, hasSameBytes } from "./compare.js";
import type { Context } from "./events.js";
import { startAttempt } from "./keys.js";
import { withoutOldAttempts } from "./lasting.js";
import { allowRetryOf, inherit, keepPresent, refuseRetry, wantedOrderOf } from "./latest.js";
import type { Attempt, Failure, Operation, Order } from "./operation.js";

const MAX_ATTEMPTS = 100;
const MAX_NAMED_FIELDS = 12;

/** A request that is refused may still leave its trace on the operation. */
export interface Admission {
  operation: Operation;
  refused?: PayOnceError;
}

export function notAllowed(key: string, why: string): PayOnceError {
  return new PayOnceError("not_allowed", `${JSON.stringify(key)} ${why}`);
}

export function keyReused(key: string, why: string): PayOnceError {
  return new PayOnceError("key_reused", `The key ${JSON.stringify(key)} ${why} Nothing was sent.`);
}

/** Code written for stripe-node may use one key in many accounts. */
export class OtherAccount extends PayOnceError {
  constructor(key: string) {
    super(
      "key_reused",
      `The key ${JSON.stringify(key)} names an operation in another account. Check \`stripeAccount\`: only a different write needs a key of its own. Nothing was sent.`,
    );
  }
}

export function nameFields(fields: string[]): string {
  const more = fields.length > MAX_NAMED_FIELDS ? ` and ${fields.length - MAX_NAMED_FIELDS} more` : "";
  return `${fields.slice(0, MAX_NAMED_FIELDS).join(", ")}${more}`;
}

/** The fields in which `order` differs from what the operation now stands for. */
export function differencesFrom(operation: Operation, order: Parameters<typeof differences>[1]): string[] {
  const present = presentAttempt(operation);
  return differences(present.cancel?.next ?? present.order, order, objectOf(present));
}

export function admit(
  stored: Operation | undefined,
  order: Order,
  replace: boolean,
  context: Context,
): Admission {
  const { key, now } = context;
  if (!stored) {
    const attempts = [startAttempt(1, order, { index: 0 }, context)];
    return { operation: { key, createdAt: now, attempts, owner: undefined } };
  }
  const present = presentAttempt(stored);
  if (order.caller === "stripe-node" && accountOf(order.request) !== accountOf(present.order.request))
    return { operation: stored, refused: new OtherAccount(key) };
  const status = statusOf(present);
  const moved = status === "succeeded" || status === "authorized" || isUnderWay(present);
  // Code written for stripe-node may count on Stripe forgetting a key. A silent replay would lose its write.
  if (order.caller === "stripe-node" && moved && hasKeyExpired(present, context)) {
    const why = `made ${objectIdOf(present) ?? "its write"} so long ago that Stripe would run it again.`;
    return {
      operation: stored,
      refused: keyReused(key, `${why} Only a different write needs a key of its own.`),
    };
  }

  const differing = differencesFrom(stored, order);
  // Little is known of an order that was adopted with no digest, so while nothing is paid `replace` is taken at its word.
  const isVague = present.order.adopted && present.order.fingerprint === undefined;
  const same = differing.length === 0 && !(replace && isVague && status === "requires_action");
  const operation = same ? recall(stored, present, order, context) : stored;
  const earlier = same ? present : stored.attempts.findLast((one) => wasAskedAs(one, order));
  const wasDeclined = earlier !== undefined && statusOf(earlier) === "declined";

  if (hasFailed(present) && !present.cancel?.next) {
    // Code written for stripe-node tries again by waiting until Stripe has forgotten the key.
    const triesAgain = order.caller === "stripe-node" && hasKeyExpired(present, context);
    if (isGivenUp(present) && !reopens(present, order, same, triesAgain))
      return same ? { operation } : change(operation, order, replace, differing);
    if (wasDeclined && !triesAgain && same) return { operation };
    // That card is not tried again unasked. Without `replace` the call may be an old tab's, or a change of mind.
    if (wasDeclined && !triesAgain)
      return { operation: replace ? allowRetryOf(operation, order) : refuseRetry(operation, differing) };
    const resends = same && status === "rejected" && hasSameBytes(present.order, order);
    const isKeyFree = hasExecuted(present) ? !isFinal(present) : !present.key.spent;
    if (!resends || !isKeyFree) return { operation: queueNext(operation, order, now) };
    const reopened = changeAttempt(operation, present.number, (one) => reopen(one, order, context));
    return { operation: keepPresent(reopened) };
  }

  // A tab that was left open has sent an earlier attempt's parameters.
  if (same || (earlier && !replace)) return { operation };
  if (!replace) return change(operation, order, false, differing);
  if (wasDeclined) return leaveAlone(operation, differing, context);
  const waits = status === "requires_action" || status === "authorized";
  if (present === lastAttempt(operation) && (isUnpaid(present) || (waits && triesSameObject(present, order))))
    return { operation: queueNext(operation, order, now) };
  // It has won, or may yet. But handing back the old terms for the customer to pay would be no true answer.
  const lost = change(operation, order, true, differing);
  const why = `has ${objectIdOf(present)} open, which payonce cannot end. The customer can still pay that one.`;
  return waits ? { ...lost, refused: keyReused(key, why) } : lost;
}

/** For a key that plain stripe-node sent first, `sentAt` is only the earliest that it can have been. */
function hasKeyExpired({ sentAt = 0, order }: Attempt, { now, skewMs }: Context): boolean {
  return now >= Math.max(sentAt - skewMs, order.at) + keyLifeMs(order.request);
}

function isGivenUp(attempt: Attempt): boolean {
  return statusOf(attempt) === "canceled" || attempt.cancel !== undefined;
}

function reopens(attempt: Attempt, order: Order, same: boolean, triesAgain: boolean): boolean {
  const { state, cancel } = attempt;
  const reason = (cancel?.as ?? (state.is === "failed" ? state.failure : undefined))?.reason;
  // Unless this journal ended it, an adopted object may have been ended to make way for this very order.
  if (attempt.order.adopted && !same) return reason !== "requested" && reason !== "expired";
  // `once.stripe` has no `retry`: there, asking again is how a caller reopens what was never sent, or has lapsed.
  const ended = state.is === "failed" && order.caller === "stripe-node" ? state.failure.reason : undefined;
  return ended === "deadline" || (triesAgain && ended === "canceled_at_stripe");
}

/** An order that was adopted with neither a digest nor an amount would match anything. */
function wasAskedAs(attempt: Attempt, order: Order): boolean {
  const { adopted, fingerprint } = attempt.order;
  const object = objectOf(attempt);
  if (adopted && fingerprint === undefined && object?.amount === undefined) return false;
  return differences(attempt.order, order, object).length === 0;
}

/** The call matches. It gives an adopted attempt its effects, and a `retry` the fresh values of ignored fields. */
function recall(operation: Operation, present: Attempt, order: Order, context: Context): Operation {
  const { adopted, fingerprint, effects, at } = present.order;
  let recalled = operation;
  // With an order waiting behind the attempt, it is that one which the call has matched.
  if (adopted && !present.cancel?.next && (fingerprint !== undefined || (order.effects && !effects))) {
    const known =
      fingerprint === undefined
        ? { ...present.order, effects: order.effects, context: order.context }
        : order;
    recalled = changeAttempt(operation, present.number, (one) => ({
      ...one,
      order: { ...inherit(known, one.order), at },
    }));
  }
  recalled = changeAttempt(recalled, present.number, (one) => takeOn(one, order, context));
  // The replay of a success stays a read, whatever its ignored fields hold.
  return statusOf(present) === "succeeded" ? keepPresent(recalled) : allowRetryOf(recalled, order);
}

/** A write that is unfinished is owed to whoever asks for it now, though its first caller may have given up. */
function takeOn(attempt: Attempt, asked: Order, { actor, now }: Context): Attempt {
  const { order, cancel, state } = attempt;
  const { caller, effects, context, sendForMs, expireAfterMs } = asked;
  const isUnfinished = ["pending", "unknown"].includes(statusOf(attempt)) && !cancel;
  if (!isUnfinished || caller === order.caller || actor?.aborted) return attempt;
  if (order.caller !== "stripe-node")
    return caller === "nobody" ? { ...attempt, order: { ...order, caller } } : attempt;
  // No worker sends for code written for stripe-node, and such code has no options to keep.
  const at = state.is === "writing" && !isInDoubt(attempt) ? asked.at : now;
  return { ...attempt, order: { ...order, caller, at, effects, context, sendForMs, expireAfterMs } };
}

/** Even with `replace`, a declined card displaces no newer attempt: it may come from an old tab. */
function leaveAlone(operation: Operation, differing: string[], { key, now }: Context): Admission {
  if (isSettled(operation)) return { operation };
  // An outcome would not show that the other terms are still to be charged.
  const why = `has an attempt scheduled that differs in ${nameFields(differing)}, and these parameters were declined before. To go back to them, \`cancel\` first.`;
  const isScheduled = presentAttempt(operation).order.at > now;
  return {
    operation: refuseRetry(operation, differing),
    refused: isScheduled ? keyReused(key, why) : undefined,
  };
}

/** It will never be retried. Until then even a success may be, since a bank can send it back. */
function isSettled(operation: Operation): boolean {
  const present = presentAttempt(operation);
  return statusOf(present) === "succeeded" && (isFinal(present) || operation.pruned === true);
}

/** Other parameters cannot be sent now. */
function change(operation: Operation, order: Order, replace: boolean, differing: string[]): Admission {
  const present = presentAttempt(operation);
  const status = statusOf(present);
  const wanted = wantedOrderOf(operation);
  const isWanted = status === "canceled" && wanted !== undefined && differences(wanted, order).length === 0;
  if (replace || isWanted)
    return { operation: isSettled(operation) ? operation : allowRetryOf(operation, order) };
  const why = `names an operation that differs in ${nameFields(differing)}. ${adviceOnChange(present)}`;
  const refused = keyReused(operation.key, why);
  return { operation: isSettled(operation) ? operation : refuseRetry(operation, differing), refused };
}

function adviceOnChange(present: Attempt): string {
  const ifDifferent = "Only a different purchase needs a key of its own.";
  if (present.order.adopted)
    return `Stripe already holds ${objectIdOf(present)} under that key, from a lost journal or another app. ${ifDifferent}${adviceOnReset(objectOf(present))}`;
  switch (statusOf(present)) {
    case "succeeded":
      return `That one has succeeded. ${ifDifferent}`;
    case "canceled":
      return "That one was canceled. To try again on the new terms, pass `replace` and then call `retry`.";
    case "pending":
    case "unknown":
      return `That one may yet go through, so wait for its outcome, or pass \`replace\` to change it if it is unpaid. ${ifDifferent}`;
    default:
      return `To change it while it is unpaid, pass \`replace\`. ${ifDifferent}`;
  }
}

/** A new namespace lets every key run again, so it is never advised where money is real. */
export function adviceOnReset(made: StripeObject | undefined): string {
  return made?.livemode === false ? " If you reset a test database, change the `namespace` too." : "";
}

/** The same bytes go under the same key until Stripe shows, by a replay, that it holds their failure. */
function reopen(attempt: Attempt, order: Order, context: Context): Attempt {
  const { number, state, marks, history, supervised, fired } = attempt;
  const key = { ...attempt.key, earlierConfirms: attempt.key.followUps?.confirm };
  // An effect runs once for each attempt and status, so it will not hear of a second rejection.
  const fresh = {
    ...startAttempt(number, inherit(order, attempt.order), key, context, marks),
    marks,
    history,
    fired,
  };
  fresh.supervised = supervised ?? (attempt.attention && true);
  if (state.is !== "failed" || !state.object) return fresh;
  // Only the confirm was rejected.
  const standing = { status: "pending", reason: "queued" } as const;
  return enter(
    fresh,
    { is: "open", standing, object: state.object, seenAt: state.seenAt ?? context.now },
    context.now,
  );
}

/** Queues the next attempt, which starts once the last can no longer succeed. */
export function queueNext(whole: Operation, order: Order, now: number): Operation {
  const operation = order.lasting ? withoutOldAttempts(whole) : whole;
  const last = lastAttempt(operation);
  if ((order.lasting ? operation.attempts.length : last.number) >= MAX_ATTEMPTS)
    throw notAllowed(
      operation.key,
      `has had ${MAX_ATTEMPTS} attempts, which is the most that one key may have. Check that none went through before you use another key.`,
    );
  const { state } = last;
  const ending = hasFailed(last)
    ? last
    : remember(giveUp(last, "replaced"), { at: now, note: "requested", detail: "replace" });
  const as: Failure = state.is === "failed" ? state.failure : { status: "canceled", reason: "replaced" };
  const queued: Attempt = {
    ...ending,
    cancel: { as, next: inherit(order, last.order) },
    // The look that a plain cancel asked for is the successor's to make.
    lookAt: state.is === "failed" && (state.final || !state.object) ? undefined : ending.lookAt,
    supervised: last.supervised ?? (last.attention && true),
  };
  // It is what a `retry` sends, should it lose to the last attempt or be canceled while it waits.
  return { ...changeAttempt(operation, last.number, () => queued), changed: { order } };
}
