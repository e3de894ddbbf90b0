import { describe, expect, test } from "vitest";
import { STORES } from "../support/databases.js";
import { CONFIRM, CREATE, card, DAY, HOUR, MINUTE, QUICK, world } from "../support/world.js";

const DECLINED = card("pm_card_chargeDeclined");
const HOLD = card("pm_card_visa", { capture_method: "manual" });
const BROWSER = { amount: 450, currency: "usd" };
const statuses = (sim) => sim.objects("payment_intent").map(({ status }) => status);

describe.each(STORES)("a payment on %s", (store) => {
  test("is created unconfirmed, then confirmed with what only a confirm may carry", async () => {
    const { once, sim, posts } = await world({ store });
    expect(await once.pay("order", card("pm_card_visa", { off_session: true, confirm: true }))).toMatchObject(
      { status: "succeeded" },
    );
    const [create, confirm] = posts();
    expect([create.key, /confirm|off_session/.test(create.params), confirm.params]).toEqual([
      "order",
      false,
      "off_session=true",
    ]);
    expect(sim.ledger("payment")).toHaveLength(1);
  });

  test("takes a second card once the first intent is canceled, and never touches the first again", async () => {
    const { once, sim, posts } = await world({ store });
    const declined = {
      status: "declined",
      attempt: 1,
      mayHaveExecuted: false,
      error: { code: "card_declined", advice_code: "try_again_later" },
    };
    expect(await once.pay("order", DECLINED)).toMatchObject(declined);
    expect(await once.pay("order", DECLINED)).toMatchObject({ ...declined, replayed: true });
    expect(await once.pay("order", card())).toMatchObject({ status: "succeeded", attempt: 2 });
    expect(await once.pay("order", DECLINED)).toMatchObject({ status: "succeeded", replayed: true });
    expect(statuses(sim)).toEqual(["canceled", "succeeded"]);
    expect(posts(CONFIRM)).toHaveLength(2);
  });

  test("is captured once when two ask at the same time", async () => {
    const { once, sim, open, posts } = await world({ store });
    expect(await once.pay("order", HOLD)).toMatchObject({ status: "authorized" });
    const both = await Promise.all([
      once.capture("order", { amount_to_capture: 300 }),
      open().capture("order", { amount_to_capture: 300 }),
    ]);
    expect(both.map(({ status }) => status)).toEqual(["succeeded", "succeeded"]);
    expect(posts({ path: /capture/ })).toHaveLength(1);
    expect(sim.ledger("payment")).toMatchObject([{ amount: 300 }]);
  });
});

describe("a saved 500 needs no person", () => {
  test.each([
    ["saved_500_done", CREATE],
    ["saved_500_not_done", CREATE],
    ["saved_500_later", CREATE],
    ["saved_500_done", CONFIRM],
    ["saved_500_not_done", CONFIRM],
    ["saved_500_later", CONFIRM],
  ])("%s at %j", async (kind, step) => {
    const { once, sim, pass, deliver } = await world();
    sim.faults.add({ kind, ...step });
    expect(await once.pay("order", card())).toMatchObject({ status: "succeeded" });
    await pass(DAY, { steps: 4 });
    await deliver();
    expect(sim.ledger("payment")).toHaveLength(1);
    expect(await once.list({ attention: true })).toEqual([]);
  });

  test("one that hides a decline is reported once the intent is canceled", async () => {
    const { once, sim } = await world();
    sim.faults.add({ kind: "saved_500_done", ...CONFIRM });
    expect(await once.pay("order", DECLINED)).toMatchObject({
      status: "declined",
      error: { code: "card_declined" },
    });
    expect(statuses(sim)).toEqual(["canceled"]);
  });

  test("confirms that keep failing are bounded, and end with the intent canceled", async () => {
    const { once, sim, pass, posts } = await world({ policy: { ...QUICK, breaker: false } });
    sim.faults.add({ kind: "saved_500_later", ...CONFIRM, times: Infinity });
    expect(await once.pay("order", card())).toMatchObject({ status: "pending" });
    await pass(5 * MINUTE, { steps: 10 });
    expect(await once.get("order")).toMatchObject({ status: "canceled", reason: "confirms_exhausted" });
    await pass(DAY);
    expect(posts(CONFIRM)).toHaveLength(6);
    expect(sim.ledger()).toEqual([]);
  });

  test.each([
    ["reply_lost", CONFIRM, "succeeded", 1],
    ["request_lost", CONFIRM, "canceled", 0],
    ["reply_lost", CREATE, "canceled", 0],
  ])("%s at %j and then 25 hours down ends %s", async (kind, step, status, charges) => {
    const { once, sim, pass } = await world();
    sim.faults.add(
      { kind, ...step, times: 4 },
      { kind: "unavailable", method: "GET", path: "/v1/payment_intents/*", times: 4 },
    );
    expect(await once.pay("order", card())).toMatchObject({ status: "pending", mayHaveExecuted: true });
    sim.faults.clear();
    await pass(25 * HOUR);
    expect(await once.get("order")).toMatchObject({ status });
    expect(sim.ledger("payment")).toHaveLength(charges);
  });
});

