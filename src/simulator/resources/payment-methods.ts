import type Stripe from "stripe";
import { ApiError, invalid, missing, notModelled, refused } from "../api-error.js";
import type { Params } from "../params.js";
import type { World } from "../world.js";
import { methodOfType, type TestMethod, testMethod } from "./test-methods.js";

type Method = Stripe.PaymentMethod;

export const NO_BILLING_DETAILS = { address: null, email: null, name: null, phone: null, tax_id: null };

/** A saved method's fingerprint is the name of the test method that it was made from. */
function testNameOf(method: Method): string | undefined {
  return Reflect.get(method, method.type)?.fingerprint;
}

/** The test name inside the id of a method made from one. Such a method is not stored until it is attached. */
function mintedFrom(world: World, id: string): string | undefined {
  const [prefix, number, ...name] = id.split("_");
  return prefix === "pm" && number?.startsWith(world.tag) && name.length > 0 ? name.join("_") : undefined;
}

export function findBehaviour(world: World, id: string): TestMethod | undefined {
  const named = testMethod(mintedFrom(world, id) ?? id);
  if (named) return named;
  const saved = world.find("payment_method", id);
  if (saved) return testMethod(testNameOf(saved) ?? "") ?? methodOfType(saved.type);
  const isLegacySource = /^(card|source|token)$/.test(world.objects.locate(id)?.object.object ?? "");
  return isLegacySource || world.invents(id, "pm", "card", "tok", "src") ? { type: "card" } : undefined;
}

export function behaviourOf(world: World, id: string, param = "payment_method"): TestMethod {
  const behaviour = findBehaviour(world, id);
  if (!behaviour) throw missing("PaymentMethod", id, param);
  return behaviour;
}

/** Whether the customer must act, as in 3-D Secure. Some cards waive that off session, once they are set up. */
export function needsAuthentication(world: World, id: string, offSession = false): boolean {
  const { challenge } = behaviourOf(world, id);
  const setUp = challenge === "on_session" || (challenge === "until_set_up" && world.setUpMethods.get(id));
  return challenge !== undefined && !(offSession && setUp);
}

/** A saved method, or a test method under its own name. */
export function findMethod(world: World, id: string): Method | undefined {
  const saved = world.find("payment_method", id);
  const behaviour = saved ? undefined : findBehaviour(world, id);
  return saved ?? (behaviour && build(world, id, behaviour.type, mintedFrom(world, id) ?? id));
}

/** Who paid, for the ledger. The methods that one test name such as `pm_card_visa` makes are one payer. */
export function payerOf(world: World, id: string | null): string | null {
  return mintedFrom(world, id ?? "") ?? id;
}

/** The method that a request names, directly, by its details or by a confirmation token, if this customer may use it. */
export function methodFrom(
  world: World,
  params: Params,
  customer: string | null,
  inUse?: string | null,
): string | undefined {
  const tokenId = params.string("confirmation_token");
  if (tokenId !== undefined) {
    const token = world.confirmationTokens.get(tokenId);
    if (!token) throw missing("confirmation_token", tokenId, "confirmation_token");
    if (token.used)
      throw refused(undefined, "This ConfirmationToken was already used.", { param: "confirmation_token" });
    return token.method;
  }
  if (params.has("payment_method_data")) return fromDetails(world, params.hash("payment_method_data")).id;
  const id = params.string("payment_method");
  if (id !== undefined && id !== inUse) checkUsable(world, id, customer);
  return id;
}

export function checkUsable(world: World, id: string, customer: string | null): void {
  behaviourOf(world, id);
  checkUnspent(world, id);
  const owner = world.find("payment_method", id)?.customer;
  if (owner && owner !== customer) {
    const message = `The payment method ${id} belongs to a customer, who must be given as \`customer\`.`;
    throw invalid("payment_method", message);
  }
}

function checkUnspent(world: World, id: string): void {
  if (!world.spentMethods.get(id)) return;
  const message =
    "The provided PaymentMethod was previously used with a PaymentIntent without Customer attachment, or was " +
    "detached from a Customer. It may not be used again. To use one several times, attach it to a Customer first.";
  throw refused(undefined, message);
}

/** A test name makes a new method each time it is used, so it is never spent. */
export function instantiate(world: World, id: string): string {
  return testMethod(id) ? `pm_${world.tag}${(world.mintedMethods++).toString(36)}_${id}` : id;
}

/** A method that no customer holds serves one confirmation, even a declined one. */
export function spend(world: World, id: string): void {
  const saved = world.find("payment_method", id);
  if (saved ? !saved.customer : mintedFrom(world, id)) world.spentMethods.set(id, 1);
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

/** Stripe asks the bank about a card before it saves it to a customer. */
export function checkSavable(world: World, id: string, param?: string): void {
  const { type, decline, savable } = behaviourOf(world, id, param);
  checkUnspent(world, id);
  if (world.find("payment_method", id)?.customer)
    throw refused(undefined, "The payment method you provided has already been attached to a customer.");
  if (type === "card" && decline && !savable)
    throw new ApiError(402, "execution", { type: "card_error", ...decline });
}

/** Attaching a test method saves a new method that behaves like it. */
export function attach(world: World, id: string, customer: string): Method {
  const method = world.find("payment_method", id) ?? saveMethod(world, id);
  if (method.customer === customer) return method;
  if (method.customer) throw refused(undefined, "This payment method is attached to another customer.");
  method.customer = customer;
  world.spentMethods.set(method.id, 0);
  world.save(method, "payment_method.attached");
  return method;
}

function saveMethod(world: World, name: string, metadata: Stripe.Metadata = {}): Method {
  const { type } = behaviourOf(world, name);
  const origin = mintedFrom(world, name);
  return world.add("pm", (id) => ({ ...build(world, id, type, origin ?? name), metadata }), origin && name);
}

function build(world: World, id: string, type: Method["type"], fingerprint?: string): Method {
  const card = type === "card" && { brand: "visa", exp_month: 12, exp_year: 2099, last4: "4242" };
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
    [type]: { ...card, fingerprint },
  };
}

export function fromDetails(world: World, details: Params): Method {
  const type = details.string("type") ?? details.missing("type");
  const metadata = details.metadata();
  if (type !== "card") return world.add("pm", (id) => ({ ...build(world, id, type), metadata }));
  const token = details.hash("card").string("token");
  if (token === undefined) throw notModelled("card numbers: give card[token]=tok_visa", "card");
  return saveMethod(world, token, metadata);
}

/** A connected account cannot use its platform's method, only a copy of it. */
export function copyFromPlatform(world: World, params: Params, id: string): Method {
  if (world.account === null)
    throw invalid("payment_method", "Only a connected account can be given a copy of a payment method.");
  const original = world.inAccount(null, () => {
    checkUsable(world, id, params.string("customer") ?? null);
    spend(world, id);
    return findMethod(world, id);
  });
  if (!original) throw missing("PaymentMethod", id, "payment_method");
  const copy = (copyId: string): Method => build(world, copyId, original.type, testNameOf(original));
  return world.add("pm", (copyId) => ({ ...copy(copyId), metadata: params.metadata() }));
}
