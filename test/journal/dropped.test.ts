// What is owed is never dropped in silence, and what was done is never called dropped.
import { describe, expect, test } from "vitest";
import { CONFIRM, card, DAY, HOUR, MINUTE, REFUND, world } from "../support/world.js";

const priced = (amount, more = {}) => card("pm_card_visa", { amount, off_session: true, ...more });
const BUSY = { kind: "rate_limit", method: "POST", times: Infinity };

describe("a queued payment that no worker sends in time", () => {
  test("needs attention, and again if its retry fails", async () => {
    const alerts = [];
    const { once, pass } = await world({ onAlert: ({ reason }) => alerts.push(reason) });
    await once.enqueuePay("rent", card("pm_card_chargeDeclined", { off_session: true }));
    await pass(DAY);
    expect(await once.get("rent")).toMatchObject({ status: "canceled", attention: "dropped" });

    await once.retry("rent", { after: 1 });
    await once.tick();
    expect(await once.list({ attention: true })).toMatchObject([{ key: "rent", status: "declined" }]);
    expect(alerts).toEqual(["dropped", "dropped"]);
  });

  test("needs attention if it expires unsent, but not if its customer lets it expire", async () => {
    const { once, pass } = await world();
    const options = { expireAfterMs: HOUR };
    await once.enqueuePay("sent", priced(900, { payment_method: "pm_card_authenticationRequired" }), options);
    await once.tick();
    await once.enqueuePay("unsent", priced(900), options);
    await pass(2 * HOUR, { steps: 2 });
    expect(await once.get("sent")).toMatchObject({ status: "canceled", reason: "expired" });
    expect(await once.list({ attention: true })).toMatchObject([{ key: "unsent", reason: "expired" }]);
  });

  test("is left to an effect that listens", async () => {
    const heard = [];
    const effects = { tell: { on: ["canceled"], run: ({ outcome }) => heard.push(outcome.reason) } };
    const { once, pass } = await world({ effects });
    await once.enqueuePay("rent", priced(900), { effects: ["tell"] });
    await pass(DAY);
    expect(heard).toEqual(["deadline"]);
    expect(await once.list({ attention: true })).toEqual([]);
  });
});

test("a queued write that is rejected again needs attention, since its effect has run already", async () => {
  const heard = [];
  const effects = { tell: { on: ["rejected"], run: ({ outcome }) => heard.push(outcome.status) } };
  const { once, sim } = await world({ effects, simulator: { accounts: ["acct_1"], balance: 0 } });
  const transfer = (stripe) =>
    stripe.transfers.create({ amount: 500, currency: "usd", destination: "acct_1" });
  for (const attention of [undefined, "dropped"]) {
    await once.enqueue("t", transfer, { effects: ["tell"] });
    await once.tick();
    expect([(await once.get("t")).attention, heard]).toEqual([attention, ["rejected"]]);
    sim.advance(2 * DAY);
  }
});

describe("a refund that once.stripe gave up", () => {
  async function givenUp(fault, options = {}) {
    const scene = await world(options);
    const refund = await scene.refundable();
    const params = await refund({ refunds: { create: (given) => given } });
    scene.sim.faults.add({ ...fault, ...REFUND });
    await expect(scene.once.stripe.refunds.create(params, { idempotencyKey: "k" })).rejects.toThrow(Error);
    return { ...scene, refund };
  }

  test.each([
    ["is sent once it is enqueued", (once, refund) => once.enqueue("k", refund), 1],
    ["keeps the deadline of a later run", (once, refund) => once.run("k", refund, { sendForMs: MINUTE }), 0],
    [
      "is not sent for a run that has aborted",
      (once, refund) => once.run("k", refund, { signal: AbortSignal.abort() }),
      0,
    ],
  ])("%s", async (_, ask, refunds) => {
    const { once, sim, pass, refund } = await givenUp(BUSY);
    await ask(once, refund);
    sim.faults.clear();
    await pass(HOUR);
    expect(sim.ledger("refund")).toHaveLength(refunds);
  });

  test.each([{ kind: "saved_500_done" }, { kind: "reset_after", times: Infinity }])(
    "after $kind is settled at once, with the effects of an enqueue for later",
    async (fault) => {
      const heard = [];
      const effects = { tell: { run: ({ outcome }) => heard.push(outcome.status) } };
      const { once, sim, pass, refund } = await givenUp(fault, { effects });
      await once.enqueue("k", refund, { effects: ["tell"], at: sim.clock.now() + 3 * DAY });
      sim.faults.clear();
      await pass(HOUR, { steps: 2 });
      expect([heard, sim.ledger("refund").length]).toEqual([["succeeded"], 1]);
    },
  );
});

