// A lasting key stands for one live object at a time. Its attempts are ordinary ones. When the object of one that
// succeeded has ended, that attempt counts as canceled, which lets the next begin as it would after any failure.
import { hasEnded, LASTING, lastingOf } from "../stripe/lasting.js";
import { type Name, stampOn } from "../stripe/names.js";
import { createdAtOf, type StripeObject } from "../stripe/request.js";
import { redact } from "../stripe/secrets.js";
import {
  changeAttempt,
  fail,
  hasExecuted,
  hasFailed,
  isFinal,
  isInDoubt,
  isSendOut,
  lastAttempt,
  mapAttempts,
  newAttempt,
  objectIdOf,
  objectOf,
  presentAttempt,
  remember,
} from "./attempt.js";
import type { Context, Found } from "./events.js";
import { keyAfter } from "./keys.js";
import type { Attempt, Operation, Order } from "./operation.js";

/** A key lasts as long as its customer, who may open Checkout and leave it any number of times. */
const KEPT_ATTEMPTS = 20;

export function isEnded({ state }: Attempt): boolean {
  return state.is === "failed" && state.failure.reason === "ended";
}

/** The object that the attempt has given its key, unless that is known to have ended. */
export function liveIdOf(attempt: Attempt): string | undefined {
  const { order, state } = attempt;
  const object = objectOf(attempt);
  if (!order.lasting || !object || isEnded(attempt)) return undefined;
  return LASTING[order.lasting].liveIdOf(object, state.is === "succeeded");
}

/** The object that the attempt had given its key, if that has ended. */
export function endedIdOf(attempt: Attempt): string | undefined {
  const [object, lasting] = [objectOf(attempt), attempt.order.lasting];
  return lasting && object && isEnded(attempt) ? LASTING[lasting].liveIdOf(object, true) : undefined;
}

/** Effects on `canceled` are for a purchase that came to nothing, which this is not. */
function close(attempt: Attempt, reason: "ended" | "inconclusive", detail: string, now: number): Attempt {
  const closed = fail(attempt, { status: "canceled", reason }, true, now);
  return remember(
    { ...closed, cancel: undefined, fired: [...(attempt.fired ?? []), "canceled"] },
    { at: now, note: "evidence", detail },
  );
}

function end(attempt: Attempt, { now }: Context): Attempt {
  return close(attempt, "ended", `The end of ${liveIdOf(attempt)}`, now);
}

export function afterEnd(operation: Operation, objectId: string, context: Context): Operation {
  return mapAttempts(operation, (attempt) =>
    liveIdOf(attempt) === objectId ? end(attempt, context) : attempt,
  );
}

/** A search has just found no trace of a write in doubt. Whatever it makes from now on is not the key's. */
export function afterNoTrace(operation: Operation, number: number, { now }: Context): Operation {
  return changeAttempt(operation, number, (attempt) => {
    const { state, order, since, key } = attempt;
    if (state.is !== "unknown" || !order.lasting || now < since + LASTING[order.lasting].patienceMs)
      return attempt;
    const disowned = { ...attempt, marks: [], key: { ...key, spent: true } };
    return close(disowned, "inconclusive", "No trace of the write", now);
  });
}

/** Whether Stripe is to be searched for a live object before the write goes out. `before` says that it has been. */
export function needsLiveSearch(attempt: Attempt): boolean {
  const { state, order, before } = attempt;
  if (!order.lasting || !LASTING[order.lasting].mayExist) return false;
  return state.is === "writing" && before === undefined && !isInDoubt(attempt);
}

/**
 * Stripe has a live object that no attempt made. It becomes the key's, so that its end is remembered too.
 * An attempt that is still unpaid is then given up, as any rival of a success is.
 * One that has ended unknown to the journal only stops a write that has not left.
 */
