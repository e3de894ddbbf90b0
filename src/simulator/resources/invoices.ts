import type Stripe from "stripe";
import { ApiError, invalid, refused } from "../api-error.js";
import { DAY } from "../billing/calendar.js";
import { itemEditsFrom, planChange } from "../billing/changes.js";
import {
  autoAdvance,
  cancelPayment,
  collect,
  finalize,
  intentOf,
  markPaid,
  markUncollectible,
  methodFor,
  stopAdvancing,
  voidInvoice,
} from "../billing/collection.js";
import { checkCurrency, offersFrom, offersOf, redeem } from "../billing/discounts.js";
import {
  addInvoice,
  assignItems,
  draftInvoice,
  draftItem,
  pendingItems,
  subscriptionOf,
  withLines,
} from "../billing/invoice.js";
import { collectionFrom, futureTime, savedMethodFrom } from "../billing/settings.js";
import { previewSubscription } from "../billing/signup.js";
import {
  draftInvoiceOf,
  hasEnded,
  parentOf,
  pendingItemsOf,
  periodCharges,
  periodOf,
  startPeriod,
} from "../billing/subscription.js";
import { filtersFrom, list, PAGING, pageOf } from "../lists.js";
import type { Params } from "../params.js";
import { type Route, remove, retrieveRoute, route } from "../route.js";
import { idOf, type World } from "../world.js";
import { customerFrom } from "./customers.js";
import { throwIfDeclined } from "./payment-flow.js";
import { termsFrom } from "./subscriptions.js";

type Invoice = Stripe.Invoice;

function getInvoice(world: World, id: string, status: Invoice["status"]): Invoice {
  if (!world.invents(id, "in")) return world.get("invoice", id);
  const item = draftItem(world, { amount: 1000, currency: "usd", customer: "" });
  return world.add("in", () => draftInvoice(world, { id, status }, [item], []), id);
}

export function subscriptionFrom(world: World, params: Params): Stripe.Subscription | undefined {
  const id = params.string("subscription");
  return id === undefined ? undefined : world.get("subscription", id, "subscription");
}

function create(world: World, params: Params): Invoice {
  const subscription = subscriptionFrom(world, params);
  const customer = customerFrom(world, params) ?? idOf(subscription?.customer) ?? params.missing("customer");
  const includes = params.oneOf("pending_invoice_items_behavior", ["exclude", "include"]) === "include";
  const pending = subscription
    ? pendingItemsOf(world, subscription)
    : includes
      ? pendingItems(world, customer)
      : [];
  const currency = params.currency() ?? subscription?.currency ?? pending[0]?.currency ?? "usd";
  const { collection_method, days_until_due } = collectionFrom(params);
  const offers = offersFrom(world, params, customer);
  const advances = params.boolean("auto_advance");
  checkCurrency(offers, currency);
  const fields = {
    collection_method,
    currency,
    customer,
    default_payment_method: savedMethodFrom(world, params, "default_payment_method", customer),
    description: params.string("description") ?? null,
    due_date:
      futureTime(world, params, "due_date") ??
      (days_until_due === null ? null : world.seconds + days_until_due * DAY),
    footer: params.string("footer") ?? null,
    metadata: params.metadata(),
    parent: subscription ? parentOf(subscription) : null,
  };
  const draft = draftInvoice(
    world,
    fields,
    pending.filter((item) => item.currency === currency),
    [],
  );
  draft.discounts = redeem(world, offers, { customer });
  const invoice = addInvoice(world, draft, offersOf(world, draft));
  if (advances) autoAdvance(world, invoice);
  return invoice;
}

function edit(world: World, params: Params, id: string): Invoice {
  let invoice = world.get("invoice", id);
  const customer = idOf(invoice.customer);
  const advances = params.boolean("auto_advance");
  invoice.description = params.changed("description", invoice.description);
  invoice.footer = params.changed("footer", invoice.footer);
  invoice.metadata = params.metadata(invoice.metadata);
  if (params.has("default_payment_method")) {
    invoice.default_payment_method = savedMethodFrom(world, params, "default_payment_method", customer);
  }
  if (params.has("discounts")) {
    expectDraft(invoice);
    const offers = offersFrom(world, params, customer);
    checkCurrency(offers, invoice.currency);
    invoice.discounts = redeem(world, offers, { customer, invoice: id });
    invoice = withLines(world, invoice, invoice.lines.data, offersOf(world, invoice));
  }
  setAdvancing(world, invoice, advances);
  world.save(invoice, "invoice.updated");
  return invoice;
}

function setAdvancing(world: World, invoice: Invoice, advances: boolean | undefined): void {
  const unsettled = invoice.status === "draft" || invoice.status === "open";
  if (advances === false) world.save(stopAdvancing(invoice));
  else if (advances && unsettled && !invoice.auto_advance) autoAdvance(world, invoice);
}

export function expectDraft({ id, status }: Invoice): void {
  if (status !== "draft")
    throw refused("invoice_not_editable", `Invoice ${id} is ${status}, and only a draft can be changed.`);
}

