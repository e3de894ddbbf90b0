import type Stripe from "stripe";
import { invalid, missing, notModelled, refused } from "../api-error.js";
import type { Params } from "../params.js";
import { idOf, type World } from "../world.js";
import { totalOf } from "./amounts.js";
import { at, TIME_TO_PAY } from "./calendar.js";
import { voidIfUnpaid } from "./collection.js";
import { checkCurrency, dropDiscounts, type Offer, offersFrom, offersOf, redeem } from "./discounts.js";
import { addItem } from "./invoice.js";
import {
  billNow,
  checkPayable,
  followInvoice,
  type Payment,
  saveSubscription,
  withoutPendingUpdate,
} from "./lifecycle.js";
import { type Line, lineFrom, lineOf } from "./lines.js";
import { applySettings, paymentFrom, prorationFrom, trialEndFrom } from "./settings.js";
import { checkExtras, extraCharges } from "./signup.js";
import {
  checkPrices,
  draftInvoiceOf,
  goodStanding,
  hasEnded,
  intervalOf,
  newItem,
  periodCharges,
  periodOf,
  pricingOf,
  prorations,
  setPeriod,
  startPeriod,
} from "./subscription.js";

type Subscription = Stripe.Subscription;
type Item = Stripe.SubscriptionItem;

/** One item to add, or with an `id`, to change or delete. */
export interface ItemEdit {
  id?: string | undefined;
  deleted?: boolean | undefined;
  params: Params;
}

export interface Change {
  after: Subscription;
  offers: Offer[];
  /** Prorations and one-time items. They wait for the next invoice, unless the change has its own. */
  adjustments: Stripe.InvoiceItem[];
  invoice: Stripe.Invoice | undefined;
}

/** What Stripe can hold back until an invoice is paid. */
const CAN_BE_PENDING = new Set(
  `add_invoice_items billing_cycle_anchor cancel_at_period_end discounts expand items metadata off_session payment_behavior
   plan price price_data proration_behavior proration_date quantity subscription trial_end trial_from_plan`.split(
    /\s+/,
  ),
);

export function itemEditsFrom(params: Params): ItemEdit[] {
  return params
    .hashes("items")
    .map((item) => ({ id: item.string("id"), deleted: item.boolean("deleted"), params: item }));
}

/** Works out what an update would do. It checks everything, and stores nothing. */
export function planChange(
  world: World,
  before: Subscription,
  params: Params,
  edits: readonly ItemEdit[],
): Change {
  const now = world.seconds;
  const customer = idOf(before.customer) ?? "";
  const after = structuredClone(before);
  for (const edit of edits) editItem(world, after, edit);
  if (edits.length > 0 && after.items.data.length === 0) {
    throw invalid("items", "A subscription must have at least one item. To end it, cancel it.");
  }
  checkPrices(
    after.items.data.map(({ price }) => price),
    after.currency,
  );
  const offers = params.has("discounts") ? offersFrom(world, params, customer) : offersOf(world, before);
  const extras = params.hashes("add_invoice_items").map((item) => lineFrom(world, item, false));
  checkCurrency(offers, after.currency);
  checkExtras(extras, after.currency);

  const restarts = moveBillingDate(world, before, after, params);
  applySettings(world, after, params);
  const { start, end } = periodOf(before);
  const date = params.integer("proration_date");
  if (date !== undefined && (date < start || date > end)) {
    throw invalid("proration_date", "proration_date must be within the subscription's current period.");
  }
  const behavior = before.status === "paused" ? "none" : prorationFrom(params);
  const [removed, added] = restarts
    ? [before.items.data, []]
    : [itemsOnlyIn(before, after), itemsOnlyIn(after, before)];
  const adjustments = extraCharges(world, customer, extras);
  if (behavior !== "none") {
    adjustments.push(
      ...prorations(world, before, "Unused", date ?? now, removed),
      ...prorations(world, after, "Remaining", date ?? now, added),
    );
  }
  const bills = restarts || (behavior === "always_invoice" && adjustments.length > 0);
  const charges = [...adjustments, ...(restarts ? periodCharges(world, after) : [])];
  const invoice = bills ? draftInvoiceOf(world, after, "subscription_update", charges, offers) : undefined;
  return { after, offers, adjustments, invoice };
}

function editItem(world: World, subscription: Subscription, { id, deleted, params }: ItemEdit): void {
  if (params.isHash("discounts")) throw notModelled("discounts on one item of a subscription", "items");
  const items = subscription.items.data;
  const item = items.find((candidate) => candidate.id === id);
  if (!item && id !== undefined && !world.options.invent) throw missing("subscription item", id, "items");
  if (deleted) subscription.items.data = items.filter((other) => other !== item);
  else if (!item) items.push(newItem(world, subscription, lineFrom(world, params, true)));
  else {
    // As in Stripe, another price comes with a quantity of 1 unless one is given.
    const named = params.string("price") ?? params.string("plan") ?? item.price.id;
    const line =
      named !== item.price.id || params.has("price_data")
        ? lineFrom(world, params, true)
        : lineOf(world, item.price, params.integer("quantity") ?? item.quantity ?? 0);
    Object.assign(item, pricingOf(line), { metadata: params.metadata(item.metadata) });
  }
}

function itemsOnlyIn(one: Subscription, other: Subscription): Item[] {
  const describe = ({ id, price, quantity }: Item): string => `${id} ${price.id} ${quantity}`;
  const others = new Set(other.items.data.map(describe));
  return one.items.data.filter((item) => !others.has(describe(item)));
}

