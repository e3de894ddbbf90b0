import { expect, test } from "vitest";
import { inProcess } from "./setup.js";

async function checkOutWithRetries(options: { idempotencyKey?: string }) {
  const { sim, pay } = inProcess();
  sim.faults.add({ kind: "cut_body", path: "/v1/payment_intents" });
  for (let tries = 0; tries < 3; tries++) {
    if (await pay("pm_card_visa", {}, options).catch(() => false)) break;
  }
  return sim;
}

test("an ordinary retry loop is caught, with the requests behind it", async () => {
  const sim = await checkOutWithRetries({});
  const [first, second] = sim.requests();
  expect(() => sim.assertNoDuplicates()).toThrow(sim.report());
  expect(sim.report()).toContain("2 × payment, 2000 usd");
  expect(sim.report()).toContain(`POST /v1/payment_intents (${first?.id}), key ${first?.key}, met cut_body`);
  expect(sim.report()).toContain(second?.id);
});

test("the same loop with one key passes", async () => {
  const sim = await checkOutWithRetries({ idempotencyKey: "order-42" });
  sim.assertNoDuplicates();
  expect(sim.totals()).toMatchObject([{ kind: "payment", count: 1 }]);
});

test("purchases that differ are no duplicates, unless the test says that they are one", async () => {
  const { sim, pay } = inProcess();
  await pay("pm_card_visa", { metadata: { order: "7", click: "1" } });
  await pay("pm_card_visa", { metadata: { order: "7", click: "2" } });
  await pay("pm_card_visa", { metadata: { order: "8" } });
  expect(sim.duplicates()).toEqual([]);
  expect(sim.duplicates({ by: ({ metadata }) => metadata.order })).toEqual([
    { reason: "same_identity", entries: sim.ledger().slice(0, 2) },
  ]);
});
