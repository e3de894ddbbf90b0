// Operations on disk. Every change is a pure transition, saved only if nobody else changed the operation first.
import { consequences } from "../effects/tasks.js";
import { PayOnceError } from "../errors.js";
import type { Mode } from "../operator/types.js";
import type { Outcome } from "../outcome.js";
import type { Database, Session } from "../store/database.js";
import { OperationStore } from "../store/operations.js";
import { type OperationRow, scoped } from "../store/rows.js";
import { isDerived } from "../stripe/names.js";
import { accountOf } from "../stripe/request.js";
import { advance } from "./advance.js";
import { type Moment, type Operation, presentAttempt } from "./model.js";
import { attentionOf, moneyOf, outcomeOf } from "./report.js";
import { checkAt, dueAt } from "./schedule.js";

/** An operation as it was last seen on disk. */
export interface Entry {
  operation: Operation;
  version: number;
  /** Under a lease, the lease's end. */
  dueAt: number | null;
  checkAt: number | null;
}

/** Returning the operation it was given saves nothing. It may be called again, on a newer version. */
export type Transition = (operation: Operation, moment: Moment, entry: Entry) => Operation;

export interface JournalParts {
  database: Database;
  mode: Mode;
  namespace: string;
  leaseMs?: number;
  random?: () => number;
  /** Hears of each save once it is durable. */
  onSaved?: (before: Outcome | undefined, after: Outcome, queuedTasks: boolean) => void;
}

/** Long enough to ride out a pause in a healthy process; short enough that a dead one's work is soon taken over. */
const DEFAULT_LEASE_MS = 10_000;

export function scopeOf(mode: Mode, namespace: string): string {
  return namespace === "" ? mode : `${mode}:${namespace}`;
}

function entryOf(row: OperationRow): Entry {
  try {
    const operation = JSON.parse(row.doc) as Operation;
    if (!presentAttempt(operation).order.request) throw new TypeError("It holds no request.");
    return { operation, version: row.version, dueAt: row.due_at, checkAt: row.check_at };
  } catch (cause) {
    const message = `The journal's record of ${JSON.stringify(row.key)} is damaged. Restore it from a backup.`;
    throw new PayOnceError("journal_unavailable", message, { cause });
  }
}

/** One damaged document must not hold up the work that it came with. */
export function readableEntries(rows: OperationRow[], onError: (error: unknown) => void): Entry[] {
  return rows.flatMap((row) => {
    try {
      return entryOf(row);
    } catch (error) {
      onError(error);
      return [];
    }
  });
}

export class OperationJournal {
  readonly database: Database;
  readonly mode: Mode;
  readonly namespace: string;
  readonly scope: string;
  readonly leaseMs: number;
  readonly store: OperationStore;
  readonly random: () => number;
  readonly #onSaved: JournalParts["onSaved"];

  constructor(parts: JournalParts) {
    this.random = parts.random ?? Math.random;
    this.#onSaved = parts.onSaved;
    this.database = parts.database;
    this.mode = parts.mode;
    this.namespace = parts.namespace;
    this.leaseMs = parts.leaseMs ?? DEFAULT_LEASE_MS;
    this.scope = scopeOf(parts.mode, parts.namespace);
    this.store = new OperationStore(parts.database, this.scope);
  }

  now(): number {
    return this.database.now();
  }

  moment(key: string): Moment {
    return { namespace: this.namespace, key, now: this.now(), random: this.random() };
  }

  async load(key: string): Promise<Entry | undefined> {
    const row = await this.store.load(key);
    return row && entryOf(row);
  }

  /** For requests that make no sense of a key never seen. */
  async require(key: string): Promise<Entry> {
    const entry = await this.load(key);
    if (entry) return entry;
    throw new PayOnceError(
      "unknown_key",
      `The ${this.scope} journal has no operation ${JSON.stringify(key)}. Check the key, the mode and the namespace.`,
    );
  }

  /** Most keys are new, so this saves without looking first. If the key is taken, `otherwise` applies to what is there. */
  async create(
    key: string,
    create: (moment: Moment) => Operation,
    otherwise: Transition,
    session: Session = this.database,
  ): Promise<Entry> {
    const moment = this.moment(key);
    const { entry, lost } = await this.#save(session, undefined, create(moment), moment);
    return lost ? this.update(entry, otherwise, session) : entry;
  }

  async update(from: Entry, transition: Transition, session: Session = this.database): Promise<Entry> {
    for (let entry = from; ; ) {
      const moment = this.moment(entry.operation.key);
      const operation = transition(entry.operation, moment, entry);
      if (operation === entry.operation) return entry;
      const saved = await this.#save(session, entry, operation, moment);
      if (!saved.lost) return saved.entry;
      entry = saved.entry;
    }
  }

  /** For those who hold no lease: evidence and operators. What follows from their change is left due for a sender. */
  amend(from: Entry, transition: Transition): Promise<Entry> {
    return this.update(from, (operation, moment, entry) => {
      const changed = transition(operation, moment, entry);
      return changed === operation ? operation : advance(changed, moment);
    });
  }

  async #save(
    session: Session,
    before: Entry | undefined,
    after: Operation,
    moment: Moment,
  ): Promise<{ entry: Entry; lost: boolean }> {
    const { scope } = this;
    const version = (before?.version ?? 0) + 1;
    const { operation, tasks } = consequences(before?.operation, after, { scope, version }, moment);
    const entry = {
      operation,
      version,
      dueAt: this.#dueAt(before, operation, moment.now),
      checkAt: checkAt(operation, moment.now),
    };
    const outcome = outcomeOf(operation, false);
    const known = before && refsOf(before.operation);
    const refs = [...refsOf(operation)].filter((ref) => !known?.has(ref)).map((ref) => scoped(scope, ref));

    const winner = await session.save({ row: this.#rowOf(entry, outcome), refs, tasks });
    if (winner) return { entry: entryOf(winner), lost: true };
    if (session === this.database)
      this.#onSaved?.(before && outcomeOf(before.operation, false), outcome, tasks.length > 0);
    return { entry, lost: false };
  }

  /** Only a lease's owner extends it. Anyone else's save leaves its end where it was. */
  #dueAt(before: Entry | undefined, operation: Operation, now: number): number | null {
    if (operation.owner === undefined) return dueAt(operation, now);
    return before && operation.owner === before.operation.owner ? before.dueAt : now + this.leaseMs;
  }

  #rowOf({ operation, version, dueAt, checkAt }: Entry, { status }: Outcome): OperationRow {
    const attempt = presentAttempt(operation);
    const { amount = null, currency = null } = moneyOf(attempt);
    return {
      id: scoped(this.scope, operation.key),
      scope: this.scope,
      key: operation.key,
      version,
      status,
      account: accountOf(attempt.order.request),
      amount,
      currency,
      attention: attentionOf(operation) ? 1 : 0,
      created_at: operation.createdAt,
      due_at: dueAt,
      check_at: checkAt,
      lease_owner: operation.owner ?? null,
      doc: JSON.stringify(operation),
    };
  }
}

/** What else an operation can be found by. An underived Stripe key is the operation's own, and needs no entry. */
function refsOf({ attempts }: Operation): Set<string> {
  const refs = new Set<string>();
  for (const { objectId, step, history } of attempts) {
    if (objectId) refs.add(objectId);
    if (step && isDerived(step.stripeKey)) refs.add(step.stripeKey);
    for (const entry of history) if ("requestId" in entry && entry.requestId) refs.add(entry.requestId);
  }
  return refs;
}
