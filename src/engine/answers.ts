// What Stripe's answers do to the attempt that asked. A refusal of a resend never proves that the first send did nothing.
import type { Answer, SendResult, Sent } from "../stripe/answers.js";
import { hasMethod } from "../stripe/payment.js";
import {
  expansionsOf,
  isV1Delete,
  isV2,
  keyLifeMs,
  MINUTE_MS,
  type StripeObject,
} from "../stripe/request.js";
import { redact } from "../stripe/secrets.js";
import { writeOf } from "../stripe/table.js";
import {
  enter,
  errorOf,
  fail,
  hasExecuted,
  hasFailed,
  isFinal,
  isOpen,
  lookNow,
  objectIdOf,
  remember,
  sendOf,
  withSend,
} from "./attempt.js";
import { backOff, flagIfRefused, waitingFor } from "./backoff.js";
import { closeSend, doubt, keepDoubt } from "./doubt.js";
import type { Context, SendCommand } from "./events.js";
import { endFollowUp, passOverKey, repeatFollowUp } from "./keys.js";
import {
  applyObject,
  factsOf,
  failOnceCanceled,
  locate,
  readingOf,
  reconsider,
  succeedUnseen,
} from "./objects.js";
import type { Attempt, Send } from "./operation.js";

type Refusal = Exclude<Answer, { verdict: "ok" }>;

/** A replay is a snapshot of the first execution. One this young is as good as a fresh answer. */
const YOUNG_REPLAY_MS = MINUTE_MS;

/**
 * Applies one round of the policy: every send of one request, in order.
 * A sender who no longer holds the lease may add evidence, but decides nothing.
 */
export function afterSends(
  before: Attempt,
  command: SendCommand,
  result: SendResult,
  holdsLease: boolean,
  context: Context,
): Attempt {
  // An answer that moves the attempt on to another send leaves the rest of the round with nothing to speak for.
  const inHand = (attempt: Attempt): Send | undefined => {
    const send = sendOf(attempt);
    return holdsLease && send?.stripeKey === command.stripeKey && send.sendingSince !== undefined
      ? send
      : undefined;
  };
  let attempt = before;
  for (const sent of result.sends) {
    attempt = recordSend(attempt, command, sent, context);
    const send = inHand(attempt);
    if (!send) attempt = applyLateAnswer(attempt, command, sent, context);
    // It came so late that the request had been sent again, and it cannot speak for that send.
    else if (isRefusal(sent.answer) && sent !== result.sends.at(-1))
      attempt = doubt(attempt, sent.at, context.skewMs);
    else attempt = afterAnswer(attempt, send, sent, context);
  }
  const send = inHand(attempt);
  return send ? rest(attempt, send, result, context) : attempt;
}

export function recordSend(
  attempt: Attempt,
  { action, stripeKey }: Pick<SendCommand, "action" | "stripeKey">,
  { answer, at, tookMs, waitedMs }: Sent,
  { skewMs }: Context,
): Attempt {
  const recorded = remember(attempt, {
    at,
    action,
    stripeKey,
    verdict: answer.verdict,
    statusCode: answer.reply?.status,
    requestId: answer.reply?.headers["request-id"],
    replayed: answer.replayed || undefined,
    tookMs,
    waitedMs,
  });
  // The reply may have been the first to tell Stripe's time.
  recorded.sentAt = Math.min(attempt.sentAt ?? Infinity, at + skewMs);
  return recorded;
}

function isRefusal({ verdict }: Answer): boolean {
  return verdict === "denied" || verdict === "rejected" || verdict === "declined";
}

