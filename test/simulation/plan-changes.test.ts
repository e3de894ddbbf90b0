// Faults that the simulation found in changes to a subscription, each at its smallest.
import { expect, test } from "vitest";
import { freshDatabase } from "../support/databases.js";
import { DAY, HOUR, MINUTE, QUICK, world } from "../support/world.js";
import { plan, subscribe } from "./billing.js";

/** A subscriber whose card fails. */
async function subscriber() {
  const parts = await world();
  const { id, item, product } = await subscribe(parts.stripe, "pm_card_chargeCustomerFail");
  const upgrade = (amount: number, payment_behavior: string) => (stripe) =>
    stripe.subscriptions.update(id, {
      items: [{ id: item, ...plan(product, amount) }],
      proration_behavior: "always_invoice",
      payment_behavior,
    });
  return { ...parts, id, upgrade };
}

test("a change that has just been paid for is not replaced by a second bill", async () => {
  const { sim, once, stripe, id, upgrade } = await subscriber();
  await once.run("k", upgrade(500, "pending_if_incomplete"));
  const { latest_invoice } = await stripe.subscriptions.retrieve(id);
  await stripe.invoices.pay(String(latest_invoice), { payment_method: "pm_card_visa" });
  const outcome = await once.run("k", upgrade(700, "pending_if_incomplete"), { replace: true });
  expect(outcome).toMatchObject({ status: "succeeded", attempt: 1 });
  expect(sim.objects("invoice").filter(({ total }) => total > 0)).toHaveLength(1);
});

test("an unpaid change whose baseline could not be read does not succeed when the subscription ends", async () => {
  const { sim, once, stripe, id, upgrade, pass } = await subscriber();
  sim.faults.add({ method: "GET", kind: "forbidden" });
  expect((await once.run("k", upgrade(500, "allow_incomplete"))).status).toBe("requires_action");
  await stripe.subscriptions.cancel(id);
  await pass(DAY, { steps: 2 });
  expect((await once.get("k")).status).toBe("requires_action");
});

test("an unpaid change whose invoices may not be read does not succeed when the subscription ends", async () => {
  const { sim, once, stripe, id, upgrade } = await subscriber();
  await once.run("k", upgrade(500, "allow_incomplete"));
  await stripe.subscriptions.cancel(id);
  sim.faults.add({ method: "GET", path: "/v1/invoices", kind: "forbidden" });
  expect((await once.refresh("k")).status).toBe("pending");
  expect((await once.refresh("k")).status).toBe("requires_action");
});

test("an unpaid change that a restored journal has replayed is not taken for one that cost nothing", async () => {
  const { once, open, upgrade } = await subscriber();
  await once.run("k", upgrade(500, "allow_incomplete"));
  const restored = open({ database: await freshDatabase("sqlite") });
  expect((await restored.run("k", upgrade(500, "allow_incomplete"))).status).toBe("requires_action");
});

test("a change in doubt is not proved by another that awaits payment for the same price", async () => {
  const { sim, once, stripe, upgrade, pass } = await subscriber();
  await upgrade(500, "pending_if_incomplete")(stripe);
  sim.faults.add({ method: "POST", kind: "saved_500_not_done" });
  await once.run("k", upgrade(500, "allow_incomplete"));
  await pass(HOUR, { steps: 2 });
  expect((await once.get("k")).status).toBe("unknown");
});

test("a canceled change that a restored journal has replayed is not taken for one that cost nothing", async () => {
  const { once, open, upgrade } = await subscriber();
  await once.run("k", upgrade(500, "pending_if_incomplete"));
  await once.cancel("k");
  const restored = open({ database: await freshDatabase("sqlite") });
  expect((await restored.run("k", upgrade(500, "pending_if_incomplete"))).status).toBe("canceled");
});

test("a change in doubt is not proved by the event of a forgotten one under the same key", async () => {
  const { sim, once, open, upgrade, pass } = await subscriber();
  await once.run("k", upgrade(500, "pending_if_incomplete"));
  sim.advance(5 * MINUTE);
  const restored = open({ database: await freshDatabase("sqlite"), policy: { ...QUICK, maxRetries: 0 } });
  sim.faults.add({ method: "POST", kind: "request_lost" });
  await restored.run("k", upgrade(700, "error_if_incomplete"));
  await restored.cancel("k");
  await pass(HOUR, { steps: 2, by: restored });
  expect((await restored.get("k")).status).toBe("unknown");
});
