// An operation as callers see it.
import type { Attention, Outcome, OutcomeState } from "../outcome.js";
import { type Money, moneyIn } from "../stripe/amounts.js";
import type { StripeObject } from "../stripe/request.js";
import { hasFailed, isInDoubt, isSendOut, objectOf, presentAttempt } from "./attempt.js";
import { isEnded } from "./lasting.js";
import type { Attempt, Operation } from "./operation.js";

export function attentionOf({ attempts, parked }: Operation): Attention | undefined {
  // One acknowledgement clears every flag, so no other may hide that it happened twice.
  const flagged =
    attempts.find(({ attention }) => attention === "second_effect") ??
    attempts.find(({ attention }) => attention !== undefined);
  return flagged?.attention ?? (parked?.length ? "effect_parked" : undefined);
}

export function toOutcome(operation: Operation, replayed: boolean): Outcome<StripeObject> {
  const attempt = presentAttempt(operation);
  const outcome: Outcome<StripeObject> = {
    key: operation.key,
    attempt: attempt.cancel?.next ? attempt.number + 1 : attempt.number,
    replayed,
    mayHaveExecuted: mayHaveExecuted(attempt),
    ...(attempt.cancel?.next ? { status: "pending", reason: "replacing" } : stateOf(attempt)),
  };
  if (outcome.value === undefined) delete outcome.value;
  if (outcome.error === undefined) delete outcome.error;
  const attention = attentionOf(operation);
  if (attention) outcome.attention = attention;
  return outcome;
}

export function stateOf({ state, cancel }: Attempt): OutcomeState<StripeObject> {
  switch (state.is) {
    case "writing":
      return { status: "pending", reason: cancel ? "canceling" : state.reason, error: state.error };
    case "contested":
    case "located":
      return { status: "pending", reason: "reading" };
    case "unknown":
      return { status: "unknown", reason: state.reason, error: state.error };
    case "ruledOut":
      return { status: "canceled", reason: "ruling", error: state.error };
    case "succeeded":
      return { status: "succeeded", reason: state.reason, value: state.object };
    case "failed":
      // It is not called canceled until it is known that no forgotten attempt has paid.
      if (cancel && state.failure.status === "canceled")
        return { status: "pending", reason: "canceling", value: state.object };
      return { ...state.failure, value: state.object };
    case "open": {
      const { standing, object: value, send } = state;
      // What is being captured or canceled is no longer the customer's to finish, nor a hold to count on.
      const isEnding = standing.status !== "pending" && (cancel || send?.action === "capture");
      if (!isEnding) return { ...standing, value };
      return { status: "pending", reason: cancel ? "canceling" : "capturing", value, error: standing.error };
    }
  }
}

function mayHaveExecuted(attempt: Attempt): boolean {
  if (hasFailed(attempt)) return isEnded(attempt);
  return (
    attempt.state.is !== "writing" ||
    attempt.leftOpen !== undefined ||
    isInDoubt(attempt) ||
    isSendOut(attempt)
  );
}

export function moneyOf(attempt: Attempt): Money {
  const next = attempt.cancel?.next;
  return next ? moneyIn(next.request) : moneyIn(attempt.order.request, objectOf(attempt), attempt.expected);
}
