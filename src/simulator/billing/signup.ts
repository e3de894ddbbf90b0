import type Stripe from "stripe";
import { invalid } from "../api-error.js";
import type { Params } from "../params.js";
import { addSetupIntent } from "../resources/setup-intents.js";
import { idOf, type World } from "../world.js";
import { addIntervals, at, TIME_TO_PAY } from "./calendar.js";
import { methodFor, voidIfUnpaid } from "./collection.js";
import { checkCurrency, type Offer, redeem } from "./discounts.js";
import { addItem, draftItem, pricedAs } from "./invoice.js";
import { billNow, cancelNow, type Payment, saveSubscription, schedule } from "./lifecycle.js";
import type { Line } from "./lines.js";
import { applySettings, futureTime, prorationFrom, trialEndFrom } from "./settings.js";
import {
  blankSubscription,
  checkPrices,
  draftInvoiceOf,
  goodStanding,
  hasEnded,
  intervalOf,
  newItem,
  periodCharges,
  startPeriod,
} from "./subscription.js";

type Subscription = Stripe.Subscription;

/** What a customer signs up for. */
export interface Terms {
  /** The parameters of a new subscription, or a Checkout Session's `subscription_data`. */
  params: Params;
  lines: readonly Line[];
  /** One-time prices for the first invoice. */
  extras: readonly Line[];
  offers: readonly Offer[];
}

/** The subscription and first invoice that the terms would make now. It checks them, and stores nothing. */
export function previewSubscription(
  world: World,
  customer: string,
  terms: Terms,
): { subscription: Subscription; invoice: Stripe.Invoice } {
  const subscription = draftSubscription(world, `sub_${world.tag}`, customer, terms);
  const charges = [
    ...extraCharges(world, customer, terms.extras),
    ...firstCharges(world, subscription, terms),
  ];
  return {
    subscription,
    invoice: draftInvoiceOf(world, subscription, "subscription_create", charges, terms.offers),
  };
}

export function extraCharges(world: World, customer: string, extras: readonly Line[]): Stripe.InvoiceItem[] {
  return extras.map((line) => draftItem(world, { ...pricedAs(line), customer }));
}

/** The days before a chosen billing date are free if they are not prorated. */
function firstCharges(world: World, subscription: Subscription, { params }: Terms): Stripe.InvoiceItem[] {
  const free = params.has("billing_cycle_anchor") && prorationFrom(params) === "none";
  return free ? [] : periodCharges(world, subscription);
}

function draftSubscription(world: World, id: string, customer: string, terms: Terms): Subscription {
  const { params, lines, extras, offers } = terms;
  const { currency, recurring } = lines[0]?.price ?? params.missing("items");
  checkPrices(
    lines.map(({ price }) => price),
    currency,
  );
  checkExtras(extras, currency);
  checkCurrency(offers, currency);
  const subscription = { ...blankSubscription(world, id, customer), currency };
  subscription.items.data = lines.map((line) => newItem(world, subscription, line));
  const trialEnd = trialEndFrom(
    world,
    params,
    params.boolean("trial_from_plan") ? recurring?.trial_period_days : null,
  );
  if (trialEnd !== undefined && trialEnd > world.seconds) {
    Object.assign(subscription, { trial_start: world.seconds, trial_end: trialEnd });
  }
  const anchor = futureTime(world, params, "billing_cycle_anchor");
  subscription.billing_cycle_anchor = subscription.trial_end ?? world.seconds;
  if (
    anchor !== undefined &&
    anchor > addIntervals(subscription.billing_cycle_anchor, intervalOf(subscription))
  ) {
    throw invalid(
      "billing_cycle_anchor",
      "billing_cycle_anchor cannot be later than the next natural billing date.",
    );
  }
  subscription.billing_cycle_anchor = anchor ?? subscription.billing_cycle_anchor;
  startPeriod(subscription, world.seconds);
  applySettings(world, subscription, params);
  return subscription;
}

export function checkExtras(extras: readonly Line[], currency: string): void {
  if (extras.some(({ price }) => price.recurring || price.currency !== currency)) {
    throw invalid("add_invoice_items", `Items that are billed once need one-time prices in ${currency}.`);
  }
}

/** Makes a subscription on terms that `previewSubscription` has checked. `method` is the one that Checkout saved. */
export function subscribe(
  world: World,
  customer: string,
  terms: Terms,
  how: Payment,
  method?: string,
): Subscription {
  const subscription = world.add("sub", (id) => draftSubscription(world, id, customer, terms));
  const { id } = subscription;
  subscription.default_payment_method = method ?? subscription.default_payment_method;
  subscription.discounts = redeem(world, terms.offers, { customer, subscription: id });
  for (const extra of extraCharges(world, customer, terms.extras)) addItem(world, extra);
  const draft = draftInvoiceOf(
    world,
    subscription,
    "subscription_create",
    firstCharges(world, subscription, terms),
  );
  if (billNow(world, subscription, draft, how)) subscription.status = goodStanding(world, subscription);
  else
    at(world, world.seconds + TIME_TO_PAY, () =>
      voidIfUnpaid(world, idOf(subscription.latest_invoice) ?? ""),
    );
  if (draft.amount_due === 0 && draft.due_date === null && methodFor(world, subscription) === null) {
    subscription.pending_setup_intent = askForMethod(world, customer, id);
  }
  world.save(subscription, "customer.subscription.created");
  schedule(world, subscription);
  world.billing.customerWatchers.set(customer, () => {
    for (const theirs of world.having("subscription", "customer", customer)) {
      if (!hasEnded(theirs)) cancelNow(world, theirs);
    }
  });
  return subscription;
}

/** With nothing to pay yet, a SetupIntent collects the method for the invoices to come. */
function askForMethod(world: World, customer: string, id: string): string {
  const setup = addSetupIntent(world, { customer });
  world.setupWatchers.set(setup.id, ({ status, payment_method }) => {
    const subscription = world.get("subscription", id);
    if (status !== "succeeded" || hasEnded(subscription)) return;
    saveSubscription(world, {
      ...subscription,
      default_payment_method: payment_method,
      pending_setup_intent: null,
    });
  });
  return setup.id;
}
