import { batched } from "./batch.js";
import { among, claimed, type Database, type Session, valuesOf } from "./database.js";
import { blamesRow } from "./postgres/errors.js";
import { OWN_XID } from "./postgres/interrupt.js";
import { type Repeat, repeat } from "./repeats.js";
import { type NewTask, scoped, TASK_COLUMNS, type TaskRow } from "./rows.js";

export interface Arrival {
  eventId: string;
  tasks: NewTask[];
  repeats?: Repeat[];
}

/** A task has been marked done. On PostgreSQL, `xid` names the transaction that did it. */
interface Mark {
  id: string;
  xid?: string;
}

const DONE = "state = 'done', due_at = NULL, lease_owner = NULL, payload = ''";

/** The outbox of one scope, and the inbox of events that feeds it. */
export class TaskStore {
  readonly #database: Database;
  readonly #scope: string;
  readonly #completeUnlocked: (task: TaskRow) => Promise<boolean>;
  /** Stores an event with its handlers' tasks. False if it was there already. */
  readonly receive: (arrival: Arrival) => Promise<boolean>;

  constructor(database: Database, scope: string) {
    this.#database = database;
    this.#scope = scope;
    this.#completeUnlocked = batched(
      async (tasks: TaskRow[]) => {
        const marks = await markDone(database, unlockedOf(database), tasks);
        const done = new Set(marks.map(({ id }) => id));
        return tasks.map(({ id }) => done.has(id));
      },
      { lanes: 2 },
    );
    this.receive = batched((arrivals: Arrival[]) => this.#receive(arrivals), {
      lanes: 1,
      blamesItem: blamesRow,
    });
  }

  /** One name at a time: the index gives its tasks in order. A task is skipped while an earlier one of its lane is owed. */
  claim(name: string, owner: string, dueBy: number, until: number, limit: number): Promise<TaskRow[]> {
    // Given `=`, PostgreSQL would expect few matches, and read and sort a whole backlog at every claim.
    const due = `SELECT id FROM payonce.tasks AS task
      WHERE scope = $1 AND name = $2 AND due_at <= $3 AND (
        SELECT min(position) FROM payonce.tasks WHERE lane = task.lane AND (state = 'owed' OR due_at IS NOT NULL)
      ) >= position ORDER BY due_at`;
    return this.#database.write<TaskRow>(
      `UPDATE payonce.tasks SET lease_owner = $4, due_at = $5, runs = runs + 1
       WHERE ${claimed(this.#database, `${due} LIMIT $6`)} RETURNING *`,
      [this.#scope, name, dueBy, owner, until, limit],
    );
  }

  /** Those of `names` that have a task due, the longest due first. */
  async dueNames(names: string[], dueBy: number): Promise<string[]> {
    if (names.length === 0) return [];
    const each = names.map(
      (_, index) => `SELECT CAST($${index + 3} AS text) AS name,
        (SELECT min(due_at) FROM payonce.tasks WHERE scope = $1 AND name = $${index + 3} AND due_at <= $2) AS due_at`,
    );
    const sql = `SELECT name FROM (${each.join(" UNION ALL ")}) AS due WHERE due_at IS NOT NULL ORDER BY due_at`;
    const rows = await this.#database.read<{ name: string }>(sql, [this.#scope, dueBy, ...names]);
    return rows.map(({ name }) => name);
  }

  async holds({ id, lease_owner }: TaskRow): Promise<boolean> {
    const sql = "SELECT 1 FROM payonce.tasks WHERE id = $1 AND lease_owner = $2";
    return (await this.#database.read(sql, [id, lease_owner])).length > 0;
  }

  async renew(tasks: TaskRow[], until: number): Promise<void> {
    const sql = `UPDATE payonce.tasks SET due_at = $3 WHERE ${unlockedOf(this.#database)}`;
    await this.#database.write(sql, [...leasesOf(tasks), until]);
  }

  /** Marks a task done, unless its lease has passed to another. One that is locked waits by itself. */
  async complete(task: TaskRow): Promise<void> {
    if (!(await this.#completeUnlocked(task))) await this.completeIn(this.#database, task);
  }

  /** In a transaction, this also locks the task until it ends. Gives nothing if the task is no longer ours. */
  async completeIn(session: Session, task: TaskRow): Promise<Mark | undefined> {
    return (await markDone(session, heldBy(session), [task]))[0];
  }

  /** Without `retryAt`, the task is parked. */
  async fail(task: TaskRow, error: string, retryAt?: number): Promise<void> {
    await this.#database.write(
      `UPDATE payonce.tasks SET state = $3, due_at = $4, error = $5, lease_owner = NULL WHERE id = $1 AND lease_owner = $2`,
      [task.id, task.lease_owner, retryAt === undefined ? "parked" : task.state, retryAt ?? null, error],
    );
  }

  /** Puts a task off, without counting the run. */
  async postpone(task: TaskRow, error: string, retryAt: number): Promise<void> {
    await this.#database.write(
      "UPDATE payonce.tasks SET runs = runs - 1, due_at = $3, error = $4, lease_owner = NULL WHERE id = $1 AND lease_owner = $2",
      [task.id, task.lease_owner, retryAt, error],
    );
  }

  /** Ends a task that has nothing to run, and keeps the reason. */
  async drop(task: TaskRow, reason: string): Promise<void> {
    await this.#database.write(
      `UPDATE payonce.tasks SET ${DONE}, error = $3 WHERE id = $1 AND lease_owner = $2`,
      [task.id, task.lease_owner, reason],
    );
  }

  /** Makes due now the untried tasks of these names that would be by `dueBy`. */
  async hasten(names: string[], dueBy: number): Promise<void> {
    const untried = `SELECT id FROM payonce.tasks
      WHERE scope = $1 AND name = $2 AND due_at > $3 AND due_at <= $4 AND runs = 0 AND error IS NULL`;
    const sql = `UPDATE payonce.tasks SET due_at = $3 WHERE ${claimed(this.#database, untried)}`;
    for (const name of await this.dueNames(names, dueBy))
      await this.#database.write(sql, [this.#scope, name, this.#database.now(), dueBy]);
  }

  /** Asks for a run in each lane. Gives the position of the row that will serve each request. */
  repeat(requests: Repeat[]): Promise<number[]> {
    return repeat(this.#database, this.#scope, requests, (tasks) => this.add(tasks));
  }

  /** Asks for one more run in the lane of a repeated task. */
  async again({ name, lane, payload }: TaskRow): Promise<void> {
    await this.repeat([{ name, lane, payload, dueAt: this.#database.now() }]);
  }

  /** Makes a parked task due. It stays parked until it is done, so that a rerun which fails is not lost from sight. */
  async revive(id: string, now: number): Promise<TaskRow | undefined> {
    const [repeated] = await this.#database.read<TaskRow>(
      "SELECT * FROM payonce.tasks WHERE id = $1 AND state = 'parked' AND name LIKE 'sync:%'",
      [scoped(this.#scope, id)],
    );
    // It goes to the end of its lane, where a later row may be running by now.
    if (repeated) return this.again(repeated).then(() => repeated);
    const [task] = await this.#database.write<TaskRow>(
      "UPDATE payonce.tasks SET due_at = $2, runs = 0 WHERE id = $1 AND state = 'parked' AND due_at IS NULL RETURNING *",
      [scoped(this.#scope, id), now],
    );
    return task;
  }

  /** Gives the ids of those that were not there already. */
  add(tasks: NewTask[]): Promise<string[]> {
    const rows = tasks.map((task) => TASK_COLUMNS.map((column) => task[column]));
    return insertNew(this.#database, `tasks (${TASK_COLUMNS.join(", ")})`, rows);
  }

  // Tasks go in before the event. A crash between the two leaves the event to come again, and its tasks to be skipped.
  async #receive(arrivals: Arrival[]): Promise<boolean[]> {
    const ids = arrivals.map(({ eventId }) => scoped(this.#scope, eventId));
    const sql = `SELECT id FROM payonce.events WHERE ${among(this.#database, "id", "$1")}`;
    const seen = new Set(
      (await this.#database.read<{ id: string }>(sql, [JSON.stringify(ids)])).map(({ id }) => id),
    );
    const isNew = ids.map((id) => !seen.has(id));
    const news = arrivals.filter((_, index) => isNew[index]);
    await Promise.all([
      this.add(news.flatMap(({ tasks }) => tasks)),
      this.repeat(news.flatMap(({ repeats = [] }) => repeats)),
    ]);
    const now = this.#database.now();
    await insertNew(
      this.#database,
      "events",
      ids.filter((_, index) => isNew[index]).map((id) => [id, now]),
    );
    return isNew;
  }
}

function heldBy(session: Session): string {
  return `${among(session, "id", "$1")} AND ${among(session, "lease_owner", "$2")}`;
}

function unlockedOf(session: Session): string {
  return claimed(session, `SELECT id FROM payonce.tasks WHERE ${heldBy(session)}`);
}

function markDone(session: Session, condition: string, tasks: TaskRow[]): Promise<Mark[]> {
  const columns = session.dialect === "postgres" ? `id, ${OWN_XID} AS xid` : "id";
  return session.write(
    `UPDATE payonce.tasks SET ${DONE} WHERE ${condition} RETURNING ${columns}`,
    leasesOf(tasks),
  );
}

function leasesOf(tasks: TaskRow[]): string[] {
  return [JSON.stringify(tasks.map(({ id }) => id)), JSON.stringify(tasks.map((task) => task.lease_owner))];
}

const ROWS_PER_INSERT = 100;

/** Rows go in by id, their first value, so that two processes' inserts cannot deadlock. */
async function insertNew(session: Session, table: string, rows: unknown[][]): Promise<string[]> {
  const inserted: string[] = [];
  const sorted = rows.toSorted(([a], [b]) => (String(a) < String(b) ? -1 : 1));
  for (let start = 0; start < sorted.length; start += ROWS_PER_INSERT) {
    const some = sorted.slice(start, start + ROWS_PER_INSERT);
    const fresh = await session.write<{ id: string }>(
      `INSERT INTO payonce.${table} VALUES ${valuesOf(some)} ON CONFLICT DO NOTHING RETURNING id`,
      some.flat(),
    );
    inserted.push(...fresh.map(({ id }) => id));
  }
  return inserted;
}
