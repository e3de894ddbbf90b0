// Faults that the simulation found where a key is held by a request that the journal does not recall, each at its smallest.
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { freshDatabase } from "../support/databases.js";
import { until } from "../support/waiting.js";
import { CREATE, card, HOUR, MINUTE, QUICK, REFUND, world } from "../support/world.js";
import { plan, subscribe } from "./billing.js";

const ONE_SEND = { ...QUICK, maxRetries: 0 };

test("a request in doubt that Stripe must have refused does not make a second effect of the forgotten one", async () => {
  const { sim, once, open, refundable, pass } = await world();
  const refund = await refundable();
  // As a backup that is minutes old, it believes that it is up to date.
  const restored = open({ database: await freshDatabase("sqlite"), policy: ONE_SEND });
  await restored.run("earlier", await refundable());
  const { payment_intent } = (await once.run("k", refund)).value;
  sim.faults.add({ ...REFUND, kind: "reply_lost" });
  await restored.run("k", (stripe) => stripe.refunds.create({ payment_intent, amount: 300 }));
  await restored.cancel("k");
  await pass(MINUTE, { by: restored });
  const outcome = await restored.get("k");
  expect(outcome).toMatchObject({ status: "succeeded", value: { amount: 200 } });
  expect(outcome.attention).not.toBe("second_effect");
  expect(sim.ledger("refund")).toHaveLength(2);
});

test("a payment takes the place of one whose intent never came back", async () => {
  const { sim, once } = await world({ policy: ONE_SEND });
  sim.faults.add({ ...CREATE, kind: "reply_lost" });
  await once.pay("k", { amount: 450, currency: "usd" });
  expect(await once.pay("k", card(), { replace: true })).toMatchObject({ status: "succeeded" });
  expect(sim.objects("payment_intent").map(({ status }) => status)).toContain("canceled");
});

test("a payment whose key is held outlasts an outage of the list that would clear it", async () => {
  const { sim, once, pass } = await world({ policy: ONE_SEND });
  sim.faults.add({ ...CREATE, kind: "reply_lost" });
  await once.pay("k", card("pm_card_amex", { off_session: true }));
  sim.faults.add({ method: "GET", kind: "forbidden", times: 1000 });
  await once.pay("k", card("pm_card_visa", { off_session: true }), { replace: true });
  await pass(HOUR, { steps: 12 });
  expect(await once.get("k")).toMatchObject({ status: "pending", attention: "refused" });
  sim.faults.clear();
  await pass(HOUR, { steps: 2 });
  expect((await once.get("k")).status).toBe("succeeded");
  expect(sim.ledger("payment")).toHaveLength(1);
});

test("a forgotten refusal does not stick because other code has made objects of the same kind", async () => {
  const { sim, once, open, stripe, pass } = await world({ simulator: { accounts: ["acct_shop"] } });
  const transfer = (amount: number) => ({ amount, currency: "usd", destination: "acct_shop" });
  await stripe.transfers.create(transfer(100));
  sim.faults.add({ method: "POST", kind: "saved_500_not_done" });
  await once.run("k", (client) => client.transfers.create(transfer(200)));
  const restored = open({ database: await freshDatabase("sqlite") });
  await restored.run("k", (client) => client.transfers.create(transfer(300)));
  await pass(30 * HOUR, { steps: 5, by: restored });
  expect((await restored.get("k")).status).toBe("canceled");
  expect(sim.ledger("transfer")).toHaveLength(1);
});

test("a payment's own create that ended in an error does not block the card that replaces it", async () => {
  const { sim, once, stripe } = await world({
    policy: ONE_SEND,
    simulator: { quirks: { gatewayErrorSaved: true }, events: { missingRate: 1 } },
  });
  await stripe.paymentIntents.create({ amount: 100, currency: "usd" });
  sim.faults.add({ ...CREATE, kind: "html_502_before" });
  await once.pay("k", card("pm_card_amex"));
  expect((await once.pay("k", card(), { replace: true })).status).toBe("succeeded");
});

test("a journal that finds its own stray intent is not called behind", async () => {
  const { sim, once, pass } = await world({ policy: ONE_SEND });
  sim.faults.add({ ...CREATE, kind: "reply_lost" });
  await once.pay("k", { amount: 450, currency: "usd" });
  await pass(72 * HOUR);
  expect((await once.get("k")).status).toBe("canceled");
  expect(await once.list({ attention: true })).not.toMatchObject([{ attention: "journal_behind" }]);
});

