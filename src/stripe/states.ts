// What each state of each of Stripe's objects says about the write that made it.
import type { Reason, Status, StripeFailure } from "../outcome.js";
import type { StripeObject } from "./request.js";

export interface Reading {
  status: Status;
  reason: Reason;
  /** The object can never say anything else, so even an old snapshot of it is true. */
  final?: boolean;
  /** With `final`: this much is true, but it may not be the whole story. */
  partial?: boolean;
  error?: StripeFailure;
}

/** `eventType` is given when the object comes from an event. */
export type Reader = (object: StripeObject, eventType?: string) => Reading;

const DONE: Reading = { status: "succeeded", reason: "done", final: true };
const DONE_FOR_NOW: Reading = { status: "succeeded", reason: "done" };
const HELD: Reading = { status: "authorized", reason: "held" };
const PROCESSING: Reading = { status: "pending", reason: "processing" };
const CUSTOMER: Reading = { status: "requires_action", reason: "awaiting_customer" };
const UNCONFIRMED: Reading = { status: "requires_action", reason: "unconfirmed" };
const CANCELED: Reading = { status: "canceled", reason: "canceled_at_stripe", final: true };
/** Stripe adds states without notice. One that we do not know is never taken for an ending. */
const UNFAMILIAR: Reading = { status: "pending", reason: "unfamiliar_state" };

function byStatus(states: Record<string, Reading | Reader>): Reader {
  return (object, eventType) => {
    const state = states[String(object.status)] ?? UNFAMILIAR;
    return typeof state === "function" ? state(object, eventType) : state;
  };
}

function failed(object: StripeObject): Reading {
  const code = object.failure_code ?? object.failure_reason;
  const error = {
    code: typeof code === "string" ? code : "failed",
    message:
      typeof object.failure_message === "string" ? object.failure_message : "Stripe reports that it failed.",
  };
  return { status: "declined", reason: "failed", final: true, error };
}

/** An error's plain fields. The objects that Stripe embeds in it are kept elsewhere, or not at all. */
export function failureOf(error: object): StripeFailure {
  const plain = Object.entries(error).filter(([, value]) => typeof value !== "object");
  return { message: "Stripe gave no message.", ...Object.fromEntries(plain) };
}

export const written: Reader = () => DONE;

export const intent = byStatus({
  succeeded: DONE,
  canceled: CANCELED,
  requires_capture: HELD,
  processing: PROCESSING,
  requires_action: CUSTOMER,
  requires_confirmation: UNCONFIRMED,
  requires_payment_method(object) {
    const last = object.last_payment_error ?? object.last_setup_error;
    if (!last) return UNCONFIRMED;
    const error = failureOf(last);
    return error.code === "authentication_required"
      ? { status: "requires_action", reason: "authentication_required", error }
      : { status: "declined", reason: "declined", error };
  },
});

export const charge = byStatus({
  succeeded: (object) => (object.captured !== false ? DONE : object.refunded ? CANCELED : HELD),
  pending: PROCESSING,
  failed,
});

export const refund = byStatus({
  succeeded: DONE_FOR_NOW,
  pending: PROCESSING,
  requires_action: CUSTOMER,
  canceled: CANCELED,
  failed,
});

export const payout = byStatus({
  paid: DONE_FOR_NOW,
  pending: PROCESSING,
  in_transit: PROCESSING,
  canceled: CANCELED,
  failed,
});

/** Only its beginning is the create's doing. One that is past due or canceled had begun. */
export const subscription = byStatus({
  incomplete: CUSTOMER,
  incomplete_expired: CANCELED,
  ...Object.fromEntries(
    ["active", "trialing", "past_due", "unpaid", "paused", "canceled"].map((state) => [state, DONE]),
  ),
});

export const invoicePayment = byStatus({
  paid: DONE,
  void: CANCELED,
  open(object, eventType) {
    if (eventType === "invoice.payment_action_required")
      return { status: "requires_action", reason: "authentication_required", final: true, partial: true };
    return eventType === "invoice.payment_failed" ? failed(object) : PROCESSING;
  },
});

export const checkoutSession = byStatus({
  open: CUSTOMER,
  expired: CANCELED,
  complete(object, eventType) {
    if (object.payment_status === "paid" || object.payment_status === "no_payment_required") return DONE;
    // The Session itself looks the same whether its bank debit is under way or has bounced.
    return eventType === "checkout.session.async_payment_failed" ? failed(object) : PROCESSING;
  },
});
