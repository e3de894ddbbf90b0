// Whatever hangs, `close` leaves the rest for another process. The simulator's clock stands still meanwhile.
import { sql as drizzleSql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import { describe, expect, test, vi } from "vitest";
import { fromDrizzle } from "../../src/index.js";
import { CLIENTS } from "../store/clients.js";
import { poolOn } from "../store/fixtures.js";
import { freshDatabase, hasPostgres, STORES, sql } from "../support/databases.js";
import { until } from "../support/waiting.js";
import { CREATE, card, DAY, HOUR, MINUTE, QUICK, world } from "../support/world.js";

const PAID = card("pm_card_visa", { off_session: true });
const PATIENT = { ...QUICK, attemptTimeoutMs: 50_000, budgetMs: 50_000 };
const forever = () => new Promise(() => {});
const unawaited = (call) => void call.catch(() => {});

/** Skips the time that `close` gives to work in progress. The handover that follows runs in real time. */
function closeNow(once) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const closed = once.close({ timeoutMs: 40_000 });
  vi.advanceTimersByTime(28_000);
  vi.useRealTimers();
  return closed;
}

/** Closes an instance while Stripe keeps it waiting for an answer to what `begin` has started. */
async function closeDuring(sim, request, once, begin = () => once.tick()) {
  const gate = sim.hold("after", request);
  unawaited(begin());
  await gate.reached;
  await closeNow(once);
}

/** Closes an instance whose effect hangs, and gives the keys for which the next instance ran it. */
async function takenOver(options, effect) {
  let hasBegun = false;
  const run = (input) => ((hasBegun = true), effect.run(input));
  const { once, open } = await world({ ...options, effects: { mail: { ...effect, run } } });
  await once.pay("order", PAID, { effects: ["mail"] });
  await until(() => hasBegun);
  await closeNow(once);
  const mailed = [];
  const effects = { mail: { run: ({ outcome }) => mailed.push(outcome.key) } };
  await open({ effects }).tick();
  return mailed;
}

describe.each(STORES)("on %s, the next tick after close takes over", (store) => {
  test.each([false, true])("an effect that hangs, with transaction: %s", async (transaction) => {
    expect(await takenOver({ store }, { transaction, run: forever })).toEqual(["order"]);
  });

  test("a send", async () => {
    const { once, open, sim } = await world({ store, policy: PATIENT });
    await closeDuring(sim, CREATE, once, () => once.pay("order", PAID));
    await open().tick();
    expect(sim.ledger("payment")).toHaveLength(1);
  });

  test("a queued payment that was claimed and not yet begun", async () => {
    const { once, open, sim } = await world({ store, policy: PATIENT });
    await once.pay("earlier", PAID);
    await once.enqueuePay("order", PAID);
    // A new API key is first held against the journal's account.
    await closeDuring(sim, { path: "/v1/account" }, open({ apiKey: `${sim.apiKey}2` }));
    await once.tick();
    expect(sim.ledger("payment")).toHaveLength(2);
  });

  test("the queue, and the app's transactions are rolled back", async () => {
    const { once, open, sim } = await world({ store });
    await once.enqueuePay("order", PAID);
    let hasBegun = false;
    const hang = (key) =>
      once
        .transaction(async (tx) => {
          await once.enqueuePay(key, PAID, { tx });
          hasBegun = true;
          await forever();
        })
        .catch(({ code }) => code);
    // On SQLite the second gets its turn only when the first has been rolled back.
    const ends = Promise.all([hang("first"), hang("second")]);
    await until(() => hasBegun);
    await closeNow(once);
    await open().tick();
    expect(sim.ledger("payment")).toHaveLength(1);
    expect(await ends).toEqual(["closed", "closed"]);
  });

  test("a search for a write in doubt", async () => {
    const { once, open, sim, refundable } = await world({ store, policy: PATIENT });
    const refund = await refundable();
    sim.faults.add({ kind: "saved_500_done", method: "POST" });
    expect(await once.run("refund", refund)).toMatchObject({ status: "unknown" });
    await closeDuring(sim, { method: "GET", path: "/v1/refunds" }, once);
    const next = open();
    await next.tick();
    expect(await next.get("refund")).toMatchObject({ status: "succeeded" });
  });

  test("a look at a payment that is waiting", async () => {
    const { once, open, sim, stripe } = await world({ store, policy: PATIENT });
    await once.pay("order", { ...PAID, capture_method: "manual" });
    const [{ id }] = (await stripe.paymentIntents.list()).data;
    await stripe.paymentIntents.capture(id);
    sim.advance(MINUTE);
    await closeDuring(sim, { method: "GET", path: "/v1/payment_intents/*" }, once);
    const next = open();
    await next.tick();
    expect(await next.get("order")).toMatchObject({ status: "succeeded" });
  });

  test("a scan of events", async () => {
    const seen = [];
    const events = { greet: { on: ["customer.created"], run: () => seen.push("customer") } };
    const { once, open, sim, stripe } = await world({ store, events, policy: PATIENT });
    await once.tick();
    await stripe.customers.create({});
    sim.advance(HOUR);
    await closeDuring(sim, { path: "/v1/events" }, once);
    await open().tick();
    expect(seen).toEqual(["customer"]);
  });

  test("a walk of a list that a caller left unfinished", async () => {
    const { once, open, sim } = await world({ store, policy: PATIENT });
    const list = { method: "GET", path: "/v1/payment_intents" };
    await once.pay("earlier", PAID);
    await once.enqueuePay("order", PAID, { at: sim.clock.now() + 2 * DAY });
    sim.faults.add({ kind: "unavailable", ...list, times: Infinity });
    sim.advance(MINUTE);
    await once.cancel("order");
    sim.faults.clear();
    sim.advance(MINUTE);
    await closeDuring(sim, list, once);
    const { length } = sim.requests(list);
    await open().tick();
    expect(sim.requests(list)).toHaveLength(length + 1);
  });

  test("a sync that is reading its object", async () => {
    const seen = [];
    const sync = { copy: { on: ["customer"], run: ({ id }) => seen.push(id) } };
    const { once, open, sim, stripe } = await world({ store, sync, policy: PATIENT });
    await once.tick();
    const { id } = await stripe.customers.create({});
    await closeDuring(sim, { path: "/v1/customers/*" }, once, () =>
      once.sync("customer", id, { timeoutMs: 100 }),
    );
    await open().tick();
    expect(seen).toEqual([id]);
  });

  test("the trial of an open breaker", async () => {
    const breaker = { threshold: 1, cooldownMs: MINUTE };
    const { once, open, sim } = await world({ store, policy: { ...PATIENT, breaker } });
    await once.pay("earlier", PAID);
    sim.faults.outage();
    await once.pay("order", PAID);
    sim.faults.clear();
    sim.advance(MINUTE);
    await closeDuring(sim, {}, once, () => once.pay("order", PAID));
    expect(await open().pay("later", PAID)).toMatchObject({ status: "succeeded" });
  });
});

