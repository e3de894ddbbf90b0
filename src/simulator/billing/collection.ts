import type Stripe from "stripe";
import { refused } from "../api-error.js";
import { changeBalance } from "../resources/customers.js";
import { cancel, confirm } from "../resources/payment-flow.js";
import { addIntent } from "../resources/payment-intents.js";
import { needsAuthentication } from "../resources/payment-methods.js";
import { idOf, type World } from "../world.js";
import { at, DAY, dateOf, HOUR } from "./calendar.js";
import { offersOf } from "./discounts.js";
import { subscriptionOf, withLines } from "./invoice.js";
import type { InvoiceOutcome } from "./state.js";

type Invoice = Stripe.Invoice;
type Intent = Stripe.PaymentIntent;

const RETRY_DAYS = [3, 5, 7];

/** Opens a draft for payment. `paidBy` is the payment that Checkout has already started for it. */
export function finalize(world: World, draft: Invoice, paidBy?: Intent): Invoice {
  if (draft.status !== "draft") throw refused(undefined, "This invoice is already finalized.");
  const invoice = withLines(world, draft, draft.lines.data, offersOf(world, draft));
  const { id, amount_due, currency, starting_balance, total } = invoice;
  invoice.ending_balance = starting_balance + total - amount_due;
  if (total !== amount_due) {
    const applied = {
      amount: total - amount_due,
      currency,
      invoice: id,
      type: "applied_to_invoice",
    } as const;
    changeBalance(world, idOf(invoice.customer) ?? "", applied);
  }
  invoice.status = "open";
  invoice.automatically_finalizes_at = null;
  invoice.effective_at = invoice.status_transitions.finalized_at = world.seconds;
  invoice.hosted_invoice_url = `${world.billing.origin}/invoice/${id}`;
  invoice.number = id.slice(-8).toUpperCase();
  world.save(invoice, "invoice.finalized");
  if (invoice.due_date !== null) awaitDueDate(world, id, invoice.due_date);
  if (amount_due === 0) markPaid(world, invoice);
  else follow(world, id, openPayment(world, invoice, paidBy));
  return world.get("invoice", id);
}

function openPayment(world: World, invoice: Invoice, paidBy?: Intent): Intent {
  const { amount_remaining: amount, currency, customer } = invoice;
  const setup_future_usage = invoice.billing_reason === "subscription_create" ? "off_session" : null;
  const description = describePayment(world, invoice);
  const connect = connectFields(world.find("subscription", subscriptionOf(invoice) ?? ""), amount);
  const intent =
    paidBy ?? addIntent(world, { amount, currency, customer, description, setup_future_usage, ...connect });
  world.add<Stripe.InvoicePayment>("inpay", (id) => ({
    id,
    object: "invoice_payment",
    amount_paid: null,
    amount_requested: amount,
    created: world.seconds,
    currency,
    invoice: invoice.id,
    is_default: true,
    livemode: world.livemode,
    payment: { type: "payment_intent", payment_intent: intent.id },
    status: "open",
    status_transitions: { canceled_at: null, paid_at: null },
  }));
  world.intentWatchers.set(intent.id, (changed) => follow(world, invoice.id, changed));
  return intent;
}

/** The shares of a subscription's payment that go to a Connect platform and to a connected account. */
export function connectFields(
  subscription: Stripe.Subscription | undefined,
  amount: number,
): Partial<Intent> {
  const { application_fee_percent: fee, transfer_data: transfer } = subscription ?? {};
  const share = (percent?: number | null): number | undefined =>
    percent ? Math.round((amount * percent) / 100) : undefined;
  return {
    application_fee_amount: share(fee) ?? null,
    transfer_data: transfer
      ? { amount: share(transfer.amount_percent), destination: transfer.destination }
      : null,
  };
}

/** Stripe's description, plus a date or a count, so that a renewal or a second signup does not look like a duplicate. */
export function describePayment(world: World, { billing_reason, created, customer }: Invoice): string {
  if (billing_reason === "manual") return "Payment for Invoice";
  if (billing_reason !== "subscription_create") return `Subscription update, ${dateOf(created)}`;
  const theirs = world.having("subscription", "customer", idOf(customer) ?? "");
  const ended = theirs.filter(({ status }) => status === "canceled").length;
  return ended === 0 ? "Subscription creation" : `Subscription creation, after ${ended} canceled`;
}

