// `retry` sends what the caller last asked for, and a reopened attempt starts afresh.
import { describe, expect, test } from "vitest";
import { Dice } from "../simulation/dice.js";
import { STORES } from "../support/databases.js";
import { CONFIRM, card, DAY, HOUR, MINUTE, world } from "../support/world.js";

const priced = (amount, more = {}) => card("pm_card_visa", { amount, off_session: true, ...more });
const DECLINED = { payment_method: "pm_card_chargeDeclinedInsufficientFunds" };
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
    await expect(once.retry("order", { after: 1 })).rejects.toThrow(
      "last called with other parameters (amount",
    );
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

test("a retry goes to the account, and has the context, of the latest call", async () => {
  const contexts = [];
  const effects = { note: { run: ({ context }) => contexts.push(context) } };
  const { once, sim } = await canceled({ effects, simulator: { accounts: ["acct_a", "acct_b"] } });
  const options = { replace: true, effects: ["note"] };
  await once.pay("order", priced(1800), { ...options, stripeAccount: "acct_a", context: 1 });
  await once.pay("order", priced(1800), { ...options, stripeAccount: "acct_b", context: 1 });
  await once.pay("order", priced(1800), { ...options, stripeAccount: "acct_b", context: 2 });
  await once.retry("order", { after: 1 });
  await once.tick();
  expect(sim.ledger("payment")).toMatchObject([{ account: "acct_b" }]);
  expect(contexts).toEqual([2]);
});

test("a retry sends the replacement that was canceled while it waited", async () => {
  const { once, sim } = await world();
  await once.pay("order", priced(1800, DECLINED));
  await once.enqueuePay("order", priced(1000));
  await once.retry("order", { after: (await once.cancel("order")).attempt });
  expect(charged(sim)).toEqual([1000]);
});

test("a retry sends the ignored field of a call that came while its attempt waited", async () => {
  const { once } = await world();
  await once.pay("order", { amount: 1800, currency: "usd" });
  for (const description of ["old", "new"])
    await once.enqueuePay(
      "order",
      { amount: 1000, currency: "usd", description },
      { ignore: ["description"], replace: true },
    );
  await once.tick();
  await once.cancel("order");
  expect(await once.retry("order", { after: 2 })).toMatchObject({ value: { description: "new" } });
});

describe("going back to a declined card with replace", () => {
  const replace = { replace: true };

  test("does not let a retry past do_not_try_again", async () => {
    const { once } = await world();
    const stolen = priced(900, { payment_method: "pm_card_chargeDeclinedStolenCard" });
    for (const params of [stolen, priced(900, DECLINED), stolen]) await once.pay("order", params, replace);
    await expect(once.retry("order", { after: 2 })).rejects.toThrow("do_not_try_again");
  });

  test("leaves an open attempt alone, and its retry in question", async () => {
    const { once } = await world();
    await once.pay("order", priced(1800, DECLINED));
    await once.pay("order", { amount: 1000, currency: "usd" });
    expect(await once.pay("order", priced(1800, DECLINED), replace)).toMatchObject({
      value: { amount: 1000 },
    });
    await once.cancel("order");
    await expect(once.retry("order", { after: 2 })).rejects.toThrow("last called with other parameters");
  });

  test("is refused while another attempt is scheduled, until that is canceled", async () => {
    const { once, sim } = await world();
    const goBack = () => once.pay("order", priced(1000, DECLINED), replace);
    await goBack();
    await once.enqueuePay("order", priced(1800), { at: sim.clock.now() + HOUR });
    await once.tick();
    await expect(goBack()).rejects.toMatchObject({ code: "key_reused" });
    expect(await once.get("order")).toMatchObject({ reason: "queued", attempt: 2 });

    await once.cancel("order");
    await goBack();
    expect(await once.retry("order", { after: 2 })).toMatchObject({ value: { amount: 1000 } });
  });
});

