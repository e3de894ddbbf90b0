// An operation as callers see it.
import type { Attention, Outcome } from "../outcome.js";
import { fieldOf, type StripeObject } from "../stripe/request.js";
import { type Attempt, isFailed, type Operation, presentAttempt } from "./model.js";

export function attentionOf({ attempts, parked }: Operation): Attention | undefined {
  const flagged = attempts.find(({ attention }) => attention !== undefined);
  return flagged?.attention ?? (parked?.length ? "effect_parked" : undefined);
}

export function outcomeOf(operation: Operation, replayed: boolean): Outcome<StripeObject> {
  const attempt = presentAttempt(operation);
  const { next, number, value, error } = attempt;
  const { status, reason } = statusOf(attempt);
  const outcome = {
    key: operation.key,
    attempt: next ? number + 1 : number,
    status,
    reason,
    replayed,
    mayHaveExecuted: mayHaveExecuted(attempt),
  } as Outcome<StripeObject>;
  if (value && !next) outcome.value = value;
  if (error && !next) outcome.error = error;
  const attention = attentionOf(operation);
  if (attention) outcome.attention = attention;
  return outcome;
}

/** An intent that is being captured or canceled is no longer the customer's to finish, nor a hold to count on. */
function statusOf({ status, reason, wish, next }: Attempt): Pick<Outcome, "status" | "reason"> {
  if (next) return { status: "pending", reason: "replacing" };
  if (!wish || (status !== "authorized" && status !== "requires_action")) return { status, reason };
  return { status: "pending", reason: wish.action === "capture" ? "capturing" : "canceling" };
}

function mayHaveExecuted(attempt: Attempt): boolean {
  const { executed, leftOpen, status, step } = attempt;
  if (isFailed(attempt)) return false;
  if (executed || leftOpen) return true;
  return status === "unknown" || (step?.doubtSince ?? step?.sendingSince) !== undefined;
}

export function moneyOf({ value, order, next }: Attempt): { amount?: number; currency?: string } {
  const known = next ? undefined : value;
  const { request } = next ?? order;
  const amount = Number(
    (known?.amount_received || known?.amount) ?? known?.amount_total ?? fieldOf(request, "amount"),
  );
  const currency = known?.currency ?? fieldOf(request, "currency");
  return {
    amount: Number.isFinite(amount) ? amount : undefined,
    currency:
      typeof currency === "string" && /^[a-z]{3,4}$/i.test(currency) ? currency.toLowerCase() : undefined,
  };
}
