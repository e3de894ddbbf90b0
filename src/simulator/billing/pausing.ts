import type Stripe from "stripe";
import { refused } from "../api-error.js";
import type { Params } from "../params.js";
import { idOf, type World } from "../world.js";
import { at, TIME_TO_PAY } from "./calendar.js";
import { anchorFrom } from "./changes.js";
import { voidIfUnpaid } from "./collection.js";
import { addItem } from "./invoice.js";
import { billNow, followInvoice, saveSubscription, withoutPendingUpdate } from "./lifecycle.js";
import { prorationFrom } from "./settings.js";
import { draftInvoiceOf, paused, periodCharges, prorations, startPeriod } from "./subscription.js";

type Subscription = Stripe.Subscription;

export function pause(world: World, present: Subscription, params: Params): Subscription {
  const invoices = params.oneOf("invoicing_behavior", ["invoice", "pending_invoice_item"]) === "invoice";
  const credited = params.hash("bill_for").hash("unused_time_from").string("type") !== "none";
  if (present.status !== "active")
    throw refused(undefined, `A subscription that is ${present.status} cannot be paused.`);
  const subscription = withoutPendingUpdate(world, present);
  for (const credit of credited ? prorations(world, subscription, "Unused", world.seconds) : [])
    addItem(world, credit);
  if (invoices) {
    const draft = draftInvoiceOf(world, subscription, "subscription_update", []);
    billNow(world, subscription, draft, { behavior: "allow_incomplete", offSession: true });
  }
  const after = paused(world, subscription, "pause_requested");
  saveSubscription(world, after, "customer.subscription.paused");
  return after;
}

/** Where resuming makes an invoice, the subscription stays paused until that is paid. */
export function resume(world: World, before: Subscription, params: Params): Subscription {
  const charges =
    params.oneOf("payment_behavior", ["resume_on_payment_attempt", "resume_on_payment_success"]) ===
    "resume_on_payment_success";
  const [restarts, proration] = [anchorFrom(params) !== "unchanged", prorationFrom(params)];
  if (before.status !== "paused")
    throw refused(undefined, "You can only resume a subscription if it is `paused`.");
  // An earlier resumption that was never paid gives way to this one.
  const latest = world.find("invoice", idOf(before.latest_invoice) ?? "");
  if (latest?.billing_reason === "subscription_update") voidIfUnpaid(world, latest.id);

  const resumed: Subscription = { ...structuredClone(before), status: "active", status_details: undefined };
  if (restarts) resumed.billing_cycle_anchor = world.seconds;
  startPeriod(resumed, world.seconds);
  const rest = proration === "none" ? [] : prorations(world, resumed, "Remaining", world.seconds);
  if (restarts || proration === "always_invoice") {
    const draft = draftInvoiceOf(
      world,
      resumed,
      "subscription_update",
      restarts ? periodCharges(world, resumed) : rest,
    );
    const behavior = charges ? "allow_incomplete" : "default_incomplete";
    if (!billNow(world, resumed, draft, { behavior, offSession: true }))
      return awaitPayment(world, before, resumed, charges);
  } else for (const charge of rest) addItem(world, charge);
  saveSubscription(world, resumed, "customer.subscription.resumed");
  return resumed;
}

function awaitPayment(
  world: World,
  before: Subscription,
  resumed: Subscription,
  needsSuccess: boolean,
): Subscription {
  const { id, billing_cycle_anchor, items, latest_invoice } = resumed;
  const invoiceId = idOf(latest_invoice) ?? "";
  const stillPaused = (): boolean => world.get("subscription", id).status === "paused";
  world.billing.invoiceWatchers.set(invoiceId, (outcome, invoice) => {
    if (!stillPaused()) return followInvoice(world, outcome, invoice);
    if (outcome === "void" || (outcome === "failed" && needsSuccess)) return;
    const status = outcome === "failed" ? "past_due" : "active";
    const present = {
      ...world.get("subscription", id),
      billing_cycle_anchor,
      items,
      status,
      status_details: undefined,
    };
    saveSubscription(world, present, "customer.subscription.resumed");
  });
  at(world, world.seconds + TIME_TO_PAY, () => stillPaused() && voidIfUnpaid(world, invoiceId));
  const waiting = { ...before, latest_invoice };
  saveSubscription(world, waiting);
  return waiting;
}
