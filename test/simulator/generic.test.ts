import { describe, expect, test } from "vitest";
import { ROUTES } from "../../src/stripe/generated/routes.js";
import { DAY, errorOf, eventTypes, inProcess, PAYMENT } from "./setup.js";

const OUTBOUND = { amount: 500, currency: "usd", financial_account: "fa_1" };
const V2_OUTBOUND = {
  amount: { value: 500, currency: "usd" },
  from: { currency: "usd", financial_account: "fa_1" },
  to: { recipient: "acct_1" },
};
const headerOf = (object, name) => object.lastResponse.headers[`payonce-simulator-${name}`];
const idsOf = async (list) => (await list.autoPagingToArray({ limit: 100 })).map(({ id }) => id);

test("every route of stripe-node is served, and every generic one takes a bare request", async () => {
  const { sim } = inProcess({ invent: true });
  const unserved = [];
  for (const [number, route] of Object.keys(ROUTES).entries()) {
    const [method, pattern] = route.split(" ");
    if (!pattern.startsWith("/v") || /test_clocks|test_helpers.terminal|pdf/.test(route)) continue;
    const path = pattern.replaceAll(":id", (_, at) => `id_${number}_${at}`);
    const headers = { Authorization: `Bearer ${sim.apiKey}` };
    const reply = await sim.config.httpClient.makeRequest("", "", path, method, headers, "", "http", 1000);
    const { error } = await reply.toJSON();
    // A route that is modelled in depth wants its parameters, or an object that it knows.
    if (
      error &&
      !/^(Missing required|No such|Give|Must provide|This API key has no access)/.test(error.message)
    )
      unserved.push(`${route}: ${error.message}`);
  }
  expect(unserved).toEqual([]);
});

test("a generic object keeps its parameters with their types, merges updates, and is deleted", async () => {
  const { sim, stripe } = inProcess();
  const address = { country: "US", city: "Reno" };
  const made = await stripe.terminal.locations.create({ display_name: "12", address, metadata: { a: "1" } });
  expect(headerOf(made, "route")).toBe("generic");
  await stripe.terminal.locations.update(made.id, { address: { city: "Elko" }, metadata: { b: "2" } });
  expect(await stripe.terminal.locations.retrieve(made.id)).toMatchObject({
    object: "terminal.location",
    display_name: "12",
    address: { country: "US", city: "Elko" },
    metadata: { a: "1", b: "2" },
  });
  const rate = await stripe.taxRates.create({ display_name: "VAT", percentage: 19.5, inclusive: false });
  expect(rate).toMatchObject({ percentage: 19.5, inclusive: false, active: true });
  expect(eventTypes(sim)).toEqual(["tax_rate.created"]);

  expect(await stripe.terminal.locations.del(made.id)).toMatchObject({ id: made.id, deleted: true });
  expect((await errorOf(stripe.terminal.locations.del(made.id))).statusCode).toBe(404);
  expect((await stripe.terminal.locations.list()).data).toEqual([]);
});

test("a child is listed and found under its own parent only, and shows no identity number", async () => {
  const { sim, stripe } = inProcess({ accounts: ["acct_a", "acct_b"] });
  const person = await stripe.accounts.createPerson("acct_a", { first_name: "Ada", id_number: "000000000" });
  expect(person).toMatchObject({ account: "acct_a", first_name: "Ada" });
  expect(JSON.stringify(person)).not.toContain("000000000");
  expect(await idsOf(stripe.accounts.listPersons("acct_a"))).toEqual([person.id]);
  expect(await idsOf(stripe.accounts.listPersons("acct_b"))).toEqual([]);
  expect((await errorOf(stripe.accounts.retrievePerson("acct_b", person.id))).statusCode).toBe(404);
  expect((await errorOf(stripe.accounts.createPerson("acct_none"))).statusCode).toBe(404);
  await stripe.accounts.update("acct_a", { email: "a@example.com" });
  expect(eventTypes(sim)).toEqual(["person.created", "account.updated"]);
});

test("settings are one object for each account", async () => {
  const { stripe } = inProcess({ accounts: ["acct_a"] });
  await stripe.tax.settings.update({ defaults: { tax_behavior: "inclusive" } });
  expect((await stripe.tax.settings.retrieve()).defaults).toEqual({ tax_behavior: "inclusive" });
  expect((await stripe.tax.settings.retrieve({}, { stripeAccount: "acct_a" })).defaults).toEqual({});
});

test("an action moves the status once, with its event, and Stripe can move it later", async () => {
  const { sim, stripe } = inProcess();
  const payments = stripe.treasury.outboundPayments;
  const [first, second] = [await payments.create(OUTBOUND), await payments.create(OUTBOUND)];
  expect(first.status).toBe("processing");
  expect((await payments.cancel(first.id)).status).toBe("canceled");
  expect((await errorOf(payments.cancel(first.id))).statusCode).toBe(400);
  sim.updateObject(second.id, { status: "failed" });
  expect(await idsOf(payments.list({ financial_account: "fa_1", status: "failed" }))).toEqual([second.id]);
  expect(eventTypes(sim).slice(2)).toEqual(
    ["canceled", "failed"].map((end) => `treasury.outbound_payment.${end}`),
  );
  expect(sim.duplicates()).toMatchObject([
    { entries: [{ kind: "other", amount: 500 }, { object: second.id }] },
  ]);
});

