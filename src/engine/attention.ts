// When a person is called. Corrections are flagged where they are made; these are the things that fail to happen.
import { LASTING } from "../stripe/lasting.js";
import { hasCharge, isConfirmedByUs } from "../stripe/payment.js";
import { DAY_MS } from "../stripe/request.js";
import {
  changeAttempt,
  fail,
  flag,
  hasExecuted,
  isUnderWay,
  mapAttempts,
  objectIdOf,
  objectOf,
  presentAttempt,
  statusOf,
} from "./attempt.js";
import type { Context } from "./events.js";
import type { Attempt, Operation } from "./operation.js";
import { toOutcome } from "./outcome.js";

/** The slowest bank debits take two weeks. */
const PROCESSING_MS = 21 * DAY_MS;

/** Reconciliation has looked, and whatever it found has been applied. `answered` is false if Stripe did not answer. */
export function afterCheck(operation: Operation, answered: boolean, { now }: Context): Operation {
  // Always a new operation: the save is what sets the time of the next look.
  return { ...mapAttempts(operation, (attempt) => checked(attempt, answered, now)) };
}

function checked(attempt: Attempt, answered: boolean, now: number): Attempt {
  const { state, attention, since, history } = attempt;
  if (state.is === "ruledOut") return answered ? { ...attempt, state: { ...state, lookedAt: now } } : attempt;
  if (state.is === "unknown") {
    if (answered && now >= (state.endsAt ?? Infinity))
      return {
        ...fail(attempt, { status: "canceled", reason: "deadline", error: state.error }, false, now),
        cancel: undefined,
      };
    const looked = { ...attempt, state: { ...state, lookedAt: now } };
    const detail = "It may have happened, and no trace of it has been found at Stripe.";
    return attention ? looked : flag(looked, "unresolved", detail, now);
  }
  // Not every object shows that its debit bounced, and the event that says so may never come.
  const overdueAt = since + PROCESSING_MS;
  if (attention || !isUnderWay(attempt) || now < overdueAt) return attempt;
  const told = history.some(
    (entry) => "note" in entry && entry.note === "attention" && entry.at >= overdueAt,
  );
  return told
    ? attempt
    : flag(attempt, "unresolved", `${objectIdOf(attempt)} has been processing for three weeks.`, now);
}

/** Nothing that is owed is dropped in silence, and no key succeeds twice in silence. */
export function flagSurprises(before: Operation, after: Operation, context: Context): Operation {
  const present = presentAttempt(after);
  const { now } = context;
  if (present.state.is === "succeeded")
    return after.attempts.length > 1 ? flagRivals(before, after, present, now) : after;
  if (present.state.is !== "failed" || present.cancel || present.attention) return after;
  const was = toOutcome(before, false);
  const { failure } = present.state;
  const hadFailed = ["declined", "rejected", "canceled"].includes(was.status);
  // One failure that turns into another is no news, unless that has taken it off the attention list.
  const isOldNews = was.status === failure.status || (hadFailed && was.attention !== "dropped");
  if (was.attempt === present.number && isOldNews) return after;
  const detail = whyDropped(after, present, context);
  return detail ? changeAttempt(after, present.number, (one) => flag(one, "dropped", detail, now)) : after;
}

function whyDropped({ attempts }: Operation, attempt: Attempt, { actor }: Context): string | undefined {
  const { state, order, supervised, fired } = attempt;
  // Nothing is owed to a user whose customer or Session was not made: their next visit makes it.
  if (state.is !== "failed" || (order.lasting && !LASTING[order.lasting].charges)) return undefined;
  const { status, reason, error } = state.failure;
  if (supervised && reason !== "requested" && reason !== "ended")
    return `The retry failed too: ${error?.message ?? reason}`;
  const isHeard =
    !fired?.includes(status) && Object.values(order.effects ?? {}).some((on) => on.includes(status));
  // Code written for stripe-node has had its error. So has a caller who is waiting now.
  if (isHeard || order.caller === "stripe-node" || (actor?.callerWaits && order.caller !== "nobody"))
    return undefined;
  if (status === "rejected") return `Stripe rejected it: ${error.message}`;
  const isQueued = attempts.some((one) => one.order.caller === "nobody");
  const isUnsent =
    reason === "confirms_exhausted" ||
    (reason === "deadline" && (isQueued || order.sendForMs === undefined)) ||
    ((reason === "expired" || reason === "canceled_at_stripe") && isQueued && !wasCarriedOut(attempt));
  return isUnsent ? "It could not be sent in time." : undefined;
}

/** Stripe took all that payonce had to send, so what was left undone was the customer's part. */
function wasCarriedOut(attempt: Attempt): boolean {
  const { order, history } = attempt;
  if (order.protocol !== "pay" || !isConfirmedByUs(order.request)) return hasExecuted(attempt);
  const isConfirm = (entry: Attempt["history"][number]): boolean =>
    "action" in entry && entry.action === "confirm" && ["ok", "declined"].includes(entry.verdict);
  return history.some(isConfirm) || hasCharge(objectOf(attempt));
}

function flagRivals(before: Operation, after: Operation, present: Attempt, now: number): Operation {
  const hadSucceeded = (attempt: Attempt): boolean =>
    before.attempts.some((one) => one.number === attempt.number && statusOf(one) === "succeeded");
  const rival = after.attempts.find((one) => one !== present && statusOf(one) === "succeeded");
  const latecomer = rival && [rival, present].find((one) => !hadSucceeded(one));
  if (!rival || !latecomer) return after;
  const detail = `Attempts ${present.number} and ${rival.number} have both succeeded.`;
  return changeAttempt(after, latecomer.number, (one) => flag(one, "second_effect", detail, now));
}
