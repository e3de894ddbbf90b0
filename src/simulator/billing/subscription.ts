import type Stripe from "stripe";
import { invalid } from "../api-error.js";
import { listOf } from "../lists.js";
import { idOf, type World } from "../world.js";
import { sum } from "./amounts.js";
import { DAY, dateOf, type Interval, type Period, periodAt } from "./calendar.js";
import { type Offer, offersOf, reductions } from "./discounts.js";
import { draftInvoice, draftItem, pendingItems, pricedAs } from "./invoice.js";
import { type Line, lineOf } from "./lines.js";

type Subscription = Stripe.Subscription;
type Item = Stripe.SubscriptionItem;

export function hasEnded({ status }: Subscription): boolean {
  return status === "canceled" || status === "incomplete_expired";
}

/** All items share one interval and one period. Only an invented subscription has no items. */
export function intervalOf({ items }: Subscription): Interval {
  const { interval = "month", interval_count = 1 } = items.data[0]?.price.recurring ?? {};
  return { interval, interval_count };
}

export function periodOf({ items, created }: Subscription): Period {
  const { current_period_start = created, current_period_end = Infinity } = items.data[0] ?? {};
  return { start: current_period_start, end: current_period_end };
}

export function setPeriod(subscription: Subscription, { start, end }: Period): void {
  for (const item of subscription.items.data) {
    item.current_period_start = start;
    item.current_period_end = end;
  }
  if (subscription.cancel_at_period_end && end < Infinity) subscription.cancel_at = end;
}

/** Begins a period that lasts until the trial's end, or else until the next billing date. */
export function startPeriod(subscription: Subscription, now: number): void {
  const { trial_end, billing_cycle_anchor } = subscription;
  const billingDate = periodAt(now, billing_cycle_anchor, intervalOf(subscription)).end;
  setPeriod(subscription, {
    start: now,
    end: trial_end !== null && trial_end > now ? trial_end : billingDate,
  });
}

export function goodStanding(world: World, { trial_end }: Subscription): "trialing" | "active" {
  return trial_end !== null && trial_end > world.seconds ? "trialing" : "active";
}

export function paused(world: World, subscription: Subscription, why: string): Subscription {
  const details = { subscription: { type: why }, transitioned_at: world.seconds, type: "subscription" };
  return { ...subscription, status: "paused", status_details: { paused: details } };
}

export function checkPrices(prices: readonly Stripe.Price[], currency: string): void {
  const intervals = new Set(
    prices.map(({ recurring }) => `${recurring?.interval_count} ${recurring?.interval}`),
  );
  if (prices.some(({ recurring }) => !recurring)) {
    throw invalid(
      "items",
      "The price specified is set to `type=one_time`, but a subscription takes only recurring prices.",
    );
  }
  if (intervals.size > 1 || prices.some((price) => price.currency !== currency)) {
    throw invalid("items", `All prices of this subscription must be in ${currency} and have one interval.`);
  }
  if (new Set(prices.map(({ id }) => id)).size < prices.length) {
    throw invalid("items", "A subscription cannot have two items with the same price.");
  }
}

/** What an item costs for the part of its period from `time` on. */
function restOf(world: World, subscription: Subscription, item: Item, time: number): Stripe.InvoiceItem {
  const whole = periodAt(time, subscription.billing_cycle_anchor, intervalOf(subscription));
  const priced = pricedAs(lineOf(world, item.price, item.quantity ?? 0));
  const period = { start: time, end: item.current_period_end };
  return draftItem(world, {
    ...priced,
    amount: Math.round((priced.amount * Math.max(period.end - time, 0)) / (whole.end - whole.start)),
    customer: subscription.customer,
    metadata: subscription.metadata,
    parent: {
      type: "subscription_details",
      subscription_details: { subscription: subscription.id, subscription_item: item.id },
    },
    period,
  });
}

/** The charges for the present period, which are nothing during a trial. */
export function periodCharges(world: World, subscription: Subscription): Stripe.InvoiceItem[] {
  const { start } = periodOf(subscription);
  return subscription.items.data.map((item) => {
    const charge = restOf(world, subscription, item, start);
    const free = (subscription.trial_end ?? 0) > start;
    return free ? { ...charge, amount: 0, description: `Free trial for ${charge.description}` } : charge;
  });
}

/** Credits for the `Unused` time of items from `time` on, or charges for their `Remaining` time, net of discounts. */
export function prorations(
  world: World,
  subscription: Subscription,
  kind: "Unused" | "Remaining",
  time: number,
  items: readonly Item[] = subscription.items.data,
): Stripe.InvoiceItem[] {
  if ((subscription.trial_end ?? 0) > time) return [];
  const all = subscription.items.data.map(({ price, quantity = 0 }) => lineOf(world, price, quantity));
  const cuts = reductions(offersOf(world, subscription), all);
  return items.flatMap((item) => {
    const index = subscription.items.data.indexOf(item);
    const rest = restOf(world, subscription, item, time);
    const net = Math.round(rest.amount * (1 - sum(cuts[index]) / (all[index]?.amount || 1)));
    const description = `${kind} time on ${rest.description} after ${dateOf(time)}`;
    const amount = kind === "Unused" ? -net : net;
    return net === 0 ? [] : [{ ...rest, amount, description, discountable: false, proration: true }];
  });
}

