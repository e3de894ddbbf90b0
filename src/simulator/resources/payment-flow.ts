import type Stripe from "stripe";
import { ApiError, refused } from "../api-error.js";
import { DAY_MS } from "../options.js";
import { idOf, type World } from "../world.js";
import { addCharge, approveCharge, captureCharge, failCharge, HOLD_LASTS_MS } from "./charges.js";
import { microdepositAction } from "./microdeposits.js";
import {
  attach,
  behaviourOf,
  findMethod,
  instantiate,
  needsAuthentication,
  spend,
} from "./payment-methods.js";
import { DEBIT_RETURNED, type Decline } from "./test-methods.js";
import { sendTransfer } from "./transfers.js";

type Intent = Stripe.PaymentIntent;

export interface Confirmation {
  offSession?: boolean | undefined;
  returnUrl?: string | undefined;
  errorOnRequiresAction?: boolean | undefined;
  /** The request asks for 3-D Secure, whether or not the card does. */
  challenge?: boolean | undefined;
}

export const UNPAID = ["requires_payment_method", "requires_confirmation", "requires_action"] as const;

const DEBIT_TAKES_MS = 4 * DAY_MS;

const AUTHENTICATION_REQUIRED: Decline = {
  code: "authentication_required",
  decline_code: "authentication_required",
  message: "Your card was declined. This transaction requires authentication.",
};
const AUTHENTICATION_FAILED: Decline = {
  code: "payment_intent_authentication_failure",
  message: "The payment method failed authentication.",
};

export function expectStatus(intent: Intent, action: string, allowed: readonly Intent["status"][]): void {
  if (allowed.includes(intent.status)) return;
  const message = `You cannot ${action} this PaymentIntent because it has a status of ${intent.status}.`;
  throw refused("payment_intent_unexpected_state", message, { payment_intent: intent });
}

/** Tries the method. A decline is left in `last_payment_error`. */
export function confirm(world: World, intent: Intent, name: string, how: Confirmation): void {
  const { enrolled } = behaviourOf(world, name);
  const method = instantiate(world, name);
  spend(world, method);
  intent.payment_method = method;
  intent.last_payment_error = null;
  intent.next_action = microdepositAction(world, method) ?? null;
  if (intent.next_action) return enter(world, intent, "requires_action", "payment_intent.requires_action");
  const requested = enrolled && how.challenge && !how.offSession;
  if (!requested && !needsAuthentication(world, method, how.offSession)) return charge(world, intent, method);
  if (how.offSession || how.errorOnRequiresAction)
    return charge(world, intent, method, AUTHENTICATION_REQUIRED);
  intent.next_action = how.returnUrl
    ? {
        type: "redirect_to_url",
        redirect_to_url: {
          return_url: how.returnUrl,
          url: `https://simulator.invalid/authenticate/${intent.id}`,
        },
      }
    : { type: "use_stripe_sdk", use_stripe_sdk: {} };
  enter(world, intent, "requires_action", "payment_intent.requires_action");
}

/** Makes a 402 of the decline that a confirmation left. */
export function throwIfDeclined(intent: Intent): void {
  if (!intent.last_payment_error) return;
  const {
    type,
    code,
    decline_code,
    advice_code,
    message = "",
    charge,
    payment_method,
  } = intent.last_payment_error;
  const body = { type, code, decline_code, advice_code, message, charge, payment_method };
  throw new ApiError(402, "execution", { ...body, payment_intent: intent });
}

export function payInBrowser(world: World, intent: Intent, method: string): void {
  expectStatus(intent, "confirm", UNPAID);
  confirm(world, intent, method, {});
}

/** Ends a challenge. It also completes a payment that was declined off session with `authentication_required`. */
export function authenticate(world: World, intent: Intent, passes: boolean): void {
  const error = intent.last_payment_error;
  const awaited = error?.code === AUTHENTICATION_REQUIRED.code ? error.payment_method : undefined;
  expectStatus(intent, "authenticate", [awaited ? "requires_payment_method" : "requires_action"]);
  const method = idOf(awaited ?? intent.payment_method) ?? "";
  intent.payment_method = method;
  intent.last_payment_error = null;
  if (passes) charge(world, intent, method);
  else fail(world, intent, AUTHENTICATION_FAILED);
}

export function settleDebit(world: World, intent: Intent, result?: "succeeded" | "failed"): void {
  expectStatus(intent, "settle", ["processing"]);
  const { decline } = behaviourOf(world, idOf(intent.payment_method) ?? "");
  const fails = result ? result === "failed" : decline !== undefined;
  finish(world, intent, latestCharge(world, intent), fails ? (decline ?? DEBIT_RETURNED) : undefined);
}

/** A capture that is not `final` leaves the rest of the hold for later ones. */
export function capture(world: World, intent: Intent, amount = intent.amount_capturable, final = true): void {
  expectStatus(intent, "capture", ["requires_capture"]);
  if (amount > 0) captureCharge(world, { ...latestCharge(world, intent), ...takenAtCapture(intent) }, amount);
  receive(world, intent, amount);
  intent.amount_capturable -= amount;
  if (final || intent.amount_capturable === 0) succeed(world, intent);
  else enter(world, intent, "requires_capture", "payment_intent.amount_capturable_updated");
}

