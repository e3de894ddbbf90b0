// Money that takes time to move, holds, and what is repeated after a saved 500.
import { describe, expect, test } from "vitest";
import { PARAMETERS } from "../../src/stripe/generated/parameters.js";
import { confirmOf, createOf } from "../../src/stripe/payment.js";
import { CONFIRM, CREATE, card, DAY, HOUR, MINUTE } from "../support/world.js";
import { ANONYMOUS, scene } from "./scene.js";
import { SETUPS } from "./setups.js";

const usd = { amount: 1000, currency: "usd" };
const treasury = { ...usd, financial_account: "fa_1" };
const v2 = { amount: { value: 1000, currency: "usd" }, from: { currency: "usd" }, to: {} };
const history = (...types) => ({ transfer_history: types.map((type) => ({ type: `bank_debit_${type}` })) });

test.each([
  ["a top-up", (s) => s.topups.create(usd), { status: "succeeded" }, { status: "reversed" }],
  [
    "a Treasury payment",
    (s) => s.treasury.outboundPayments.create(treasury),
    { status: "posted" },
    { status: "returned" },
  ],
  [
    "a Treasury inbound transfer",
    (s) => s.treasury.inboundTransfers.create(treasury),
    { status: "succeeded" },
    { returned: true },
  ],
  [
    "a v2 payment",
    (s) => s.v2.moneyManagement.outboundPayments.create(v2),
    { status: "posted" },
    { status: "returned" },
  ],
  [
    "a v2 inbound transfer",
    (s) => s.v2.moneyManagement.inboundTransfers.create(v2),
    history("queued", "succeeded"),
    history("queued", "succeeded", "returned"),
  ],
])("%s is followed until it arrives, and until it comes back", async (_, call, arrival, reversal) => {
  const { sim, once, run, pass, expectStatus } = await scene();
  const { value } = await run(call);
  await expectStatus("pending");
  sim.updateObject(value.id, arrival);
  await pass(HOUR);
  await expectStatus("succeeded");
  sim.updateObject(value.id, reversal);
  await pass(2 * DAY, { steps: 2 });
  expect(await once.get("k")).toMatchObject({ status: "declined", attention: "failed_late" });
});

test("a payout's reversal is a payout of its own, which is followed", async () => {
  const { sim, stripe, run, pass, expectStatus } = await scene();
  const { id } = sim.updateObject((await stripe.payouts.create(usd)).id, { status: "paid" });
  const { value } = await run((s) => s.payouts.reverse(id));
  await expectStatus("pending");
  sim.failPayout(value.id);
  await pass(HOUR);
  await expectStatus("declined");
});

test("a payment whose microdeposits are verified is pending until its debit clears", async () => {
  const world = await scene();
  const { ids, amounts } = await SETUPS["payment_intents/:id/verify_microdeposits"](world);
  await world.run((s) => s.paymentIntents.verifyMicrodeposits(ids[0], { amounts }));
  await world.expectStatus("pending");
  await world.pass(10 * DAY, { steps: 5 });
  await world.expectStatus("succeeded");
});

describe("a payment on a Terminal reader", () => {
  async function presented() {
    const world = await scene();
    const reader = world.sim.createObject("terminal.reader").id;
    const present = async (key) => {
      const { id } = await world.stripe.paymentIntents.create(usd);
      await world.run(
        (s) => s.terminal.readers.processPaymentIntent(reader, { payment_intent: id }),
        {},
        key,
      );
      return id;
    };
    const intent = await present("k");
    await world.expectStatus("pending");
    return { ...world, reader, intent, present };
  }

  test("fails with its action", async () => {
    const { sim, reader, pass, expectStatus } = await presented();
    sim.updateObject(reader, { action: { status: "failed", failure_code: "card_declined" } });
    await pass(HOUR);
    expect((await expectStatus("declined")).error.code).toBe("card_declined");
  });

  test("has succeeded if its intent has, though the reader lost its connection", async () => {
    const { sim, reader, intent, pass, expectStatus } = await presented();
    sim.payIntent(intent);
    sim.updateObject(reader, { action: { status: "failed", failure_code: "connection_error" } });
    await pass(HOUR);
    await expectStatus("succeeded");
  });

  test("is not credited with the next customer's payment", async () => {
    const { sim, stripe, reader, present, pass, expectStatus } = await presented();
    await stripe.terminal.readers.cancelAction(reader);
    sim.payIntent(await present("next"));
    sim.updateObject(reader, { action: { status: "succeeded" } });
    await pass(HOUR);
    await expectStatus("canceled");
    await expectStatus("succeeded", "next");
  });
});

