// What a read shows: of the attempt's own object, of the target of a write in doubt, or of a target before the first send.
import { type Answer, isInvalid } from "../stripe/answers.js";
import { itemsOf } from "../stripe/fields.js";
import type { StripeObject } from "../stripe/request.js";
import { redact } from "../stripe/secrets.js";
import { writeOf } from "../stripe/table.js";
import type { Facts } from "../stripe/write.js";
import {
  enter,
  fail,
  hasExecuted,
  isFinal,
  isInDoubt,
  isOpen,
  isSendOut,
  lookNow,
  readRequestOf,
  remember,
  sendOf,
  statusOf,
} from "./attempt.js";
import { postpone } from "./backoff.js";
import type { Context, Observation, ReadCommand, ReadResult } from "./events.js";
import { bearsStampOf, carriesStamp } from "./evidence.js";
import { applyObject, factsOf, isFailure, locate, movesMoney, readingOf, succeedUnseen } from "./objects.js";
import type { Attempt, Operation } from "./operation.js";

export function readCommandOf(attempt: Attempt, context: Context): ReadCommand | undefined {
  const request = readRequestOf(attempt);
  const facts = factsOf(attempt, context);
  return request && { type: "read", attempt: attempt.number, why: whyRead(attempt), request, facts };
}

function whyRead(attempt: Attempt): ReadCommand["why"] {
  return hasExecuted(attempt) ? "result" : isInDoubt(attempt) ? "doubt" : "baseline";
}

export function needsBaseline(attempt: Attempt): boolean {
  const { state, before, order } = attempt;
  return (
    state.is === "writing" && before === undefined && !isInDoubt(attempt) && !!writeOf(order.request).baseline
  );
}

/** The latest attempt after this one that may have changed the same target. */
export function retryOf({ attempts }: Operation, { number, order }: Attempt): Attempt | undefined {
  // A try that failed has left nothing that could pass for another's success. A create may have left an object,
  // and a change whose invoice went unpaid may be in force all the same.
  const { creates, billsAnew } = writeOf(order.request);
  const hasActed = (one: Attempt): boolean =>
    one.marks.length > 0 &&
    (creates ? statusOf(one) !== "rejected" : one.state.is !== "failed" || (!!billsAnew && hasExecuted(one)));
  return attempts.findLast(
    (one) => one.number > number && one.order.request.path === order.request.path && hasActed(one),
  );
}

/** `holdsLease` is false for reconciliation, whose failed reads put nothing off. */
export function afterRead(
  attempt: Attempt,
  retry: Attempt | undefined,
  { why, request: { path } }: ReadCommand,
  result: ReadResult,
  holdsLease: boolean,
  context: Context,
): Attempt {
  // The attempt has moved on since the read began, which may show an earlier try, or an object that it has let go.
  if (why !== whyRead(attempt) || path !== readRequestOf(attempt)?.path) return attempt;
  const sent = result.sends.at(-1);
  const { request } = attempt.order;
  const write = writeOf(request);
  const isTarget = why !== "result" && write.targetPath !== undefined;
  const isResult = sent?.answer.verdict === "ok" && (isTarget || write.isResult(sent.answer.object, request));
  const seen =
    sent?.answer.object && isResult
      ? { object: sent.answer.object, seenAt: sent.at, related: result.related }
      : undefined;
  // Halfway through a request its object says little, and the sender is about to hear more.
  if (isSendOut(attempt) && !(seen && !isTarget && readingOf(attempt, seen, context).final)) return attempt;

  let informed: Attempt | undefined;
  if (!sent) informed = undefined;
  else if (why === "result")
    informed = seen
      ? afterOwnRead(attempt, seen, context)
      : afterLoss(attempt, sent.answer, sent.at, context);
  else if (why === "doubt") informed = afterReadBack(attempt, retry, seen, sent.answer, context);
  else if (holdsLease) informed = afterBaseline(attempt, seen, sent.answer, context);
  return informed ?? (holdsLease ? postpone(attempt, result, context) : attempt);
}

function isMissing({ error, reply }: Answer): boolean {
  return error?.code === "resource_missing" || (error !== undefined && reply?.status === 404);
}

function noteRead(attempt: Attempt, { id = "The result" }: StripeObject, { now }: Context): Attempt {
  return remember(attempt, { at: now, note: "evidence", detail: `${id}, read back` });
}

