// Deletes, writes that bear no stamp, and v2's answers.
import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { answerOf } from "../../src/stripe/answers.js";
import { V2_ERROR_TYPES } from "../../src/stripe/generated/routes.js";
import { card, DAY, HOUR, MINUTE, REFUND } from "../support/world.js";
import { ANONYMOUS, scene } from "./scene.js";
import { draft, plan } from "./setups.js";

describe("a delete that meets a reset", () => {
  test.each([
    ["a subscription that we cannot see", async () => (s) => s.subscriptions.cancel("sub_typo")],
    ["a coupon that never was", async () => (s) => s.coupons.del("typo")],
    [
      "a customer who was already deleted",
      async ({ stripe }) => {
        const { id } = await stripe.customers.del((await stripe.customers.create({})).id);
        return (s) => s.customers.del(id);
      },
    ],
  ])("of %s is rejected", async (_, prepare) => {
    const world = await scene();
    const call = await prepare(world);
    world.sim.faults.add({ kind: "reset_before", method: "DELETE" });
    await world.run(call);
    await world.pass(MINUTE);
    await world.expectStatus("rejected");
  });

  test("names the object that it removed", async () => {
    const { sim, stripe, run, expectStatus } = await scene();
    const { id: customer } = await stripe.customers.create({});
    const { id } = await stripe.customers.createTaxId(customer, { type: "eu_vat", value: "DE123456789" });
    sim.faults.add({ kind: "reset_after", method: "DELETE" });
    await run((s) => s.customers.deleteTaxId(customer, id));
    expect((await expectStatus("succeeded")).value).toEqual({ id, object: "tax_id", deleted: true });
  });

  test("gives the subscription that it canceled", async () => {
    const world = await scene();
    const { id } = await world.stripe.subscriptions.create(await plan(world));
    world.sim.faults.add({ kind: "reset_after", method: "DELETE" });
    await world.run((s) => s.subscriptions.cancel(id));
    expect((await world.expectStatus("succeeded")).value).toMatchObject({ id, status: "canceled" });
  });
});

test("refresh asks Stripe, however long ago the write succeeded", async () => {
  const { stripe, once, run, pass } = await scene();
  const { value } = await run((s) => s.customers.create({}));
  await stripe.customers.del(value.id);
  await pass(40 * DAY);
  expect(await once.refresh("k")).toMatchObject({ status: "succeeded", value: { deleted: true } });
});

test.each([
  ["saved_500_done", "succeeded"],
  ["saved_500_not_done", "unknown"],
])("a create that takes no stamp is told from an older one like it: %s is %s", async (kind, status) => {
  const { sim, stripe, run, pass, expectStatus } = await scene(ANONYMOUS);
  const create = (s) => s.terminal.configurations.create({ name: "Shop" });
  const older = await create(stripe);
  sim.faults.add({ kind, method: "POST" });
  await run(create);
  await pass(HOUR, { steps: 2 });
  expect((await expectStatus(status)).value?.id).not.toBe(older.id);
});

test("a v2 create is found by its stamp, beyond the first page, after its key has expired", async () => {
  const { sim, stripe, run, pass, expectStatus } = await scene();
  sim.faults.add(
    { kind: "reset_after", method: "POST" },
    { kind: "unavailable", method: "POST", times: Infinity },
  );
  await run((s) => s.v2.core.accounts.create({ display_name: "Ours" }));
  sim.faults.clear();
  for (let count = 0; count < 110; count++) await stripe.v2.core.accounts.create({});
  await pass(31 * DAY);
  await pass(HOUR);
  expect((await expectStatus("succeeded")).value.display_name).toBe("Ours");
  expect(sim.objects("v2.core.account")).toHaveLength(111);
});