test("a walk that meets the intent of a canceled payment does not reopen it", async () => {
  const { sim, once } = await world({ policy: ONE_SEND });
  sim.faults.add({ ...CREATE, kind: "reply_lost" });
  await once.pay("k", { amount: 450, currency: "usd" });
  sim.faults.add({ method: "GET", kind: "forbidden" });
  expect((await once.cancel("k")).status).toBe("canceled");
  sim.advance(7 * HOUR);
  await once.pay("another", card());
  expect((await once.get("k")).status).toBe("canceled");
});

test("a walk that meets a declined hold on a charge does not take it for one that went through", async () => {
  const { sim, once } = await world();
  const hold = (client) =>
    client.charges.create({ amount: 450, currency: "usd", source: "tok_chargeDeclined", capture: false });
  await once.run("k", hold);
  sim.advance(7 * HOUR);
  await once.run("another", hold);
  expect((await once.get("k")).status).toBe("declined");
  expect(await once.list({ attention: true })).toEqual([]);
});

test.each([true, false])(
  "a card that follows a decline in a 400 pays once after a restore (unsaved: %s)",
  async (unsaved) => {
    const { sim, once, open } = await world({
      simulator: { quirks: { declineAs400: true, oddRefusalsUnsaved: unsaved } },
    });
    const intent = (method: string) => (client) =>
      client.paymentIntents.create(card(method, { confirm: true, off_session: true }));
    const restored = open({ database: await freshDatabase("sqlite") });
    await restored.run("earlier", intent("pm_card_chargeDeclined"));
    expect((await once.run("k", intent("pm_card_chargeDeclined"))).status).toBe("declined");
    expect(await once.retry("k", { after: 1 })).toMatchObject({ status: "declined", attempt: 2 });
    expect(sim.objects("charge")).toHaveLength(3);
    expect((await once.run("k", intent("pm_card_visa"))).status).toBe("succeeded");
    expect((await restored.run("k", intent("pm_card_visa"))).status).toBe("succeeded");
    expect(sim.ledger("payment")).toHaveLength(1);
  },
);

test("a request that Stripe must have refused is no second effect, though no process saw its window close", async () => {
  const { sim, once, open, refundable, pass } = await world();
  const refund = await refundable();
  const restored = open({ database: await freshDatabase("sqlite"), policy: ONE_SEND });
  await restored.run("earlier", await refundable());
  const { payment_intent } = (await once.run("k", refund)).value;
  sim.faults.add({ ...REFUND, kind: "reply_lost" });
  await restored.run("k", (stripe) => stripe.refunds.create({ payment_intent, amount: 300 }));
  await pass(96 * HOUR, { steps: 2, by: restored });
  const outcome = await restored.get("k");
  expect(outcome).toMatchObject({ status: "succeeded", value: { amount: 200 } });
  expect(outcome.attention).not.toBe("second_effect");
  expect(sim.ledger("refund")).toHaveLength(2);
});

test("a corrected request asks again what holds its key when Stripe fails the question", async () => {
  const { sim, once, stripe, pass } = await world({ simulator: { quirks: { oddRefusalsUnsaved: true } } });
  const { id } = await stripe.paymentIntents.create({
    ...card("pm_card_visa", { capture_method: "manual", confirm: true, off_session: true }),
    payment_method_options: { card: { request_multicapture: "if_available" } },
  });
  const capture = (amount_to_capture: number) =>
    once.run("k", (client) => client.paymentIntents.capture(id, { amount_to_capture, final_capture: false }));
  expect((await capture(900)).status).toBe("rejected");
  const mismatch = sim.hold("after", { method: "POST" });
  const corrected = capture(300);
  await mismatch.reached;
  sim.faults.add({ method: "POST", kind: "request_failed_402" });
  mismatch.release();
  await corrected;
  await pass(MINUTE);
  expect((await once.get("k")).status).toBe("succeeded");
  expect(sim.ledger("payment")).toHaveLength(1);
});

