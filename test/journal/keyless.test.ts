import { spawn } from "node:child_process";
import { once as event } from "node:events";
import { fileURLToPath } from "node:url";
import Stripe from "stripe";
import { describe, expect, test } from "vitest";
import { PayOnceError } from "../../src/errors.js";
import { assemble } from "../../src/payonce.js";
import { openDatabase } from "../../src/store/open.js";
import { business } from "../subscriptions/scene.js";
import { hasPostgres } from "../support/databases.js";
import { card, DAY, HOUR, MINUTE, QUICK, world } from "../support/world.js";

const APP = fileURLToPath(new URL("keyless-killed.mjs", import.meta.url));
const COFFEE = { ...card(), confirm: true, off_session: true };
const ADA = { email: "ada@example.com" };
const POST = { method: "POST" };
const SERVER_ERROR = { type: "StripeAPIError", statusCode: 500 };
const buy = (once) => once.stripe.paymentIntents.create(COFFEE);
const attention = async (once) => (await once.list({ attention: true })).map((one) => one.attention);

/** A wire that holds each write, once Stripe has answered it, until the test lets go. */
function heldWire(config) {
  const wire = Stripe.createNodeHttpClient();
  const [arrived, released] = [deferred(), deferred()];
  async function makeRequest(...request) {
    const response = await wire.makeRequest(...request);
    if (request[3] === "POST") await (arrived.resolve(), released.promise);
    return response;
  }
  const stripe = { ...config, httpClient: { getClientName: () => "held", makeRequest } };
  return { stripe, arrived: arrived.promise, release: released.resolve };
}

/** An instance whose journal the test can take down. */
function onFlakyJournal(sim, database, stripe = sim.config) {
  const journal = { isDown: false };
  const down = () => Promise.reject(new PayOnceError("journal_unavailable", "The disk is full."));
  const options = { apiKey: sim.apiKey, stripe, database, clock: sim.clock, policy: QUICK };
  const once = assemble({ ...options, logger: { warn() {}, error() {} } }, (...given) => {
    const real = openDatabase(...given);
    for (const name of ["read", "write", "save"]) {
      const works = real[name].bind(real);
      real[name] = (...args) => (journal.isDown ? down() : works(...args));
    }
    return real;
  });
  return { once, journal };
}

function deferred() {
  let resolve;
  const promise = new Promise((given) => (resolve = given));
  return { promise, resolve };
}

describe.each(hasPostgres ? ["sqlite", "postgres"] : ["sqlite"])("on %s", (store) => {
  test.each([
    ["saved_500_done", 1],
    ["reset_after", 4],
    ["reset_before", 4],
    ["bare_503_after", 4],
  ])("a payment that threw after %s is resumed by its retry, in any process, once", async (kind, times) => {
    const warnings = [];
    const { once, open, sim } = await world({ store });
    sim.faults.add({ kind, times, ...POST });
    await expect(buy(once)).rejects.toThrow();

    const other = open({ logger: { warn: (line) => warnings.push(line), error() {} } });
    const retried = await buy(other);
    expect([retried.status, sim.ledger().length]).toEqual(["succeeded", 1]);
    const [{ key }] = await once.list();
    expect(warnings).toEqual([expect.stringContaining(`merged with "${key}"`)]);
    expect((await once.story(key)).attempts[0].history).toContainEqual(
      expect.objectContaining({ note: "merged" }),
    );

    expect((await buy(once)).id).not.toBe(retried.id);
    expect([sim.ledger().length, await attention(once)]).toEqual([2, []]);
  });

  test.each(["before", "after"])(
    "a process that is killed %s its send is resumed at once by the next",
    async (dies) => {
      const { open, sim, database } = await world({ store });
      const options = { apiKey: sim.apiKey, stripe: sim.config, database, leaseMs: 1_000 };
      const app = spawn(process.execPath, [APP, JSON.stringify({ options, params: COFFEE, dies })], {
        stdio: "inherit",
      });
      expect((await event(app, "exit"))[1]).toBe("SIGKILL");

      expect(await buy(open())).toMatchObject({ status: "succeeded" });
      expect(sim.ledger()).toHaveLength(1);
    },
  );

  test("of many identical writes at once, only one takes the result that was left over", async () => {
    const { once, open, sim } = await world({ store });
    sim.faults.add({ kind: "saved_500_done", ...POST });
    await expect(buy(once)).rejects.toMatchObject(SERVER_ERROR);
    const other = open();
    const coffees = await Promise.all([once, other, once, other, once, other].map(buy));
    expect([new Set(coffees.map(({ id }) => id)).size, sim.ledger().length]).toEqual([6, 6]);
  });

  test("a write that is in flight in a live process is another purchase", async () => {
    // The second waits for a renewal, a quarter of the way in. No stall may let the lease lapse before that.
    const { open, sim } = await world({ store, leaseMs: 8_000 });
    const held = heldWire(sim.config);
    const first = buy(open({ stripe: held.stripe, policy: { attemptTimeoutMs: 20_000 } }));
    await held.arrived;
    const second = await buy(open());
    held.release();
    expect((await first).id).not.toBe(second.id);
    expect(sim.ledger()).toHaveLength(2);
  });
});

