// Small questions about attempts, and small changes to them, that every transition shares.
import type { Note, Send as SendRecord } from "../history.js";
import type { Attention, Reason, Status, StripeFailure } from "../outcome.js";
import { accountOf, readBackOf, readOf, type StripeObject, type StripeRequest } from "../stripe/request.js";
import { writeOf } from "../stripe/table.js";
import type { Attempt, Failure, KeyFacts, Operation, Order, Send, State } from "./operation.js";

/** Every field is there from the start: copying an object is ten times as quick when the copy adds none. */
export function newAttempt(number: number, order: Order, key: KeyFacts, state: State): Attempt {
  return {
    number,
    order,
    state,
    since: order.at,
    key: { heldSince: undefined, spent: undefined, followUps: undefined, ...key },
    marks: [],
    history: [],
    sentAt: undefined,
    before: undefined,
    expected: undefined,
    clearedAt: undefined,
    cancel: undefined,
    lookAt: undefined,
    eventType: undefined,
    rounds: undefined,
    leftOpen: undefined,
    attention: undefined,
    supervised: undefined,
    fired: undefined,
  } satisfies Record<keyof Attempt, unknown>;
}

export function statusOf({ state }: Pick<Attempt, "state">): Status {
  switch (state.is) {
    case "open":
      return state.standing.status;
    case "failed":
      return state.failure.status;
    case "ruledOut":
      return "canceled";
    case "succeeded":
    case "unknown":
      return state.is;
    default:
      return "pending";
  }
}

export function errorOf({ state }: Attempt): StripeFailure | undefined {
  if (state.is === "open") return state.standing.error;
  if (state.is === "failed") return state.failure.error;
  return state.is === "succeeded" ? undefined : state.error;
}

export function objectOf({ state }: Attempt): StripeObject | undefined {
  return "object" in state ? state.object : undefined;
}

export function objectIdOf(attempt: Attempt): string | undefined {
  return attempt.state.is === "located" ? attempt.state.objectId : objectOf(attempt)?.id;
}

export function sendOf({ state }: Attempt): Send | undefined {
  return "send" in state ? state.send : undefined;
}

/** The write is known to have reached its object. For a payment: the intent exists. */
export function hasExecuted(attempt: Attempt): boolean {
  return attempt.state.is === "located" || objectOf(attempt) !== undefined;
}

/** The write may have executed, and nothing has shown that it did. */
export function isInDoubt({ state }: Pick<Attempt, "state">): boolean {
  if (state.is === "writing") return state.send.doubtSince !== undefined;
  return state.is === "unknown" || state.is === "ruledOut";
}

export function isSendOut(attempt: Attempt): boolean {
  return sendOf(attempt)?.sendingSince !== undefined;
}

export function hasFailed({ state }: Attempt): boolean {
  return state.is === "failed" || state.is === "ruledOut";
}

export function isOpen(attempt: Attempt): boolean {
  return attempt.state.is !== "succeeded" && !hasFailed(attempt);
}

/** Its object can say nothing more about it. */
export function isFinal({ state }: Attempt): boolean {
  return "final" in state && state.final;
}

/** Stripe has it, and neither we nor the customer can do anything but wait. */
export function isUnderWay({ state }: Attempt): boolean {
  return state.is === "open" && ["processing", "unfamiliar_state"].includes(state.standing.reason);
}

export function wasAdopted({ history }: Attempt): boolean {
  return history.some((entry) => "note" in entry && entry.note === "adopted");
}

/** Whether the key has been taken in another account. In this one it names another operation. */
export function isElsewhere(operation: Operation | undefined, account: string): boolean {
  return operation?.attempts.every(({ order }) => accountOf(order.request) !== account) ?? false;
}

export function lastAttempt({ attempts }: Operation): Attempt {
  return attempts[attempts.length - 1] as Attempt;
}