/** Brings the hold up to the intent's new amount. */
export function raiseHold(world: World, intent: Intent): void {
  world.save({ ...latestCharge(world, intent), amount: intent.amount });
  intent.amount_capturable = intent.amount - intent.amount_received;
  enter(world, intent, "requires_capture", "payment_intent.amount_capturable_updated");
}

export function cancel(world: World, intent: Intent, reason: Intent["cancellation_reason"]): void {
  expectStatus(intent, "cancel", [...UNPAID, "requires_capture"]);
  // What was captured stays paid: only the rest of the hold is released.
  if (intent.amount_received > 0) return succeed(world, intent);
  if (intent.status === "requires_capture" && reason === "automatic")
    world.emit("charge.expired", latestCharge(world, intent));
  intent.amount_capturable = 0;
  intent.canceled_at = world.seconds;
  intent.cancellation_reason = reason;
  enter(world, intent, "canceled", "payment_intent.canceled");
}

function charge(world: World, intent: Intent, method: string, refusal?: Decline): void {
  const { type, delayed, decline } = behaviourOf(world, method);
  const { id, amount, currency, customer, description, transfer_data, transfer_group } = intent;
  const attempt = addCharge(world, {
    ...takenAtCapture(intent),
    amount,
    currency,
    customer,
    description,
    transfer_group,
    payment_intent: id,
    payment_method: method,
    payment_method_details: { type },
    transfer_data: transfer_data
      ? { amount: transfer_data.amount ?? null, destination: transfer_data.destination }
      : null,
  });
  intent.latest_charge = attempt.id;
  if (!delayed) return finish(world, intent, attempt, refusal ?? decline);
  world.emit("charge.pending", attempt);
  enter(world, intent, "processing", "payment_intent.processing");
  unlessMovedOn(world, intent, DEBIT_TAKES_MS, (present) => settleDebit(world, present));
}

/** What a charge copies from its intent when it is made, and again when it is captured. */
function takenAtCapture({ application_fee_amount, metadata }: Intent): Partial<Stripe.Charge> {
  return { application_fee_amount, metadata };
}

function finish(world: World, intent: Intent, attempt: Stripe.Charge, decline: Decline | undefined): void {
  if (decline) {
    failCharge(world, attempt, decline);
    return fail(world, intent, decline, attempt.id);
  }
  const holds = intent.capture_method === "manual" && intent.status !== "processing";
  approveCharge(world, attempt, !holds);
  saveForLater(world, intent);
  if (!holds) {
    receive(world, intent, intent.amount);
    return succeed(world, intent);
  }
  intent.amount_capturable = intent.amount;
  enter(world, intent, "requires_capture", "payment_intent.amount_capturable_updated");
  unlessMovedOn(world, intent, HOLD_LASTS_MS, (present) => cancel(world, present, "automatic"));
}

function saveForLater(world: World, intent: Intent): void {
  const [method, customer] = [idOf(intent.payment_method), idOf(intent.customer)];
  if (!intent.setup_future_usage || !method) return;
  // Without a customer, the method can still be attached to one afterwards.
  world.spentMethods.set(method, 0);
  world.setUpMethods.set(customer ? attach(world, method, customer).id : method, 1);
}

function receive(world: World, intent: Intent, amount: number): void {
  intent.amount_received += amount;
  if (intent.transfer_data && amount > 0) transferToDestination(world, intent, intent.transfer_data, amount);
}

function succeed(world: World, intent: Intent): void {
  intent.amount_capturable = 0;
  enter(world, intent, "succeeded", "payment_intent.succeeded");
}

/** A destination charge. Its transfer carries none of the payment's metadata. */
function transferToDestination(
  world: World,
  intent: Intent,
  { amount, destination }: Stripe.PaymentIntent.TransferData,
  received: number,
): void {
  const paid = latestCharge(world, intent);
  const transfer = sendTransfer(world, idOf(destination) ?? "", {
    amount: Math.min(amount ?? received, received),
    currency: intent.currency,
    description: `Payment ${intent.id}`,
    source_transaction: paid.id,
    transfer_group: intent.transfer_group,
  });
  world.save({ ...paid, transfer: transfer.id });
}

function fail(world: World, intent: Intent, decline: Decline, charge?: string): void {
  const type = decline === AUTHENTICATION_FAILED ? "invalid_request_error" : "card_error";
  const payment_method = findMethod(world, idOf(intent.payment_method) ?? "");
  intent.last_payment_error = { type, ...decline, charge, payment_method };
  intent.payment_method = null;
  enter(world, intent, "requires_payment_method", "payment_intent.payment_failed");
}

function enter(world: World, intent: Intent, status: Intent["status"], event: Stripe.Event.Type): void {
  intent.status = status;
  if (status !== "requires_action") intent.next_action = null;
  world.save(intent, event);
  world.intentWatchers.get(intent.id)?.(intent);
}

function unlessMovedOn(world: World, intent: Intent, delayMs: number, work: (present: Intent) => void): void {
  const { id, status, latest_charge } = intent;
  world.later(delayMs, () => {
    const present = world.get("payment_intent", id);
    if (present.status === status && present.latest_charge === latest_charge) work(present);
  });
}

function latestCharge(world: World, intent: Intent): Stripe.Charge {
  return world.get("charge", idOf(intent.latest_charge) ?? "");
}