test("a caller that was taken for dead does not get the object that its retry got", async () => {
  const { open, sim } = await world();
  const held = heldWire(sim.config);
  const frozen = buy(
    open({ stripe: held.stripe, leaseMs: 60_000, policy: { attemptTimeoutMs: HOUR, budgetMs: HOUR } }),
  );
  await held.arrived;
  sim.advance(61_000);
  expect(await buy(open())).toMatchObject({ status: "succeeded" });
  held.release();
  await expect(frozen).rejects.toMatchObject({ type: "StripeConnectionError" });
  expect(sim.ledger()).toHaveLength(1);
});

test("a result that reconciliation found is kept for the retry for a day, and then a person is told", async () => {
  const { once, sim, pass } = await world();
  const lose = async () => {
    sim.faults.add({ kind: "saved_500_done", ...POST });
    await expect(buy(once)).rejects.toMatchObject(SERVER_ERROR);
  };
  await lose();
  await pass(23 * HOUR, { steps: 2 });
  await buy(once);
  expect([sim.ledger().length, await attention(once)]).toEqual([1, []]);

  await lose();
  await pass(25 * HOUR, { steps: 2 });
  expect(await attention(once)).toEqual(["unclaimed"]);
  await buy(once);
  expect(sim.ledger()).toHaveLength(3);
});

test("money in doubt with no trace gives its retry the same error, and sends nothing until a ruling", async () => {
  const { once, sim, posts } = await world();
  sim.faults.add({ kind: "saved_500_not_done", ...POST });
  const { message, requestId } = await buy(once).catch((error) => error);
  for (let round = 0; round < 2; round++)
    await expect(buy(once)).rejects.toMatchObject({ ...SERVER_ERROR, message, requestId });
  expect([posts().length, await attention(once)]).toEqual([1, ["unresolved"]]);

  const [{ key }] = await once.list();
  await once.resolve(key, { happened: false, by: "ada", reason: "Not in the Dashboard." });
  expect(await buy(once)).toMatchObject({ status: "succeeded" });
  expect(sim.ledger()).toHaveLength(1);
});

test.each(["saved_500_done", "saved_500_not_done"])("after %s, a retry leaves one customer", async (kind) => {
  const { once, sim, pass } = await world();
  sim.faults.add({ kind, ...POST });
  await expect(once.stripe.customers.create({ ...ADA, name: "Ada" })).rejects.toMatchObject(SERVER_ERROR);
  const { id } = await once.stripe.customers.create({ name: "Ada", ...ADA });
  await pass(HOUR);
  expect([sim.objects("customer"), await attention(once)]).toMatchObject([[{ id }], []]);
});

