import type Stripe from "stripe";
import { invalid, missing, refused } from "../api-error.js";
import { type ItemEdit, update } from "../billing/changes.js";
import { dropDiscounts, offersFrom } from "../billing/discounts.js";
import { addItem } from "../billing/invoice.js";
import { cancelNow, checkPayable, invoicePendingItems, saveSubscription } from "../billing/lifecycle.js";
import { lineFrom } from "../billing/lines.js";
import { pause, resume } from "../billing/pausing.js";
import { applyNotes, paymentFrom } from "../billing/settings.js";
import { previewSubscription, subscribe, type Terms } from "../billing/signup.js";
import {
  blankSubscription,
  hasEnded,
  pendingItemsOf,
  prorations,
  subscriptionIdOf,
} from "../billing/subscription.js";
import { filtersFrom, list, PAGING, pageOf } from "../lists.js";
import type { Params } from "../params.js";
import { type Route, remove, retrieveRoute, route } from "../route.js";
import { idOf, type World } from "../world.js";
import { customerFrom } from "./customers.js";

type Subscription = Stripe.Subscription;

/** Stripe still takes a top-level `plan` and `quantity` for a subscription's only item. */
function namesOneItem(params: Params): boolean {
  return !params.has("items") && (params.has("plan") || params.has("quantity"));
}

export function termsFrom(world: World, params: Params, customer: string | null): Terms {
  return {
    params,
    offers: offersFrom(world, params, customer),
    lines: (namesOneItem(params) ? [params.without("discounts", "metadata")] : params.hashes("items")).map(
      (item) => lineFrom(world, item, true),
    ),
    extras: params.hashes("add_invoice_items").map((item) => lineFrom(world, item, false)),
  };
}

function create(world: World, params: Params): Subscription {
  const how = paymentFrom(params);
  if (how.behavior === "pending_if_incomplete") {
    throw invalid("payment_behavior", "pending_if_incomplete is only for updates of a subscription.");
  }
  const customer = customerFrom(world, params) ?? params.missing("customer");
  const terms = termsFrom(world, params, customer);
  const { subscription, invoice } = previewSubscription(world, customer, terms);
  checkPayable(world, subscription, invoice, how);
  return subscribe(world, customer, terms, how);
}

function getSubscription(world: World, id: string, param?: string): Subscription {
  if (!world.invents(id, "sub")) return world.get("subscription", id, param);
  return world.add<Subscription>(
    "sub",
    () => ({ ...blankSubscription(world, id, `cus_${world.tag}`), status: "active" }),
    id,
  );
}

/** A subscription that has ended can still be read, but to most writes it is gone. */
function getLive(world: World, id: string, param?: string): Subscription {
  const subscription = getSubscription(world, id, param);
  if (hasEnded(subscription)) throw missing("subscription", id, param);
  return subscription;
}

function edit(world: World, params: Params, id: string): Subscription {
  const subscription = getSubscription(world, id);
  const only = { id: subscription.items.data[0]?.id, params: params.without("discounts", "metadata") };
  if (!hasEnded(subscription))
    return update(world, subscription, params, namesOneItem(params) ? [only] : undefined);
  if (params.names().some((name) => !["cancellation_details", "expand", "metadata"].includes(name))) {
    const message = "A canceled subscription can only update its cancellation_details and metadata.";
    throw refused("invalid_canceled_subscription_fields", message);
  }
  applyNotes(subscription, params);
  saveSubscription(world, subscription);
  return subscription;
}

function cancel(world: World, params: Params, id: string): Subscription {
  const [prorates, invoices] = [params.boolean("prorate"), params.boolean("invoice_now")];
  const subscription = getLive(world, id);
  applyNotes(subscription, params);
  if (prorates && subscription.status === "active") {
    for (const credit of prorations(world, subscription, "Unused", world.seconds)) addItem(world, credit);
  } else if (!prorates && !invoices) {
    for (const item of pendingItemsOf(world, subscription)) if (item.proration) remove(world, item);
  }
  cancelNow(world, subscription);
  if (invoices) invoicePendingItems(world, subscription);
  return subscription;
}

