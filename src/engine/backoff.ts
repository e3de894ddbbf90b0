// A round of sending or reading that brought nothing: when the next may begin, and what the caller is told meanwhile.
import type { Reason } from "../outcome.js";
import type { Answer, SendResult } from "../stripe/answers.js";
import { writeOf } from "../stripe/table.js";
import { flag, isUnderWay, sendOf, withSend } from "./attempt.js";
import type { Context } from "./events.js";
import { restMs } from "./keys.js";
import type { Attempt } from "./operation.js";

const ROUNDS_BEFORE_ATTENTION = 3;

/** Counts a fruitless round, and says when the next may begin. */
export function backOff(
  attempt: Attempt,
  { sends, notBefore = 0 }: SendResult,
  context: Context,
): [Attempt, number] {
  const rounds = attempt.rounds ?? 0;
  const last = sends.at(-1)?.answer;
  const retryAt = Math.max(notBefore, context.now + restMs(rounds, context));
  if (!last) return [attempt, retryAt];
  return [{ ...flagIfRefused(attempt, rounds, last, context.now), rounds: rounds + 1 }, retryAt];
}

/** Puts off the look that went unanswered, or the send that needed it. */
export function postpone(attempt: Attempt, result: SendResult, context: Context): Attempt {
  const [backedOff, retryAt] = backOff(attempt, result, context);
  const send = sendOf(attempt);
  if (attempt.lookAt === undefined)
    return send ? waitingFor(withSend(backedOff, { ...send, retryAt }), result) : attempt;
  // A send that is waiting to go again can go first: its replay would tell as much as the look.
  const resends = send?.retryAt !== undefined && send.doubtSince !== undefined;
  return { ...backedOff, lookAt: resends && !mustLookFirst(attempt) ? undefined : retryAt };
}

/** A resend could delete what has taken its target's place, which a look can tell from the baseline. */
export function mustLookFirst({ order, before }: Attempt): boolean {
  return writeOf(order.request).targetMayReturn === true && typeof before === "object";
}

/** Faults pass by themselves. A refusal that keeps coming, as from a revoked API key, does not. */
export function flagIfRefused(
  attempt: Attempt,
  tries: number,
  { verdict, error }: Answer,
  now: number,
): Attempt {
  const refused = verdict === "denied" || verdict === "rejected";
  if (!refused || tries < ROUNDS_BEFORE_ATTENTION || attempt.attention) return attempt;
  return flag(attempt, "refused", `Stripe keeps refusing: ${error.message}`, now);
}

export function waitingFor(attempt: Attempt, { sends, held }: SendResult): Attempt {
  const verdict = sends.at(-1)?.answer.verdict;
  if (verdict === undefined) return withPendingReason(attempt, held ?? "queued");
  const reason = verdict === "denied" ? "access_denied" : verdict === "busy" ? "rate_limited" : "retrying";
  return withPendingReason(attempt, reason);
}

/** Says what holds up the write or its confirm. */
export function withPendingReason(attempt: Attempt, reason: Reason): Attempt {
  const { state, cancel } = attempt;
  if (state.is === "writing") return { ...attempt, state: { ...state, reason } };
  if (state.is !== "open" || state.standing.status !== "pending" || cancel || isUnderWay(attempt))
    return attempt;
  return { ...attempt, state: { ...state, standing: { ...state.standing, reason } } };
}