test.each([
  [
    "enqueued after its caller has left",
    async (once, params, options) => {
      await once.pay("k", params, options);
      await once.enqueuePay("k", params, options);
    },
  ],
  [
    "enqueued, canceled and retried",
    async (once, params, options) => {
      await once.enqueuePay("k", params, options);
      await once.cancel("k");
      await once.retry("k", { after: 1 });
    },
  ],
])("a payment that is %s needs attention if it misses its deadline", async (_, order) => {
  const { once, sim, pass } = await world();
  sim.faults.add(BUSY);
  await order(once, priced(900), { sendForMs: HOUR });
  sim.faults.clear();
  await pass(DAY);
  expect(await once.get("k")).toMatchObject({ reason: "deadline", attention: "dropped" });
});

test("a queued payment whose intent is canceled before its confirm needs attention", async () => {
  const { once, sim, stripe, pass } = await world();
  sim.faults.add({ ...BUSY, ...CONFIRM });
  await once.enqueuePay("k", priced(900));
  await once.tick();
  sim.faults.clear();
  await stripe.paymentIntents.cancel(sim.objects("payment_intent")[0].id);
  await pass(HOUR);
  expect(await once.get("k")).toMatchObject({ reason: "canceled_at_stripe", attention: "dropped" });
});

test("a queued hold that was placed behind a 500 expires with no alarm", async () => {
  const { once, sim, pass } = await world();
  sim.faults.add({ kind: "saved_500_done", ...CONFIRM });
  await once.enqueuePay("k", priced(900, { capture_method: "manual" }), { expireAfterMs: HOUR });
  await pass(MINUTE, { steps: 2 });
  await pass(2 * HOUR);
  expect(await once.get("k")).toMatchObject({ reason: "expired" });
  expect(await once.list({ attention: true })).toEqual([]);
});

test("a subscription that was retried from the attention list ends with no alarm", async () => {
  const { once, stripe, sim, pass } = await world();
  const { id: customer } = await stripe.customers.create({});
  const { id: default_payment_method } = await stripe.paymentMethods.attach("pm_card_visa", { customer });
  const { id: price } = await stripe.prices.create({
    currency: "usd",
    unit_amount: 900,
    recurring: { interval: "month" },
    product_data: { name: "Tea" },
  });
  sim.faults.add(BUSY);
  await once.subscribe("k", { customer, default_payment_method, items: [{ price }] });
  sim.faults.clear();
  await pass(2 * DAY);
  expect(await once.get("k")).toMatchObject({ attention: "dropped" });

  await stripe.subscriptions.cancel((await once.retry("k", { after: 1 })).value.id);
  expect(await once.refresh("k")).toMatchObject({ reason: "ended" });
  expect(await once.list({ attention: true })).toEqual([]);
});

test("an enqueue that only brings another context is a replay", async () => {
  const { once } = await world();
  expect(await once.enqueuePay("k", priced(900), { context: 1 })).toMatchObject({ replayed: false });
  expect(await once.enqueuePay("k", priced(900), { context: 2 })).toMatchObject({ replayed: true });
});
