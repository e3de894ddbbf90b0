// What callers and operators may ask of an operation that exists, and when they are refused.
import type { Requester, Ruling, Signed } from "../history.js";
import { spentMethodOf } from "../stripe/payment.js";
import { writeOf } from "../stripe/table.js";
import { keyReused, nameFields, notAllowed, queueNext } from "./admit.js";
import {
  changeAttempt,
  enter,
  errorOf,
  giveUp,
  hasFailed,
  lastAttempt,
  mapAttempts,
  objectOf,
  presentAttempt,
  remember,
  statusOf,
} from "./attempt.js";
import { isUnpaid } from "./cancel.js";
import { differences } from "./compare.js";
import type { Context, Event, Observation } from "./events.js";
import { startFollowUp } from "./keys.js";
import { liveIdOf } from "./lasting.js";
import { wantedOrderOf } from "./latest.js";
import { applyObject, succeedUnseen } from "./objects.js";
import type { Attempt, Operation, Order } from "./operation.js";

const NO_PARAMETERS = "no longer has its parameters. Call it with them again, and then retry.";

/** Why the last attempt cannot be retried, if it cannot. */
export function obstacleToRetry(operation: Operation): string | undefined {
  const [last, present] = [lastAttempt(operation), presentAttempt(operation)];
  const { changed } = operation;
  if (statusOf(present) === "unknown")
    return "may have happened, so it cannot be retried. Wait for evidence, or rule on it with `resolve`.";
  if (!hasFailed(present)) return `is ${statusOf(present)}. Only a failed attempt can be retried.`;
  if (liveIdOf(present)) return `has ${liveIdOf(present)}, which has not ended.`;
  if (changed && "differences" in changed) {
    if (last.order.lasting) return NO_PARAMETERS;
    return `was last called with other parameters (${nameFields(changed.differences)}). Call it with \`replace\` to retry with the new ones, or with the old ones to keep those.`;
  }
  if (!changed && (last.order.fingerprint !== undefined || last.order.adopted)) return NO_PARAMETERS;
  const tried = changed
    ? operation.attempts.findLast(({ order }) => differences(order, changed.order).length === 0)
    : last;
  return tried && errorOf(tried)?.advice_code === "do_not_try_again"
    ? "was declined with the advice do_not_try_again. Ask the customer for another card, and pay with the same key."
    : undefined;
}

export function retry(
  operation: Operation,
  { after, at, by, reason }: Event & { type: "retry" },
  { key, now }: Context,
): Operation {
  const last = lastAttempt(operation);
  if (after < last.number || (after === last.number && last.cancel?.next)) return operation;
  if (after > last.number) throw notAllowed(key, `has no attempt ${after}. Its last is ${last.number}.`);
  const obstacle = obstacleToRetry(operation);
  if (obstacle) throw notAllowed(key, obstacle);
  const order = wantedOrderOf(operation) ?? last.order;
  const wasDeclined = statusOf(last) === "declined";
  const refusal =
    order.refusal ??
    (wasDeclined ? spentMethodOf(order.request, last.order.request, objectOf(last)) : undefined);
  // What cannot work is not kept waiting, so that the caller hears of it now.
  const dueAt = refusal ? now : Math.max(now, at ?? now);
  const caller = dueAt > now ? "nobody" : "payonce";
  const queued = queueNext(operation, { ...order, caller, at: dueAt, refusal }, now);
  return changeAttempt(queued, last.number, (one) =>
    remember(one, { at: now, note: "requested", detail: "retry", by, reason }),
  );
}

export function cancel(operation: Operation, { by, reason }: Requester, { now }: Context): Operation {
  return changeAttempt(operation, presentAttempt(operation).number, (attempt) => {
    const asked = attempt.cancel?.as.status === "canceled" && !attempt.cancel.next;
    if (asked || (!isUnpaid(attempt) && !attempt.cancel?.next)) return attempt;
    return remember(giveUp(attempt, "requested"), {
      at: now,
      note: "requested",
      detail: "cancel",
      by,
      reason,
    });
  });
}