export function paymentsOf(world: World, invoice: Invoice): Stripe.InvoicePayment[] {
  return world.having("invoice_payment", "invoice", invoice.id);
}

export function intentOf(world: World, invoice: Invoice): Intent | undefined {
  return world.find("payment_intent", idOf(paymentsOf(world, invoice).at(-1)?.payment.payment_intent) ?? "");
}

export function isProcessing(world: World, invoice: Invoice): boolean {
  return intentOf(world, invoice)?.status === "processing";
}

function follow(world: World, id: string, intent: Intent): void {
  const invoice = world.get("invoice", id);
  const { status, last_payment_error } = intent;
  if (status === "succeeded" || status === "canceled") closePayment(world, invoice, intent);
  if (status === "succeeded") markPaid(world, invoice);
  else if (status === "processing") saveAndNotify(world, attempted(invoice), "processing");
  else if (status === "requires_action") fail(world, invoice, "invoice.payment_action_required");
  else if (status === "requires_payment_method" && last_payment_error) fail(world, invoice);
}

function closePayment(world: World, invoice: Invoice, { status, amount_received }: Intent): void {
  const payment = paymentsOf(world, invoice).at(-1);
  if (!payment) return;
  payment.status_transitions[status === "succeeded" ? "paid_at" : "canceled_at"] = world.seconds;
  if (status === "canceled") return world.save({ ...payment, status });
  attempted(invoice);
  world.save({ ...payment, amount_paid: amount_received, status: "paid" }, "invoice_payment.paid");
}

/** Any attempt counts as the first. After it, only Stripe's own retries are counted. */
function attempted(invoice: Invoice): Invoice {
  return Object.assign(invoice, { attempted: true, attempt_count: Math.max(invoice.attempt_count, 1) });
}

function saveAndNotify(
  world: World,
  invoice: Invoice,
  outcome: InvoiceOutcome,
  ...events: Stripe.Event.Type[]
): void {
  world.save(invoice, ...events);
  world.billing.invoiceWatchers.get(invoice.id)?.(outcome, invoice);
}

function fail(world: World, invoice: Invoice, ...events: Stripe.Event.Type[]): void {
  attempted(invoice);
  let outcome: InvoiceOutcome = "failed";
  if (invoice.auto_advance && invoice.next_payment_attempt === null && invoice.due_date === null) {
    const days = retryDays(world)[invoice.attempt_count - 1];
    if (days === undefined) [outcome, invoice.auto_advance] = ["retries_exhausted", false];
    else planAttempt(world, invoice, world.seconds + Math.ceil(days * DAY));
  }
  saveAndNotify(world, invoice, outcome, "invoice.payment_failed", ...events);
}

function retryDays(world: World): readonly number[] {
  return world.options.billing?.retryDays ?? RETRY_DAYS;
}

/** An invoice that was sent is given as long after its due date as the retries of a charge would take. */
function awaitDueDate(world: World, id: string, dueDate: number): void {
  const ifOpen = (time: number, outcome: InvoiceOutcome, ...events: Stripe.Event.Type[]): void =>
    at(world, time, () => {
      const invoice = world.get("invoice", id);
      if (invoice.status === "open") saveAndNotify(world, invoice, outcome, ...events);
    });
  ifOpen(dueDate, "failed", "invoice.overdue");
  ifOpen(
    retryDays(world).reduce((time, days) => time + days * DAY, dueDate),
    "retries_exhausted",
  );
}

/** Stripe finalizes and charges the invoice in an hour. Until then, the app can add items to a draft. */
export function autoAdvance(world: World, invoice: Invoice): void {
  invoice.auto_advance = true;
  if (invoice.status === "draft") invoice.automatically_finalizes_at = world.seconds + HOUR;
  planAttempt(world, invoice, world.seconds + HOUR);
  world.save(invoice);
}

export function stopAdvancing(invoice: Invoice): Invoice {
  return Object.assign(invoice, {
    auto_advance: false,
    automatically_finalizes_at: null,
    next_payment_attempt: null,
  });
}

function planAttempt(world: World, planned: Invoice, time: number): void {
  const { id } = planned;
  planned.next_payment_attempt = time;
  at(world, time, () => {
    let invoice = world.find("invoice", id);
    if (invoice?.next_payment_attempt !== time) return;
    invoice.next_payment_attempt = null;
    if (invoice.status === "draft") invoice = finalize(world, invoice);
    else world.save(invoice);
    if (invoice.status !== "open" || isProcessing(world, invoice)) return;
    if (invoice.collection_method === "send_invoice") return world.emit("invoice.sent", invoice);
    invoice.attempt_count++;
    collect(world, invoice, methodFor(world, invoice), true);
  });
}