test("a create that ended in an error does not block the next card though asking about it takes minutes", async () => {
  const { sim, once, stripe, pass } = await world({
    policy: ONE_SEND,
    simulator: { quirks: { gatewayErrorSaved: true }, events: { missingRate: 1 } },
  });
  await stripe.paymentIntents.create({ amount: 100, currency: "usd" });
  sim.faults.add({ ...CREATE, kind: "html_502_before" });
  await once.pay("k", card("pm_card_amex"));
  const mismatch = sim.hold("after", CREATE);
  const replacing = once.pay("k", card(), { replace: true });
  await mismatch.reached;
  sim.faults.add({ ...CREATE, kind: "rate_limit" });
  mismatch.release();
  await replacing;
  await pass(5 * MINUTE);
  expect((await once.get("k")).status).toBe("succeeded");
  expect(sim.ledger("payment")).toHaveLength(1);
});

test("a forgotten decline does not stick because other code has made subscriptions", async () => {
  const { once, open, stripe, pass } = await world();
  const { customer, product } = await subscribe(stripe, "pm_card_chargeCustomerFail");
  const start = (amount: number) => (client) =>
    client.subscriptions.create({
      customer,
      items: [plan(product, amount)],
      payment_behavior: "error_if_incomplete",
    });
  expect((await once.run("k", start(500))).status).toBe("declined");
  const restored = open({ database: await freshDatabase("sqlite") });
  await restored.run("k", start(700));
  await pass(30 * HOUR, { steps: 5, by: restored });
  expect((await restored.get("k")).status).toBe("canceled");
});

test.each([
  ["is adopted", 48 * HOUR],
  ["is replayed", MINUTE],
])("an intent that %s after the customer's failed try is seen to be paid later", async (_, lostAfterMs) => {
  const { sim, once, open, pass } = await world();
  const params = {
    ...card("pm_card_threeDSecure2Required"),
    confirm: true,
    return_url: "https://shop.invalid",
  };
  const create = (stripe) => stripe.paymentIntents.create(params);
  const restored = open({ database: await freshDatabase("sqlite") });
  await restored.pay("earlier", card());
  const { value } = await once.run("k", create);
  sim.authenticate(value.id, "fail");
  await pass(lostAfterMs);
  expect((await restored.run("k", create)).status).toBe("declined");
  sim.payIntent(value.id, "pm_card_visa");
  await pass(HOUR, { steps: 4, by: restored });
  expect(await restored.get("k")).toMatchObject({ status: "succeeded", value: { id: value.id } });
});

test("a write that Stripe has replayed stays in doubt until the replay has been read", async () => {
  const { sim, once, open, refundable } = await world();
  const refund = await refundable();
  const restored = open({ database: await freshDatabase("sqlite"), policy: ONE_SEND });
  await restored.run("earlier", await refundable());
  await once.run("k", refund);
  sim.faults.add(
    { method: "GET", kind: "forbidden", times: 1000 },
    { ...REFUND, kind: "rate_limit", skip: 1, times: 1000 },
  );
  expect(await restored.run("k", refund)).toMatchObject({ status: "pending", mayHaveExecuted: true });
  expect((await restored.cancel("k")).status).toBe("unknown");
});

test("a forgotten refusal of a charge does not stick because other code has made charges", async () => {
  const { sim, once, open, stripe, pass } = await world();
  const charge = (amount: number) => ({ amount, currency: "usd", source: "tok_visa" });
  await stripe.charges.create(charge(100));
  sim.faults.add({ method: "POST", kind: "saved_500_not_done" });
  await once.run("k", (client) => client.charges.create(charge(200)));
  const restored = open({ database: await freshDatabase("sqlite") });
  await restored.run("k", (client) => client.charges.create(charge(300)));
  await pass(30 * HOUR, { steps: 5, by: restored });
  expect((await restored.get("k")).status).toBe("canceled");
  expect(sim.ledger("payment")).toHaveLength(1);
});