/** The attempt that speaks for the operation: the last or, if an earlier one turned out not to have failed, the furthest on. */
export function presentAttempt(operation: Operation): Attempt {
  const { attempts } = operation;
  if (attempts.length === 1) return lastAttempt(operation);
  return (
    attempts.find(({ state }) => state.is === "succeeded") ??
    attempts.find((attempt) => statusOf(attempt) === "authorized" || isUnderWay(attempt)) ??
    attempts.find(isOpen) ??
    lastAttempt(operation)
  );
}

/** Transitions return what they were given when nothing changes, which spares the commit. */
export function mapAttempts(operation: Operation, change: (attempt: Attempt) => Attempt): Operation {
  const attempts = operation.attempts.map(change);
  const same = attempts.every((attempt, index) => attempt === operation.attempts[index]);
  return same ? operation : { ...operation, attempts };
}

export function changeAttempt(
  operation: Operation,
  number: number,
  change: (attempt: Attempt) => Attempt,
): Operation {
  return mapAttempts(operation, (attempt) => (attempt.number === number ? change(attempt) : attempt));
}

export function enter(attempt: Attempt, state: State, now: number): Attempt {
  if (statusOf({ state }) === statusOf(attempt)) return { ...attempt, state };
  // These describe the old status. A correction stays flagged until a person has seen it.
  const { attention } = attempt;
  const lapses = attention === "unresolved" || attention === "refused" || attention === "dropped";
  return { ...attempt, state, since: now, attention: lapses ? undefined : attention };
}

/** Keeps the object that the attempt has. Unless `final`, that object is cancelled before another attempt begins. */
export function fail(attempt: Attempt, failure: Failure, final: boolean, now: number): Attempt {
  const { state } = attempt;
  const seen = "object" in state ? { object: state.object, seenAt: state.seenAt } : undefined;
  const failed = enter(attempt, { is: "failed", failure, final, ...seen }, now);
  return { ...failed, lookAt: undefined, rounds: undefined };
}

export function withSend(attempt: Attempt, send: Send | undefined): Attempt {
  const { state } = attempt;
  if (state.is === "writing") return send ? { ...attempt, state: { ...state, send } } : attempt;
  return state.is === "open" || state.is === "failed" ? { ...attempt, state: { ...state, send } } : attempt;
}

export function giveUp(attempt: Attempt, reason: Reason): Attempt {
  const looksFirst = objectOf(attempt) !== undefined && writeOf(attempt.order.request).cancelUndoesPayment;
  const lookAt = looksFirst ? attempt.since : attempt.lookAt;
  return { ...attempt, cancel: { as: { status: "canceled", reason } }, lookAt };
}

/** The read that shows the attempt's object, or the one that its write acts on. */
export function readRequestOf(attempt: Attempt): StripeRequest | undefined {
  const { request } = attempt.order;
  const write = writeOf(request);
  if (write.targetPath && !hasExecuted(attempt)) return readOf(request, write.targetPath(request));
  const path = write.readPath(request, objectIdOf(attempt));
  return path === undefined ? undefined : readBackOf(request, path);
}

/** Asks for a look at Stripe, if the write has anything to look at. */
export function lookNow(attempt: Attempt, now: number): Attempt {
  const { request } = attempt.order;
  const isListed = objectIdOf(attempt) === undefined && writeOf(request).list?.(request) !== undefined;
  return isListed || readRequestOf(attempt) ? { ...attempt, lookAt: now } : attempt;
}

const HISTORY = { head: 10, tail: 40 };

export function remember(attempt: Attempt, entry: SendRecord | Note): Attempt {
  const history = [...attempt.history, entry];
  if (history.length > HISTORY.head + HISTORY.tail) history.splice(HISTORY.head, 1);
  return { ...attempt, history };
}

export function flag(attempt: Attempt, attention: Attention, detail: string, now: number): Attempt {
  return remember({ ...attempt, attention }, { at: now, note: "attention", detail });
}