/** Returns whether a new period begins now: on request, with another interval, from free to paid, or for a trial. */
function moveBillingDate(world: World, before: Subscription, after: Subscription, params: Params): boolean {
  const now = world.seconds;
  const trialEnd = trialEndFrom(world, params);
  const inTrial = goodStanding(world, before) === "trialing";
  const asked = anchorFrom(params) === "now";
  if (before.status === "paused") return false;
  if (inTrial && trialEnd !== now) {
    if (asked)
      throw refused(undefined, "The billing date cannot be reset during a trial. Pass trial_end=now too.");
    if (trialEnd !== undefined) after.billing_cycle_anchor = after.trial_end = trialEnd;
    setPeriod(after, { start: periodOf(before).start, end: after.trial_end ?? now });
    return false;
  }
  const lines = ({ items }: Subscription): Line[] =>
    items.data.map((item) => lineOf(world, item.price, item.quantity ?? 0));
  const startsTrial = trialEnd !== undefined && trialEnd > now;
  const startsPaying = totalOf(lines(before)) === 0 && totalOf(lines(after)) > 0;
  const newInterval = JSON.stringify(intervalOf(before)) !== JSON.stringify(intervalOf(after));
  if (!(inTrial || startsTrial || startsPaying || newInterval || asked)) return false;
  if (startsTrial) after.trial_start = now;
  if (startsTrial || inTrial) after.trial_end = trialEnd ?? now;
  after.billing_cycle_anchor = trialEnd ?? now;
  startPeriod(after, now);
  return true;
}

/** A hash in the present API version, and a word in earlier ones. */
export function anchorFrom(params: Params): "now" | "unchanged" | undefined {
  const name = "billing_cycle_anchor";
  const choices = ["now", "unchanged"] as const;
  return params.isHash(name) ? params.hash(name).oneOf("type", choices) : params.oneOf(name, choices);
}

export function update(
  world: World,
  present: Subscription,
  params: Params,
  edits = itemEditsFrom(params),
): Subscription {
  const how = paymentFrom(params);
  const immediate = params.names().find((name) => !CAN_BE_PENDING.has(name));
  if (immediate && how.behavior === "pending_if_incomplete") {
    throw invalid(immediate, `${immediate} cannot be passed when payment_behavior is pending_if_incomplete.`);
  }
  const change = planChange(world, present, params, edits);
  const { after, offers, adjustments, invoice } = change;
  if (
    present.status === "incomplete" &&
    (invoice || adjustments.length > 0 || itemsOnlyIn(after, present).length > 0)
  ) {
    throw refused(
      undefined,
      "You cannot update a subscription in `incomplete` status in a way that changes what it bills.",
    );
  }
  if (invoice) {
    checkPayable(world, after, invoice, how);
    after.pending_update = withoutPendingUpdate(world, present).pending_update;
  }
  dropDiscounts(world, after, ({ id }) => !offers.some(({ discount }) => discount === id));
  after.discounts = redeem(world, offers, { customer: after.customer, subscription: after.id });
  if (invoice) return bill(world, after, invoice, how);
  for (const adjustment of adjustments) addItem(world, adjustment);
  saveSubscription(world, after);
  return after;
}

function bill(world: World, after: Subscription, draft: Stripe.Invoice, how: Payment): Subscription {
  const holdsBack = how.behavior === "pending_if_incomplete";
  const goesAhead = billNow(world, after, { ...draft, auto_advance: !holdsBack }, how);
  if (!goesAhead && holdsBack) return keepAsPendingUpdate(world, after);
  after.status = goesAhead ? goodStanding(world, after) : "past_due";
  saveSubscription(world, after);
  return after;
}

/** Keeps the subscription as it was, with the change in `pending_update` until its invoice is paid or voided. */
function keepAsPendingUpdate(world: World, wanted: Subscription): Subscription {
  const before = world.get("subscription", wanted.id);
  const invoiceId = idOf(wanted.latest_invoice) ?? "";
  const changed = <K extends keyof Subscription>(name: K): Subscription[K] | null =>
    JSON.stringify(wanted[name]) === JSON.stringify(before[name]) ? null : wanted[name];
  const fields = Object.keys(wanted) as (keyof Subscription)[];
  const held = Object.fromEntries(
    fields.filter((name) => changed(name) !== null).map((name) => [name, wanted[name]]),
  );
  const pending_update = {
    billing_cycle_anchor: changed("billing_cycle_anchor"),
    cancel_at_period_end: changed("cancel_at_period_end"),
    discount: null,
    discounts: changed("discounts"),
    expires_at: Math.min(world.seconds + TIME_TO_PAY, periodOf(before).end),
    metadata: changed("metadata"),
    subscription_items: wanted.items.data,
    trial_end: changed("trial_end"),
    trial_from_plan: null,
  };
  world.billing.invoiceWatchers.set(invoiceId, (outcome, invoice) => {
    const present = world.get("subscription", wanted.id);
    if (hasEnded(present) || !present.pending_update) return followInvoice(world, outcome, invoice);
    const settled = { ...present, pending_update: null };
    if (outcome === "void") saveSubscription(world, settled, "customer.subscription.pending_update_expired");
    else if (outcome !== "failed") {
      const applied = { ...settled, ...held, status: goodStanding(world, wanted) };
      saveSubscription(world, applied, "customer.subscription.pending_update_applied");
    }
  });
  at(world, pending_update.expires_at, () => voidIfUnpaid(world, invoiceId));
  const waiting = { ...before, latest_invoice: invoiceId, pending_update };
  saveSubscription(world, waiting);
  return waiting;
}
