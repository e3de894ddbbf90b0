// Which of the objects that bear a key's stamp the journal has forgotten. The rest it holds already, or they are harmless.
import { lastingOf } from "../stripe/lasting.js";
import { isStampOf, stampOn } from "../stripe/names.js";
import { hasMethod } from "../stripe/payment.js";
import { createdAtOf, DAY_MS } from "../stripe/request.js";
import type { Reading } from "../stripe/write.js";
import {
  hasExecuted,
  hasFailed,
  isInDoubt,
  isSendOut,
  lastAttempt,
  objectIdOf,
  presentAttempt,
} from "./attempt.js";
import type { Context, Found } from "./events.js";
import { bearsStampOf, hasAmountAsked } from "./evidence.js";
import { movesMoney, readingOf } from "./objects.js";
import type { Attempt, Operation, Order } from "./operation.js";

/** An object that bears the key's stamp. */
export interface Candidate extends Found {
  /** All that the object tells of the order that made it. */
  order: Order;
  reading: Reading;
  /** The place of its Stripe key in the chain. */
  index: number;
}

export function candidateOf(found: Found, context: Context): Candidate | undefined {
  const { object, request } = found;
  const stamp = stampOn(object);
  if (!isStampOf(stamp, context)) return undefined;
  const at = (createdAtOf(object) ?? context.now + context.skewMs) - context.skewMs;
  const order: Order = {
    protocol: "write",
    caller: "payonce",
    request,
    at,
    fingerprint: stamp.digest,
    adopted: true,
    lasting: lastingOf(object, context),
  };
  const reading = readingOf({ order }, { object, related: [] }, context);
  return { ...found, order, index: stamp.number - 1, reading };
}

/** An unconfirmed intent that has its payment method was waiting for a confirm of ours, and no customer holds it. */
export function isStray({ reading, object }: Candidate): boolean {
  return reading.reason === "unconfirmed" && hasMethod(object);
}

/** Whether a send that the journal recalls has made the object. */
export function isOwn({ attempts }: Operation, { object }: Found, context: Context): boolean {
  return attempts.some((attempt) => bearsStampOf(attempt, object, context));
}

export function isOfFailedAttempt({ attempts }: Operation, { object }: Found, context: Context): boolean {
  return attempts.some((attempt) => hasFailed(attempt) && bearsStampOf(attempt, object, context));
}

/** Whether the app made the object with the metadata of one that the journal holds. */
export function isCopy({ attempts }: Operation, { object, request }: Found, context: Context): boolean {
  if (attempts.some((one) => objectIdOf(one) === object.id)) return false;
  // A stamp of release 0.1 does not say what kind of object it was put on.
  if (!stampOn(object)?.path) return !attempts.some(({ order }) => order.request.path === request.path);
  return attempts.some(
    (one) => hasExecuted(one) && bearsStampOf(one, object, context) && !hasAmountAsked(one, object),
  );
}

export function isForgotten(
  operation: Operation | undefined,
  candidate: Candidate,
  context: Context,
): boolean {
  if (!operation) return !isStray(candidate);
  const { object, reading } = candidate;
  const isInHand = (attempt: Attempt): boolean =>
    objectIdOf(attempt) === object.id || (isSendOut(attempt) && bearsStampOf(attempt, object, context));
  if (operation.attempts.some(isInHand) || isCopy(operation, candidate, context)) return false;
  return movesMoney(reading) || isFurtherOn(operation, candidate, context);
}

/** An unpaid object matters only if it is further along the chain of keys than the journal is. */
function isFurtherOn(operation: Operation, candidate: Candidate, context: Context): boolean {
  const { reading, index } = candidate;
  const last = lastAttempt(operation);
  const { state, key } = last;
  if (presentAttempt(operation).state.is === "succeeded" || isSendOut(last)) return false;
  // Release 0.1 gave no digest, and its numbers may run ahead of those of an object that was made after it.
  const isOlder = candidate.order.at <= last.order.at && !candidate.order.fingerprint;
  if (isOlder && hasExecuted(last) && last.marks.some(({ digest }) => digest)) return false;
  // It may be the stray of a saved 500, whose confirm no key guards against the intent that was made in its place.
  const takesStray = state.is === "contested" && state.why === "mismatch" && !candidate.isAlone;
  if (isStray(candidate) && !takesStray) return false;
  // The intent of a create that was given up in doubt has reached no customer, and reopens nothing.
  if (hasFailed(last) && reading.reason === "unconfirmed" && isOwn(operation, candidate, context))
    return false;
  // Nor does what a declined send of our own has left, such as a failed charge.
  if (reading.final && isOfFailedAttempt(operation, candidate, context)) return false;
  // A payment that is being given up is not sent again, and an intent that has been tried may be with the customer.
  const wasTried = reading.reason !== "unconfirmed" && reading.status !== "canceled";
  if (last.cancel && last.order.protocol === "pay" && state.is === "writing" && wasTried)
    return index >= key.index;
  // Under a key that Stripe is about to replay, the replay will tell. A stray of a saved 500 would mislead.
  const willReplay = isInDoubt(last) || (state.is === "contested" && state.why === "replay");
  return index > key.index || (index === key.index && !key.spent && !willReplay);
}

/**
 * Whether an object that was not adopted may have to be later, so that the next walk of its list must see it again.
 * Another journal may be about to confirm it; or a send is out, whose answer may or may not lead to it.
 */
export function isPutOff(operation: Operation | undefined, found: Found, context: Context): boolean {
  if (operation?.attempts.some((attempt) => objectIdOf(attempt) === found.object.id)) return false;
  if (operation?.attempts.some(isSendOut)) return true;
  const candidate = candidateOf(found, context);
  return candidate !== undefined && isStray(candidate) && context.now < candidate.order.at + DAY_MS;
}
