// Takes objects that bear a key's stamp back into a journal that has forgotten them.
import { accountOf } from "../stripe/request.js";
import {
  changeAttempt,
  fail,
  flag,
  hasExecuted,
  hasFailed,
  isElsewhere,
  isInDoubt,
  isSendOut,
  lastAttempt,
  mapAttempts,
  newAttempt,
  objectIdOf,
  presentAttempt,
  remember,
  sendOf,
  statusOf,
} from "./attempt.js";
import { differences } from "./compare.js";
import type { Context, Found, Listener } from "./events.js";
import { applyEvidence, CLOCK_SKEW_MS, flagSecondEffect, isAsRequested } from "./evidence.js";
import { type Candidate, candidateOf, isForgotten, isOfFailedAttempt, isOwn, isStray } from "./forgotten.js";
import { markOf, windowMs } from "./keys.js";
import { endSuperseded, withoutPast } from "./lasting.js";
import { applyObject, contradict, isFailure, locate, movesMoney } from "./objects.js";
import type { Attempt, Operation, Order } from "./operation.js";

const REPLACED = { status: "canceled", reason: "replaced" } as const;

/** Each listed object is first evidence for the attempts that the journal has. Of those left over, one is adopted. */
export function adopt(
  journaled: Operation | undefined,
  listed: Found[],
  context: Context,
  heardBy: Listener | undefined = context.actor?.callerWaits ? "caller" : undefined,
): Operation | undefined {
  const inAccount = listed.filter(({ request }) => !isElsewhere(journaled, accountOf(request)));
  const stored = journaled && endSuperseded(journaled, inAccount, context);
  const found = withoutPast(stored, inAccount, context);
  const weigh = (soFar: Operation, { object, seenAt, request }: Found): Operation =>
    applyEvidence(soFar, { object, seenAt, source: `the list at ${request.path}` }, context);
  const operation = stored && found.reduce(weigh, stored);
  const candidates = found.flatMap((one) => candidateOf(one, context) ?? []);
  // One that moves money comes first, then the furthest on. Release 0.1 gave no digest, and its numbers may run ahead.
  // Of two that are alike in all else, the younger may have been made with a copy of the other's metadata.
  const [best, ...others] = candidates
    .filter((candidate) => isForgotten(operation, candidate, context))
    .sort(
      (a, b) =>
        +movesMoney(b.reading) - +movesMoney(a.reading) ||
        +!!b.order.fingerprint - +!!a.order.fingerprint ||
        b.index - a.index ||
        a.order.at - b.order.at,
    );
  if (!best) return operation && withEarlierAttempts(operation, candidates, context);

  const { key, now } = context;
  let adopted = operation
    ? adoptInto(operation, best, heardBy, context)
    : { key, createdAt: best.order.at, attempts: [attemptOf(best, best.index + 1, best.order, context)] };
  for (const { object } of others.filter(({ reading }) => movesMoney(reading)))
    adopted = changeAttempt(adopted, presentAttempt(adopted).number, (one) =>
      flagSecondEffect(one, object, now),
    );
  // An intent whose create was in doubt, and then given up, was never forgotten.
  const wasKnown = operation !== undefined && isOwn(operation, best, context);
  if (heardBy !== "operator" && context.durable && !context.isKnownBehind && !wasKnown)
    adopted = flagBehind(adopted, best, now);
  return withEarlierAttempts(adopted, candidates, context);
}

/** One operation stands for all that a catch-up adopts, which may be thousands. */
function flagBehind(operation: Operation, { object }: Candidate, now: number): Operation {
  const detail =
    `Stripe holds ${object.id} under this key, and the journal had no record of it: the journal was lost or restored, ` +
    "or another is running under the same namespace. payonce adopts all such objects and repeats none. Their effects " +
    "may or may not have run, and run here, with the same id, only when their key is called with them again.";
  return mapAttempts(operation, (attempt) =>
    objectIdOf(attempt) === object.id && !attempt.attention
      ? flag(attempt, "journal_behind", detail, now)
      : attempt,
  );
}

/** The key's earlier, failed attempts. With them, a stale tab's first card is known for what it is. */
function withEarlierAttempts(operation: Operation, candidates: Candidate[], context: Context): Operation {
  let { attempts } = operation;
  const { number: lastNumber, key, order } = lastAttempt(operation);
  for (const candidate of candidates) {
    const { index, object, reading, request } = candidate;
    const isTaken = (one: Attempt): boolean =>
      one.number === index + 1 || one.key.index === index || objectIdOf(one) === object.id;
    const isEarlier = index < key.index && index + 1 < lastNumber && request.path === order.request.path;
    if (!isEarlier || !isFailure(reading) || attempts.some(isTaken)) continue;
    const earlier = { ...attemptOf(candidate, index + 1, candidate.order, context), cancel: undefined };
    if (hasFailed(earlier)) attempts = [...attempts, earlier].sort((a, b) => a.number - b.number);
  }
  return attempts === operation.attempts ? operation : { ...operation, attempts };
}

function attemptOf(candidate: Candidate, number: number, order: Order, context: Context): Attempt {
  const { object, seenAt, index } = candidate;
  const { stripeKey } = markOf(order, index, context);
  const blank: Attempt = {
    ...newAttempt(number, order, { index }, { is: "located", objectId: object.id }),
    marks: [{ stripeKey, stamp: index + 1, digest: candidate.order.fingerprint }],
    sentAt: candidate.order.at + context.skewMs,
  };
  const seen = isAsRequested(blank, {})
    ? applyObject(blank, { object, seenAt }, context)
    : locate(blank, object, context);
  // The search that found it has shown that no later attempt paid.
  const checked =
    seen.cancel && !candidate.isAlone ? { ...seen, cancel: { ...seen.cancel, checked: true } } : seen;
  return remember(checked, {
    at: context.now,
    note: "adopted",
    detail: `${object.id} bears this key's stamp.`,
  });
}

