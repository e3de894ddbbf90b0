// Which objects sync finds, and in what form it hands them over.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { READS } from "../../src/stripe/generated/reads.js";
import { stocked } from "../simulator/billing-setup.js";
import { STORES } from "../support/databases.js";
import { mirrored } from "../support/mirror.js";
import { card, DAY, HOUR, MINUTE, world } from "../support/world.js";

const LIST = { method: "GET", path: "/v1/customers" };
const customers = (sim, count) => Array.from({ length: count }, () => sim.createObject("customer").id);

describe.each(STORES)("the first walk on %s", (store) => {
  test("gives each object once, from the list's pages, and is not repeated", async () => {
    const { sim, once, open, runs, reads } = await mirrored({ store, handler: { transaction: true } });
    const ids = customers(sim, 250);
    await Promise.all([once.tick(), open().tick()]);
    await open().tick();
    expect(runs.map(({ id }) => id).sort()).toEqual(ids.sort());
    expect([reads("/v1/customers").length, reads("/v1/customers/*").length]).toEqual([3, 0]);
  });

  test("resumes in another process at the page that it had reached", async () => {
    const { sim, once, open, runs, reads, pass } = await mirrored({ store });
    const ids = customers(sim, 150);
    sim.faults.add({ ...LIST, kind: "unavailable", skip: 1, times: Infinity });
    await once.tick();
    await once.close();
    expect(runs).toHaveLength(100);
    sim.faults.clear();
    await pass(2 * MINUTE, { by: open() });
    expect(runs.map(({ id }) => id).sort()).toEqual(ids.sort());
    expect(reads("/v1/customers").filter(({ status }) => status === 200)).toHaveLength(2);
  });

  test("never hands over a listed state after a newer one", async () => {
    const { sim, once, open, rename, names } = await mirrored({ store });
    const customer = sim.createObject("customer", { name: "v0" });
    const gate = sim.hold("after", LIST);
    const walking = once.tick();
    await gate.reached;
    rename(customer, "v1");
    await open().sync("customer", customer.id);
    gate.release();
    await walking;
    expect(names()).toEqual(["v1"]);
  });
});

test("one tick walks any number of pages", async () => {
  const { sim, once, mirror } = await mirrored();
  customers(sim, 1_050);
  await once.tick();
  expect(mirror.size).toBe(1_050);
});

test("the walk finds canceled subscriptions and archived prices, as stripe-node would give them", async () => {
  const scene = await mirrored({ on: ["subscription", "price"] });
  const { stripe, once, mirror } = scene;
  const { subscribe, yearly } = await stocked(scene);
  const [kept, ended] = [await subscribe(), await subscribe()];
  await stripe.subscriptions.cancel(ended.id);
  await stripe.prices.update(yearly, { active: false });
  await once.tick();
  expect(mirror.get(ended.id).status).toBe("canceled");
  expect(mirror.get(kept.id)).toEqual(await stripe.subscriptions.retrieve(kept.id));
  expect(mirror.get(yearly)).toEqual(await stripe.prices.retrieve(yearly));
});

test("every type can be walked", async () => {
  const scene = await mirrored({ on: Object.keys(READS).filter((type) => !type.startsWith("test_helpers")) });
  const { stripe, once, runs, pass } = scene;
  await (await stocked(scene)).subscribe();
  const account = await stripe.accounts.create({});
  await stripe.accounts.createPerson(account.id, {});
  await once.tick();
  await pass(MINUTE);
  expect(
    scene.sim
      .requests()
      .filter(({ status }) => status >= 400)
      .map(({ path, params }) => path + params),
  ).toEqual([]);
  expect((await once.health()).tasks).toMatchObject({ owed: 0, parked: 0 });
  expect(runs.map(({ type }) => type)).toEqual(
    expect.arrayContaining(["account", "balance", "cash_balance", "invoice", "person", "subscription_item"]),
  );
});