describe("captures", () => {
  async function held() {
    const world = await scene(ANONYMOUS);
    const multicapture = { payment_method_options: { card: { request_multicapture: "if_available" } } };
    const hold = { ...usd, ...multicapture, confirm: true, off_session: true, capture_method: "manual" };
    const { id } = await world.stripe.paymentIntents.create(card("pm_card_visa", hold));
    const part = (s) => s.paymentIntents.capture(id, { amount_to_capture: 300, final_capture: false });
    return { ...world, id, part, received: () => world.sim.object("payment_intent", id).amount_received };
  }

  test("a partial one has succeeded", async () => {
    const { run, part, expectStatus } = await held();
    await run(part);
    await expectStatus("succeeded");
  });

  test.each([
    ["saved_500_done", "succeeded", 600],
    ["saved_500_not_done", "unknown", 300],
  ])("a second one that meets %s is %s", async (kind, status, total) => {
    const { sim, stripe, run, part, pass, received, expectStatus } = await held();
    await part(stripe);
    sim.faults.add({ kind, method: "POST" });
    await run(part);
    await pass(10 * DAY, { steps: 3 });
    await expectStatus(status);
    expect(received()).toBe(total);
  });

  test("one of an intent that was already captured is not credited with that", async () => {
    const { sim, stripe, id, run, pass, granted } = await held();
    await stripe.paymentIntents.capture(id);
    sim.faults.add({ kind: "saved_500_not_done", method: "POST" });
    await run((s) => s.paymentIntents.capture(id));
    await pass(HOUR, { steps: 2 });
    expect(granted).toEqual([]);
  });
});

describe("a hold on a charge", () => {
  async function held(options) {
    const world = await scene();
    const { value } = await world.run(
      (s) => s.charges.create({ ...usd, source: "tok_visa", capture: false }),
      options,
    );
    await world.expectStatus("authorized");
    return { ...world, id: value.id };
  }

  test("is seen to lapse", async () => {
    const { pass, expectStatus } = await held();
    await pass(9 * DAY, { steps: 3 });
    await expectStatus("canceled");
  });

  test("is released by expireAfterMs", async () => {
    const { stripe, id, pass, expectStatus } = await held({ expireAfterMs: HOUR });
    await pass(2 * HOUR);
    await expectStatus("canceled");
    await expect(stripe.charges.capture(id)).rejects.toThrow();
  });

  const other = (s) => s.charges.create({ ...usd, amount: 900, source: "tok_visa" });

  test("is released before it is replaced", async () => {
    const { sim, stripe, id, run } = await held();
    expect(await run(other, { replace: true })).toMatchObject({ status: "succeeded", attempt: 2 });
    await expect(stripe.charges.capture(id)).rejects.toThrow();
    expect(sim.ledger()).toMatchObject([{ amount: 900 }]);
  });

  test.each([
    ["cancel", ({ once }) => once.cancel("k")],
    ["replace", ({ run }) => run(other, { replace: true })],
  ])("is not refunded by a %s that comes after its capture", async (_, end) => {
    const world = await held();
    const { sim, stripe, id, expectStatus } = world;
    await stripe.charges.capture(id);
    await end(world);
    await expectStatus("succeeded");
    expect(sim.ledger("refund")).toEqual([]);
  });

  test("is canceled, and not granted, if the release refunds a capture made just then", async () => {
    const { sim, stripe, once, id, expectStatus } = await held();
    const gate = sim.hold("before", { method: "POST", path: "/v1/refunds" });
    const canceling = once.cancel("k");
    await gate.reached;
    await stripe.charges.capture(id);
    gate.release();
    await canceling;
    await expectStatus("canceled");
    expect(sim.ledger("refund")).toHaveLength(1);
  });
});

describe.each(["saved_500_done", "saved_500_not_done", "saved_500_later"])("after %s", (kind) => {
  test("a full refund is made once, and needs no person", async () => {
    const { sim, stripe, run, pass, expectStatus } = await scene(ANONYMOUS);
    const { id } = await stripe.paymentIntents.create({ ...card(), confirm: true, off_session: true });
    sim.faults.add({ kind, method: "POST" });
    await run((s) => s.refunds.create({ payment_intent: id }));
    await pass(6 * HOUR, { steps: 6 });
    await expectStatus("succeeded");
    expect(sim.ledger("refund")).toHaveLength(1);
  });

  test("a meter event is counted once, and needs no person", async () => {
    const { sim, run, pass, expectStatus } = await scene(ANONYMOUS);
    sim.faults.add({ kind, method: "POST" });
    await run((s) => s.billing.meterEvents.create({ event_name: "calls", payload: { value: "1" } }));
    await pass(6 * HOUR, { steps: 6 });
    expect((await expectStatus("succeeded")).value).toMatchObject({
      event_name: "calls",
      payload: { value: "1" },
    });
    expect(sim.objects("billing.meter_event")).toHaveLength(1);
  });
});

