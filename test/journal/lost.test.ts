// A journal that is lost, stale or one of two, with nobody running a command.
import { describe, expect, test } from "vitest";
import { createPayOnce } from "../../src/index.js";
import { createSimulator } from "../../src/simulator/index.js";
import { copyOf, freshDatabase, STORES } from "../support/databases.js";
import { card, DAY, HOUR, MINUTE, QUICK, world } from "../support/world.js";

const PAID = card("pm_card_visa", { off_session: true });
const LIST = { method: "GET", path: "/v1/payment_intents" };
const payout = (stripe) => stripe.payouts.create({ amount: 9000, currency: "usd" });
const keys = (count, prefix = "order") => Array.from({ length: count }, (_, index) => `${prefix}-${index}`);

/** Objects that other code has made since. */
function bury(sim, type, count) {
  for (let made = 0; made < count; made++) sim.createObject(type, { amount: 1, currency: "usd" });
}

async function readsOf(sim, work) {
  const before = sim.stats().reads;
  await work();
  return sim.stats().reads - before;
}

describe.each(STORES)("on %s", (store) => {
  const lost = async ({ open }, more) => open({ database: await freshDatabase(store), ...more });

  /** Backs the journal up, does `work` on it, and gives the backup. */
  async function backupBefore({ once, open, database }, work) {
    await once.close();
    const backup = await copyOf(database);
    const later = open();
    await work(later);
    await later.close();
    return backup;
  }

  test.each([5 * MINUTE, 7 * HOUR, 25 * HOUR, 400 * DAY])(
    "a backup restored after %d ms repeats nothing, in any account",
    async (ageMs) => {
      const scene = await world({ store, simulator: { accounts: ["acct_s"] } });
      const { sim, stripe, open } = scene;
      const refund = await scene.refundable();
      const transfer = await stripe.transfers.create({ amount: 900, currency: "usd", destination: "acct_s" });
      const work = async (once) => [
        await once.pay("order", PAID),
        await once.pay("theirs", PAID, { stripeAccount: "acct_s" }),
        await once.run("refund", refund),
        await once.run("payout", payout),
        await once.run("reversal", (s) => s.transfers.createReversal(transfer.id, { amount: 100 })),
      ];
      await scene.once.pay("earlier", PAID);
      let first;
      const database = await backupBefore(scene, async (once) => (first = await work(once)));
      const moved = sim.ledger().length;
      sim.advance(ageMs);

      expect(await work(open({ database }))).toMatchObject(
        first.map(({ value }) => ({ value: { id: value.id } })),
      );
      expect(sim.ledger()).toHaveLength(moved);
    },
  );

  test("a lost journal is rebuilt by its first call, which tells a person once", async () => {
    const scene = await world({ store });
    await Promise.all(keys(130).map((key) => scene.once.pay(key, PAID)));
    scene.sim.advance(45 * DAY);
    const [alerts, warnings] = [[], []];
    const once = await lost(scene, {
      onAlert: (alert) => void alerts.push(alert),
      logger: { warn: (line) => warnings.push(line), error: (line) => warnings.push(line) },
    });

    expect(await once.pay("order-0", PAID)).toMatchObject({ status: "succeeded", replayed: true });
    await once.tick();
    expect(await once.list({ limit: 500 })).toHaveLength(130);
    expect(scene.sim.ledger()).toHaveLength(130);
    expect(alerts).toMatchObject([{ reason: "journal_behind", message: expect.stringContaining("effects") }]);
    expect((await once.health()).attention).toBe(1);
    expect(warnings).toEqual([
      expect.stringContaining("lost or restored"),
      expect.stringMatching(/"order-0" was not sent.*reset a test database.*namespace/),
    ]);
  });

  test("in live mode nothing advises a new namespace, under which every key would run again", async () => {
    const sim = createSimulator({ apiKey: "sk_live_simulator" });
    const said: string[] = [];
    const logger = { warn: (text) => said.push(text), error: (text) => said.push(text) };
    const open = async () =>
      createPayOnce({
        apiKey: sim.apiKey,
        stripe: sim.config,
        clock: sim.clock,
        logger,
        database: await freshDatabase("sqlite"),
      });
    const [first, second] = [await open(), await open()];
    await first.pay("order-42", PAID);
    await first.close();
    sim.advance(2 * DAY);

    await second.pay("order-42", { ...PAID, amount: 1 }).catch(({ message }) => said.push(message));
    await second.pay("order-42", PAID);
    await second.close();
    expect(said.join()).toMatch(/differs in amount.*was not sent/);
    expect(said.join()).not.toContain("namespace");
  });

  test("a walk goes on from where it was cut off, and until then a key that it cannot look up waits", async () => {
    const scene = await world({ store });
    const { sim, open } = scene;
    await scene.once.run("payout", payout);
    bury(sim, "payout", 450);
    await scene.once.run("newest", payout);
    sim.advance(40 * DAY);
    const database = await freshDatabase(store);
    const dying = open({ database });
    const pages = { method: "GET", path: "/v1/payouts" };
    const gates = Array.from({ length: 4 }, () => sim.hold("before", pages));
    const call = dying.run("payout", payout);
    for (const gate of gates.slice(0, 3)) await gate.reached.then(gate.release);
    await gates[3].reached;
    sim.faults.add({ kind: "unavailable", ...pages, times: Infinity });
    gates[3].drop();
    expect(await call).toMatchObject({ status: "pending", mayHaveExecuted: false });
    await dying.close();
    sim.faults.clear();
    const { length } = sim.requests(pages);

    const once = open({ database });
    await scene.pass(MINUTE, { by: once });
    expect(await once.get("payout")).toMatchObject({ status: "succeeded" });
    expect(sim.requests(pages).length - length).toBeLessThanOrEqual(3);
    expect(sim.ledger("payout")).toHaveLength(2);
  });

  test("processes that race through the same history repeat nothing", async () => {
    const scene = await world({ store });
    await Promise.all(keys(12).map((key) => scene.once.pay(key, PAID)));
    bury(scene.sim, "payment_intent", 420);
    scene.sim.advance(2 * DAY);
    const database = await freshDatabase(store);
    const fleet = [1, 2, 3].map(() => scene.open({ database }));

    const outcomes = await Promise.all(fleet.flatMap((once) => keys(12).map((key) => once.pay(key, PAID))));
    expect(new Set(outcomes.map(({ status }) => status))).toEqual(new Set(["succeeded"]));
    expect(scene.sim.ledger()).toHaveLength(12);
  });

  test("a journal that was checked lately reads nothing, one that sat idle reads once, and an idle worker never", async () => {
    const { once, sim, open, pass } = await world({ store });
    await once.pay("first", PAID);
    sim.advance(5 * HOUR);
    expect(await readsOf(sim, () => open().pay("cold", PAID))).toBe(0);
    expect(await readsOf(sim, () => pass(10 * DAY, { steps: 5 }))).toBe(0);
    expect(await readsOf(sim, () => Promise.all(keys(20).map((key) => once.pay(key, PAID))))).toBe(1);
    expect(await once.list({ attention: true })).toEqual([]);
  });

  test("a queued payment that the lost timeline made is not called canceled", async () => {
    const scene = await world({ store });
    await scene.once.pay("earlier", PAID);
    await scene.once.enqueuePay("order", PAID);
    const database = await backupBefore(scene, (once) => once.tick());
    scene.sim.advance(MINUTE);

    expect(await scene.open({ database }).cancel("order")).toMatchObject({ status: "succeeded" });
  });
});