describe("with no room for a stamp", () => {
  const metadata = Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`k${n}`, "v"]));

  test.each([
    ["settles it", {}, "succeeded"],
    ["that names no key does not", ANONYMOUS, "unknown"],
  ])("an event about a reversal's transfer %s", async (_, options, status) => {
    const { sim, stripe, run, pass, expectStatus } = await scene(options);
    const destination = sim.createAccount();
    const { id } = await stripe.transfers.create({ amount: 500, currency: "usd", destination });
    sim.faults.add({ kind: "saved_500_done", method: "POST" });
    await run((s) => s.transfers.createReversal(id, { amount: 100, metadata }));
    await pass(MINUTE, { steps: 3 });
    await expectStatus(status);
    expect(sim.object("transfer", id).amount_reversed).toBe(100);
  });

  test("the refusal of a full refund's repeat keeps the doubt", async () => {
    const { sim, stripe, run, pass, posts, expectStatus } = await scene(ANONYMOUS);
    const { id } = await stripe.paymentIntents.create({ ...card(), confirm: true, off_session: true });
    sim.faults.add({ kind: "saved_500_done", method: "POST" });
    await run((s) => s.refunds.create({ payment_intent: id, metadata }));
    await pass(HOUR, { steps: 3 });
    await expectStatus("unknown");
    expect(posts(REFUND).map(({ status }) => status)).toEqual([500, 400]);
  });
});

test("an event with its key settles a change to an invoice that cannot be read back", async () => {
  const world = await scene();
  const { sim, run, deliver, expectStatus } = world;
  const { id } = await draft(world);
  sim.faults.add(
    { kind: "forbidden", method: "GET", times: Infinity },
    { kind: "saved_500_done", method: "POST" },
  );
  expect((await run((s) => s.invoices.addLines(id, { lines: [{ amount: 100 }] }))).status).toBe("unknown");
  await deliver();
  await expectStatus("succeeded");
});

test("the first tick reads the event of a subscription item that its list no longer shows", async () => {
  const made = await scene();
  const { sim, stripe, run, expectStatus } = made;
  const { id: subscription } = await stripe.subscriptions.create(await plan(made));
  const [{ price }] = (await plan(made)).items;
  sim.faults.add({ kind: "saved_500_done", method: "POST" });
  expect((await run((s) => s.subscriptionItems.create({ subscription, price }))).status).toBe("unknown");
  const { data } = await stripe.subscriptionItems.list({ subscription });
  await stripe.subscriptionItems.del(data.find((item) => item.price.id === price).id);
  await expectStatus("succeeded");
});

test("a Treasury reversal is not credited with one that was made before", async () => {
  const { sim, stripe, run, pass, expectStatus } = await scene(ANONYMOUS);
  const reverse = (s) => s.treasury.creditReversals.create({ received_credit: "rc_1" });
  await reverse(stripe);
  sim.faults.add({ kind: "saved_500_not_done", method: "POST" });
  await run(reverse);
  await pass(HOUR, { steps: 2 });
  await expectStatus("unknown");
});

test("a route from a newer SDK is followed by the type and status of its object", async () => {
  let status = "warming_up";
  const server = createServer((request, response) => {
    const isList = /events|\?/.test(request.url);
    response.end(
      JSON.stringify(isList ? { object: "list", data: [] } : { id: "po_1", object: "payout", status }),
    );
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  const { run, pass, expectStatus } = await scene({
    stripe: { host: "127.0.0.1", port: server.address().port, protocol: "http" },
  });
  const outcome = await run((s) => s.rawRequest("POST", "/v1/payouts/po_1/hurry", {}));
  expect(outcome).toMatchObject({ status: "pending", reason: "unfamiliar_state" });
  status = "in_transit";
  await pass(HOUR);
  expect((await expectStatus("pending")).reason).toBe("processing");
  status = "paid";
  await pass(HOUR);
  await expectStatus("succeeded");
});

describe("v2's errors", () => {
  const request = { method: "POST", path: "/v2/core/accounts", body: "{}", headers: {} };
  const verdictOf = (status, type) =>
    answerOf(request, { status, headers: {}, body: { error: { type } } }).verdict;

  test.each(V2_ERROR_TYPES.filter((type) => type !== "rate_limit"))("%s is a refusal", (type) => {
    expect(verdictOf(400, type)).toBe("rejected");
  });

  test("a rate limit is not, and a 409 is a mismatch", () => {
    expect([verdictOf(429, "rate_limit"), verdictOf(409, "idempotency_error")]).toEqual(["busy", "mismatch"]);
  });
});
