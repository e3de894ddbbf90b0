import { changeAttempt, flag, isOpen, type Moment, type Operation, presentAttempt } from "./model.js";

/**
 * A write that fails in a worker's hands has no caller to tell, and a seller would go unpaid in silence.
 * Payments are left out: their callers must already expect a decline at any time.
 */
export function flagDropped(before: Operation, after: Operation, { now }: Moment): Operation {
  const { number, status, reason, order, error, next } = presentAttempt(after);
  const unsent = status === "canceled" && reason === "deadline" && order.sendForMs === undefined;
  if ((status !== "rejected" && !unsent) || order.kind !== "run" || next) return after;
  const heard = Object.values(order.effects ?? {}).some((on) => on.includes(status));
  if (heard || !isOpen(presentAttempt(before))) return after;
  const detail = unsent ? "It could not be sent in time." : `Stripe rejected it: ${error?.message}`;
  return changeAttempt(after, number, (attempt) => flag(attempt, "dropped", detail, now));
}
