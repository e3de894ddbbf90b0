// The journal may have forgotten something: it was lost, restored, or is one of two. Wherever Stripe's own memory of
// keys would not show that, Stripe's lists are searched for the key's stamp first.

import type { Verdict } from "../outcome.js";
import { type Answer, isInvalid, type SendResult } from "../stripe/answers.js";
import { isMoneyWrite } from "../stripe/merging.js";
import { isDerived } from "../stripe/names.js";
import { EVENT_LAG_MS, HOUR_MS, keyLifeMs, MINUTE_MS } from "../stripe/request.js";
import { writeOf } from "../stripe/table.js";
import { afterAnswer, recordSend } from "./answers.js";
import { enter, errorOf, fail, hasExecuted, isInDoubt, sendOf } from "./attempt.js";
import { postpone } from "./backoff.js";
import { needsCheck } from "./cancel.js";
import { hasSameBytes } from "./compare.js";
import { doubt } from "./doubt.js";
import type { Context, ProbeCommand, SearchCommand, SearchResult } from "./events.js";
import { CLOCK_SKEW_MS, earliestEffectAt } from "./evidence.js";
import { markOf, passOverKey, requestOf, windowMs, writeUnder } from "./keys.js";
import { needsLiveSearch } from "./lasting.js";
import { succeedUnseen } from "./objects.js";
import type { Attempt, Operation, Send } from "./operation.js";

/** A search clears a key for this long. Whatever is sent under it afterwards, Stripe still remembers. */
const CLEARED_FOR_MS = HOUR_MS;
/** Stripe has just said that it holds the key. How long it has held it, and so when it forgets, nobody knows. */
const STILL_HELD_MS = MINUTE_MS;
const FIRST_WAIT_MS = 2_000;

/** Whether a send could execute although a forgotten one already has, under a key that Stripe has forgotten too. */
export function needsClearing(attempt: Attempt, context: Context): boolean {
  const { order, clearedAt = -Infinity } = attempt;
  const { request } = order;
  // A confirm counts too: the reply to its create may be the first to show that our clock was wrong.
  const action = sendOf(attempt)?.action;
  if ((action !== "write" && action !== "confirm") || !context.durable) return false;
  if (context.now < clearedAt + CLEARED_FOR_MS) return false;
  if (!hasOldKey(attempt, context) && context.isCaughtUp(request)) return false;
  return writeOf(request).list?.(request) !== undefined;
}

/** Stripe may have forgotten the failure under this key, which would have led the way to a success under the next. */
function hasOldKey(attempt: Attempt, { now }: Context): boolean {
  const { state, key, order } = attempt;
  const isUnsent = state.is === "writing" && !isInDoubt(attempt);
  return isUnsent && now >= (key.heldSince ?? Infinity) + windowMs(order.request);
}

export function awaitsCheck(attempt: Attempt, context: Context): boolean {
  const { cancel, state, order } = attempt;
  const isUnsent = state.is === "writing" && (!isInDoubt(attempt) || order.protocol === "pay");
  const isOver = isUnsent || (state.is === "failed" && (state.final || !state.object));
  return isOver && cancel !== undefined && needsCheck(attempt, cancel, context);
}

/** The earliest that Stripe can have taken a key that it holds now, or held when it was contested. By its clock. */
function rememberedSince({ state, order }: Attempt, { now, skewMs }: Context): number {
  return (state.is === "contested" ? state.at : now) + skewMs - keyLifeMs(order.request);
}

export function searchCommandOf(
  attempt: Attempt,
  why: SearchCommand["why"],
  context: Context,
): SearchCommand {
  const { request } = attempt.order;
  const since =
    why === "doubt" ? earliestEffectAt(attempt) : rememberedSince(attempt, context) - CLOCK_SKEW_MS;
  const upToNow = why !== "first_send" || hasOldKey(attempt, context);
  return { type: "search", attempt: attempt.number, why, request, since, upToNow };
}

/**
 * Guesses at what Stripe holds under a contested key: each request that an earlier attempt had refused under it, then
 * this one as plain stripe-node would have sent it. A guess is sent only while the key is surely held, so it cannot execute.
 */
