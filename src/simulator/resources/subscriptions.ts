import type Stripe from "stripe";
import { ApiError, invalid, missing, refused } from "../api-error.js";
import { DAY_MS } from "../options.js";
import type { Params } from "../params.js";
import { filtersFrom, list, PAGING, type Route, retrieveRoute, route } from "../route.js";
import type { World } from "../world.js";
import { customerFrom } from "./customers.js";
import { addInvoice, collect, defaultMethod, finalize } from "./invoices.js";
import { behaviourOf } from "./payment-methods.js";
import { type Line, lineFrom, totalOf } from "./prices.js";

type Subscription = Stripe.Subscription;

const DAY_SECONDS = DAY_MS / 1000;
const INTERVAL_DAYS: Record<string, number> = { day: 1, week: 7, month: 30, year: 365 };
const BEHAVIOURS = ["allow_incomplete", "default_incomplete", "error_if_incomplete"] as const;

function create(world: World, params: Params): Subscription {
  const behaviour = params.oneOf("payment_behavior", BEHAVIOURS) ?? "allow_incomplete";
  const trialDays = params.integer("trial_period_days") ?? 0;
  const named = params.string("default_payment_method") ?? null;
  const details = { description: params.string("description") ?? null, metadata: params.metadata() };
  const customer = customerFrom(world, params) ?? params.missing("customer");
  const lines = params.hashes("items").map((item) => lineFrom(world, item, true));
  const { currency } = lines[0]?.price ?? params.missing("items");
  if (lines.some(({ price }) => price.currency !== currency || !price.recurring)) {
    throw invalid("items", "All prices of a subscription must be recurring and in one currency.");
  }
  const total = trialDays > 0 ? 0 : totalOf(lines);
  const charges = total > 0 && behaviour !== "default_incomplete";
  const method = charges ? payableMethod(world, named ?? defaultMethod(world, customer), behaviour) : null;

  const subscription = world.add<Subscription>("sub", (id) => ({
    ...build(world, id, customer, lines),
    ...details,
    currency,
    default_payment_method: named,
    ...(trialDays > 0 && { trial_start: world.seconds, trial_end: world.seconds + trialDays * DAY_SECONDS }),
  }));
  const subscription_details = { metadata: details.metadata, subscription: subscription.id };
  const parent = { type: "subscription_details", quote_details: null, subscription_details } as const;
  const invoice = addInvoice(world, total, {
    billing_reason: "subscription_create",
    currency,
    customer,
    parent,
  });
  finalize(world, invoice);
  const payment = method === null ? undefined : collect(world, invoice, method);
  const starts = total === 0 || payment?.status === "succeeded" || payment?.status === "processing";
  if (starts) subscription.status = trialDays > 0 ? "trialing" : "active";
  subscription.latest_invoice = invoice.id;
  world.save(subscription, "customer.subscription.created");
  return subscription;
}

/** Throws where Stripe would make no subscription at all. */
function payableMethod(world: World, method: string | null, behaviour: (typeof BEHAVIOURS)[number]): string {
  if (method === null) throw refused("resource_missing", "This customer has no default payment method.");
  const { type, challenge, decline } = behaviourOf(world, method, "default_payment_method");
  if (behaviour === "error_if_incomplete" && type === "card" && (decline || challenge === "always")) {
    const needsAction = {
      code: "subscription_payment_intent_requires_action",
      message: "The payment needs authentication.",
    };
    throw new ApiError(402, "execution", { type: "card_error", ...(decline ?? needsAction) });
  }
  return method;
}

/** A canceled subscription can still be read, but to a write it is gone. */
function getLive(world: World, id: string): Subscription {
  if (world.invents(id, "sub"))
    world.add<Subscription>(
      "sub",
      () => ({ ...build(world, id, `cus_${world.tag}`, []), status: "active" }),
      id,
    );
  const subscription = world.get("subscription", id);
  if (["canceled", "incomplete_expired"].includes(subscription.status)) throw missing("subscription", id);
  return subscription;
}

