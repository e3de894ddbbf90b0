// What follows from an operation's state and the time: deadlines, the next follow-up, and the next attempt.
import { confirmOf, isOffSession } from "../stripe/payment.js";
import { MINUTE_MS } from "../stripe/request.js";
import {
  enter,
  fail,
  giveUp,
  isOpen,
  isSendOut,
  isUnderWay,
  lastAttempt,
  mapAttempts,
  objectIdOf,
  presentAttempt,
  sendOf,
} from "./attempt.js";
import { cancelCallOf, canHandOver, grantCancel, isUnpaid, triesSameObject } from "./cancel.js";
import { closeSend, windowClosesAt } from "./doubt.js";
import type { Context } from "./events.js";
import { keyAfter, startAttempt, startFollowUp, windowMs } from "./keys.js";
import { afterHandOver } from "./latest.js";
import type { Attempt, Operation, Order } from "./operation.js";

/** A customer who was at the checkout does not expect the charge an hour later. */
const ON_SESSION_MS = 15 * MINUTE_MS;
const MAX_CONFIRMS = 6;
const FRESH_MS = 10_000;

export function advance(operation: Operation, context: Context): Operation {
  const unrivalled = operation.attempts.length > 1 ? cancelRivals(operation) : operation;
  const advanced = mapAttempts(unrivalled, (attempt) => advanceAttempt(attempt, context));
  const last = lastAttempt(advanced);
  const next = last.cancel?.next;
  return next && canHandOver(last) ? handOver(advanced, last, next, context) : advanced;
}

/** An earlier attempt turned out not to have failed, so that two could succeed. All but the present one are given up. */
function cancelRivals(operation: Operation): Operation {
  const [present, last] = [presentAttempt(operation), lastAttempt(operation)];
  return mapAttempts(operation, (attempt) => {
    if (attempt === present || (attempt !== last && !isOpen(attempt))) return attempt;
    if (attempt.cancel ? !attempt.cancel.next : !isUnpaid(attempt)) return attempt;
    return { ...giveUp(attempt, "replaced"), leftOpen: undefined };
  });
}

function handOver(operation: Operation, last: Attempt, next: Order, context: Context): Operation {
  const { state, attention } = last;
  // An object that the next attempt acts on is that one's from here on, and speaks for this one no more.
  const handsOn = triesSameObject(last, next);
  const wasOpen = state.is === "failed" && state.failure.reason === "replaced" && !state.final;
  const started = startAttempt(last.number + 1, next, keyAfter(last.key), context);
  const { refusal: error } = next;
  const successor: Attempt = {
    ...(error
      ? fail(started, { status: "rejected", reason: "rejected", error }, false, context.now)
      : started),
    leftOpen: handsOn ? ((wasOpen ? objectIdOf(last) : undefined) ?? last.leftOpen) : undefined,
    supervised: last.supervised,
  };
  const retired: Attempt = {
    ...last,
    state: state.is === "failed" && handsOn ? { ...state, final: true } : state,
    order: { ...last.order, expireAfterMs: undefined },
    attention: attention === "dropped" ? undefined : attention,
    cancel: undefined,
    leftOpen: undefined,
    supervised: undefined,
  };
  const attempts = [...operation.attempts.slice(0, -1), retired, advanceAttempt(successor, context)];
  return afterHandOver({ ...operation, attempts, pruned: undefined });
}

function advanceAttempt(attempt: Attempt, context: Context): Attempt {
  // While a send is out, only its answer, or the end of its lease, may move things on.
  if (isSendOut(attempt)) return attempt;
  const timely = keepTime(attempt, context);
  if (timely.lookAt !== undefined) return timely;
  const next = resumeLeftOpen(chooseFollowUp(grantCancel(timely, context), context), context);
  // With nothing left to ask of Stripe, nothing is being refused.
  const isIdle = !sendOf(next) && next.lookAt === undefined;
  return next.attention === "refused" && isIdle ? { ...next, attention: undefined } : next;
}

/** The write came to nothing, and the customer still holds what an earlier try left: perhaps paid, perhaps payable. */
function resumeLeftOpen(attempt: Attempt, { now }: Context): Attempt {
  const { state, leftOpen, cancel } = attempt;
  if (leftOpen === undefined || state.is !== "failed" || state.object || cancel?.next) return attempt;
  const { failure } = state;
  const located = enter(attempt, { is: "located", objectId: leftOpen, error: failure.error }, now);
  return { ...located, cancel: failure.status === "canceled" ? { as: failure } : cancel, lookAt: now };
}

export function isOnSession({ protocol, request }: Order): boolean {
  return protocol === "pay" && !isOffSession(request);
}

function owesConfirm(attempt: Attempt): boolean {
  const { state, order, cancel } = attempt;
  const isPending = state.is === "open" && state.standing.status === "pending";
  return isPending && order.protocol === "pay" && !cancel && !isUnderWay(attempt);
}

function expiresAt(attempt: Attempt): number {
  const { at, expireAfterMs } = attempt.order;
  return expireAfterMs !== undefined && !attempt.cancel && isUnpaid(attempt) ? at + expireAfterMs : Infinity;
}

function deadlineOf(attempt: Attempt): number {
  const { order, state, cancel } = attempt;
  if (cancel || (state.is !== "writing" && !owesConfirm(attempt))) return Infinity;
  return order.at + (order.sendForMs ?? (isOnSession(order) ? ON_SESSION_MS : windowMs(order.request)));
}

/** When time alone next changes the attempt. Its send may not begin from then on. */
export function sendUntil(attempt: Attempt, context: Context): number {
  return Math.min(windowClosesAt(attempt, context), deadlineOf(attempt), expiresAt(attempt));
}

function keepTime(attempt: Attempt, context: Context): Attempt {
  const { now } = context;
  let timely = now >= expiresAt(attempt) ? giveUp(attempt, "expired") : attempt;
  const stale = now >= windowClosesAt(timely, context) ? sendOf(timely) : undefined;
  if (stale) timely = closeSend(timely, stale, "window_closed", context);
  if (now < deadlineOf(timely)) return timely;
  // A write in doubt that turns out to have made something is still wanted; a late payment is not.
  const send = timely.order.protocol === "write" ? sendOf(timely) : undefined;
  return send?.doubtSince === undefined
    ? giveUp(timely, "deadline")
    : closeSend(timely, send, "deadline", context);
}

function chooseFollowUp(attempt: Attempt, context: Context): Attempt {
  const { order, state, cancel, key } = attempt;
  const inHand = sendOf(attempt)?.action;
  if (cancel) {
    const waits = inHand === "cancel" || isUnderWay(attempt) || canHandOver(attempt);
    const call = waits ? undefined : cancelCallOf(attempt);
    if (!call) return attempt;
    // A call on another object, such as the refund that releases a hold, may not fail when this one has been paid.
    const isStale = "seenAt" in state && (state.seenAt ?? 0) < context.now - FRESH_MS;
    if (isStale && !call.path.includes(`/${objectIdOf(attempt)}/`))
      return { ...attempt, lookAt: context.now };
    return startFollowUp(attempt, "cancel", call, context);
  }
  if (!owesConfirm(attempt)) return attempt;
  if ((key.followUps?.confirm ?? 0) - (key.earlierConfirms ?? 0) >= MAX_CONFIRMS)
    return chooseFollowUp(giveUp(attempt, "confirms_exhausted"), context);
  if (inHand === "confirm") return attempt;
  return startFollowUp(attempt, "confirm", confirmOf(order.request, objectIdOf(attempt)), context);
}
