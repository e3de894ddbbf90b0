// Faults that the simulation or a reading of the engine found, each at its smallest.
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { CONFIRM, CREATE, card, DAY, HOUR, MINUTE, QUICK, REFUND, world } from "../support/world.js";

const CANCEL = { method: "POST", path: "/v1/payment_intents/*/cancel" };
const CAPTURE = { method: "POST", path: "/v1/payment_intents/*/capture" };
const RETURN = { return_url: "https://shop.invalid/done" };

test("a gateway's error that Stripe replays uses up its key, like a saved 500", async () => {
  const { sim, once } = await world({ simulator: { quirks: { gatewayErrorSaved: true } } });
  sim.faults.add({ ...CONFIRM, kind: "html_502_before" });
  expect((await once.pay("k", card())).status).toBe("succeeded");
  expect(sim.ledger("payment")).toHaveLength(1);
});

test("a 403 that Stripe replays uses up the key of a cancel", async () => {
  const { sim, once, pass } = await world({ simulator: { quirks: { permissionErrorSaved: true } } });
  await once.pay("k", card("pm_card_visa", { capture_method: "manual" }));
  sim.faults.add({ ...CANCEL, kind: "forbidden" });
  await once.cancel("k");
  await pass(10 * MINUTE, { steps: 3 });
  expect((await once.get("k")).status).toBe("canceled");
});

test("a refusal stops needing attention once the request has gone through", async () => {
  const { sim, once, pass } = await world();
  await once.pay("k", card("pm_card_chargeDeclined"));
  sim.expireApiKey();
  await once.pay("k", card());
  await pass(5 * MINUTE, { steps: 5 });
  expect((await once.get("k")).attention).toBe("refused");
  sim.restoreApiKey();
  await pass(2 * MINUTE);
  expect((await once.get("k")).status).toBe("succeeded");
  expect(await once.list({ attention: true })).toEqual([]);
});

test("a thin event does not hide its snapshot from a handler", async () => {
  const handled = [];
  const events = { log: { on: ["payment_intent.succeeded"], run: ({ event }) => handled.push(event.type) } };
  const { once, pass, deliver } = await world({ events, simulator: { webhooks: { payload: "thin" } } });
  await once.pay("k", card());
  await deliver();
  await pass(HOUR);
  expect(handled).toEqual(["payment_intent.succeeded"]);
});

test("a refusal that arrives after its send was repeated does not speak for the repeat", async () => {
  const { sim, open, refundable } = await world();
  const refund = await refundable();
  const once = open({ stripe: { ...sim.config, timeout: 60_000 }, policy: { ...QUICK, maxRetries: 1 } });
  sim.faults.add({ ...REFUND, kind: "forbidden" }, { ...REFUND, kind: "reset_after" });
  const first = sim.hold("after", REFUND);
  const outcome = once.run("k", refund);
  await first.reached;
  const second = sim.hold("after", REFUND);
  sim.advance(QUICK.attemptTimeoutMs);
  await second.reached;
  first.release();
  await new Promise((resolve) => setTimeout(resolve, 100));
  second.release();
  expect(await outcome).toMatchObject({ status: "pending", mayHaveExecuted: true });
  expect(sim.ledger("refund")).toHaveLength(1);
});

test("a lock timeout saved under the key does not leave the next card unknown", async () => {
  const { sim, once } = await world({
    policy: { ...QUICK, maxRetries: 0 },
    simulator: { quirks: { lockTimeoutSaved: true } },
  });
  sim.faults.add({ ...CREATE, kind: "lock_timeout" });
  expect((await once.pay("k", card())).status).toBe("pending");
  expect((await once.pay("k", card("pm_card_amex"), { replace: true })).status).toBe("succeeded");
});

test("a second confirm does not hide that the customer finished the first", async () => {
  const { sim, once, stripe } = await world();
  const { id } = await stripe.paymentIntents.create({ amount: 450, currency: "usd" });
  const confirm = (payment_method) => (client) =>
    client.paymentIntents.confirm(id, { payment_method, ...RETURN });
  await once.run("k", confirm("pm_card_threeDSecure2Required"));
  sim.authenticate(id);
  expect((await once.run("k", confirm("pm_card_visa"), { replace: true })).status).toBe("succeeded");
  expect(sim.ledger("payment")).toHaveLength(1);
});