const lost = async ({ open }, more) => open({ database: await freshDatabase("sqlite"), ...more });

describe("the first look", () => {
  test("costs a first journal a few reads however long the list is, then and later", async () => {
    const { once, sim } = await world();
    bury(sim, "payment_intent", 2000);
    expect(await readsOf(sim, () => once.pay("first", PAID))).toBe(6);
    sim.advance(DAY);
    expect(await readsOf(sim, () => once.pay("second", PAID))).toBeLessThanOrEqual(4);
    expect(sim.ledger()).toHaveLength(2);
  });

  test("finds buried refunds by the stamp on a payment, and looks one key up while the worker walks", async () => {
    const scene = await world();
    const { sim } = scene;
    const refund = await scene.refundable();
    await scene.once.pay("order", PAID);
    await scene.once.run("payout", payout);
    await scene.once.run("old", refund);
    await scene.once.run("forgotten", refund);
    bury(sim, "payment_intent", 400);
    bury(sim, "refund", 1500);
    sim.advance(40 * DAY);
    const once = await lost(scene);
    const other = await scene.refundable();

    expect(await readsOf(sim, () => once.run("new", other))).toBeLessThan(12);
    expect(await once.run("old", refund)).toMatchObject({ status: "succeeded", replayed: true });
    expect(await once.get("forgotten")).toBeUndefined();
    await once.tick();
    expect(await once.get("forgotten")).toMatchObject({ status: "succeeded" });
    expect(sim.ledger("refund")).toHaveLength(3);
  });

  test("of a restored journal goes back to the journal's start, for a kind that the backup never wrote", async () => {
    const { once, sim, open, database } = await world();
    await once.pay("order", PAID);
    await once.close();
    const backup = await copyOf(database);
    sim.advance(HOUR);
    await open().run("payout", payout);
    bury(sim, "payout", 400);
    sim.advance(40 * DAY);

    expect(await open({ database: backup }).run("payout", payout)).toMatchObject({ replayed: true });
    expect(sim.ledger("payout")).toHaveLength(1);
  });

  test("needs no more than a key that can read what it writes", async () => {
    const scene = await world();
    const { sim } = scene;
    bury(sim, "payout", 400);
    const apiKey = sim.createRestrictedKey({ payouts: "write" });
    expect(await scene.open({ apiKey }).run("payout", payout)).toMatchObject({ reason: "processing" });
    sim.advance(5 * DAY);
    const once = await lost(scene, { apiKey });

    expect(await once.run("payout", payout)).toMatchObject({ status: "succeeded", replayed: true });
    expect(await once.pay("order", PAID)).toMatchObject({ status: "rejected", error: { statusCode: 403 } });
    expect(sim.ledger()).toHaveLength(1);
  });

  test("is not taken by a journal in memory", async () => {
    const { once, sim } = await world({ database: ":memory:" });
    expect(await readsOf(sim, () => once.pay("order", PAID))).toBe(0);
  });
});

