// A secret among the parameters is kept only while its request may be sent again. From then on a digest of all the
// parameters stands in for it, so that a replay is still held against them.
import { redactParameters, secretsIn } from "../stripe/secrets.js";
import { hasFailed, isUnderWay, mapAttempts, presentAttempt } from "./attempt.js";
import { differences, fingerprintOf } from "./compare.js";
import { wantedOrderOf } from "./latest.js";
import type { Attempt, Operation } from "./operation.js";

export function dropSecrets(before: Operation | undefined, after: Operation): Operation {
  return dropChanged(before, mapAttempts(after, withoutSecrets));
}

function withoutSecrets(attempt: Attempt): Attempt {
  const { order, key, state } = attempt;
  if (order.withheld || maySend(attempt)) return attempt;
  const withheld = [...secretsIn(order.request).keys()];
  if (withheld.length === 0) return attempt;
  const request = redactParameters(order.request, withheld);
  const mayHoldRefusal = state.is === "failed" && !key.spent && key.heldSince !== undefined;
  return {
    ...attempt,
    order: { ...order, request, withheld, fingerprint: fingerprintOf(order) },
    key: mayHoldRefusal ? { ...key, refusedSecret: true } : key,
  };
}

/** The write itself or, for a payment, its confirm. */
function maySend(attempt: Attempt): boolean {
  const { state, order } = attempt;
  if (state.is === "writing" || state.is === "contested") return true;
  const isUnconfirmed = state.is === "open" && state.standing.status === "pending" && !isUnderWay(attempt);
  return order.protocol === "pay" && (state.is === "located" || isUnconfirmed);
}

/** The latest call's order is kept while it waits its turn, or for the `retry` of an attempt that had failed already. */
function dropChanged(before: Operation | undefined, operation: Operation): Operation {
  const wanted = wantedOrderOf(operation);
  if (!wanted || secretsIn(wanted.request).size === 0) return operation;
  const present = presentAttempt(operation);
  if (present.cancel?.next) return operation;
  const hasLostTurn = before && presentAttempt(before).cancel?.next;
  if (hasFailed(present) && !hasLostTurn && wanted.caller !== "stripe-node") return operation;
  const differing = differences(present.order, wanted);
  return { ...operation, changed: differing.length > 0 ? { differences: differing } : undefined };
}
