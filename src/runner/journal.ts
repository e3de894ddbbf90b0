// Operations on disk. Every change is a decision, saved only if nobody else changed the operation first.
import { objectIdOf, presentAttempt, sendOf } from "../engine/attempt.js";
import { decide } from "../engine/decide.js";
import type { Actor, Command, Context, Event, Task } from "../engine/events.js";
import { decode, encode } from "../engine/format.js";
import type { Operation } from "../engine/operation.js";
import { attentionOf, moneyOf, toOutcome } from "../engine/outcome.js";
import { checkAt, dueAt } from "../engine/schedule.js";
import { PayOnceError } from "../errors.js";
import type { Mode, Outcome } from "../outcome.js";
import type { Database, Session } from "../store/database.js";
import { OperationStore } from "../store/operations.js";
import { type Change, type OperationRow, scoped } from "../store/rows.js";
import { accountOf, type StripeRequest } from "../stripe/request.js";
import { lateLinkRefs } from "./links.js";
import { taskRowsOf } from "./tasks.js";

/** An operation as it was last seen on disk. */
export interface StoredOperation {
  operation: Operation;
  version: number;
  /** Under a lease, the lease's end. */
  dueAt: number | null;
  checkAt: number | null;
}

/** A decision that has been saved, or needed no saving. */
export interface Applied {
  stored: StoredOperation;
  command?: Command;
  changed: boolean;
}

export interface JournalParts {
  database: Database;
  mode: Mode;
  namespace: string;
  /** False for a journal that ends with its process. */
  durable?: boolean;
  leaseMs?: number;
  random?: () => number;
  skewMs?: () => number;
  isCaughtUp?: (request: StripeRequest) => boolean;
  isKnownBehind?: () => boolean;
  /** Hears of each save once it is durable. */
  onSaved?: (before: Outcome | undefined, after: Outcome, queuedTasks: boolean) => void;
}

/** Long enough to ride out a pause in a healthy process; short enough that a dead one's work is soon taken over. */
const DEFAULT_LEASE_MS = 10_000;

export function scopeOf(mode: Mode, namespace: string): string {
  return namespace === "" ? mode : `${mode}:${namespace}`;
}

export class OperationJournal {
  readonly database: Database;
  readonly mode: Mode;
  readonly namespace: string;
  readonly scope: string;
  readonly leaseMs: number;
  readonly store: OperationStore;
  readonly random: () => number;
  readonly #parts: JournalParts;
  readonly #isCaughtUp: Context["isCaughtUp"];

