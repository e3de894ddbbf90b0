// A change to a subscription whose payment fails is still answered with a 200. So it is judged by the invoice that
// it made: the first one after the baseline's or, with no baseline, the newest.
import {
  askedOf,
  elementsOf,
  type Fields,
  hasValues,
  idAt,
  itemsAfter,
  itemsOf,
  rootOf,
  shownBy,
  textAt,
  valueAt,
  without,
} from "../fields.js";
import { listingOf } from "../forms.js";
import { CANCELED, CUSTOMER, DONE, failed, PROCESSING, UNFAMILIAR } from "../readings.js";
import { fieldOf, pathOf, type StripeObject, type StripeRequest } from "../request.js";
import { baselineOf, type Rule, setsValues } from "../rules.js";
import type { Baseline, Facts, FollowUp, Reading } from "../write.js";

/** They say how to bill for a change, and are not kept. */
const INSTRUCTIONS = ["off_session", "payment_behavior", "proration_behavior", "proration_date", "prorate"];
/** They may make an invoice, and the subscription shows them in another form or not at all. */
const BILLED = ["items", "add_invoice_items", "billing_cycle_anchor", "discounts", "trial_from_plan"];
const MAY_BILL = [...BILLED, ...INSTRUCTIONS, "trial_end", "plan", "price", "price_data", "quantity"];
const UNPAID = ["incomplete", "past_due", "unpaid"];

export function mayBill(request: StripeRequest): boolean {
  return [...askedOf(request).keys()].some((name) => MAY_BILL.includes(rootOf(name)));
}

/** Stripe refuses it once the invoice is paid, whereas canceling the subscription would go through. */
export function voidLatestInvoice(subscription: StripeObject): FollowUp | undefined {
  const id = idAt(subscription, "latest_invoice");
  return id ? { method: "POST", path: `/v1/invoices/${id}/void`, body: "" } : undefined;
}

/** The subscription, and the reads that were made after it. An item's is the first related read. */
function subscriptionOf(
  object: StripeObject,
  { related }: Facts,
): [StripeObject | null | undefined, unknown[]] {
  return object.object === "subscription_item" ? [related[0], related.slice(1)] : [object, related];
}

function hasNewInvoice(subscription: StripeObject, facts: Facts): boolean {
  const before = baselineOf(facts);
  return before !== undefined && (idAt(subscription, "latest_invoice") ?? null) !== before.invoice;
}

/**
 * The baseline, unless it may have been read after the write. A restored journal reads it anew, and is then given a replay.
 */
function startOf(subscription: StripeObject, facts: Facts): Baseline | undefined {
  const before = baselineOf(facts);
  const isWithdrawn = waitsForPayment(facts.request) && !hasItems(subscription, facts);
  const mayBeLate =
    (before?.hadItems || isWithdrawn) && !facts.isReply && !hasNewInvoice(subscription, facts);
  return mayBeLate ? undefined : before;
}

/** With no baseline the status stands in for the invoice. That of an ended subscription tells nothing. */
function needsInvoices(subscription: StripeObject, facts: Facts): boolean {
  return startOf(subscription, facts)
    ? hasNewInvoice(subscription, facts)
    : subscription.status === "canceled";
}

function related(object: StripeObject, facts: Facts): string | undefined {
  const [subscription, reads] = subscriptionOf(object, facts);
  if (subscription === undefined)
    return `/v1/subscriptions/${idAt(object, "subscription") ?? fieldOf(facts.request, "subscription")}`;
  if (!subscription || reads.length > 0) return undefined;
  // An event may show it halfway through the change, before the invoice was made.
  return facts.eventType || needsInvoices(subscription, facts)
    ? `/v1/invoices?subscription=${subscription.id}&limit=100`
    : undefined;
}

function waitsForPayment(request: StripeRequest): boolean {
  return fieldOf(request, "payment_behavior") === "pending_if_incomplete";
}

function isResume({ request }: Facts): boolean {
  return pathOf(request).endsWith("/resume");
}

