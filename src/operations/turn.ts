// Who may send, and what: taking the lease, arming the next move under it, and letting it go.
import { advance } from "./advance.js";
import { doubt } from "./answer.js";
import { type Attempt, changeAttempt, type Moment, mapAttempts, type Operation, remember } from "./model.js";

export interface Turn {
  owner: string;
  /** A caller is waiting. Writes through `once.stripe` are sent only then. */
  attended: boolean;
  /** The caller has asked just now, so a backoff is not waited out. */
  eager: boolean;
}

/** The lease ran out with no answer recorded: whatever was armed may have executed. */
export function lapse(operation: Operation, { now }: Moment): Operation {
  const doubted = mapAttempts(operation, (attempt) => {
    const since = attempt.step?.sendingSince;
    if (!attempt.step || since === undefined) return attempt;
    const disarmed = { ...attempt, step: { ...attempt.step, sendingSince: undefined } };
    const detail = `No answer to the ${attempt.step.action} was recorded.`;
    return remember(doubt(disarmed, since), { at: now, note: "lease_lapsed", detail });
  });
  return { ...doubted, owner: undefined };
}

/** When the attempt's next read or send is due. */
export function movesAt({ readAt, step, order }: Attempt, { attended, eager }: Omit<Turn, "owner">): number {
  if (readAt !== undefined) return eager ? -Infinity : readAt;
  if (!step || (order.kind === "client" && step.action === "write" && !attended)) return Infinity;
  return Math.max(
    step.action === "write" ? order.at : -Infinity,
    eager ? -Infinity : (step.retryAt ?? -Infinity),
  );
}

/** Takes or keeps the lease if something is due, and marks a send as out before it leaves. Otherwise lets go. */
export function proceed(before: Operation, turn: Turn | undefined, moment: Moment): Operation {
  const operation = advance(before, moment);
  const due = turn && operation.attempts.find((attempt) => movesAt(attempt, turn) <= moment.now);
  if (!due) return operation.owner === undefined ? operation : { ...operation, owner: undefined };
  return { ...changeAttempt(operation, due.number, (attempt) => arm(attempt, moment)), owner: turn.owner };
}

function arm(attempt: Attempt, { now }: Moment): Attempt {
  const { step, readAt } = attempt;
  if (readAt !== undefined || !step) return { ...attempt, readAt: Math.min(readAt ?? now, now) };
  const reason = attempt.status === "pending" && !attempt.wish ? "sending" : attempt.reason;
  return { ...attempt, reason, sentAt: attempt.sentAt ?? now, step: { ...step, sendingSince: now } };
}

/** The attempt whose read or send the lease's owner is to make. */
export function armedAttempt({ attempts }: Operation, now: number): Attempt | undefined {
  return attempts.find(({ step, readAt }) => step?.sendingSince !== undefined || (readAt ?? Infinity) <= now);
}
