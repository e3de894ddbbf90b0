import { describe, expect, test, vi } from "vitest";
import { DAY, HOUR } from "../support/world.js";
import { business, EXPIRE, FAILS, SESSION, STORES, SUBSCRIBE } from "./scene.js";

const ALREADY = { status: "succeeded", reason: "already_subscribed", value: { object: "subscription" } };
const ENDED = { status: "canceled", reason: "ended", value: { object: "subscription", status: "canceled" } };
const OPEN = { status: "requires_action", value: { object: "checkout.session", status: "open" } };

describe.each(STORES)("on %s", (store) => {
  test("two tabs share a Session, and once it is paid nothing more is sold", async () => {
    const { sim, open, checkout, charge, basic, pro, payable, paid } = await business({ store });
    const [one, other] = await Promise.all([checkout(), checkout(basic, open())]);
    expect([one.value.url, other.value.url]).toEqual([payable()[0].url, payable()[0].url]);

    const { subscription: id } = sim.completeSession(one.value.id);
    for (const outcome of [await checkout(), await checkout(pro), await charge()])
      expect(outcome).toMatchObject({ ...ALREADY, value: { id, status: "active" } });
    expect([paid(), payable()]).toEqual([[900], []]);
  });

  test("tabs that race with different prices leave one Session to pay", async () => {
    const { open, checkout, basic, pro, payable } = await business({ store });
    await Promise.all([basic, pro, basic, pro].map((price) => checkout(price, open())));
    expect(payable()).toHaveLength(1);
    const { value } = await checkout(pro);
    expect(payable()).toMatchObject([{ id: value.id, amount_total: 2900 }]);
  });

  test("a customer who pays at the moment of replacement keeps what they paid for", async () => {
    const { sim, checkout, pro, payable, paid } = await business({ store });
    const { value } = await checkout();
    const gate = sim.hold("before", EXPIRE);
    const replacing = checkout(pro);
    await gate.reached;
    sim.completeSession(value.id);
    gate.release();
    expect(await replacing).toMatchObject(ALREADY);
    expect([paid(), payable()]).toEqual([[900], []]);
  });

  test("jobs that race with `items` charge once", async () => {
    const { open, charge, paid } = await business({ store });
    const outcomes = await Promise.all([
      charge(),
      charge("pm_card_visa", open()),
      charge("pm_card_visa", open()),
    ]);
    expect(outcomes.map(({ reason }) => reason).sort()).toEqual([
      "already_subscribed",
      "already_subscribed",
      "done",
    ]);
    expect(paid()).toEqual([900]);
  });

  test("after the end, Checkout opens again, once for all tabs", async () => {
    const { sim, once, stripe, open, checkout, basic, live, payable } = await business({ store });
    for (let round = 0; round < 3; round++) {
      for (const tab of await Promise.all([checkout(), checkout(basic, open())]))
        expect(tab).toMatchObject(OPEN);
      expect(payable()).toHaveLength(1);
      sim.completeSession(payable()[0].id);
      await stripe.subscriptions.cancel(live()[0].id);
    }
    expect((await once.audit({ since: sim.clock.now() - HOUR })).findings).toEqual([]);
    expect(await once.list({ attention: true })).toEqual([]);
  });

  test("after the end, only `retry` charges again", async () => {
    const { once, stripe, open, charge, pro, paid } = await business({ store });
    await stripe.subscriptions.cancel((await charge()).value.id);
    expect(await charge()).toMatchObject(ENDED);
    expect(await charge("pm_card_visa", once, pro)).toMatchObject(ENDED);
    expect(paid()).toEqual([900]);

    for (const outcome of await Promise.all([once, open()].map((by) => by.retry("plan", { after: 1 }))))
      expect(outcome).toMatchObject({ status: "succeeded", attempt: 2 });
    expect(paid()).toEqual([900, 2900]);
  });

  test("a declined card leaves the decline and a way to pay, and another card starts anew", async () => {
    const { sim, charge, live, paid } = await business({ store });
    for (const outcome of [await charge(FAILS), await charge(FAILS)]) {
      const { client_secret } = sim.objects("payment_intent")[0];
      expect(outcome).toMatchObject({
        status: "requires_action",
        error: { code: "card_declined" },
        value: {
          status: "incomplete",
          url: sim.objects("invoice")[0].hosted_invoice_url,
          client_secret,
          latest_invoice: { confirmation_secret: { client_secret } },
        },
      });
    }
    expect(await charge()).toMatchObject({ status: "succeeded", reason: "done", attempt: 2 });
    expect([live().length, paid()]).toEqual([1, [900]]);
  });
});

