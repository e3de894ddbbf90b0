// What the model check has found around rulings, each told again through the public API.
import { expect, test } from "vitest";
import { CONFIRM, DAY, HOUR, MINUTE, QUICK, REFUND, world } from "../support/world.js";

const SIGNED = { by: "ops", reason: "I looked in the Dashboard." };
const NOT_HAPPENED = { happened: false, ...SIGNED } as const;

const confirm = (id: string, payment_method: string) => (client) =>
  client.paymentIntents.confirm(id, { payment_method, off_session: true });

/** Every send of the call meets the fault. It is given up in doubt, and ruled not to have happened. */
async function ruleOut({ once, sim }, fault, call) {
  sim.faults.add({ ...fault, times: Infinity });
  await once.run("k", call);
  await once.cancel("k");
  sim.faults.clear();
  await once.resolve("k", NOT_HAPPENED);
}

test("a second effect is not hidden behind the flag of the ruling that led to it", async () => {
  const { once, sim, pass, refundable } = await world();
  sim.faults.add({ kind: "saved_500_later", ...REFUND, delayMs: MINUTE });
  await once.run("k", await refundable());
  await once.resolve("k", NOT_HAPPENED);
  sim.faults.add({ kind: "reset_after", ...REFUND, times: Infinity });
  await once.retry("k", { after: 1 });
  sim.advance(2 * MINUTE);
  // The first refund is heard of before the retry's.
  const late = sim.webhooks.take().findLast(({ event }) => event.type === "refund.created");
  await once.webhook(late.request());
  sim.faults.clear();
  await pass(HOUR, { steps: 3 });

  expect(sim.ledger("refund")).toHaveLength(2);
  expect(await once.get("k")).toMatchObject({ status: "succeeded", attention: "second_effect" });
});

test("a ruling cannot give a retry the object of the attempt before it", async () => {
  const { once, sim, pass, refundable } = await world();
  sim.faults.add({ kind: "saved_500_later", ...REFUND, delayMs: MINUTE });
  await once.run("k", await refundable());
  await once.resolve("k", NOT_HAPPENED);
  sim.faults.add({ kind: "saved_500_not_done", ...REFUND });
  await once.retry("k", { after: 1 });
  await pass(HOUR, { steps: 3 });
  const [{ object: objectId }, ...others] = sim.ledger("refund");

  expect(others).toEqual([]);
  await expect(once.resolve("k", { happened: true, objectId, ...SIGNED })).rejects.toThrow("earlier attempt");
  expect(await once.get("k")).toMatchObject({ status: "succeeded", attention: "contradicted" });
});

test("a ruling is still held against the intent after its retry was declined", async () => {
  const { once, sim, stripe, pass } = await world();
  const { id } = await stripe.paymentIntents.create({ amount: 900, currency: "usd" });
  await ruleOut({ once, sim }, { kind: "request_lost", ...CONFIRM }, confirm(id, "pm_card_visa"));
  await once.run("k", confirm(id, "pm_card_chargeDeclined"), { replace: true });
  await once.retry("k", { after: 1 });
  await pass(HOUR, { steps: 2 });
  expect(await once.get("k")).toMatchObject({ status: "declined", attempt: 2 });

  // As if Stripe did the first one's work after all, with no key in its event.
  await confirm(id, "pm_card_visa")(stripe);
  await pass(2 * DAY, { steps: 2 });
  expect(await once.get("k")).toMatchObject({ status: "succeeded", attention: "contradicted" });
});

test("a ruling is still held against the invoice after its retry was declined", async () => {
  const { once, sim, stripe, pass } = await world({ simulator: { events: { missingRate: 1 } } });
  const { id: customer } = await stripe.customers.create({});
  const bad = await stripe.paymentMethods.attach("pm_card_chargeCustomerFail", { customer });
  const good = await stripe.paymentMethods.attach("pm_card_visa", { customer });
  const charges = (card: string) =>
    stripe.customers.update(customer, { invoice_settings: { default_payment_method: card } });
  const { id } = await stripe.invoices.create({ customer });
  await stripe.invoiceItems.create({ customer, invoice: id, amount: 900, currency: "usd" });
  await charges(bad.id);
  await ruleOut({ once, sim }, { kind: "request_lost", method: "POST" }, (client) => client.invoices.pay(id));
  await once.retry("k", { after: 1 });
  await pass(HOUR, { steps: 2 });
  expect(await once.get("k")).toMatchObject({ status: "declined", attempt: 2 });

  await charges(good.id);
  await stripe.invoices.pay(id);
  await pass(2 * DAY, { steps: 2 });
  expect(await once.get("k")).toMatchObject({ status: "succeeded", attention: "contradicted" });
});

