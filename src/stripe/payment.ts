// A payment is described as one PaymentIntent create, and sent as two requests: a create that moves no
// money, and a confirm that can succeed only once.
import type { StripeFailure } from "../outcome.js";
import { flagOf, objectAt } from "./fields.js";
import { CONFIRM_ONLY } from "./generated/routes.js";
import { fieldOf, type StripeObject, type StripeRequest } from "./request.js";
import type { FollowUp } from "./write.js";

const FOR_BOTH = /^(?:expand|radar_options)\[/;
const METHOD_OPTIONS = "payment_method_options[";
const METHOD = /(?:^|&)(?:payment_method=[^&]|confirmation_token=[^&]|payment_method_data\[)/;
/** Each of these provides for redirects or names the methods, or Stripe refuses it beside `automatic_payment_methods`. */
const CHOOSES_METHODS =
  /(?:^|&)(?:return_url=|confirmation_(?:token|method)=|automatic_payment_methods\[|(?:allowed_)?payment_method_types\[)/;
/**
 * Without this, Stripe refuses to confirm on session unless it is given a page to return the customer to.
 * It rules out only the methods that cannot work without such a page.
 */
const NO_REDIRECTS = [
  "automatic_payment_methods[enabled]=true",
  "automatic_payment_methods[allow_redirects]=never",
];

function isConfirmOnly(pair: string): boolean {
  const isNamed = (name: string): boolean => pair.startsWith(name) && "=[".includes(pair.charAt(name.length));
  return CONFIRM_ONLY.some(isNamed) && !FOR_BOTH.test(pair);
}

/** Otherwise the intent is left for the browser to confirm. */
export function isConfirmedByUs(payment: StripeRequest): boolean {
  return flagOf(payment, "confirm") ?? METHOD.test(payment.body);
}

export function confirmsAtOnce(create: StripeRequest): boolean {
  return flagOf(create, "confirm") === true;
}

export function hasMethod(intent: StripeObject): boolean {
  return !!intent.payment_method;
}

export function hasCharge(intent: StripeObject | undefined): boolean {
  return !!intent?.latest_charge;
}

export function isOffSession(payment: StripeRequest): boolean {
  return flagOf(payment, "off_session") ?? fieldOf(payment, "off_session") !== undefined;
}

export function createOf(payment: StripeRequest): StripeRequest {
  const confirms = isConfirmedByUs(payment);
  const pairs = payment.body
    .split("&")
    .filter((pair) => !pair.startsWith("confirm=") && !(confirms && isConfirmOnly(pair)));
  if (confirms && !isOffSession(payment) && !CHOOSES_METHODS.test(payment.body)) pairs.push(...NO_REDIRECTS);
  return { ...payment, body: pairs.join("&") };
}

export function confirmOf(payment: StripeRequest, intentId: string | undefined): FollowUp {
  return { method: "POST", path: `/v1/payment_intents/${intentId}/confirm`, body: confirmBodyOf(payment) };
}

function confirmBodyOf(payment: StripeRequest): string {
  const pairs = payment.body.split("&");
  // An option for the confirm, such as an installment plan, goes with the options around it.
  const hasOption = pairs.some((pair) => pair.startsWith(METHOD_OPTIONS) && isConfirmOnly(pair));
  return pairs
    .filter(
      (pair) => isConfirmOnly(pair) || FOR_BOTH.test(pair) || (hasOption && pair.startsWith(METHOD_OPTIONS)),
    )
    .join("&");
}

/** Stripe's refusal of `next`, if it names a PaymentMethod that was not attached, which the declined try has spent. */
export function spentMethodOf(
  next: StripeRequest,
  declined: StripeRequest,
  intent: StripeObject | undefined,
): StripeFailure | undefined {
  const id = fieldOf(next, "payment_method");
  if (!id || id !== fieldOf(declined, "payment_method") || intent?.object !== "payment_intent")
    return undefined;
  // A name such as `pm_card_visa` stands for a new method at each use, so the one that failed has another id.
  const method = objectAt(intent, "last_payment_error.payment_method");
  if (method?.id !== id || method.customer || method.customer_account) return undefined;
  const message = `${id} is not attached to a customer, so its first try has spent it. Ask the customer for a payment method again.`;
  return { type: "invalid_request_error", param: "payment_method", message };
}
