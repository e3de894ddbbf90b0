// What a new journal makes of the work of the one before it, where one list or one account alone would mislead it.
import Stripe from "stripe";
import { describe, expect, test } from "vitest";
import { copyOf, freshDatabase } from "../support/databases.js";
import { card, DAY, HOUR, MINUTE, QUICK, world } from "../support/world.js";

const lost = async ({ open }) => open({ database: await freshDatabase("sqlite") });

describe("a key that once.stripe used in several accounts", () => {
  const ACCOUNTS = ["acct_a", "acct_b", "acct_c"];
  const CHARGE = card("pm_card_visa", { confirm: true, off_session: true });
  const charge = async (once, stripeAccount) =>
    (await once.stripe.paymentIntents.create(CHARGE, { idempotencyKey: "january", stripeAccount })).id;

  async function charged() {
    const scene = await world({ simulator: { accounts: ACCOUNTS } });
    return { ...scene, a: await charge(scene.once, "acct_a"), b: await charge(scene.once, "acct_b") };
  }

  test.each([HOUR, 2 * DAY])("is repeated in none after %d ms, whichever comes first", async (ms) => {
    const scene = await charged();
    scene.sim.advance(ms);
    const once = await lost(scene);

    await charge(once, "acct_c");
    expect([await charge(once, "acct_b"), await charge(once, "acct_a")]).toEqual([scene.b, scene.a]);
    expect(scene.sim.ledger("payment").map(({ account }) => account)).toEqual(ACCOUNTS);
    expect(await once.list({ attention: true })).toMatchObject([{ attention: "journal_behind" }]);
  });

  test("is repeated in none when the accounts race", async () => {
    const scene = await charged();
    scene.sim.advance(2 * DAY);
    const once = await lost(scene);

    await Promise.allSettled(ACCOUNTS.toReversed().map((account) => charge(once, account)));
    expect(scene.sim.ledger("payment").map(({ account }) => account)).toEqual(ACCOUNTS);
  });

  test("is adopted apart by webhook, and is no second effect to an audit", async () => {
    const scene = await charged();
    const once = await lost(scene);
    await scene.deliver(undefined, once);

    expect(await once.get("january")).toMatchObject({ value: { id: scene.a } });
    expect(await once.get("payonce|acct_b|january")).toMatchObject({ value: { id: scene.b } });
    expect((await once.audit({ since: 0 })).findings).toEqual([]);
  });
});

describe("a payout that lies too deep for the first look", () => {
  const payout = (amount) => (stripe) => stripe.payouts.create({ amount, currency: "usd" });
  const transfer = (stripe) => stripe.transfers.create({ amount: 5, currency: "usd", destination: "acct_a" });

  async function buried(newest) {
    const scene = await world({ simulator: { accounts: ["acct_a"] } });
    const { value } = await scene.once.run("buried", payout(100));
    for (let made = 0; made < 320; made++) scene.sim.createObject("payout", { amount: 1, currency: "usd" });
    await scene.once.run("newest", newest);
    scene.sim.advance(40 * DAY);
    return { once: await lost(scene), id: value.id };
  }

  test("is found when the only sign is the key that is being called", async () => {
    const { once, id } = await buried(payout(200));
    await once.run("newest", payout(200));
    expect(await once.run("buried", payout(100))).toMatchObject({ value: { id } });
  });

  test("is found when the sign turns up later, on another list", async () => {
    const { once, id } = await buried(transfer);
    await once.run("new", payout(300));
    await once.run("newest", transfer);
    expect(await once.run("buried", payout(100))).toMatchObject({ value: { id } });
  });
});

test("a restored journal does not replay a decline that a second card has since made good", async () => {
  const { sim, once, open, database } = await world();
  const declined = card("pm_card_chargeDeclined");
  await once.pay("order", declined);
  await once.close();
  const backup = await copyOf(database);
  const { value } = await open().pay("order", card());
  sim.advance(2 * DAY);

  expect(await open({ database: backup }).pay("order", declined)).toMatchObject({
    status: "succeeded",
    value: { id: value.id },
  });
});

test.each([
  ["cancel", (once) => once.cancel("order")],
  ["capture", (once) => once.capture("order")],
  ["a repeat of an earlier retry", (once) => once.retry("order", { after: 1 })],
])("after a restore, %s does not call a key canceled that a forgotten retry has paid", async (_, call) => {
  const { sim, once, open, database } = await world();
  await once.enqueuePay("order", card());
  await once.cancel("order");
  await once.retry("order", { after: 1, at: sim.clock.now() + HOUR });
  await once.cancel("order");
  await once.close();
  const backup = await copyOf(database);
  await open().retry("order", { after: 2 });
  sim.advance(2 * DAY);

  expect(await call(open({ database: backup }))).toMatchObject({ status: "succeeded" });
  expect(sim.ledger("payment")).toHaveLength(1);
});