function removeDiscount(world: World, _params: Params, id: string): object {
  const subscription = getLive(world, id);
  const discount = world.find("discount", idOf(subscription.discounts[0]) ?? "");
  if (!discount) throw missing("discount", id);
  dropDiscounts(world, subscription, () => true);
  saveSubscription(world, subscription);
  return { ...discount, deleted: true };
}

function listSubscriptions(world: World, params: Params): object {
  const [status, price] = [params.string("status"), params.string("price")];
  const hasStatus = (subscription: Subscription): boolean => {
    if (status === undefined) return subscription.status !== "canceled";
    return (
      status === "all" || status === subscription.status || (status === "ended" && hasEnded(subscription))
    );
  };
  const hasPrice = ({ items }: Subscription): boolean =>
    !price || items.data.some((item) => item.price.id === price);
  return list(world, params, {
    url: "/v1/subscriptions",
    type: "subscription",
    filters: filtersFrom(params, ["customer", "collection_method"]),
    where: (found) => hasStatus(found as Subscription) && hasPrice(found as Subscription),
  });
}

function findItem(world: World, id: string): Stripe.SubscriptionItem {
  const item = world
    .find("subscription", subscriptionIdOf(id))
    ?.items.data.find((candidate) => candidate.id === id);
  if (!item) throw missing("subscription item", id);
  return item;
}

/** A write to an item is an update of its subscription, whose own metadata it leaves alone. */
function editItem(world: World, subscription: string, change: ItemEdit): Subscription {
  return update(
    world,
    getLive(world, subscription, "subscription"),
    change.params.without("metadata", "discounts"),
    [change],
  );
}

function addSubscriptionItem(world: World, params: Params): object {
  const { items, pending_update } = editItem(
    world,
    params.string("subscription") ?? params.missing("subscription"),
    { params },
  );
  return (pending_update?.subscription_items ?? items.data).at(-1) ?? {};
}

const BILLING = "off_session payment_behavior proration_behavior";
const TERMS = `${BILLING} add_invoice_items billing_cycle_anchor cancel_at cancel_at_period_end collection_method days_until_due
  default_payment_method description discounts items metadata payment_settings trial_end trial_from_plan trial_settings
  application_fee_percent plan quantity transfer_data`;
const ITEM = `${BILLING} metadata plan price price_data proration_date quantity`;

export const subscriptionRoutes: Route[] = [
  route("POST /v1/subscriptions", `${TERMS} customer trial_period_days`, create),
  route("POST /v1/subscriptions/:id", `${TERMS} cancellation_details pause_collection proration_date`, edit),
  route("DELETE /v1/subscriptions/:id", "cancellation_details invoice_now prorate", cancel),
  route("DELETE /v1/subscriptions/:id/discount", "", removeDiscount),
  route("POST /v1/subscriptions/:id/pause", "bill_for invoicing_behavior type", (world, params, id) =>
    pause(world, getLive(world, id), params),
  ),
  route(
    "POST /v1/subscriptions/:id/resume",
    "billing_cycle_anchor payment_behavior proration_behavior",
    (world, params, id) => resume(world, getLive(world, id), params),
  ),
  retrieveRoute("/v1/subscriptions", "subscription"),
  route(
    "GET /v1/subscriptions",
    `${PAGING} collection_method created customer price status`,
    listSubscriptions,
  ),

  route("POST /v1/subscription_items", `${ITEM} subscription`, addSubscriptionItem),
  route("POST /v1/subscription_items/:id", ITEM, (world, params, id) => {
    editItem(world, findItem(world, id).subscription, { id, params });
    return findItem(world, id);
  }),
  route("DELETE /v1/subscription_items/:id", `${BILLING} proration_date`, (world, params, id) => {
    editItem(world, findItem(world, id).subscription, { id, params, deleted: true });
    return { id, object: "subscription_item", deleted: true };
  }),
  route("GET /v1/subscription_items/:id", "", (world, _params, id) => findItem(world, id)),
  route("GET /v1/subscription_items", `${PAGING} subscription`, (world, params) => {
    const id = params.string("subscription") ?? params.missing("subscription");
    return pageOf(world.get("subscription", id, "subscription").items, params);
  }),
];
