// Drops what is bulky and old. The fact that a key ran, and how it ended, stays for ever.
import { pathOf } from "../stripe/request.js";
import { summaryOf } from "../stripe/summary.js";
import { writeOf } from "../stripe/table.js";
import { isOpen, objectOf, presentAttempt, sendOf, statusOf } from "./attempt.js";
import { fingerprintOf } from "./compare.js";
import { wantedOrderOf } from "./latest.js";
import type { Attempt, Operation, Order } from "./operation.js";

export function prune(operation: Operation, cutoff: number): Operation {
  const isLive = (attempt: Attempt): boolean =>
    (isOpen(attempt) && !isAbandoned(attempt)) || !!attempt.cancel || attempt.since >= cutoff;
  const isNewlyWanted = (wantedOrderOf(operation)?.at ?? -Infinity) >= cutoff;
  if (operation.pruned || isNewlyWanted || operation.attempts.some(isLive)) return operation;
  const changed = operation.changed && { differences: ["parameters that have been pruned"] };
  return { ...operation, pruned: true, changed, attempts: operation.attempts.map(withoutBodies) };
}

/** It waits for a customer, and its object alone will show whether one ever comes. */
function isAbandoned(attempt: Attempt): boolean {
  const isIdle = !sendOf(attempt) && attempt.lookAt === undefined;
  return statusOf(attempt) === "requires_action" && isIdle && writeOf(attempt.order.request).creates;
}

/** A look that brings no news must not bring back what was dropped. After news, the operation is pruned anew in time. */
export function keepPruned(before: Operation | undefined, after: Operation): Operation {
  if (!before?.pruned || !after.pruned) return after;
  const [was, is] = [presentAttempt(before), presentAttempt(after)];
  const isAsked = is.cancel !== undefined || wantedOrderOf(after) !== undefined;
  return isAsked || statusOf(was) !== statusOf(is)
    ? { ...after, pruned: undefined }
    : { ...after, attempts: after.attempts.map(withoutBodies) };
}

function withoutBodies(attempt: Attempt): Attempt {
  const { order, state, history } = attempt;
  const whole = objectOf(attempt);
  const object = whole && summaryOf(whole, isOpen(attempt));
  // The customer may yet pay, another card follow, or a ruling prove wrong, and the effects would then be owed.
  const mayYetSucceed =
    isOpen(attempt) || state.is === "ruledOut" || ["declined", "rejected"].includes(statusOf(attempt));
  const { protocol, caller, at, firstKey, ignore, adopted, lasting, request, effects, context } = order;
  const kept: Order = {
    protocol,
    caller,
    at,
    firstKey,
    ignore,
    adopted,
    lasting,
    ...(mayYetSucceed && { effects, context }),
    fingerprint: order.fingerprint ?? (adopted ? undefined : fingerprintOf(order)),
    request: { ...request, path: pathOf(request), body: "" },
  };
  return {
    ...attempt,
    order: kept,
    state: object && "object" in state ? { ...state, object } : state,
    // Who ruled, and why, is worth keeping.
    history: history.filter((entry) => "by" in entry && entry.by !== undefined),
  };
}