test("an incomplete subscription that is paid at the moment of replacement stands", async () => {
  const { sim, charge, live, paid } = await business();
  await charge("pm_card_authenticationRequired");
  const gate = sim.hold("before", { method: "POST", path: "/v1/invoices/*/void" });
  const replacing = charge();
  await gate.reached;
  sim.authenticate(sim.objects("payment_intent")[0].id);
  gate.release();
  expect(await replacing).toMatchObject(ALREADY);
  expect([live().length, paid()]).toEqual([1, [900]]);
});

test("after an incomplete subscription expires, only another card tries again", async () => {
  const { sim, charge, paid } = await business();
  await charge(FAILS);
  sim.advance(DAY);
  expect(await charge(FAILS)).toMatchObject({ status: "canceled" });
  expect(await charge()).toMatchObject({ status: "succeeded" });
  expect([sim.objects("subscription").length, paid()]).toEqual([2, [900]]);
});

test("a job that comes again does not charge someone who left and is only looking at Checkout", async () => {
  const { sim, stripe, charge, checkout, paid } = await business();
  await stripe.subscriptions.cancel((await charge()).value.id);
  await checkout();
  await charge();
  sim.advance(2 * DAY);
  expect(await charge("pm_card_mastercard")).toMatchObject({ status: "canceled" });
  expect(paid()).toEqual([900]);
});

test("a retry sells the plan of the latest call, though that call found the user subscribed", async () => {
  const { once, stripe, charge, basic, pro, paid } = await business();
  const { value } = await charge("pm_card_visa", once, pro);
  expect(await charge("pm_card_visa", once, basic)).toMatchObject(ALREADY);
  await stripe.subscriptions.cancel(value.id);
  await once.retry("plan", { after: 1 });
  expect(paid()).toEqual([2900, 900]);
});

test("pruning keeps the order of a subscriber's recent call", async () => {
  const { sim, once, stripe, charge, pro } = await business();
  const { value } = await charge();
  sim.advance(100 * DAY);
  await charge("pm_card_visa", once, pro);
  await once.prune();
  await stripe.subscriptions.cancel(value.id);
  expect((await once.retry("plan", { after: 1 })).status).toBe("succeeded");
});

test.each(["charge", "checkout"])(
  "refresh of a pruned key, begun by %s, finds what was sold elsewhere after its subscription ended",
  async (way) => {
    const scene = await business();
    const { sim, once, stripe, outside, live, pro } = scene;
    const { value } = await scene[way]();
    if (way === "checkout") sim.completeSession(value.id);
    await once.refresh("plan");
    sim.advance(100 * DAY);
    expect(await once.prune()).toMatchObject({ operations: 1 });
    await stripe.subscriptions.cancel(live()[0].id);
    await outside(pro);
    expect(await once.refresh("plan")).toMatchObject({ status: "canceled", reason: "ended" });
    const { id } = await outside();
    expect(await once.refresh("plan")).toMatchObject({ ...ALREADY, value: { id } });
  },
);

test("refresh of a pruned key does not take a subscription to its add-on for the plan", async () => {
  const { sim, once, stripe, charge, checkout, outside, pro } = await business();
  const { value } = await charge();
  await stripe.subscriptionItems.create({ subscription: value.id, price: pro });
  sim.advance(100 * DAY);
  await once.prune();
  await stripe.subscriptions.cancel(value.id);
  await outside(pro);
  expect((await once.refresh("plan")).status).toBe("canceled");
  expect(await checkout()).toMatchObject({ status: "requires_action" });
});

