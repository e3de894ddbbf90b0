// The one place where an object's state becomes an attempt's, whether a reply, a read, an event or an operator brought it.
import { confirmsAtOnce, isConfirmedByUs } from "../stripe/payment.js";
import { type StripeObject } from "../stripe/request.js";
import { redact } from "../stripe/secrets.js";
import { writeOf } from "../stripe/table.js";
import type { Facts, Reading } from "../stripe/write.js";
import {
  enter,
  errorOf,
  flag,
  hasFailed,
  isFinal,
  isInDoubt,
  isUnderWay,
  lookNow,
  objectOf,
  sendOf,
  statusOf,
} from "./attempt.js";
import { needsCheck } from "./cancel.js";
import { outlivesFailure } from "./doubt.js";
import type { Context, Observation } from "./events.js";
import type { Attempt, Failure, Seen, Standing, State } from "./operation.js";

/** Stands for a reading that takes a further read. */
const UNREAD: Reading = { status: "pending", reason: "reading" };

export function factsOf(
  { order, state, before, eventType, marks, history }: Pick<Attempt, "order"> & Partial<Attempt>,
  context: Context,
): Facts {
  return {
    request: order.request,
    now: context.now + context.skewMs,
    before,
    repeats: marks?.slice(0, -1).filter(({ unfinished }) => unfinished !== undefined).length,
    isInDoubt: state && isInDoubt({ state }),
    isRuledOut: state?.is === "ruledOut",
    stripeKeys: marks?.map(({ stripeKey }) => stripeKey),
    wasAccepted:
      history?.some((one) => "action" in one && one.action === "write" && one.verdict === "ok") || undefined,
    related: [],
    relatedIds: relatedIdsOf(state),
    eventType,
    isReply: false,
  };
}

export function readingOf(
  attempt: Parameters<typeof factsOf>[0],
  { object, related, isReply, eventType }: Omit<Observation, "seenAt">,
  context: Context,
): Reading {
  const write = writeOf(attempt.order.request);
  const facts = factsOf(attempt, context);
  facts.isReply = isReply;
  facts.related = related ?? facts.related;
  facts.eventType = eventType ?? facts.eventType;
  const readable = (): boolean => write.readPath(facts.request, object.id) !== undefined;
  return !related && write.related?.(object, facts) && readable() ? UNREAD : write.judge(object, facts);
}

/** Money has moved, is held, or is on its way. */
export function movesMoney({ status }: Reading): boolean {
  return status === "succeeded" || status === "authorized" || status === "pending";
}

export function isFailure(reading: Reading): reading is Reading & Failure {
  return reading.status === "declined" || reading.status === "canceled";
}

/** We know that the write has executed, but not how its object stands now: that is to be read. */
export function locate(before: Attempt, object: StripeObject, context: Context, eventType?: string): Attempt {
  const { now } = context;
  if (objectOf(before)) return lookNow(before, now);
  const wasWrong =
    hasFailed(before) && !isFailure(readingOf(before, { object, related: [], eventType }, context));
  // A try that failed agrees with a ruling. Its target, if read for its result, could show a later try's success.
  if (before.state.is === "ruledOut" && !wasWrong && !writeOf(before.order.request).creates) return before;
  const attempt = wasWrong ? contradict(before, object, now) : before;
  const state = { is: "located", objectId: object.id, error: undefined } as const;
  const located = lookNow(
    { ...enter(attempt, state, now), key: { ...attempt.key, spent: true }, lookAt: undefined },
    now,
  );
  // Of an object that cannot be read, this is all that will ever be known.
  return located.lookAt === undefined
    ? applyObject(located, { object, seenAt: now, related: [] }, context)
    : located;
}

/** A write that is proven done, though Stripe has nothing to show for it. */
export function succeedUnseen(attempt: Attempt, known: StripeObject, { now }: Context): Attempt {
  const object = { object: writeOf(attempt.order.request).object, ...known };
  const state = { is: "succeeded", reason: "done", final: true, object, seenAt: now } as const;
  return {
    ...enter(attempt, state, now),
    key: { ...attempt.key, spent: true },
    lookAt: undefined,
    cancel: undefined,
  };
}

export function applyObject(before: Attempt, observation: Observation, context: Context): Attempt {
  const { state, key } = before;
  const { now } = context;
  // A look asked for after this one began is still owed.
  const lookAt =
    before.lookAt !== undefined && before.lookAt > observation.seenAt ? before.lookAt : undefined;
  const ignored = lookAt === before.lookAt ? before : { ...before, lookAt };
  if (isFinal(before)) return ignored;
  const reading = readingOf(before, observation, context);
  if (reading === UNREAD) return locate(before, observation.object, context);
  if (!reading.final && isOutdated(before, reading, observation.seenAt)) return ignored;
  if (reading.status === "declined" && outlivesFailure(before, observation.object)) {
    const unknown = { is: "unknown", reason: "saved_500", error: redact(reading.error) } as const;
    return state.is === "unknown" || state.is === "ruledOut" ? ignored : enter(ignored, unknown, now);
  }

  // What a decline left behind does not show that Stripe saved the decline.
  const keepsKey = key.spent || (state.is === "failed" && !movesMoney(reading));
  const attempt = { ...before, lookAt, eventType: undefined, key: keepsKey ? key : { ...key, spent: true } };
  const seen = seenOf(observation, before);
  const final = reading.final === true;
  if (state.is === "succeeded") {
    if (!final || !isFailure(reading)) return { ...attempt, state: { ...state, ...seen, final } };
    const failed = enter(attempt, { is: "failed", failure: failureOf(reading), final, ...seen }, now);
    return flag(failed, "failed_late", `${seen.object.id} had succeeded, and has since failed.`, now);
  }
  if (state.is === "failed" && !movesMoney(reading)) {
    return { ...attempt, state: { ...state, ...seen, final, send: final ? undefined : state.send } };
  }
  const wasWrong = state.is === "failed" || (state.is === "ruledOut" && !isFailure(reading));
  return whileOpen(wasWrong ? contradict(attempt, seen.object, now) : attempt, seen, reading, context);
}