test("an intent whose debit bounces is canceled before it is declined, since a browser may hold it", async () => {
  const { sim, once, pass } = await world();
  const { value } = await once.run("k", (client) =>
    client.paymentIntents.create({ amount: 450, currency: "usd" }),
  );
  sim.payIntent(value.id, "pm_usBankAccount_insufficientFunds");
  await pass(10 * DAY, { steps: 10 });
  expect((await once.get("k")).status).toBe("declined");
  expect(sim.object("payment_intent", value.id).status).toBe("canceled");
});

test("a Session whose bounced debit is never announced is declined all the same", async () => {
  const { sim, once, pass } = await world({ simulator: { events: { missingRate: 1 } } });
  const price_data = { currency: "usd", unit_amount: 450, product_data: { name: "Tea" } };
  const { value } = await once.run("k", (client) =>
    client.checkout.sessions.create({ mode: "payment", line_items: [{ quantity: 1, price_data }] }),
  );
  sim.completeSession(value.id, "pm_usBankAccount_insufficientFunds");
  await pass(35 * DAY, { steps: 7 });
  expect((await once.get("k")).status).toBe("declined");
});

test("a debit that Stripe never shows the end of comes to need attention, once", async () => {
  const { sim, once, pass } = await world({ simulator: { events: { missingRate: 1 } } });
  await once.pay("k", card("pm_usBankAccount_success"));
  sim.faults.add({ method: "GET", kind: "forbidden", times: 1000 });
  await pass(35 * DAY, { steps: 7 });
  expect(await once.get("k")).toMatchObject({ status: "pending", attention: "unresolved" });
  await once.acknowledge("k", { by: "ops", reason: "The debit bounced." });
  await pass(14 * DAY, { steps: 2 });
  expect(await once.list({ attention: true })).toEqual([]);
});

test("a delete in doubt settles although its target could not be read beforehand", async () => {
  const { sim, once, stripe, pass } = await world({
    policy: { ...QUICK, maxRetries: 0 },
    simulator: { events: { missingRate: 1 } },
  });
  const { id } = await stripe.customers.create({});
  sim.faults.add({ method: "GET", kind: "forbidden" }, { method: "DELETE", kind: "reply_lost" });
  await once.run("k", (client) => client.customers.del(id));
  await pass(HOUR, { steps: 3 });
  expect((await once.get("k")).status).toBe("succeeded");
});

test("the last look at a refund is repeated until Stripe answers it", async () => {
  const { sim, once, pass, refundable } = await world({ simulator: { events: { missingRate: 1 } } });
  const { value } = await once.run("k", await refundable());
  sim.failRefund(value.id);
  sim.faults.outage();
  await pass(32 * DAY);
  sim.faults.clear();
  await pass(8 * DAY, { steps: 2 });
  expect(await once.get("k")).toMatchObject({ status: "declined", attention: "failed_late" });
});

test("through once.stripe, a declined card is tried again once Stripe has forgotten the key", async () => {
  const { sim, once, posts } = await world();
  const params = card("pm_card_chargeDeclined", { confirm: true, off_session: true });
  const collect = () => expect(once.stripe.paymentIntents.create(params, { idempotencyKey: "k" })).rejects;
  for (const [waitMs, creates] of [
    [0, 1],
    [HOUR, 1],
    [3 * DAY, 2],
    [HOUR, 2],
  ]) {
    sim.advance(waitMs);
    await collect().toMatchObject({ type: "StripeCardError" });
    expect(posts(CREATE)).toHaveLength(creates);
  }
});

test("an effect that hangs is given up on after an hour, and run again", async () => {
  let runs = 0;
  const effects = { receipt: { run: () => (++runs === 1 ? new Promise(() => {}) : undefined) } };
  const { once, pass } = await world({ effects });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  await once.pay("k", card(), { effects: ["receipt"] });
  while (runs === 0) await new Promise(setImmediate);
  vi.advanceTimersByTime(HOUR);
  vi.useRealTimers();
  await pass(2 * MINUTE, { steps: 2 });
  expect((await once.story("k")).effects).toMatchObject([{ state: "done", runs: 2 }]);
});

