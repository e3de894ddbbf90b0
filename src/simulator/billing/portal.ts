import type Stripe from "stripe";
import { refused } from "../api-error.js";
import { Params } from "../params.js";
import { attach, checkSavable } from "../resources/payment-methods.js";
import type { PortalAction } from "../types.js";
import { idOf, type World } from "../world.js";
import { update } from "./changes.js";
import { collect, isProcessing } from "./collection.js";
import { cancelNow, saveSubscription } from "./lifecycle.js";
import { hasEnded } from "./subscription.js";

type Session = Stripe.BillingPortal.Session;
type Subscription = Stripe.Subscription;

export function featuresOf(world: World, session: Session): Stripe.BillingPortal.Configuration["features"] {
  return world.get("billing_portal.configuration", idOf(session.configuration) ?? "").features;
}

export function subscriptionsShown(world: World, { customer }: Session): Subscription[] {
  return world
    .having("subscription", "customer", customer)
    .filter((one) => !hasEnded(one) && one.status !== "incomplete");
}

/** The prices that the portal lets a subscription switch to. */
export function plansFor(world: World, session: Session, { currency }: Subscription): Stripe.Price[] {
  const listed = featuresOf(world, session).subscription_update.products?.flatMap(({ prices }) => prices);
  return world
    .having("price", "type", "recurring")
    .filter((price) => price.active && price.currency === currency && (listed?.includes(price.id) ?? true));
}

/** Does what the customer asks for in the portal, if its configuration allows it. */
export function usePortal(world: World, session: Session, action: PortalAction): void {
  const features = featuresOf(world, session);
  const allow = (enabled: boolean): void => {
    if (!enabled) throw refused(undefined, `This portal's configuration does not allow ${action.type}.`);
  };
  if (action.type === "change_payment_method") {
    allow(features.payment_method_update.enabled);
    return changeMethod(world, session, action.paymentMethod);
  }
  const shown = subscriptionsShown(world, session).filter(({ id }) => (action.subscription ?? id) === id);
  const [subscription] = shown;
  if (!subscription || shown.length > 1) {
    throw refused(
      undefined,
      `The portal shows ${shown.length} such subscriptions. Name a live one of this customer.`,
    );
  }
  if (action.type !== "change_plan") {
    allow(features.subscription_cancel.enabled);
    if (action.type === "cancel" && features.subscription_cancel.mode === "immediately")
      return cancelNow(world, subscription);
    return void update(
      world,
      subscription,
      new Params({ cancel_at_period_end: String(action.type === "cancel") }),
    );
  }
  const {
    enabled,
    default_allowed_updates: allowed,
    proration_behavior,
    trial_update_behavior,
  } = features.subscription_update;
  const [item, second] = subscription.items.data;
  const { price = item?.price.id, quantity = item?.quantity } = action;
  const offered =
    allowed.includes("price") && plansFor(world, session, subscription).some(({ id }) => id === price);
  const [samePrice, sameQuantity] = [price === item?.price.id, quantity === item?.quantity];
  allow(enabled && !second && (samePrice || offered) && (sameQuantity || allowed.includes("quantity")));
  if (samePrice && sameQuantity) return;
  const endsTrial = subscription.status === "trialing" && trial_update_behavior === "end_trial";
  const change = {
    items: { 0: { id: item?.id, price, quantity: quantity?.toString() } },
    payment_behavior: "pending_if_incomplete",
    proration_behavior,
    ...(endsTrial && { trial_end: "now" }),
  };
  update(world, subscription, new Params(change));
}

/** The new method pays everything from now on, beginning with the invoices that are behind. */
function changeMethod(world: World, session: Session, name: string): void {
  const customer = world.get("customer", session.customer);
  checkSavable(world, name);
  const method = attach(world, name, customer.id).id;
  customer.invoice_settings.default_payment_method = method;
  world.save(customer, "customer.updated");
  for (const subscription of subscriptionsShown(world, session)) {
    saveSubscription(world, { ...subscription, default_payment_method: method });
    const invoice = world.find("invoice", idOf(subscription.latest_invoice) ?? "");
    if (invoice?.status === "open" && invoice.attempted && !isProcessing(world, invoice))
      collect(world, invoice, method, true);
  }
}
