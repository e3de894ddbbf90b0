import type Stripe from "stripe";
import { refused } from "../api-error.js";
import { embed, listOf } from "../lists.js";
import { childRoutes, listRoute, type Route, retrieveRoute, route } from "../route.js";
import { idOf, type World } from "../world.js";

type Fee = Stripe.ApplicationFee;

/** The platform's share of a payment that `account` received. The fee is the platform's object, wherever the charge is. */
export function collectFee(world: World, charge: Stripe.Charge, amount: number, account: string): Fee {
  return world.onPlatform(() => {
    const { currency } = charge;
    const fee = world.add<Fee>("fee", (id) => ({
      id,
      object: "application_fee",
      account,
      amount,
      amount_refunded: 0,
      application: `ca_${world.tag}`,
      balance_transaction: null,
      charge: charge.id,
      created: world.seconds,
      currency,
      fee_source: { charge: charge.id, type: "charge" },
      livemode: world.livemode,
      originating_transaction: null,
      refunded: false,
      refunds: listOf([], `/v1/application_fees/${id}/refunds`),
    }));
    const entry = { amount, currency, object: fee.id, party: charge.id, description: null, metadata: {} };
    world.move({ kind: "application_fee", ...entry });
    world.credit(-amount, currency, account);
    world.emit("application_fee.created", fee);
    return fee;
  });
}

/** Returns the same share of a charge's fee as is being returned of the payment. */
export function refundFeeShare(world: World, charge: Stripe.Charge, share: number): void {
  world.onPlatform(() => {
    const fee = world.find("application_fee", idOf(charge.application_fee) ?? "");
    const amount = fee ? Math.min(Math.round(fee.amount * share), fee.amount - fee.amount_refunded) : 0;
    if (fee && amount > 0) refundFee(world, fee, amount, {});
  });
}

function refundFee(
  world: World,
  fee: Fee,
  part: number | undefined,
  metadata: Stripe.Metadata,
): Stripe.FeeRefund {
  const left = fee.amount - fee.amount_refunded;
  const { currency } = fee;
  const amount = part ?? left;
  if (left === 0 || amount > left)
    throw refused(undefined, `Only ${left} of application fee ${fee.id} is left to refund.`);
  const refund = world.add<Stripe.FeeRefund>("fr", (id) => ({
    id,
    object: "fee_refund",
    amount,
    balance_transaction: null,
    created: world.seconds,
    currency,
    fee: fee.id,
    metadata,
  }));
  fee.amount_refunded += amount;
  fee.refunded = amount === left;
  embed(fee.refunds, refund);
  const entry = { amount, currency, object: refund.id, party: fee.id, description: null, metadata };
  world.move({ kind: "application_fee_refund", ...entry });
  world.credit(amount, currency, idOf(fee.account));
  world.save(fee, "application_fee.refunded");
  return refund;
}

export const applicationFeeRoutes: Route[] = [
  route("POST /v1/application_fees/:id/refunds", "amount metadata", (world, params, id) =>
    refundFee(world, world.get("application_fee", id), params.integer("amount", 1), params.metadata()),
  ),
  ...childRoutes("/v1/application_fees/:id/refunds", "fee_refund", "fee", "application_fee"),
  retrieveRoute("/v1/application_fees", "application_fee"),
  listRoute("/v1/application_fees", "application_fee", "charge"),
];
