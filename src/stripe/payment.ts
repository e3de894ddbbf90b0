// A payment is described as one PaymentIntent create, and sent as two requests: a create that moves no
// money, and a confirm that can succeed only once.
import { fieldOf, type StripeRequest } from "./request.js";

/** Stripe takes these on a create only together with `confirm: true`. */
const FOR_CONFIRM =
  /^(?:confirmation_token|error_on_requires_action|mandate|mandate_data|off_session|return_url|use_stripe_sdk)[=[]/;
const FOR_BOTH = /^(?:expand|radar_options)\[/;
const METHOD = /(?:^|&)(?:payment_method=[^&]|confirmation_token=[^&]|payment_method_data\[|confirm=true)/;
const CHOOSES_METHODS =
  /(?:^|&)(?:return_url=|automatic_payment_methods\[|(?:allowed_)?payment_method_types\[)/;
/** Without this, Stripe refuses to confirm on session unless it is given a page to return the customer to. */
const NO_REDIRECTS = [
  "automatic_payment_methods[enabled]=true",
  "automatic_payment_methods[allow_redirects]=never",
];

/** Otherwise the intent is left for the browser to confirm. */
export function isConfirmedByUs(payment: StripeRequest): boolean {
  return METHOD.test(payment.body) && fieldOf(payment, "confirm") !== "false";
}

export function isOffSession(payment: StripeRequest): boolean {
  return (fieldOf(payment, "off_session") ?? "false") !== "false";
}

export function createOf(payment: StripeRequest): StripeRequest {
  const confirms = isConfirmedByUs(payment);
  const pairs = payment.body
    .split("&")
    .filter((pair) => !pair.startsWith("confirm=") && !(confirms && FOR_CONFIRM.test(pair)));
  if (confirms && !isOffSession(payment) && !CHOOSES_METHODS.test(payment.body)) pairs.push(...NO_REDIRECTS);
  return { ...payment, body: pairs.join("&") };
}

export function confirmBodyOf(payment: StripeRequest): string {
  return payment.body
    .split("&")
    .filter((pair) => FOR_CONFIRM.test(pair) || FOR_BOTH.test(pair))
    .join("&");
}