test.each(["confirm", "create"])(
  "a saved 500 that hid the decline of a new card, given to the %s, needs no person",
  async (takesCard) => {
    const { sim, stripe, run, expectStatus } = await scene(ANONYMOUS);
    const method = await stripe.paymentMethods.create({
      type: "card",
      card: { token: "tok_chargeDeclined" },
    });
    const cardFor = (call) => (call === takesCard ? { payment_method: method.id } : {});
    const { id } = await stripe.paymentIntents.create({ ...usd, ...cardFor("create") });
    sim.faults.add({ kind: "saved_500_done", method: "POST" });
    await run((s) => s.paymentIntents.confirm(id, { off_session: true, ...cardFor("confirm") }));
    await expectStatus("declined");
  },
);

test("an earlier decline of a saved card is not taken for the result of a confirm in doubt", async () => {
  const { sim, stripe, run, posts } = await scene(ANONYMOUS);
  const { id: customer } = await stripe.customers.create({});
  const method = await stripe.paymentMethods.attach("pm_card_chargeCustomerFail", { customer });
  const { id } = await stripe.paymentIntents.create({ ...usd, customer });
  const confirm = (s) => s.paymentIntents.confirm(id, { payment_method: method.id, off_session: true });
  await expect(confirm(stripe)).rejects.toThrow();
  sim.faults.add({ kind: "saved_500_not_done", method: "POST" });
  await run(confirm);
  expect(posts(CONFIRM).map(({ status }) => status)).toEqual([402, 500, 402]);
});

test("a meter event is not repeated once Stripe may have forgotten its identifier", async () => {
  const { sim, run, pass, expectStatus } = await scene();
  sim.faults.add(
    { kind: "saved_500_done", method: "POST" },
    { kind: "unavailable", method: "POST", times: Infinity },
  );
  await run((s) => s.billing.meterEvents.create({ event_name: "calls", payload: { value: "1" } }));
  sim.advance(25 * HOUR);
  sim.faults.clear();
  await pass(MINUTE);
  await expectStatus("unknown");
  expect(sim.objects("billing.meter_event")).toHaveLength(1);
});

describe("pay", () => {
  test("sends every parameter that a create takes, and each in a request that takes it", () => {
    const [create, confirm] = ["", "/:id/confirm"].map(
      (path) => PARAMETERS[`POST /v1/payment_intents${path}`].fields,
    );
    const names = Object.keys(create).filter((name) => name !== "confirm");
    const payment = { ...CREATE, headers: {}, body: names.map((name) => `${name}=x`).join("&") };
    const [first, second] = [createOf(payment).body, confirmOf(payment, "pi_1").body].map((body) => [
      ...new URLSearchParams(body).keys(),
    ]);
    expect(new Set([...first, ...second])).toEqual(new Set(names));
    expect(second.filter((name) => !confirm[name])).toEqual([]);
    expect(second).toEqual(
      expect.arrayContaining([
        "off_session",
        "return_url",
        "mandate",
        "mandate_data",
        "error_on_requires_action",
      ]),
    );
  });

  test.each([
    { card: { cvc_token: "cvctok_1" } },
    { card: { moto: true } },
    { card: { network: "visa" } },
    { card: { installments: { enabled: true, plan: { type: "fixed_count", count: 3, interval: "month" } } } },
  ])("sends the option %j with the confirm", async (payment_method_options) => {
    const { once, posts } = await scene();
    expect((await once.pay("k", card("pm_card_visa", { payment_method_options }))).status).toBe("succeeded");
    expect(posts(CONFIRM)[0].params).toContain("payment_method_options");
  });

  test("adds nothing beside a confirmation method or token", async () => {
    const { sim, once, posts } = await scene();
    const manual = await once.pay("a", card("pm_card_visa", { confirmation_method: "manual" }));
    const token = await once.pay("b", { ...usd, confirmation_token: sim.createConfirmationToken() });
    expect([manual.status, token.status]).toEqual(["succeeded", "succeeded"]);
    for (const { params } of posts(CREATE)) expect(params).not.toContain("automatic_payment_methods");
  });
});