test("a create does not go again while Stripe cannot be searched", async () => {
  const { once, sim, posts } = await world();
  sim.faults.add({ kind: "saved_500_done", ...POST });
  await expect(once.stripe.customers.create(ADA)).rejects.toMatchObject(SERVER_ERROR);
  sim.faults.add({ kind: "bare_503_before", method: "GET", times: 100 });
  await expect(once.stripe.customers.create(ADA)).rejects.toMatchObject(SERVER_ERROR);
  expect(posts()).toHaveLength(1);
});

test("a retry gets the client secret of the intent that it resumes", async () => {
  const { once, sim, pass } = await world();
  const create = () => once.stripe.paymentIntents.create({ amount: 450, currency: "usd" });
  sim.faults.add({ kind: "saved_500_done", ...POST });
  await expect(create()).rejects.toMatchObject(SERVER_ERROR);
  await pass(HOUR);
  expect([(await create()).client_secret]).toEqual(
    sim.objects("payment_intent").map((one) => one.client_secret),
  );
});

test("bare transfers are never merged, and the one in doubt stays flagged once it is found", async () => {
  const { once, sim, pass } = await world({ simulator: { accounts: ["acct_seller"] } });
  const transfer = () =>
    once.stripe.transfers.create({ amount: 500, currency: "usd", destination: "acct_seller" });
  sim.faults.add({ kind: "saved_500_done", ...POST });
  await expect(transfer()).rejects.toMatchObject(SERVER_ERROR);
  await transfer();
  await pass(HOUR);
  expect([sim.ledger().length, await attention(once)]).toEqual([2, ["unclaimed"]]);
});

test("so does a change to a subscription that may bill, and no other change", async () => {
  const { once, sim, outside, pro, deliver, pass } = await business();
  const { id, items } = await outside();
  const upgrade = { items: [{ id: items.data[0].id, price: pro }], proration_behavior: "always_invoice" };
  for (const change of [upgrade, { metadata: { seats: "2" } }]) {
    sim.faults.add({ kind: "saved_500_done", ...POST });
    await expect(once.stripe.subscriptions.update(id, change)).rejects.toMatchObject(SERVER_ERROR);
  }
  await deliver();
  await pass(HOUR, { steps: 2 });
  expect(await attention(once)).toEqual(["unclaimed"]);
});

test("an update is never merged, so setting a value back works", async () => {
  const { once, stripe, sim } = await world();
  const { id } = await stripe.customers.create(ADA);
  const rename = (name) => once.stripe.customers.update(id, { name });
  sim.faults.add({ kind: "saved_500_done", ...POST });
  await expect(rename("A")).rejects.toMatchObject(SERVER_ERROR);
  expect(await attention(once)).toEqual(["unresolved"]);
  await rename("B");
  await rename("A");
  expect(await stripe.customers.retrieve(id)).toMatchObject({ name: "A" });
});

test("a write in another account, or with another parameter, is no retry", async () => {
  const { once, sim } = await world({ simulator: { accounts: ["acct_seller"] } });
  sim.faults.add({ kind: "saved_500_done", ...POST });
  await expect(buy(once)).rejects.toMatchObject(SERVER_ERROR);
  await once.stripe.paymentIntents.create(COFFEE, { stripeAccount: "acct_seller" });
  await once.stripe.paymentIntents.create({ ...COFFEE, description: "Oat milk" });
  expect(sim.ledger()).toHaveLength(3);
});

test("a definite answer ends a write: a decline, or a rate limit", async () => {
  const { once, sim, posts } = await world();
  const decline = () =>
    once.stripe.paymentIntents.create({ ...COFFEE, payment_method: "pm_card_chargeDeclined" });
  for (let round = 0; round < 2; round++)
    await expect(decline()).rejects.toMatchObject({ type: "StripeCardError" });
  expect(new Set(posts().map(({ key }) => key)).size).toBe(2);

  sim.faults.add({ kind: "lock_timeout", times: 4, ...POST });
  await expect(buy(once)).rejects.toMatchObject({ type: "StripeRateLimitError" });
  expect(await once.list({ status: ["pending", "unknown"] })).toEqual([]);
});

