// Borrowing from a pool, ours or the app's. The app's may have no timeouts, and a database that is down must not hang a checkout.
import { setTimeout as sleep } from "node:timers/promises";
import type { Session, Transaction } from "../database.js";
import { blamesRow, fail, isContention } from "./errors.js";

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
const CONNECT_WITHIN_MS = 5_000;
export const LOCK_WAIT_MS = 5_000;

export class Connections {
  readonly #source: string | PostgresPool;
  #pool: Promise<PostgresPool> | undefined;
  #closing: Promise<void> | undefined;

  constructor(source: string | PostgresPool) {
    this.#source = source;
  }

  /** One statement, in a transaction of its own. */
  readonly query: Session["read"] = <Row>(sql: string, params?: unknown[]) =>
    this.lend((client) => queryOn(client)<Row>(sql, params), blamesRow);

  /** A connection whose work failed is closed, unless `isSound` vouches for it. Closing also rolls back. */
  async lend<T>(
    work: (client: PostgresClient) => Promise<T>,
    isSound?: (error: unknown) => boolean,
  ): Promise<T> {
    if (this.#closing) fail(new Error("it was closed"));
    const pool = await (this.#pool ??= this.#open().catch(fail));
    // A statement that waited in the pool's own queue would still run after its caller had been told that it failed.
    const client = await promptly(pool.connect(), (late) => late.release()).catch(fail);
    client.on("error", ignore);
    let sound = true;
    try {
      return await work(client);
    } catch (error) {
      sound = isSound?.(error) ?? false;
      throw error;
    } finally {
      client.release(!sound);
      if (sound) client.off("error", ignore);
    }
  }

  close(): Promise<void> {
    this.#closing ??= Promise.resolve(this.#pool)
      .then(async (pool) => {
        if (pool === this.#source) pool.off("error", ignore);
        else if (pool) await promptly(pool.end());
      })
      .catch(ignore);
    return this.#closing;
  }

  async #open(): Promise<PostgresPool> {
    const pool = typeof this.#source === "string" ? await poolFor(this.#source) : this.#source;
    pool.on("error", ignore);
    return pool;
  }
}

async function poolFor(connectionString: string): Promise<PostgresPool> {
  const { default: pg } = await import("pg");
  return new pg.Pool({
    connectionString,
    application_name: "payonce",
    connectionTimeoutMillis: CONNECT_WITHIN_MS,
    keepAlive: true,
    allowExitOnIdle: true,
  });
}

export function queryOn(tx: Transaction): Session["read"] {
  return <Row>(sql: string, params?: unknown[]) =>
    promptly(tx.query(sql, params)).then(({ rows }) => rows as Row[], fail);
}

/** Outlasts contention by trying again, so that the wait holds no connection that others need. */
export async function patiently<T>(work: () => Promise<T>): Promise<T> {
  const giveUpAt = performance.now() + LOCK_WAIT_MS;
  for (let restMs = 5; ; restMs = Math.min(restMs * 2, 500)) {
    try {
      return await work();
    } catch (error) {
      if (!isContention(error) || performance.now() > giveUpAt) throw error;
      await sleep(restMs);
    }
  }
}

export function promptly<T>(work: Promise<T>, onLate?: (result: T) => void): Promise<T> {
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

/** A connection that dies emits an error, which would end the process. The next query reports the trouble. */
function ignore(): void {}
