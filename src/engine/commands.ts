// Who may talk to Stripe, and what they are to do: taking the lease, choosing the next command under it, letting it go.
import { writeOf } from "../stripe/table.js";
import { sendUntil } from "./advance.js";
import {
  changeAttempt,
  hasExecuted,
  isInDoubt,
  lookNow,
  mapAttempts,
  presentAttempt,
  remember,
  sendOf,
  withSend,
} from "./attempt.js";
import { mustLookFirst, withPendingReason } from "./backoff.js";
import { doubt } from "./doubt.js";
import type { Command, Context } from "./events.js";
import { markOf, windowMs } from "./keys.js";
import { needsLiveSearch } from "./lasting.js";
import type { Attempt, Operation, Send } from "./operation.js";
import { needsBaseline, readCommandOf } from "./reads.js";
import { awaitsCheck, needsClearing, probeOf, searchCommandOf } from "./searches.js";

/** The lease ran out with no answer recorded: whatever was marked as out may have executed. */
export function expireLease(operation: Operation, { now }: Context): Operation {
  const lapsed = mapAttempts(operation, (attempt) => {
    const send = sendOf(attempt);
    if (send?.sendingSince === undefined) return attempt;
    const idle = withSend(attempt, { ...send, sendingSince: undefined });
    const doubted = doubt(idle, send.sendingSince, send.skewMs);
    const detail = `No answer to the ${send.action} was recorded.`;
    const noted = remember(doubted, { at: now, note: "lease_lapsed", detail });
    return mustLookFirst(attempt) ? lookNow(noted, now) : noted;
  });
  return { ...lapsed, owner: undefined };
}

/** When the attempt's next look or send is due. A caller who has asked just now does not wait out a backoff. */
export function dueAtOf(attempt: Attempt, callerWaits: boolean, skipBackoff: boolean): number {
  const { lookAt, order } = attempt;
  if (lookAt !== undefined) return skipBackoff ? -Infinity : lookAt;
  const send = sendOf(attempt);
  if (!send || (order.caller === "stripe-node" && send.action === "write" && !callerWaits)) return Infinity;
  return Math.max(
    send.action === "write" ? order.at : -Infinity,
    skipBackoff ? -Infinity : (send.retryAt ?? -Infinity),
  );
}

/** Whether a caller who meets another's lease has a result to wait for. */
export function isBusy(operation: Operation): boolean {
  const attempt = presentAttempt(operation);
  return (
    attempt.state.is !== "succeeded" && (sendOf(attempt) ?? attempt.lookAt ?? attempt.cancel) !== undefined
  );
}

/** The attempt's next command. A send is marked as out, to be saved before it leaves. */
export function commandFor(
  operation: Operation,
  attempt: Attempt,
  context: Context,
): [Operation, Command | undefined] {
  const send = sendOf(attempt);
  if (attempt.lookAt !== undefined || !send) return [operation, lookFor(operation, attempt, context)];
  if (needsClearing(attempt, context)) return [operation, searchCommandOf(attempt, "first_send", context)];
  if (needsLiveSearch(attempt)) return [operation, searchCommandOf(attempt, "live", context)];
  const baseline =
    needsBaseline(attempt) && !context.actor?.skipsBaseline ? readCommandOf(attempt, context) : undefined;
  if (baseline) return [operation, baseline];

  const { number, order } = attempt;
  const { method, path, body } = send.request;
  const command: Command = {
    type: "send",
    attempt: number,
    action: send.action,
    request: { ...order.request, method, path, body },
    stripeKey: send.stripeKey,
    until: sendUntil(attempt, context),
    windowMs: windowMs(order.request),
    skewMs: context.skewMs,
    inDoubt: send.doubtSince !== undefined,
  };
  return [changeAttempt(operation, number, () => markSending(attempt, send, context)), command];
}

function lookFor(operation: Operation, attempt: Attempt, context: Context): Command | undefined {
  const { state, order } = attempt;
  const isListed = writeOf(order.request).list?.(order.request) !== undefined;
  if (state.is === "contested")
    return (
      probeOf(operation, attempt, context) ??
      (isListed ? searchCommandOf(attempt, state.why, context) : undefined)
    );
  if (awaitsCheck(attempt, context)) return searchCommandOf(attempt, "cancel", context);
  if (!hasExecuted(attempt) && !isInDoubt(attempt)) return undefined;
  return (
    readCommandOf(attempt, context) ?? (isListed ? searchCommandOf(attempt, "doubt", context) : undefined)
  );
}

function markSending(attempt: Attempt, send: Send, context: Context): Attempt {
  const { now, skewMs } = context;
  const { marks, order, key } = attempt;
  const out = {
    ...send,
    sendingSince: now,
    skewMs: send.doubtSince === undefined ? skewMs || undefined : send.skewMs,
  };
  const sending = withPendingReason(withSend(attempt, out), "sending");
  const isNewMark = send.action === "write" && !marks.some(({ stripeKey }) => stripeKey === send.stripeKey);
  return {
    ...sending,
    marks: isNewMark ? [...marks, markOf(order, key.index, context)] : marks,
    sentAt: attempt.sentAt ?? now + skewMs,
  };
}
