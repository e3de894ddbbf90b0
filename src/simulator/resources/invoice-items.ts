import type Stripe from "stripe";
import { refused } from "../api-error.js";
import type { Params } from "../params.js";
import { listRoute, type Route, retrieveRoute, route } from "../route.js";
import type { World } from "../world.js";
import { customerFrom } from "./customers.js";
import { addToInvoice } from "./invoices.js";

/** Decimals travel as strings, which stripe-node turns into the type that it declares. */
const ONE = "1" as unknown as Stripe.InvoiceItem["quantity_decimal"];

function create(world: World, params: Params): Stripe.InvoiceItem {
  const amount = params.integer("amount", -Infinity) ?? params.missing("amount");
  const customer = customerFrom(world, params) ?? params.missing("customer");
  const invoiceId = params.string("invoice");
  const invoice = invoiceId === undefined ? undefined : world.get("invoice", invoiceId, "invoice");
  const currency = params.currency() ?? invoice?.currency ?? "usd";
  if (
    invoice &&
    (invoice.status !== "draft" || invoice.customer !== customer || invoice.currency !== currency)
  ) {
    throw refused(
      "invoice_not_editable",
      "Items go only on a draft invoice with the same customer and currency.",
    );
  }
  const item = world.add<Stripe.InvoiceItem>("ii", (id) => ({
    id,
    object: "invoiceitem",
    amount,
    currency,
    customer,
    customer_account: null,
    date: world.seconds,
    description: params.string("description") ?? null,
    discountable: true,
    discounts: [],
    invoice: invoiceId ?? null,
    livemode: world.livemode,
    metadata: params.metadata(),
    parent: null,
    period: { start: world.seconds, end: world.seconds },
    pricing: null,
    proration: false,
    quantity: 1,
    quantity_decimal: ONE,
    tax_rates: [],
    test_clock: null,
  }));
  if (invoice) addToInvoice(world, invoice, amount);
  world.emit("invoiceitem.created", item);
  return item;
}

export const invoiceItemRoutes: Route[] = [
  route("POST /v1/invoiceitems", "amount currency customer description invoice metadata", create),
  retrieveRoute("/v1/invoiceitems", "invoiceitem"),
  listRoute("/v1/invoiceitems", "invoiceitem", "invoice", "customer"),
];