describe("when Stripe's lists fail", () => {
  test.each([
    [7 * HOUR, "succeeded"],
    [21 * HOUR, "pending"],
  ])("a new key %d ms after the last check is %s", async (ageMs, status) => {
    const { once, sim } = await world();
    await once.pay("first", PAID);
    sim.advance(ageMs);
    sim.faults.add({ kind: "unavailable", ...LIST, times: Infinity });
    expect(await once.pay("second", PAID)).toMatchObject({ status });
  });

  test("a cancel that could not look is corrected later, with no further call", async () => {
    const { once, sim, open, database, pass } = await world();
    await once.pay("first", PAID);
    await once.enqueuePay("order", PAID);
    await once.close();
    const restored = open({ database: await copyOf(database) });
    await open().tick();
    sim.faults.add({ kind: "unavailable", ...LIST, times: Infinity });
    expect(await restored.cancel("order")).toMatchObject({ status: "canceled" });
    sim.faults.clear();
    await pass(2 * MINUTE, { by: restored });

    expect(await restored.get("order")).toMatchObject({ status: "succeeded", attention: "contradicted" });
  });
});

test("a refund that was made by hand, ruled on and stamped as the runbook says is not made again", async () => {
  const { sim, stripe, once, open, refundable } = await world();
  const refund = await refundable();
  sim.faults.add({ kind: "saved_500_not_done", method: "POST" });
  await once.run("refund-42", refund);
  const { id } = await refund(stripe);
  await once.resolve("refund-42", { happened: true, objectId: id, by: "ada", reason: "By hand" });
  await stripe.refunds.update(id, { metadata: { payonce: "|refund-42|1" } });
  sim.advance(2 * DAY);
  const again = await open({ database: await freshDatabase("sqlite") }).run("refund-42", refund);
  expect(again).toMatchObject({ status: "succeeded", value: { id } });
  expect(sim.ledger("refund")).toHaveLength(1);
});

test("cancels that come together share a walk", async () => {
  const { once, sim } = await world();
  await once.pay("first", PAID);
  for (const key of keys(30)) await once.enqueuePay(key, PAID);
  sim.advance(MINUTE);
  expect(await readsOf(sim, () => Promise.all(keys(30).map((key) => once.cancel(key))))).toBeLessThan(3);
  expect(await once.list({ status: "canceled" })).toHaveLength(30);
});

describe("two journals side by side", () => {
  test("each learns of the other's work before Stripe forgets its keys", async () => {
    const scene = await world();
    const [one, other] = [scene.once, await lost(scene)];
    await Promise.all([one.pay("a", PAID), other.pay("b", PAID)]);
    for (let day = 0; day < 3; day++) {
      await one.pay(`order-${day}`, PAID);
      scene.sim.advance(25 * HOUR);
      expect(await other.pay(`order-${day}`, PAID)).toMatchObject({ status: "succeeded", replayed: true });
    }
    expect(scene.sim.ledger()).toHaveLength(5);
    expect((await other.health()).attention).toBeGreaterThan(0);
  });

  test("a payment that was unconfirmed when the list was walked is not passed over for good", async () => {
    const scene = await world();
    const { sim, once } = scene;
    const other = await lost(scene);
    sim.faults.add({ kind: "rate_limit", path: "/v1/payment_intents/*/confirm", times: Infinity });
    await once.pay("order", PAID);
    sim.faults.clear();
    sim.advance(HOUR);
    await other.pay("another", PAID);
    await once.tick();
    sim.advance(2 * DAY);

    expect(await other.pay("order", PAID)).toMatchObject({ status: "succeeded", replayed: true });
    expect(sim.ledger()).toHaveLength(2);
  });

  test("a write in doubt is not sent again under a key that the other's use has worn out", async () => {
    const scene = await world({ policy: { ...QUICK, maxRetries: 0 } });
    const { sim, once } = scene;
    const other = await lost(scene);
    await other.run("earlier", payout);
    await once.run("payout", payout);
    sim.advance(5 * HOUR);
    sim.faults.add({ kind: "request_lost", method: "POST" });
    await other.run("payout", payout);
    await scene.pass(20 * HOUR, { by: other });

    expect(await other.get("payout")).toMatchObject({ value: { object: "payout" } });
    expect(sim.ledger("payout")).toHaveLength(2);
  });

  test("a webhook tells of the other's payment at once", async () => {
    const scene = await world();
    const other = await lost(scene);
    await scene.once.pay("order", PAID);
    await scene.deliver(undefined, other);
    expect(await other.get("order")).toMatchObject({ status: "succeeded", attention: "journal_behind" });
  });
});