export function afterAnswer(before: Attempt, send: Send, { answer, at }: Sent, context: Context): Attempt {
  const { now } = context;
  const isWrite = send.action === "write";
  let attempt = answer.error ? withError(before, send, answer) : before;

  // Only a journal that has forgotten a send can be surprised by its replay. It may have forgotten what followed too.
  if (answer.replayed && send.doubtSince === undefined && !(isWrite && attempt.key.heldSince !== undefined)) {
    if (!isWrite) return lookNow(repeatFollowUp(attempt, send, context), now);
    const { request } = attempt.order;
    attempt = { ...attempt, sentAt: at + context.skewMs - keyLifeMs(request) };
    if (context.durable && writeOf(request).list?.(request)) return contest(attempt, "replay", at, now);
  }
  const doubted = (): Attempt => doubt(attempt, at, context.skewMs);
  const close = (reason: "saved_500" | "inconclusive"): Attempt =>
    closeSend(doubted(), sendOf(doubted()) ?? send, reason, context);

  switch (answer.verdict) {
    case "ok":
      return succeed(attempt, send, answer, at, context);
    case "unsent":
      return attempt;
    case "busy":
      if (!answer.replayed)
        return answer.error.code === "lock_timeout" ? mayBeHeld(attempt, send, at) : attempt;
      return isWrite
        ? keepDoubt(passOverKey(attempt, context), send)
        : repeatFollowUp(attempt, send, context);
    case "lost":
    case "in_use":
      return doubted();
    case "saved_500":
      return close("saved_500");
    case "unclear":
      // A payment's create can go again under the same key, until Stripe shows that it has saved the error.
      if (!isWrite || attempt.order.protocol !== "pay") return close("inconclusive");
      return answer.replayed ? passOverKey(attempt, context) : doubted();
    case "mismatch":
      return isWrite && !send.repeats ? contest(attempt, "mismatch", at, now) : close("inconclusive");
    case "denied":
      // Stripe checks the API key first, so this says nothing of earlier sends. And a queue outlives a bad key.
      if (!answer.replayed && (send.doubtSince !== undefined || send.action === "cancel")) return attempt;
      if (answer.reply?.status === 401 && !context.actor?.callerWaits) return attempt;
      return afterRefusal(attempt, send, answer, at, context);
    case "declined":
    case "rejected":
      return afterRefusal(attempt, send, answer, at, context);
  }
}

/** The decline that a cancel is there to make final must outlive the cancel's own troubles. */
function withError(attempt: Attempt, send: Send, { error }: Answer): Attempt {
  const { state } = attempt;
  if (send.action === "cancel" && errorOf(attempt)) return attempt;
  if (state.is === "writing") return { ...attempt, state: { ...state, error } };
  return state.is === "open"
    ? { ...attempt, state: { ...state, standing: { ...state.standing, error } } }
    : attempt;
}

function mayBeHeld(attempt: Attempt, send: Send, at: number): Attempt {
  const { key } = attempt;
  return send.action === "write" ? { ...attempt, key: { ...key, heldSince: key.heldSince ?? at } } : attempt;
}

/** `at` is when Stripe held the key, which a process that was frozen records long afterwards. */
function contest(attempt: Attempt, why: "replay" | "mismatch", at: number, now: number): Attempt {
  const contested = enter(attempt, { is: "contested", why, at, probed: 0, error: errorOf(attempt) }, now);
  // What was done under a key that Stripe holds for other bytes was not this request.
  const held = sendOf(attempt)?.stripeKey;
  const marks = attempt.marks.filter(({ stripeKey }) => why === "replay" || stripeKey !== held);
  return { ...contested, marks, lookAt: now, rounds: undefined };
}

/** The lease was lost, or evidence got there first. The answer decides nothing, but its object is evidence too. */
function applyLateAnswer(
  attempt: Attempt,
  { action }: SendCommand,
  { answer, at }: Sent,
  context: Context,
): Attempt {
  if (answer.verdict !== "ok") return attempt;
  const { object } = answer;
  const isStray = attempt.order.protocol === "pay" || action !== "write";
  if (hasExecuted(attempt) ? objectIdOf(attempt) !== object.id : isStray) return attempt;
  if (action === "write" && hasFailed(attempt) && isFinal(attempt))
    return reconsider(attempt, object, context);
  const observation = { object, seenAt: at, isReply: action === "write" && !answer.replayed };
  if (readingOf(attempt, observation, context).final) return applyObject(attempt, observation, context);
  if (isOpen(attempt)) return locate(attempt, object, context);
  return hasExecuted(attempt) ? attempt : applyObject(attempt, observation, context);
}

