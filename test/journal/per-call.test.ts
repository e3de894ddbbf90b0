// As on Cloudflare Workers, which test/runtimes tries for real.
import Stripe from "stripe";
import { expect, test, vi } from "vitest";
import { business } from "../subscriptions/scene.js";
import { until } from "../support/waiting.js";
import { CONFIRM, card, world } from "../support/world.js";

vi.mock("../../src/runtime.js", async (original) => ({ ...(await original()), isolatesRequests: true }));

test("once.stripe may be kept, and is still stripe-node", async () => {
  const { once, sim } = await world();
  const { stripe } = once;
  const pay = (key, method) =>
    stripe.paymentIntents.create(
      { ...card(method), confirm: true, off_session: true },
      { idempotencyKey: key },
    );
  const [one, other] = await Promise.all([pay("a"), pay("a")]);
  expect([other.id, sim.ledger("payment").length]).toEqual([one.id, 1]);
  await expect(pay("b", "pm_card_chargeDeclined")).rejects.toBeInstanceOf(stripe.errors.StripeCardError);
  expect(await stripe.paymentIntents.list({ limit: 1 }).autoPagingToArray({ limit: 10 })).toHaveLength(2);
  expect(stripe).toBeInstanceOf(Stripe);
});

test("close waits for every call and its effects, and then calls are refused", async () => {
  const receipts = [];
  const { once, sim } = await world({
    effects: { receipt: { run: ({ outcome }) => receipts.push(outcome.key) } },
  });
  const gate = sim.hold("after", CONFIRM);
  void once.pay("order", card(), { effects: ["receipt"] });
  await gate.reached;
  const closed = once.close();
  gate.release();
  await closed;
  expect(receipts).toEqual(["order"]);
  await expect(once.get("order")).rejects.toMatchObject({ code: "closed" });
});

test("close does not wait for ever for an effect that hangs", async () => {
  let finish;
  const { once } = await world({
    effects: { mail: { run: () => new Promise((resolve) => (finish = resolve)) } },
  });
  await once.pay("order", card(), { effects: ["mail"] });
  await until(() => finish);
  await once.close({ timeoutMs: 10 });
  await expect(once.get("order")).rejects.toMatchObject({ code: "closed" });
  finish();
});

test("sync walks in a tick, follows a webhook through waitUntil, and does one object now", async () => {
  const names = [];
  const waiting: Promise<unknown>[] = [];
  const { once, sim } = await world({
    sync: { copy: { on: ["customer"], run: ({ object }) => names.push(object.name) } },
    waitUntil: (work) => waiting.push(work),
  });
  const { id } = sim.createObject("customer", { name: "walked" });
  await once.tick();
  sim.updateObject(id, { name: "heard" });
  await once.webhook(sim.webhooks.take().at(-1).request());
  while (waiting.length > 0) await Promise.all(waiting.splice(0));
  sim.updateObject(id, { name: "asked" });
  await once.sync("customer", id);
  expect(names).toEqual(["walked", "heard", "asked"]);
});

test("tabs that share nothing but the journal get one customer and one Session", async () => {
  const { once, sim, basic, payable } = await business();
  const tab = async () => {
    const { value } = await once.customer("u1", { email: "ada@example.com" });
    const line_items = [{ price: basic, quantity: 1 }];
    return once.subscribe("plan", { customer: value.id, line_items, success_url: "https://app.example" });
  };
  const tabs = await Promise.all([tab(), tab(), tab()]);
  expect(tabs.map(({ value }) => value.id)).toEqual(tabs.map(() => payable()[0].id));
  sim.completeSession(payable()[0].id);
  expect(await tab()).toMatchObject({ status: "succeeded", reason: "already_subscribed" });
  expect([sim.objects("customer").filter(({ email }) => email).length, sim.ledger().length]).toEqual([1, 1]);
});