test("a handler that gains a type walks that type alone", async () => {
  const { sim, open, known } = await mirrored();
  await known();
  sim.createObject("product");
  const types = [];
  await open({ sync: { copy: { on: ["customer", "product"], run: ({ type }) => types.push(type) } } }).tick();
  expect(types).toEqual(["product"]);
});

test("the state is read in the app's API version, and its secrets reach the handler but not the journal", async () => {
  const versions = new Set();
  const { sim, open, stripe, mirror, database } = await mirrored({ on: ["payment_intent"] });
  const { id, client_secret } = await stripe.paymentIntents.create(card());
  const real = stripe.getApiField("httpClient");
  const makeRequest = (...args) => {
    if (args[2].startsWith("/v1/payment_intents")) versions.add(args[4]["Stripe-Version"]);
    return real.makeRequest(...args);
  };
  const httpClient = { getClientName: () => "spy", makeRequest };
  await open({ stripe: { ...sim.config, apiVersion: "2024-06-20", httpClient } }).tick();
  expect([mirror.get(id).client_secret, [...versions]]).toEqual([client_secret, ["2024-06-20"]]);
  expect(readFileSync(`${database}-wal`, "latin1")).not.toContain(client_secret);
});

test.each(["snapshot", "thin"])("a deleted object is told as such, by a %s event", async (payload) => {
  const { sim, stripe, once, runs, deliver } = await mirrored({ on: ["customer", "product", "person"] });
  await once.tick();
  sim.webhooks.configure({ payload });
  const account = await stripe.accounts.create({});
  const gone = [
    await stripe.customers.del((await stripe.customers.create()).id),
    await stripe.products.del((await stripe.products.create({ name: "Pro" })).id),
    await stripe.accounts.deletePerson(account.id, (await stripe.accounts.createPerson(account.id, {})).id),
  ];
  await deliver();
  expect(runs).toHaveLength(3);
  for (const object of gone)
    expect(runs.find(({ id }) => id === object.id)).toMatchObject({
      deleted: true,
      type: object.object,
      object,
    });
});

test.each(["subscription", "customer"])(
  "a made-up %s id reaches no handler, and leaves nothing to retry",
  async (type) => {
    const { once, runs } = await mirrored({ on: [type] });
    for (const id of ["nothing", "../customers", "sub_1?expand[]=customer"])
      expect(await once.sync(type, id)).toMatchObject({
        done: false,
        error: expect.stringMatching(/no such object/),
      });
    expect([runs, (await once.health()).tasks.owed]).toEqual([[], 0]);
  },
);

test("a v2 object is followed through the scan of thin events", async () => {
  const { stripe, once, mirror, pass } = await mirrored({ on: ["v2.core.account"] });
  const { id } = await stripe.v2.core.accounts.create({ display_name: "before" });
  await once.tick();
  expect(mirror.get(id).display_name).toBe("before");
  await stripe.v2.core.accounts.update(id, { display_name: "after" });
  await pass(20 * MINUTE);
  expect(mirror.get(id).display_name).toBe("after");
});

test("an event handler gets each missed thin event once, and so does its snapshot's", async () => {
  const seen = { thin: [], snapshot: [] };
  const handler = (kind, type) => ({ on: [type], run: ({ event }) => seen[kind].push(event.id) });
  const { sim, once, pass } = await world({
    events: {
      thin: handler("thin", "v1.customer.created"),
      snapshot: handler("snapshot", "customer.created"),
    },
  });
  await once.tick();
  customers(sim, 120);
  await pass(40 * MINUTE, { steps: 2 });
  expect([seen.thin.length, new Set(seen.thin).size, seen.snapshot.length]).toEqual([120, 120, 120]);
});