function succeed(
  before: Attempt,
  send: Send,
  answer: Answer & { verdict: "ok" },
  at: number,
  context: Context,
): Attempt {
  const { object, replayed } = answer;
  const { cancel, order } = before;
  const attempt = { ...endFollowUp(before), rounds: undefined };
  // The object was still alive, so no later attempt can have begun.
  if (send.action === "cancel" && cancel && !replayed) attempt.cancel = { ...cancel, checked: true };
  // A follow-up may act on another object than the attempt's own.
  if (send.action !== "write" && object.id !== objectIdOf(attempt)) return lookNow(attempt, context.now);

  const observation = { object, seenAt: at, isReply: send.action === "write" && !replayed };
  if (!replayed) return applyObject(attempt, observation, context);
  const reading = readingOf(attempt, observation, context);
  const firstSentAt = before.key.heldSince === undefined ? send.doubtSince : undefined;
  const young = firstSentAt !== undefined && context.now - firstSentAt < YOUNG_REPLAY_MS;
  const confirmsNext =
    send.action === "write" && order.protocol === "pay" && reading.reason === "unconfirmed";
  const current =
    reading.final || (young && reading.status === "succeeded") || (confirmsNext && hasMethod(object));
  return current ? applyObject(attempt, observation, context) : locate(attempt, object, context);
}

function afterRefusal(attempt: Attempt, send: Send, answer: Refusal, at: number, context: Context): Attempt {
  if (speaksForEverySend(attempt, send, answer)) {
    return send.action === "write"
      ? refuseWrite(attempt, send, answer, at, context)
      : refuseFollowUp(attempt, send, answer, at, context);
  }
  if (send.action !== "write") return closeSend(attempt, send, "inconclusive", context);
  const facts = { ...factsOf(attempt, context), request: { ...attempt.order.request, ...send.request } };
  const implied = writeOf(attempt.order.request).impliedBy?.(answer.error, facts);
  if (implied) return succeedUnseen(attempt, implied, context);
  // If this refusal was the key's first execution, one more send will replay it. Otherwise the key can tell nothing.
  if (!send.refusedInDoubt && !send.repeats) return withSend(attempt, { ...send, refusedInDoubt: true });
  const closed = closeSend(answer.replayed ? spend(attempt) : attempt, send, "inconclusive", context);
  return send.repeats ? lookNow(closed, context.now) : closed;
}

function speaksForEverySend(
  { order, before }: Attempt,
  send: Send,
  { replayed, verdict, reply }: Refusal,
): boolean {
  // No send can have acted on a target that does not exist.
  if (send.doubtSince === undefined || before === "missing") return true;
  if (send.action === "write" && send.repeats) return false;
  // A v1 decline that is no replay was the key's first execution.
  return replayed || (verdict === "declined" && reply?.status === 402 && !isV2(order.request));
}

function spend(attempt: Attempt): Attempt {
  return { ...attempt, key: { ...attempt.key, spent: true } };
}

function refuseWrite(before: Attempt, send: Send, answer: Refusal, at: number, context: Context): Attempt {
  const { error, replayed, verdict, reply } = answer;
  const { order, key, cancel } = before;
  const write = writeOf(order.request);
  if (replayed && verdict === "declined" && key.mayHoldDecline && send.doubtSince === undefined)
    return passOverKey(before, context);
  // Stripe documents that it saves a 402. Of a decline that comes as a 400, only a replay shows that.
  const isSaved = replayed || (verdict === "declined" && reply?.status !== 400);
  let attempt = isSaved ? spend(before) : reply?.status === 401 ? before : mayBeHeld(before, send, at);
  if (verdict === "declined" && !isSaved)
    attempt = { ...attempt, key: { ...attempt.key, mayHoldDecline: true } };
  if (write.defersToTarget?.(error, factsOf(attempt, context)))
    return lookNow(enter(attempt, { is: "located", error }, context.now), context.now);
  if (verdict === "declined") return decline(attempt, answer, at, context);

  const failure = { status: "rejected", reason: "rejected", error } as const;
  const rejected = fail(attempt, failure, false, context.now);
  // The caller has asked again, perhaps after mending the cause, and Stripe replays its old refusal.
  const isOld = replayed && (send.doubtSince === undefined || key.heldSince !== undefined);
  return isOld && !cancel ? { ...rejected, cancel: { as: failure, next: order } } : rejected;
}

