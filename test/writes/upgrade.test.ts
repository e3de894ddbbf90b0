// Version 0.1 took no baselines, and stamped only 13 creates. What it left in doubt must still settle.
import { expect, test } from "vitest";
import { freshDatabase } from "../support/databases.js";
import { useRelease } from "../support/released.js";
import { card, DAY, HOUR, QUICK } from "../support/world.js";
import { scene } from "./scene.js";
import { draft } from "./setups.js";

const release = useRelease();

/** Release 0.1 on a journal of its own, which `upgrade` hands to this one. */
async function released({ sim, open }, more = {}) {
  const database = await freshDatabase("sqlite");
  const options = { apiKey: sim.apiKey, stripe: sim.config, clock: sim.clock, database, policy: QUICK };
  const old = release().createPayOnce({ ...options, ...more });
  return {
    old,
    upgrade: () => old.close().then(() => open({ database, ...more })),
    afterLoss: async () => open({ database: await freshDatabase("sqlite"), ...more }),
  };
}

test.each([
  ["a create that it did not stamp", async () => (s) => s.coupons.create({ percent_off: 10 })],
  [
    "a capture",
    async ({ stripe }) => {
      const hold = { confirm: true, off_session: true, capture_method: "manual" };
      const { id } = await stripe.paymentIntents.create(card("pm_card_visa", hold));
      return (s) => s.paymentIntents.capture(id);
    },
  ],
  [
    "an invoice's payment",
    async (world) => {
      const { id } = await draft(world);
      return (s) => s.invoices.pay(id, { payment_method: "pm_card_visa" });
    },
  ],
  [
    "a delete",
    async ({ stripe }) => {
      const { id } = await stripe.coupons.create({ percent_off: 10 });
      return (s) => s.coupons.del(id);
    },
  ],
])("%s that 0.1 left in doubt settles", async (_, prepare) => {
  const world = await scene();
  const { sim } = world;
  const call = await prepare(world);
  const { old, upgrade } = await released(world);
  const before = sim.writes().length;
  sim.faults.add(
    { kind: "saved_500_done", method: "POST" },
    { kind: "reset_after", method: "DELETE" },
    { kind: "unavailable", times: Infinity },
  );
  expect(await old.run("k", call)).toMatchObject({ status: expect.stringMatching(/unknown|pending/) });
  sim.faults.clear();

  const once = await upgrade();
  await world.pass(HOUR, { steps: 3, by: once });
  expect((await once.get("k")).status).toBe("succeeded");
  expect(sim.writes().length - before).toBe(1);
});

test("a charge that 0.1 had declined does not settle the doubt of a later one with the same stamp", async () => {
  const world = await scene();
  const { sim } = world;
  const { old, upgrade } = await released(world);
  const charge =
    (source, amount = 500) =>
    (s) =>
      s.charges.create({ amount, currency: "usd", source });
  await old.run("k", charge("tok_visa", "no number"));
  expect(await old.run("k", charge("tok_chargeDeclined"))).toMatchObject({ status: "declined", attempt: 2 });

  const once = await upgrade();
  sim.faults.add({ kind: "saved_500_later", method: "POST", delayMs: 3 * HOUR });
  await once.run("k", charge("tok_visa"));
  await world.pass(HOUR, { steps: 2, by: once });
  expect((await once.get("k")).status).toBe("unknown");
  await world.pass(DAY, { steps: 4, by: once });
  expect([(await once.get("k")).status, sim.ledger().length]).toEqual(["succeeded", 1]);
});

test.each([
  ["at once", 0, []],
  ["days later, into a saved 500", 3 * DAY, [{ kind: "saved_500_done", method: "POST" }]],
])("a payout that Stripe rejected under 0.1 is made when it is asked for again %s", async (_, ms, faults) => {
  const world = await scene();
  const { sim } = world;
  const { old, upgrade } = await released(world);
  const payout = (s) => s.payouts.create({ amount: 500, currency: "usd" });
  sim.setBalance(0, "usd");
  expect((await old.run("k", payout)).status).toBe("rejected");

  const once = await upgrade();
  sim.advance(ms);
  sim.setBalance(9999, "usd");
  sim.faults.add(...faults);
  await once.run("k", payout);
  await world.pass(8 * DAY, { steps: 8, by: once });
  const { status, attention } = await once.get("k");
  expect([status, attention, sim.ledger("payout").length]).toEqual(["succeeded", undefined, 1]);
});

test.each([undefined, "shop"])(
  "so is a create that 0.1 did not stamp, in namespace %s",
  async (namespace) => {
    const world = await scene();
    const { old, upgrade } = await released(world, { namespace });
    const product = "prod_tea";
    const price = (s) => s.prices.create({ product, currency: "usd", unit_amount: 500 });
    expect((await old.run("k", price)).status).toBe("rejected");

    const once = await upgrade();
    await world.stripe.products.create({ id: product, name: "Tea" });
    expect((await once.run("k", price)).status).toBe("succeeded");
    expect(world.sim.objects("price")).toHaveLength(1);
  },
);

test("after a loss, an intent that is open outranks 0.1's decline with a higher number", async () => {
  const world = await scene();
  const { sim } = world;
  const { old, upgrade, afterLoss } = await released(world);
  // Each of these takes a number, and no Stripe key.
  const later = { at: sim.clock.now() + DAY, replace: true };
  for (const amount of [100, 200]) await old.enqueuePay("k", card("pm_card_visa", { amount }), later);
  expect(await old.pay("k", card("pm_card_chargeDeclined"), { replace: true })).toMatchObject({
    status: "declined",
    attempt: 3,
  });
  sim.advance(HOUR);
  const { value } = await (await upgrade()).pay("k", card("pm_card_threeDSecure2Required"));

  sim.advance(2 * DAY);
  await (await afterLoss()).pay("k", card("pm_card_visa", { amount: 600 }), { replace: true });
  expect([sim.object("payment_intent", value.id).status, sim.ledger().length]).toEqual(["canceled", 1]);
});

test("after a loss, a second card is tried though 0.1's decline has no digest to tell it from the first", async () => {
  const world = await scene();
  const { old, afterLoss } = await released(world);
  const method = async (token) =>
    (await world.stripe.paymentMethods.create({ type: "card", card: { token } })).id;
  expect((await old.pay("k", card(await method("tok_chargeDeclined")))).status).toBe("declined");

  world.sim.advance(2 * DAY);
  const outcome = await (await afterLoss()).pay("k", card(await method("tok_visa")));
  expect([outcome.status, world.sim.ledger().length]).toEqual(["succeeded", 1]);
});