test.each([
  ["declined", priced(1800, DECLINED)],
  ["open", { amount: 1800, currency: "usd" }],
])(
  "a replacement with a secret, canceled behind an attempt that is %s, leaves no secret and no old price",
  async (_, first) => {
    const { once } = await world();
    const payment_method_data = { type: "boleto", boleto: { tax_id: "00000000000191" } };
    await once.pay("order", first);
    await once.enqueuePay("order", { amount: 1000, currency: "brl", payment_method_data }, { replace: true });
    const { attempt } = await once.cancel("order");
    await expect(once.retry("order", { after: attempt })).rejects.toThrow(
      "last called with other parameters",
    );
    expect(
      JSON.stringify(await once.transaction((tx) => tx.query("SELECT doc FROM payonce_operations"))),
    ).not.toContain("00000000000191");
  },
);

test("a pruned write that has no parameters can be retried once it is called again", async () => {
  const { once, sim, stripe } = await world();
  const { id } = await stripe.customers.create({});
  await once.enqueue("k", (client) => client.customers.del(id));
  await once.cancel("k");
  sim.advance(91 * DAY);
  await once.prune();
  await once.run("k", (client) => client.customers.del(id));
  expect(await once.retry("k", { after: 1 })).toMatchObject({ status: "succeeded" });
});

test("a refund that was corrected too late is retried as corrected, once the bank sends it back", async () => {
  const { once, sim } = await world();
  const { value: paid } = await once.pay("order", priced(5000));
  const refund = (amount) =>
    once.run("refund", (stripe) => stripe.refunds.create({ payment_intent: paid.id, amount }), {
      replace: true,
    });
  const { value } = await refund(1800);
  await refund(1000);
  sim.failRefund(value.id);
  await once.refresh("refund");
  expect(await once.retry("refund", { after: 1 })).toMatchObject({ value: { amount: 1000 } });
});

test("after any calls at any prices, a retry asks for the latest price or is refused", async () => {
  const { once, sim } = await world();
  const dice = new Dice(1, 0);
  let retries = 0;
  for (let order = 0; order < 60; order++) {
    const key = `order-${order}`;
    const payment_method = dice.pick([
      "pm_card_chargeDeclinedInsufficientFunds",
      "pm_card_authenticationRequired",
    ]);
    let latest;
    for (let call = dice.between(2, 5); call > 0; call--) {
      const [amount, replace] = [dice.pick([1000, 1400, 1800]), dice.chance(0.6)];
      const answer = await once
        .pay(key, priced(amount, { payment_method }), { replace })
        .catch(({ code }) => code);
      const isOldTab = !replace && answer.status === "requires_action" && answer.value.amount !== amount;
      if (!isOldTab) latest = amount;
      if (dice.chance(0.15)) await once.cancel(key);
    }
    const { attempt } = await once.cancel(key);
    const answer = await once.retry(key, { after: attempt }).catch(({ code }) => code);
    if (answer === "not_allowed") continue;
    retries++;
    expect([key, sim.object("payment_intent", answer.value.id).amount]).toEqual([key, latest]);
  }
  expect(retries).toBeGreaterThan(30);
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

test("the confirms of a payment's earlier lives do not count against it", async () => {
  const { once, sim, pass } = await world();
  sim.faults.add({ kind: "forbidden", ...CONFIRM, times: 7 });
  for (let call = 0; call < 7; call++)
    expect(await once.pay("order", priced(900))).toMatchObject({ status: "rejected", attempt: 1 });
  await pass(HOUR);
  expect(await once.pay("order", priced(900))).toMatchObject({ status: "succeeded" });
  expect(charged(sim)).toEqual([900]);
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

test("the preview of a retry totals what it would send", async () => {
  const { once } = await world();
  await once.pay("order", { amount: 1800, currency: "usd" });
  await once.cancel("order");
  await once.pay("order", { amount: 1000, currency: "usd" }, { replace: true });
  expect((await once.preview("retry", ["order"])).totals).toMatchObject([{ amount: 1000 }]);
});
