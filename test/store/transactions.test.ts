import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { sql as drizzleSql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import { CompiledQuery, Kysely, ParseJSONResultsPlugin, PostgresDialect } from "kysely";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { fromDrizzle, fromKysely, fromPostgresJs, fromPrisma, fromSqlite } from "../../src/index.js";
import { freshDatabase, hasPostgres, sql } from "../support/databases.js";
import { card, MINUTE, world } from "../support/world.js";
import { postgresJsOn } from "./clients.js";
import { begun, poolOn } from "./fixtures.js";
import { times } from "./times.js";

async function withPg(pool, work) {
  const client = await pool.connect();
  try {
    await client.query("BEGIN");
    await work(client);
    await client.query("COMMIT");
  } catch (error) {
    await client.query("ROLLBACK");
    throw error;
  } finally {
    client.release();
  }
}

const hasPrisma = existsSync("test/prisma/dist") || !!process.env.PAYONCE_NO_SKIP;
if (!hasPrisma) console.warn("Skipping the tests with Prisma. Run: npm run setup:prisma");

async function withPrisma(pool, work) {
  const prisma = (await import("../prisma/client.js")).prismaOn(pool.options.connectionString);
  const patience = { maxWait: 30_000, timeout: 30_000 };
  return prisma.$transaction((tx) => work(fromPrisma(tx)), patience).finally(() => prisma.$disconnect());
}

const LIBRARIES = {
  pg: withPg,
  Drizzle: (pool, work) => drizzle(pool).transaction((tx) => work(fromDrizzle(tx, drizzleSql))),
  Kysely: (pool, work) =>
    new Kysely({ dialect: new PostgresDialect({ pool }), plugins: [new ParseJSONResultsPlugin()] })
      .transaction()
      .execute((trx) => work(fromKysely(trx, CompiledQuery))),
  "postgres.js": (client, work) => client.begin((tx) => work(fromPostgresJs(tx))),
  ...(hasPrisma && { Prisma: withPrisma }),
};

/** One insert, as each library's own users write it. */
const INSERTS = {
  pg: (client) => client.query("INSERT INTO orders (id) VALUES ($1)", ["1"]),
  Drizzle: (client) => client.execute(drizzleSql`INSERT INTO orders (id) VALUES (${"1"})`),
  Kysely: (client) => client.insertInto.bind(client)("orders").values({ id: "1" }).execute(),
  "postgres.js": (client) => client`INSERT INTO orders ${client({ id: "1" })}`,
  Prisma: (client) => client.$executeRaw`INSERT INTO orders (id) VALUES (${"1"})`,
};

describe.skipIf(!hasPostgres).each(Object.keys(LIBRARIES))("with %s on a pool of one", (library) => {
  async function shop(run) {
    const url = await freshDatabase("postgres");
    await sql(url, "CREATE TABLE orders (id text, note text)");
    const pool = library === "postgres.js" ? postgresJsOn(url, { max: 1 }) : poolOn(url, 1);
    const transact = (work) => LIBRARIES[library](pool, work);
    const effects = run && { book: { transaction: library === "pg" || transact, run } };
    const orders = () => sql(url, "SELECT * FROM orders ORDER BY id");
    return { url, transact, orders, ...(await world({ database: pool, effects })) };
  }

  test("an enqueue commits and rolls back with the app's rows, from the very first use", async () => {
    const { once, sim, transact, orders } = await shop();
    const order = (key, then) =>
      transact(async (tx) => {
        await tx.query("INSERT INTO orders VALUES ($1, 'costs $2')", [key]);
        expect(await once.enqueuePay(key, card(), { tx })).toMatchObject({ replayed: false });
        expect(await once.enqueuePay(key, card(), { tx })).toMatchObject({ replayed: true });
        await then?.();
      });
    const refuse = () => Promise.reject(new Error("out of stock"));
    await expect(order("undone", refuse)).rejects.toThrow("out of stock");
    await order("kept");
    await expect(order("undone too", refuse)).rejects.toThrow("out of stock");
    await once.tick();

    expect(await orders()).toEqual([{ id: "kept", note: "costs $2" }]);
    expect(await once.list()).toMatchObject([{ key: "kept", status: "succeeded" }]);
    expect(sim.ledger()).toHaveLength(1);
  });

  test("an effect that fails once still writes, and enqueues, exactly once", async () => {
    const failed = new Set();
    const { once, sim, pass, orders } = await shop(async ({ tx, outcome: { key } }) => {
      await tx.query("INSERT INTO orders VALUES ($2, $1 || $2)", ["paid ", key]);
      await once.enqueuePay(`tip-${key}`, card(), { tx });
      if (failed.has(key)) return;
      failed.add(key);
      throw new Error("Not this time.");
    });
    await times(5, (at) => once.pay(`${at}`, card(), { effects: ["book"] }));
    await pass(3 * MINUTE, { steps: 3 });

    expect(await orders()).toEqual(["0", "1", "2", "3", "4"].map((id) => ({ id, note: `paid ${id}` })));
    expect(sim.ledger()).toHaveLength(10);
  });

  test("tx.client is the library's own, and stops working with the transaction", async () => {
    let insert;
    const { once, orders } = await shop(({ tx: { client } }) =>
      (insert = async () => INSERTS[library](client))(),
    );
    await once.pay("order", card(), { effects: ["book"] });
    await once.tick();

    await expect(insert()).rejects.toThrow("This transaction has ended.");
    expect(await orders()).toEqual([{ id: "1", note: null }]);
  });

  test("an error names its cause, and quotes nothing of the request", async () => {
    const { once, transact } = await shop();
    await once.get("warm-up");
    const error = await transact(async (tx) => {
      await tx.query("SET TRANSACTION READ ONLY");
      await once.enqueuePay("order-1", card(), { tx, context: { email: "ann@example.com" } });
    }).catch((thrown) => thrown);

    expect(error).toMatchObject({
      code: "journal_unavailable",
      message: expect.stringContaining("the primary"),
    });
    expect(error.cause.code ?? error.cause.cause.originalCode).toBe("25006");
    expect(error.message).not.toContain("ann@example.com");
  });
});

describe.skipIf(!hasPostgres)("on PostgreSQL", () => {
  test("an effect that swallows a failed statement is not taken for done", async () => {
    const book = { transaction: true, run: ({ tx }) => tx.query("SELECT 1 / 0").catch(() => {}) };
    const { once } = await world({ store: "postgres", effects: { book } });
    await once.pay("order-1", card(), { effects: ["book"] });
    await once.tick();
    expect((await once.story("order-1")).effects).toMatchObject([
      { state: "owed", error: expect.stringContaining("rolled back") },
    ]);
  });

  test("a transaction on another database is refused", async () => {
    const { once } = await world({ store: "postgres" });
    const tx = await begun(await freshDatabase("postgres"));
    await expect(once.enqueuePay("order-1", card(), { tx })).rejects.toThrow("the journal's own database");
  });
});

test("on SQLite, a transaction on the journal's file is joined, and one on another is refused", async () => {
  const { once, database } = await world();
  async function enqueueIn(path) {
    const app = new Sqlite(path).exec("BEGIN IMMEDIATE");
    onTestFinished(() => void app.close());
    await once.enqueuePay(path, card(), { tx: fromSqlite(app) });
    app.exec("COMMIT");
  }
  await expect(enqueueIn(await freshDatabase("sqlite"))).rejects.toThrow("the journal's own file");
  await enqueueIn(database);
  expect(await once.list()).toMatchObject([{ key: database }]);
});

test("on SQLite, tx.client is the connection, and stops working with the transaction", async () => {
  const { once } = await world();
  const kept = await once.transaction(({ client }) => {
    expect(client.prepare("SELECT 1 AS one").get()).toEqual({ one: 1 });
    expect([client instanceof Sqlite, client.inTransaction]).toEqual([true, true]);
    return client;
  });
  expect(() => kept.exec("SELECT 1")).toThrow("This transaction has ended.");
});

test("every client and ORM fits in strict TypeScript", () => {
  const flags = "--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --lib es2023 --types node";
  const args = ["node_modules/typescript/bin/tsc", ...flags.split(" "), "test/store/consumer.ts"];
  if (hasPrisma) args.push("test/prisma/consumer.ts");
  expect(spawnSync(process.execPath, args, { encoding: "utf8" })).toMatchObject({ stdout: "", status: 0 });
});

test.skipIf(!hasPostgres)("a pool that reads integers as text is refused", async () => {
  const types = { getTypeParser: (oid) => (oid === 23 ? String : pg.types.getTypeParser(oid)) };
  const database = new pg.Pool({ connectionString: await freshDatabase("postgres"), types });
  onTestFinished(() => database.end());
  const { once, posts } = await world({ database });

  await expect(once.pay("order", card())).rejects.toThrow("type parsers");
  expect(posts()).toEqual([]);
});
