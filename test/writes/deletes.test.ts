// v1 ignores the key of a DELETE, and its path may name something new by the time that it is sent again.
import { describe, expect, test } from "vitest";
import { HOUR } from "../support/world.js";
import { scene } from "./scene.js";
import { plan } from "./setups.js";

const DELETE = { method: "DELETE" };

/** Each leaves the delete done at Stripe, and in doubt in the journal. It gives the instance that goes on. */
const MISHAPS = {
  async "an outage"({ sim, once, run }, call) {
    sim.faults.add(
      { kind: "reset_after", ...DELETE },
      { kind: "unavailable", ...DELETE, times: Infinity },
      // The first read is the one before the send.
      { kind: "unavailable", method: "GET", path: "/v1/*/*", skip: 1, times: Infinity },
    );
    expect((await run(call)).status).toBe("pending");
    sim.faults.clear();
    return once;
  },
  async "a process that stops"({ sim, once, open, run }, call) {
    const gate = sim.hold("after", DELETE);
    run(call).catch(() => {});
    await gate.reached;
    await once.close({ timeoutMs: 1 });
    return open();
  },
};

describe.each(Object.entries(MISHAPS))("after %s", (_, mishap) => {
  test("a discount that was given since is kept", async () => {
    const world = await scene();
    const { stripe } = world;
    for (const id of ["A", "B"]) await stripe.coupons.create({ id, percent_off: 10, duration: "forever" });
    const { id } = await stripe.subscriptions.create({
      ...(await plan(world)),
      discounts: [{ coupon: "A" }],
    });
    const by = await mishap(world, (s) => s.subscriptions.deleteDiscount(id));
    await stripe.subscriptions.update(id, { discounts: [{ coupon: "B" }] });
    await world.pass(HOUR, { steps: 3, by });
    expect((await stripe.subscriptions.retrieve(id)).discounts).toHaveLength(1);
    expect((await by.get("k")).status).toBe("succeeded");
  });

  test.each([
    ["coupons", { percent_off: 10 }],
    ["products", { name: "Tea" }],
  ])("one of the %s that was made again under its id is kept", async (resource, params) => {
    const world = await scene();
    const make = () => world.stripe[resource].create({ id: "SALE", ...params });
    await make();
    const by = await mishap(world, (s) => s[resource].del("SALE"));
    world.sim.advance(5_000);
    await make();
    await world.pass(HOUR, { steps: 3, by });
    expect((await world.stripe[resource].list()).data).toHaveLength(1);
    expect(await by.get("k")).toMatchObject({ status: "succeeded", value: { deleted: true } });
  });
});