test("createObject makes what the API cannot, to act upon", async () => {
  const { sim, stripe } = inProcess();
  const { id } = sim.createObject("terminal.reader", { label: "Till" });
  const { action } = await stripe.terminal.readers.processPaymentIntent(id, { payment_intent: "pi_1" });
  expect(action).toMatchObject({ status: "in_progress", process_payment_intent: { payment_intent: "pi_1" } });
  sim.updateObject(id, { action: { status: "failed" } });
  expect(eventTypes(sim)).toEqual(["terminal.reader.action_failed"]);
  expect((await stripe.reviews.approve(sim.createObject("review", { open: true }).id)).open).toBe(false);
  expect(() => sim.createObject("teleport")).toThrow("no type of object named 'teleport'");
  expect(() => sim.updateObject("nothing", {})).toThrow("No such object");
});

test("keys and faults apply, and writes() counts what was really done", async () => {
  const { sim, stripe } = inProcess();
  const create = (idempotencyKey) => stripe.treasury.outboundPayments.create(OUTBOUND, { idempotencyKey });
  expect((await create("twice")).id).toBe((await create("twice")).id);
  for (const kind of ["saved_500_done", "saved_500_not_done", "saved_500_later"]) {
    sim.faults.add({ kind });
    expect((await errorOf(create(kind))).statusCode).toBe(500);
  }
  expect(sim.writes().map(({ key }) => key)).toEqual(["twice", "saved_500_done"]);
  sim.advance(DAY);
  expect(sim.writes({ key: /later/ })).toMatchObject([{ route: "POST /v1/treasury/outbound_payments" }]);
});

test("a modelled route takes every declared parameter, and names those that had no consequence", async () => {
  const { stripe } = inProcess();
  const shipping = { name: "Ada", address: { city: "Reno" } };
  const intent = await stripe.paymentIntents.create({ ...PAYMENT, shipping });
  expect([headerOf(intent, "route"), headerOf(intent, "unmodelled")]).toEqual([undefined, "shipping"]);
  expect((await stripe.paymentIntents.retrieve(intent.id)).shipping).toEqual(shipping);
  expect((await errorOf(stripe.events.list({ delivery_success: false }))).message).toContain(
    "does not model",
  );
  const session = await stripe.checkout.sessions.create({ mode: "setup", currency: "usd", locale: "fr" });
  expect([session.locale, headerOf(session, "unmodelled")]).toEqual(["fr", "locale"]);
});

test("a file can be uploaded", async () => {
  const { stripe } = inProcess();
  const file = { data: Buffer.from("a=b&c"), name: "proof.txt", type: "text/plain" };
  expect((await stripe.files.create({ purpose: "dispute_evidence", file })).object).toBe("file");
});

describe("v2", () => {
  test("lists are paged by URL, and filtered by time and status", async () => {
    const { sim, stripe } = inProcess();
    const payments = stripe.v2.moneyManagement.outboundPayments;
    const made = [];
    for (let day = 0; day < 5; day++) {
      made.unshift(await payments.create(V2_OUTBOUND));
      sim.advance(DAY);
    }
    const ids = made.map(({ id }) => id);
    await payments.cancel(ids[1]);
    expect(await idsOf(payments.list({ limit: 2 }))).toEqual(ids);
    expect(await idsOf(payments.list({ limit: 1, created: { gte: made[2].created } }))).toEqual(
      ids.slice(0, 3),
    );
    expect(await idsOf(payments.list({ status: ["canceled", "failed"] }))).toEqual([ids[1]]);
    const second = await stripe.rawRequest("GET", (await payments.list({ limit: 2 })).next_page_url);
    const back = await stripe.rawRequest("GET", second.previous_page_url);
    expect(back).toMatchObject({ data: [{ id: ids[0] }, { id: ids[1] }], previous_page_url: null });
  });

  test("a key with other parameters is a 409", async () => {
    const { stripe } = inProcess();
    const create = (display_name) =>
      stripe.v2.core.accounts.create({ display_name }, { idempotencyKey: "k" });
    await create("A");
    expect(await errorOf(create("B"))).toMatchObject({ statusCode: 409, rawType: "idempotency_error" });
  });

  test("thin events are delivered and listed, lead to their object, and stay out of v1", async () => {
    const { sim, stripe } = inProcess({ webhooks: { payload: "thin" } });
    const { id } = await stripe.v2.moneyManagement.outboundPayments.create(V2_OUTBOUND, {
      idempotencyKey: "k",
    });
    await stripe.customers.create();
    const [delivery] = sim.webhooks.take();
    const signature = delivery.request().headers.get("stripe-signature");
    const notice = stripe.parseEventNotification(delivery.body, signature, sim.webhooks.secret);
    expect((await notice.fetchRelatedObject()).id).toBe(id);

    const type = "v2.money_management.outbound_payment.created";
    const listed = async (filter) => (await stripe.v2.core.events.list(filter)).data;
    expect(await listed({ object_id: id })).toMatchObject([
      { type, reason: { request: { idempotency_key: "k" } } },
    ]);
    expect(await listed({ types: ["v1.customer.created"] })).toHaveLength(1);
    expect((await stripe.events.list()).data.map((event) => event.type)).toEqual(["customer.created"]);
  });

  test("a meter event's identifier is unique for a day, across both APIs", async () => {
    const { sim, stripe } = inProcess();
    const event = { event_name: "calls", identifier: "one", payload: { value: "1" } };
    await stripe.billing.meterEvents.create(event);
    expect((await errorOf(stripe.v2.billing.meterEvents.create(event))).message).toContain("already exists");
    sim.advance(DAY + 2000);
    await stripe.v2.billing.meterEvents.create(event);
    expect(sim.objects("billing.meter_event")).toHaveLength(2);
  });
});