test("a key that two customers share by mistake gives neither the other's invoice", async () => {
  const { sim, once, stripe, charge, basic, live } = await business();
  const { value } = await charge();
  await stripe.subscriptions.update(value.id, { default_payment_method: FAILS });
  sim.advance(32 * DAY);
  const { id: customer } = await stripe.customers.create({});
  const theirs = once.subscribe("plan", { customer, items: [{ price: basic }] });
  await expect(theirs).rejects.toMatchObject({ code: "key_reused" });
  expect(live()).toMatchObject([{ status: "past_due" }]);
});

test("a call that found the user subscribed sells nothing, whatever has happened since it read that", async () => {
  const { sim, once, open, stripe, charge, pro, paid } = await business();
  const { value } = await charge();
  const gate = sim.hold("after", { method: "GET", path: "/v1/subscriptions/*" });
  const slow = charge("pm_card_mastercard", open(), pro);
  await gate.reached;
  await stripe.subscriptions.cancel(value.id);
  await charge(FAILS);
  await once.retry("plan", { after: 1 });
  gate.release();
  expect(await slow).toMatchObject(ALREADY);
  expect(paid()).toEqual([900]);
});

test("a subscription that was ruled not to have happened gets its effects when it turns up", async () => {
  const granted = [];
  const effects = { grant: { run: ({ outcome }) => void granted.push(outcome.value.id) } };
  const { sim, once, customer, basic, pass, live } = await business({ effects });
  sim.faults.add({ kind: "saved_500_later", delayMs: 2 * HOUR, ...SUBSCRIBE });
  const params = { customer, items: [{ price: basic }], default_payment_method: "pm_card_visa" };
  await once.subscribe("plan", params, { effects: ["grant"] });
  await once.resolve("plan", { happened: false, by: "ada", reason: "Not in the Dashboard." });
  sim.advance(3 * HOUR);
  expect((await once.refresh("plan")).status).toBe("succeeded");
  await pass(DAY, { steps: 4 });
  expect(granted).toEqual([live()[0].id]);
});

test("an expired Session is followed by a new one, however often", async () => {
  const { sim, checkout, payable } = await business({ database: ":memory:" });
  for (let day = 0; day < 105; day++) {
    expect(await checkout()).toMatchObject(OPEN);
    sim.advance(DAY + HOUR);
  }
  expect((await checkout()).value.id).toBe(payable()[0].id);
});

test.each([
  ["past_due", 32],
  ["unpaid", 80],
])("a subscription that is %s sells nothing, and gives the invoice to pay", async (status, days) => {
  const billing = { afterRetries: "unpaid" };
  const { sim, stripe, charge, checkout, pro, payable } = await business({ simulator: { billing } });
  await stripe.subscriptions.update((await charge()).value.id, { default_payment_method: FAILS });
  sim.advance(days * DAY);
  const url = sim.objects("invoice").find((invoice) => invoice.status === "open").hosted_invoice_url;
  expect(await checkout(pro)).toMatchObject({
    status: "requires_action",
    reason: "already_subscribed",
    value: { status, url },
    error: { code: "card_declined" },
  });
  expect(payable()).toEqual([]);
});

test("a trial has succeeded, and one that ends paused leads back to the app", async () => {
  const { sim, once, customer, basic, checkout } = await business();
  const trial_settings = { end_behavior: { missing_payment_method: "pause" } };
  const trial = { customer, items: [{ price: basic }], trial_period_days: 7, trial_settings };
  expect(await once.subscribe("plan", trial)).toMatchObject({
    status: "succeeded",
    value: { status: "trialing" },
  });
  sim.advance(8 * DAY);
  expect(await checkout()).toMatchObject({
    status: "requires_action",
    value: { status: "paused", url: "https://app.example/done" },
  });
});

test("a first debit that bounces leaves its subscription live, so nothing replaces it", async () => {
  const { sim, once, checkout, charge, live, deliver } = await business();
  const { value } = await checkout();
  const gate = sim.hold("before", EXPIRE);
  const replacing = charge();
  await gate.reached;
  sim.completeSession(value.id, "pm_usBankAccount_insufficientFunds");
  sim.advance(10 * DAY);
  gate.release();
  await replacing;
  await deliver();
  expect(await once.get("plan")).toMatchObject({ status: "declined", attempt: 1 });
  expect(await charge()).toMatchObject(ALREADY);
  expect(live()).toHaveLength(1);
});