function build(world: World, id: string, customer: string, lines: readonly Line[]): Subscription {
  const data = lines.map((line, index) => buildItem(world, id, line, index));
  return {
    id,
    object: "subscription",
    application: null,
    application_fee_percent: null,
    automatic_tax: { disabled_reason: null, enabled: false, liability: null },
    billing_cycle_anchor: world.seconds,
    billing_cycle_anchor_config: null,
    billing_mode: { flexible: null, type: "classic" },
    billing_schedules: [],
    billing_thresholds: null,
    cancel_at: null,
    cancel_at_period_end: false,
    canceled_at: null,
    cancellation_details: null,
    collection_method: "charge_automatically",
    created: world.seconds,
    currency: "usd",
    customer,
    customer_account: null,
    days_until_due: null,
    default_payment_method: null,
    default_source: null,
    description: null,
    discounts: [],
    ended_at: null,
    invoice_settings: {
      account_tax_ids: null,
      custom_fields: null,
      description: null,
      footer: null,
      issuer: { type: "self" },
    },
    items: { object: "list", data, has_more: false, url: `/v1/subscription_items?subscription=${id}` },
    latest_invoice: null,
    livemode: world.livemode,
    managed_payments: null,
    metadata: {},
    next_pending_invoice_item_invoice: null,
    on_behalf_of: null,
    pause_collection: null,
    payment_settings: null,
    pending_invoice_item_interval: null,
    pending_setup_intent: null,
    pending_update: null,
    schedule: null,
    start_date: world.seconds,
    status: "incomplete",
    test_clock: null,
    transfer_data: null,
    trial_end: null,
    trial_settings: null,
    trial_start: null,
  };
}

function buildItem(
  world: World,
  subscription: string,
  { price, quantity }: Line,
  index: number,
): Stripe.SubscriptionItem {
  const { id, active, billing_scheme, created, currency, livemode, metadata, product } = price;
  const { interval = "month", interval_count = 1 } = price.recurring ?? {};
  return {
    id: `${subscription.replace("sub", "si")}_${index}`,
    object: "subscription_item",
    billing_thresholds: null,
    created: world.seconds,
    current_period_end: world.seconds + interval_count * (INTERVAL_DAYS[interval] ?? 0) * DAY_SECONDS,
    current_period_start: world.seconds,
    current_trial: null,
    discounts: [],
    metadata: {},
    plan: {
      id,
      object: "plan",
      active,
      amount: price.unit_amount,
      amount_decimal: null,
      billing_scheme,
      created,
      currency,
      interval,
      interval_count,
      livemode,
      metadata,
      meter: null,
      nickname: null,
      product,
      tiers_mode: null,
      transform_usage: null,
      trial_period_days: null,
      usage_type: "licensed",
    },
    price,
    quantity,
    subscription,
    tax_rates: [],
  };
}

export const subscriptionRoutes: Route[] = [
  route(
    "POST /v1/subscriptions",
    "customer default_payment_method description items metadata off_session payment_behavior payment_settings trial_period_days",
    create,
  ),
  route("POST /v1/subscriptions/:id", "cancel_at_period_end description metadata", (world, params, id) => {
    const subscription = getLive(world, id);
    subscription.cancel_at_period_end =
      params.boolean("cancel_at_period_end") ?? subscription.cancel_at_period_end;
    subscription.description = params.changed("description", subscription.description);
    subscription.metadata = params.metadata(subscription.metadata);
    world.save(subscription, "customer.subscription.updated");
    return subscription;
  }),
  route("DELETE /v1/subscriptions/:id", "cancellation_details", (world, _params, id) => {
    const subscription = getLive(world, id);
    subscription.status = subscription.status === "incomplete" ? "incomplete_expired" : "canceled";
    subscription.canceled_at = world.seconds;
    subscription.ended_at = world.seconds;
    world.save(subscription, "customer.subscription.deleted");
    return subscription;
  }),
  retrieveRoute("/v1/subscriptions", "subscription"),
  route("GET /v1/subscriptions", `${PAGING} created customer status`, (world, params) => {
    const status = params.string("status");
    return list(world, params, {
      url: "/v1/subscriptions",
      type: "subscription",
      filters: filtersFrom(params, status === "all" ? ["customer"] : ["customer", "status"]),
      where: (subscription) => status !== undefined || (subscription as Subscription).status !== "canceled",
    });
  }),
];
