// What someone else does to the same object must not pass for the write's own work.
import { describe, expect, test } from "vitest";
import { card, DAY, HOUR } from "../support/world.js";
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

test("an invoice's payment behind a saved 500 is not declined by another's try", async () => {
  const world = await scene();
  const { sim, stripe, run, pass, expectStatus } = world;
  const { id } = await stripe.invoices.finalizeInvoice((await draft(world)).id);
  sim.faults.add({ kind: "saved_500_later", method: "POST" });
  const gate = sim.hold("after", { method: "POST", path: "/v1/invoices/*/pay" });
  const paying = run((s) => s.invoices.pay(id, { payment_method: "pm_card_visa" }));
  await gate.reached;
  await expect(stripe.invoices.pay(id, { payment_method: "pm_card_chargeDeclined" })).rejects.toThrow();
  gate.release();
  expect((await paying).status).not.toBe("declined");
  await pass(DAY, { steps: 2 });
  expect(sim.ledger("payment")).toHaveLength(1);
  await expectStatus("succeeded");
});

test.each(["reply", "event"])(
  "another's decline is corrected by the %s of a send that arrives late",
  async (by) => {
    const world = await scene({ simulator: { events: { lateRate: 1, lagMs: HOUR / 2 } } });
    const { sim, stripe, once, open, deliver, expectStatus } = world;
    const { id } = await stripe.invoices.finalizeInvoice((await draft(world)).id);
    const path = "/v1/invoices/*/pay";
    const gate = sim.hold("before", { path });
    const frozenAt = sim.clock.now();
    const frozen = open({
      clock: { ...sim.clock, now: () => frozenAt },
      policy: { attemptTimeoutMs: 20_000 },
    });
    const pay = (s) => s.invoices.pay(id, { payment_method: "pm_card_visa" });
    const paying = frozen.run("k", pay, { effects: ["grant"] });
    await gate.reached;
    sim.advance(HOUR);
    await expect(stripe.invoices.pay(id, { payment_method: "pm_card_chargeDeclined" })).rejects.toThrow();
    await once.cancel("k");
    expect((await once.refresh("k")).status).toBe("declined");

    const reply = sim.hold("after", { path });
    gate.release();
    await reply.reached;
    if (by === "event") {
      sim.advance(HOUR);
      await deliver();
    } else {
      reply.release();
      await paying;
    }
    expect(sim.ledger("payment")).toHaveLength(1);
    expect(await expectStatus("succeeded")).toMatchObject({ attention: "contradicted" });
    reply.release();
    await paying;
  },
);

test.each([
  ["pm_usBankAccount_success", "succeeded"],
  ["pm_usBankAccount_insufficientFunds", "declined"],
])("an accepted debit by %s is %s, whatever others' cards do before and after", async (method, status) => {
  const world = await scene(ANONYMOUS);
  const { sim, stripe, run, pass, expectStatus } = world;
  const { id } = await stripe.invoices.finalizeInvoice((await draft(world)).id);
  sim.faults.add({ kind: "unavailable", method: "POST", path: "/v1/invoices/*/pay", times: Infinity });
  await run((s) => s.invoices.pay(id, { payment_method: method }));
  sim.faults.clear();
  await expect(stripe.invoices.pay(id, { payment_method: "pm_card_chargeDeclined" })).rejects.toThrow();
  if (status === "declined") sim.faults.add({ kind: "unavailable", path: "/v1/charges", times: Infinity });
  await pass(HOUR);
  sim.advance(6 * DAY);
  sim.faults.clear();
  if (status === "declined") await stripe.invoices.pay(id, { payment_method: "pm_card_visa" });
  await pass(DAY, { steps: 4 });
  await expectStatus(status);
});

describe("a refund on a reader", () => {
  async function atTill() {
    const world = await scene();
    const { stripe, run } = world;
    const intent = await stripe.paymentIntents.create({ ...card(), confirm: true, off_session: true });
    const { id } = await stripe.terminal.readers.create({
      registration_code: "simulated-wpe",
      location: "tml_1",
    });
    const payment_intent = intent.id;
    const refund = (more) => run((s) => s.terminal.readers.refundPayment(id, { payment_intent, ...more }));
    return { ...world, id, payment_intent, refund };
  }

  test("in full is not proved by a refund of a part, but by one of the rest", async () => {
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
    const other = await stripe.refunds.create({ payment_intent, amount: 100 });
    await refund();
    const made = await stripe.refunds.create({ payment_intent });
    sim.updateObject(id, { action: null });
    await pass(HOUR, { steps: 3 });
    await expectStatus("succeeded");

    sim.failRefund(other.id);
    await pass(2 * DAY, { steps: 3 });
    expect(await once.refresh("k")).toMatchObject({ status: "succeeded" });
    sim.failRefund(made.id);
    await pass(7 * DAY, { steps: 3 });
    expect(await once.get("k")).toMatchObject({ status: "declined", attention: "failed_late" });
  });

  test.each([
    { named: 0, fails: 0, status: "declined" },
    { named: 0, fails: 1, status: "succeeded" },
    { named: 1, fails: 1, status: "succeeded" },
  ])("is $status if the reader names refund $named of two alike, and $fails fails", async (row) => {
    const { sim, stripe, once, id, payment_intent, refund, pass } = await atTill();
    await refund({ amount: 100 });
    const make = async () => (await stripe.refunds.create({ payment_intent, amount: 100 })).id;
    const made = [await make(), await make()];
    const refund_payment = { payment_intent, refund: made[row.named] };
    sim.updateObject(id, { action: { type: "refund_payment", status: "succeeded", refund_payment } });
    await pass(HOUR, { steps: 3 });
    sim.failRefund(made[row.fails]);
    await pass(8 * DAY, { steps: 4 });
    expect((await once.get("k")).status).toBe(row.status);
  });

  test("stays made when it is pruned, and then read by an API key that may not read refunds", async () => {
    const { sim, stripe, once, open, id, payment_intent, refund, pass } = await atTill();
    await refund();
    await stripe.refunds.create({ payment_intent });
    sim.updateObject(id, { action: null });
    await pass(HOUR, { steps: 3 });
    await pass(100 * DAY, { steps: 5 });
    expect(await once.prune()).toMatchObject({ operations: 1 });
    await open({ apiKey: sim.createRestrictedKey({ terminal: "write" }) }).refresh("k");
    sim.advance(1000);
    expect((await once.refresh("k")).status).toBe("succeeded");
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
