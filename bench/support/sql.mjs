import pg from "pg";

/** Runs one statement on a PostgreSQL connection of its own. */
export async function query(database, sql, params) {
  const client = new pg.Client(database);
  await client.connect();
  return (await client.query(sql, params).finally(() => client.end())).rows;
}

export async function countRows(database, from, params) {
  const [{ count }] = await query(database, `SELECT count(*) FROM ${from}`, params);
  return Number(count);
}
