// What an operation does next, given the time and what has been asked of it.
import type { Reason } from "../outcome.js";
import { endpointOf, objectPathOf } from "../stripe/endpoints.js";
import { stamped, stripeKey } from "../stripe/names.js";
import { confirmBodyOf, createOf, isConfirmedByUs, isOffSession } from "../stripe/payment.js";
import { HOUR_MS, keyLifeMs, MINUTE_MS, type StripeRequest } from "../stripe/request.js";
import {
  type Action,
  type Attempt,
  become,
  conclude,
  firstAttempt,
  isFailed,
  isOpen,
  lastAttempt,
  type Moment,
  mapAttempts,
  type Operation,
  type Order,
  presentAttempt,
  restMs,
} from "./model.js";

/** Room for clocks that differ and for a send that is slow to arrive. */
const WINDOW_MARGIN_MS = HOUR_MS;
/** A customer who was at the checkout does not expect the charge an hour later. */
const ON_SESSION_MS = 15 * MINUTE_MS;
const MAX_CONFIRMS = 6;
/** A fresh key is tried at once this often, and after that with a rest between. */
const PROMPT_KEYS = 3;

export function advance(operation: Operation, moment: Moment): Operation {
  const unrivalled = operation.attempts.length > 1 ? stopOutrun(operation) : operation;
  const advanced = mapAttempts(unrivalled, (attempt) => advanceAttempt(attempt, moment));
  const last = lastAttempt(advanced);
  if (!last.next || last.wish || !isFailed(last)) return advanced;

  // An object that the next attempt acts on is that one's from here on, and speaks for this one no more.
  const handsOn = triesSameObject(last, last.next);
  const handedOver = last.reason === "replaced" && !last.final ? last.objectId : undefined;
  const successor: Attempt = {
    ...firstAttempt(last.next),
    number: last.number + 1,
    // While Stripe holds nothing under the key, the next attempt keeps it: a restored journal would use it too.
    keyIndex: last.keyIndex + (last.keySpent ? 1 : 0),
    inheritsRejection: (!last.keySpent && (last.wasRejected || last.inheritsRejection)) || undefined,
    leftOpen: handsOn ? (handedOver ?? last.leftOpen) : undefined,
  };
  const attention = last.attention === "dropped" ? undefined : last.attention;
  const retired = {
    ...last,
    attention,
    // A ruling may be wrong, so that attempt is still looked for.
    final: last.final || (handsOn && last.reason !== "ruling"),
    leftOpen: undefined,
    next: undefined,
    order: { ...last.order, expireAfterMs: undefined },
  };
  return {
    ...advanced,
    pruned: undefined,
    attempts: [...advanced.attempts.slice(0, -1), retired, advanceAttempt(successor, moment)],
  };
}

/** An earlier attempt turned out not to have failed, so that two could succeed. All but the present one are given up. */
function stopOutrun(operation: Operation): Operation {
  const [present, last] = [presentAttempt(operation), lastAttempt(operation)];
  return mapAttempts(operation, (attempt) => {
    const isRival = attempt !== present && (attempt === last || isOpen(attempt)) && isUnpaid(attempt);
    if (!isRival || (attempt.wish && !attempt.next)) return attempt;
    return { ...giveUp(attempt, "replaced"), next: undefined, leftOpen: undefined };
  });
}

function advanceAttempt(attempt: Attempt, moment: Moment): Attempt {
  // While a send is out, only its answer, or the end of its lease, may move things on.
  if (attempt.step?.sendingSince !== undefined) return attempt;
  const timely = keepTime(attempt, moment);
  if (timely.readAt !== undefined) return timely;
  const next = chooseStep(grantCancel(timely, moment), moment);
  if (next.leftOpen && !next.executed && !next.next && isFailed(next)) return takeOver(next, moment);
  // With nothing left to ask of Stripe, nothing is being refused.
  return next.attention === "refused" && !next.step ? { ...next, attention: undefined } : next;
}

