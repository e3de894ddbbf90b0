import type Stripe from "stripe";
import { invalid, notModelled, refused } from "../api-error.js";
import { DAY_MS, MINUTE_MS } from "../options.js";
import type { Params } from "../params.js";
import { listRoute, type Route, retrieveRoute, route } from "../route.js";
import { idOf, type World } from "../world.js";
import { checkAmount } from "./charges.js";
import { customerFrom } from "./customers.js";
import { authenticate, cancel, payInBrowser, UNPAID } from "./payment-flow.js";
import { addIntent, CAPTURE_METHODS } from "./payment-intents.js";
import { behaviourOf } from "./payment-methods.js";
import { lineFrom, totalOf } from "./prices.js";

type Session = Stripe.Checkout.Session;

/** A Session has no PaymentIntent until the customer first tries to pay. */
export function completeSession(world: World, session: Session, method: string): void {
  expectOpen(session);
  behaviourOf(world, method);
  const intent = intentOf(world, session) ?? startPayment(world, session);
  payInBrowser(world, intent, method);
  if (intent.status === "requires_action") authenticate(world, intent, true);
}

function startPayment(world: World, session: Session): Stripe.PaymentIntent {
  const { id, amount_total, currency, customer } = session;
  const fields = { amount: amount_total ?? 0, currency: currency ?? "usd", customer };
  const intent = addIntent(world, { ...fields, ...world.sessionIntents.get(id) });
  world.save({ ...session, payment_intent: intent.id });
  world.intentWatchers.set(intent.id, ({ status }) =>
    follow(world, world.get("checkout.session", id), status),
  );
  return intent;
}

function follow(world: World, session: Session, status: Stripe.PaymentIntent["status"]): void {
  const payment_status = status === "succeeded" ? "paid" : "unpaid";
  if (session.status === "open") {
    if (status !== "succeeded" && status !== "processing" && status !== "requires_capture") return;
    close(world, { ...session, payment_status, status: "complete" }, "checkout.session.completed");
  } else if (status === "succeeded") {
    const captured = intentOf(world, session)?.capture_method === "manual";
    world.save({ ...session, payment_status });
    if (!captured) world.emit("checkout.session.async_payment_succeeded", { ...session, payment_status });
  } else if (status === "requires_payment_method") {
    world.emit("checkout.session.async_payment_failed", session);
  }
}

function expire(world: World, session: Session): Session {
  const intent = intentOf(world, session);
  if (intent && UNPAID.some((status) => status === intent.status)) cancel(world, intent, "automatic");
  return close(world, { ...session, status: "expired" }, "checkout.session.expired");
}

function close(world: World, session: Session, event: Stripe.Event.Type): Session {
  session.url = null;
  world.sessionIntents.delete(session.id);
  world.save(session, event);
  return session;
}

function intentOf(world: World, session: Session): Stripe.PaymentIntent | undefined {
  return world.find("payment_intent", idOf(session.payment_intent) ?? "");
}

function expectOpen({ id, status }: Session): void {
  if (status !== "open") throw refused(undefined, `Checkout Session ${id} is ${status}, no longer open.`);
}