/**
 * A failure that was read off a shared object may have been another's try. So if the write's own reply or event
 * shows a success, the object is read again.
 */
export function reconsider(attempt: Attempt, object: StripeObject, context: Context): Attempt {
  const { state, order } = attempt;
  if (state.is !== "failed" || !state.final || writeOf(order.request).creates) return attempt;
  if (objectOf(attempt)?.id !== object.id) return attempt;
  if (readingOf(attempt, { object, related: [] }, context).status !== "succeeded") return attempt;
  return lookNow({ ...attempt, state: { ...state, final: false } }, context.now);
}

export function contradict(attempt: Attempt, { id = "the write" }: StripeObject, now: number): Attempt {
  const detail = `The attempt was ${statusOf(attempt)}, but ${id} went through.`;
  return flag({ ...attempt, cancel: undefined }, "contradicted", detail, now);
}

function seenOf({ object, seenAt, related = [] }: Observation, { state }: Attempt): Seen {
  const ids = related.flatMap((other) => other?.id ?? []);
  // A read that Stripe refused does not show that its object is no longer related.
  const kept = related.includes(null) ? relatedIdsOf(state) : undefined;
  return { object: redact(object), seenAt, relatedIds: ids.length > 0 ? ids : kept };
}

function relatedIdsOf(state: State | undefined): string[] | undefined {
  return state && "relatedIds" in state ? state.relatedIds : undefined;
}

function failureOf({ final: _final, ...failure }: Reading & Failure): Failure {
  return redact(failure);
}

/** Reads can finish out of order, and two can begin in the same millisecond. */
function isOutdated(attempt: Attempt, reading: Reading, seenAt: number): boolean {
  const { state } = attempt;
  if ("seenAt" in state && seenAt < (state.seenAt ?? seenAt)) return true;
  return statusOf(attempt) === "authorized" && !movesMoney(reading);
}

function whileOpen(attempt: Attempt, seen: Seen, reading: Reading, context: Context): Attempt {
  const { now } = context;
  const { state, order, cancel } = attempt;
  const was = state.is === "open" ? state.standing : undefined;
  const inHand = state.is === "open" ? sendOf(attempt) : undefined;
  const open = (standing: Standing, send = inHand?.action === "cancel" ? inHand : undefined): Attempt =>
    enter(attempt, { is: "open", standing, send, ...seen }, now);

  if (reading.status === "succeeded") {
    const done = { is: "succeeded", reason: "done", final: reading.final === true, ...seen } as const;
    return { ...enter(attempt, done, now), cancel: undefined, lookAt: undefined, rounds: undefined };
  }
  if (reading.reason === "unconfirmed" && was?.status !== "requires_action") {
    if (order.protocol === "pay" && isConfirmedByUs(order.request) && !isUnderWay(attempt))
      return open(was ?? { status: "pending", reason: "retrying" }, inHand);
    // Caught between the two halves of a create that also confirms.
    if (confirmsAtOnce(order.request)) return open({ status: "pending", reason: "processing" });
  }
  // A capture, refused or still in hand, leaves the hold as it was.
  if (reading.status === "authorized" && was?.status === "authorized") return open(was, inHand);
  if (!isFailure(reading)) {
    const kept = cancel || state.is === "located" ? errorOf(attempt) : undefined;
    const error = redact(reading.error) ?? (reading.status === "requires_action" ? kept : undefined);
    return open({ status: reading.status as Standing["status"], reason: reading.reason, error });
  }

  const failure = failureOf(reading);
  if (failure.status === "declined" && !reading.final) {
    // The customer's try failed, and the customer can try again.
    const isTheirs = order.protocol === "pay" && !isConfirmedByUs(order.request);
    if (isTheirs || was?.status === "requires_action" || attempt.leftOpen !== undefined)
      return open({ status: "requires_action", reason: "awaiting_customer", error: failure.error });
    const bounced = isUnderWay(attempt) && writeOf(order.request).creates;
    if (order.protocol === "pay" || bounced || cancel)
      return failOnceCanceled(open({ status: "pending", reason: "canceling" }), failure, now);
  }
  // A try at an object that others act on too stays failed, whoever pays later.
  const final = reading.final === true || !writeOf(order.request).creates;
  // Why we gave up says more than that Stripe has done as we asked.
  const as = failure.status === "canceled" && cancel ? cancel.as : failure;
  const ending = {
    ...cancel,
    as: as.status === "canceled" ? { ...as, error: as.error ?? errorOf(attempt) } : as,
  };
  return {
    ...enter(attempt, { is: "failed", failure: ending.as, final, ...seen }, now),
    cancel: ending.next || needsCheck(attempt, ending, context) ? ending : undefined,
    lookAt: undefined,
    rounds: undefined,
  };
}

/** A confirm that was in doubt, or a browser that holds the intent, could yet make it succeed. */
export function failOnceCanceled(attempt: Attempt, failure: Failure, now: number): Attempt {
  const { state } = attempt;
  if (state.is !== "open") return attempt;
  const standing = { status: "pending", reason: "canceling", error: failure.error } as const;
  return { ...enter(attempt, { ...state, standing }, now), cancel: attempt.cancel ?? { as: failure } };
}