test("a Session whose hold was released does not displace the newer one that holds the money", async () => {
  const { sim, once, open, pass, deliver } = await world();
  const checkout = (unit_amount: number) => (client) =>
    client.checkout.sessions.create({
      mode: "payment",
      success_url: "https://shop.invalid",
      line_items: [
        { quantity: 1, price_data: { currency: "usd", unit_amount, product_data: { name: "Tea" } } },
      ],
      payment_intent_data: { capture_method: "manual" },
    });
  const hold = async (amount: number) => {
    const { value } = await once.run("k", checkout(amount), { replace: true });
    sim.completeSession(value.id, "pm_card_visa");
    await once.refresh("k");
    return value.id;
  };
  await hold(500);
  const id = await hold(700);
  sim.advance(30 * HOUR);
  const restored = open({ database: await freshDatabase("sqlite") });
  await restored.run("k", checkout(700));
  await deliver(
    [sim.webhooks.take().find(({ event }) => event.type === "checkout.session.completed")],
    restored,
  );
  await pass(MINUTE, { by: restored });
  expect(await restored.get("k")).toMatchObject({ status: "authorized", value: { id } });
  expect(JSON.stringify(await restored.story("k"))).not.toContain("was canceled, but");
  expect((await restored.capture("k")).status).toBe("succeeded");
  expect(sim.ledger("payment").map(({ amount }) => amount)).toEqual([700]);
});

test("a send is held if Stripe's time is heard while it is being recorded", async () => {
  const { sim, once, open, refundable } = await world();
  const refund = await refundable();
  const [database, stoppedAt] = [await freshDatabase("sqlite"), sim.clock.now()];
  const resumed = open({ database, clock: { ...sim.clock, now: () => stoppedAt } });
  await resumed.run("earlier", await refundable());
  await resumed.pay("paid", card());
  await once.run("k", refund);
  sim.advance(72 * HOUR);

  const locker = new Sqlite(database).exec("BEGIN IMMEDIATE");
  const running = resumed.run("k", refund);
  await resumed.story("paid", { askStripe: true });
  locker.close();
  await running;
  expect(sim.ledger("refund")).toHaveLength(2);
});

test.each([
  ["another key", "other", { status: "succeeded", value: { amount: 700 } }, [900, 700]],
  ["this key", "k", { status: "unknown", reason: "key_mismatch" }, [900]],
])(
  "a mismatch waits for the late event of a payment that other code made under %s",
  async (_, idempotencyKey, outcome, paid) => {
    const { sim, once, stripe, pass } = await world({
      simulator: { events: { lateRate: 1, lagMs: 5 * MINUTE } },
    });
    const payment = { currency: "usd", confirm: true, off_session: true };
    const create = (payment_method, amount, idempotencyKey) =>
      stripe.paymentIntents.create({ ...payment, payment_method, amount }, { idempotencyKey });
    await create("pm_card_visa", 900, idempotencyKey);
    // A request that the journal does not recall, and that left no object, holds the key.
    sim.faults.add({ kind: "saved_500_not_done", ...CREATE });
    await create("pm_card_visa", 500, "k").catch(() => undefined);
    sim.faults.clear();

    const first = await once.pay("k", {
      amount: 700,
      currency: "usd",
      payment_method: "pm_card_visa",
      off_session: true,
    });
    expect(first).toMatchObject({ status: "pending", reason: "reading" });
    await pass(20 * MINUTE, { steps: 20 });
    expect(await once.get("k")).toMatchObject(outcome);
    expect(sim.ledger("payment").map(({ amount }) => amount)).toEqual(paid);
  },
);

test("a payment whose create is out is not confirmed once another journal is seen to have paid", async () => {
  const { sim, once, open, deliver } = await world({
    policy: { ...QUICK, attemptTimeoutMs: HOUR, budgetMs: HOUR },
  });
  const twin = open({ database: await freshDatabase("sqlite") });
  for (const one of [once, twin]) await one.pay("earlier", card("pm_card_chargeDeclined"));
  // The twin's create holds the key, and no list shows its intent yet.
  sim.faults.add({ kind: "slow", ...CREATE, key: "k", delayMs: MINUTE });
  const first = twin.pay("k", card("pm_card_visa", { amount: 900 }));
  await until(() => sim.requests({ key: "k" }).length > 0);
  const create = sim.hold("after", { ...CREATE, key: /\|1$/ });
  const second = once.pay("k", card("pm_card_visa", { amount: 700 })).catch(({ code }) => code);
  await create.reached;
  sim.advance(MINUTE);
  expect(await first).toMatchObject({ status: "succeeded" });
  await deliver();
  create.release();

  expect(await second).toBe("key_reused");
  expect(sim.ledger("payment")).toMatchObject([{ amount: 900 }]);
});
