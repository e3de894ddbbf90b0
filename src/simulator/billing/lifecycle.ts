import { isDeepStrictEqual } from "node:util";
import type Stripe from "stripe";
import { ApiError, refused } from "../api-error.js";
import { attach, behaviourOf, needsAuthentication } from "../resources/payment-methods.js";
import { idOf, type World } from "../world.js";
import { at, DAY } from "./calendar.js";
import {
  autoAdvance,
  collect,
  finalize,
  intentOf,
  isProcessing,
  markUncollectible,
  methodFor,
  stopAdvancing,
  voidIfUnpaid,
} from "./collection.js";
import { dropDiscounts, offersOf } from "./discounts.js";
import { addInvoice, subscriptionOf } from "./invoice.js";
import type { InvoiceOutcome } from "./state.js";
import {
  draftInvoiceOf,
  goodStanding,
  hasEnded,
  paused,
  pendingItemsOf,
  periodCharges,
  periodOf,
  startPeriod,
} from "./subscription.js";

type Subscription = Stripe.Subscription;
type Invoice = Stripe.Invoice;

export const PAYMENT_BEHAVIORS = [
  "allow_incomplete",
  "default_incomplete",
  "error_if_incomplete",
  "pending_if_incomplete",
] as const;

/** How an invoice that a request makes is to be paid. */
export interface Payment {
  behavior: (typeof PAYMENT_BEHAVIORS)[number];
  offSession: boolean;
  /** The payment that Checkout has already started. */
  paidBy?: Stripe.PaymentIntent | undefined;
}

/** Saves a change and announces it with the values that it replaced. As in Stripe, no change makes no event. */
export function saveSubscription(
  world: World,
  subscription: Subscription,
  ...events: Stripe.Event.Type[]
): void {
  const before = world.get("subscription", subscription.id);
  world.save(subscription);
  const after = world.get("subscription", subscription.id);
  const previous = Object.entries(before).filter(
    ([name, old]) => !isDeepStrictEqual(old, Reflect.get(after, name)),
  );
  if (previous.length > 0) world.emit("customer.subscription.updated", after, Object.fromEntries(previous));
  for (const type of events) world.emit(type, after);
  schedule(world, after, before);
}

/** Each task looks again when it is due, so that one which a change has overtaken does nothing. */
export function schedule(world: World, subscription: Subscription, before?: Subscription): void {
  const { id } = subscription;
  const plan = (timeOf: (state: Subscription) => number, work: (present: Subscription) => void): void => {
    const time = timeOf(subscription);
    if (before && timeOf(before) === time) return;
    at(world, time, () => {
      const present = world.get("subscription", id);
      if (!hasEnded(present) && timeOf(present) === time) work(present);
    });
  };
  plan(
    ({ status, trial_end }) => (status === "trialing" && trial_end !== null ? trial_end - 3 * DAY : Infinity),
    (present) => world.emit("customer.subscription.trial_will_end", present),
  );
  plan(
    ({ pause_collection }) => pause_collection?.resumes_at ?? Infinity,
    (present) => saveSubscription(world, { ...present, pause_collection: null }),
  );
  plan(nextRenewalOrEnd, (present) => renewOrEnd(world, present));
}

function nextRenewalOrEnd(subscription: Subscription): number {
  const renews = subscription.status !== "paused" && subscription.status !== "incomplete";
  return Math.min(subscription.cancel_at ?? Infinity, renews ? periodOf(subscription).end : Infinity);
}

/** Runs at the end of a period, or on the date set for canceling. */
function renewOrEnd(world: World, due: Subscription): void {
  const subscription = withoutPendingUpdate(world, due);
  if ((subscription.cancel_at ?? Infinity) <= world.seconds) {
    end(world, subscription, "cancellation_requested");
    return invoicePendingItems(world, subscription);
  }
  const lacksMethod = subscription.status === "trialing" && methodFor(world, subscription) === null;
  const instead = lacksMethod && subscription.trial_settings?.end_behavior.missing_payment_method;
  if (instead === "cancel") return end(world, subscription, null);
  if (instead === "pause")
    return saveSubscription(
      world,
      paused(world, subscription, "trial_end_without_payment_method"),
      "customer.subscription.paused",
    );
  renew(world, subscription);
}

function renew(world: World, subscription: Subscription): void {
  const period_start = periodOf(subscription).start;
  if (subscription.status === "trialing") subscription.status = "active";
  startPeriod(subscription, world.seconds);
  dropDiscounts(world, subscription, (discount) => (discount.end ?? Infinity) <= world.seconds);
  const draft = draftInvoiceOf(world, subscription, "subscription_cycle", periodCharges(world, subscription));
  const withheld = subscription.pause_collection?.behavior;
  const auto_advance = !withheld && subscription.status !== "unpaid";
  const invoice = issue(world, subscription, { ...draft, auto_advance, period_start });
  saveSubscription(world, subscription);
  watch(world, invoice);
  if (auto_advance) return autoAdvance(world, invoice);
  if (!withheld || withheld === "keep_as_draft") return;
  const finalized = finalize(world, invoice);
  if (withheld === "void") voidIfUnpaid(world, invoice.id);
  else if (finalized.status === "open") markUncollectible(world, finalized);
}

/** A last invoice for the items that still wait, if there are any. */
export function invoicePendingItems(world: World, subscription: Subscription): void {
  if (pendingItemsOf(world, subscription).length === 0) return;
  const draft = draftInvoiceOf(world, subscription, "subscription_cycle", []);
  autoAdvance(world, issue(world, subscription, draft));
  world.save(subscription);
}