describe("a subscription made without payonce", () => {
  test("counts if it is to the same product, and its end is remembered", async () => {
    const { stripe, outside, cheaper, charge, checkout, paid } = await business();
    const { id } = await outside(await cheaper());
    expect(await charge()).toMatchObject({ ...ALREADY, value: { id } });
    await stripe.subscriptions.cancel(id);
    expect(await charge()).toMatchObject(ENDED);
    expect(await checkout()).toMatchObject(OPEN);
    expect(paid()).toEqual([500]);
  });

  test.each([
    ["subscribe", "made"],
    ["refresh", "made"],
    ["refresh", "adopted"],
  ])("is seen by the %s that learns of the end of one that the key %s", async (call, how) => {
    const { once, stripe, outside, charge } = await business();
    if (how === "adopted") await outside();
    await stripe.subscriptions.cancel((await charge()).value.id);
    const { id } = await outside();
    const outcome = await (call === "refresh" ? once.refresh("plan") : charge());
    expect(outcome).toMatchObject({ ...ALREADY, value: { id } });
  });

  test.each([
    ["declined", { default_payment_method: FAILS, payment_behavior: "error_if_incomplete" }],
    ["rejected", {}],
  ])("counts after a try that was %s and made nothing", async (status, params) => {
    const { once, outside, customer, basic } = await business();
    const ask = () => once.subscribe("plan", { customer, items: [{ price: basic }], ...params });
    expect((await ask()).status).toBe(status);
    await outside();
    expect([await once.refresh("plan"), await ask()]).toMatchObject([ALREADY, ALREADY]);
  });

  test("ends the Session that was open", async () => {
    const { outside, checkout, payable } = await business();
    await checkout();
    const { id } = await outside();
    expect(await checkout()).toMatchObject({ ...ALREADY, value: { id } });
    expect(payable()).toEqual([]);
  });

  test("is looked for by the worker that sends a retry", async () => {
    const { sim, once, stripe, outside, charge, pass, live } = await business();
    await stripe.subscriptions.cancel((await charge()).value.id);
    await once.retry("plan", { after: 1, at: sim.clock.now() + HOUR });
    const { id } = await outside();
    await pass(2 * HOUR);
    expect(live()).toMatchObject([{ id }]);
  });

  test("does not count if it is to another product, and nor does another key's", async () => {
    const { once, outside, checkout, customer, basic, pro } = await business();
    await outside(pro);
    await once.subscribe("team-2", {
      customer,
      items: [{ price: basic }],
      default_payment_method: "pm_card_visa",
    });
    expect(await checkout()).toMatchObject(OPEN);
  });
});

describe("when Stripe fails", () => {
  test.each(["saved_500_done", "saved_500_not_done", "reset_after"])(
    "a %s still opens Checkout",
    async (kind) => {
      const { sim, once, checkout, payable } = await business();
      sim.faults.add({ kind, ...SESSION });
      const { value } = await checkout();
      expect(payable()).toMatchObject([{ url: value.url }]);
      expect(await once.list({ attention: true })).toEqual([]);
    },
  );

  test("a subscription in doubt is never sent again, with any card", async () => {
    const { sim, charge, checkout, pass, live, payable } = await business();
    sim.faults.add({ kind: "saved_500_later", delayMs: 2 * DAY, ...SUBSCRIBE });
    expect(await charge()).toMatchObject({ status: "unknown" });
    await pass(DAY + HOUR);
    for (const outcome of [await charge("pm_card_mastercard"), await checkout()])
      expect(outcome).toMatchObject({ status: "unknown" });
    sim.advance(DAY);
    expect(await checkout()).toMatchObject(ALREADY);
    expect([live().length, payable()]).toEqual([1, []]);
  });

  test("the journal's word is not given for Stripe's", async () => {
    const { sim, checkout, payable } = await business();
    const unread = async () => {
      sim.faults.add({ kind: "reset_before", method: "GET", times: Infinity });
      expect(await checkout()).toMatchObject({ status: "pending", reason: "reading" });
      sim.faults.clear();
      sim.advance(HOUR);
    };
    await checkout();
    await unread();
    sim.completeSession(payable()[0].id);
    expect(await checkout()).toMatchObject(ALREADY);
    await unread();
  });

  test("nothing is sold until the customer's subscriptions can be read, and then a worker does it", async () => {
    const { sim, charge, pass, paid } = await business();
    sim.faults.add({ kind: "reset_before", method: "GET", path: "/v1/subscriptions", times: Infinity });
    expect(await charge()).toMatchObject({ status: "pending", mayHaveExecuted: false });
    sim.faults.clear();
    expect(paid()).toEqual([]);
    await pass(HOUR);
    expect(paid()).toEqual([900]);
  });
});

