import { messageOf, PayOnceError } from "../../errors.js";
import type { Clock } from "../../policy/clock.js";
import { batched } from "../batch.js";
import type { Database, EffectTransaction, Session, Transaction } from "../database.js";
import { isBehind, postgresMigration, STORED_FORMAT } from "../migrations/index.js";
import type { Change } from "../rows.js";
import { DatabaseClock } from "./clock.js";
import { saveAll } from "./save.js";

interface PostgresClient {
  query(sql: string, params?: unknown[]): Promise<{ rows: unknown[]; command: string }>;
  on(event: "error", listener: () => void): unknown;
  off(event: "error", listener: () => void): unknown;
}

/** What we use of a `pg.Pool`. */
export interface PostgresPool extends PostgresClient {
  readonly totalCount: number;
  connect(): Promise<PostgresClient & { release(destroy?: boolean): void }>;
  end(): Promise<void>;
}

const ANSWER_WITHIN_MS = 7_000;
/** A shared commit gives up quickly on a locked row, so that only the caller who wants that row waits for it. */
const LOCK_WAIT = { shared: "200ms", alone: "5s" };
/** A process that freezes inside an effect must not hold its locks for ever. */
const BEGIN = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '90s'";

const ADVICE: Record<string, string> = {
  "42501": "Have a role that may create tables run `payonce migrate`, and grant this one the schema payonce.",
  "25006": "Connect to the primary, not to a read-only standby.",
  "55P03": "Another transaction has held this key for too long. Commit it or roll it back.",
  ERR_MODULE_NOT_FOUND: "Run `npm install pg`.",
};

function codeOf(error: unknown): string {
  return String((error as { code?: unknown } | undefined)?.code);
}

function fail(error: unknown): never {
  if (error instanceof PayOnceError) throw error;
  const advice = ADVICE[codeOf(error)] ?? "Check that the database is up, reachable and writable.";
  const message = `The journal in PostgreSQL cannot be used: ${messageOf(error) || codeOf(error)}. ${advice}`;
  throw new PayOnceError("journal_unavailable", message, { cause: error });
}

/** Bad data, a broken constraint, a deadlock, a size limit, a lock, a trigger's refusal: the server is well, and nothing was written. */
export function blamesRow(error: unknown): boolean {
  return /^(22|23|40|54|55P03|P0)/.test(codeOf((error as Error).cause));
}

/** The app's pool may have no timeouts of its own, and a database that is down must not hang a checkout. */
function promptly<T>(work: Promise<T>, onLate?: (result: T) => void): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error(`no answer within ${ANSWER_WITHIN_MS / 1000} s`));
      work.then(onLate, ignore);
    }, ANSWER_WITHIN_MS);
    work
      .then(resolve, reject)
      .finally(() => clearTimeout(timer))
      .catch(ignore);
  });
}

/** An idle connection that dies emits an error, which would end the process. The next query reports the trouble. */
function ignore(): void {}

export function openPostgres(source: string | PostgresPool, clock?: Clock): Database {
  const databaseClock = new DatabaseClock();
  let connecting: Promise<PostgresPool> | undefined;
  let preparing: Promise<void> | undefined;
  let migrated = false;

  async function createPool(): Promise<PostgresPool> {
    const pool = typeof source === "string" ? await poolFor(source) : source;
    pool.on("error", ignore);
    return pool;
  }

  const pool = (): Promise<PostgresPool> => (connecting ??= createPool().catch(fail));
  const pooled: Transaction = { query: async (sql, params) => promptly((await pool()).query(sql, params)) };
  const isReady = (): boolean => migrated && (clock !== undefined || databaseClock.trusted);

  async function prepare(tx: Transaction): Promise<void> {
    const query = queryOn(tx);
    let installed = false;
    await databaseClock.sample(async () => {
      const [row] = await query<{ now: number; installed: boolean }>(
        `SELECT extract(epoch FROM clock_timestamp())::float8 * 1000 AS now,
          to_regclass('payonce.migrations') IS NOT NULL AS installed`,
      );
      installed = row?.installed === true;
      return Number(row?.now);
    });
    const [stored] = installed ? await query<{ version: number }>(STORED_FORMAT) : [];
    if (isBehind(stored?.version ?? 0)) await query(postgresMigration());
  }

  async function ready(): Promise<void> {
    if (isReady()) return;
    preparing ??= prepare(pooled)
      .then(() => void (migrated = true))
      .finally(() => (preparing = undefined));
    await preparing;
  }

  async function query<Row>(sql: string, params?: unknown[]): Promise<Row[]> {
    if (!migrated) await ready();
    return queryOn(pooled)(sql, params);
  }

  return {
    dialect: "postgres",
    now: () => (clock ?? databaseClock).now(),
    ready,
    read: query,
    write: query,
    save: batched(
      (changes: Change[], alone) => saveAll(query, changes, LOCK_WAIT[alone ? "alone" : "shared"]),
      {
        lanes: 2,
        blamesItem: blamesRow,
      },
    ),

    async transaction(work) {
      await ready();
      const client = await promptly((await pool()).connect(), (late) => late.release()).catch(fail);
      client.on("error", ignore);
      let broken = false;
      try {
        await promptly(client.query(BEGIN)).catch(fail);
        await work({ client, query: (sql, params) => client.query(sql, params) } as EffectTransaction);
        const { command } = await promptly(client.query("COMMIT"));
        // After a failed statement whose error was swallowed, COMMIT quietly rolls back.
        if (command !== "COMMIT")
          throw new Error("A statement in the transaction failed, so it was rolled back.");
      } catch (error) {
        await promptly(client.query("ROLLBACK")).catch(() => (broken = true));
        throw error;
      } finally {
        client.release(broken);
        if (!broken) client.off("error", ignore);
      }
    },

    async join(tx): Promise<Session> {
      // Tables that this transaction has just made may yet be rolled back, so that is not remembered.
      if (!isReady()) await prepare(tx);
      const query = queryOn(tx);
      const save: Session["save"] = async (change) => (await saveAll(query, [change], LOCK_WAIT.alone))[0];
      return { dialect: "postgres", read: query, write: query, save };
    },

    async close() {
      const open = await connecting?.catch(ignore);
      if (typeof source === "string") await open?.end();
      else open?.off("error", ignore);
    },
  };
}

function queryOn(tx: Transaction): Session["read"] {
  return <Row>(sql: string, params?: unknown[]) =>
    tx.query(sql, params).then(({ rows }) => rows as Row[], fail);
}

async function poolFor(connectionString: string): Promise<PostgresPool> {
  const { default: pg } = await import("pg");
  return new pg.Pool({
    connectionString,
    application_name: "payonce",
    connectionTimeoutMillis: 5_000,
    // Makes the pool drop a connection that has gone silent.
    query_timeout: ANSWER_WITHIN_MS,
    keepAlive: true,
    allowExitOnIdle: true,
  });
}