/** The write came to nothing, and the customer still holds the intent that the replaced confirm left: perhaps paid, perhaps payable. */
function takeOver(attempt: Attempt, { now }: Moment): Attempt {
  const { wish } = attempt.status === "canceled" ? giveUp(attempt, attempt.reason) : attempt;
  const known = { objectId: attempt.leftOpen, executed: true, keySpent: true };
  // A read of an invoice would not show that it still waits for the customer.
  const resumed =
    endpointOf(attempt.order.request).object === "invoice"
      ? become(attempt, "requires_action", "awaiting_customer", now)
      : become(attempt, "pending", "reading", now);
  return { ...resumed, ...known, wish, readAt: now };
}

export function giveUp(attempt: Attempt, reason: Reason): Attempt {
  return { ...attempt, wish: { action: "cancel", status: "canceled", reason } };
}

/** Whether giving up could still change anything. */
export function isUnpaid(attempt: Attempt): boolean {
  if (attempt.status === "succeeded" || attempt.status === "canceled") return false;
  return isFailed(attempt) || !attempt.executed || canCancel(attempt);
}

function expiresAt(attempt: Attempt): number {
  const { at, expireAfterMs } = attempt.order;
  return expireAfterMs !== undefined && !attempt.wish && isUnpaid(attempt) ? at + expireAfterMs : Infinity;
}

/** When the step in hand may no longer be sent. */
export function sendUntil(attempt: Attempt): number {
  return Math.min(windowClosesAt(attempt), deadlineOf(attempt), expiresAt(attempt));
}

function windowClosesAt({ step }: Attempt): number {
  return step?.doubtSince === undefined
    ? Infinity
    : step.doubtSince + keyLifeMs(step.request) - WINDOW_MARGIN_MS;
}

export function isOnSession({ kind, request }: Order): boolean {
  return kind === "pay" && !isOffSession(request);
}

function deadlineOf(attempt: Attempt): number {
  const { order } = attempt;
  if (attempt.wish || !owed(attempt)) return Infinity;
  const usualMs = isOnSession(order) ? ON_SESSION_MS : keyLifeMs(order.request) - WINDOW_MARGIN_MS;
  return order.at + (order.sendForMs ?? usualMs);
}

function keepTime(attempt: Attempt, { now }: Moment): Attempt {
  let timely = now >= expiresAt(attempt) ? giveUp(attempt, "expired") : attempt;
  if (now >= windowClosesAt(timely)) timely = closeStep(timely, "window_closed", now);
  if (now < deadlineOf(timely)) return timely;
  // A write in doubt that turns out to have made something is still wanted; a late payment is not.
  const inDoubt = timely.order.kind !== "pay" && timely.step?.doubtSince !== undefined;
  return inDoubt ? closeStep(timely, "deadline", now) : giveUp(timely, "deadline");
}

/** The step's key has been used up. If the action is still owed, it goes again under a fresh one. */
export function spendKey(attempt: Attempt, action: Action): Attempt {
  const spent = { ...attempt.spent, [action]: (attempt.spent?.[action] ?? 0) + 1 };
  const keyIndex = attempt.keyIndex + (action === "write" ? 1 : 0);
  return {
    ...attempt,
    step: undefined,
    spent,
    keyIndex,
    wasRejected: undefined,
    inheritsRejection: undefined,
  };
}

/** The step may have executed, and its key can tell us no more. */
export function closeStep(attempt: Attempt, reason: Reason, now: number): Attempt {
  const action = attempt.step?.action ?? "write";
  // An intent is confirmed, captured and canceled once at most, so reading it ends the doubt.
  if (action !== "write") return { ...spendKey(attempt, action), readAt: now };
  // An unconfirmed intent moves no money, so a stray one is harmless. Whatever a mismatch hides may not be.
  if (attempt.order.kind === "pay" && reason !== "key_mismatch") return spendKey(attempt, action);
  const keySpent = reason === "saved_500" || undefined;
  return { ...become(attempt, "unknown", reason, now), step: undefined, readAt: undefined, keySpent };
}

