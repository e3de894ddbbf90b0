import { PayOnceError } from "../errors.js";
import { type Clock, systemClock } from "../policy/clock.js";
import type { Database } from "./database.js";
import type { PostgresPool } from "./postgres/connections.js";
import { openPostgres } from "./postgres/driver.js";
import { openSqlite } from "./sqlite/driver.js";

/** A SQLite file's path, a `postgres://` URL, or the app's `pg.Pool`. */
export type DatabaseOption = string | PostgresPool;

/** Synchronous: the driver's package is loaded, and the connection made, on first use. */
export function openDatabase(
  database: DatabaseOption | undefined,
  clock?: Clock,
  { create = true } = {},
): Database {
  if (typeof database !== "string") {
    // A lone pg.Client also has `connect` and `query`, but would mix our commits into the app's transactions.
    if (typeof database?.connect === "function" && "totalCount" in database)
      return openPostgres(database, clock, create);
  } else if (/^postgres(ql)?:\/\//i.test(database)) {
    return openPostgres(database, clock, create);
  } else if (database.trim() !== "" && !database.includes("://")) {
    return openSqlite(database, clock ?? systemClock, create);
  }
  throw new PayOnceError(
    "bad_option",
    "`database` must be a SQLite file's path, a postgres:// URL or a pg.Pool.",
  );
}
