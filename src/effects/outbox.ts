// Runs what is owed: effects, event handlers, sync handlers and alerts alike.
import { randomUUID } from "node:crypto";
import { messageOf } from "../errors.js";
import type { Alert } from "../history.js";
import { backoffMs } from "../policy/backoff.js";
import type { OperationJournal } from "../runner/journal.js";
import { Pool } from "../runner/pool.js";
import { ALERT, alertTask, describeTask, taskName } from "../runner/tasks.js";
import { assertCanCommit, type EffectTransaction, type Session } from "../store/database.js";
import { interrupt } from "../store/postgres/interrupt.js";
import type { TaskRow } from "../store/rows.js";
import type { TaskStore } from "../store/tasks.js";
import { HOUR_MS, MINUTE_MS } from "../stripe/request.js";
import { redact } from "../stripe/secrets.js";
import type { Telemetry } from "../telemetry.js";
import { ExclusiveRuns } from "./exclusive.js";
import { bounded, NO_TRANSACTION, within } from "./transactions.js";
import type { Effect, EventHandler, TransactionOption } from "./types.js";

interface OutboxOptions {
  effects?: Record<string, Effect>;
  events?: Record<string, EventHandler>;
  onAlert?: (alert: Alert) => unknown;
}

export interface Handler {
  transaction?: TransactionOption;
  run(input: never): unknown;
  /** Gets the input at the time of the run, in place of a stored one. Such runs are kept apart within their lane. */
  prepare?(task: TaskRow, signal: AbortSignal): Promise<Prepared>;
}

/** There may be nothing to run: the task has only queued others, or its subject does not exist. */
export type Prepared = { input: object } | { queuedMore: true } | { dropped: string };

/** Thrown by `prepare` when the trouble is not this task's. The run is not counted. */
export class Postponed extends Error {
  readonly notBefore: number;

  constructor(message: string, notBefore = 0) {
    super(message);
    this.notBefore = notBefore;
  }
}

/** With these waits, a task is parked after two to four hours of failing. */
const MAX_RUNS = 16;
const BACKOFF = { baseMs: 1_000, capMs: HOUR_MS };
/** One that hangs would otherwise keep its lease, and hold up its key's later effects, for ever and in silence. */
const MAX_RUN_MS = HOUR_MS;
/** A postponed task waits half its age, within these limits. */
const POSTPONE = { minMs: 1_000, maxMs: 5 * MINUTE_MS };
const WIND_DOWN_MS = 2_000;
const MAX_ERROR_CHARS = 500;
/** Runs at once, of each name: one that hangs leaves room for the others. */
const WIDTH = { plain: 32, transactional: 3 };
/** Each transaction holds a connection, and the journal's own commits need some of a pool of ten. */
const TRANSACTIONS_AT_ONCE = 4;
/** The app's own wrapper may hang outside the effect, as on a pool that has run dry. */
const MAX_WRAPPER_MS = 120_000;

export class Outbox {
  readonly #journal: OperationJournal;
  readonly #store: TaskStore;
  readonly #telemetry: Telemetry;
  readonly #handlers: Map<string, Handler>;
  readonly #exclusive: ExclusiveRuns;
  readonly #pool: Pool<TaskRow>;
  readonly #leased = new Set<TaskRow>();
  /** Once it aborts, what is still running is rolled back, and left for another process to take at once. */
  readonly #abandoned: AbortSignal;
  #stopAt = Infinity;
  #renewing: NodeJS.Timeout | undefined;
  #runs = 0;