function ownInvoice(object: StripeObject, facts: Facts): StripeObject | undefined {
  const [subscription, [invoices]] = subscriptionOf(object, facts);
  const before = startOf(subscription ?? {}, facts);
  const candidates = before ? itemsAfter(invoices, before.invoice) : itemsOf(invoices);
  return candidates.find(({ billing_reason }) => isResume(facts) || billing_reason === "subscription_update");
}

function judge(object: StripeObject, facts: Facts): Reading {
  const [subscription, [invoices]] = subscriptionOf(object, facts);
  const mayWait = waitsForPayment(facts.request);
  if (!subscription) return subscription === undefined || mayWait ? PROCESSING : DONE;
  const isPaused = isResume(facts) && subscription.status === "paused";
  const isUnpaid = UNPAID.includes(String(subscription.status));
  const waits = isPaused || (mayWait && Boolean(subscription.pending_update));

  const invoice = ownInvoice(object, facts);
  if (invoice) return byInvoice(invoice, waits || isUnpaid || subscription.status === "canceled", facts);
  if (waits) return CUSTOMER;
  // It made no invoice, so what is unpaid was unpaid before.
  const madeNone = startOf(subscription, facts)?.invoice && !hasNewInvoice(subscription, facts);
  if (madeNone || itemsOf(invoices).length > 0) return DONE;
  if (isUnpaid) return CUSTOMER;
  // Stripe has refused to show the invoices, and the status of an ended subscription cannot stand in for them.
  if (invoices === null && subscription.status === "canceled") return PROCESSING;
  // A pending update that has expired leaves the subscription as it was.
  return mayWait && !facts.isReply && !hasItems(subscription, facts) ? CANCELED : DONE;
}

function byInvoice(invoice: StripeObject, awaitsCustomer: boolean, facts: Facts): Reading {
  switch (invoice.status) {
    case "paid":
      return DONE;
    case "void":
      return CANCELED;
    case "uncollectible":
      return isResume(facts) ? DONE : failed(invoice);
    case "draft":
    case "open":
      // An invoice that is sent by email is not a condition of the change.
      if (invoice.collection_method === "send_invoice") return DONE;
      return awaitsCustomer ? CUSTOMER : PROCESSING;
    default:
      return UNFAMILIAR;
  }
}

function isItemAsked(item: StripeObject, asked: Fields): boolean {
  const inline = [...asked].map(([name, value]): [string, string] => [
    name.replace(/^price_data/, "price"),
    value,
  ]);
  return hasValues(item, shownBy(item, without(new Map(inline), "discounts")));
}

/** Whether the items are as asked: at present or, if this change may wait for payment, in the update that does. */
function hasItems(subscription: StripeObject, { request }: Facts): boolean {
  const id = pathOf(request).split("/subscription_items/")[1];
  const changes = id ? [askedOf(request).set("id", id)] : elementsOf(request, "items");
  const paths = waitsForPayment(request) ? ["items", "pending_update.subscription_items"] : ["items"];
  return paths.some((path) => {
    const items = itemsOf(valueAt(subscription, path));
    const isMade = (asked: Fields): boolean =>
      asked.get("deleted")?.toLowerCase() === "true"
        ? !items.some((item) => item.id === asked.get("id"))
        : items.some((item) => isItemAsked(item, asked));
    return items.length > 0 && changes.every(isMade);
  });
}

/** What a change alters, and a renewal does not. */
function termsOf(subscription: StripeObject): string {
  const items = itemsOf(subscription.items).map((item) => [item.id, idAt(item, "price"), item.quantity]);
  const pending = valueAt(subscription, "pending_update.expires_at");
  return JSON.stringify([items, pending, subscription.billing_cycle_anchor, subscription.trial_end]);
}

function discountsOf(subscription: StripeObject): string[] {
  return itemsOf(subscription.discounts).map((_, index) => idAt(subscription, `discounts.${index}`) ?? "");
}

function baseline(object: StripeObject, facts: Facts): Baseline {
  const subscription = subscriptionOf(object, facts)[0] ?? {};
  return {
    status: String(subscription.status),
    invoice: idAt(subscription, "latest_invoice") ?? null,
    terms: termsOf(subscription),
    hadItems: elementsOf(facts.request, "items").length > 0 && hasItems(subscription, facts),
    discounts: discountsOf(subscription).join(),
  };
}

