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

/** `CompiledQuery` is Kysely's own export. */
export function fromKysely<Query>(
  trx: { executeQuery(query: NoInfer<Query>): Promise<unknown> },
  CompiledQuery: { raw(sql: string, parameters?: unknown[]): Query },
): EffectTransaction {
  return transactionOf(trx, (sql, params) => trx.executeQuery(CompiledQuery.raw(sql, params)));
}

/** `sql` is drizzle-orm's own export. */
export function fromDrizzle<Query>(
  tx: { execute(query: NoInfer<Query>): PromiseLike<unknown> },
  sql: { raw(text: string): Query; param(value: unknown): unknown; join(chunks: never[]): unknown },
): EffectTransaction {
  return transactionOf(tx, (text, params) => {
    // Drizzle numbers parameters itself. Splitting leaves the text at even places, and the numbers at odd ones.
    const chunks = text
      .split(/\$(\d+)/)
      .map((part, at) => (at % 2 === 0 ? sql.raw(part) : sql.param(params[Number(part) - 1])));
    return tx.execute(sql.join(chunks as never[]) as Query);
  });
}

export function fromPrisma(tx: {
  $queryRawUnsafe(sql: string, ...params: unknown[]): PromiseLike<unknown>;
}): EffectTransaction {
  return transactionOf(tx, (sql, params) => tx.$queryRawUnsafe(sql, ...params));
}
