import type Stripe from "stripe";
import { ApiError, invalid, notModelled, refused } from "../api-error.js";
import { DAY_MS } from "../options.js";
import type { Params } from "../params.js";
import { listRoute, type Route, retrieveRoute, route, updateRoute } from "../route.js";
import { idOf, type World } from "../world.js";
import { collectFee } from "./application-fees.js";
import { customerFrom } from "./customers.js";
import { openDispute } from "./disputes.js";
import { behaviourOf, findBehaviour, NO_BILLING_DETAILS, payerOf } from "./payment-methods.js";
import type { Decline } from "./test-methods.js";

export const HOLD_LASTS_MS = 7 * DAY_MS;
const MAX_AMOUNT = 99_999_999;
const MIN_AMOUNTS: Record<string, number> = { usd: 50, eur: 50, gbp: 30, cad: 50, aud: 50, chf: 50, jpy: 50 };

type ChargeFields = Pick<Stripe.Charge, "amount" | "currency"> & Partial<Stripe.Charge>;

export function checkAmount(amount: number, currency: string): void {
  const min = MIN_AMOUNTS[currency] ?? 1;
  const param = { param: "amount" };
  if (amount < min)
    throw refused("amount_too_small", `Amount must be at least ${min} in ${currency}.`, param);
  if (amount > MAX_AMOUNT) throw refused("amount_too_large", `Amount must be at most ${MAX_AMOUNT}.`, param);
}

/** Adds a charge that is still pending, and announces nothing. */
export function addCharge(world: World, fields: ChargeFields): Stripe.Charge {
  const build = (id: string): Stripe.Charge => ({
    id,
    object: "charge",
    amount_captured: 0,
    amount_refunded: 0,
    application: null,
    application_fee: null,
    application_fee_amount: null,
    balance_transaction: null,
    billing_details: NO_BILLING_DETAILS,
    calculated_statement_descriptor: null,
    captured: false,
    created: world.seconds,
    customer: null,
    description: null,
    disputed: false,
    failure_balance_transaction: null,
    failure_code: null,
    failure_message: null,
    fraud_details: null,
    livemode: world.livemode,
    metadata: {},
    on_behalf_of: null,
    outcome: null,
    paid: false,
    payment_intent: null,
    payment_method: null,
    payment_method_details: null,
    receipt_email: null,
    receipt_number: null,
    receipt_url: null,
    refunded: false,
    review: null,
    shipping: null,
    source: null,
    source_transfer: null,
    statement_descriptor: null,
    statement_descriptor_suffix: null,
    status: "pending",
    transfer_data: null,
    transfer_group: null,
    ...fields,
  });
  return world.add("ch", build, fields.id);
}

/** The amount of a made-up object: large if the request asks for a `part` of it, so that more parts can follow. */
export function inventedAmount(part: number | undefined): number {
  return part === undefined ? 1000 : Math.max(part, MAX_AMOUNT);
}

/** The fields of a charge that was paid before the simulator started. */
export function paidEarlier(amount: number, currency: string): ChargeFields {
  return { amount, currency, amount_captured: amount, captured: true, paid: true, status: "succeeded" };
}

export function approveCharge(world: World, charge: Stripe.Charge, capture: boolean): void {
  charge.status = "succeeded";
  charge.paid = true;
  if (capture) collect(world, charge, charge.amount);
  world.save(charge, "charge.succeeded");
}

export function failCharge(world: World, charge: Stripe.Charge, decline: Decline): void {
  charge.status = "failed";
  charge.failure_code = decline.code;
  charge.failure_message = decline.message;
  world.save(charge, "charge.failed");
}

export function captureCharge(world: World, charge: Stripe.Charge, part?: number): void {
  const left = charge.amount - charge.amount_captured;
  const amount = part ?? left;
  if (amount > left) throw refused("amount_too_large", `At most ${left} can be captured.`);
  collect(world, charge, amount);
  world.save(charge, "charge.captured");
}