/** Whether an object of this attempt's could still succeed, and Stripe lets us end it. */
function canCancel(attempt: Attempt): boolean {
  const { creates, cancel } = endpointOf(attempt.order.request);
  return (
    cancel !== undefined && attempt.objectId !== undefined && !attempt.final && (!!creates || isOpen(attempt))
  );
}

export function isUnderWay({ reason }: Attempt): boolean {
  return reason === "processing" || reason === "unfamiliar_state";
}

/** Another try at the same object, such as a second confirm, needs it alive, and cannot double it. */
export function triesSameObject({ order, objectId }: Attempt, next: Order): boolean {
  const target = objectPathOf(order.request, objectId);
  return target !== undefined && objectPathOf(next.request) === target;
}

function grantCancel(attempt: Attempt, moment: Moment): Attempt {
  const { wish, step, next } = attempt;
  if (wish?.action !== "cancel") return attempt;
  if (step?.action === "write" && step.doubtSince !== undefined) {
    return grantCancel(closeStep(attempt, wish.reason, moment.now), moment);
  }
  // Too late, or too soon to know. A replacement has lost; a plain cancel stands, in case the attempt comes back unpaid.
  if (attempt.status === "unknown" || (isUnderWay(attempt) && canCancel(attempt))) {
    if (next) return { ...attempt, step: undefined, wish: undefined, next: undefined };
    return step ? { ...attempt, step: undefined } : attempt;
  }
  const triesAgain = next !== undefined && triesSameObject(attempt, next);
  if (canCancel(attempt) && !triesAgain) return attempt;
  if (!isUnpaid(attempt) && !isFailed(attempt) && !triesAgain)
    return { ...attempt, wish: undefined, next: undefined };
  return conclude(attempt, wish.status, wish.reason, moment.now);
}

export function owesConfirm({ order, confirm }: Attempt): boolean {
  return order.kind === "pay" && confirm !== "done" && isConfirmedByUs(order.request);
}

function owed(attempt: Attempt): Action | undefined {
  const { wish, status } = attempt;
  if (wish) return status === "unknown" || isUnderWay(attempt) ? undefined : wish.action;
  if (status !== "pending") return undefined;
  if (!attempt.executed) return "write";
  return owesConfirm(attempt) ? "confirm" : undefined;
}

function chooseStep(attempt: Attempt, moment: Moment): Attempt {
  const action = owed(attempt);
  if (!action || action === attempt.step?.action) return attempt;
  const spent = attempt.spent?.[action] ?? 0;
  if (action === "confirm" && spent >= MAX_CONFIRMS)
    return chooseStep(giveUp(attempt, "confirms_exhausted"), moment);
  const step = {
    action,
    stripeKey: stripeKey(moment, attempt.keyIndex, action === "write" ? "" : `${action}|${spent}`),
    request: requestFor(action, attempt, moment),
    retryAt: spent < PROMPT_KEYS ? undefined : moment.now + restMs(spent - PROMPT_KEYS, moment),
    sendingSince: undefined,
  };
  return { ...attempt, step };
}

function requestFor(
  action: Action,
  { order, number, objectId, wish }: Attempt,
  moment: Moment,
): StripeRequest {
  const { request } = order;
  const { creates, cancel, object } = endpointOf(request);
  if (action === "write") {
    return creates ? stamped(order.kind === "pay" ? createOf(request) : request, moment, number) : request;
  }
  const path = `${objectPathOf(request, objectId)}/${action === "cancel" ? cancel : action}`;
  const body = action === "confirm" ? confirmBodyOf(request) : wish?.action === "capture" ? wish.body : "";
  // A charge has another name for the part to capture.
  return {
    ...request,
    path,
    body: object === "charge" ? body.replace(/(?<=^|&)amount_to_capture=/, "amount=") : body,
  };
}