/** What pays when a request names nothing: the invoice's method, its subscription's, or its customer's. */
export function methodFor(world: World, payer: Invoice | Stripe.Subscription): string | null {
  const customer = world.find("customer", idOf(payer.customer) ?? "");
  const subscription = world.find(
    "subscription",
    (payer.object === "invoice" && subscriptionOf(payer)) || "",
  );
  const candidates = [
    payer.default_payment_method,
    subscription?.default_payment_method,
    customer?.invoice_settings?.default_payment_method,
    customer?.default_source,
    world.options.invent ? "pm_card_visa" : null,
  ];
  return candidates.map(idOf).find((id) => id && world.find("payment_method", id)?.customer !== null) ?? null;
}

/** Tries to collect an open invoice. A decline is left on its PaymentIntent. */
export function collect(world: World, invoice: Invoice, method: string | null, offSession: boolean): void {
  expectNotProcessing(world, invoice);
  if (method === null) return fail(world, invoice);
  const last = intentOf(world, invoice);
  const intent = last && last.status !== "canceled" ? last : openPayment(world, invoice);
  world.save(invoice);
  // Where a plain payment would be declined for want of authentication, an invoice's waits for the customer.
  confirm(world, intent, method, {
    offSession: offSession && !needsAuthentication(world, method, offSession),
  });
}

function expectNotProcessing(world: World, invoice: Invoice): void {
  if (isProcessing(world, invoice))
    throw refused(undefined, "A payment of this invoice is still processing.");
}

/** An invoice that ends or changes some other way must not be paid through its intent as well. */
export function cancelPayment(world: World, invoice: Invoice): void {
  expectNotProcessing(world, invoice);
  const intent = intentOf(world, invoice);
  if (intent && intent.status !== "canceled") cancel(world, intent, "void_invoice");
}

/** After a credit note has changed what an open invoice asks for. */
export function reopenPayment(world: World, invoice: Invoice): void {
  if (invoice.amount_remaining === 0) return markPaid(world, invoice);
  world.save(invoice, "invoice.updated");
  openPayment(world, invoice);
}

export function markPaid(world: World, invoice: Invoice, { outOfBand = false } = {}): void {
  invoice.status = "paid";
  invoice.attempted = true;
  invoice.amount_paid = invoice.amount_due;
  invoice.amount_remaining = 0;
  invoice.status_transitions.paid_at = world.seconds;
  const succeeded = outOfBand ? [] : (["invoice.payment_succeeded"] as const);
  saveAndNotify(world, stopAdvancing(invoice), "paid", "invoice.paid", ...succeeded);
  world.billing.invoiceWatchers.delete(invoice.id);
}

export function voidInvoice(world: World, invoice: Invoice): void {
  if (invoice.status !== "uncollectible") expectOpen(invoice);
  cancelPayment(world, invoice);
  const amount = invoice.starting_balance - (invoice.ending_balance ?? invoice.starting_balance);
  const customer = world.find("customer", idOf(invoice.customer) ?? "");
  if (amount !== 0 && customer && !("deleted" in customer)) {
    const { currency, id } = invoice;
    changeBalance(world, customer.id, { amount, currency, invoice: id, type: "unapplied_from_invoice" });
  }
  invoice.status = "void";
  invoice.status_transitions.voided_at = world.seconds;
  saveAndNotify(world, stopAdvancing(invoice), "void", "invoice.voided");
}

/** Voids the invoice if nobody has paid it or begun to. */
export function voidIfUnpaid(world: World, id: string): void {
  const invoice = world.get("invoice", id);
  if (invoice.status === "open" && !isProcessing(world, invoice)) voidInvoice(world, invoice);
}

export function markUncollectible(world: World, invoice: Invoice): void {
  expectOpen(invoice);
  invoice.status = "uncollectible";
  invoice.status_transitions.marked_uncollectible_at = world.seconds;
  saveAndNotify(world, stopAdvancing(invoice), "uncollectible", "invoice.marked_uncollectible");
}

function expectOpen({ status }: Invoice): void {
  if (status !== "open")
    throw refused(undefined, `You can only pass in open invoices. This invoice is ${status}.`);
}
