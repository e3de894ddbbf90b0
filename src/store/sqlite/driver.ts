import { existsSync } from "node:fs";
import { PayOnceError } from "../../errors.js";
import type { Clock } from "../../policy/clock.js";
import { batched } from "../batch.js";
import type { Database, Session } from "../database.js";
import { isBehind, MIGRATIONS, MIGRATIONS_TABLE, noJournal, STORED_FORMAT } from "../migrations/index.js";
import type { OperationRow } from "../rows.js";
import {
  connect,
  execute,
  explain,
  fromSqlite,
  IN_MEMORY,
  isSameFile,
  type SqliteConnection,
  translate,
  whenUnlocked,
} from "./connection.js";
import { type Run, STORED_ROW, save } from "./save.js";

type Write = (run: Run) => unknown;

/** Readers have a connection of their own, so that they never see what an open transaction may yet roll back. */
interface Connections {
  reader: SqliteConnection;
  writer: SqliteConnection;
}

export function openSqlite(path: string, clock: Clock, create: boolean): Database {
  let opening: Promise<Connections> | undefined;
  let lastWriter: Promise<unknown> = Promise.resolve();
  let closed = false;

  const fail = (error: unknown): never => {
    throw explain(path, error);
  };

  async function open(): Promise<Connections> {
    if (closed) throw new Error("it was closed");
    if (!create && !existsSync(path)) throw noJournal();
    const writer = await connect(path);
    try {
      const run: Run = (sql, params) => execute(writer, sql, params);
      const stored = await whenUnlocked(() => storedFormat(run));
      if (stored === 0 && !create) throw noJournal();
      await whenUnlocked(() => writer.exec("PRAGMA journal_mode = WAL"));
      if (isBehind(stored)) await atomically(writer, () => migrate(run));
      return { writer, reader: path === IN_MEMORY ? writer : await connect(path) };
    } catch (error) {
      writer.close();
      throw error;
    }
  }

  function connections(): Promise<Connections> {
    opening ??= open().catch((error: unknown) => {
      opening = undefined;
      return fail(error);
    });
    return opening;
  }

  async function atomically<T>(writer: SqliteConnection, work: () => Promise<T>): Promise<T> {
    await whenUnlocked(() => execute(writer, "BEGIN IMMEDIATE")).catch(fail);
    try {
      const result = await work();
      execute(writer, "COMMIT");
      return result;
    } finally {
      if (writer.inTransaction) execute(writer, "ROLLBACK");
    }
  }

  /** SQLite has one writer at a time. Within the process, they take turns in order. */
  async function inTurn<T>(work: (writer: SqliteConnection) => Promise<T>): Promise<T> {
    const { writer } = await connections();
    const turn = lastWriter.then(() => atomically(writer, () => work(writer)));
    lastWriter = turn.catch(() => undefined);
    return turn;
  }

  const commit = batched(
    (writes: Write[]) =>
      inTurn(async (writer) => {
        const results: unknown[] = [];
        for (const write of writes) results.push(await write((sql, params) => execute(writer, sql, params)));
        return results;
      }),
    { lanes: 1, blamesItem: (error) => !(error instanceof PayOnceError) },
  );

  async function read<Row>(sql: string, params?: unknown[]): Promise<Row[]> {
    const { reader, writer } = await connections();
    // Each commit empties the other connection's cache, so the writer reads too while it has nothing open.
    return whenUnlocked(() =>
      execute<Row>(writer.inTransaction ? reader : writer, translate(sql), params),
    ).catch(fail);
  }

  return {
    dialect: "sqlite",
    now: () => clock.now(),
    async ready() {
      await connections();
    },
    // SQLite answers without a turn of the event loop, so a long walk of reads would hold up the app.
    read: (sql, params) => new Promise((resolve) => setImmediate(resolve)).then(() => read(sql, params)),
    write: <Row>(sql: string, params: unknown[] = []) =>
      commit((run) => run(translate(sql), params)).catch(fail) as Promise<Row[]>,

    async save(change) {
      // A replay ends here, without waiting for the write lock.
      const [stored] = change.row.version === 1 ? await read<OperationRow>(STORED_ROW, [change.row.id]) : [];
      return stored ?? (commit((run) => save(run, change)).catch(fail) as Promise<OperationRow | undefined>);
    },

    transaction: (work) => inTurn((writer) => work(fromSqlite(writer))),

    async join(tx): Promise<Session> {
      const run: Run = (sql, params) => tx.query(sql, params).then(({ rows }) => rows, fail);
      const query = async <Row>(sql: string, params: unknown[] = []): Promise<Row[]> =>
        (await run(translate(sql), params)) as Row[];
      const [main] = await query<{ file: string }>(
        "SELECT file FROM pragma_database_list WHERE name = 'main'",
      );
      // Work recorded in another file would wait there for ever.
      if (!isSameFile(path, main?.file ?? ""))
        throw new PayOnceError("bad_option", `\`tx\` must be on the journal's own file, ${path}.`);
      await migrate(run);
      return { dialect: "sqlite", read: query, write: query, save: (change) => save(run, change) };
    },

    async close() {
      closed = true;
      const open = await opening?.catch(() => undefined);
      await lastWriter;
      open?.reader.close();
      open?.writer.close();
    },
  };
}

async function storedFormat(run: Run): Promise<number> {
  const tables = await run("SELECT 1 FROM sqlite_schema WHERE name = 'payonce_migrations'", []);
  if (tables.length === 0) return 0;
  const [stored] = (await run(translate(STORED_FORMAT), [])) as [{ version: number }];
  return stored.version;
}

/** Called under the write lock, and looks again: another process may have got there first. */
async function migrate(run: Run): Promise<void> {
  for (let stored = await storedFormat(run); isBehind(stored); stored++) {
    const script = `${MIGRATIONS_TABLE}\n${MIGRATIONS[stored]?.sqlite}`;
    for (const statement of translate(script).split(/;\s*$/m)) if (statement.trim()) await run(statement, []);
    await run("INSERT INTO payonce_migrations VALUES (?)", [stored + 1]);
  }
}
