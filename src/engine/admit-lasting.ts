// An order arrives under a key that lasts. What is not said here goes as for any other key.
import type { PayOnceError } from "../errors.js";
import { LASTING, type Lasting } from "../stripe/lasting.js";
import { accountOf, fieldOf } from "../stripe/request.js";
import { type Admission, admit, keyReused, queueNext } from "./admit.js";
import { changeAttempt, hasFailed, isElsewhere, objectOf, presentAttempt } from "./attempt.js";
import { differences, UNSEEN } from "./compare.js";
import type { Context } from "./events.js";
import { hasLeft, liveIdOf } from "./lasting.js";
import { allowRetryOf } from "./latest.js";
import type { Operation, Order } from "./operation.js";

export function admitLasting(stored: Operation, order: Order, context: Context): Admission {
  const { key, now } = context;
  const present = presentAttempt(stored);
  const { lasting } = order;
  if (!lasting || !present.order.lasting) {
    const why =
      "is in use by another kind of call. `subscribe` and `customer` share no key with the others, so give this call a key of its own.";
    return { operation: stored, refused: keyReused(key, why) };
  }
  if (isElsewhere(stored, accountOf(order.request)))
    return { operation: stored, refused: inOtherAccount(key) };
  const { replaces, charges } = LASTING[lasting];
  const isOver = hasFailed(present) && !present.cancel?.next;
  if (!replaces && !isOver) return admitUncompared(stored, order, lasting, context);
  if (liveIdOf(present) || (charges && hasLeft(stored))) return { operation: allowRetryOf(stored, order) };
  return isOver && startsAnew(stored, order, charges)
    ? { operation: queueNext(stored, order, now) }
    : admit(stored, order, replaces, context);
}

/** The call has found the key's object live, and sells nothing. Its order is what a `retry` sends after the end. */
export function wantLater(operation: Operation, order: Order): Operation {
  return liveIdOf(presentAttempt(operation)) ? allowRetryOf(operation, order) : operation;
}

export function inOtherAccount(key: string): PayOnceError {
  return keyReused(
    key,
    "belongs to another account. Check `stripeAccount`. Only a user's second account needs another key: keep existing keys as they are.",
  );
}

/** A job that is delivered again asks for what was asked before. Other parameters are somebody's new choice. */
function startsAnew(operation: Operation, order: Order, charges: boolean): boolean {
  const { state } = presentAttempt(operation);
  const failure = state.is === "failed" ? state.failure : undefined;
  if (!charges) return failure?.status !== "rejected";
  const isRepeat = operation.attempts.some(
    (one) => differences(one.order, order, objectOf(one)).length === 0,
  );
  return failure?.status === "canceled" && failure.reason !== "requested" && !isRepeat;
}

/** After a database was reset, the key of a listed object may well name somebody else. So that one is compared, once. */
function admitUncompared(stored: Operation, order: Order, lasting: Lasting, context: Context): Admission {
  const present = presentAttempt(stored);
  const made = present.cancel?.next ?? present.order;
  if (!made.adopted) return { operation: stored };
  const { knownBy } = LASTING[lasting];
  const isKnown = knownBy !== undefined && !!fieldOf(order.request, knownBy);
  if (differences(made, order, objectOf(present)).some((name) => name !== UNSEEN || !isKnown))
    return admit(stored, order, false, context);
  return {
    operation: changeAttempt(stored, present.number, (one) => ({ ...one, order: { ...order, at: made.at } })),
  };
}