describe.each([HOUR, 20 * DAY])("with a journal that is lost %i ms later", (ms) => {
  test("the key's third subscription is found, whatever is asked for", async () => {
    const { sim, stripe, checkout, afterLoss, pro, live, payable } = await business();
    for (let round = 0; round < 3; round++) {
      for (const { id } of live()) await stripe.subscriptions.cancel(id);
      sim.completeSession((await checkout()).value.id);
    }
    sim.advance(ms);
    const fresh = await afterLoss();
    expect(await checkout(pro, fresh)).toMatchObject({ ...ALREADY, value: { id: live()[0].id } });

    await stripe.subscriptions.cancel(live()[0].id);
    expect(await checkout(pro, fresh)).toMatchObject(OPEN);
    await fresh.audit({ since: sim.clock.now() - ms - HOUR, repair: true });
    expect([payable().length, (await fresh.get("plan")).attention ?? "journal_behind"]).toEqual([
      1,
      "journal_behind",
    ]);
  });

  test("a job does not resubscribe someone who left", async () => {
    const { sim, stripe, charge, afterLoss, paid } = await business();
    await stripe.subscriptions.cancel((await charge()).value.id);
    sim.advance(ms);
    expect(await charge("pm_card_visa", await afterLoss())).toMatchObject({ status: "canceled" });
    expect(paid()).toEqual([900]);
  });

  test("nor someone who had subscribed through Checkout, until a retry", async () => {
    const { sim, stripe, checkout, charge, afterLoss, paid } = await business();
    await stripe.subscriptions.cancel(sim.completeSession((await checkout()).value.id).subscription);
    sim.advance(ms);
    const fresh = await afterLoss();
    const outcome = await charge("pm_card_visa", fresh);
    expect([outcome.reason, paid()]).toEqual(["ended", [900]]);
    expect(await fresh.retry("plan", { after: outcome.attempt })).toMatchObject({ status: "succeeded" });
    expect(paid()).toEqual([900, 900]);
  });

  test("a charge ends the Session that was left open", async () => {
    const { sim, checkout, charge, afterLoss, pro, payable, live } = await business();
    await checkout();
    sim.advance(ms);
    await checkout(pro);
    expect(await charge("pm_card_visa", await afterLoss())).toMatchObject({ status: "succeeded" });
    expect([payable(), live().length]).toEqual([[], 1]);
  });

  test.each(["basic", "pro"])("only one Session can be paid after asking for %s", async (plan) => {
    const scene = await business();
    const { sim, stripe, checkout, afterLoss, payable } = scene;
    await stripe.subscriptions.cancel(sim.completeSession((await checkout()).value.id).subscription);
    await checkout();
    sim.advance(ms);
    const { value } = await checkout(scene[plan], await afterLoss());
    expect(payable()).toMatchObject([{ id: value.id, amount_total: plan === "pro" ? 2900 : 900 }]);
  });
});

