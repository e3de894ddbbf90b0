// `tick` and `start`: the same chores, once or for ever.
import type { Outbox } from "../effects/outbox.js";
import { toOutcome } from "../engine/outcome.js";
import { outlasts } from "../policy/clock.js";
import { lacksAmountInDoubt, learnAmount } from "../reconcile/amounts.js";
import type { CatchUp } from "../reconcile/catch-up.js";
import type { StoredCheckpoint } from "../reconcile/checkpoints.js";
import type { Reader } from "../reconcile/pages.js";
import type { Reconciler } from "../reconcile/reconciler.js";
import type { Scan, Scans } from "../reconcile/scans.js";
import type { StoredOperation } from "../runner/journal.js";
import { LinkIndex } from "../runner/links.js";
import { Pool } from "../runner/pool.js";
import { Runner, type Services } from "../runner/runner.js";
import type { SharedRecord } from "../store/shared.js";
import type { Syncs } from "../sync/syncs.js";
import type { Telemetry } from "../telemetry.js";
import type { Following } from "../webhooks/followers.js";
import type { Activity } from "./activity.js";
import type { Follower } from "./following.js";
import { beat } from "./heartbeat.js";

const POLL_MS = 250;
const AFTER_ERROR_MS = 2_000;
const HEARTBEAT_MS = 30_000;
/** Every other operation would meet the same 401. They wait, rather than each trying it. */
const AFTER_401_MS = 30_000;
const OPERATIONS_AT_ONCE = 64;
const SCANS_AT_ONCE = 4;
/** Evidence makes operations due, they queue effects, and those enqueue operations. A tick follows that this far. */
const ROUNDS = 8;
/** How long past its budget a tick waits for what is still running. */
const GRACE_MS = 5_000;

export interface WorkerParts {
  services: Services;
  catchUp: CatchUp;
  reconciler: Reconciler;
  scans: Scans;
  follower: Follower;
  syncs: Syncs;
  outbox: Outbox;
  activity: Activity;
  telemetry: Telemetry;
}

export interface TickReport {
  operations: number;
  checks: number;
  events: number;
  tasks: number;
  /** The budget ran out first. */
  more: boolean;
}

export class Worker {
  readonly #parts: WorkerParts;
  readonly #operations: Pool<StoredOperation>;
  readonly #checks: Pool<StoredOperation[]>;
  readonly #scans: Pool<SharedRecord<Scan>>;
  readonly #follows: Pool<SharedRecord<Following>[]>;
  readonly #walks: Pool<StoredCheckpoint>;
  readonly #counts = { operations: 0, checks: 0, events: 0 };
  readonly #timers = new Set<NodeJS.Timeout>();
  readonly #followUps = new Set<Promise<void>>();
  #started = false;
  #pausedUntil = Number.NEGATIVE_INFINITY;
  #heldAt = Number.NEGATIVE_INFINITY;
  #beatAt = Number.NEGATIVE_INFINITY;

  constructor(parts: WorkerParts) {
    this.#parts = parts;
    const { services, reconciler, scans, activity } = parts;
    const { journal, sender, onError } = services;
    const { binding, checkpoints } = parts.catchUp;
    const now = (): number => journal.now();
    // Once the pace has turned one away, the rest of that pass's work would only be put off, piece by piece.
    const isFree = (dueBy: number): boolean =>
      !activity.closing && !binding.refusal && now() >= this.#pausedUntil && dueBy > this.#heldAt;
    const mayGoOn = (): boolean => !activity.closing;
    const reading = async <T>(deadline: number, work: (reader: Reader) => Promise<T>): Promise<T> => {
      const reader: Reader = {
        sender,
        priority: "background",
        deadline,
        mayGoOn,
        signal: activity.abandoned,
      };
      const result = await work(reader);
      if (reader.turnedAway) this.#heldAt = now();
      return result;
    };

    const claimOperations = async (dueBy: number, room: number): Promise<StoredOperation[]> =>
      isFree(dueBy)
        ? journal.parseEach(
            await journal.store.claim("due_at", dueBy, now() + journal.leaseMs, room),
            onError,
          )
        : [];
    this.#operations = new Pool(
      {
        width: OPERATIONS_AT_ONCE,
        claim: claimOperations,
        work: (stored, deadline) => this.#resume(stored, deadline),
      },
      now,
      onError,
    );

