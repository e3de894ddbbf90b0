import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { migrationSql } from "../../src/index.js";
import { startSimulator } from "../../src/simulator/index.js";
import { times } from "../store/times.js";
import { startCluster } from "../support/cluster.js";
import { freshDatabase, hasPostgres, lacks, sql } from "../support/databases.js";
import { eventually } from "../support/waiting.js";
import { MARKET, startMember, tally } from "./members.js";

const TRANSFER = { method: "POST", path: "/v1/transfers" };
const BOOK = { effects: ["book"] };

async function fleet(options = {}) {
  const sim = await startSimulator(MARKET);
  onTestFinished(() => sim.close());
  const database = options.database ?? (await freshDatabase("postgres"));
  await sql(database, "CREATE TABLE books (key text)");
  const logged = [];
  async function hire(more) {
    const member = await startMember(sim, { database, leaseMs: 1_000, ...options, ...more }, (line) =>
      logged.push(line),
    );
    onTestFinished(() => member.kill());
    return member;
  }
  const books = async () => (await sql(database, "SELECT key FROM books")).map(({ key }) => key);
  return { sim, database, hire, logged, books };
}

describe.skipIf(!hasPostgres)("processes on one PostgreSQL", () => {
  test("eight migrate at once; after an outage they send one probe in all, and a newcomer finds the breaker open", async () => {
    const { sim, database, hire, logged } = await fleet({
      leaseMs: 10_000,
      policy: { maxRetries: 0, attemptTimeoutMs: 30_000, breaker: { threshold: 5, cooldownMs: 3_600_000 } },
    });
    const members = await times(8, () => hire());
    await times(8, (at) => members[at].call(at < 4 ? "tick" : "health"));
    expect(await sql(database, "SELECT * FROM payonce.migrations")).toEqual([{ version: 1 }, { version: 2 }]);
    // A process reads from Stripe before its first write, and that read could otherwise be the probe.
    await times(8, (at) => members[at].call("transfer", `first-${at}`));
    const sentBefore = sim.requests().length;

    sim.faults.outage();
    for (let at = 0; at < 5; at++) await members[at].call("transfer", `failing-${at}`);
    const newcomer = await hire();
    expect(await newcomer.call("transfer", "newcomer")).toMatchObject({
      status: "pending",
      reason: "breaker_open",
    });
    expect(sim.requests()).toHaveLength(sentBefore + 5);

    // The cooldown ends.
    sim.faults.clear();
    await sql(
      database,
      `UPDATE payonce.shared SET version = version + 1, doc = jsonb_set(doc::jsonb, '{breaker,until}', '0') WHERE kind = 'test|traffic'`,
    );
    // Those that last heard good news believe it for a second.
    await sleep(1_000);
    const probe = sim.hold("before", TRANSFER);
    const reasons = [];
    const calls = times(16, async (at) =>
      reasons.push((await members[at % 8].call("transfer", `after-${at}`)).reason),
    );
    await eventually(() => expect(reasons).toHaveLength(15));
    await probe.reached;
    probe.release();
    await calls;
    expect(tally(reasons)).toEqual({ breaker_open: 15, done: 1 });

    const outcomes = await times(8, (at) => members[at].call("transfer", `healed-${at}`));
    expect(tally(outcomes.map(({ status }) => status))).toEqual({ succeeded: 8 });
    expect(logged).toEqual([]);
  });

  test("four run the migration at once beside a running worker, and nothing deadlocks", async () => {
    const { sim, database, hire, logged } = await fleet();
    const worker = await hire();
    const migrating = times(4, async () => {
      for (let run = 0; run < 5; run++) await sql(database, migrationSql());
    });
    await Promise.all([
      migrating,
      worker.call("start"),
      times(50, (at) => worker.call("enqueue", `payout-${at}`)),
    ]);

    await eventually(() => expect(sim.ledger()).toHaveLength(50));
    expect(await sql(database, "SELECT * FROM payonce.migrations")).toEqual([{ version: 1 }, { version: 2 }]);
    expect(logged).toEqual([]);
  });

  test("the owner is killed before one send executes and after another: a worker finishes both under their keys", async () => {
    const { sim, hire, books } = await fleet();
    const [owner, worker] = await times(2, () => hire());
    const gates = ["before", "after"].map((when) => sim.hold(when, { key: when }));
    const calls = Promise.allSettled(["before", "after"].map((key) => owner.call("transfer", key, BOOK)));
    await Promise.all(gates.map(({ reached }) => reached));
    await owner.kill();
    await calls;
    for (const gate of gates) gate.drop();

    await worker.call("start");
    await eventually(async () => expect((await books()).sort()).toEqual(["after", "before"]));
    expect(sim.ledger().map(({ key }) => key)).toEqual(["after", "before"]);
  });

  test.each([600_000, -600_000])(
    "A is stopped past its lease, with its clock %i ms off B's, and then changes nothing",
    async (skewMs) => {
      // B's first tick must find the lease alive, even if A has stalled for some seconds.
      const { sim, database, hire, books } = await fleet({ leaseMs: 6_000 });
      const [a, b] = await Promise.all([hire({ skewMs }), hire()]);
      const gate = sim.hold("after", { method: "POST", path: "/v1/payment_intents" });
      const late = a.call("pay", "order-1", BOOK);
      await gate.reached;
      expect(await b.call("tick")).toMatchObject({ operations: 0 });

      a.freeze();
      gate.release();
      await b.call("start");
      await eventually(async () => expect(await books()).toEqual(["order-1"]));
      const state = async () => ({
        sends: sim.requests({ method: "POST" }).length,
        outcome: await b.call("get", "order-1"),
        rows: await sql(database, "SELECT status, attention, due_at, lease_owner FROM payonce.operations"),
        books: await books(),
      });
      const finished = await state();

      a.thaw();
      expect(await late).toMatchObject({ status: "succeeded" });
      await a.call("tick");
      expect(await state()).toEqual(finished);
      expect(sim.ledger()).toHaveLength(1);
    },
  );
});

test.skipIf(lacks("initdb", "postgresql"))(
  "PostgreSQL restarts while 250 operations are recovered",
  async () => {
    const cluster = await startCluster();
    onTestFinished(() => cluster.remove());
    const { sim, hire, books } = await fleet({ database: cluster.url });
    const [owner, ...workers] = await times(3, () => hire());
    sim.faults.add({ kind: "reply_lost", ...TRANSFER, times: 250 });
    const calls = times(250, (at) => owner.call("transfer", `payout-${at}`, BOOK).catch(() => {}));
    await eventually(() => expect(new Set(sim.requests(TRANSFER).map(({ key }) => key)).size).toBe(250));
    await owner.kill();
    await calls;

    const gate = sim.hold("before", { ...TRANSFER, key: "payout-100" });
    await Promise.all(workers.map((worker) => worker.call("start")));
    await gate.reached;
    cluster.crash();
    gate.release();
    cluster.start();

    await eventually(async () => expect(new Set(await books()).size).toBe(250));
    expect([(await books()).length, sim.ledger().length]).toEqual([250, 250]);
    expect(await Promise.all(workers.map((worker) => worker.kill()))).toEqual([false, false]);
  },
);
