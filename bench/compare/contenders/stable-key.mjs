import Stripe from "stripe";
import { charge } from "../charge.mjs";

export function open({ apiKey, config }) {
  const stripe = new Stripe(apiKey, config);
  return ({ key, params }) => charge(stripe, params, { idempotencyKey: key });
}
