import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import Stripe from "stripe";
import { expect, onTestFinished, test } from "vitest";
import type { WebhookEndpoint } from "../../src/simulator/index.js";
import { DAY, inProcess } from "./setup.js";

function listening(endpoint: WebhookEndpoint, answer = async () => 200) {
  const heard: string[] = [];
  const to = async (request: Request) => {
    const event = Stripe.webhooks.constructEvent(
      await request.text(),
      request.headers.get("stripe-signature")!,
      "whsec_a",
    );
    const status = await answer();
    heard.push(event.id);
    return new Response(null, { status });
  };
  const { sim, stripe } = inProcess({ seed: 1, webhooks: { to, secret: "whsec_a", ...endpoint } });
  const pass = async (ms: number) => {
    sim.advance(ms);
    await sim.webhooks.flush();
  };
  return { sim, stripe, heard, pass };
}

test("a URL gets events that stripe-node verifies", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  const { sim, stripe } = inProcess({
    webhooks: { to: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` },
  });
  const arrived = once(server, "request");
  await stripe.customers.create({ name: "Zoë" });
  const [request, response] = await arrived;
  const event = Stripe.webhooks.constructEvent(
    await text(request),
    request.headers["stripe-signature"],
    sim.webhooks.secret,
  );
  response.end();
  expect(event).toMatchObject({ type: "customer.created", data: { object: { name: "Zoë" } } });
});

test("a thin event leads to its object, in its account", async () => {
  const { sim, stripe, pay } = inProcess({
    accounts: ["acct_1"],
    webhooks: { payload: "thin", types: ["payment_intent.succeeded"] },
  });
  const { id } = await pay("pm_card_visa", {}, { stripeAccount: "acct_1", idempotencyKey: "k" });
  const [delivery, ...others] = sim.webhooks.take();
  const signature = delivery!.request().headers.get("stripe-signature")!;
  const thin = stripe.parseEventNotification(delivery!.body, signature, sim.webhooks.secret);
  expect(others).toEqual([]);
  expect(await thin.fetchEvent()).toMatchObject({
    type: "v1.payment_intent.succeeded",
    reason: { request: { idempotency_key: "k" } },
  });
  expect(await (thin as Stripe.Events.UnknownEventNotification).fetchRelatedObject()).toMatchObject({ id });
});

test("a test can take deliveries and hand them over in any order", async () => {
  const { sim, pay } = inProcess({ webhooks: {} });
  await pay();
  const types: string[] = [];
  const record = async (request: Request) =>
    Response.json(types.push(((await request.json()) as Stripe.Event).type));
  for (const delivery of sim.webhooks.take().reverse()) await delivery.deliver(record);
  expect(types).toEqual(["payment_intent.succeeded", "charge.succeeded", "payment_intent.created"]);
  expect(sim.webhooks.take()).toEqual([]);
});

test("events repeat, come out of order, or never come", async () => {
  const { sim, stripe, heard, pass } = listening({ repeatRate: 0.3, reorderRate: 0.3, dropRate: 0.2 });
  for (let i = 0; i < 40; i++) await stripe.customers.create();
  await pass(60_000);
  const distinct = [...new Set(heard)];
  expect(heard.length).toBeGreaterThan(distinct.length);
  expect(distinct.length).toBeLessThan(sim.objects("event").length);
  expect(distinct).not.toEqual(distinct.toSorted());
});

test.each([
  [1, 1],
  [0, 0],
])("with earlyRate %i, %i events are handled before the reply", async (earlyRate, handled) => {
  const { stripe, heard } = listening(
    { earlyRate },
    () => new Promise((resolve) => setTimeout(resolve, 20, 200)),
  );
  await stripe.customers.create();
  expect(heard).toHaveLength(handled);
});

test("a delivery is repeated until it is accepted", async () => {
  const statuses = [500, 400];
  const { stripe, heard, pass } = listening({}, async () => statuses.shift() ?? 200);
  await stripe.customers.create();
  for (let day = 0; day < 6; day++) await pass(DAY);
  expect(heard).toHaveLength(3);
});