function afterOwnRead(attempt: Attempt, seen: Observation, context: Context): Attempt {
  const { state, order } = attempt;
  const successor = isOpen(attempt) ? successorOf(attempt, seen, context) : undefined;
  if (successor)
    return lookNow(enter(attempt, { is: "located", objectId: successor.id }, context.now), context.now);
  const applied = applyObject(attempt, seen, context);
  // Whatever located the object is in the history already.
  if (state.is !== "located" && statusOf(applied) !== statusOf(attempt))
    return noteRead(applied, seen.object, context);
  // A final result stands, but its value is the object as last seen. Pruning has dropped that for good.
  const refreshes = isFinal(attempt) && "seenAt" in state && seen.seenAt >= (state.seenAt ?? 0);
  if (!refreshes || (order.fingerprint !== undefined && !order.withheld)) return applied;
  // Clocks cannot order every two reads. One that shows a new object unfinished is older than its final result.
  if (writeOf(order.request).creates && !readingOf(attempt, seen, context).final) return applied;
  const object: StripeObject = redact(seen.object);
  const same = JSON.stringify(object) === JSON.stringify(state.object);
  return same ? applied : { ...applied, state: { ...state, object, seenAt: seen.seenAt } };
}

/** An object in the related lists that has taken the place of the attempt's own, and been paid. */
function successorOf(
  attempt: Attempt,
  { object: { id }, related = [] }: Observation,
  context: Context,
): StripeObject | undefined {
  const write = writeOf(attempt.order.request);
  return related
    .flatMap(itemsOf)
    .find(
      (object) =>
        id !== undefined &&
        write.continues?.(object) === id &&
        movesMoney(readingOf(attempt, { object, related: [] }, context)),
    );
}

/** The attempt's object could not be read. If it has been deleted, there is nothing more to wait for. */
function afterLoss(attempt: Attempt, answer: Answer, seenAt: number, context: Context): Attempt | undefined {
  const { state, cancel } = attempt;
  if (!isMissing(answer) || sendOf(attempt) || cancel) return undefined;
  if (state.is !== "located")
    return "seenAt" in state ? { ...attempt, state: { ...state, seenAt }, lookAt: undefined } : undefined;
  const { error, objectId } = state;
  if (!error) return succeedUnseen(attempt, { id: objectId, deleted: true }, context);
  return {
    ...fail(attempt, { status: "rejected", reason: "rejected", error }, true, context.now),
    leftOpen: undefined,
  };
}

/** What a retry did must not pass for this attempt's work. So only a change from the retry's result counts. */
function baselineAfter(retry: Attempt, facts: Facts): Facts["before"] {
  const { state } = retry;
  if (state.is !== "succeeded") return "missing";
  const write = writeOf(facts.request);
  const before = write.baseline?.(state.object, facts);
  return before && write.shows?.(state.object, { ...facts, before }) === false ? before : "missing";
}

function afterReadBack(
  attempt: Attempt,
  retry: Attempt | undefined,
  seen: Observation | undefined,
  answer: Answer,
  context: Context,
): Attempt | undefined {
  const write = writeOf(attempt.order.request);
  const facts = { ...factsOf(attempt, context), related: seen?.related ?? [] };
  const { now } = context;
  if (retry && !carriesStamp(attempt)) facts.before = baselineAfter(retry, facts);

  if (facts.before !== "missing") {
    // A failure agrees with a ruling, and may be a retry's. It must not end the watch for this attempt's work.
    const bearsOut = seen && attempt.state.is === "ruledOut" && isFailure(readingOf(attempt, seen, context));
    if (seen && !bearsOut && write.shows?.(seen.object, facts))
      return noteRead(applyObject(attempt, seen, context), seen.object, context);
    const found = seen && write.resultIn?.(seen.object, facts);
    const gone = found?.deleted === true ? found : answer.error && write.impliedBy?.(answer.error, facts);
    if (gone)
      return noteRead(
        applyObject(attempt, { object: gone, seenAt: now, related: [] }, context),
        gone,
        context,
      );
    // It was seen inside another answer, and so not as the caller asked for it.
    if (found && (!carriesStamp(attempt) || bearsStampOf(attempt, found, context)))
      return noteRead(locate(attempt, found, context), found, context);
  }
  if (!seen && !isMissing(answer)) return undefined;
  return attempt.lookAt === undefined ? attempt : { ...attempt, lookAt: undefined };
}

function afterBaseline(
  attempt: Attempt,
  seen: Observation | undefined,
  answer: Answer,
  context: Context,
): Attempt | undefined {
  const looked = { ...attempt, lookAt: undefined };
  if (!needsBaseline(attempt)) return looked;
  const facts = { ...factsOf(attempt, context), related: seen?.related ?? [] };
  if (seen) return { ...looked, before: writeOf(attempt.order.request).baseline?.(seen.object, facts) };
  if (isMissing(answer)) return { ...looked, before: "missing" };
  // A bad API key would fail the write too. But a queue outlives one, and the target may be readable by then.
  if (answer.error && answer.reply?.status === 401) {
    const failure = { status: "rejected", reason: "rejected", error: answer.error } as const;
    return context.actor?.callerWaits ? fail(looked, failure, false, context.now) : undefined;
  }
  // The write itself will say whether it is allowed.
  const isRefused = answer.verdict === "ok" || answer.verdict === "denied" || isInvalid(answer);
  return isRefused ? { ...looked, before: "unreadable" } : undefined;
}
