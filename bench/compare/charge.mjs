// What all the peers share: one stripe-node call, with its result read with care.
import Stripe from "stripe";

export async function charge(stripe, params, options) {
  try {
    const intent = await stripe.paymentIntents.create({ ...params, confirm: true }, options);
    // stripe-node resolves with any JSON that has no `error`, even under a 503.
    if (intent.status !== "succeeded") throw new Error(`The payment's status is ${intent.status}.`);
    return "paid";
  } catch (error) {
    if (error instanceof Stripe.errors.StripeCardError) return "unpaid";
    throw error;
  }
}

export function isWorthRetrying({ statusCode }) {
  return statusCode === undefined || statusCode === 409 || statusCode === 429 || statusCode >= 500;
}