export function takeLive(
  operation: Operation,
  { object, request, seenAt }: Found,
  context: Context,
): Operation {
  const { now } = context;
  const last = lastAttempt(operation);
  const isKnown = operation.attempts.some((attempt) => {
    const { lasting } = attempt.order;
    return lasting && LASTING[lasting].liveIdOf(objectOf(attempt) ?? {}, true) === object.id;
  });
  const isUnsent = last.state.is === "writing" && !isInDoubt(last) && !isSendOut(last);
  const mayBeOwn = !isUnsent && !objectOf(last) && !hasFailed(last);
  if (!last.order.lasting || isKnown || mayBeOwn || liveIdOf(presentAttempt(operation))) return operation;
  if (hasEnded(object) && !isUnsent) return operation;

  const order: Order = {
    protocol: "write",
    caller: "payonce",
    lasting: "subscription",
    adopted: true,
    request,
    at: now,
  };
  const state = { is: "succeeded", reason: "done", final: true, object: redact(object), seenAt } as const;
  const taken = remember(
    isUnsent
      ? newAttempt(last.number, order, last.key, state)
      : newAttempt(last.number + 1, order, keyAfter(last.key), state),
    { at: now, note: "adopted", detail: `${object.id} was live already.` },
  );
  const rival = isUnsent ? [] : [last.cancel?.next ? { ...last, cancel: { as: last.cancel.as } } : last];
  const attempts = [
    ...operation.attempts.slice(0, -1),
    ...rival,
    hasEnded(object) ? end(taken, context) : taken,
  ];
  return {
    ...operation,
    pruned: undefined,
    attempts,
    changed: isUnsent ? { order: last.order } : operation.changed,
  };
}

/** The key's last object has ended, and no `retry` has asked for a charge since. */
export function hasLeft({ attempts }: Operation): boolean {
  const charges = ({ order }: Attempt): boolean => !!order.lasting && LASTING[order.lasting].charges;
  const latest = attempts.findLast((attempt) => isEnded(attempt) || charges(attempt));
  return latest !== undefined && isEnded(latest);
}

/** Drops the oldest of the attempts that came to nothing and can never be heard of again. */
export function withoutOldAttempts(operation: Operation): Operation {
  const { attempts } = operation;
  const isKept = (attempt: Attempt, at: number): boolean => {
    const isOver = attempt.state.is === "failed" && (isFinal(attempt) || !hasExecuted(attempt));
    return at >= attempts.length - KEPT_ATTEMPTS || !isOver || isEnded(attempt) || !!attempt.attention;
  };
  return attempts.every(isKept) ? operation : { ...operation, attempts: attempts.filter(isKept) };
}

interface Place {
  /** Of its Stripe key in the chain. */
  index: number;
  createdAt: number;
}

function placeOf(object: StripeObject): Place {
  return { index: (stampOn(object)?.number ?? 0) - 1, createdAt: createdAtOf(object) ?? 0 };
}

/** A journal that was replaced begins the chain of keys again, and a stray can be made late, so both must agree. */
function follows(one: Place, other: Place): boolean {
  return one.index > other.index && one.createdAt >= other.createdAt;
}

/** Leaves out what the key has had and moved on from. That a later object was made shows that it had ended. */
export function withoutPast(operation: Operation | undefined, found: Found[], name: Name): Found[] {
  const attempts = operation?.attempts ?? [];
  return found.filter(({ object }) => {
    const lasting = lastingOf(object, name);
    if (!lasting) return true;
    const own = attempts.find((attempt) => objectIdOf(attempt) === object.id);
    if (own) return !isEnded(own);
    // The journal met the subscription before it met the Session that made it.
    const ledTo = LASTING[lasting].liveIdOf(object, true);
    if (ledTo && attempts.some((attempt) => objectIdOf(attempt) === ledTo)) return false;
    const place = placeOf(object);
    const isBehind = (attempt: Attempt): boolean =>
      place.index < attempt.key.index || place.createdAt < (createdAtOf(objectOf(attempt) ?? {}) ?? 0);
    const isPast = attempts.some(isBehind) || found.some((other) => follows(placeOf(other.object), place));
    return !isPast || !LASTING[lasting].mayBeOver(object);
  });
}

/** The same for a journal that was restored: its object has a successor, unless the list shows that both are live. */
export function endSuperseded(operation: Operation, found: Found[], context: Context): Operation {
  const present = presentAttempt(operation);
  const [object, lasting] = [objectOf(present), present.order.lasting];
  if (!object || !lasting || !liveIdOf(present) || !stampOn(object)) return operation;
  const listed = found.find((one) => one.object.id === object.id)?.object;
  const hasSuccessor = found.some(
    (one) => lastingOf(one.object, context) && follows(placeOf(one.object), placeOf(object)),
  );
  return hasSuccessor && (!listed || LASTING[lasting].mayBeOver(listed))
    ? changeAttempt(operation, present.number, (one) => end(one, context))
    : operation;
}
