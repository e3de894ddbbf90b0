import type Stripe from "stripe";
import { invalid, missing, notModelled, refused } from "../api-error.js";
import type { Params } from "../params.js";
import { listRoute, type Route, route } from "../route.js";
import type { World } from "../world.js";
import { getCustomer } from "./customers.js";
import { type TestMethod, testMethod } from "./test-methods.js";

export const NO_BILLING_DETAILS = { address: null, email: null, name: null, phone: null, tax_id: null };

function findBehaviour(world: World, id: string): TestMethod | undefined {
  const known = testMethod(world.testMethodOf.get(id) ?? id);
  return known ?? (world.invents(id, "pm", "card", "tok", "src") ? { type: "card" } : undefined);
}

export function behaviourOf(world: World, id: string, param = "payment_method"): TestMethod {
  const behaviour = findBehaviour(world, id);
  if (!behaviour) throw missing("PaymentMethod", id, param);
  return behaviour;
}

/** A saved method, or a test method under its own name. */
export function findMethod(world: World, id: string): Stripe.PaymentMethod | undefined {
  const behaviour = findBehaviour(world, id);
  return world.find("payment_method", id) ?? (behaviour && build(world, id, behaviour));
}

/** The method that a request names, directly or by a confirmation token, if this customer may use it. */
export function methodFrom(world: World, params: Params, customer: string | null): string | undefined {
  const tokenId = params.string("confirmation_token");
  if (tokenId !== undefined) {
    const token = world.confirmationTokens.get(tokenId);
    if (!token) throw missing("confirmation_token", tokenId, "confirmation_token");
    if (token.used)
      throw refused(undefined, "This ConfirmationToken was already used.", { param: "confirmation_token" });
    return token.method;
  }
  const id = params.string("payment_method");
  if (id === undefined) return undefined;
  behaviourOf(world, id);
  const owner = world.find("payment_method", id)?.customer;
  if (owner && owner !== customer) {
    throw invalid(
      "payment_method",
      `The payment method ${id} belongs to a customer, who must be given as \`customer\`.`,
    );
  }
  return id;
}

export function addConfirmationToken(world: World, method: string): string {
  behaviourOf(world, method);
  const id = `ctoken_${world.tag}${world.confirmationTokens.size}`;
  world.confirmationTokens.set(id, { method, used: false });
  return id;
}

export function spendConfirmationToken(world: World, params: Params): void {
  const token = world.confirmationTokens.get(params.string("confirmation_token") ?? "");
  if (token) token.used = true;
}

/** Attaching a test method saves a new method that behaves like it. */
export function attach(world: World, id: string, customer: string): Stripe.PaymentMethod {
  const method = world.find("payment_method", id) ?? saveMethod(world, id);
  if (method.customer === customer) return method;
  if (method.customer) throw refused(undefined, "This payment method is attached to another customer.");
  method.customer = customer;
  world.save(method, "payment_method.attached");
  return method;
}

function saveMethod(world: World, name: string, metadata: Stripe.Metadata = {}): Stripe.PaymentMethod {
  const behaviour = behaviourOf(world, name);
  const method = world.add("pm", (id) => ({ ...build(world, id, behaviour), metadata }));
  world.testMethodOf.set(method.id, testMethod(name) ? name : "pm_card_visa");
  return method;
}

function build(world: World, id: string, { type }: TestMethod): Stripe.PaymentMethod {
  return {
    id,
    object: "payment_method",
    billing_details: NO_BILLING_DETAILS,
    created: world.seconds,
    customer: null,
    customer_account: null,
    livemode: world.livemode,
    metadata: {},
    type,
  };
}

export const paymentMethodRoutes: Route[] = [
  route("POST /v1/payment_methods", "type card metadata billing_details", (world, params) => {
    const token = params.hash("card").string("token");
    if (token === undefined) throw notModelled("payment methods other than card[token]=tok_…", "card");
    return saveMethod(world, token, params.metadata());
  }),
  route("POST /v1/payment_methods/:id/attach", "customer", (world, params, id) => {
    const customer = getCustomer(world, params.string("customer") ?? params.missing("customer"), "customer");
    return attach(world, id, customer.id);
  }),
  route("POST /v1/payment_methods/:id/detach", "", (world, _params, id) => {
    const method = world.get("payment_method", id);
    if (!method.customer) throw refused(undefined, "This payment method is not attached to a customer.");
    method.customer = null;
    world.save(method, "payment_method.detached");
    return method;
  }),
  route("GET /v1/payment_methods/:id", "", (world, _params, id) => {
    const method = findMethod(world, id);
    if (!method) throw missing("PaymentMethod", id);
    return method;
  }),
  listRoute("/v1/payment_methods", "payment_method", "customer", "type"),
];