describe("connected accounts", () => {
  async function platform(options = {}) {
    const scene = await mirrored(options);
    const account = scene.sim.createAccount();
    const make = (name) => scene.stripe.customers.create({ name }, { stripeAccount: account });
    return { ...scene, account, make };
  }

  test.each(STORES)("one webhook has an account walked and scanned, on %s", async (store) => {
    const { sim, once, account, make, runs, names, deliver, pass } = await platform({ store });
    await make("old");
    await once.tick();
    sim.webhooks.take();
    expect(runs).toEqual([]);
    await make("heard");
    await deliver();
    expect(new Set(names())).toEqual(new Set(["heard", "old"]));
    await pass(HOUR, { steps: 2 });
    await make("missed");
    await pass(HOUR, { steps: 2 });
    expect(names()).toContain("missed");
    expect(new Set(runs.map((run) => run.account))).toEqual(new Set([account]));
  });

  test("`connected: true` needs no webhook, even for a later account", async () => {
    const { sim, once, make, names, pass } = await platform({ handler: { connected: true } });
    await make("old");
    await once.tick();
    expect(names()).toEqual(["old"]);
    sim.createObject("customer", { name: "later" }, sim.createAccount());
    await pass(DAY);
    expect(names()).toContain("later");
  });

  test("`connected: false` keeps them out", async () => {
    const { once, account, make, runs, deliver, pass } = await platform({ handler: { connected: false } });
    const { id } = await make("theirs");
    await deliver();
    await pass(HOUR);
    expect(runs).toEqual([]);
    await expect(once.sync("customer", id, { stripeAccount: account })).rejects.toMatchObject({
      code: "bad_option",
    });
  });

  test("a scan feeds the handlers that follow the account, and no others", async () => {
    const seen = [];
    const events = { made: { on: ["product.created"], run: ({ event }) => seen.push(event.account) } };
    const { sim, once, account, make, runs, deliver, pass } = await platform({ events });
    await once.tick();
    sim.createObject("product", {}, account);
    sim.webhooks.take();
    sim.createObject("product", {}, account);
    await deliver();
    await make("theirs");
    await pass(HOUR, { steps: 3 });
    expect([seen, runs]).toEqual([[account, account], []]);
  });

  test("an account that is gone is told as deleted, and is scanned no more", async () => {
    const { stripe, account, make, mirror, deliver, pass, once, reads } = await platform({
      on: ["customer", "account"],
    });
    await make("theirs");
    await deliver();
    await stripe.accounts.del(account);
    await once.sync("account", account);
    expect(mirror.get(account).deleted).toBe(true);
    await pass(HOUR, { steps: 2 });
    const refusals = () => reads("/v1/events").filter(({ status }) => status === 403).length;
    expect(refusals()).toBe(1);
    await pass(DAY, { steps: 3 });
    expect([refusals(), await once.parked()]).toEqual([1, []]);
  });
});

test("bad options are refused by name", async () => {
  const { open, once } = await mirrored({ on: ["customer", "person"] });
  const run = () => {};
  expect(() => open({ sync: { a: { on: ["invoice.paid"], run } } })).toThrow(
    /`sync.a.on.0` must be a type of object/,
  );
  expect(() => open({ sync: { a: { on: [], run } } })).toThrow(/`sync.a.on` must name/);
  expect(() => open({ sync: { a: { on: ["price"] } } })).toThrow(/`sync.a.run` is missing/);
  await expect(once.sync("price", "price_1")).rejects.toThrow(/no handler .* "price"/);
  await expect(once.sync("customer", null)).rejects.toThrow(/id as text/);
  await expect(once.sync("customer", "search")).rejects.toThrow(/id as text/);
  await expect(once.sync("person", "person_1")).rejects.toThrow(/`parent`/);
  await expect(once.sync("customer", "cus_1", { account: "acct_1" })).rejects.toThrow(
    /`account` is not known/,
  );
});

test("a handler that has been away for longer than Stripe keeps events walks again", async () => {
  const { sim, open, known, rename, mirror } = await mirrored();
  const customer = await known();
  rename(customer, "unheard");
  sim.advance(40 * DAY);
  await open().tick();
  expect(mirror.get(customer.id).name).toBe("unheard");
});