export function probeOf(
  { attempts }: Operation,
  attempt: Attempt,
  context: Context,
): ProbeCommand | undefined {
  const { state, order, key, number } = attempt;
  if (state.is !== "contested" || state.why !== "mismatch") return undefined;
  const mark = markOf(order, key.index, context);
  const { stripeKey } = mark;
  const wasChanged = requestOf(order, mark, context).body !== order.request.body;
  const plain = {
    request: order.request,
    until: wasChanged && !isDerived(stripeKey) ? state.at + STILL_HELD_MS : 0,
  };
  const refused = attempts.toReversed().flatMap((earlier) => {
    const sent = earlier.marks.find((one) => one.stripeKey === stripeKey);
    if (!sent || earlier.order.fingerprint !== undefined) return [];
    // A payment's create that was given up in doubt may have taken the key, and moves no money if it did not.
    const heldSince = key.heldSince ?? (earlier.order.protocol === "pay" ? earlier.order.at : 0);
    const until = Math.max(state.at + STILL_HELD_MS, heldSince + windowMs(order.request));
    return { request: { ...earlier.order.request, ...requestOf(earlier.order, sent, context) }, until };
  });
  const guesses = [...refused, plain];
  const index = guesses.findIndex((guess, at) => at >= state.probed && context.now < guess.until);
  const guess = guesses[index];
  return (
    guess && { type: "probe", attempt: number, index, isOwn: hasSameBytes(order, guess), stripeKey, ...guess }
  );
}

export function afterProbe(
  before: Attempt,
  command: ProbeCommand,
  result: SendResult,
  context: Context,
): Attempt {
  const { stripeKey, index, request } = command;
  const attempt = result.sends.reduce(
    (soFar, one) => recordSend(soFar, { action: "write", stripeKey }, one, context),
    before,
  );
  const { state, key } = attempt;
  const sent = result.sends.at(-1);
  if (state.is !== "contested") return attempt;
  const { replayed, verdict } = sent?.answer ?? {};
  // A replay that was cut short does not show how another request ended. An invalid guess is not what Stripe holds.
  const isTelling = replayed && (command.isOwn || verdict !== "lost");
  if (!sent || !(isTelling || verdict === "ok" || verdict === "mismatch" || isInvalid(sent.answer)))
    return postpone(attempt, result, context);

  if (command.isOwn && (replayed || verdict === "ok")) {
    // The app sent this very request before it adopted payonce. Stripe's answer to that is the answer.
    const send: Send = { action: "write", stripeKey, request };
    const own: Attempt = {
      ...enter(attempt, { is: "writing", send, reason: "sending" }, context.now),
      key: { ...key, heldSince: context.now },
      marks: [...attempt.marks, { stripeKey }],
      sentAt: context.now + context.skewMs - (verdict === "ok" ? 0 : keyLifeMs(request)),
      lookAt: undefined,
    };
    // A payment's create is harmless in doubt, but this one may have confirmed too.
    const isVague = verdict === "saved_500" || verdict === "unclear";
    return afterAnswer(
      isVague ? { ...own, order: { ...own.order, protocol: "write" } } : own,
      send,
      sent,
      context,
    );
  }
  const holdsFailure = replayed && ["rejected", "declined", "denied", "busy"].includes(sent.answer.verdict);
  // A payment's own create moves no money, so even an error that leaves it in doubt is harmless.
  const isSpentCreate = replayed && verdict !== "ok" && attempt.order.protocol === "pay";
  return holdsFailure || isSpentCreate
    ? passOverKey(attempt, context)
    : { ...attempt, state: { ...state, probed: index + 1 } };
}

/** A mismatch on a write that has no list to search. */
export function afterNoSearch(attempt: Attempt, context: Context): Attempt {
  const { request } = attempt.order;
  return writeOf(request).safeToRepeat?.(request) || isOwnRefusal(attempt)
    ? passOverKey(attempt, context)
    : stayUnknown(attempt, undefined, context);
}

/** The mismatch is taken for our own refused request, as when a tax id is corrected, unless the write itself moves money. */
function isOwnRefusal({ key, order }: Attempt): boolean {
  return key.refusedSecret === true && (order.protocol === "pay" || !isMoneyWrite(order.request));
}

/** Also if Stripe has no such list: the parent is gone, or the account lacks the product. A write would say which. */
export function leavesNothingUnseen({ complete, failure }: SearchResult): boolean {
  return complete || isInvalid(failure?.sends.at(-1)?.answer);
}

