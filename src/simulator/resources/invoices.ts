import type Stripe from "stripe";
import { ApiError, notModelled, refused } from "../api-error.js";
import type { Params } from "../params.js";
import { list, PAGING, filtersFrom, type Route, retrieveRoute, route, updateRoute } from "../route.js";
import { idOf, type World } from "../world.js";
import { customerFrom } from "./customers.js";
import { cancel, confirm, throwIfDeclined } from "./payment-flow.js";
import { addIntent } from "./payment-intents.js";
import { behaviourOf } from "./payment-methods.js";
import { totalOf } from "./prices.js";

type Invoice = Stripe.Invoice;

export function addInvoice(world: World, total: number, fields: Partial<Invoice>): Invoice {
  const invoice = world.add("in", (id) => withTotal({ ...build(world, id), ...fields }, total), fields.id);
  if (!fields.id) world.emit("invoice.created", invoice);
  return invoice;
}

export function addToInvoice(world: World, invoice: Invoice, amount: number): void {
  world.save(withTotal(invoice, invoice.total + amount));
}

export function finalize(world: World, invoice: Invoice): void {
  expectStatus(invoice, "finalized", "draft");
  invoice.status = "open";
  invoice.number = invoice.id.slice(-8).toUpperCase();
  invoice.status_transitions.finalized_at = world.seconds;
  world.save(invoice, "invoice.finalized");
  if (invoice.amount_due === 0) markPaid(world, invoice);
}

/** The method that pays a customer's invoices when no other is named. */
export function defaultMethod(world: World, customerId: string): string | null {
  const customer = world.get("customer", customerId, "customer");
  const saved = idOf(customer.invoice_settings.default_payment_method) ?? idOf(customer.default_source);
  return saved ?? (world.options.invent ? "pm_card_visa" : null);
}

/** Tries to collect an open invoice. The intent that is returned holds any decline. */
export function collect(world: World, invoice: Invoice, method: string): Stripe.PaymentIntent {
  const { id, amount_due: amount, currency, customer } = invoice;
  const intent =
    intentOf(world, invoice) ??
    addIntent(world, { amount, currency, customer, description: "Payment for Invoice" });
  if (intent.status === "processing")
    throw refused(undefined, "A payment of this invoice is still processing.");
  world.invoiceIntents.set(id, intent.id);
  world.intentWatchers.set(intent.id, ({ status, last_payment_error }) => {
    if (status === "succeeded") markPaid(world, world.get("invoice", id));
    if (status !== "requires_payment_method") return;
    world.emit("invoice.payment_failed", world.get("invoice", id));
    if (last_payment_error?.code === "authentication_required")
      world.emit("invoice.payment_action_required", world.get("invoice", id));
  });
  world.save({ ...invoice, attempted: true, attempt_count: invoice.attempt_count + 1 });
  confirm(world, intent, method, { offSession: true });
  return intent;
}

function intentOf(world: World, invoice: Invoice): Stripe.PaymentIntent | undefined {
  return world.find("payment_intent", world.invoiceIntents.get(invoice.id) ?? "");
}

/** An invoice that ends some other way must not be paid through its intent as well. */
function stopCollecting(world: World, invoice: Invoice): void {
  const intent = intentOf(world, invoice);
  if (intent && intent.status !== "canceled") cancel(world, intent, "void_invoice");
}

function markPaid(world: World, invoice: Invoice): void {
  invoice.status = "paid";
  invoice.amount_paid = invoice.amount_due;
  invoice.amount_remaining = 0;
  invoice.status_transitions.paid_at = world.seconds;
  world.save(invoice, "invoice.paid", "invoice.payment_succeeded");
  const subscription = world.find("subscription", subscriptionOf(invoice) ?? "");
  if (subscription?.status === "incomplete" && subscription.latest_invoice === invoice.id) {
    world.save({ ...subscription, status: "active" }, "customer.subscription.updated");
  }
}

function subscriptionOf(invoice: Invoice): string | null {
  return idOf(invoice.parent?.subscription_details?.subscription);
}

function expectStatus({ id, status }: Invoice, outcome: string, wanted: Invoice["status"]): void {
  if (status !== wanted) throw refused(undefined, `Invoice ${id} is ${status}, so it cannot be ${outcome}.`);
}

function withTotal(invoice: Invoice, total: number): Invoice {
  const due = Math.max(total, 0);
  return { ...invoice, amount_due: due, amount_remaining: due, subtotal: total, total };
}

function getInvoice(world: World, id: string, statusIfInvented: Invoice["status"]): Invoice {
  if (!world.invents(id, "in")) return world.get("invoice", id);
  return addInvoice(world, 1000, { id, default_payment_method: "pm_card_visa", status: statusIfInvented });
}

function refuseAutoAdvance(params: Params): void {
  if (params.boolean("auto_advance"))
    throw notModelled("invoices that advance by themselves", "auto_advance");
}

