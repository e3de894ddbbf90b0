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
  return hasSameBytes(order, earlier) && termsOf(inherit(order, earlier)) === termsOf(earlier);
}