  constructor(
    journal: OperationJournal,
    store: TaskStore,
    telemetry: Telemetry,
    options: OutboxOptions,
    others: [name: string, Handler][],
    abandoned: AbortSignal,
  ) {
    this.#abandoned = abandoned;
    this.#journal = journal;
    this.#store = store;
    this.#telemetry = telemetry;
    this.#handlers = new Map(others);
    this.#exclusive = new ExclusiveRuns(journal, store);
    for (const [name, effect] of Object.entries(options.effects ?? {}))
      this.#handlers.set(taskName("effect", name), effect);
    for (const [name, handler] of Object.entries(options.events ?? {}))
      this.#handlers.set(taskName("event", name), handler);
    if (options.onAlert)
      this.#handlers.set(ALERT, {
        run: ({ tx: _tx, ...alert }: Alert & { tx: unknown }) => options.onAlert?.(alert),
      });
    this.#pool = new Pool(
      { width: Infinity, claim: (dueBy) => this.#claim(dueBy), work: (task) => this.#work(task) },
      () => journal.now(),
      telemetry.error,
    );
  }

  get isRunning(): boolean {
    return this.#leased.size > 0;
  }

  /** How many runs have ended, well or badly. */
  get runs(): number {
    return this.#runs;
  }

  /** Runs the due tasks whose names this process defines, and gives how many that was. */
  pass(deadline: number): Promise<number> {
    return this.#pool.pass(deadline);
  }

  /** At `close`: what has been queued lately is still run, but not a whole backlog. */
  windDown(): void {
    this.#stopAt = Math.min(this.#stopAt, performance.now() + WIND_DOWN_MS);
  }

  async #claim(dueBy: number): Promise<TaskRow[]> {
    if (this.#abandoned.aborted || performance.now() >= this.#stopAt) return [];
    await this.#exclusive.repair();
    const tasks: TaskRow[] = [];
    const failures: unknown[] = [];
    const names = [...this.#handlers.keys()].filter((name) => this.#roomFor(name, tasks) > 0);
    for (const name of await this.#store.dueNames(names, dueBy)) {
      const room = this.#roomFor(name, tasks);
      const until = this.#journal.now() + this.#journal.leaseMs;
      try {
        if (room > 0) tasks.push(...(await this.#store.claim(name, randomUUID(), dueBy, until, room)));
      } catch (error) {
        failures.push(error);
      }
    }
    // What has been claimed has been charged a run, and must get it.
    if (tasks.length === 0 && failures.length > 0) throw failures[0];
    for (const failure of failures) this.#telemetry.error(failure);
    return tasks;
  }

  #roomFor(name: string, claimed: TaskRow[]): number {
    const busy = [...this.#leased, ...claimed].map((task) => task.name);
    const own = busy.filter((other) => other === name).length;
    const hasTransaction = (one: string): boolean => !!this.#handlers.get(one)?.transaction;
    if (!hasTransaction(name)) return WIDTH.plain - own;
    return Math.min(WIDTH.transactional - own, TRANSACTIONS_AT_ONCE - busy.filter(hasTransaction).length);
  }

  async #work(task: TaskRow): Promise<void> {
    this.#leased.add(task);
    this.#renewing ??= setInterval(() => this.#renew(), this.#journal.leaseMs / 3).unref();
    try {
      const { kind, subject } = describeTask(task);
      await this.#telemetry.span(kind, subject, () => this.#run(task));
      this.#telemetry.ran(task.name, "done");
    } catch (error) {
      if (this.#abandoned.aborted) await this.#handOver(task);
      else if (error instanceof Postponed) await this.#postpone(task, error);
      else await this.#fail(task, redact(messageOf(error)).replaceAll("\0", "").slice(0, MAX_ERROR_CHARS));
    } finally {
      this.#runs++;
      this.#leased.delete(task);
      if (this.#leased.size === 0) {
        clearInterval(this.#renewing);
        this.#renewing = undefined;
      }
    }
  }

  async #run(task: TaskRow): Promise<void> {
    // It has been claimed this often without ever reporting back: it may be what kills its worker.
    if (task.runs > MAX_RUNS) throw new Error(task.error ?? "Its worker died at every run.");
    const signal = this.#abandoned;
    const handler = this.#handlers.get(task.name) as Handler;
    const prepared: Prepared = handler.prepare
      ? await handler.prepare(task, signal)
      : { input: { ...JSON.parse(task.payload), id: describeTask(task).id } };
    if (!("input" in prepared)) return this.#skip(task, prepared);
    const run = (tx: EffectTransaction): unknown => handler.run({ ...prepared.input, tx } as never);
    const unflag = task.state === "parked" ? await this.#unflagger(task) : undefined;
    if (!handler.transaction) {
      const limit = (work: unknown): Promise<unknown> =>
        bounded(work, MAX_RUN_MS, "It gave no answer", signal);
      if (handler.prepare) await this.#exclusive.run(task, () => run(NO_TRANSACTION), limit);
      else await limit(run(NO_TRANSACTION));
      await unflag?.();
      return this.#store.complete(task);
    }
    const { database } = this.#journal;
    const work = async (tx: EffectTransaction): Promise<void> => {
      // The mark goes first. It locks the task, and fails to land if another worker has taken it.
      const session = await database.join(tx);
      const mark = await this.#store.completeIn(session, task);
      if (!mark) return;
      try {
        await within(tx, run, signal);
      } catch (error) {
        if (signal.aborted && mark.xid) await interrupt(database, tx, mark.xid).catch(this.#telemetry.error);
        throw error;
      }
      await unflag?.(session);
      if (handler.transaction !== true) await assertCanCommit(tx);
    };
    if (handler.transaction === true) return database.transaction(work);
    let working: Promise<void> | undefined;
    const wrapped = handler.transaction((tx) => (working = work(tx)));
    // The handover waits for the task's lock, and must not take the connection that `interrupt` needs to free it.
    await bounded(wrapped, MAX_WRAPPER_MS, "Its `transaction` gave no answer", signal).finally(() =>
      signal.aborted ? Promise.allSettled([working]) : undefined,
    );
  }

  async #skip(task: TaskRow, prepared: Exclude<Prepared, { input: object }>): Promise<void> {
    if ("dropped" in prepared) {
      this.#telemetry.dropped(task.name, describeTask(task).subject, prepared.dropped);
      return this.#store.drop(task, prepared.dropped);
    }
    await this.#store.complete(task);
    // This joins the pass that is running, so that it takes in the new tasks, and leaves its deadline as it is.
    this.#pool.pass(Number.NEGATIVE_INFINITY).catch(() => undefined);
  }

  /** A run that must not overlap the next may still be going, so that one keeps its lease until it lapses. */
  async #handOver(task: TaskRow): Promise<void> {
    if (!this.#exclusive.isRunning(task))
      await this.#store.fail(task, "Its process closed.", this.#journal.now());
  }

  #postpone(task: TaskRow, reason: Postponed): Promise<void> {
    const now = this.#journal.now();
    const waitMs = Math.min(Math.max((now - task.created_at) / 2, POSTPONE.minMs), POSTPONE.maxMs);
    this.#telemetry.ran(task.name, "failed", reason.message);
    return this.#store.postpone(task, reason.message, Math.max(now + waitMs, reason.notBefore));
  }

  /** For a rerun: what takes its operation off the attention list, once the effect has succeeded. */
  async #unflagger(task: TaskRow): Promise<((session?: Session) => Promise<unknown>) | undefined> {
    const { id, kind, subject } = describeTask(task);
    const stored = kind === "effect" ? await this.#journal.load(subject) : undefined;
    const event = { type: "parked", taskId: id, parked: false } as const;
    return stored && ((session) => this.#journal.apply(subject, stored, event, undefined, session));
  }

  async #fail(task: TaskRow, error: string): Promise<void> {
    const now = this.#journal.now();
    if (task.runs < MAX_RUNS) {
      this.#telemetry.ran(task.name, "failed", error);
      return this.#store.fail(task, error, now + backoffMs(task.runs - 1, BACKOFF, this.#journal.random()));
    }
    // The failure may have been only that of hearing that it was done.
    if (!(await this.#store.holds(task))) return;
    // People are told before the task is parked. A crash between the two tells them twice, rather than never.
    const { id, kind, name, subject } = describeTask(task);
    const stored = kind === "effect" ? await this.#journal.load(subject) : undefined;
    if (stored) {
      await this.#journal.record(stored, { type: "parked", taskId: id, parked: true });
    }
    if (kind !== "alert") {
      const alert = {
        reason: "effect_parked" as const,
        message: `The ${kind === "effect" ? "effect" : "handler"} ${name} (${id}) is parked: ${error}`,
        key: stored?.operation.key,
      };
      await this.#store.add([alertTask(task.scope, subject, [id, task.lease_owner], alert, now)]);
    }
    await this.#store.fail(task, error);
    this.#telemetry.ran(task.name, "parked", error);
  }

  #renew(): void {
    this.#store
      .renew([...this.#leased], this.#journal.now() + this.#journal.leaseMs)
      .catch(this.#telemetry.error);
  }
}