describe.skipIf(!hasPostgres)("an effect's statement that hangs is canceled", () => {
  const run = ({ tx }) => tx.query("SELECT pg_sleep(50)");

  test.each(["postgres", "postgres.js", "Neon's pool", "pgbouncer"].filter((name) => name in CLIENTS))(
    "on %s",
    async (client) => {
      const connect = await CLIENTS[client]();
      expect(await takenOver({ database: connect() }, { transaction: true, run })).toEqual(["order"]);
    },
  );

  test("in an ORM's transaction with one connection to spare, and no other statement is", async () => {
    const url = await freshDatabase("postgres");
    const [pool, others] = [poolOn(url, 2), poolOn(url)];
    const holder = await others.connect();
    await holder.query("SELECT pg_advisory_lock(1)");
    const bystander = others.query("SELECT txid_current(), pg_advisory_xact_lock(1)");
    const transaction = (work) => drizzle(pool).transaction((tx) => work(fromDrizzle(tx, drizzleSql)));
    const mailed = await takenOver({ database: pool }, { transaction, run }).finally(() =>
      holder.release(true),
    );
    expect(mailed).toEqual(["order"]);
    expect((await bystander).rowCount).toBe(1);
  });
});

test.skipIf(!hasPostgres)(
  "an effect that was given up can no longer write through its ORM's transaction",
  async () => {
    const url = await freshDatabase("postgres");
    await sql(url, "CREATE TABLE books (key text)");
    const pool = poolOn(url);
    const transaction = (work) => drizzle(pool).transaction((tx) => work(fromDrizzle(tx, drizzleSql)));
    let client;
    const run = ({ tx }) => ((client = tx.client), forever());
    expect(await takenOver({ database: pool }, { transaction, run })).toEqual(["order"]);

    await expect(async () => client.execute(drizzleSql`INSERT INTO books VALUES ('order')`)).rejects.toThrow(
      "has ended",
    );
    expect(await sql(url, "SELECT * FROM books")).toEqual([]);
  },
);
