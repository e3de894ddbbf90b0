import assert from "node:assert/strict";
import Stripe from "stripe";
import { cannedStripe, markPaid } from "../../support/canned-stripe.mjs";
import { countStored, openPayOnce } from "../../support/journal.mjs";
import { each, feature, fill } from "../scene.mjs";

const secret = "whsec_bench";

await feature(async ({ database, size, time }) => {
  const stripe = cannedStripe({ remember: true });
  let handled = 0;
  const events = { fulfil: { on: ["payment_intent.succeeded"], run: () => handled++ } };
  const once = openPayOnce(database, stripe, { webhookSecret: secret, events });
  await fill(size, (index) => once.pay(`order-${index}`, { amount: 450, currency: "usd" }));
  const deliveries = stripe.made.payment_intents.map((intent) => signedEvent(markPaid(intent)));
  const deliverAll = () =>
    each(size, async (index) => {
      const response = await once.webhook(new Request("http://127.0.0.1/webhook", deliveries[index]));
      assert.equal(response.status, 200);
    });

  await time("A webhook that settles a payment and runs a handler", size, async () => {
    await deliverAll();
    while (handled < size) await once.tick();
  });
  assert.equal(await countStored(once), size);
  await time("A webhook that came before", size, deliverAll);

  await once.close();
  assert.equal(handled, size);
});

function signedEvent(intent) {
  const body = JSON.stringify({
    id: intent.id.replace("pi_", "evt_"),
    object: "event",
    api_version: Stripe.API_VERSION,
    created: Math.ceil(Date.now() / 1000),
    data: { object: intent },
    livemode: false,
    pending_webhooks: 1,
    request: { id: null, idempotency_key: null },
    type: "payment_intent.succeeded",
  });
  const signature = Stripe.webhooks.generateTestHeaderString({ payload: body, secret });
  return { method: "POST", body, headers: { "stripe-signature": signature } };
}
