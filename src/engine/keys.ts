// Which Stripe key each request goes under. The write's keys form a chain that every journal walks in the same order,
// with the same bytes, and a key is passed over only when Stripe holds a failure under it. So a journal that was
// restored meets its forgotten success as a replay before it can reach a key that would execute.
import { backoffMs } from "../policy/backoff.js";
import { isDerived, metadataRoom, stamped, stripeKey } from "../stripe/names.js";
import { createOf } from "../stripe/payment.js";
import { HOUR_MS, keyLifeMs, MINUTE_MS, type StripeRequest } from "../stripe/request.js";
import { writeOf } from "../stripe/table.js";
import type { FollowUp } from "../stripe/write.js";
import { enter, errorOf, newAttempt, sendOf, withSend } from "./attempt.js";
import { fingerprintOf } from "./compare.js";
import type { Context } from "./events.js";
import type { Action, Attempt, KeyFacts, Mark, Order, Send } from "./operation.js";

/** Room for clocks that differ and for a send that is slow to arrive. */
const WINDOW_MARGIN_MS = HOUR_MS;
/** A fresh key is tried at once this often, and after that with a rest between. */
const PROMPT_KEYS = 3;

/** How long after a key's first use it is still safe to count on Stripe's memory of it. */
export function windowMs(request: StripeRequest): number {
  return keyLifeMs(request) - WINDOW_MARGIN_MS;
}

/** The wait between whole rounds of the policy: from a second up to five minutes. */
export function restMs(rounds: number, { random }: Context): number {
  return backoffMs(rounds, { baseMs: 1_000, capMs: 5 * MINUTE_MS }, random);
}

export function markOf(order: Order, index: number, context: Context): Mark {
  const { request, firstKey } = order;
  const key = index === 0 && firstKey !== undefined ? firstKey : stripeKey(context, index);
  const write = writeOf(request);
  const room = write.stamps || write.list?.(request) ? metadataRoom(request) : 0;
  if (room < 1) return { stripeKey: key };
  return { stripeKey: key, stamp: index + 1, digest: room > 1 ? fingerprintOf(order) : undefined };
}

/** The write's exact bytes, which depend on nothing but the order and the mark. */
export function requestOf({ protocol, request }: Order, mark: Mark, context: Context): FollowUp {
  const write = writeOf(request);
  const prepared =
    protocol === "pay" ? createOf(request) : write.prepare?.(request, stripeKey(context, 0, "seed"));
  const { method, path, body } = write.creates
    ? stamped(prepared ?? request, context, mark.stamp, mark.digest)
    : (prepared ?? request);
  return { method, path, body };
}

function newSend(action: Action, key: string, request: FollowUp, usedKeys: number, context: Context): Send {
  return {
    action,
    stripeKey: key,
    request,
    retryAt: usedKeys < PROMPT_KEYS ? undefined : context.now + restMs(usedKeys - PROMPT_KEYS, context),
    sendingSince: undefined,
    skewMs: undefined,
  };
}

/**
 * Under a key that it has used, an attempt sends the same bytes again, though release 0.1 stamped them otherwise.
 * What went bare under the caller's own key gets its stamp now: if Stripe still holds that key, a probe finds out.
 */
function writeSend(order: Order, index: number, used: Mark[], usedKeys: number, context: Context): Send {
  const fresh = markOf(order, index, context);
  const sent = used.find((one) => one.stripeKey === fresh.stripeKey);
  const mark = sent && (sent.stamp !== undefined || isDerived(sent.stripeKey)) ? sent : fresh;
  return newSend("write", mark.stripeKey, requestOf(order, mark, context), usedKeys, context);
}

export function startAttempt(
  number: number,
  order: Order,
  key: KeyFacts,
  context: Context,
  used: Mark[] = [],
): Attempt {
  const send = writeSend(order, key.index, used, 0, context);
  return newAttempt(number, order, key, { is: "writing", send, reason: "queued", error: undefined });
}

/** While Stripe holds nothing under the key, the next attempt keeps it: a restored journal would use it too. */
export function keyAfter({ index, spent, heldSince, refusedSecret, mayHoldDecline }: KeyFacts): KeyFacts {
  if (spent) return { index: index + 1 };
  return {
    index,
    heldSince,
    ...(refusedSecret && { refusedSecret }),
    ...(mayHoldDecline && { mayHoldDecline }),
  };
}

/** The write goes again, under `key`. Its doubt, if it is to be kept, is the caller's to add. */
export function writeUnder(attempt: Attempt, key: KeyFacts, context: Context): Attempt {
  const { order, marks } = attempt;
  const send = writeSend(order, key.index, marks, marks.length, context);
  const state = { is: "writing", send, reason: "retrying", error: errorOf(attempt) } as const;
  return { ...enter(attempt, state, context.now), key, lookAt: undefined };
}

/** Only for a key under which Stripe is known to hold a failure, or a write that is safe to repeat. */
export function passOverKey(attempt: Attempt, context: Context): Attempt {
  return writeUnder(attempt, { index: attempt.key.index + 1 }, context);
}

export function startFollowUp(
  attempt: Attempt,
  action: Action,
  request: FollowUp,
  context: Context,
): Attempt {
  const used = attempt.key.followUps?.[action] ?? 0;
  const key = stripeKey(context, attempt.key.index, `${action}|${used}`);
  return withSend(attempt, newSend(action, key, request, used, context));
}

/** The follow-up in hand is over, and its key is not used again. */
export function endFollowUp(attempt: Attempt): Attempt {
  const action = sendOf(attempt)?.action;
  if (action === undefined || action === "write") return attempt;
  const { key } = attempt;
  const followUps = { ...key.followUps, [action]: (key.followUps?.[action] ?? 0) + 1 };
  return { ...withSend(attempt, undefined), key: { ...key, followUps } };
}

/** An object is confirmed, captured and canceled once at most, so a follow-up may go under any key. */
export function repeatFollowUp(attempt: Attempt, send: Send, context: Context): Attempt {
  const fresh = startFollowUp(endFollowUp(attempt), send.action, send.request, context);
  const repeats = (send.repeats ?? 0) + (send.doubtSince === undefined ? 0 : 1);
  return withSend(fresh, { ...(sendOf(fresh) ?? send), repeats: repeats || undefined });
}