/** The one place where a payment enters the ledger. */
function collect(world: World, charge: Stripe.Charge, amount: number): void {
  const { currency, description, metadata } = charge;
  const object = idOf(charge.payment_intent) ?? charge.id;
  const party = idOf(charge.customer) ?? payerOf(world, charge.payment_method);
  charge.captured = true;
  charge.amount_captured += amount;
  charge.refunded = false;
  world.move({ kind: "payment", amount, currency, object, party, description, metadata });
  const receiver = world.account ?? idOf(charge.transfer_data?.destination);
  if (charge.application_fee_amount && receiver && !charge.application_fee)
    charge.application_fee = collectFee(
      world,
      charge,
      Math.min(charge.application_fee_amount, amount),
      receiver,
    ).id;
  const reason = charge.payment_method && findBehaviour(world, charge.payment_method)?.dispute;
  if (reason) world.later(0, () => disputeOnce(world, world.get("charge", charge.id), reason));
}

function disputeOnce(world: World, charge: Stripe.Charge, reason: string): void {
  if (!charge.disputed) openDispute(world, charge, reason);
}

function create(world: World, params: Params): Stripe.Charge {
  const amount = params.integer("amount", 1) ?? params.missing("amount");
  const currency = params.currency() ?? params.missing("currency");
  const capture = params.boolean("capture") ?? true;
  const details = {
    application_fee_amount: params.integer("application_fee_amount") ?? null,
    description: params.string("description") ?? null,
    metadata: params.metadata(),
    receipt_email: params.string("receipt_email") ?? null,
    transfer_group: params.string("transfer_group") ?? null,
  };
  const customer = customerFrom(world, params);
  const saved =
    customer &&
    (idOf(world.get("customer", customer).default_source) ?? (world.options.invent ? "tok_visa" : null));
  const source = params.string("source") ?? saved;
  if (!source)
    throw invalid("source", "Must provide a source, or a customer who has one.", "parameter_missing");
  const { type, decline } = behaviourOf(world, source, "source");
  if (type !== "card") throw notModelled("bank debits through the Charges API", "source");
  checkAmount(amount, currency);

  const charge = addCharge(world, { amount, currency, customer, payment_method: source, ...details });
  if (decline) {
    failCharge(world, charge, decline);
    throw new ApiError(402, "execution", { type: "card_error", ...decline, charge: charge.id });
  }
  approveCharge(world, charge, capture);
  if (!capture) world.later(HOLD_LASTS_MS, () => lapse(world, world.get("charge", charge.id)));
  return charge;
}

function lapse(world: World, charge: Stripe.Charge): void {
  // Nothing on the charge shows it: `refunded` stays false, and only the event tells.
  if (!charge.captured && !charge.refunded) world.emit("charge.expired", charge);
}

/** Whether a charge that was not captured still holds the customer's money. */
export function holds(world: World, charge: Stripe.Charge): boolean {
  const lapsed = world.seconds >= charge.created + HOLD_LASTS_MS / 1000;
  return charge.paid && !charge.captured && !charge.refunded && !lapsed;
}

export const chargeRoutes: Route[] = [
  route(
    "POST /v1/charges",
    `amount application_fee_amount capture currency customer description metadata receipt_email source transfer_group`,
    create,
  ),
  route("POST /v1/charges/:id/capture", "amount", (world, params, id) => {
    const amount = params.integer("amount", 1);
    const charge = world.get("charge", id);
    if (charge.payment_intent) throw refused(undefined, "Capture this charge's PaymentIntent instead.");
    if (charge.captured) throw refused("charge_already_captured", `Charge ${id} has already been captured.`);
    if (charge.refunded) throw refused("charge_already_refunded", `Charge ${id} has already been refunded.`);
    if (!holds(world, charge)) throw refused("charge_expired_for_capture", `Charge ${id} holds nothing.`);
    captureCharge(world, charge, amount);
    return charge;
  }),
  updateRoute("/v1/charges", "charge", "charge.updated", "description"),
  retrieveRoute("/v1/charges", "charge"),
  listRoute("/v1/charges", "charge", "payment_intent", "customer", "transfer_group"),
];
