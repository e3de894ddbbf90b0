import type Stripe from "stripe";
import { invalid, refused } from "../api-error.js";
import { DAY_MS } from "../options.js";
import type { Params } from "../params.js";
import { childRoutes, listRoute, type Route, retrieveRoute, route, updateRoute } from "../route.js";
import { idOf, type World } from "../world.js";
import { refundFeeShare } from "./application-fees.js";
import { addCharge, holds, inventedAmount, paidEarlier } from "./charges.js";
import { checkUndisputed } from "./disputes.js";
import { inventPayment } from "./payment-intents.js";
import { behaviourOf } from "./payment-methods.js";
import { reverseTransfer } from "./transfers.js";

type RefundFields = Pick<Stripe.Refund, "amount" | "metadata" | "reason"> & Partial<Stripe.Refund>;

const ON_CREATE = "amount metadata reason refund_application_fee reverse_transfer";
const SETTLES_AFTER_MS = 2 * DAY_MS;

export function failRefund(world: World, refund: Stripe.Refund): void {
  if (refund.status === "failed") throw refused(undefined, `Refund ${refund.id} has already failed.`);
  refund.status = "failed";
  refund.failure_reason = "expired_or_canceled_card";
  moveMoney(world, "refund_failure", refund, world.get("charge", idOf(refund.charge) ?? ""));
  world.save(refund, "refund.updated", "refund.failed");
}

function moveMoney(
  world: World,
  kind: "refund" | "refund_failure",
  refund: Stripe.Refund,
  charge: Stripe.Charge,
): void {
  const { id: object, amount, currency } = refund;
  const party = idOf(charge.payment_intent) ?? charge.id;
  charge.amount_refunded += kind === "refund" ? amount : -amount;
  charge.refunded = charge.amount_refunded === charge.amount_captured;
  world.save(charge);
  world.move({ kind, amount, currency, object, party, description: null, metadata: refund.metadata ?? {} });
}

function chargeFrom(world: World, params: Params, part: number | undefined, inPath: string): Stripe.Charge {
  const chargeId = inPath || params.string("charge");
  const intentId = params.string("payment_intent");
  const currency = params.currency() ?? "usd";
  if (chargeId !== undefined) {
    if (world.invents(chargeId, "ch", "py"))
      addCharge(world, { id: chargeId, ...paidEarlier(inventedAmount(part), currency) });
    return world.get("charge", chargeId, inPath ? undefined : "charge");
  }
  if (intentId === undefined)
    throw invalid(undefined, "Give a payment_intent or a charge to refund.", "parameter_missing");
  if (world.invents(intentId, "pi"))
    inventPayment(world, intentId, "succeeded", inventedAmount(part), currency);
  const latest = idOf(world.get("payment_intent", intentId, "payment_intent").latest_charge);
  if (latest === null)
    throw refused(undefined, `PaymentIntent ${intentId} has no successful charge to refund.`);
  return world.get("charge", latest);
}

function create(world: World, params: Params, chargeInPath: string): Stripe.Refund {
  const part = params.integer("amount", 1);
  const metadata = params.metadata();
  const reason = params.oneOf("reason", ["duplicate", "fraudulent", "requested_by_customer"]) ?? null;
  const reverses = params.boolean("reverse_transfer");
  const refundsFee = params.boolean("refund_application_fee");
  const charge = chargeFrom(world, params, part, chargeInPath);
  checkUndisputed(world, charge);
  const left = charge.amount_captured - charge.amount_refunded;
  const amount = part ?? left;
  if (charge.refunded)
    throw refused("charge_already_refunded", `Charge ${charge.id} has already been refunded.`);
  if (!charge.captured) return release(world, charge, { amount: part ?? charge.amount, metadata, reason });
  if (amount > left) {
    throw refused(undefined, `Refund amount (${amount}) is greater than the unrefunded amount (${left}).`, {
      param: "amount",
    });
  }

  if (reverses && charge.transfer) {
    const transfer = world.get("transfer", idOf(charge.transfer) ?? "");
    const share = Math.floor((transfer.amount * amount) / charge.amount_captured);
    const unreversed = Math.min(share, transfer.amount - transfer.amount_reversed);
    if (unreversed > 0)
      reverseTransfer(world, transfer, { amount: unreversed, description: null, metadata: {} });
  } else if (reverses && !world.options.invent) {
    throw refused(undefined, `Charge ${charge.id} has no transfer to reverse.`, {
      param: "reverse_transfer",
    });
  }

  if (refundsFee) refundFeeShare(world, charge, amount / charge.amount_captured);
  return refundCharge(world, charge, amount, { metadata, reason });
}

