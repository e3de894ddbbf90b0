import type Stripe from "stripe";
import { ApiError, refused } from "../api-error.js";
import type { Params } from "../params.js";
import { listRoute, type Route, retrieveRoute, route } from "../route.js";
import { idOf, type World } from "../world.js";
import { customerFrom } from "./customers.js";
import { attach, behaviourOf, methodFrom, spendConfirmationToken } from "./payment-methods.js";

const ON_CONFIRM =
  "confirmation_token mandate_data payment_method payment_method_options return_url use_stripe_sdk";

/** Ends the challenge of a SetupIntent, as the customer. */
export function authenticateSetup(world: World, setup: Stripe.SetupIntent, passes: boolean): void {
  if (setup.status !== "requires_action") throw unexpectedState(setup, "authenticate");
  if (passes) return succeed(world, setup);
  const message = "The payment method failed authentication.";
  fail(world, setup, { type: "invalid_request_error", code: "setup_intent_authentication_failure", message });
}

function confirm(world: World, setup: Stripe.SetupIntent, params: Params): Stripe.SetupIntent {
  const method = methodFrom(world, params, idOf(setup.customer)) ?? idOf(setup.payment_method);
  if (method === null || !setup.status.startsWith("requires_")) throw unexpectedState(setup, "confirm");
  const { type, challenge, decline } = behaviourOf(world, method);
  spendConfirmationToken(world, params);
  setup.payment_method = method;
  setup.last_setup_error = null;
  // This one card is Stripe's way to save a method whose charges then fail.
  if (decline && type === "card" && !method.endsWith("chargeCustomerFail")) {
    fail(world, setup, { type: "card_error", ...decline });
    throw new ApiError(402, "execution", { type: "card_error", ...decline, setup_intent: setup });
  }
  if (challenge) {
    setup.status = "requires_action";
    setup.next_action = { type: "use_stripe_sdk", use_stripe_sdk: {} };
    world.save(setup, "setup_intent.requires_action");
  } else succeed(world, setup);
  return setup;
}

function succeed(world: World, setup: Stripe.SetupIntent): void {
  const customer = idOf(setup.customer);
  if (customer) setup.payment_method = attach(world, idOf(setup.payment_method) ?? "", customer).id;
  setup.status = "succeeded";
  setup.next_action = null;
  world.save(setup, "setup_intent.succeeded");
}

function fail(world: World, setup: Stripe.SetupIntent, error: Stripe.SetupIntent["last_setup_error"]): void {
  setup.status = "requires_payment_method";
  setup.last_setup_error = error;
  setup.next_action = null;
  setup.payment_method = null;
  world.save(setup, "setup_intent.setup_failed");
}

function unexpectedState(setup: Stripe.SetupIntent, action: string): ApiError {
  const message = `You cannot ${action} this SetupIntent because it has a status of ${setup.status}.`;
  return refused("setup_intent_unexpected_state", message, { setup_intent: setup });
}

function create(world: World, params: Params): Stripe.SetupIntent {
  const confirms = params.boolean("confirm");
  const customer = customerFrom(world, params);
  const method = methodFrom(world, params, customer) ?? (confirms ? params.missing("payment_method") : null);
  const setup = world.add<Stripe.SetupIntent>("seti", (id) => ({
    id,
    object: "setup_intent",
    allowed_payment_method_types: null,
    application: null,
    automatic_payment_methods: null,
    cancellation_reason: null,
    client_secret: `${id}_secret_${world.tag}`,
    created: world.seconds,
    customer,
    description: params.string("description") ?? null,
    excluded_payment_method_types: null,
    last_setup_error: null,
    latest_attempt: null,
    livemode: world.livemode,
    mandate: null,
    metadata: params.metadata(),
    next_action: null,
    on_behalf_of: null,
    payment_method: method,
    payment_method_configuration_details: null,
    payment_method_options: null,
    payment_method_types: params.strings("payment_method_types") ?? ["card", "us_bank_account"],
    single_use_mandate: null,
    status: method ? "requires_confirmation" : "requires_payment_method",
    usage: params.oneOf("usage", ["off_session", "on_session"]) ?? "off_session",
  }));
  world.emit("setup_intent.created", setup);
  return confirms ? confirm(world, setup, params) : setup;
}

export const setupIntentRoutes: Route[] = [
  route(
    "POST /v1/setup_intents",
    `${ON_CONFIRM} allowed_payment_method_types automatic_payment_methods confirm customer description metadata
     payment_method_types usage`,
    create,
  ),
  route("POST /v1/setup_intents/:id/confirm", ON_CONFIRM, (world, params, id) =>
    confirm(world, world.get("setup_intent", id), params),
  ),
  route("POST /v1/setup_intents/:id/cancel", "cancellation_reason", (world, params, id) => {
    const reason = params.oneOf("cancellation_reason", ["abandoned", "duplicate", "requested_by_customer"]);
    const setup = world.get("setup_intent", id);
    if (!setup.status.startsWith("requires_")) throw unexpectedState(setup, "cancel");
    setup.status = "canceled";
    setup.cancellation_reason = reason ?? null;
    setup.next_action = null;
    world.save(setup, "setup_intent.canceled");
    return setup;
  }),
  retrieveRoute("/v1/setup_intents", "setup_intent"),
  listRoute("/v1/setup_intents", "setup_intent", "customer", "payment_method"),
];
