// The one place where an object's state becomes an outcome, whether a response, a read, an event or an
// operator brought it.
import { endpointOf } from "../stripe/endpoints.js";
import { fieldOf, type StripeObject } from "../stripe/request.js";
import { redact } from "../stripe/secrets.js";
import type { Reading } from "../stripe/states.js";
import { owesConfirm } from "./advance.js";
import { type Attempt, become, conclude, flag, isFailed } from "./model.js";

export function readingOf(attempt: Attempt, object: StripeObject, eventType?: string): Reading {
  const { order } = attempt;
  const reading = endpointOf(order.request).read(object, eventType);
  if (object.object === "invoice") return ofInvoice(attempt, object, reading);
  // A caller who cannot hand the customer over has asked Stripe to fail such payments.
  const cannotAsk =
    reading.reason === "authentication_required" &&
    fieldOf(order.request, "error_on_requires_action") === "true";
  return cannotAsk ? { ...reading, status: "declined", reason: "declined" } : reading;
}

/** An invoice does not show what became of one try at paying it. Only the refusal or an event says so. */
function ofInvoice(
  { status, reason, error, executed, history }: Attempt,
  invoice: StripeObject,
  reading: Reading,
): Reading {
  if (status === "declined" && reading.status === "requires_action") return reading;
  // Whoever pays it after this try has failed, it is not this try.
  const hasFailed = executed && isFailed({ status }) && reason !== "ruling";
  if (hasFailed || (status === "requires_action" && invoice.status === "open"))
    return { status, reason, error };
  // The event of failure also comes when the bank asks for the customer, ahead of the event that says so.
  const accepted = history.some((entry) => "verdict" in entry && entry.verdict === "ok");
  return reading.status === "declined" && !accepted ? { ...reading, partial: true } : reading;
}

/** Money has moved, is held, or is on its way. */
export function movesMoney({ status }: Reading): boolean {
  return status === "succeeded" || status === "authorized" || status === "pending";
}

/** The attempt's write made, or acted on, this object. */
function identify(attempt: Attempt, object: StripeObject): Attempt {
  const step = attempt.step?.action === "write" ? undefined : attempt.step;
  const objectId = typeof object.id === "string" ? object.id : undefined;
  return { ...attempt, step, objectId, executed: true, keySpent: true };
}

/** We know which object, but only from a snapshot that may be stale: it is to be read. */
export function sight(attempt: Attempt, object: StripeObject, now: number): Attempt {
  const sighted = { ...identify(attempt, object), readAt: now };
  return attempt.executed || isFailed(attempt) ? sighted : become(sighted, "pending", "reading", now);
}

/** `object` is the attempt's own, as it was at `seenAt` or later. */
export function observe(
  attempt: Attempt,
  object: StripeObject,
  seenAt: number,
  now: number,
  eventType?: string,
): Attempt {
  const reading = readingOf(attempt, object, eventType);
  // A read asked for after this one began is still owed.
  const readAt = attempt.readAt !== undefined && attempt.readAt > seenAt ? attempt.readAt : undefined;
  if (attempt.final || (!reading.final && isOutdated(attempt, reading, seenAt))) {
    return readAt === attempt.readAt ? attempt : { ...attempt, readAt };
  }
  const seen: Attempt = {
    ...identify(attempt, object),
    value: redact(object),
    observedAt: seenAt,
    final: reading.final && !reading.partial,
    readAt,
  };
  if (attempt.status === "succeeded") return afterSuccess(seen, reading, now);
  return isFailed(attempt) ? afterFailure(seen, reading, now) : whileOpen(seen, reading, now);
}

/** Reads can finish out of order, and two can begin in the same millisecond. */
function isOutdated(attempt: Attempt, reading: Reading, seenAt: number): boolean {
  if (seenAt < (attempt.observedAt ?? seenAt)) return true;
  return attempt.status === "authorized" && !movesMoney(reading);
}

function afterSuccess(attempt: Attempt, reading: Reading, now: number): Attempt {
  if (!reading.final || !isFailed(reading)) return attempt;
  const corrected = conclude(
    { ...attempt, error: redact(reading.error) },
    reading.status,
    reading.reason,
    now,
  );
  return flag(
    corrected,
    "failed_late",
    `${attempt.objectId} had succeeded, and is now ${String(attempt.value?.status)}.`,
    now,
  );
}

function afterFailure(attempt: Attempt, reading: Reading, now: number): Attempt {
  if (reading.partial && reading.status === "requires_action" && attempt.status === "declined")
    return whileOpen(attempt, reading, now);
  const wronglyRuled = attempt.reason === "ruling" && !isFailed(reading);
  if (!movesMoney(reading) && !wronglyRuled) return attempt;
  const detail = `The attempt was ${attempt.status}, but ${attempt.objectId ?? "the write"} went through.`;
  const reopened = { ...attempt, step: undefined, wish: undefined, next: undefined };
  return flag(whileOpen(reopened, reading, now), "contradicted", detail, now);
}

function whileOpen(before: Attempt, reading: Reading, now: number): Attempt {
  const { wish, step, order } = before;
  if (reading.reason === "unconfirmed") {
    if (owesConfirm(before))
      return before.status === "pending" ? before : become(before, "pending", "retrying", now);
    // Caught between the two halves of a create that also confirms.
    if (before.status !== "requires_action" && fieldOf(order.request, "confirm") === "true") {
      return become(before, "pending", "processing", now);
    }
  }
  const attempt: Attempt = order.kind === "pay" ? { ...before, confirm: "done" } : { ...before };
  if (step?.action === "confirm") attempt.step = undefined;

  // Why we gave up says more than that Stripe has done as we asked.
  if (reading.status === "canceled" && wish?.action === "cancel")
    return conclude(attempt, wish.status, wish.reason, now);
  // A refused capture leaves the hold as it was, and the caller needs to hear why.
  if (reading.status === "authorized" && attempt.reason === "capture_rejected") return attempt;
  if (reading.error || reading.status !== "canceled")
    attempt.error = redact(reading.error ?? sameError(before, reading));
  if (reading.final || reading.status === "succeeded")
    return conclude(attempt, reading.status, reading.reason, now);
  if (reading.status !== "declined") return become(attempt, reading.status, reading.reason, now);

  // The customer's try failed, and the customer can try again.
  if (before.status === "requires_action" || before.leftOpen)
    return become(attempt, "requires_action", "awaiting_customer", now);
  const { creates } = endpointOf(order.request);
  const bounced = before.reason === "processing" && order.kind === "run" && creates;
  if (order.kind !== "pay" && !bounced && !wish) return conclude(attempt, "declined", "declined", now);
  return failOnceCanceled(attempt, "declined", now);
}

/** The error of a step that is still in hand. */
function sameError({ step, error, wish }: Attempt, reading: Reading): Attempt["error"] {
  return (step || wish) && reading.status !== "succeeded" ? error : undefined;
}

/** A confirm that was in doubt, or a browser that holds the intent, could yet make it succeed. */
export function failOnceCanceled(attempt: Attempt, status: "declined" | "rejected", now: number): Attempt {
  const wish =
    attempt.wish?.action === "cancel"
      ? attempt.wish
      : ({ action: "cancel", status, reason: status } as const);
  return { ...become(attempt, "pending", "canceling", now), wish };
}
