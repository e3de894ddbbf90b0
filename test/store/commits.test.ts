// On a cluster of its own, where every commit is ours, and whose default would lose the last ten seconds in a crash.
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { TaskStore } from "../../src/store/tasks.js";
import { startCluster } from "../support/cluster.js";
import { freshDatabase, lacks, sql } from "../support/databases.js";
import { card, world } from "../support/world.js";
import { begun, change, opened, task, wireTo } from "./fixtures.js";
import { times } from "./times.js";

async function expectFewCommits(database, commitsSoFar) {
  const { once, refundable, sim } = await world({ database });
  const refund = await refundable(1);
  // A new journal also records its account, and its first look at each kind of object.
  await Promise.all([once.run("first", refund), once.pay("second", card())]);
  async function commitsOf(work) {
    // Long enough for what is known of the breaker to go stale.
    sim.advance(5_000);
    const before = await commitsSoFar();
    for (const outcome of [await work()].flat()) expect(outcome.status).toBe("succeeded");
    return (await commitsSoFar()) - before;
  }

  expect(await commitsOf(() => once.run("refund", refund))).toBe(2);
  expect(await commitsOf(() => once.run("refund", refund))).toBe(0);
  expect(await commitsOf(() => once.pay("order", card()))).toBe(3);
  expect(await commitsOf(() => once.pay("order", card()))).toBe(0);
  expect(await commitsOf(() => times(100, (at) => once.run(`refund-${at}`, refund)))).toBeLessThan(110);
}

test("on SQLite, a run takes two commits, a payment three and a replay none", async () => {
  const path = await freshDatabase("sqlite");
  await expectFewCommits(path, () => {
    // The last frame of a commit holds the database's size, and any other a zero.
    const log = readFileSync(`${path}-wal`);
    let commits = 0;
    for (let at = 32; at < log.length; at += 24 + log.readUInt32BE(8))
      if (log.readUInt32BE(at + 4)) commits++;
    return commits;
  });
});

describe.skipIf(lacks("initdb", "postgresql"))("on PostgreSQL", () => {
  let cluster;
  beforeAll(async () => {
    const settings = [
      "synchronous_commit = off",
      "wal_writer_delay = 10s",
      "bgwriter_lru_maxpages = 0",
      "autovacuum = off",
    ];
    cluster = await startCluster({ settings });
    await sql(cluster.url, "CREATE TABLE app (n integer); CHECKPOINT");
  });
  afterAll(() => cluster.remove());

  test("a run takes two commits, a payment three and a replay none", () =>
    expectFewCommits(cluster.url, async () => {
      const [{ next }] = await sql(cluster.url, "SELECT txid_snapshot_xmax(txid_current_snapshot()) AS next");
      return Number(next);
    }));

  test("a cold payment takes four round trips, and a replay one", async () => {
    const wire = await wireTo(cluster.url);
    const clock = { now: () => 1_800_000_000_000, sleep: async () => {} };
    const { once, open } = await world({ database: wire.url, clock });
    await open({ database: cluster.url }).pay("earlier", card());

    expect(await once.pay("cold", card())).toMatchObject({ status: "succeeded" });
    expect(wire.roundTrips).toBe(4);
    await once.pay("cold", card());
    expect(wire.roundTrips).toBe(5);
  });

  const writes = {
    "a save": async (database) => {
      await database.save(change("saved"));
      return "operations WHERE key = 'saved'";
    },
    "a save in the app's transaction": async (database) => {
      const tx = await begun(cluster.url);
      await (await database.join(tx)).save(change("joined"));
      await tx.query("COMMIT");
      return "operations WHERE key = 'joined'";
    },
    "an event": async (database) => {
      await new TaskStore(database, "test").receive({ eventId: "evt_1", tasks: [] });
      return "events";
    },
    "a transactional effect": async (database) => {
      const tasks = new TaskStore(database, "test");
      await tasks.add([task("t")]);
      const [claimed] = await tasks.claim("mail", "me", 1, 2, 1);
      await database.transaction(async (tx) => tasks.completeIn(await database.join(tx), claimed));
      return "tasks WHERE state = 'done'";
    },
  };

  test.each(Object.keys(writes))("%s outlives a crash that loses the app's own last commit", async (name) => {
    const written = await writes[name](opened(cluster.url));
    await sql(cluster.url, "INSERT INTO app VALUES (1)");
    cluster.crash();
    cluster.start();

    expect(await sql(cluster.url, `SELECT 1 FROM payonce.${written}`)).toHaveLength(1);
    expect(await sql(cluster.url, "DELETE FROM app RETURNING n")).toEqual([]);
  });
});
