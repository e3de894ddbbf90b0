import { expect, test } from "vitest";
import { DAY, errorOf, eventTypes, inProcess } from "./setup.js";

async function withCustomer(default_payment_method: string) {
  const { sim, stripe } = inProcess();
  const { id: customer } = await stripe.customers.create({ invoice_settings: { default_payment_method } });
  const price = await stripe.prices.create({
    currency: "usd",
    unit_amount: 1500,
    recurring: { interval: "month" },
    product_data: { name: "Plan" },
  });
  return { sim, stripe, customer, items: [{ price: price.id, quantity: 2 }] };
}

test("an invoice gathers items, survives a decline, and is paid once", async () => {
  const { sim, stripe, customer } = await withCustomer("pm_card_chargeCustomerFail");
  await stripe.invoiceItems.create({ customer, amount: 300, currency: "usd" });
  const { id } = await stripe.invoices.create({ customer, pending_invoice_items_behavior: "include" });
  await stripe.invoiceItems.create({ customer, amount: 400, invoice: id });
  expect(await stripe.invoices.finalizeInvoice(id)).toMatchObject({ status: "open", amount_due: 700 });
  expect((await errorOf(stripe.invoices.pay(id))).code).toBe("card_declined");
  expect(await stripe.invoices.pay(id, { payment_method: "pm_card_visa" })).toMatchObject({
    status: "paid",
    attempt_count: 1,
  });
  expect((await errorOf(stripe.invoices.pay(id))).statusCode).toBe(400);
  expect(sim.ledger()).toMatchObject([{ kind: "payment", amount: 700, party: customer }]);
  expect(eventTypes(sim).filter((type) => type.startsWith("invoice."))).toEqual([
    "invoice.created",
    "invoice.finalized",
    "invoice.payment_failed",
    "invoice.paid",
    "invoice.payment_succeeded",
  ]);
});

test("a void invoice cannot be paid, by either way", async () => {
  const { sim, stripe, customer, items } = await withCustomer("pm_card_chargeCustomerFail");
  const invoice = (await stripe.subscriptions.create({ customer, items })).latest_invoice as string;
  expect((await stripe.invoices.voidInvoice(invoice)).status).toBe("void");
  await errorOf(stripe.invoices.pay(invoice, { payment_method: "pm_card_visa" }));
  expect(sim.objects("payment_intent")).toMatchObject([{ status: "canceled" }]);
});

test("a subscription is charged, canceled once, and then listed only on request", async () => {
  const { sim, stripe, customer, items } = await withCustomer("pm_card_visa");
  const { id, status } = await stripe.subscriptions.create({ customer, items });
  expect(status).toBe("active");
  expect(sim.ledger()).toMatchObject([{ amount: 3000 }]);
  await stripe.subscriptions.cancel(id);
  expect((await errorOf(stripe.subscriptions.cancel(id))).statusCode).toBe(404);
  expect((await stripe.subscriptions.retrieve(id)).status).toBe("canceled");
  expect((await stripe.subscriptions.list({ customer })).data).toEqual([]);
  expect((await stripe.subscriptions.list({ customer, status: "all" })).data).toHaveLength(1);
});

test("a subscription is incomplete until its first invoice is paid", async () => {
  const { sim, stripe, customer, items } = await withCustomer("pm_card_chargeCustomerFail");
  const refusal = await errorOf(
    stripe.subscriptions.create({ customer, items, payment_behavior: "error_if_incomplete" }),
  );
  expect([refusal.statusCode, sim.objects("subscription")]).toEqual([402, []]);
  const { id, status, latest_invoice } = await stripe.subscriptions.create({ customer, items });
  expect(status).toBe("incomplete");
  await stripe.invoices.pay(latest_invoice as string, { payment_method: "pm_card_visa" });
  expect(sim.object("subscription", id)?.status).toBe("active");
});

test("a customer's balance transactions add up, and are a sublist", async () => {
  const { sim, stripe, customer } = await withCustomer("pm_card_visa");
  await stripe.customers.createBalanceTransaction(customer, { amount: -500, currency: "usd" });
  await stripe.customers.createBalanceTransaction(customer, { amount: 200, currency: "usd" });
  const { data } = await stripe.customers.listBalanceTransactions(customer);
  expect(data.map(({ ending_balance }) => ending_balance)).toEqual([-300, -500]);
  expect(sim.totals()).toEqual([{ kind: "customer_balance", currency: "usd", count: 2, amount: -300 }]);
});

test("a meter event's identifier is unique for a day", async () => {
  const { sim, stripe } = inProcess();
  const send = () =>
    stripe.billing.meterEvents.create({ event_name: "calls", identifier: "i", payload: { value: "1" } });
  await send();
  expect((await errorOf(send())).message).toContain("already exists");
  sim.advance(DAY + 1000);
  await send();
  expect(sim.objects("billing.meter_event")).toHaveLength(2);
});

test("a request for several lines changes none of them if one is refused", async () => {
  const { sim, stripe, customer } = await withCustomer("pm_card_visa");
  const { id } = await stripe.invoices.create({ customer });
  const { lines } = await stripe.invoices.addLines(id, { lines: [{ amount: 100 }] });
  const [good, bad] = [lines.data[0].id, "il_missing"];

  await errorOf(stripe.invoices.addLines(id, { lines: [{ amount: 200 }, { description: "No amount" }] }));
  await errorOf(stripe.invoices.updateLines(id, { lines: [good, bad].map((id) => ({ id, amount: 5 })) }));
  await errorOf(
    stripe.invoices.removeLines(id, { lines: [good, bad].map((id) => ({ id, behavior: "delete" })) }),
  );
  expect((await stripe.invoices.retrieve(id)).lines).toEqual(lines);
  expect(sim.objects("invoiceitem")).toHaveLength(1);
});

test("an invoice's lines are listed a page at a time, in either direction", async () => {
  const { stripe, customer } = await withCustomer("pm_card_visa");
  const { id } = await stripe.invoices.create({ customer });
  const { lines } = await stripe.invoices.addLines(id, { lines: [1, 2, 3, 4].map((amount) => ({ amount })) });
  const page = async (params) => {
    const { data, has_more } = await stripe.invoices.listLineItems(id, { limit: 2, ...params });
    return [data.map(({ amount }) => amount), has_more];
  };

  expect(await page({})).toEqual([[1, 2], true]);
  expect(await page({ starting_after: lines.data[1].id })).toEqual([[3, 4], false]);
  expect(await page({ ending_before: lines.data[3].id })).toEqual([[2, 3], true]);
  expect((await errorOf(page({ starting_after: "il_missing" }))).code).toBe("resource_missing");
});