test("a cancel that comes in during a capture outlives that capture's refusal", async () => {
  const { sim, once } = await world();
  await once.pay("k", card("pm_card_visa", { capture_method: "manual" }));
  const gate = sim.hold("after", CAPTURE);
  const capturing = once.capture("k", { amount_to_capture: 900 });
  await gate.reached;
  const canceling = once.cancel("k");
  while ((await once.get("k")).reason !== "canceling") await new Promise(setImmediate);
  gate.release();
  await capturing;
  expect((await canceling).status).toBe("canceled");
});

test("a damaged record is reported, and holds up no other", async () => {
  const { once, pass, database, errors } = await world();
  for (const key of ["a", "b", "c"]) await once.enqueuePay(key, card());
  new Sqlite(database).exec("UPDATE payonce_operations SET doc = '{' WHERE key = 'b'").close();
  await pass(MINUTE);
  for (const key of ["a", "c"]) expect((await once.get(key)).status).toBe("succeeded");
  expect(errors).toEqual([expect.stringContaining('"b" is damaged')]);
});

test("a ruling's last look stays owed while Stripe does not answer", async () => {
  const { once, sim, pass, refundable } = await world();
  sim.faults.add({ kind: "saved_500_later", ...REFUND, delayMs: HOUR });
  await once.run("k", await refundable());
  await once.resolve("k", { happened: false, by: "ada", reason: "Not in the Dashboard." });
  sim.faults.add({ kind: "html_502_after", method: "GET", path: "/v1/refunds", times: 4 });
  await pass(32 * DAY);
  expect((await once.get("k")).status).toBe("canceled");

  await pass(DAY);
  expect(await once.get("k")).toMatchObject({ status: "succeeded", attention: "contradicted" });
});

test("a declined replacement leaves the intent with the customer, and it is still watched", async () => {
  const { once, sim, stripe, pass } = await world();
  const { id } = await stripe.paymentIntents.create({ amount: 450, currency: "usd" });
  const confirm = (payment_method) =>
    once.run("k", (client) => client.paymentIntents.confirm(id, { payment_method, ...RETURN }), {
      replace: true,
    });
  await confirm("pm_card_threeDSecure2Required");
  expect(await confirm("pm_card_chargeDeclined")).toMatchObject({
    status: "requires_action",
    error: { code: "card_declined" },
  });

  sim.payIntent(id);
  await pass(MINUTE);
  expect(await once.get("k")).toMatchObject({ status: "succeeded" });
});

async function invoiceWhoseReplyIsLost(simulator = {}) {
  const parts = await world({ policy: { ...QUICK, maxRetries: 0 }, simulator });
  const { once, sim, stripe } = parts;
  const { id: customer } = await stripe.customers.create({});
  const { id } = await stripe.invoices.create({ customer });
  await stripe.invoiceItems.create({ customer, invoice: id, amount: 500, currency: "usd" });
  await stripe.invoices.finalizeInvoice(id);
  sim.faults.add({ method: "POST", key: "k", kind: "reset_after" });
  return {
    ...parts,
    pay: () => once.run("k", (client) => client.invoices.pay(id, { payment_method: "pm_card_visa" })),
    anotherFails: () =>
      expect(stripe.invoices.pay(id, { payment_method: "pm_card_chargeCustomerFail" })).rejects.toThrow(),
  };
}

test.each([4, 62])(
  "an invoice's payment in doubt is not taken, %i days on, for another's try that failed just before it",
  async (days) => {
    const { once, sim, pass, pay, anotherFails } = await invoiceWhoseReplyIsLost();
    const gate = sim.hold("before", { method: "POST", key: "k" });
    const paying = pay();
    await gate.reached;
    await anotherFails();
    gate.release();
    await paying;
    await pass(days * DAY, { steps: 2 });
    expect((await once.get("k")).status).toBe("succeeded");
    expect(sim.ledger("payment")).toHaveLength(1);
  },
);