/** What follows for an attempt once the objects that the search found have been adopted. */
export function afterSearch(
  attempt: Attempt,
  { why }: SearchCommand,
  result: SearchResult,
  context: Context,
): Attempt {
  const { state, cancel, order, key } = attempt;
  const { now } = context;
  const { complete, failure = { sends: [] } } = result;
  const refusal = failure.sends.at(-1)?.answer;
  const isClear = leavesNothingUnseen(result);
  switch (why) {
    case "first_send":
      if (!needsClearing(attempt, context)) return attempt;
      if (isClear) return { ...attempt, clearedAt: now };
      return deniesWrite(attempt, refusal, context)
        ? fail(attempt, { status: "rejected", reason: "rejected", error: refusal.error }, false, now)
        : postpone(attempt, failure, context);
    case "live":
      if (!needsLiveSearch(attempt)) return attempt;
      if (complete) return { ...attempt, before: {} };
      // Nothing may be sold unsearched, and asking again would get the same refusal.
      return isInvalid(refusal) || deniesWrite(attempt, refusal, context)
        ? fail(attempt, { status: "rejected", reason: "rejected", error: refusal.error }, false, now)
        : postpone(attempt, failure, context);
    case "cancel":
      if (!cancel || !awaitsCheck(attempt, context)) return attempt;
      // A cancel need not wait out an outage if the journal was held against Stripe lately.
      if (!isClear && !context.isCaughtUp(order.request)) return postpone(attempt, failure, context);
      return { ...attempt, cancel: { ...cancel, checked: true }, lookAt: undefined };
    case "replay":
      if (state.is !== "contested") return attempt;
      // These very bytes have executed. The write goes again only to hear how.
      return doubt(writeUnder(attempt, { ...key, heldSince: now }, context), state.at, context.skewMs);
    case "mismatch":
      if (state.is !== "contested") return attempt;
      return complete
        ? afterMismatch(attempt, state.at, result, context)
        : postpone(attempt, failure, context);
    case "doubt":
      // An event has proved the write. Its object is waited for, unless Stripe will never show it.
      if (state.is === "located" && state.objectId === undefined)
        return isClear || (refusal?.reply?.status === 403 && attempt.attention === "refused")
          ? succeedUnseen(attempt, {}, context)
          : postpone(attempt, failure, context);
      if (hasExecuted(attempt) || attempt.lookAt === undefined) return attempt;
      return complete || !sendOf(attempt)
        ? { ...attempt, lookAt: undefined }
        : postpone(attempt, failure, context);
  }
}

/** An API key that may not read a list may not add to it either. But a queue outlives a bad key. */
function deniesWrite(
  attempt: Attempt,
  answer: Answer | undefined,
  { actor }: Context,
): answer is Answer & { verdict: Exclude<Verdict, "ok"> } {
  if (answer?.verdict !== "denied" || attempt.state.is !== "writing" || isInDoubt(attempt)) return false;
  return answer.reply?.status !== 401 || actor?.callerWaits === true;
}

/** Stripe holds the key for another request, which has left no stamped object. */
function afterMismatch(
  attempt: Attempt,
  contestedAt: number,
  { unstamped, heldElsewhere }: SearchResult,
  context: Context,
): Attempt {
  const { order, key } = attempt;
  const { request } = order;
  const isOwnKey = isDerived(markOf(order, key.index, context).stripeKey);
  if ((heldElsewhere && !isOwnKey) || isOwnRefusal(attempt)) return passOverKey(attempt, context);
  // Code that stamps nothing may have moved money under the caller's key. Unless a late event tells, only a person can.
  if (unstamped && !isOwnKey) {
    const { now, skewMs } = context;
    const listedBy = Math.min((unstamped.unlistedSince ?? -Infinity) - skewMs, contestedAt) + EVENT_LAG_MS;
    if (now >= listedBy) return stayUnknown(attempt, undefined, context);
    return { ...attempt, lookAt: Math.min(listedBy, now + Math.max(FIRST_WAIT_MS, now - contestedAt)) };
  }
  if (order.protocol === "pay" || writeOf(request).safeToRepeat?.(request))
    return passOverKey(attempt, context);
  // It may be a saved 500 whose work is yet to be done. That gets as long as Stripe remembers the key.
  return stayUnknown(attempt, context.now + keyLifeMs(request), context);
}

function stayUnknown(attempt: Attempt, endsAt: number | undefined, context: Context): Attempt {
  const unknown = enter(
    attempt,
    { is: "unknown", reason: "key_mismatch", error: errorOf(attempt), endsAt },
    context.now,
  );
  return { ...unknown, sentAt: rememberedSince(attempt, context), lookAt: undefined, rounds: undefined };
}