test("a declined intent is the app's, to pay with another card", async () => {
  const { once, sim, deliver, pass } = await world();
  const { payment_intent: intent } = await once.stripe.paymentIntents
    .create({ ...COFFEE, payment_method: "pm_card_chargeDeclined" })
    .catch((error) => error);
  await pass(DAY);
  await once.stripe.paymentIntents.confirm(intent.id, { payment_method: "pm_card_visa", off_session: true });
  await deliver();
  expect([sim.ledger().length, await attention(once)]).toEqual([1, []]);
});

describe("what the journal cannot take goes through the policy alone", () => {
  test("a raw identity number, a call's own API key and an upload", async () => {
    const { once, sim } = await world();
    await once.stripe.tokens.create({ pii: { id_number: "000000000" } });
    const file = { data: Buffer.from("%PDF"), name: "a.pdf", type: "application/pdf" };
    await once.stripe.files.create({ purpose: "dispute_evidence", file }).catch(() => undefined);
    await expect(once.stripe.customers.create(ADA, { apiKey: "sk_test_other" })).rejects.toMatchObject({
      type: "StripeAuthenticationError",
    });
    expect(sim.requests(POST).map(({ path }) => path)).toEqual(["/v1/tokens", "/v1/files", "/v1/customers"]);
    expect(await once.list()).toEqual([]);
  });

  test("a write inside a transaction, and one after close", async () => {
    const { once, sim } = await world();
    await once.transaction(() => buy(once));
    await once.close();
    await buy(once);
    expect(sim.ledger()).toHaveLength(2);
  });

  test("any write while the journal is down", async () => {
    const { once, sim, errors } = await world({ database: "postgres://payonce@127.0.0.1:1/none" });
    sim.faults.add({ kind: "reset_after", ...POST });
    expect(await buy(once)).toMatchObject({ status: "succeeded" });
    expect([sim.ledger().length, errors.length]).toEqual([1, 1]);
  });
});

test("a result that its caller got while the journal was down is not handed out again", async () => {
  const { open, sim, database } = await world();
  const held = heldWire(sim.config);
  const { once: flaky, journal } = onFlakyJournal(sim, database, held.stripe);
  const first = buy(flaky);
  await held.arrived;
  journal.isDown = true;
  held.release();
  await first;
  journal.isDown = false;

  const other = open();
  expect((await buy(other)).id).not.toBe((await first).id);
  await flaky.close();
  expect(sim.ledger()).toHaveLength(2);
});

test.each(["during", "after"])(
  "a retry does not go around a journal that went down %s the first call",
  async (when) => {
    const { sim, database } = await world();
    const { once, journal } = onFlakyJournal(sim, database);
    sim.faults.add({ kind: "reset_after", times: 4, ...POST });
    const gate = sim.hold("before", POST);
    const first = buy(once);
    await gate.reached;
    journal.isDown = when === "during";
    gate.release();
    await expect(first).rejects.toMatchObject({ type: "StripeConnectionError" });

    journal.isDown = true;
    const refusal = await buy(once).catch((error) => error);
    expect([sim.ledger().length, refusal.statusCode]).toEqual([1, 503]);
    expect(await once.stripe.customers.create(ADA)).toMatchObject(ADA);

    journal.isDown = false;
    sim.advance(MINUTE);
    expect([(await buy(once)).status, sim.ledger().length]).toEqual(["succeeded", 1]);
    journal.isDown = true;
    expect([(await buy(once)).status, sim.ledger().length]).toEqual(["succeeded", 2]);
    await once.close();
  },
);

test("a retry that comes too late to resend gets the payment by a look", async () => {
  const { once, sim } = await world();
  sim.faults.add({ kind: "reset_after", times: 4, ...POST });
  await expect(buy(once)).rejects.toThrow();
  sim.advance(23.5 * HOUR);
  expect([(await buy(once)).status, sim.ledger().length]).toEqual(["succeeded", 1]);
});