describe("waiting for the customer", () => {
  test("3-D Secure hands over the secret at each call, and ends by webhook", async () => {
    const { once, sim, deliver, open } = await world();
    const params = card("pm_card_threeDSecure2Required");
    const { status, value } = await once.pay("order", params);
    expect([status, value.client_secret]).toEqual(["requires_action", expect.stringContaining("_secret_")]);
    expect((await open().pay("order", params)).value.client_secret).toBe(value.client_secret);
    expect((await once.get("order")).value.client_secret).toBeUndefined();
    await expect(once.pay("order", card())).rejects.toMatchObject({ code: "key_reused" });
    sim.authenticate(value.id);
    await deliver();
    expect(await once.get("order")).toMatchObject({ status: "succeeded" });
  });

  test("off session, authentication_required waits too, unless the caller said to fail", async () => {
    const { once, sim } = await world();
    const params = card("pm_card_authenticationRequired", { off_session: true });
    const { value, ...outcome } = await once.pay("renewal", params);
    expect(outcome).toMatchObject({ status: "requires_action", reason: "authentication_required" });
    expect(value.client_secret).toBeDefined();
    sim.payIntent(value.id);
    expect(await once.refresh("renewal")).toMatchObject({ status: "succeeded" });
    expect(await once.pay("strict", { ...params, error_on_requires_action: true })).toMatchObject({
      status: "declined",
    });
  });

  test("a failed try in the browser leaves it waiting, and a good one is found with no webhook", async () => {
    const { once, sim, pass, deliver } = await world();
    const { value } = await once.pay("order", BROWSER);
    sim.payIntent(value.id, "pm_card_chargeDeclined");
    await deliver();
    expect(await once.get("order")).toMatchObject({
      status: "requires_action",
      error: { code: "card_declined" },
    });
    sim.payIntent(value.id);
    await pass(MINUTE);
    expect(await once.get("order")).toMatchObject({ status: "succeeded" });
  });

  test("a confirmation token is confirmed by us", async () => {
    const { once, sim } = await world();
    expect(
      await once.pay("order", { ...BROWSER, confirmation_token: sim.createConfirmationToken() }),
    ).toMatchObject({ status: "succeeded" });
  });

  test("other parameters need replace, which cancels the first intent", async () => {
    const { once, sim, stripe, posts } = await world();
    const { id: customer } = await stripe.customers.create({});
    await once.pay("order", BROWSER);
    await expect(once.pay("order", { ...BROWSER, customer })).rejects.toMatchObject({
      code: "key_reused",
      message: /customer/,
    });
    expect(posts(CREATE)).toHaveLength(1);
    expect(await once.pay("order", { ...BROWSER, customer }, { replace: true })).toMatchObject({
      status: "requires_action",
      attempt: 2,
      value: { customer },
    });
    expect(statuses(sim)).toEqual(["canceled", "requires_payment_method"]);
  });

  test("replace and cancel lose to a customer who has paid", async () => {
    const { once, sim } = await world();
    for (const key of ["a", "b"]) sim.payIntent((await once.pay(key, BROWSER)).value.id);
    expect(await once.pay("a", card(), { replace: true })).toMatchObject({ status: "succeeded", attempt: 1 });
    expect(await once.cancel("b")).toMatchObject({ status: "succeeded" });
    expect(sim.ledger("payment")).toHaveLength(2);
  });

  test("an open Checkout Session is expired before a charge replaces it", async () => {
    const { once, sim } = await world();
    const line_items = [
      { quantity: 1, price_data: { currency: "usd", unit_amount: 450, product_data: { name: "Coffee" } } },
    ];
    const session = (stripe) =>
      stripe.checkout.sessions.create({ mode: "payment", line_items, success_url: "https://example.com" });
    expect(await once.run("invoice", session)).toMatchObject({ status: "requires_action" });
    await expect(once.pay("invoice", card())).rejects.toMatchObject({ code: "key_reused" });
    expect(await once.pay("invoice", card(), { replace: true })).toMatchObject({ status: "succeeded" });
    expect(sim.objects("checkout.session")).toMatchObject([{ status: "expired" }]);
    expect(sim.ledger("payment")).toHaveLength(1);
  });

  test("expireAfterMs cancels what is still unpaid, and only retry reopens it", async () => {
    const { once, sim, pass } = await world();
    const options = { expireAfterMs: 30 * MINUTE };
    await Promise.all([
      once.pay("left", BROWSER, options),
      once.pay("declined", DECLINED, options),
      once.pay("paid", card(), options),
    ]);
    await pass(31 * MINUTE);
    expect((await once.list({ status: "canceled" })).map(({ reason }) => reason)).toEqual([
      "expired",
      "expired",
    ]);
    expect(statuses(sim).sort()).toEqual(["canceled", "canceled", "succeeded"]);
    expect(await once.pay("left", BROWSER)).toMatchObject({ status: "canceled" });
    expect(await once.retry("left", { after: 1 })).toMatchObject({ status: "requires_action", attempt: 2 });
  });
});