test("effects run once for each subscription, and an end is no cancellation", async () => {
  const [welcome, release] = [vi.fn(), vi.fn()];
  const effects = { welcome: { run: welcome }, release: { on: ["canceled"], run: release } };
  const { sim, once, stripe, checkout, basic, deliver } = await business({ effects });
  for (const times of [1, 2]) {
    const { value } = await checkout(basic, once, { effects: ["welcome", "release"] });
    const { subscription } = sim.completeSession(value.id);
    await deliver();
    expect(await once.refresh("plan")).toMatchObject(ALREADY);
    await stripe.subscriptions.cancel(subscription);
    expect(await once.refresh("plan")).toMatchObject(ENDED);
    await deliver();
    expect([welcome.mock.calls.length, release.mock.calls.length]).toEqual([times, 0]);
  }
});

test("pruning forgets no subscription", async () => {
  const { sim, once, checkout, pro } = await business();
  sim.completeSession((await checkout()).value.id);
  await checkout();
  sim.advance(400 * DAY);
  await once.prune();
  expect(await checkout(pro)).toMatchObject(ALREADY);
});

test("what could sell twice, or makes no sense, is refused before anything is sent", async () => {
  const { once, posts, customer, basic, checkout } = await business();
  const line_items = [{ price: basic, quantity: 1 }];
  const sent = posts().length;
  for (const [params, words] of [
    [{ line_items, after_expiration: { recovery: { enabled: true } } }, "recovery link"],
    [{ line_items, mode: "payment" }, "`mode`"],
    [{ line_items, items: line_items }, "not both"],
    [{ customer }, "`line_items`"],
    [undefined, "`line_items`"],
  ])
    await expect(once.subscribe("plan", params)).rejects.toThrow(words);
  expect(posts()).toHaveLength(sent);

  await checkout();
  const other = once.run("plan", (stripe) => stripe.customers.create({}), { replace: true });
  await expect(other).rejects.toMatchObject({ code: "key_reused" });
});

test("on a connected account, everything is made and read there", async () => {
  const { sim, once, stripe } = await business({ simulator: { accounts: ["acct_1"] } });
  const on = { stripeAccount: "acct_1" };
  const plan = { currency: "usd", unit_amount: 900, product_data: { name: "Plan" } };
  const { id: price } = await stripe.prices.create({ ...plan, recurring: { interval: "month" } }, on);
  const { value: customer } = await once.customer("u1", {}, on);
  await expect(once.customer("u1", {})).rejects.toMatchObject({ code: "key_reused" });

  const params = { customer: customer.id, items: [{ price }] };
  const charge = (default_payment_method) =>
    once.subscribe("plan", { ...params, default_payment_method }, on);
  expect(await charge(FAILS)).toMatchObject({ status: "requires_action", error: { code: "card_declined" } });
  expect(await charge("pm_card_visa")).toMatchObject({ status: "succeeded", reason: "done" });
  expect(await charge("pm_card_visa")).toMatchObject(ALREADY);
  expect(sim.ledger("payment")).toMatchObject([{ amount: 900, account: "acct_1" }]);
});

test("a charge that is repeated while it waits behind an adopted Session does not take that Session for its own", async () => {
  const { sim, checkout, charge, afterLoss, pass, payable, paid } = await business();
  await checkout();
  const fresh = await afterLoss();
  sim.faults.add({ kind: "rate_limit", ...EXPIRE, times: Infinity });
  for (let calls = 0; calls < 2; calls++)
    expect(await charge("pm_card_visa", fresh)).toMatchObject({ status: "pending", reason: "replacing" });
  sim.faults.clear();
  await pass(HOUR, { steps: 3, by: fresh });
  expect([payable(), paid()]).toEqual([[], [900]]);
});

test("an open Session is not handed out again while the customer's subscriptions cannot be listed", async () => {
  const { sim, checkout, outside, payable } = await business();
  await checkout();
  await outside();
  sim.faults.add({ kind: "unavailable", method: "GET", path: "/v1/subscriptions", times: Infinity });
  expect(await checkout()).toMatchObject({ status: "pending", reason: "reading" });

  sim.faults.clear();
  expect(await checkout()).toMatchObject({ status: "succeeded", reason: "already_subscribed" });
  expect(payable()).toEqual([]);
});