test("a plan change that a failed retry left in force does not call the ruling wrong", async () => {
  const { once, sim, stripe, pass } = await world();
  const { id: customer } = await stripe.customers.create({});
  const charges = async (card: string) => {
    const { id } = await stripe.paymentMethods.attach(card, { customer });
    await stripe.customers.update(customer, { invoice_settings: { default_payment_method: id } });
  };
  await charges("pm_card_visa");
  const { id: price } = await stripe.prices.create({
    currency: "usd",
    unit_amount: 1000,
    recurring: { interval: "month" },
    product_data: { name: "Seat" },
  });
  const { id, items } = await stripe.subscriptions.create({ customer, items: [{ price }] });
  const seats = (quantity: number) => (client) =>
    client.subscriptions.update(id, {
      items: [{ id: items.data[0].id, quantity }],
      proration_behavior: "always_invoice",
    });
  await ruleOut({ once, sim }, { kind: "request_lost", method: "POST" }, seats(5));
  await seats(2)(stripe);
  await charges("pm_card_chargeCustomerFail");
  await once.retry("k", { after: 1 });
  await stripe.invoices.voidInvoice((await stripe.subscriptions.retrieve(id)).latest_invoice as string);
  await pass(2 * DAY, { steps: 4 });

  expect(sim.ledger("payment").map(({ amount }) => amount)).toEqual([1000, 1000]);
  expect(await once.get("k")).toMatchObject({ status: "canceled", attempt: 2 });
  expect(await once.list({ attention: true })).toEqual([]);
});

test("an invoice that another key pays after a declined retry does not call the ruling wrong", async () => {
  const { once, sim, stripe, pass } = await world();
  const { id: customer } = await stripe.customers.create({});
  const bad = await stripe.paymentMethods.attach("pm_card_chargeCustomerFail", { customer });
  const good = await stripe.paymentMethods.attach("pm_card_visa", { customer });
  await stripe.customers.update(customer, { invoice_settings: { default_payment_method: bad.id } });
  const { id } = await stripe.invoices.create({ customer });
  await stripe.invoiceItems.create({ customer, invoice: id, amount: 900, currency: "usd" });
  await ruleOut({ once, sim }, { kind: "request_lost", method: "POST" }, (client) => client.invoices.pay(id));
  await once.retry("k", { after: 1 });
  await once.run("other", (client) => client.invoices.pay(id, { payment_method: good.id }));
  await pass(40 * DAY, { steps: 10 });

  expect(sim.ledger("payment").map(({ key }) => key)).toEqual(["other"]);
  expect(await once.get("k")).toMatchObject({ status: "declined", attempt: 2 });
  expect(await once.list({ attention: true })).toEqual([]);
});

test("the event of an invoice's declined try does not call its ruling wrong", async () => {
  const { once, sim, stripe, pass, deliver } = await world();
  const { id: customer } = await stripe.customers.create({});
  const bad = await stripe.paymentMethods.attach("pm_card_chargeCustomerFail", { customer });
  const { id } = await stripe.invoices.create({ customer });
  await stripe.invoiceItems.create({ customer, invoice: id, amount: 900, currency: "usd" });
  await stripe.invoices.finalizeInvoice(id);
  await ruleOut({ once, sim }, { kind: "request_lost", method: "POST" }, (client) =>
    client.invoices.pay(id, { payment_method: bad.id }),
  );
  // The request arrives after all.
  await expect(
    stripe.invoices.pay(id, { payment_method: bad.id }, { idempotencyKey: "k" }),
  ).rejects.toThrow();
  await deliver(sim.webhooks.take().filter(({ event }) => event.type === "invoice.payment_failed"));
  await pass(HOUR, { steps: 2 });

  expect(await stripe.invoices.retrieve(id)).toMatchObject({ status: "open", attempted: true });
  expect(await once.list({ attention: true })).toEqual([]);
});

test("the late news that a try was declined does not overturn its ruling in silence", async () => {
  const { once, sim, stripe, pass, deliver } = await world({
    policy: { ...QUICK, maxRetries: 0 },
    simulator: { events: { missingRate: 1 } },
  });
  const { id } = await stripe.paymentIntents.create({ amount: 900, currency: "usd" });
  await ruleOut({ once, sim }, { kind: "reset_after", ...CONFIRM }, confirm(id, "pm_card_chargeDeclined"));
  await confirm(id, "pm_card_visa")(stripe);
  await deliver();
  await pass(HOUR, { steps: 2 });

  expect(await once.get("k")).toMatchObject({ status: "succeeded", attention: "contradicted" });
});

test("a ruling that proves wrong after pruning still runs the effects", async () => {
  const receipts = [];
  const { once, sim, pass, deliver, refundable } = await world({
    effects: { receipt: { run: ({ outcome }) => void receipts.push(outcome.key) } },
  });
  sim.faults.add({ kind: "saved_500_later", ...REFUND, delayMs: 100 * DAY });
  await once.run("k", await refundable(), { effects: ["receipt"] });
  await once.resolve("k", NOT_HAPPENED);
  await pass(95 * DAY);
  expect(await once.prune()).toMatchObject({ operations: 1 });
  sim.advance(6 * DAY);
  await deliver();
  await pass(MINUTE);

  expect(await once.get("k")).toMatchObject({ status: "succeeded", attention: "contradicted" });
  expect(receipts).toEqual(["k"]);
});

test("a delete that is ruled to have happened gives the id of what is gone", async () => {
  const { once, sim, stripe } = await world();
  const { id } = await stripe.coupons.create({ percent_off: 10 });
  sim.faults.add({ kind: "request_lost", method: "DELETE", times: Infinity });
  await once.run("k", (client) => client.coupons.del(id));
  await once.cancel("k");
  sim.faults.clear();
  await stripe.coupons.del(id);

  const { value } = await once.resolve("k", { happened: true, ...SIGNED });
  expect(value).toEqual({ id, object: "coupon", deleted: true });
});
