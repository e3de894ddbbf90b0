import { chmodSync, statSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, PayOnceError } from "../../errors.js";
import type { EffectTransaction } from "../database.js";

/** What we use of a better-sqlite3 database. */
export interface SqliteConnection {
  readonly inTransaction: boolean;
  prepare(sql: string): Statement;
  exec(sql: string): unknown;
  close(): unknown;
}

interface Statement {
  readonly reader: boolean;
  all(...params: unknown[]): unknown[];
  run(...params: unknown[]): unknown;
}

export const IN_MEMORY = ":memory:";
const LOCK_WAIT_MS = 5_000;
const MAX_PREPARED = 200;

const ADVICE: Record<string, string> = {
  SQLITE_BUSY: `Another program has kept it locked for ${LOCK_WAIT_MS / 1000} s. End that program's transaction.`,
  SQLITE_FULL: "The disk is full. Free some space.",
  SQLITE_IOERR: "The disk refused a write. It may be full or failing.",
  SQLITE_READONLY: "It is read-only. Make the file and its folder writable.",
  SQLITE_CANTOPEN: "Check that it is a file, in a folder that this user may write to.",
  SQLITE_CORRUPT: "It is corrupt. Restore a backup, then run `payonce audit --repair`.",
  SQLITE_NOTADB: "It is corrupt, or not a journal. Check the path, or restore a backup.",
  ENOENT: "Its folder does not exist. Create it.",
};

/** Without the extended part: `SQLITE_BUSY_RECOVERY` is `SQLITE_BUSY`. */
function codeOf(error: unknown): string {
  return String((error as { code?: unknown } | undefined)?.code)
    .split("_", 2)
    .join("_");
}

export function explain(path: string, error: unknown): PayOnceError {
  if (error instanceof PayOnceError) return error;
  const message = `The journal ${path} cannot be used: ${messageOf(error)}. ${ADVICE[codeOf(error)] ?? ""}`;
  return new PayOnceError("journal_unavailable", message.trim(), { cause: error });
}

/** Waits out another writer. SQLite's own busy timeout would do so by stopping the app's event loop. */
export async function whenUnlocked<T>(work: () => T | Promise<T>): Promise<T> {
  const giveUpAt = performance.now() + LOCK_WAIT_MS;
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (codeOf(error) !== "SQLITE_BUSY" || performance.now() > giveUpAt) throw error;
      await sleep(Math.min(tries, 10));
    }
  }
}

export async function connect(path: string): Promise<SqliteConnection> {
  const { default: Sqlite } = await import("better-sqlite3");
  if (path !== IN_MEMORY) keepPrivate(path);
  const connection = new Sqlite(path, { timeout: 0 });
  try {
    // In WAL mode SQLite would otherwise skip the sync at commit. `fullfsync` makes the sync real on macOS.
    await whenUnlocked(() => connection.exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON"));
    // A commit that has split a page walks the whole cache, so SQLite's own 2 MB beats better-sqlite3's 16.
    connection.exec("PRAGMA cache_size = -2000; PRAGMA temp_store = MEMORY");
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

/** SQLite gives its side files the main file's mode. A database that the app already fills keeps the mode it has. */
function keepPrivate(path: string): void {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file) writeFileSync(path, "", { flag: "a", mode: 0o600 });
  else if (file.isFile() && file.size === 0) chmodSync(path, file.mode & 0o700);
}

/** `opened` is a path as SQLite reports it: empty for a database in memory. */
export function isSameFile(path: string, opened: string): boolean {
  if (path === IN_MEMORY) return opened === "";
  const [one, other] = [path, opened].map((name) => statSync(name, { bigint: true, throwIfNoEntry: false }));
  return one !== undefined && one.dev === other?.dev && one.ino === other.ino;
}

const prepared = new WeakMap<SqliteConnection, Map<string, Statement>>();

/** Runs one statement, with `$1` or `?` for its parameters. */
export function execute<Row>(connection: SqliteConnection, sql: string, params: unknown[] = []): Row[] {
  let statements = prepared.get(connection);
  if (!statements || statements.size > MAX_PREPARED) prepared.set(connection, (statements = new Map()));
  let statement = statements.get(sql);
  if (!statement) statements.set(sql, (statement = connection.prepare(sql)));
  const bound = sql.includes("$1") ? Object.assign({}, [undefined, ...params]) : params;
  if (statement.reader) return statement.all(bound) as Row[];
  statement.run(bound);
  return [];
}

export function translate(sql: string): string {
  // Where a bare parameter could sway the plan, SQLite parses the statement again at each run. A plus hides it.
  return sql
    .replaceAll("payonce.", "payonce_")
    .replace("FOR UPDATE SKIP LOCKED", "")
    .replaceAll("$", () => "+$");
}

/** Wraps a better-sqlite3 database on which the app has run `BEGIN IMMEDIATE`. */
export function fromSqlite(connection: SqliteConnection): EffectTransaction {
  return {
    client: connection,
    query: async <Row>(sql: string, params?: unknown[]) => {
      if (!connection.inTransaction) {
        throw new PayOnceError(
          "bad_option",
          "`tx` has no open transaction. Run BEGIN IMMEDIATE first, and COMMIT after the await.",
        );
      }
      return { rows: execute<Row>(connection, sql, params) };
    },
  };
}
