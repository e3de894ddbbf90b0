// Never run: transactions.test.ts type-checks it, as an app's own compiler would.
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import { CompiledQuery, Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { createPayOnce, fromDrizzle, fromKysely, fromPrisma } from "../../dist/index.js";

interface PrismaTransaction {
  $queryRawUnsafe<T = unknown>(query: string, ...values: unknown[]): Promise<T>;
}
declare const prisma: { $transaction<R>(work: (tx: PrismaTransaction) => Promise<R>): Promise<R> };

const pool = new pg.Pool();
const orm = drizzle(pool);
const kysely = new Kysely<{ orders: { id: string } }>({ dialect: new PostgresDialect({ pool }) });

const once = createPayOnce({
  apiKey: "sk_test_x",
  database: pool,
  effects: {
    pg: {
      transaction: true,
      run: async ({ tx }) => (await tx.query<{ n: number }>("SELECT 1 AS n")).rows[0]?.n,
    },
    drizzle: { transaction: (work) => orm.transaction((tx) => work(fromDrizzle(tx, sql))), run() {} },
    kysely: {
      transaction: (work) => kysely.transaction().execute((trx) => work(fromKysely(trx, CompiledQuery))),
      run() {},
    },
    prisma: { transaction: (work) => prisma.$transaction((tx) => work(fromPrisma(tx))), run() {} },
  },
});

export async function enqueue(): Promise<void> {
  const params = { amount: 450, currency: "usd" };
  await once.enqueuePay("a", params, { tx: await pool.connect() });
  await once.enqueuePay("b", params, { tx: new pg.Client() });
  await orm.transaction((tx) => once.enqueuePay("c", params, { tx: fromDrizzle(tx, sql) }));
}