function issue(world: World, subscription: Subscription, draft: Invoice): Invoice {
  const invoice = addInvoice(world, draft, offersOf(world, subscription));
  subscription.latest_invoice = invoice.id;
  if (invoice.total < invoice.subtotal)
    dropDiscounts(world, subscription, (_, { duration }) => duration === "once");
  return invoice;
}

/** Throws where Stripe would refuse the whole request, rather than leave its invoice unpaid. */
export function checkPayable(world: World, subscription: Subscription, draft: Invoice, how: Payment): void {
  if (draft.amount_due === 0 || draft.due_date !== null || how.behavior === "default_incomplete") return;
  const method = methodFor(world, subscription);
  if (method === null) {
    throw refused(
      "resource_missing",
      "This customer has no attached payment source or default payment method.",
    );
  }
  const { type, decline } = behaviourOf(world, method);
  if (how.behavior !== "error_if_incomplete" || type !== "card") return;
  const needsAction = {
    code: "subscription_payment_intent_requires_action",
    message: "The payment needs authentication.",
  };
  const error = needsAuthentication(world, method, how.offSession) ? needsAction : decline;
  if (error) throw new ApiError(402, "execution", { type: "card_error", ...error });
}

/**
 * Issues an invoice and tries to collect it. Returns whether the subscription may go ahead: the invoice is paid,
 * is being paid, or is not due yet. The caller saves the subscription.
 */
export function billNow(world: World, subscription: Subscription, draft: Invoice, how: Payment): boolean {
  const issued = issue(world, subscription, draft);
  const sent = issued.collection_method === "send_invoice";
  if (sent) autoAdvance(world, issued);
  else if (
    finalize(world, issued, how.paidBy).status === "open" &&
    !how.paidBy &&
    how.behavior !== "default_incomplete"
  ) {
    collect(world, world.get("invoice", issued.id), methodFor(world, subscription), how.offSession);
  }
  const invoice = world.get("invoice", issued.id);
  if (invoice.status === "paid") keepMethod(world, subscription, invoice);
  else watch(world, invoice);
  return sent || invoice.status === "paid" || isProcessing(world, invoice);
}

function watch(world: World, { id }: Invoice): void {
  world.billing.invoiceWatchers.set(id, (outcome, invoice) => followInvoice(world, outcome, invoice));
}

/** A subscription's status follows its latest invoice, though any invoice that runs out of retries can end it. */
export function followInvoice(world: World, outcome: InvoiceOutcome, invoice: Invoice): void {
  const subscription = world.get("subscription", subscriptionOf(invoice) ?? "");
  const { status } = subscription;
  if (hasEnded(subscription) || status === "paused") return;
  if (outcome === "retries_exhausted") {
    const afterRetries = world.options.billing?.afterRetries ?? "canceled";
    if (afterRetries === "canceled") return end(world, subscription, "payment_failed");
    return saveSubscription(world, { ...subscription, status: afterRetries });
  }
  if (subscription.latest_invoice !== invoice.id) return;
  if (outcome === "failed") {
    if (status === "incomplete" || status === "unpaid") return;
    // A first bank debit that bounces is written off, and the subscription stays active.
    if (invoice.billing_reason === "subscription_create" && invoice.due_date === null)
      return voidIfUnpaid(world, invoice.id);
    subscription.status = "past_due";
  } else if (outcome === "void" && status === "incomplete") {
    Object.assign(subscription, { status: "incomplete_expired", ended_at: world.seconds });
  } else if (outcome !== "processing" || status === "incomplete") {
    subscription.status = goodStanding(world, subscription);
    if (outcome === "paid") keepMethod(world, subscription, invoice);
  }
  saveSubscription(world, subscription);
}

function keepMethod(world: World, subscription: Subscription, invoice: Invoice): void {
  if (subscription.payment_settings?.save_default_payment_method !== "on_subscription") return;
  const method = idOf(intentOf(world, invoice)?.payment_method);
  if (method)
    subscription.default_payment_method = attach(world, method, idOf(subscription.customer) ?? "").id;
}

/** Gives up the change that waits for payment, if there is one, by voiding its invoice. */
export function withoutPendingUpdate(world: World, subscription: Subscription): Subscription {
  if (!subscription.pending_update) return subscription;
  voidIfUnpaid(world, idOf(subscription.latest_invoice) ?? "");
  return world.get("subscription", subscription.id);
}

function end(
  world: World,
  subscription: Subscription,
  reason: Stripe.Subscription.CancellationDetails["reason"],
): void {
  const neverPaid = subscription.status === "incomplete";
  const unwanted = neverPaid || subscription.pending_update ? idOf(subscription.latest_invoice) : null;
  subscription.status = neverPaid ? "incomplete_expired" : "canceled";
  subscription.canceled_at ??= world.seconds;
  subscription.ended_at = world.seconds;
  subscription.pending_update = null;
  if (subscription.cancellation_details) subscription.cancellation_details.reason = reason;
  world.save(subscription, "customer.subscription.deleted");
  if (unwanted) voidIfUnpaid(world, unwanted);
  for (const invoice of world.having("invoice", "customer", idOf(subscription.customer) ?? "")) {
    if (invoice.auto_advance && subscriptionOf(invoice) === subscription.id)
      world.save(stopAdvancing(invoice), "invoice.updated");
  }
}

export function cancelNow(world: World, subscription: Subscription): void {
  Object.assign(subscription, { cancel_at: null, cancel_at_period_end: false, canceled_at: null });
  end(world, subscription, "cancellation_requested");
}