test("an invoice's payment in doubt is not taken for an earlier try that Stripe refused to show", async () => {
  const { once, sim, pass, pay, anotherFails } = await invoiceWhoseReplyIsLost({
    events: { missingRate: 1 },
  });
  await anotherFails();
  sim.faults.add({ method: "GET", path: "/v1/invoice_payments", kind: "forbidden" });
  await pay();
  await pass(4 * DAY, { steps: 2 });
  expect((await once.get("k")).status).toBe("succeeded");
  expect(sim.ledger("payment")).toHaveLength(1);
});

test("a write that an event has proved waits out an outage for its object", async () => {
  const { once, sim, stripe, pass, deliver } = await world({ simulator: { accounts: ["acct_shop"] } });
  const { id } = await stripe.transfers.create({ amount: 900, currency: "usd", destination: "acct_shop" });
  sim.faults.add({ method: "POST", kind: "saved_500_done" });
  await once.run("k", (client) => client.transfers.createReversal(id, { amount: 500 }));
  sim.faults.add({ method: "GET", kind: "unavailable", times: 1000 });
  await deliver();
  await pass(MINUTE);
  sim.faults.clear();
  await pass(10 * MINUTE, { steps: 2 });
  const [reversal] = sim.objects("transfer_reversal");
  expect(await once.get("k")).toMatchObject({ status: "succeeded", value: { id: reversal.id } });
});

test("a write waits for its target to be read, if Stripe fails that read with a 402", async () => {
  const { sim, once, stripe, pass } = await world();
  const { id } = await stripe.customers.create({});
  sim.faults.add({ method: "GET", path: `/v1/customers/${id}`, kind: "request_failed_402" });
  sim.faults.add({ method: "DELETE", kind: "reply_lost" });
  await once.run("k", (client) => client.customers.del(id));
  await pass(MINUTE, { steps: 3 });
  const methods = sim.requests().filter(({ path }) => path.endsWith(id));
  expect(methods.slice(0, 3).map(({ method }) => method)).toEqual(["GET", "GET", "DELETE"]);
  expect((await once.get("k")).status).toBe("succeeded");
});

test("a queued payment that is rejected needs attention, whoever happened to send it", async () => {
  const { once } = await world();
  await once.enqueuePay("k", card("pm_card_visa", { amount: 0 }));
  expect(await once.capture("k")).toMatchObject({ status: "rejected", attention: "dropped" });
});

test("a write that an event has proved waits out a 403 for its object", async () => {
  const { sim, once, stripe, pass } = await world({
    simulator: { accounts: ["acct_shop"], quirks: { lateWorkCarriesKey: true } },
  });
  const { id } = await stripe.transfers.create({ amount: 900, currency: "usd", destination: "acct_shop" });
  const path = `/v1/transfers/${id}/reversals`;
  await once.run("earlier", (client) => client.transfers.createReversal(id, { amount: 100 }));
  sim.faults.add(
    { method: "POST", kind: "saved_500_done" },
    { method: "GET", path, kind: "forbidden", times: 2 },
  );
  await once.run("k", (client) => client.transfers.createReversal(id, { amount: 700 }));
  await pass(10 * MINUTE, { steps: 10 });
  expect(await once.get("k")).toMatchObject({ status: "succeeded", value: { amount: 700 } });
});

test("a queued write that meets a bad API key still reads its target before it is sent", async () => {
  const { sim, once, stripe, pass } = await world();
  const { id } = await stripe.customers.create({});
  await once.pay("earlier", card());
  await once.enqueue("k", (client) => client.customers.del(id));
  sim.expireApiKey();
  await once.tick();
  expect(sim.requests().filter(({ method }) => method === "DELETE")).toEqual([]);
  sim.restoreApiKey();
  await pass(10 * MINUTE, { steps: 3 });
  expect((await once.get("k")).status).toBe("succeeded");
});

