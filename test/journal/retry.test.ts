// `retry` sends what the caller last asked for, and what is owed is never dropped in silence.
import { describe, expect, test, vi } from "vitest";
import { STORES } from "../support/databases.js";
import { CREATE, card, DAY, HOUR, MINUTE, world } from "../support/world.js";

const priced = (amount, more = {}) => card("pm_card_visa", { amount, off_session: true, ...more });
const charged = (sim) => sim.ledger("payment").map(({ amount }) => amount);

/** An order of 18.00 that was canceled before it was sent. */
async function canceled(options = {}, more = {}) {
  const scene = await world(options);
  await scene.once.enqueuePay("order", priced(1800, more), {
    at: scene.sim.clock.now() + HOUR,
    ignore: ["description"],
  });
  expect(await scene.once.cancel("order")).toMatchObject({ status: "canceled" });
  return scene;
}

describe.each(STORES)("a canceled key on %s", (store) => {
  test("refuses new parameters, and then a retry, until a call matches again", async () => {
    const { once, sim } = await canceled({ store });
    await expect(once.pay("order", priced(1000))).rejects.toMatchObject({ code: "key_reused" });
    await expect(once.retry("order", { after: 1 })).rejects.toThrow("last called with another amount");
    expect(charged(sim)).toEqual([]);

    expect(await once.pay("order", priced(1800))).toMatchObject({ status: "canceled" });
    expect(await once.retry("order", { after: 1 })).toMatchObject({ status: "succeeded", attempt: 2 });
    expect(charged(sim)).toEqual([1800]);
  });

  test("stays canceled under replace, and the latest call is what a retry sends", async () => {
    const { once, sim, open } = await canceled({ store });
    for (const amount of [1200, 1000])
      expect(await once.pay("order", priced(amount), { replace: true })).toMatchObject({
        status: "canceled",
      });
    expect(charged(sim)).toEqual([]);
    await open().retry("order", { after: 1 });
    expect(charged(sim)).toEqual([1000]);
  });
});

test("a retry sends the fresh value of an ignored field", async () => {
  const { once } = await canceled({}, { description: "Monday" });
  await once.pay("order", priced(1800, { description: "Tuesday" }), { ignore: ["description"] });
  expect(await once.retry("order", { after: 1 })).toMatchObject({ value: { description: "Tuesday" } });
});

test("an order that was repriced after its Session expired is charged the new price", async () => {
  const { once, sim, pass } = await world();
  const checkout = (unit_amount) =>
    once.run(
      "order",
      (stripe) =>
        stripe.checkout.sessions.create({
          mode: "payment",
          success_url: "https://shop.example/done",
          line_items: [
            { quantity: 1, price_data: { currency: "usd", unit_amount, product_data: { name: "Seat" } } },
          ],
        }),
      { replace: true },
    );
  await checkout(1800);
  await pass(25 * HOUR, { steps: 2 });
  const { status, attempt } = await checkout(1000);
  expect(status).toBe("canceled");
  sim.completeSession((await once.retry("order", { after: attempt })).value.id);
  expect(charged(sim)).toEqual([1000]);
});

describe("a queued payment that no worker sends in time", () => {
  test("needs attention, and again if its retry fails", async () => {
    const alerts = [];
    const { once, pass } = await world({ onAlert: ({ reason }) => alerts.push(reason) });
    await once.enqueuePay("rent", card("pm_card_chargeDeclined", { off_session: true }));
    await pass(DAY);
    expect(await once.get("rent")).toMatchObject({ status: "canceled", attention: "dropped" });

    await once.retry("rent", { after: 1 });
    await once.tick();
    expect(await once.list({ attention: true })).toMatchObject([{ key: "rent", status: "declined" }]);
    expect(alerts).toEqual(["dropped", "dropped"]);
  });

  test("is left to an effect that listens", async () => {
    const heard = [];
    const effects = { tell: { on: ["canceled"], run: ({ outcome }) => heard.push(outcome.reason) } };
    const { once, pass } = await world({ effects });
    await once.enqueuePay("rent", priced(900), { effects: ["tell"] });
    await pass(DAY);
    expect(heard).toEqual(["deadline"]);
    expect(await once.list({ attention: true })).toEqual([]);
  });
});

test("a write that was rejected, and goes through two days later, replays from then", async () => {
  const { once, sim } = await world({ simulator: { accounts: ["acct_1"], balance: 0 } });
  const transfer = () =>
    once.stripe.transfers.create(
      { amount: 500, currency: "usd", destination: "acct_1" },
      { idempotencyKey: "t" },
    );
  await expect(transfer()).rejects.toMatchObject({ code: "balance_insufficient" });
  sim.advance(2 * DAY);
  sim.topUp(5000, "usd");
  const { id } = await transfer();
  sim.advance(MINUTE);
  expect(await transfer()).toMatchObject({ id });
  expect(sim.ledger("transfer")).toHaveLength(1);
});

test("an effect on an invoice payment that needs the customer gets the invoice", async () => {
  const given = [];
  const effects = { ask: { on: ["requires_action"], run: ({ outcome }) => given.push(outcome.value.id) } };
  const { once, stripe } = await world({ effects });
  const { id: customer } = await stripe.customers.create({});
  await stripe.invoiceItems.create({ customer, amount: 900, currency: "usd" });
  const { id } = await stripe.invoices.create({ customer, pending_invoice_items_behavior: "include" });
  await stripe.invoices.finalizeInvoice(id);
  const payment_method = "pm_card_authenticationRequired";
  await once.run("bill", (client) => client.invoices.pay(id, { payment_method }), { effects: ["ask"] });
  await once.tick();
  expect(given).toEqual([id]);
});

/** Skips the seven tenths of the time that `close` gives to work in flight. The handover's tenth outlasts any stall. */
async function closeAtItsLimit(once) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  const closing = once.close({ timeoutMs: 40_000 }).finally(() => vi.useRealTimers());
  await vi.advanceTimersByTimeAsync(28_000);
  await closing;
}

describe.each(STORES)("close on %s", (store) => {
  test("leaves an effect that hangs for another process to take at once", async () => {
    let start;
    const hung = new Promise((resolve) => (start = resolve));
    const { once, open } = await world({
      store,
      effects: { mail: { run: () => (start(), new Promise(() => {})) } },
    });
    await once.pay("order", card(), { effects: ["mail"] });
    await hung;
    await closeAtItsLimit(once);

    const mailed = [];
    await open({ effects: { mail: { run: ({ outcome }) => mailed.push(outcome.key) } } }).tick();
    expect(mailed).toEqual(["order"]);
  });

  test("leaves a send that hangs for another process to take at once", async () => {
    const { once, open, sim, posts } = await world({
      store,
      simulator: { stallMs: 50_000 },
      policy: { attemptTimeoutMs: 20_000 },
    });
    sim.faults.add({ kind: "reply_lost", ...CREATE });
    void once.pay("order", priced(900)).catch(() => {});
    await expect.poll(() => posts()).toHaveLength(1);
    await closeAtItsLimit(once);

    const other = open();
    await other.tick();
    expect(await other.get("order")).toMatchObject({ status: "succeeded" });
    expect(charged(sim)).toEqual([900]);
  });
});