describe("an adopted key", () => {
  test.each([
    ["amount", { amount: 900 }],
    ["description", { description: "Tea" }],
    ["payment method", { payment_method: "pm_card_mastercard" }],
  ])("is refused to a purchase with another %s", async (_, change) => {
    const scene = await world();
    await scene.once.pay("order-42", PAID);
    scene.sim.advance(2 * DAY);
    const once = await lost(scene);

    await expect(once.pay("order-42", { ...PAID, ...change })).rejects.toMatchObject({
      code: "key_reused",
      message: expect.stringMatching(/another app.*reset a test database.*namespace/),
    });
    expect(await (await lost(scene, { namespace: "tea" })).pay("order-42", PAID)).toMatchObject({
      replayed: false,
    });
    expect(scene.sim.ledger()).toHaveLength(2);
  });

  test("runs its effects when it is called with them, under the id that they had before", async () => {
    const ids = [];
    const scene = await world({ effects: { ship: { run: ({ id }) => void ids.push(id) } } });
    const both = async (once) => {
      for (const key of ["a", "b", "b"]) await once.pay(key, PAID, { effects: ["ship"] });
      await once.tick();
      return ids.splice(0).sort();
    };
    const before = await both(scene.once);
    scene.sim.advance(2 * DAY);

    expect(before).toHaveLength(2);
    expect(await both(await lost(scene))).toEqual(before);
  });

  test("is not taken by a copy of its metadata", async () => {
    const scene = await world({ simulator: { accounts: ["acct_s"] } });
    const { sim, stripe } = scene;
    const { id, metadata } = (await scene.once.pay("order", PAID)).value;
    const transfer = { amount: 400, currency: "usd", destination: "acct_s" };
    sim.advance(MINUTE);
    await stripe.transfers.create({ ...transfer, metadata });
    await stripe.paymentIntents.create({ ...PAID, amount: 100, confirm: true, metadata });
    expect((await scene.once.audit({ since: 0 })).findings).toEqual([]);
    sim.advance(2 * DAY);
    const once = await lost(scene);
    await once.run("transfer", (s) => s.transfers.create(transfer));

    expect(await once.get("order")).toBeUndefined();
    expect(await once.pay("order", PAID)).toMatchObject({ status: "succeeded", value: { id } });
  });
});

test("an audit covers every account that the journal knows, and says what it left out", async () => {
  const { once, sim, open, database } = await world({ simulator: { accounts: ["acct_s"] } });
  await once.pay("old", PAID, { stripeAccount: "acct_s" });
  await once.close();
  const backup = await copyOf(database);
  await open().pay("new", PAID, { stripeAccount: "acct_s" });
  const apiKey = sim.createRestrictedKey({ payment_intents: "write" });
  const { accounts, findings, skipped } = await open({ database: backup, apiKey }).audit({ since: 0 });

  expect(accounts).toEqual(["", "acct_s"]);
  expect(findings).toMatchObject([{ kind: "forgotten", key: "new" }]);
  expect(skipped).toContainEqual({
    why: "The API key may not read it.",
    what: expect.arrayContaining(["/v1/refunds", "/v1/refunds in acct_s"]),
  });
});

test("a list that fails with a 402 is not taken to be empty", async () => {
  const { once, sim, open } = await world();
  await once.run("payout", payout);
  sim.advance(2 * DAY);
  sim.faults.add({ kind: "request_failed_402", method: "GET", times: 100 });
  const lost = open({ database: await freshDatabase("sqlite") });
  expect(await lost.run("payout", payout)).toMatchObject({ status: "pending" });
  expect(sim.ledger("payout")).toHaveLength(1);
});
