// node bench/peers/run/stripe-node.mjs [--callers 16] [--seconds 3]
// No store at all: what the others spend on stripe-node and the canned Stripe.
import assert from "node:assert/strict";
import { cannedStripe, REFUND } from "../../support/canned-stripe.mjs";
import { sustain } from "../../support/load.mjs";
import { readFlags } from "../../support/processes.mjs";

const flags = readFlags({ callers: 16, seconds: 3 });
const stripe = cannedStripe();
const client = stripe.client();

const result = await sustain(flags, async (index) => {
  const { status } = await client.refunds.create(REFUND, { idempotencyKey: `refund-${index}` });
  assert.equal(status, "succeeded");
});

assert.equal(stripe.counts.writes, result.total);
console.log(JSON.stringify(result));
