import { PayOnceError } from "../../errors.js";
import type { Clock } from "../../policy/clock.js";
import type { Database, EffectTransaction, Session } from "../database.js";
import { isBehind, noJournal, postgresMigration, STORED_FORMAT } from "../migrations/index.js";
import { DatabaseClock } from "./clock.js";
import { Connections, type PostgresPool, patiently, promptly, queryOn } from "./connections.js";
import { fail, isDisconnect } from "./errors.js";
import { saveJoined, saveShared } from "./save.js";

/** A process that freezes inside an effect must not hold its locks for ever. */
const BEGIN = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '90s'";
/** At a stricter level, a migration that waited for another would not see what that one made. */
const SEE_OTHERS = "SET TRANSACTION ISOLATION LEVEL READ COMMITTED;";

export function openPostgres(
  source: string | PostgresPool,
  clock: Clock | undefined,
  create: boolean,
): Database {
  const connections = new Connections(source);
  const databaseClock = new DatabaseClock();
  let preparing: Promise<void> | undefined;
  let migrated = false;

  const isReady = (): boolean => migrated && (clock !== undefined || databaseClock.trusted);
  const write: Session["write"] = (sql, params) => patiently(() => connections.query(sql, params));
  /** A connection that sat in the pool may have died unnoticed, as when a serverless host was frozen. */
  const read: Session["read"] = <Row>(sql: string, params?: unknown[]) =>
    write<Row>(sql, params).catch((error: unknown) =>
      isDisconnect(error) ? write<Row>(sql, params) : fail(error),
    );

  /** Samples the clock, and says whether migrations are owed. */
  async function inspect(query: Session["read"]): Promise<boolean> {
    let installed = false;
    await databaseClock.sample(async () => {
      const [row] = await query<{ now: number; one: number; installed: boolean }>(
        `SELECT extract(epoch FROM clock_timestamp())::float8 * 1000 AS now, 1 AS one,
          to_regclass('payonce.migrations') IS NOT NULL AS installed`,
      );
      if (typeof row?.now !== "number" || row.one !== 1 || typeof row.installed !== "boolean") {
        throw new PayOnceError(
          "bad_option",
          "This connection's type parsers change int4, float8 or bool. Give payonce a pool with pg's own parsers for those.",
        );
      }
      installed = row.installed;
      return row.now;
    });
    if (!installed && !create) throw noJournal();
    const [stored] = installed ? await query<{ version: number }>(STORED_FORMAT) : [];
    return isBehind(stored?.version ?? 0);
  }

  async function prepare(): Promise<void> {
    if (await inspect(read)) await read(SEE_OTHERS + postgresMigration());
    migrated = true;
  }

  async function ready(): Promise<void> {
    if (isReady()) return;
    preparing ??= prepare().finally(() => (preparing = undefined));
    await preparing;
  }

  function onceMigrated(query: Session["read"]): Session["read"] {
    return async (sql, params) => {
      if (!migrated) await ready();
      return query(sql, params);
    };
  }

  return {
    dialect: "postgres",
    now: () => (clock ?? databaseClock).now(),
    ready,
    read: onceMigrated(read),
    write: onceMigrated(write),
    save: saveShared(onceMigrated(connections.query)),

    async transaction(work) {
      await ready();
      return connections.lend(async (client) => {
        await promptly(client.query(BEGIN)).catch(fail);
        const result = await work({
          client,
          query: (sql, params) => client.query(sql, params),
        } as EffectTransaction);
        const { command } = await promptly(client.query("COMMIT"));
        // After a failed statement whose error was swallowed, COMMIT quietly rolls back.
        if (command !== "COMMIT")
          throw new Error("A statement in the transaction failed, so it was rolled back.");
        return result;
      });
    },

    async join(tx): Promise<Session> {
      const query = queryOn(tx);
      // With a URL, tables are never made through `tx`: on a wrong database, they would take work that no worker finds.
      if (typeof source === "string" && !migrated) await ready();
      // With the app's pool, `tx` may hold its last connection. It may also roll the tables back, so they are not remembered.
      if (!isReady() && (await inspect(query)) && !migrated) await query(postgresMigration());
      return { dialect: "postgres", read: query, write: query, save: saveJoined(query) };
    },

    close: () => connections.close(),
  };
}