describe("a journal that cannot catch up", () => {
  const declined = card("pm_card_chargeDeclined", { confirm: true, off_session: true });
  const create = (params) => (stripe) => stripe.paymentIntents.create(params);

  async function idleInOutage({ wasMadeGood }) {
    const { sim, once, open, database } = await world({ policy: { ...QUICK, breaker: false } });
    await once.run("order", create(declined));
    await once.close();
    const backup = await copyOf(database);
    if (wasMadeGood) await open().run("order", create({ ...declined, payment_method: "pm_card_visa" }));
    sim.advance(2 * DAY);
    sim.faults.outage();
    return { sim, once: open({ database: backup }) };
  }

  test.each([
    [true, "succeeded", 1],
    [false, "declined", 0],
  ])("vouches for no old failure until it has (made good: %s)", async (wasMadeGood, status, payments) => {
    const { sim, once } = await idleInOutage({ wasMadeGood });
    const unsure = { status: "pending", reason: "reading", mayHaveExecuted: true };
    expect(await once.run("order", create(declined))).toMatchObject(unsure);
    expect(await once.run("order", create(declined), { signal: AbortSignal.abort() })).toMatchObject(unsure);
    await expect(
      once.stripe.paymentIntents.create(declined, { idempotencyKey: "order" }),
    ).rejects.toMatchObject({ type: "StripeConnectionError" });

    sim.faults.clear();
    expect(await once.run("order", create(declined))).toMatchObject({ status });
    expect(sim.ledger("payment")).toHaveLength(payments);
  });

  test("gives its own word if Stripe forbids the list", async () => {
    const { sim, once } = await idleInOutage({ wasMadeGood: false });
    sim.faults.clear();
    sim.faults.add({ kind: "forbidden", times: Infinity });
    expect(await once.run("order", create(declined))).toMatchObject({ status: "declined" });
  });
});

test.each([
  ["pay", {}, (once, params) => once.pay("order", params)],
  ["capture", { capture_method: "manual" }, (once) => once.capture("order")],
])("%s sees that the customer has paid an intent that was adopted as declined", async (_, more, call) => {
  const scene = await world();
  const { sim } = scene;
  const params = card("pm_card_threeDSecure2Required", more);
  const { value } = await scene.once.pay("order", params);
  sim.authenticate(value.id, "fail");
  sim.advance(2 * DAY);
  const once = await lost(scene);
  await once.pay("another", card("pm_card_chargeDeclined"));
  expect(await once.get("order")).toMatchObject({ status: "declined" });

  sim.payIntent(value.id, "pm_card_visa");
  expect(await call(once, params)).toMatchObject({ status: "succeeded", value: { id: value.id } });
  expect(sim.ledger("payment")).toHaveLength(1);
});

test("an adopted key that this journal has canceled reopens only by retry", async () => {
  const scene = await world();
  const unpaid = (amount) => ({ amount, currency: "usd" });
  await scene.once.pay("order", unpaid(1800));
  scene.sim.advance(2 * DAY);
  const once = await lost(scene);
  await once.pay("another", unpaid(500));

  expect(await once.cancel("order")).toMatchObject({ status: "canceled" });
  await expect(once.pay("order", unpaid(1000))).rejects.toMatchObject({ code: "key_reused" });
  await once.pay("order", unpaid(1000), { replace: true });
  expect(await once.retry("order", { after: 1 })).toMatchObject({ value: { amount: 1000 } });
});

test("a hold that the lost journal made can be captured", async () => {
  const scene = await world();
  await scene.once.pay("order", card("pm_card_visa", { capture_method: "manual" }));
  scene.sim.advance(2 * DAY);
  const once = await lost(scene);

  expect(await once.capture("order")).toMatchObject({ status: "succeeded" });
  await expect(once.capture("other")).rejects.toMatchObject({ code: "unknown_key" });
  expect(scene.sim.ledger("payment")).toHaveLength(1);
});

test("a payment with empty metadata is stamped, and so found", async () => {
  const scene = await world();
  const params = card("pm_card_visa", { metadata: "" });
  const { value } = await scene.once.pay("order", params);
  scene.sim.advance(2 * DAY);

  expect(await (await lost(scene)).pay("order", params)).toMatchObject({ value: { id: value.id } });
});

test("a first look that loses its place in the list has not cleared the key", async () => {
  const scene = await world();
  const { sim, open } = scene;
  const { value } = await scene.once.customer("user", {});
  for (let made = 0; made < 110; made++) sim.createObject("customer");
  sim.advance(2 * DAY);
  // The object that ended the first page is gone by the second.
  const wire = Stripe.createNodeHttpClient();
  const vanishing = ["starting_after=gone_"];
  const makeRequest = (host, port, path, ...rest) =>
    wire.makeRequest(
      host,
      port,
      path.replace("starting_after=", (same) => vanishing.pop() ?? same),
      ...rest,
    );
  const stripe = { ...sim.config, httpClient: { getClientName: () => "vanishing", makeRequest } };
  const once = open({ database: await freshDatabase("sqlite"), stripe });

  await once.customer("user", {});
  await scene.pass(MINUTE, { by: once });
  expect(await once.customer("user", {})).toMatchObject({ value: { id: value.id } });
});