/** Puts the object in the last attempt's place, or after it. If the key has another effect, a person is told instead. */
function adoptInto(
  operation: Operation,
  candidate: Candidate,
  heardBy: Listener | undefined,
  context: Context,
): Operation {
  const { now } = context;
  const { object, reading, index } = candidate;
  const [last, present] = [lastAttempt(operation), presentAttempt(operation)];
  const wanted = last.cancel?.next ?? last.order;
  const differing =
    wanted.fingerprint === undefined ? differences(candidate.order, wanted, object) : ["parameters"];
  const same = differing.length === 0;
  const isBlocked = !same && hasBlocked(candidate, last, context);
  // The sender is about to hear of the mismatch, and will search then.
  if (isBlocked && isSendOut(last)) return operation;
  const mayHaveOwn = !isBlocked && mayHaveMadeObject(last);
  if (present.state.is === "succeeded" || (mayHaveOwn && !same && index <= last.key.index))
    return changeAttempt(operation, present.number, (one) => flagSecondEffect(one, object, now));

  const isUnanswered = !hasExecuted(last) && !hasFailed(last);
  const isUnsent = isUnanswered && !mayHaveOwn;
  const replacesLast = isUnsent || (isUnanswered && same);
  // The caller's effects belong to the purchase, whichever card paid for it.
  const { effects, context: given } = isUnsent && last.number === 1 ? candidate.order : wanted;
  const order = same ? wanted : { ...candidate.order, effects, context: given };
  const number = Math.max(last.number + (replacesLast ? 0 : 1), index + 1);
  let adopted = attemptOf(candidate, number, order, context);
  if (replacesLast)
    adopted = { ...adopted, history: [...last.history, ...adopted.history], fired: last.fired };
  if (statusOf(last) === "canceled" && !last.cancel && movesMoney(reading) && !order.lasting)
    adopted = { ...contradict({ ...adopted, state: last.state }, object, now), state: adopted.state };

  // What was asked and not yet done, a cancel or another order, is now asked of the adopted attempt.
  let { changed } = operation;
  const isOtherAsked = !same && (isUnsent || last.cancel?.next !== undefined);
  if (last.cancel && !last.cancel.next && !isFailure(reading)) {
    if (last.cancel.as.reason !== "canceled_at_stripe")
      adopted = { ...adopted, cancel: { ...last.cancel, checked: !candidate.isAlone } };
  } else if (isOtherAsked && givesWay(candidate, operation, context)) {
    const as = adopted.state.is === "failed" ? adopted.state.failure : REPLACED;
    adopted = { ...adopted, cancel: { as, next: wanted } };
  } else if (isOtherAsked) {
    changed = { differences: differing };
    const detail = `A request that differs in ${differing.join(", ")} was not sent: ${object.id} already has this key.`;
    if (heardBy !== "caller") adopted = flag(adopted, "dropped", detail, now);
  }
  // An older object shows nothing of how a newer one stands. If both are alive, `advance` gives one up.
  const staysOpen = index < last.key.index && hasExecuted(last) && !hasFailed(last) && !order.lasting;
  const earlier = replacesLast ? [] : [staysOpen ? last : retire(last, now)];
  const attempts = [...operation.attempts.slice(0, -1), ...earlier, adopted];
  return { ...operation, changed, pruned: undefined, attempts };
}

/** A mismatch made nothing, and a payment's create that is out or in doubt makes nothing that counts. */
function mayHaveMadeObject(attempt: Attempt): boolean {
  const { state, order } = attempt;
  const isMismatched = state.is === "unknown" && state.reason === "key_mismatch";
  if (order.protocol === "pay") return state.is !== "writing" && isSendOut(attempt);
  return isSendOut(attempt) || (isInDoubt(attempt) && !isMismatched);
}

/** Stripe held the attempt's key for this object's request, and so has refused every send of another. */
function hasBlocked({ order, index }: Candidate, attempt: Attempt, { now }: Context): boolean {
  const { state, since, key } = attempt;
  const send = sendOf(attempt);
  const [doubtSince = Infinity, lastSentAt] =
    state.is === "unknown" ? [state.doubtSince, since] : [send?.doubtSince ?? send?.sendingSince, now];
  // Nothing is sent once the window has closed, however long no process was running to see it close.
  const closedInTime = doubtSince < order.at + CLOCK_SKEW_MS;
  return index === key.index && (closedInTime || lastSentAt < order.at + windowMs(order.request));
}

/** Another order may follow an object that has failed, or that no customer holds. */
function givesWay(candidate: Candidate, operation: Operation, context: Context): boolean {
  const { reading } = candidate;
  if (isFailure(reading) || isStray(candidate)) return true;
  // An attempt that was replaced before its intent came back has handed that to no customer.
  return reading.reason === "unconfirmed" && isOfFailedAttempt(operation, candidate, context);
}

/** That a later attempt was made shows that this one had failed. */
function retire(attempt: Attempt, now: number): Attempt {
  const retired = { ...attempt, cancel: undefined, order: { ...attempt.order, expireAfterMs: undefined } };
  if (hasFailed(attempt)) return { ...retired, lookAt: undefined };
  // Under a key that lasts it may have succeeded and ended, so old news of it must not bring it back.
  if (attempt.order.lasting && attempt.state.is === "located")
    return fail({ ...retired, marks: [] }, REPLACED, true, now);
  return fail(retired, REPLACED, false, now);
}