  constructor(parts: JournalParts) {
    this.#parts = parts;
    this.#isCaughtUp = parts.isCaughtUp ?? (() => true);
    this.random = parts.random ?? Math.random;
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

  /** How far Stripe's clock is ahead of `now`. */
  skewMs(): number {
    return this.#parts.skewMs?.() ?? 0;
  }

  isKnownBehind(): boolean {
    return this.#parts.isKnownBehind?.() ?? false;
  }

  contextOf(key: string, stored?: StoredOperation, actor?: Actor): Context {
    return {
      namespace: this.namespace,
      key,
      now: this.now(),
      random: this.random(),
      skewMs: this.skewMs(),
      leaseEndsAt: stored?.dueAt ?? 0,
      durable: this.#parts.durable ?? true,
      isCaughtUp: this.#isCaughtUp,
      isKnownBehind: this.isKnownBehind(),
      actor,
    };
  }

  parse({ key, doc, version, due_at, check_at }: OperationRow): StoredOperation {
    try {
      return { operation: decode(doc, this.namespace), version, dueAt: due_at, checkAt: check_at };
    } catch (cause) {
      const message = `The journal's record of ${JSON.stringify(key)} is damaged. It may have been paid, so do not use another key or delete the record. Restore the whole journal from a backup.`;
      throw new PayOnceError("journal_unavailable", message, { cause });
    }
  }

  /** One damaged document must not hold up the work that it came with. */
  parseEach(rows: OperationRow[], onError: (error: unknown) => void): StoredOperation[] {
    return rows.flatMap((row) => {
      try {
        return this.parse(row);
      } catch (error) {
        onError(error);
        return [];
      }
    });
  }

  async load(key: string): Promise<StoredOperation | undefined> {
    const row = await this.store.load(key);
    return row && this.parse(row);
  }

  /** For requests that make no sense of a key never seen. */
  async require(key: string): Promise<StoredOperation> {
    const stored = await this.load(key);
    if (stored) return stored;
    throw new PayOnceError(
      "unknown_key",
      `The ${this.scope} journal has no operation ${JSON.stringify(key)}. Check the key, the mode and the namespace.`,
    );
  }

  /** For those who hold no lease: evidence and operators. What follows from the event is left due for a worker. */
  async record(stored: StoredOperation, event: Event): Promise<StoredOperation> {
    return (await this.apply(stored.operation.key, stored, event))?.stored ?? stored;
  }

  /**
   * Decides and saves, and on losing to another writer decides again. Most keys are new, so with nothing `known`
   * it saves without looking first. Gives nothing if the event makes no operation.
   */
  async apply(
    key: string,
    known: StoredOperation | undefined,
    event: Event,
    actorOf?: () => Actor,
    session: Session = this.database,
  ): Promise<Applied | undefined> {
    for (let before = known; ; ) {
      const context = this.contextOf(key, before, actorOf?.());
      const { operation, tasks, command, refused } = decide(before?.operation, event, context);
      if (operation === undefined || operation === before?.operation) {
        if (refused) throw refused;
        return before && { stored: before, command, changed: false };
      }
      const stored = this.#successor(before, operation, context);
      const outcome = toOutcome(operation, false);
      const winner = await session.save(this.#changeOf(before, stored, outcome, tasks, context.now));
      if (winner) {
        before = this.parse(winner);
        continue;
      }
      if (session === this.database)
        this.#parts.onSaved?.(before && toOutcome(before.operation, false), outcome, tasks.length > 0);
      if (refused) throw refused;
      return { stored, command, changed: true };
    }
  }

  #successor(before: StoredOperation | undefined, operation: Operation, context: Context): StoredOperation {
    const { owner } = operation;
    // Only a lease's owner extends it. Anyone else's save leaves its end where it was.
    const leaseEndsAt =
      before && owner === before.operation.owner ? before.dueAt : context.now + this.leaseMs;
    return {
      operation,
      version: (before?.version ?? 0) + 1,
      dueAt: owner === undefined ? dueAt(operation, context) : leaseEndsAt,
      checkAt: checkAt(operation, context.now),
    };
  }

  #changeOf(
    before: StoredOperation | undefined,
    after: StoredOperation,
    outcome: Outcome,
    tasks: Task[],
    now: number,
  ): Change {
    const { scope } = this;
    const { operation, version } = after;
    const refs = [...refsOf(operation, before && refsOf(before.operation)), ...lateLinkRefs(operation, now)];
    return {
      row: this.#rowOf(after, outcome),
      refs: refs.map((ref) => scoped(scope, ref)),
      tasks: taskRowsOf(tasks, scope, operation.key, version, now),
    };
  }

  #rowOf({ operation, version, dueAt, checkAt }: StoredOperation, { status }: Outcome): OperationRow {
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
      doc: encode(operation),
    };
  }
}

/** What else an operation can be found by, less what is `known`. */
function refsOf({ key, attempts, keyless }: Operation, known?: Set<string>): Set<string> {
  const refs = new Set<string>();
  const add = (ref: string | undefined): unknown => ref && ref !== key && !known?.has(ref) && refs.add(ref);
  add(keyless?.digest);
  for (const attempt of attempts) {
    const { state, marks, history } = attempt;
    add(objectIdOf(attempt));
    add(sendOf(attempt)?.stripeKey);
    if ("relatedIds" in state) state.relatedIds?.forEach(add);
    for (const { stripeKey } of marks) add(stripeKey);
    for (const entry of history) if ("requestId" in entry) add(entry.requestId);
  }
  return refs;
}