/** The caller has aborted. If nothing has left for the order that it brought, nothing need ever leave. */
export function abandon(operation: Operation, order: Order): Operation {
  return mapAttempts(operation, (attempt) => {
    const untouched = attempt.state.is === "writing" && attempt.history.length === 0 && !attempt.cancel;
    return untouched && attempt.order.request === order.request ? giveUp(attempt, "aborted") : attempt;
  });
}

export function capture(operation: Operation, params: string, context: Context): Operation {
  const { key, now } = context;
  return changeAttempt(operation, presentAttempt(operation).number, (attempt) => {
    const { state, order } = attempt;
    const write = writeOf(order.request);
    if (!write.capture) throw notAllowed(key, "is not a payment, so there is nothing to capture.");
    if (state.is !== "open" || state.standing.status !== "authorized" || attempt.cancel) return attempt;
    const call = write.capture(state.object, params, order.request);
    if (!call) throw notAllowed(key, "holds nothing that can be captured.");
    if (state.send) {
      const [first, second] = [state.send.request, call].map((one) => ({ ...order.request, ...one }));
      const differing = differences(
        { protocol: "write", caller: "payonce", at: now, request: first ?? order.request },
        { protocol: "write", request: second ?? order.request },
      );
      if (differing.length > 0)
        throw keyReused(
          key,
          `is being captured with another ${differing.join(", ")}. Wait for that capture's outcome.`,
        );
      return attempt;
    }
    const held: Attempt = {
      ...attempt,
      state: { ...state, standing: { status: "authorized", reason: "held" } },
    };
    return remember(startFollowUp(held, "capture", call, context), {
      at: now,
      note: "requested",
      detail: "capture",
    });
  });
}

export function unknownAttempt(operation: Operation): Attempt {
  const attempt = operation.attempts.find(({ state }) => state.is === "unknown");
  if (attempt) return attempt;
  const status = statusOf(presentAttempt(operation));
  throw notAllowed(operation.key, `is ${status}. Only an unknown outcome takes a ruling.`);
}

export function rulingDetail(happened: boolean, reason: string): string {
  return `${happened ? "It happened" : "It did not happen"}: ${reason}`;
}

/** `observation` is what Stripe gave for the ruling's id, or an empty object where nothing can be read. */
export function rule(
  operation: Operation,
  number: number,
  ruling: Ruling,
  observation: Observation,
  context: Context,
): Operation {
  const { key, now } = context;
  if (unknownAttempt(operation).number !== number)
    throw notAllowed(key, "has moved on to another attempt. Look again.");
  return changeAttempt(operation, number, (attempt) => {
    const detail = rulingDetail(ruling.happened, ruling.reason);
    const ruled = remember(attempt, { at: now, note: "ruling", by: ruling.by, detail });
    if (!ruling.happened) {
      // A person has looked into what Stripe holds under a contested key, so a retry may pass it over.
      const isContested = attempt.state.is === "unknown" && attempt.state.reason === "key_mismatch";
      const ruledOut = enter(ruled, { is: "ruledOut", error: errorOf(attempt) }, now);
      return {
        ...ruledOut,
        cancel: undefined,
        key: isContested ? { ...attempt.key, spent: true } : attempt.key,
      };
    }
    // Whatever made the object, nothing is left for payonce to confirm.
    const order: Order = ruled.order.protocol === "pay" ? { ...ruled.order, protocol: "write" } : ruled.order;
    const { object } = observation;
    const judged =
      object.object === undefined
        ? succeedUnseen(ruled, object, context)
        : applyObject({ ...ruled, order }, observation, context);
    const { state } = judged;
    return {
      ...judged,
      order: ruled.order,
      state: state.is === "succeeded" ? { ...state, reason: "ruling" } : state,
    };
  });
}

export function acknowledge(operation: Operation, { by, reason }: Signed, { key, now }: Context): Operation {
  if (statusOf(presentAttempt(operation)) === "unknown")
    throw notAllowed(key, "may have happened, so it needs a ruling. Use `resolve`.");
  return mapAttempts(operation, (attempt) =>
    attempt.attention
      ? remember({ ...attempt, attention: undefined }, { at: now, note: "acknowledged", by, detail: reason })
      : attempt,
  );
}