function create(world: World, params: Params): Session {
  const mode = params.oneOf("mode", ["payment", "setup", "subscription"]) ?? params.missing("mode");
  if (mode !== "payment") throw notModelled(`Checkout in ${mode} mode`, "mode");
  const expires_at = params.integer("expires_at") ?? world.seconds + DAY_MS / 1000;
  const lastsMs = (expires_at - world.seconds) * 1000;
  if (lastsMs < 30 * MINUTE_MS || lastsMs > DAY_MS) {
    throw invalid(
      "expires_at",
      "expires_at must be from 30 minutes to 24 hours after the Session is created.",
    );
  }
  const intentData = params.hash("payment_intent_data");
  const intentFields = {
    capture_method: intentData.oneOf("capture_method", CAPTURE_METHODS) ?? "automatic_async",
    description: intentData.string("description") ?? null,
    metadata: intentData.metadata(),
    transfer_group: intentData.string("transfer_group") ?? null,
  };
  const ui_mode = params.string("ui_mode") ?? "hosted_page";
  const details = {
    cancel_url: params.string("cancel_url") ?? null,
    client_reference_id: params.string("client_reference_id") ?? null,
    customer: customerFrom(world, params),
    customer_email: params.string("customer_email") ?? null,
    metadata: params.metadata(),
    success_url: params.string("success_url") ?? null,
  };
  const lines = params.hashes("line_items").map((item) => lineFrom(world, item, false));
  const { currency } = lines[0]?.price ?? params.missing("line_items");
  if (lines.some(({ price }) => price.currency !== currency || price.recurring)) {
    throw invalid("line_items", "In payment mode, all prices must be one-time and in one currency.");
  }
  const total = totalOf(lines);
  checkAmount(total, currency);

  const hosted = ui_mode.startsWith("hosted");
  const session = world.add<Session>(world.livemode ? "cs_live" : "cs_test", (id) => ({
    id,
    object: "checkout.session",
    ...UNUSED_FEATURES,
    ...details,
    amount_subtotal: total,
    amount_total: total,
    client_secret: hosted ? null : `${id}_secret_${world.tag}`,
    created: world.seconds,
    currency,
    expires_at,
    livemode: world.livemode,
    mode,
    payment_intent: null,
    payment_method_types: ["card", "us_bank_account"],
    payment_status: "unpaid",
    status: "open",
    ui_mode,
    url: hosted ? `https://simulator.invalid/checkout/${id}` : null,
  }));
  world.sessionIntents.set(session.id, intentFields);
  expireLater(world, session.id, lastsMs);
  return session;
}

function expireLater(world: World, id: string, delayMs: number): void {
  world.later(delayMs, () => {
    const session = world.get("checkout.session", id);
    if (session.status === "open") expire(world, session);
  });
}

const UNUSED_FEATURES = {
  adaptive_pricing: null,
  after_expiration: null,
  allow_promotion_codes: null,
  allowed_payment_method_types: null,
  automatic_tax: { enabled: false, liability: null, provider: null, status: null },
  billing_address_collection: null,
  collected_information: null,
  consent: null,
  consent_collection: null,
  currency_conversion: null,
  custom_fields: [],
  custom_text: {
    after_submit: null,
    shipping_address: null,
    submit: null,
    terms_of_service_acceptance: null,
  },
  customer_account: null,
  customer_creation: null,
  customer_details: null,
  discounts: null,
  integration_identifier: null,
  invoice: null,
  invoice_creation: null,
  locale: null,
  managed_payments: null,
  origin_context: null,
  payment_link: null,
  payment_method_collection: null,
  payment_method_configuration_details: null,
  payment_method_options: null,
  permissions: null,
  recovered_from: null,
  saved_payment_method_options: null,
  setup_intent: null,
  shipping_address_collection: null,
  shipping_cost: null,
  shipping_options: [],
  submit_type: null,
  subscription: null,
  total_details: null,
  wallet_options: null,
} satisfies Partial<Session>;

export const sessionRoutes: Route[] = [
  route(
    "POST /v1/checkout/sessions",
    `allowed_payment_method_types billing_address_collection cancel_url client_reference_id customer customer_email
     expires_at line_items locale metadata mode payment_intent_data payment_method_types return_url
     shipping_address_collection submit_type success_url ui_mode`,
    create,
  ),
  route("POST /v1/checkout/sessions/:id/expire", "", (world, _params, id) => {
    const session = world.get("checkout.session", id);
    expectOpen(session);
    return expire(world, session);
  }),
  retrieveRoute("/v1/checkout/sessions", "checkout.session"),
  listRoute("/v1/checkout/sessions", "checkout.session", "payment_intent", "customer", "status"),
];
