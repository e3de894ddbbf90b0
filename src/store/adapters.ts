// ORMs' transactions in the shape of `tx`. Each type is structural, so payonce imports none of them.
import type { EffectTransaction } from "./database.js";

function transactionOf(
  client: unknown,
  run: (sql: string, params: unknown[]) => PromiseLike<unknown>,
): EffectTransaction {
  return {
    client,
    async query<Row>(sql: string, params: unknown[] = []) {
      const result = await run(sql, params);
      return (Array.isArray(result) ? { rows: result } : result) as { rows: Row[] };
    },
  };
}

interface KyselyExecutor<Query> {
  executeQuery(query: Query): Promise<unknown>;
}

/** `CompiledQuery` is Kysely's own export. Plugins are left out, since they rename columns and parse text. */
export function fromKysely<Query>(
  trx: { withoutPlugins(): KyselyExecutor<NoInfer<Query>> },
  CompiledQuery: { raw(sql: string, parameters?: unknown[]): Query },
): EffectTransaction {
  return transactionOf(trx, (sql, params) =>
    trx.withoutPlugins().executeQuery(CompiledQuery.raw(sql, params)),
  );
}

/** `sql` is drizzle-orm's own export. */
export function fromDrizzle<Query>(
  tx: { execute(query: NoInfer<Query>): PromiseLike<unknown> },
  sql: { raw(text: string): Query; param(value: unknown): unknown; join(chunks: never[]): unknown },
): EffectTransaction {
  return transactionOf(tx, (text, params) => {
    // Drizzle writes $1, $2… wherever it is given a parameter. Given them in a comment, it leaves the text as it is.
    const chunks = [sql.raw("/* "), ...params.map((value) => sql.param(value)), sql.raw(` */ ${text}`)];
    return tx.execute(sql.join(chunks as never[]) as Query);
  });
}

export function fromPrisma(tx: {
  $queryRawUnsafe(sql: string, ...params: unknown[]): PromiseLike<unknown>;
}): EffectTransaction {
  return transactionOf(tx, (sql, params) => tx.$queryRawUnsafe(sql, ...params));
}
