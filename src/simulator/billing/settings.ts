import type Stripe from "stripe";
import { invalid, notModelled } from "../api-error.js";
import type { Params } from "../params.js";
import { requireAccount } from "../resources/accounts.js";
import { behaviourOf } from "../resources/payment-methods.js";
import { idOf, type World } from "../world.js";
import { DAY } from "./calendar.js";
import { type Payment, PAYMENT_BEHAVIORS } from "./lifecycle.js";
import { periodOf } from "./subscription.js";

type Subscription = Stripe.Subscription;

const LONGEST_TRIAL_DAYS = 730;
/** These change what is billed, so ignoring them would give wrong amounts. */
const NOT_MODELLED = ["backdate_start_date", "billing_cycle_anchor_config", "billing_schedules"];
const PERIOD_ENDS = ["max_billed_until", "max_period_end", "min_period_end"];

export function paymentFrom(params: Params): Payment {
  return {
    behavior: params.oneOf("payment_behavior", PAYMENT_BEHAVIORS) ?? "allow_incomplete",
    offSession: params.boolean("off_session") ?? false,
  };
}

export function prorationFrom(params: Params): "always_invoice" | "create_prorations" | "none" {
  return (
    params.oneOf("proration_behavior", ["always_invoice", "create_prorations", "none"]) ?? "create_prorations"
  );
}

/** A method that pays invoices must be the customer's own, or a test method under its name. */
export function savedMethodFrom(
  world: World,
  params: Params,
  name: string,
  customer: string | null,
): string | null {
  const id = params.string(name);
  if (id === undefined) return null;
  behaviourOf(world, id, name);
  const stored = world.find("payment_method", id);
  if (stored && stored.customer !== customer) {
    throw invalid(name, `The customer does not have a payment method with the ID ${id}. Attach it first.`);
  }
  return id;
}

export function futureTime(world: World, params: Params, name: string): number | undefined {
  const time = params.integer(name);
  if (time !== undefined && time <= world.seconds)
    throw invalid(name, `${name} must be a time in the future.`);
  return time;
}

/** When the trial that a request asks for ends: at once for `trial_end=now`. */
export function trialEndFrom(world: World, params: Params, planDays?: number | null): number | undefined {
  if (params.has("trial_end") && params.has("trial_period_days")) {
    throw invalid("trial_end", "You may only specify one of these parameters: trial_end, trial_period_days.");
  }
  if (params.string("trial_end") === "now") return world.seconds;
  const days = params.integer("trial_period_days") ?? planDays;
  const end = futureTime(world, params, "trial_end") ?? (days ? world.seconds + days * DAY : undefined);
  if (end !== undefined && end > world.seconds + LONGEST_TRIAL_DAYS * DAY) {
    throw invalid("trial_end", `A trial can last ${LONGEST_TRIAL_DAYS} days at most.`);
  }
  return end;
}

/** Applies the parameters that bill nothing by themselves. */
export function applySettings(world: World, subscription: Subscription, params: Params): void {
  const unknown = NOT_MODELLED.find((name) => params.has(name));
  if (unknown) throw notModelled(unknown, unknown);
  applyNotes(subscription, params);
  applyConnectFields(world, subscription, params);
  applyCancelDate(world, subscription, params);
  Object.assign(subscription, collectionFrom(params, subscription));
  subscription.description = params.changed("description", subscription.description);
  if (params.has("default_payment_method")) {
    subscription.default_payment_method = savedMethodFrom(
      world,
      params,
      "default_payment_method",
      idOf(subscription.customer),
    );
  }
  const save = params
    .hash("payment_settings")
    .oneOf("save_default_payment_method", ["off", "on_subscription"]);
  if (save) {
    subscription.payment_settings = {
      payment_method_options: null,
      payment_method_types: null,
      save_default_payment_method: save,
    };
  }
  const afterTrial = params.hash("trial_settings").hash("end_behavior");
  const missing_payment_method = afterTrial.oneOf("missing_payment_method", [
    "cancel",
    "create_invoice",
    "pause",
  ]);
  if (missing_payment_method) {
    subscription.trial_settings = { end_behavior: { billing_cycle_anchor: null, missing_payment_method } };
  }
  if (params.has("pause_collection")) {
    const pause = params.hash("pause_collection");
    const behavior = pause.oneOf("behavior", ["keep_as_draft", "mark_uncollectible", "void"]);
    subscription.pause_collection = behavior
      ? { behavior, resumes_at: futureTime(world, pause, "resumes_at") ?? null }
      : null;
  }
}

/** All that can be changed once a subscription has ended. */
export function applyNotes(subscription: Subscription, params: Params): void {
  const [details, given] = [subscription.cancellation_details, params.hash("cancellation_details")];
  subscription.metadata = params.metadata(subscription.metadata);
  if (!details) return;
  details.comment = given.changed("comment", details.comment);
  details.feedback = given.changed("feedback", details.feedback);
}

function applyConnectFields(world: World, subscription: Subscription, params: Params): void {
  const percent = (source: Params, name: string): number | null => {
    const value = source.decimal(name) ?? null;
    if (value !== null && value > 100) throw invalid(name, `${name} must be from 0 to 100.`);
    return value;
  };
  if (params.has("application_fee_percent"))
    subscription.application_fee_percent = percent(params, "application_fee_percent");
  if (!params.has("transfer_data")) return;
  const transfer = params.hash("transfer_data");
  const account = transfer.string("destination");
  const destination = account && requireAccount(world, account, "transfer_data[destination]");
  subscription.transfer_data = destination
    ? { amount_percent: percent(transfer, "amount_percent"), destination }
    : null;
}

function applyCancelDate(world: World, subscription: Subscription, params: Params): void {
  const [atPeriodEnd, date] = [params.boolean("cancel_at_period_end"), params.string("cancel_at")];
  if (atPeriodEnd === undefined && !params.has("cancel_at")) return;
  if (atPeriodEnd === false && !params.has("cancel_at") && !subscription.cancel_at_period_end) return;
  const withPeriod = atPeriodEnd || PERIOD_ENDS.includes(date ?? "");
  const time = withPeriod ? periodOf(subscription).end : date && futureTime(world, params, "cancel_at");
  subscription.cancel_at_period_end = atPeriodEnd ?? false;
  subscription.cancel_at = time || null;
  subscription.canceled_at = time ? world.seconds : null;
  if (subscription.cancellation_details)
    subscription.cancellation_details.reason = time ? "cancellation_requested" : null;
}

type Collection = Pick<Subscription, "collection_method" | "days_until_due">;

export function collectionFrom(params: Params, present?: Collection): Collection {
  const collection_method =
    params.oneOf("collection_method", ["charge_automatically", "send_invoice"]) ??
    present?.collection_method ??
    "charge_automatically";
  const days = params.integer("days_until_due");
  if (collection_method === "charge_automatically") {
    if (days === undefined) return { collection_method, days_until_due: null };
    throw invalid("days_until_due", "You can only give days_until_due if collection_method is send_invoice.");
  }
  const days_until_due = days ?? present?.days_until_due ?? null;
  if (days_until_due === null && !params.has("due_date")) params.missing("days_until_due");
  return { collection_method, days_until_due };
}