export function refundCharge(
  world: World,
  charge: Stripe.Charge,
  amount: number,
  fields: Partial<Stripe.Refund> = {},
): Stripe.Refund {
  const lateResult = charge.payment_method ? behaviourOf(world, charge.payment_method).refund : undefined;
  const status = lateResult === "pending" ? "pending" : "succeeded";
  const refund = addRefund(world, charge, { amount, metadata: {}, reason: null, status, ...fields });
  moveMoney(world, "refund", refund, charge);
  world.emit("refund.created", refund);
  world.emit("charge.refunded", charge);
  if (lateResult)
    world.later(SETTLES_AFTER_MS, () => conclude(world, world.get("refund", refund.id), lateResult));
  return refund;
}

/** The refund of a hold ends it. No money had moved, so the ledger has no entry. */
function release(world: World, charge: Stripe.Charge, fields: RefundFields): Stripe.Refund {
  if (charge.payment_intent)
    throw refused(undefined, `Charge ${charge.id} was not captured. Cancel its PaymentIntent instead.`);
  if (!holds(world, charge))
    throw refused("charge_not_refundable", `Charge ${charge.id} holds nothing to refund.`);
  if (fields.amount !== charge.amount)
    throw refused(undefined, "A charge that was not captured cannot be refunded in part.", {
      param: "amount",
    });
  const refund = addRefund(world, charge, fields);
  world.emit("refund.created", refund);
  world.save({ ...charge, amount_refunded: charge.amount, refunded: true }, "charge.refunded");
  return refund;
}

function addRefund(world: World, charge: Stripe.Charge, fields: RefundFields): Stripe.Refund {
  return world.add<Stripe.Refund>("re", (id) => ({
    id,
    object: "refund",
    application: null,
    balance_transaction: null,
    charge: charge.id,
    created: world.seconds,
    currency: charge.currency,
    customer: charge.customer,
    customer_account: null,
    payment_intent: charge.payment_intent,
    payment_method: charge.payment_method,
    receipt_number: null,
    source_transfer_reversal: null,
    status: "succeeded",
    transfer_reversal: null,
    ...fields,
  }));
}

function conclude(world: World, refund: Stripe.Refund, lateResult: "fails" | "pending"): void {
  if (refund.status === "failed") return;
  if (lateResult === "fails") failRefund(world, refund);
  else world.save({ ...refund, status: "succeeded" }, "refund.updated");
}

export const refundRoutes: Route[] = [
  route("POST /v1/refunds", `${ON_CREATE} charge currency payment_intent`, create),
  route("POST /v1/charges/:id/refunds", ON_CREATE, create),
  ...childRoutes("/v1/charges/:id/refunds", "refund", "charge", "charge"),
  route("POST /v1/refunds/:id/cancel", "", (world, _params, id) => {
    const refund = world.get("refund", id);
    if (refund.status !== "requires_action")
      throw refused(
        undefined,
        `Refund ${id} is ${refund.status}. Only one that requires action can be canceled.`,
      );
    refund.status = "canceled";
    const charge = world.find("charge", idOf(refund.charge) ?? "");
    if (charge) moveMoney(world, "refund_failure", refund, charge);
    world.save(refund, "refund.updated");
    return refund;
  }),
  updateRoute("/v1/refunds", "refund", "refund.updated"),
  retrieveRoute("/v1/refunds", "refund"),
  listRoute("/v1/refunds", "refund", "charge", "payment_intent"),
];
