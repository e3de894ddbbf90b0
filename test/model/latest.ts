// The latest call under a key decides what a `retry` sends. What was asked is kept here, apart from the journal.
import { hasFailed, lastAttempt, presentAttempt } from "../../src/engine/attempt.js";
import type { Event } from "../../src/engine/events.js";
import type { Operation, Order } from "../../src/engine/operation.js";
import type { World } from "./world.js";

/** The parameters of the latest call that counts, once `event` has been asked of `world`. */
export function askedAfter({ asked, journal: { operation } }: World, event: Event): string | undefined {
  if (event.type !== "submit") return asked;
  const { body } = event.order.request;
  const replaces = event.replace || event.order.lasting;
  return operation && !replaces && isFromOldTab(operation, body) ? asked : body;
}

/** It repeats an earlier attempt while a newer one is open. */
function isFromOldTab(operation: Operation, body: string): boolean {
  const present = presentAttempt(operation);
  const isOpen = !hasFailed(present) || present.cancel?.next !== undefined;
  return (
    isOpen &&
    newestOrder(operation).request.body !== body &&
    operation.attempts.some(({ order }) => order.request.body === body)
  );
}

export function brokenByRetry(before: World, after: World): string | undefined {
  const [was, is] = [before.journal.operation, after.journal.operation];
  // A journal that is restored has forgotten the later calls.
  if (!was || !is || before.restored || orderCount(is) <= orderCount(was)) return undefined;
  return newestOrder(is).request.body === before.asked
    ? undefined
    : "a retry sends parameters that the caller has since changed";
}

function newestOrder(operation: Operation): Order {
  const { cancel, order } = lastAttempt(operation);
  return cancel?.next ?? order;
}

function orderCount(operation: Operation): number {
  const { number, cancel } = lastAttempt(operation);
  return cancel?.next ? number + 1 : number;
}
