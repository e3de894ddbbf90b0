import type Stripe from "stripe";
import { invalid, missing, refused } from "../api-error.js";
import { checkCurrency, offersFrom, offersOf, redeem } from "../billing/discounts.js";
import { addItem, draftItem, itemIdOf, lineItemOf, pricedAs, withLines } from "../billing/invoice.js";
import { lineFrom, lineOf } from "../billing/lines.js";
import { filtersFrom, list, PAGING } from "../lists.js";
import type { Params } from "../params.js";
import { type Route, remove, route } from "../route.js";
import { idOf, type World } from "../world.js";
import { customerFrom } from "./customers.js";
import { expectDraft, subscriptionFrom } from "./invoices.js";
import { getPrice } from "./prices.js";

type Item = Stripe.InvoiceItem;
/** A change that has been checked, and not yet made. */
type Change<Result = unknown> = () => Result;

/** An item costs an `amount`, or a quantity of a price or of a unit amount. */
function costFrom(world: World, params: Params): Partial<Item> {
  const priceId = params.hash("pricing").string("price");
  const quantity = params.integer("quantity") ?? 1;
  const unit = params.decimal("unit_amount_decimal");
  if (unit !== undefined) return { amount: Math.round(unit * quantity), quantity };
  if (priceId === undefined && !params.has("price_data")) {
    return params.has("amount") ? { amount: params.integer("amount", -Infinity) } : {};
  }
  const line = priceId
    ? lineOf(world, getPrice(world, priceId, false), quantity)
    : lineFrom(world, params, false);
  if (line.price.recurring) throw invalid("pricing[price]", "An invoice item takes only a one-time price.");
  return pricedAs(line);
}

function planCreate(world: World, params: Params, onto?: Stripe.Invoice): Change<Item> {
  const customer = idOf(onto?.customer) ?? customerFrom(world, params) ?? params.missing("customer");
  const cost = costFrom(world, params);
  const subscription = subscriptionFrom(world, params)?.id;
  const invoiceId = onto?.id ?? params.string("invoice");
  const invoice = invoiceId === undefined ? undefined : world.get("invoice", invoiceId, "invoice");
  const draft = draftItem(world, {
    ...cost,
    amount: cost.amount ?? params.missing("amount"),
    currency: cost.currency ?? params.currency() ?? invoice?.currency ?? "usd",
    customer,
    description: params.string("description") ?? cost.description ?? null,
    invoice: invoiceId ?? null,
    metadata: params.metadata(),
    parent: subscription ? { type: "subscription_details", subscription_details: { subscription } } : null,
  });
  draft.discountable = params.boolean("discountable") ?? draft.discountable;
  if (invoice) expectDraft(invoice);
  if (invoice && (invoice.customer !== customer || invoice.currency !== draft.currency)) {
    throw refused(undefined, "An item goes only on an invoice with the same customer and currency.", {
      param: "invoice",
    });
  }
  const offers = offersFrom(world, params, customer);
  checkCurrency(offers, draft.currency);
  return () => {
    const item = addItem(world, { ...draft, discounts: redeem(world, offers, { customer }) });
    setLines(world, item, [item]);
    return item;
  };
}

/** Puts `present`, which is the item or nothing, in the item's place on its invoice, if it is on one. */
function setLines(world: World, item: Item, present: Item[]): void {
  const invoice = world.find("invoice", idOf(item.invoice) ?? "");
  if (!invoice) return;
  expectDraft(invoice);
  const lines = invoice.lines.data;
  const index = lines.findIndex((line) => itemIdOf(line) === item.id);
  lines.splice(index < 0 ? lines.length : index, 1, ...present.map(lineItemOf));
  world.save(withLines(world, invoice, lines, offersOf(world, invoice)));
}

function edited(world: World, before: Item, params: Params): Item {
  const item = { ...before, ...costFrom(world, params) };
  item.description = params.changed("description", item.description);
  item.discountable = params.boolean("discountable") ?? item.discountable;
  item.metadata = params.metadata(item.metadata);
  return item;
}

function edit(world: World, params: Params, id: string): Item {
  const item = edited(world, world.get("invoiceitem", id), params);
  if (params.without("expand", "metadata").names().length > 0) setLines(world, item, [item]);
  world.save(item);
  return item;
}

function itemOf(world: World, invoice: Stripe.Invoice, lineId = ""): Item {
  const line = invoice.lines.data.find(({ id }) => id === lineId);
  if (!line) throw missing("line item", lineId);
  return world.get("invoiceitem", itemIdOf(line));
}

function planEdit(world: World, line: Params, invoice: Stripe.Invoice, lineId = line.string("id")): Change {
  const item = edited(world, itemOf(world, invoice, lineId), line);
  return () => {
    setLines(world, item, [item]);
    world.save(item);
  };
}

function planRemove(world: World, line: Params, invoice: Stripe.Invoice): Change {
  const item = itemOf(world, invoice, line.string("id"));
  const deletes = line.string("behavior") === "delete";
  return () => {
    setLines(world, item, []);
    if (deletes) remove(world, item);
    else world.save({ ...item, invoice: null });
  };
}

/** A route that does the same to each of a draft invoice's `lines`, or to none if one is refused. */
function linesRoute(
  name: string,
  plan: (world: World, line: Params, invoice: Stripe.Invoice) => Change,
): Route {
  return route(`POST /v1/invoices/:id/${name}`, "lines", (world, params, id) => {
    const invoice = world.get("invoice", id);
    expectDraft(invoice);
    const changes = params.hashes("lines").map((line) => plan(world, line, invoice));
    for (const change of changes) change();
    world.emit("invoice.updated", world.get("invoice", id));
    return world.get("invoice", id);
  });
}

const EDITABLE = "amount description discountable metadata price_data pricing quantity unit_amount_decimal";

export const invoiceItemRoutes: Route[] = [
  route(
    "POST /v1/invoiceitems",
    `${EDITABLE} currency customer discounts invoice subscription`,
    (world, params) => planCreate(world, params)(),
  ),
  route("POST /v1/invoiceitems/:id", EDITABLE, edit),
  linesRoute("add_lines", planCreate),
  linesRoute("update_lines", planEdit),
  linesRoute("remove_lines", planRemove),
  route("POST /v1/invoices/:id/lines/:id", EDITABLE, (world, params, id, lineId) => {
    planEdit(world, params, world.get("invoice", id), lineId)();
    return world.get("invoice", id).lines.data.find((line) => line.id === lineId) ?? {};
  }),
  route("DELETE /v1/invoiceitems/:id", "", (world, _params, id) => {
    const item = world.get("invoiceitem", id);
    setLines(world, item, []);
    return remove(world, item);
  }),
  route("GET /v1/invoiceitems/:id", "", (world, _params, id) => world.get("invoiceitem", id)),
  route("GET /v1/invoiceitems", `${PAGING} created customer invoice pending`, (world, params) => {
    const pending = params.boolean("pending");
    return list(world, params, {
      url: "/v1/invoiceitems",
      type: "invoiceitem",
      filters: filtersFrom(params, ["invoice", "customer"]),
      where: (item) => pending === undefined || pending === ((item as Item).invoice === null),
    });
  }),
];
