import type Stripe from "stripe";
import { listOf } from "../lists.js";
import type { World } from "../world.js";
import { sum } from "./amounts.js";
import { orderOf } from "./checkout.js";
import { intentOf, paymentsOf } from "./collection.js";
import { reductions } from "./discounts.js";

/** The value of a field that Stripe leaves out of an object unless a request expands it. */
export function includable(world: World, holder: object, field: string): unknown {
  const object = holder as Stripe.Invoice | Stripe.Checkout.Session;
  if (object.object === "checkout.session" && field === "line_items") return lineItemsOf(world, object);
  if (object.object !== "invoice") return undefined;
  if (field === "payments")
    return listOf(paymentsOf(world, object), `/v1/invoice_payments?invoice=${object.id}`);
  if (field !== "confirmation_secret") return undefined;
  const client_secret = intentOf(world, object)?.client_secret;
  return client_secret ? { client_secret, type: "payment_intent" } : null;
}

export function lineItemsOf(world: World, session: Stripe.Checkout.Session): Stripe.ApiList<Stripe.LineItem> {
  const order = orderOf(world, session);
  const lines = [...order.lines, ...order.extras];
  const cuts = reductions(order.offers, lines);
  const data = lines.map(
    ({ amount, metadata = {}, name, price, quantity }, index): Stripe.LineItem => ({
      id: `li_${session.id.split("_").at(-1)}_${index}`,
      object: "item",
      adjustable_quantity: null,
      amount_discount: sum(cuts[index]),
      amount_subtotal: amount,
      amount_tax: 0,
      amount_total: amount - sum(cuts[index]),
      currency: price.currency,
      description: name,
      metadata,
      // A copy, since expanding a field writes into the response.
      price: structuredClone(price),
      quantity,
    }),
  );
  return listOf(data, `/v1/checkout/sessions/${session.id}/line_items`);
}
