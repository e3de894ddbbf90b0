// The one feature in which the simulator's cost is what is timed. stripe-node's is included.
import assert from "node:assert/strict";
import Stripe from "stripe";
import { createSimulator, startSimulator } from "../../../dist/simulator/index.js";
import { PAYMENT } from "../../support/canned-stripe.mjs";
import { each, feature } from "../scene.mjs";

await feature(async ({ size, time }) => {
  for (const [where, start] of [
    ["in process", createSimulator],
    ["on a port", startSimulator],
  ]) {
    const sim = await start({ seed: 1 });
    const stripe = new Stripe(sim.apiKey, { ...sim.config, telemetry: false });
    await time(`Simulator: a payment ${where}`, size, () =>
      each(size, (order) =>
        stripe.paymentIntents.create(
          { ...PAYMENT, confirm: true, metadata: { order } },
          { idempotencyKey: `order-${order}` },
        ),
      ),
    );
    assert.equal(sim.ledger("payment").length, size);
    if (start === createSimulator) {
      await time("Simulator: listing payments", size, async () => {
        const ids = new Set();
        for await (const { id } of stripe.paymentIntents.list({ limit: 100 })) ids.add(id);
        assert.equal(ids.size, size);
      });
      await time("Simulator: `assertNoDuplicates`", size, () => sim.assertNoDuplicates());
    }
    await sim.close();
  }
});