function create(world: World, params: Params): Invoice {
  refuseAutoAdvance(params);
  const customer = customerFrom(world, params) ?? params.missing("customer");
  const includes = params.oneOf("pending_invoice_items_behavior", ["exclude", "include"]) === "include";
  const { data } = world.objects.page("invoiceitem", world.account, {
    filters: [["customer", includes ? [customer] : []]],
    created: { from: -Infinity, to: Infinity },
    limit: Infinity,
  });
  const pending = (data as Stripe.InvoiceItem[]).filter((item) => item.invoice === null);
  const currency = params.currency() ?? pending[0]?.currency ?? "usd";
  const items = pending.filter((item) => item.currency === currency);
  const invoice = addInvoice(world, totalOf(items), {
    collection_method:
      params.oneOf("collection_method", ["charge_automatically", "send_invoice"]) ?? "charge_automatically",
    currency,
    customer,
    default_payment_method: params.string("default_payment_method") ?? null,
    description: params.string("description") ?? null,
    metadata: params.metadata(),
  });
  for (const item of items) world.save({ ...item, invoice: invoice.id });
  return invoice;
}

function pay(world: World, params: Params, id: string): Invoice {
  const outOfBand = params.boolean("paid_out_of_band");
  const named = params.string("payment_method");
  if (named) behaviourOf(world, named);
  const invoice = getInvoice(world, id, "open");
  if (invoice.status === "draft") {
    finalize(world, invoice);
    if (invoice.amount_due === 0) return invoice;
  }
  expectStatus(invoice, "paid", "open");
  if (outOfBand) {
    stopCollecting(world, invoice);
    markPaid(world, invoice);
    return invoice;
  }
  const method =
    named ?? idOf(invoice.default_payment_method) ?? defaultMethod(world, idOf(invoice.customer) ?? "");
  if (!method)
    throw new ApiError(402, "execution", { message: "The customer has no default payment method." });
  throwIfDeclined(collect(world, invoice, method));
  return world.get("invoice", id);
}

function build(world: World, id: string): Invoice {
  return {
    id,
    object: "invoice",
    account_country: null,
    account_name: null,
    account_tax_ids: null,
    amount_due: 0,
    amount_overpaid: 0,
    amount_paid: 0,
    amount_remaining: 0,
    amount_shipping: 0,
    application: null,
    attempt_count: 0,
    attempted: false,
    automatic_tax: { disabled_reason: null, enabled: false, liability: null, provider: null, status: null },
    automatically_finalizes_at: null,
    billing_reason: "manual",
    collection_method: "charge_automatically",
    created: world.seconds,
    currency: "usd",
    custom_fields: null,
    customer: null,
    customer_account: null,
    customer_address: null,
    customer_email: null,
    customer_name: null,
    customer_phone: null,
    customer_shipping: null,
    customer_tax_exempt: null,
    default_payment_method: null,
    default_source: null,
    default_tax_rates: [],
    description: null,
    discounts: [],
    due_date: null,
    effective_at: null,
    ending_balance: null,
    footer: null,
    from_invoice: null,
    issuer: { type: "self" },
    last_finalization_error: null,
    latest_revision: null,
    lines: { object: "list", data: [], has_more: false, url: `/v1/invoices/${id}/lines` },
    livemode: world.livemode,
    metadata: {},
    next_payment_attempt: null,
    number: null,
    on_behalf_of: null,
    parent: null,
    payment_settings: { default_mandate: null, payment_method_options: null, payment_method_types: null },
    period_end: world.seconds,
    period_start: world.seconds,
    post_payment_credit_notes_amount: 0,
    pre_payment_credit_notes_amount: 0,
    receipt_number: null,
    rendering: null,
    shipping_cost: null,
    shipping_details: null,
    starting_balance: 0,
    statement_descriptor: null,
    status: "draft",
    status_transitions: { finalized_at: null, marked_uncollectible_at: null, paid_at: null, voided_at: null },
    subtotal: 0,
    subtotal_excluding_tax: null,
    test_clock: null,
    total: 0,
    total_discount_amounts: null,
    total_excluding_tax: null,
    total_pretax_credit_amounts: null,
    total_taxes: null,
    webhooks_delivered_at: null,
  };
}

export const invoiceRoutes: Route[] = [
  route(
    "POST /v1/invoices",
    `auto_advance collection_method currency customer days_until_due default_payment_method description metadata
     pending_invoice_items_behavior`,
    create,
  ),
  route("POST /v1/invoices/:id/finalize", "auto_advance", (world, params, id) => {
    refuseAutoAdvance(params);
    const invoice = getInvoice(world, id, "draft");
    finalize(world, invoice);
    return invoice;
  }),
  route("POST /v1/invoices/:id/pay", "off_session paid_out_of_band payment_method", pay),
  route("POST /v1/invoices/:id/void", "", (world, _params, id) => {
    const invoice = getInvoice(world, id, "open");
    expectStatus(invoice, "voided", "open");
    stopCollecting(world, invoice);
    invoice.status = "void";
    invoice.status_transitions.voided_at = world.seconds;
    world.save(invoice, "invoice.voided");
    return invoice;
  }),
  updateRoute("/v1/invoices", "invoice", "invoice.updated", "description"),
  retrieveRoute("/v1/invoices", "invoice"),
  route("GET /v1/invoices", `${PAGING} created customer status subscription`, (world, params) => {
    const subscription = params.string("subscription");
    return list(world, params, {
      url: "/v1/invoices",
      type: "invoice",
      filters: filtersFrom(params, ["customer", "status"]),
      where: (invoice) => !subscription || subscriptionOf(invoice as Invoice) === subscription,
    });
  }),
];