function refuseFollowUp(before: Attempt, send: Send, answer: Refusal, at: number, context: Context): Attempt {
  const { now } = context;
  const { error } = answer;
  const attempt = endFollowUp(before);
  const { state } = attempt;
  if (send.action === "cancel")
    return lookNow(flagIfRefused(attempt, before.key.followUps?.cancel ?? 0, answer, now), now);
  // Someone else got there first: the object will say how it went.
  if (error.code?.endsWith("_unexpected_state")) return lookNow(repeatFollowUp(before, send, context), now);
  if (send.action === "capture" && state.is === "open") {
    const standing = { status: "authorized", reason: "capture_rejected", error } as const;
    return lookNow({ ...attempt, state: { ...state, standing } }, now);
  }
  const doubted = send.doubtSince !== undefined || send.repeats !== undefined;
  if (answer.verdict === "declined") return decline(attempt, answer, at, context, doubted);
  const failure = { status: "rejected", reason: "rejected", error } as const;
  return doubted ? failOnceCanceled(attempt, failure, now) : fail(attempt, failure, false, now);
}

/** `doubted` says that another confirm may still reach the same object. */
function decline(attempt: Attempt, answer: Refusal, at: number, context: Context, doubted = false): Attempt {
  const { now } = context;
  const { error, replayed } = answer;
  const { request } = attempt.order;
  const write = writeOf(request);
  const object: StripeObject | undefined =
    answer.object && write.isResult(answer.object, request) ? answer.object : undefined;
  // The object inside an error is never expanded.
  const asAsked = (seen: Attempt): Attempt => (expansionsOf(request).length > 0 ? lookNow(seen, now) : seen);
  if (object && readingOf(attempt, { object }, context).status === "requires_action") {
    const waiting = replayed
      ? locate(attempt, object, context)
      : asAsked(applyObject(attempt, { object, seenAt: at }, context));
    const { state } = waiting;
    return state.is === "open"
      ? { ...waiting, state: { ...state, standing: { ...state.standing, error } } }
      : waiting;
  }
  if (!object && hasExecuted(attempt) && error.code === "authentication_required")
    return lookNow(attempt, now);
  const failure = { status: "declined", reason: "declined", error } as const;
  if (doubted) return failOnceCanceled(attempt, failure, now);
  const failed = fail(attempt, failure, false, now);
  if (!object || !write.creates) return failed;
  // What a declined create leaves behind could still be paid. It is ours to cancel before another attempt.
  return asAsked({
    ...failed,
    state: { is: "failed", failure, final: false, object: redact(object), seenAt: at },
  });
}

/** The policy has given up for now, and the send is still in hand. */
function rest(attempt: Attempt, send: Send, result: SendResult, context: Context): Attempt {
  const last = result.sends.at(-1)?.answer;
  const justRefused = last?.verdict === "rejected" || last?.verdict === "declined";
  const [backedOff, retryAt] = backOff(attempt, result, context);
  const resting = withSend(backedOff, {
    ...send,
    sendingSince: undefined,
    retryAt: justRefused ? context.now : retryAt,
  });
  // Others may act on the target before the next send, so it is read again then.
  if (send.action === "write" && send.doubtSince === undefined) resting.before = undefined;
  const readable = send.action !== "write" || isV1Delete(attempt.order.request);
  const looks = last && readable && send.doubtSince !== undefined;
  return waitingFor(looks ? lookNow(resting, context.now) : resting, result);
}