test("a rejected write stays on the attention list if it is asked for again too late", async () => {
  const { sim, once, stripe } = await world();
  const { id } = await stripe.customers.create({});
  const remove = (client) => client.customers.del(id);
  sim.faults.add({ method: "DELETE", kind: "forbidden" });
  await once.enqueue("k", remove);
  await once.tick();
  const asking = once.enqueue("k", remove, { sendForMs: MINUTE });
  // The process freezes while it waits for the journal.
  setImmediate(() => sim.advance(HOUR));
  await asking;
  expect(await once.get("k")).toMatchObject({ status: "canceled", attention: "dropped" });
});

test("a retry's event is not taken for that of an attempt that was ruled out under the same key", async () => {
  const { sim, once, stripe, pass, deliver } = await world({
    policy: { ...QUICK, maxRetries: 0 },
    simulator: { accounts: ["acct_shop"] },
  });
  const { id } = await stripe.transfers.create({ amount: 900, currency: "usd", destination: "acct_shop" });
  sim.faults.add({ method: "POST", kind: "request_lost" });
  await once.run("k", (client) => client.transfers.createReversal(id, { amount: 700 }));
  await pass(2 * DAY);
  await once.resolve("k", { happened: false, by: "ops", reason: "Stripe shows none." });
  await once.retry("k", { after: 1 });
  await deliver();
  await pass(MINUTE);
  expect(await once.get("k")).toMatchObject({ status: "succeeded", attempt: 2, value: { amount: 700 } });
  expect(await once.list({ attention: true })).toEqual([]);
});

test("a retry's work is not read back as that of the attempt that was ruled out", async () => {
  const { sim, once, stripe, pass } = await world();
  const { id } = await stripe.paymentIntents.create({
    ...card("pm_card_visa", { confirm: true, off_session: true, capture_method: "manual" }),
    payment_method_options: { card: { request_multicapture: "if_available" } },
  });
  sim.faults.add({ ...CAPTURE, kind: "saved_500_not_done" });
  await once.run("k", (client) =>
    client.paymentIntents.capture(id, { amount_to_capture: 100, final_capture: false }),
  );
  await once.resolve("k", { happened: false, by: "ops", reason: "Stripe shows none." });
  await once.retry("k", { after: 1 });
  await pass(DAY, { steps: 4 });
  expect(await once.get("k")).toMatchObject({ status: "succeeded", attempt: 2 });
  expect(await once.list({ attention: true })).toEqual([]);

  // As if Stripe did the first one's work after all.
  await stripe.paymentIntents.capture(id, { amount_to_capture: 100, final_capture: false });
  await pass(7 * DAY, { steps: 2 });
  expect(await once.list({ attention: true })).toHaveLength(1);
});

test("the failed charge of an earlier attempt does not reopen a key that was canceled", async () => {
  const { sim, once, pass } = await world({ simulator: { quirks: { declineAs400: true } } });
  const charge = (source: string) => (client) =>
    client.charges.create({ amount: 500, currency: "usd", source });
  await once.run("k", charge("tok_chargeDeclined"));
  await once.enqueue("k", charge("tok_visa"));
  await once.cancel("k");
  await pass(2 * DAY);
  await once.run("later", charge("tok_chargeDeclined"));
  expect((await once.run("k", charge("tok_visa"))).status).toBe("canceled");
  expect(sim.ledger("payment")).toEqual([]);
});

test("a probe whose replay is cut short is sent again", async () => {
  const { sim, once, pass } = await world({
    simulator: { accounts: ["acct_1"], balance: 0 },
    policy: { ...QUICK, maxRetries: 0 },
  });
  const transfer = (amount) =>
    once.run("k", (stripe) => stripe.transfers.create({ amount, currency: "usd", destination: "acct_1" }));
  expect(await transfer(900)).toMatchObject({ status: "rejected" });
  sim.topUp(700, "usd");
  const mismatch = sim.hold("after", { method: "POST" });
  const corrected = transfer(700);
  await mismatch.reached;
  sim.faults.add({ kind: "cut_body", method: "POST" });
  mismatch.release();
  await corrected;
  await pass(MINUTE);

  expect(await once.get("k")).toMatchObject({ status: "succeeded" });
  expect(sim.ledger("transfer")).toMatchObject([{ amount: 700 }]);
});
