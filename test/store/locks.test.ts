import { describe, expect, test } from "vitest";
import { OperationStore } from "../../src/store/operations.js";
import { TaskStore } from "../../src/store/tasks.js";
import { freshDatabase, hasPostgres, sql } from "../support/databases.js";
import { card, world } from "../support/world.js";
import { begun, change, opened, poolOn, task } from "./fixtures.js";
import { times } from "./times.js";

describe.skipIf(!hasPostgres)("on PostgreSQL", () => {
  test("callers who wait for locked keys hold up nobody, even on a pool of one", async () => {
    const url = await freshDatabase("postgres");
    const database = opened(poolOn(url, 1));
    await database.ready();
    const tx = await begun(url);
    const app = await database.join(tx);
    for (let at = 0; at < 12; at++) await app.save(change(`locked-${at}`, 1, { doc: "the app's" }));

    const waiting = times(12, (at) => database.save(change(`locked-${at}`)));
    expect(await database.save(change("same batch"))).toBeUndefined();
    expect(await database.save(change("next batch"))).toBeUndefined();
    await tx.query("COMMIT");
    expect(await waiting).toMatchObject(Array(12).fill({ doc: "the app's" }));
  });

  test("a key that stays locked gets an error that says so, and nothing is sent", async () => {
    const { once, database, posts } = await world({ store: "postgres" });
    await once.enqueuePay("order-1", card(), { tx: await begun(database) });

    await expect(once.pay("order-1", card())).rejects.toThrow("Another transaction has held this key");
    expect(posts()).toEqual([]);
  });

  test("claims, renewals, replays and completions pass a locked row by", async () => {
    const url = await freshDatabase("postgres");
    const database = opened(url);
    const [operations, tasks] = [new OperationStore(database, "test"), new TaskStore(database, "test")];
    const keys = ["locked", "free"];
    for (const key of keys)
      await database.save(change(key, 1, { due_at: 1, lease_owner: key, tasks: [task(key)] }));
    const running = await tasks.claim("mail", "me", 1, 2, 2);
    const tx = await begun(url);
    await tx.query(
      "SELECT FROM payonce.operations, payonce.tasks WHERE key = 'locked' AND lane = 'test|locked' FOR UPDATE",
    );

    expect(
      await operations.renew(
        keys.map((key) => ({ key, owner: key })),
        2,
      ),
    ).toEqual(["free"]);
    expect(await operations.claim("due_at", 2, 9, 2)).toMatchObject([{ key: "free" }]);
    expect(await database.save(change("locked"))).toMatchObject({ lease_owner: "locked" });
    const completions = running.map((one) => tasks.complete(one).then(() => one.id));
    expect(await Promise.race(completions)).toBe("test|free");
    await tx.query("COMMIT");
    await Promise.all(completions);
    expect(await sql(url, "SELECT DISTINCT state FROM payonce.tasks")).toEqual([{ state: "done" }]);
  });

  test("an event that cannot be stored fails alone", async () => {
    const tasks = new TaskStore(opened(await freshDatabase("postgres")), "test");
    const results = await Promise.allSettled(
      ["evt_1", "evt_\0"].map((eventId) => tasks.receive({ eventId, tasks: [] })),
    );
    expect(results).toMatchObject([{ value: true }, { status: "rejected" }]);
  });

  test("a server whose default isolation is serializable fails no call", async () => {
    const database = await freshDatabase("postgres");
    await sql(
      database,
      `ALTER DATABASE ${new URL(database).pathname.slice(1)} SET default_transaction_isolation = serializable`,
    );
    const { open, sim, errors } = await world({ database, rateLimit: 1_000 });
    const hosts = [open(), open(), open()];
    const outcomes = await times(90, (at) => hosts[at % 3].pay(`order-${Math.floor(at / 3)}`, card()));

    expect(outcomes.filter(({ status }) => status !== "succeeded")).toEqual([]);
    expect([sim.ledger().length, errors]).toEqual([30, []]);
  });
});