function showsUpdate(subscription: StripeObject, facts: Facts): boolean {
  const { request } = facts;
  const before = baselineOf(facts);
  const asked = askedOf(request, ...INSTRUCTIONS);
  if (asked.get("trial_end") === "now") asked.delete("trial_end");
  const kept = without(asked, ...BILLED);
  const pending = (waitsForPayment(request) && subscription.pending_update) || {};
  if (
    !hasItems(subscription, facts) ||
    !(hasValues(subscription, kept) || hasValues({ ...subscription, ...pending }, kept))
  )
    return false;
  // Values that only set something are their own proof. Anything that adds or restarts must have left a change.
  const onlySets =
    without(askedOf(request, ...INSTRUCTIONS), "items").size === kept.size &&
    elementsOf(request, "items").every((item) => item.has("id") && !item.has("discounts[0][coupon]"));
  if (onlySets || !before) return onlySets;
  if (asked.get("discounts") === "") return discountsOf(subscription).length === 0;
  const hasNewDiscount = discountsOf(subscription).some((id) => !String(before.discounts).includes(id));
  return (
    hasNewDiscount || termsOf(subscription) !== before.terms || ownInvoice(subscription, facts) !== undefined
  );
}

const CHANGE: Rule = {
  judgedBy: "the invoice that it made, if it made one",
  billsAnew: true,
  related,
  judge,
  baseline,
};

export const updateSubscription: Rule = {
  ...CHANGE,
  appliesTo: mayBill,
  proof: "it has the values and items asked for, or a pending update that has",
  shows: showsUpdate,
  // A change that is already in force would stay so, unpaid.
  cancel: (subscription) => (subscription.pending_update ? voidLatestInvoice(subscription) : undefined),
};

export const resumeSubscription: Rule = {
  ...CHANGE,
  proof: "it was paused, and is no longer or has a new invoice",
  shows: (subscription, facts) =>
    baselineOf(facts)?.status === "paused" &&
    (hasNewInvoice(subscription, facts) || !["paused", "canceled"].includes(String(subscription.status))),
  cancel: (subscription) => (subscription.status === "paused" ? voidLatestInvoice(subscription) : undefined),
};

/** Its items at present, and those of the update that awaits payment. */
function allItemsOf(subscription: unknown): StripeObject[] {
  return ["items", "pending_update.subscription_items"].flatMap((path) =>
    itemsOf(valueAt(subscription, path)),
  );
}

export const addItem: Rule = {
  ...CHANGE,
  // Stripe refuses metadata in an update that may have to wait, and so the stamp too.
  list: (request) => (waitsForPayment(request) ? undefined : listingOf("/v1/subscription_items", request)),
  baseline: (subscription, facts) => ({
    ...baseline(subscription, facts),
    items: allItemsOf(subscription)
      .map(({ id }) => id)
      .join(),
  }),
  resultIn(subscription, facts) {
    const old = waitsForPayment(facts.request) ? textAt(baselineOf(facts), "items")?.split(",") : undefined;
    const asked = askedOf(facts.request);
    return (
      old && allItemsOf(subscription).find((item) => !old.includes(item.id ?? "") && isItemAsked(item, asked))
    );
  },
  standIn(path, { request, related: [subscription] }) {
    const id = path.split("/subscription_items/")[1];
    if (!id || !waitsForPayment(request)) return undefined;
    return allItemsOf(subscription).find((item) => item.id === id) ?? { id, object: "subscription_item" };
  },
  targetPath: (request) => `/v1/subscriptions/${encodeURIComponent(fieldOf(request, "subscription") ?? "")}`,
  announcedBy: ["customer.subscription.updated"],
};

export const updateItem: Rule = {
  ...CHANGE,
  appliesTo: mayBill,
  proof: setsValues().proof,
  shows: (item, facts) =>
    !facts.request.body.includes("discounts") && hasItems(facts.related[0] ?? { items: [item] }, facts),
};
