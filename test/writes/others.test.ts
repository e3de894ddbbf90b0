// What someone else does to the same object must not pass for the write's own work.
import { describe, expect, test } from "vitest";
import { card, HOUR } from "../support/world.js";
import { ANONYMOUS, scene } from "./scene.js";
import { draft } from "./setups.js";

const NOT_DONE = { kind: "saved_500_not_done", method: "POST" };

test.each([
  ["saved_500_not_done", "unknown"],
  ["saved_500_done", "succeeded"],
])("after %s, a line that was added by its price is %s", async (kind, status) => {
  const world = await scene();
  const { sim, stripe, run, pass, expectStatus } = world;
  const { id } = await draft(world);
  const price = await stripe.prices.create({
    currency: "usd",
    unit_amount: 500,
    product_data: { name: "Tea" },
  });
  sim.faults.add({ kind, method: "POST" });
  await run((s) => s.invoices.addLines(id, { lines: [{ pricing: { price: price.id } }] }));
  if (status === "unknown") await stripe.invoices.addLines(id, { lines: [{ amount: 100 }] });
  await pass(HOUR, { steps: 3 });
  await expectStatus(status);
});

test("an invoice's payment that Stripe replays as paid is not declined by another's try just before it", async () => {
  const world = await scene(ANONYMOUS);
  const { sim, stripe, run, pass, expectStatus } = world;
  const { id } = await stripe.invoices.finalizeInvoice((await draft(world)).id);
  const pay = { method: "POST", path: "/v1/invoices/*/pay" };
  sim.faults.add({ kind: "unavailable", ...pay, times: Infinity });
  await run((s) => s.invoices.pay(id, { payment_method: "pm_card_visa" }));
  sim.faults.clear();
  await expect(stripe.invoices.pay(id, { payment_method: "pm_card_chargeDeclined" })).rejects.toThrow();
  sim.faults.add({ kind: "reset_after", ...pay });
  await pass(HOUR, { steps: 3 });
  expect(sim.ledger("payment")).toHaveLength(1);
  await expectStatus("succeeded");
});

describe("a full refund on a reader", () => {
  async function atTill() {
    const world = await scene();
    const { stripe, run } = world;
    const intent = await stripe.paymentIntents.create({ ...card(), confirm: true, off_session: true });
    const { id } = await stripe.terminal.readers.create({
      registration_code: "simulated-wpe",
      location: "tml_1",
    });
    const payment_intent = intent.id;
    const refund = () => run((s) => s.terminal.readers.refundPayment(id, { payment_intent }));
    return { ...world, id, payment_intent, refund };
  }

  test("is not proved by a refund of a part, but by one of the rest", async () => {
    const { sim, stripe, payment_intent, refund, pass, expectStatus } = await atTill();
    sim.faults.add(NOT_DONE);
    await refund();
    await stripe.refunds.create({ payment_intent, amount: 100 });
    await pass(HOUR, { steps: 3 });
    await expectStatus("unknown");
    await stripe.refunds.create({ payment_intent });
    await pass(12 * HOUR, { steps: 3 });
    await expectStatus("succeeded");
  });

  test("stays made when an earlier refund fails and the reader has moved on", async () => {
    const { sim, stripe, id, payment_intent, refund, pass, expectStatus } = await atTill();
    const earlier = await stripe.refunds.create({ payment_intent, amount: 100 });
    await refund();
    await stripe.refunds.create({ payment_intent });
    sim.failRefund(earlier.id);
    sim.updateObject(id, { action: null });
    await pass(HOUR, { steps: 3 });
    await expectStatus("succeeded");
  });

  test("that fails weeks later is declined, though the reader has moved on", async () => {
    const { sim, stripe, once, id, payment_intent, refund, pass, expectStatus } = await atTill();
    await refund();
    const other = await stripe.refunds.create({ payment_intent, amount: 100 });
    const made = await stripe.refunds.create({ payment_intent });
    sim.updateObject(id, { action: null });
    await pass(HOUR, { steps: 3 });
    await expectStatus("succeeded");

    sim.failRefund(other.id);
    await pass(48 * HOUR, { steps: 3 });
    expect(await once.refresh("k")).toMatchObject({ status: "succeeded" });
    sim.failRefund(made.id);
    await pass(7 * 24 * HOUR, { steps: 3 });
    expect(await once.get("k")).toMatchObject({ status: "declined", attention: "failed_late" });
  });

  test.each([
    ["canceled", "canceled"],
    ["failed", "declined"],
  ])("whose refund is %s ends as %s", async (status, outcome) => {
    const { sim, stripe, id, payment_intent, refund, pass, expectStatus } = await atTill();
    await refund();
    const made = await stripe.refunds.create({ payment_intent });
    sim.updateObject(made.id, { status });
    const refund_payment = { payment_intent, refund: made.id };
    sim.updateObject(id, { action: { type: "refund_payment", status: "succeeded", refund_payment } });
    await pass(HOUR, { steps: 3 });
    await expectStatus(outcome);
  });
});