describe("holds, debits and dunning", () => {
  test.each([
    ["pm_usBankAccount_success", "succeeded", 1],
    ["pm_usBankAccount_insufficientFunds", "declined", 0],
  ])("%s is pending for days, cannot be replaced meanwhile, and ends %s", async (method, status, charges) => {
    const { once, sim, pass } = await world();
    expect(await once.pay("order", card(method))).toMatchObject({ status: "pending", reason: "processing" });
    expect(await once.pay("order", card(), { replace: true })).toMatchObject({
      reason: "processing",
      attempt: 1,
    });
    await pass(5 * DAY, { steps: 10 });
    expect(await once.get("order")).toMatchObject({ status });
    expect(sim.ledger("payment")).toHaveLength(charges);
  });

  test("a hold is canceled, or lapses", async () => {
    const { once, pass } = await world();
    await Promise.all([once.pay("a", HOLD), once.pay("b", HOLD)]);
    expect(await once.cancel("a")).toMatchObject({ status: "canceled", reason: "requested" });
    await pass(8 * DAY, { steps: 8 });
    expect(await once.capture("b")).toMatchObject({ status: "canceled", reason: "canceled_at_stripe" });
  });

  test("a capture that is refused leaves the hold, and says why", async () => {
    const { once } = await world();
    await once.pay("order", HOLD);
    expect(await once.capture("order", { amount_to_capture: 9999 })).toMatchObject({
      status: "authorized",
      reason: "capture_rejected",
      error: { statusCode: 400 },
    });
    expect(await once.capture("order")).toMatchObject({ status: "succeeded" });
  });

  test.each([false, "False"])("a capture with final_capture %s is not sent", async (final_capture) => {
    const { once, sim } = await world();
    await once.pay("order", HOLD);
    await expect(once.capture("order", { amount_to_capture: 100, final_capture })).rejects.toMatchObject({
      code: "bad_option",
    });
    expect(sim.objects("payment_intent")).toMatchObject([{ amount_received: 0 }]);
  });

  test.each(["saved_500_done", "saved_500_not_done"])("a capture survives %s", async (kind) => {
    const { once, sim } = await world();
    await once.pay("order", HOLD);
    sim.faults.add({ kind, path: /capture/ });
    expect(await once.capture("order")).toMatchObject({ status: "succeeded" });
    expect(sim.ledger("payment")).toHaveLength(1);
  });

  test("retry makes one successor however often it is called, at the time asked for", async () => {
    const { once, sim, pass, posts } = await world();
    await once.pay("renewal", { ...DECLINED, off_session: true });
    const at = sim.clock.now() + 3 * DAY;
    const asked = await Promise.all([1, 2, 3].map(() => once.retry("renewal", { after: 1, at })));
    expect(asked.map(({ status, attempt }) => `${status} ${attempt}`)).toEqual(Array(3).fill("pending 2"));
    await pass(2 * DAY);
    expect(posts(CONFIRM)).toHaveLength(1);
    await pass(DAY + MINUTE);
    expect(await once.retry("renewal", { after: 1 })).toMatchObject({ status: "declined", attempt: 2 });
    expect(posts(CONFIRM)).toHaveLength(2);
  });

  test("retry is refused when the issuer says not to, and for what has not failed", async () => {
    const { once } = await world();
    await Promise.all([
      once.pay("stolen", card("pm_card_chargeDeclinedStolenCard")),
      once.pay("paid", card()),
    ]);
    await expect(once.retry("stolen", { after: 1 })).rejects.toMatchObject({
      code: "not_allowed",
      message: /do_not_try_again/,
    });
    await expect(once.retry("paid", { after: 1 })).rejects.toMatchObject({ code: "not_allowed" });
    await expect(once.retry("nobody", { after: 1 })).rejects.toMatchObject({ code: "unknown_key" });
  });

  test("the connected account goes with every step, and is one of the parameters", async () => {
    const { once, sim } = await world({ simulator: { accounts: ["acct_1"] } });
    sim.faults.add({ kind: "saved_500_done", ...CONFIRM });
    await once.pay("order", HOLD, { stripeAccount: "acct_1" });
    expect(await once.capture("order")).toMatchObject({ status: "succeeded" });
    const steps = sim.requests().filter(({ path }) => path !== "/v1/account");
    expect(new Set(steps.map(({ account }) => account))).toEqual(new Set(["acct_1"]));
    await expect(once.pay("order", HOLD)).rejects.toMatchObject({ message: /stripeAccount/ });
  });
});

describe("attempts that share something", () => {
  test("a replaced confirm takes no credit when a later one pays the same intent", async () => {
    const { once, stripe, deliver } = await world();
    const { id } = await stripe.paymentIntents.create(BROWSER);
    for (const payment_method of [
      "pm_card_threeDSecure2Required",
      "pm_card_chargeDeclined",
      "pm_card_visa",
    ]) {
      const params = { payment_method, return_url: "https://example.com" };
      await once.run("k", (s) => s.paymentIntents.confirm(id, params), { replace: true });
    }
    await deliver();
    await once.refresh("k");
    expect(await once.list({ attention: false })).toMatchObject([{ status: "succeeded", attempt: 3 }]);
  });

  test("one that was ruled out takes no credit for a retry under the same Stripe key", async () => {
    const { once, sim, deliver } = await world();
    sim.faults.add({ kind: "dependency_424_before", method: "POST" });
    await once.run("k", (s) => s.products.create({ name: "Tea" }));
    await once.resolve("k", { happened: false, by: "ops", reason: "not in the Dashboard" });
    await once.retry("k", { after: 1 });
    await deliver();
    expect(await once.list({ attention: false })).toMatchObject([{ status: "succeeded", attempt: 2 }]);
  });
});
