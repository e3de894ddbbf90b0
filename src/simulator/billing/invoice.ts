import type Stripe from "stripe";
import { listOf } from "../lists.js";
import { idOf, type World } from "../world.js";
import { decimal, totalOf } from "./amounts.js";
import { type Offer, offersOf, reductions } from "./discounts.js";
import type { Line } from "./lines.js";

type Invoice = Stripe.Invoice;
type InvoiceItem = Stripe.InvoiceItem;
type LineItem = Stripe.InvoiceLineItem;
type Cut = Stripe.InvoiceLineItem.DiscountAmount;

/** Something to bill. It has no id until `addItem` stores it. */
export function draftItem(
  world: World,
  fields: Pick<InvoiceItem, "amount" | "currency" | "customer"> & Partial<InvoiceItem>,
): InvoiceItem {
  return {
    id: "",
    object: "invoiceitem",
    customer_account: null,
    date: world.seconds,
    description: null,
    discountable: fields.amount >= 0 && !fields.proration,
    discounts: [],
    invoice: null,
    livemode: world.livemode,
    metadata: {},
    parent: null,
    period: { start: world.seconds, end: world.seconds },
    pricing: null,
    proration: false,
    quantity: 1,
    quantity_decimal: decimal(fields.quantity ?? 1),
    tax_rates: [],
    test_clock: null,
    ...fields,
  };
}

/** The fields of an invoice item that follow from a price and a quantity. */
export function pricedAs({
  price,
  quantity,
  amount,
  name,
}: Line): Pick<InvoiceItem, "amount" | "currency" | "description" | "pricing" | "quantity"> {
  const price_details = { price: price.id, product: idOf(price.product) ?? "" };
  const pricing = {
    type: "price_details",
    price_details,
    unit_amount_decimal: price.unit_amount_decimal,
  } as const;
  return { amount, currency: price.currency, description: `${quantity} × ${name}`, pricing, quantity };
}

export function addItem(world: World, draft: InvoiceItem): InvoiceItem {
  const item = world.add("ii", (id) => ({ ...draft, id }));
  world.emit("invoiceitem.created", item);
  return item;
}

/** The items that wait for a customer's next invoice. */
export function pendingItems(world: World, customer: string): InvoiceItem[] {
  return world.having("invoiceitem", "customer", customer).filter(({ invoice }) => invoice === null);
}

export function lineItemOf(item: InvoiceItem): LineItem {
  const { amount, currency, description, discountable, livemode, period, pricing, proration, quantity } =
    item;
  const { subscription = null, subscription_item } = item.parent?.subscription_details ?? {};
  const details = { invoice_item: item.id, proration, proration_details: null, subscription };
  const parent: LineItem["parent"] = subscription_item
    ? {
        type: "subscription_item_details",
        invoice_item_details: null,
        subscription_item_details: { ...details, invoice_item: item.id || null, subscription_item },
      }
    : { type: "invoice_item_details", invoice_item_details: details, subscription_item_details: null };
  return {
    id: "",
    object: "line_item",
    amount,
    currency,
    description,
    discount_amounts: [],
    discountable,
    discounts: item.discounts ?? [],
    invoice: null,
    livemode,
    metadata: item.metadata ?? {},
    parent,
    period,
    pretax_credit_amounts: [],
    pricing,
    quantity,
    quantity_decimal: item.quantity_decimal,
    subscription,
    subtotal: amount,
    taxes: [],
  };
}

export function itemIdOf({ parent }: LineItem): string {
  return (parent?.invoice_item_details ?? parent?.subscription_item_details)?.invoice_item ?? "";
}

export function subscriptionOf(invoice: Invoice): string | null {
  return idOf(invoice.parent?.subscription_details?.subscription);
}

/** For each line, what its own discounts take off it, and then what the invoice's do. */
function lineDiscounts(world: World, lines: readonly LineItem[], offers: readonly Offer[]): Cut[][] {
  const named = (by: readonly Offer[], cuts: number[] = []): Cut[] =>
    by.map(({ discount = "" }, index) => ({ discount, amount: cuts[index] ?? 0 }));
  const rows = lines.map((line) => {
    const [amount, product] = [
      line.discountable ? line.amount : 0,
      line.pricing?.price_details?.product ?? null,
    ];
    const own = offersOf(world, line);
    const cuts = named(own, reductions(own, [{ amount, product }])[0]);
    return { amount: amount - totalOf(cuts), product, cuts };
  });
  const shared = reductions(offers, rows);
  return rows.map(({ cuts }, index) => [...cuts, ...named(offers, shared[index])]);
}

/** The invoice with these lines, and the totals that follow from them and from the customer's balance. */
export function withLines(
  world: World,
  invoice: Invoice,
  lines: LineItem[],
  offers: readonly Offer[],
): Invoice {
  const discounts = lineDiscounts(world, lines, offers);
  const data = lines.map((line, index) => ({
    ...line,
    id: `il_${invoice.id.replace("in_", "")}_${itemIdOf(line) || index}`,
    discount_amounts: discounts[index] ?? [],
    invoice: invoice.id,
  }));
  const all = discounts.flat();
  const total_discount_amounts = [...new Set(all.map(({ discount }) => discount))].map((discount) => ({
    discount,
    amount: totalOf(all.filter((cut) => cut.discount === discount)),
  }));
  const total = totalOf(lines) - totalOf(all);
  // The subtotal is after each line's own discounts, and before those of the whole invoice.
  const subtotal = total + totalOf(discounts.flatMap((cuts) => cuts.slice(cuts.length - offers.length)));
  const starting_balance = world.find("customer", idOf(invoice.customer) ?? "")?.balance ?? 0;
  const due = Math.max(total + starting_balance, 0);
  return {
    ...invoice,
    amount_due: due,
    amount_remaining: due,
    discounts: offers.flatMap(({ discount }) => discount ?? []),
    lines: listOf(data, `/v1/invoices/${invoice.id}/lines`),
    starting_balance,
    subtotal,
    subtotal_excluding_tax: subtotal,
    total,
    total_discount_amounts,
    total_excluding_tax: total,
  };
}

/** What an invoice would be. Nothing is stored until `addInvoice`. */
export function draftInvoice(
  world: World,
  fields: Partial<Invoice>,
  items: readonly InvoiceItem[],
  offers: readonly Offer[],
): Invoice {
  return withLines(
    world,
    { ...blank(world, idOf(fields.customer)), ...fields },
    items.map(lineItemOf),
    offers,
  );
}

/** Stores a draft, which takes its items out of those that are pending. */
export function addInvoice(world: World, draft: Invoice, offers: readonly Offer[]): Invoice {
  const invoice = world.add("in", (id) => withLines(world, { ...draft, id }, draft.lines.data, offers));
  assignItems(world, invoice, invoice.id);
  world.emit("invoice.created", invoice);
  return invoice;
}

export function assignItems(world: World, { lines }: Invoice, invoice: string | null): void {
  for (const line of lines.data) {
    const item = world.find("invoiceitem", itemIdOf(line));
    if (item) world.save({ ...item, invoice });
  }
}

function blank(world: World, customerId: string | null): Invoice {
  const customer = world.find("customer", customerId ?? "");
  return {
    id: `upcoming_in_${world.tag}`,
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
    auto_advance: false,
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
    customer_email: customer?.email ?? null,
    customer_name: customer?.name ?? null,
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
    hosted_invoice_url: null,
    issuer: { type: "self" },
    last_finalization_error: null,
    latest_revision: null,
    lines: listOf([], ""),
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
    total_taxes: [],
    webhooks_delivered_at: null,
  };
}