function pay(world: World, params: Params, id: string): Invoice {
  const [outOfBand, offSession] = [params.boolean("paid_out_of_band"), params.boolean("off_session") ?? true];
  let invoice = getInvoice(world, id, "open");
  const method =
    savedMethodFrom(world, params, "payment_method", idOf(invoice.customer)) ?? methodFor(world, invoice);
  if (invoice.status === "paid") throw refused(undefined, "Invoice is already paid");
  if (invoice.status === "void")
    throw refused(undefined, "This invoice is void, so it can no longer be paid.");
  if (invoice.status === "draft") invoice = finalize(world, invoice);
  if (invoice.status === "paid") return invoice;
  if (outOfBand) {
    cancelPayment(world, invoice);
    markPaid(world, invoice, { outOfBand });
    return invoice;
  }
  if (!method)
    throw new ApiError(402, "execution", { message: "The customer has no default payment method." });
  collect(world, invoice, method, offSession);
  const intent = intentOf(world, invoice);
  if (intent?.status === "requires_action") {
    const message =
      "This payment needs the customer's authentication. Have them confirm the invoice's PaymentIntent.";
    throw new ApiError(402, "execution", {
      type: "card_error",
      code: "invoice_payment_intent_requires_action",
      message,
    });
  }
  if (intent) throwIfDeclined(intent);
  return world.get("invoice", id);
}

/** The invoice that a new subscription or a change would make at once, or else that of the next renewal. */
function preview(world: World, params: Params): Invoice {
  const subscription = subscriptionFrom(world, params);
  const details = params.hash("subscription_details");
  if (!subscription) {
    const customer = customerFrom(world, params);
    if (!details.has("items"))
      throw invalid(undefined, "Give a subscription, or subscription_details with items.");
    const terms = { ...termsFrom(world, details, customer), offers: offersFrom(world, params, customer) };
    return previewSubscription(world, customer ?? "", terms).invoice;
  }
  const { after, adjustments, invoice } = planChange(world, subscription, details, itemEditsFrom(details));
  const { end } = periodOf(after);
  if (hasEnded(after) || (!invoice && (after.cancel_at ?? Infinity) <= end)) {
    throw new ApiError(404, "execution", {
      code: "invoice_upcoming_none",
      message: "There is no upcoming invoice.",
    });
  }
  if (invoice) return invoice;
  startPeriod(after, end);
  const offers = offersOf(world, after).filter(
    ({ discount = "" }) => (world.get("discount", discount).end ?? Infinity) > end,
  );
  const next = draftInvoiceOf(
    world,
    after,
    "upcoming",
    [...adjustments, ...periodCharges(world, after)],
    offers,
  );
  return { ...next, created: end, next_payment_attempt: end, period_end: end };
}

/** A route that does one thing to an invoice, and answers with the invoice as it is afterwards. */
function action(
  name: string,
  ifInvented: Invoice["status"],
  act: (world: World, invoice: Invoice) => void,
): Route {
  return route(`POST /v1/invoices/:id/${name}`, "", (world, _params, id) => {
    act(world, getInvoice(world, id, ifInvented));
    return world.get("invoice", id);
  });
}

const EDITABLE = "auto_advance default_payment_method description discounts footer metadata";

export const invoiceRoutes: Route[] = [
  route(
    "POST /v1/invoices",
    `${EDITABLE} collection_method currency customer days_until_due due_date pending_invoice_items_behavior subscription`,
    create,
  ),
  route("POST /v1/invoices/create_preview", "customer discounts subscription subscription_details", preview),
  route("POST /v1/invoices/:id/finalize", "auto_advance", (world, params, id) => {
    const advances = params.boolean("auto_advance");
    const invoice = finalize(world, getInvoice(world, id, "draft"));
    setAdvancing(world, invoice, advances);
    return invoice;
  }),
  route("POST /v1/invoices/:id/pay", "off_session paid_out_of_band payment_method", pay),
  action("void", "open", voidInvoice),
  action("mark_uncollectible", "open", markUncollectible),
  action("send", "draft", (world, invoice) => {
    if (invoice.collection_method !== "send_invoice" && !world.options.invent) {
      throw refused(undefined, "You can only send an invoice whose collection_method is send_invoice.");
    }
    world.emit("invoice.sent", invoice.status === "draft" ? finalize(world, invoice) : invoice);
  }),
  route("POST /v1/invoices/:id", EDITABLE, edit),
  route("DELETE /v1/invoices/:id", "", (world, _params, id) => {
    const invoice = getInvoice(world, id, "draft");
    expectDraft(invoice);
    if (invoice.billing_reason !== "manual")
      throw refused(undefined, "An invoice of a subscription cannot be deleted.");
    assignItems(world, invoice, null);
    return remove(world, invoice);
  }),
  route("GET /v1/invoices/:id", "", (world, _params, id) => world.get("invoice", id)),
  route("GET /v1/invoices/:id/lines", PAGING, (world, params, id) =>
    pageOf(world.get("invoice", id).lines, params),
  ),
  route(
    "GET /v1/invoices",
    `${PAGING} collection_method created customer status subscription`,
    (world, params) => {
      const subscription = params.string("subscription");
      return list(world, params, {
        url: "/v1/invoices",
        type: "invoice",
        filters: filtersFrom(params, ["customer", "status", "collection_method"]),
        where: (invoice) => !subscription || subscriptionOf(invoice as Invoice) === subscription,
      });
    },
  ),
  retrieveRoute("/v1/invoice_payments", "invoice_payment"),
  route("GET /v1/invoice_payments", `${PAGING} created invoice payment status`, (world, params) => {
    const intent = params.hash("payment").string("payment_intent");
    return list(world, params, {
      url: "/v1/invoice_payments",
      type: "invoice_payment",
      filters: filtersFrom(params, ["invoice", "status"]),
      where: (found) => !intent || (found as Stripe.InvoicePayment).payment.payment_intent === intent,
    });
  }),
];
