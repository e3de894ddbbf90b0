// The latest call under a key decides what a `retry` sends, also when that call itself could start nothing.
import { accountOf } from "../stripe/request.js";
import { presentAttempt } from "./attempt.js";
import { hasSameBytes } from "./compare.js";
import type { Operation, Order } from "./operation.js";

export function wantedOrderOf({ changed }: Operation): Order | undefined {
  return changed && "order" in changed ? changed.order : undefined;
}

export function allowRetryOf(operation: Operation, order: Order): Operation {
  const { order: present, cancel } = presentAttempt(operation);
  if (!cancel?.next && addsNothing(order, present)) return keepPresent(operation);
  const wanted = wantedOrderOf(operation);
  return wanted && addsNothing(order, wanted) ? operation : { ...operation, changed: { order } };
}

/** A new attempt has begun, and may be the very one that was wanted. */
export function afterHandOver(operation: Operation): Operation {
  const wanted = wantedOrderOf(operation);
  return wanted ? allowRetryOf(operation, wanted) : operation;
}

export function keepPresent(operation: Operation): Operation {
  return operation.changed ? { ...operation, changed: undefined } : operation;
}

export function refuseRetry(operation: Operation, differences: string[]): Operation {
  const { changed } = operation;
  return changed && "differences" in changed ? operation : { ...operation, changed: { differences } };
}

/** A second card is still the same purchase: what the caller leaves out stays as it was. */
export function inherit(order: Order, earlier: Order): Order {
  const {
    effects = earlier.effects,
    context = earlier.context,
    expireAfterMs = earlier.expireAfterMs,
  } = order;
  return { ...order, effects, context, expireAfterMs };
}

function addsNothing(order: Order, earlier: Order): boolean {
  const termsOf = ({ protocol, request, effects, context, expireAfterMs }: Order): string =>
    JSON.stringify([protocol, accountOf(request), effects, context, expireAfterMs]);
  const isWhole = earlier.fingerprint === undefined && !earlier.adopted;
  return isWhole && hasSameBytes(order, earlier) && termsOf(inherit(order, earlier)) === termsOf(earlier);
}