/** The pending items that the subscription's next invoice takes in. */
export function pendingItemsOf(world: World, { id, currency, customer }: Subscription): Stripe.InvoiceItem[] {
  return pendingItems(world, idOf(customer) ?? "").filter(
    (item) => item.currency === currency && (item.parent?.subscription_details?.subscription ?? id) === id,
  );
}

export function parentOf({ id, metadata }: Subscription): Stripe.Invoice.Parent {
  return {
    type: "subscription_details",
    quote_details: null,
    subscription_details: { metadata, subscription: id },
  };
}

export function draftInvoiceOf(
  world: World,
  subscription: Subscription,
  billing_reason: Stripe.Invoice["billing_reason"],
  charges: readonly Stripe.InvoiceItem[],
  offers: readonly Offer[] = offersOf(world, subscription),
): Stripe.Invoice {
  const { collection_method, currency, customer, days_until_due } = subscription;
  const due_date = days_until_due === null ? null : world.seconds + days_until_due * DAY;
  const fields = {
    billing_reason,
    collection_method,
    currency,
    customer,
    due_date,
    parent: parentOf(subscription),
  };
  return draftInvoice(world, fields, [...pendingItemsOf(world, subscription), ...charges], offers);
}

export function blankSubscription(world: World, id: string, customer: string): Subscription {
  return {
    id,
    object: "subscription",
    application: null,
    application_fee_percent: null,
    automatic_tax: { disabled_reason: null, enabled: false, liability: null },
    billing_cycle_anchor: world.seconds,
    billing_cycle_anchor_config: null,
    billing_mode: { flexible: null, type: "classic" },
    billing_schedules: [],
    billing_thresholds: null,
    cancel_at: null,
    cancel_at_period_end: false,
    canceled_at: null,
    cancellation_details: { comment: null, feedback: null, feedback_option: null, reason: null },
    collection_method: "charge_automatically",
    created: world.seconds,
    currency: "usd",
    customer,
    customer_account: null,
    days_until_due: null,
    default_payment_method: null,
    default_source: null,
    description: null,
    discounts: [],
    ended_at: null,
    invoice_settings: {
      account_tax_ids: null,
      custom_fields: null,
      description: null,
      footer: null,
      issuer: { type: "self" },
    },
    items: listOf([], `/v1/subscription_items?subscription=${id}`),
    latest_invoice: null,
    livemode: world.livemode,
    managed_payments: null,
    metadata: {},
    next_pending_invoice_item_invoice: null,
    on_behalf_of: null,
    pause_collection: null,
    payment_settings: null,
    pending_invoice_item_interval: null,
    pending_setup_intent: null,
    pending_update: null,
    schedule: null,
    start_date: world.seconds,
    status: "incomplete",
    test_clock: null,
    transfer_data: null,
    trial_end: null,
    trial_settings: null,
    trial_start: null,
  };
}

/** An item's id holds its subscription's, which is the only place where it is stored. */
export function subscriptionIdOf(itemId: string): string {
  return itemId.replace(/^si_(.*)_\d+$/, "sub_$1");
}

export function newItem(world: World, subscription: Subscription, line: Line): Item {
  const { start, end } = periodOf(subscription);
  return {
    id: `${subscription.id.replace("sub", "si")}_${world.billing.itemCount++}`,
    object: "subscription_item",
    billing_thresholds: null,
    created: world.seconds,
    current_period_end: end,
    current_period_start: start,
    current_trial: null,
    discounts: [],
    metadata: line.metadata ?? {},
    ...pricingOf(line),
    subscription: subscription.id,
    tax_rates: [],
  };
}

export function pricingOf({ price, quantity }: Line): Pick<Item, "plan" | "price" | "quantity"> {
  const { id, active, billing_scheme, created, currency, livemode, metadata, nickname, product } = price;
  const plan: Stripe.Plan = {
    id,
    object: "plan",
    active,
    amount: price.unit_amount,
    amount_decimal: price.unit_amount_decimal,
    billing_scheme,
    created,
    currency,
    interval: "month",
    interval_count: 1,
    livemode,
    metadata,
    meter: null,
    nickname,
    product,
    tiers_mode: price.tiers_mode,
    transform_usage: null,
    trial_period_days: null,
    usage_type: "licensed",
    ...price.recurring,
  };
  return { plan, price, quantity: plan.usage_type === "metered" ? undefined : quantity };
}
