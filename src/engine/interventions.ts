// What a person can usefully do to an operation, and which objects a ruling may name.
import type { OperatorAction } from "../history.js";
import type { SourceReading } from "../stripe/amounts.js";
import { idAt } from "../stripe/fields.js";
import { plainKey, stampOn } from "../stripe/names.js";
import { createdAtOf, fieldOf, type StripeObject } from "../stripe/request.js";
import { writeOf } from "../stripe/table.js";
import {
  hasExecuted,
  hasFailed,
  isFinal,
  isInDoubt,
  isUnderWay,
  lastAttempt,
  presentAttempt,
  statusOf,
} from "./attempt.js";
import { isUnpaid } from "./cancel.js";
import type { Context } from "./events.js";
import { earliestEffectAt, hasAmountAsked } from "./evidence.js";
import { isEnded } from "./lasting.js";
import { factsOf } from "./objects.js";
import type { Attempt, Operation } from "./operation.js";
import { obstacleToRetry } from "./requests.js";

/** Whether asking Stripe could show anything new. */
export function isWorthAsking(attempt: Attempt): boolean {
  return isInDoubt(attempt) || (hasExecuted(attempt) && !isFinal(attempt));
}

/** Why the action cannot work, as a sentence that lacks its subject. */
export function obstacleTo(action: OperatorAction, operation: Operation): string | undefined {
  const present = presentAttempt(operation);
  const { attempts } = operation;
  const isUnknown = attempts.some(({ state }) => state.is === "unknown");
  switch (action) {
    case "refresh":
      return attempts.some(isWorthAsking) ? undefined : "has nothing open at Stripe to ask about.";
    case "happened":
    case "not_happened":
      return isUnknown ? undefined : "is no longer unknown, so it takes no ruling.";
    case "cancel":
      return obstacleToCancel(present);
    case "retry":
      return lastAttempt(operation).cancel
        ? "is still being canceled or retried."
        : obstacleToRetry(operation);
    case "acknowledge":
      if (statusOf(present) === "unknown") return "is unknown, so it needs a ruling.";
      return attempts.some(({ attention }) => attention) ? undefined : "has nothing to acknowledge.";
  }
}

function obstacleToCancel(attempt: Attempt): string | undefined {
  if (attempt.cancel?.next) return undefined;
  if (attempt.state.is === "succeeded") return "has succeeded, and a cancel refunds nothing.";
  if (attempt.state.is === "unknown") return "may have happened already, so it needs a ruling.";
  if (isEnded(attempt)) return "went through, and has since ended.";
  if (hasFailed(attempt) && !attempt.cancel) return "has already ended without effect.";
  if (isUnderWay(attempt)) return "is being processed by Stripe, which is too late for a cancel.";
  return attempt.cancel || isUnpaid(attempt) ? undefined : "has nothing that Stripe lets payonce cancel.";
}

export interface Claim {
  object: StripeObject;
  /** The keys of the operations that hold the object already. */
  owners: string[];
  /** Given for a write that takes all that is left of something, as a full refund does. */
  source?: SourceReading;
}

/** Why the object cannot be what the attempt made or did. */
export function obstacleToClaim(attempt: Attempt, claim: Claim, context: Context): string | undefined {
  const { object, owners, source } = claim;
  const { request } = attempt.order;
  const write = writeOf(request);
  if (write.object === undefined) return undefined;
  if (!write.isResult(object, request))
    return write.creates ? `it is a ${object.object}` : "the write was to another object";
  if (!write.creates) return denialBy(object, attempt, context);

  const stamp = stampOn(object);
  const isStampedElsewhere =
    stamp && (stamp.key !== plainKey(context.key) || stamp.namespace !== context.namespace);
  const other = isStampedElsewhere ? stamp.key : owners.find((key) => key !== context.key);
  if (other !== undefined) return `it belongs to ${JSON.stringify(other)}`;
  if (owners.length > 0) return "it belongs to an earlier attempt";
  if (!hasAmountAsked(attempt, object)) return "its amount or currency differs";
  const differing = write.list?.(request)?.filters.find((name) => {
    const asked = fieldOf(request, name);
    return asked && name in object && idAt(object, name) !== asked;
  });
  if (differing) return `its ${differing.replaceAll("_", " ")} differs`;
  if (stamp) return undefined;
  if ((createdAtOf(object) ?? Infinity) < earliestEffectAt(attempt))
    return "it was made before this request was first sent";
  return source && source.lastPartId !== object.id
    ? "the request was for all that was left, and this one is for less"
    : undefined;
}

/** Such a write would be taken for a success whatever its object says. An update may since have been overwritten. */
function denialBy(object: StripeObject, attempt: Attempt, context: Context): string | undefined {
  const { request } = attempt.order;
  const write = writeOf(request);
  const facts = factsOf(attempt, context);
  const isUpdate = request.method === "POST" && request.path.endsWith(`/${object.id}`);
  const denies =
    !isUpdate && write.judge(object, facts).status === "succeeded" && write.shows?.(object, facts) === false;
  return denies ? `it is ${typeof object.status === "string" ? object.status : "still there"}` : undefined;
}
