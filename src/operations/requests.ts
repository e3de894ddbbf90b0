// What callers and operators may ask of an operation that exists, and when they are refused.
import type { Ruling, Signed } from "../operator/types.js";
import { endpointOf } from "../stripe/endpoints.js";
import type { StripeObject } from "../stripe/request.js";
import { keyReused, notAllowed, queueNext } from "./admit.js";
import { giveUp, isUnpaid } from "./advance.js";
import {
  type Attempt,
  changeAttempt,
  conclude,
  isFailed,
  lastAttempt,
  type Moment,
  mapAttempts,
  type Operation,
  type Order,
  presentAttempt,
  remember,
} from "./model.js";
import { observe } from "./observe.js";
import { differences } from "./parameters.js";

export function retry(operation: Operation, after: number, at: number, { key, now }: Moment): Operation {
  const last = lastAttempt(operation);
  if (after < last.number || (after === last.number && last.next)) return operation;
  if (after > last.number) throw notAllowed(key, `has no attempt ${after}. Its last is ${last.number}.`);
  const present = presentAttempt(operation);
  if (!isFailed(present))
    throw notAllowed(key, `is ${present.status}. Only a failed attempt can be retried.`);
  if (last.error?.advice_code === "do_not_try_again") {
    throw notAllowed(
      key,
      "was declined with the advice do_not_try_again. Ask the customer for another card.",
    );
  }
  if (last.order.fingerprint !== undefined || last.order.adopted)
    throw notAllowed(key, "no longer has its parameters. Use a new key.");
  const kind = last.order.kind === "client" ? "run" : last.order.kind;
  return queueNext(operation, { ...last.order, kind, at }, now);
}

export function cancel(operation: Operation, { now }: Moment): Operation {
  return changeAttempt(operation, presentAttempt(operation).number, (attempt) => {
    const asked = attempt.wish?.action === "cancel" && attempt.wish.status === "canceled" && !attempt.next;
    if (asked || (!isUnpaid(attempt) && !attempt.next)) return attempt;
    return remember(
      { ...giveUp(attempt, "requested"), next: undefined },
      { at: now, note: "requested", detail: "cancel" },
    );
  });
}

/** The caller has aborted. If nothing has left for the order that it brought, nothing need ever leave. */
export function abandon(operation: Operation, order: Order): Operation {
  return mapAttempts(operation, (attempt) => {
    const untouched = attempt.status === "pending" && attempt.history.length === 0 && !attempt.wish;
    return untouched && attempt.order.request === order.request ? giveUp(attempt, "aborted") : attempt;
  });
}

export function capture(operation: Operation, body: string, { key, now }: Moment): Operation {
  return changeAttempt(operation, presentAttempt(operation).number, (attempt) => {
    const { wish, order } = attempt;
    if (!["payment_intent", "charge"].includes(endpointOf(order.request).object ?? "")) {
      throw notAllowed(key, "is not a payment, so there is nothing to capture.");
    }
    if (wish?.action === "capture") {
      const [first, second] = [wish.body, body].map((one) => ({
        ...order,
        request: { ...order.request, body: one },
      }));
      const differing = differences(first as Order, second as Order);
      if (differing.length > 0)
        throw keyReused(key, `is being captured with another ${differing.join(", ")}.`);
    }
    if (wish || attempt.status !== "authorized") return attempt;
    const wished: Attempt = {
      ...attempt,
      reason: "held",
      error: undefined,
      wish: { action: "capture", body },
    };
    return remember(wished, { at: now, note: "requested", detail: "capture" });
  });
}

export function unknownAttempt(operation: Operation): Attempt {
  const attempt = operation.attempts.find(({ status }) => status === "unknown");
  if (attempt) return attempt;
  throw notAllowed(
    operation.key,
    `is ${presentAttempt(operation).status}. Only an unknown outcome takes a ruling.`,
  );
}

/** `object` is what Stripe gave for the ruling's id, or an empty one where nothing can be read. */
export function rule(
  operation: Operation,
  ruling: Ruling,
  object: StripeObject,
  seenAt: number,
  { now }: Moment,
): Operation {
  return changeAttempt(operation, unknownAttempt(operation).number, (attempt) => {
    const detail = `${ruling.happened ? "It happened" : "It did not happen"}: ${ruling.reason}`;
    const ruled = remember(attempt, { at: now, note: "ruling", by: ruling.by, detail });
    if (!ruling.happened) return conclude(ruled, "canceled", "ruling", now);
    const found = observe({ ...ruled, confirm: "done" }, object, seenAt, now);
    return found.status === "succeeded" ? { ...found, reason: "ruling" } : found;
  });
}

export function acknowledge(operation: Operation, { by, reason }: Signed, { key, now }: Moment): Operation {
  if (presentAttempt(operation).status === "unknown")
    throw notAllowed(key, "is unknown. It needs a ruling: use resolve.");
  return mapAttempts(operation, (attempt) =>
    attempt.attention
      ? remember({ ...attempt, attention: undefined }, { at: now, note: "acknowledged", by, detail: reason })
      : attempt,
  );
}