    const claimChecks = async (dueBy: number): Promise<StoredOperation[][]> => {
      const operations = isFree(dueBy) ? await reconciler.claim(dueBy) : [];
      this.#counts.checks += operations.length;
      return operations.length > 0 ? [operations] : [];
    };
    this.#checks = new Pool(
      {
        width: 1,
        claim: claimChecks,
        work: (operations, deadline) => reading(deadline, (reader) => reconciler.check(operations, reader)),
      },
      now,
      onError,
    );

    this.#walks = new Pool(
      {
        width: 1,
        claim: async (dueBy, room) => (isFree(dueBy) ? checkpoints.claim(dueBy, room) : []),
        work: (taken, deadline) => reading(deadline, (reader) => checkpoints.finish(taken, reader)),
      },
      now,
      onError,
    );

    const walk = async (scan: SharedRecord<Scan>, deadline: number): Promise<void> => {
      const seen = await reading(deadline, (reader) => scans.walk(scan, reader));
      this.#counts.events += seen;
    };
    this.#scans = new Pool(
      {
        width: SCANS_AT_ONCE,
        claim: async (dueBy, room) => (isFree(dueBy) ? scans.claim(dueBy, room) : []),
        work: walk,
      },
      now,
      onError,
    );
    this.#follows = new Pool(parts.follower.chore, now, onError);
  }

  /** An event has made a read due. It is made now, whether or not this process runs a worker. */
  followUp(stored: StoredOperation): void {
    if (stored.operation.owner || (stored.dueAt ?? Infinity) > this.#parts.services.journal.now()) return;
    const resuming = this.#resume(stored).finally(() => this.#followUps.delete(resuming));
    this.#followUps.add(resuming);
    this.#parts.activity.background(resuming);
  }

  /** Does what is due for one operation, with nobody waiting. */
  async #resume(stored: StoredOperation, deadline?: number): Promise<void> {
    const { services, activity, telemetry } = this.#parts;
    const { key } = stored.operation;
    const caller = { waits: false, deadline, mayGoOn: () => !activity.closing };
    const { answers, stored: after } = await telemetry.span("resume", key, () =>
      new Runner(services, key, caller).run(stored),
    );
    this.#counts.operations++;
    const last = answers.at(-1);
    if (!last && toOutcome(after.operation, false).reason === "rate_limited")
      this.#heldAt = services.journal.now();
    if (last && lacksAmountInDoubt(after))
      await learnAmount(services.journal, after, {
        sender: services.sender,
        priority: "background",
        deadline,
      });
    if (last?.reply?.status !== 401 || services.journal.now() < this.#pausedUntil) return;
    this.#pausedUntil = services.journal.now() + AFTER_401_MS;
    telemetry.error(new Error(`Stripe refuses the API key, so the queue is paused: ${last.error?.message}`));
  }

  async tick(budgetMs = Infinity): Promise<TickReport> {
    const { services, outbox, activity } = this.#parts;
    const startedAt = services.journal.now();
    const deadline = startedAt + budgetMs;
    const before = { ...this.#counts, tasks: outbox.runs };
    const rounds = this.#rounds(deadline);
    // An effect may hang, and a pass that others keep joining may never end.
    const overran = await outlasts(rounds, budgetMs + GRACE_MS);
    if (overran) activity.background(rounds);
    const { refusal } = this.#parts.catchUp.binding;
    if (refusal) throw refusal;
    const { operations, checks, events } = this.#counts;
    return {
      operations: operations - before.operations,
      checks: checks - before.checks,
      events: events - before.events,
      tasks: outbox.runs - before.tasks,
      more: overran || this.#heldAt >= startedAt || services.journal.now() >= deadline,
    };
  }

  async #rounds(deadline: number): Promise<void> {
    await this.#announce();
    await Promise.allSettled(this.#followUps);
    for (let round = 0; round < ROUNDS; round++) {
      await this.#parts.syncs.endBursts();
      // Side by side, or a backlog of one kind would take the whole of every tick's budget.
      const passes = this.#chores.map((chore) => chore.pass(deadline));
      await Promise.allSettled(passes);
      if ((await Promise.all(passes)).every((count) => count === 0)) return;
    }
  }

  get #chores(): Pick<Pool<unknown>, "pass">[] {
    return [this.#operations, this.#checks, this.#walks, this.#follows, this.#scans, this.#parts.outbox];
  }

  start(): void {
    if (this.#started) return;
    this.#started = true;
    this.#poll(() => this.#announce());
    for (const chore of this.#chores) this.#poll(() => chore.pass(Infinity));
  }

  /** Something has just become due. A running worker need not wait for its next poll. */
  wake(): void {
    if (this.#started) this.#parts.activity.background(this.#operations.pass(Infinity));
  }

  stop(): void {
    for (const timer of this.#timers) clearInterval(timer);
  }

  /** A pass is not awaited before the next: the next joins it, and picks up what has come due since. */
  #poll(pass: () => Promise<unknown>): void {
    const { activity, services } = this.#parts;
    let quietUntil = 0;
    let followed: Promise<unknown> | undefined;
    const join = async (): Promise<void> => {
      await services.journal.database.ready();
      const running = pass();
      if (running !== followed) await (followed = running);
    };
    const run = (): void => {
      if (activity.closing || performance.now() < quietUntil) return;
      activity.call(join).catch((error: unknown) => {
        if (performance.now() >= quietUntil) services.onError(error);
        quietUntil = performance.now() + AFTER_ERROR_MS;
      });
    };
    this.#timers.add(setInterval(run, POLL_MS));
    run();
  }

  async #announce(): Promise<void> {
    const { services, follower, telemetry } = this.#parts;
    const now = services.journal.now();
    if (Math.abs(now - this.#beatAt) < HEARTBEAT_MS) return;
    this.#beatAt = now;
    await follower.announce(now);
    await beat(services.journal, telemetry.lastError);
    await new LinkIndex(services.journal).catchUp(now);
  }
}
