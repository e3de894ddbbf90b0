// The app's sync handlers: what each of their tasks does, and `once.sync`.
import type { Handler, Prepared } from "../effects/outbox.js";
import { badOption } from "../options.js";
import { systemClock } from "../policy/clock.js";
import type { OperationJournal } from "../runner/journal.js";
import { openRows, versionOf } from "../store/repeats.js";
import type { TaskRow } from "../store/rows.js";
import type { TaskStore } from "../store/tasks.js";
import type { ReadableType } from "../stripe/generated/reads.js";
import { addressOf, isPartOfAccount, vanishesWhenDeleted } from "../stripe/readable.js";
import { MINUTE_MS, type StripeObject } from "../stripe/request.js";
import type { Followers } from "../webhooks/followers.js";
import type { Wants } from "../webhooks/handlers.js";
import { Refused, type SyncReader } from "./reads.js";
import { type ObjectPayload, objectRequest, type PagePayload, queueName, SETTLE_MS } from "./tasks.js";
import type { AnySyncHandler, SyncOptions, SyncResult } from "./types.js";
import { Walks } from "./walks.js";

/** After this long in the queue, a listed object is read again. */
const LISTED_FOR_MS = MINUTE_MS;
/** Puts the object that a caller waits for before any backlog, without making it look overdue. */
const HEAD_START_MS = 10 * MINUTE_MS;
const WAIT_MS = 10_000;
const POLL = { firstMs: 5, maxMs: 200 };
const NO_SUCH_OBJECT = "Stripe has no such object, or none that this key may read.";

export interface Queue {
  name: string;
  type: ReadableType;
  handler: AnySyncHandler;
}

export function queuesOf(handlers: Record<string, AnySyncHandler> = {}): Queue[] {
  return Object.entries(handlers).flatMap(([name, handler]) =>
    [...new Set(handler.on)].map((type) => ({ name: queueName(name, type), type, handler })),
  );
}

/** The queues as the registry of handlers knows them. */
export function wantsOf(queues: Queue[]): Record<string, Wants> {
  return Object.fromEntries(
    queues.map(({ name, type, handler }) => [name, { on: [], object: type, connected: handler.connected }]),
  );
}

export class Syncs {
  readonly walks: Walks;
  readonly #queues: Queue[];
  readonly #journal: OperationJournal;
  readonly #tasks: TaskStore;
  readonly #reader: SyncReader;
  readonly #followers: Followers;
  /** The lanes that a caller waits for. Their reads do not yield to other calls. */
  readonly #awaited = new Set<string>();
  readonly #closing = new AbortController();
  #settling: Promise<void> | undefined;

  constructor(
    queues: Queue[],
    journal: OperationJournal,
    tasks: TaskStore,
    reader: SyncReader,
    followers: Followers,
  ) {
    this.walks = new Walks(journal, tasks, reader, followers);
    this.#queues = queues;
    this.#journal = journal;
    this.#tasks = tasks;
    this.#reader = reader;
    this.#followers = followers;
  }

  /** For the outbox, by task name. */
  get handlers(): [string, Handler][] {
    return this.#queues.map(({ name, type, handler }) => [
      name,
      {
        transaction: handler.transaction,
        run: (input) => handler.run(input),
        prepare: (task, signal) => this.#prepare(type, task, signal),
      },
    ]);
  }

  get names(): string[] {
    return this.#queues.map(({ name }) => name);
  }

  /** Stops waiting for the rest of any burst of events. */
  endBursts(): Promise<void> {
    return this.#tasks.hasten(this.names, this.#journal.now() + SETTLE_MS);
  }

  /** Resolves when the bursts that have begun have had time to end, or at `close`. Callers share one wait. */
  afterBursts(): Promise<void> {
    this.#settling ??= systemClock.sleep(SETTLE_MS, this.#closing.signal).then(() => {
      this.#settling = undefined;
      return this.endBursts();
    });
    return this.#settling;
  }

  close(): void {
    this.#closing.abort();
  }

  async findAccounts(): Promise<void> {
    for (const { name, handler } of this.#queues) if (handler.connected) await this.walks.findAccounts(name);
  }

  /** Waits until each handler of the type has run on a state that was read after this call began. */
  async now(
    type: ReadableType,
    id: string,
    options: SyncOptions,
    startTasks: () => void,
  ): Promise<SyncResult> {
    const { stripeAccount, parent, timeoutMs = WAIT_MS } = options;
    const account = this.#followers.nameOf(stripeAccount);
    const queues = this.#queues.filter(
      (queue) => queue.type === type && (account === "" || queue.handler.connected !== false),
    );
    if (queues.length === 0)
      throw badOption(
        `sync: no handler in \`sync\` has ${JSON.stringify(type)} in its \`on\`${account && " for connected accounts"}.`,
      );
    const address = addressOf(type, id, (collection) =>
      // A card or a bank account may be a customer's or an account's.
      (collection === "/v1/accounts") === parent?.startsWith("acct_") ? parent : undefined,
    );
    if (!address)
      throw badOption(
        `sync: give the ${type}'s id as text. If it is read beneath another object, give that one's id as \`parent\`.`,
      );

    const askedAt = this.#journal.now();
    const requests = queues.map(({ name }) =>
      objectRequest(this.#journal.scope, name, { account, address }, askedAt - HEAD_START_MS),
    );
    const positions = await this.#tasks.repeat(requests);
    const wanted = new Map(requests.map(({ lane }, index) => [lane, positions[index] ?? 0]));
    for (const lane of wanted.keys()) this.#awaited.add(lane);
    const result = await this.#waitFor(wanted, askedAt, timeoutMs, startTasks).finally(() => {
      for (const lane of wanted.keys()) this.#awaited.delete(lane);
    });
    if (account !== "" && result.error !== NO_SUCH_OBJECT)
      await this.#followers.add(
        account,
        queues.map(({ name }) => name),
      );
    return result;
  }

  /** Any process may do the run, so it is the journal that is watched. */
  async #waitFor(
    positions: Map<string, number>,
    askedAt: number,
    timeoutMs: number,
    startTasks: () => void,
  ): Promise<SyncResult> {
    const deadline = performance.now() + timeoutMs;
    for (
      let waitMs = POLL.firstMs;
      performance.now() < deadline;
      waitMs = Math.min(waitMs * 1.5, POLL.maxMs)
    ) {
      startTasks();
      await systemClock.sleep(Math.min(waitMs, deadline - performance.now()));
      const open = await openRows(this.#journal.database, [...positions.keys()]);
      const rows = open.filter(({ lane, position }) => position <= (positions.get(lane) ?? 0));
      const unfinished = rows.filter((row) => row.state === "owed");
      const hasFailed = (row: TaskRow): boolean =>
        row.error !== null && row.lease_owner === null && (row.due_at ?? 0) >= askedAt;
      // A lane's first row holds up the rest.
      const stuck = new Set(unfinished.filter(hasFailed).map(({ lane }) => lane));
      if (!unfinished.every(({ lane }) => stuck.has(lane))) continue;
      const error = rows.find(
        (row) => row.error !== null && (row.state !== "done" || row.error === NO_SUCH_OBJECT),
      )?.error;
      return error ? { done: false, error } : { done: true };
    }
    return { done: false, error: `It was not done within ${timeoutMs} ms, and goes on in the background.` };
  }

  async #prepare(type: ReadableType, task: TaskRow, signal: AbortSignal): Promise<Prepared> {
    const payload: ObjectPayload | PagePayload = JSON.parse(task.payload);
    if ("page" in payload) {
      await this.walks.takePage(task.name, type, payload, signal);
      return { queuedMore: true };
    }
    const { account, address } = payload;
    const object = await this.#stateOf(task, payload, signal);
    if (!object) return { dropped: NO_SUCH_OBJECT };
    const deleted = object.deleted === true;
    return {
      input: {
        id: address.id,
        type,
        account: account || undefined,
        version: versionOf(task),
        deleted,
        object: deleted ? object : await this.#reader.coerce(address, object),
      },
    };
  }

  async #stateOf(
    task: TaskRow,
    payload: ObjectPayload,
    signal: AbortSignal,
  ): Promise<StripeObject | undefined> {
    const { account, address, listed } = payload;
    const { type, id, path } = address;
    // Only a lane's very first run can be sure that no newer state went before it.
    const isFirst = task.position === 0 && task.runs === 1;
    const isFresh = listed && this.#journal.now() - listed.at < LISTED_FOR_MS;
    if (isFirst && isFresh && listed.apiVersion === this.#reader.apiVersion) return listed.object;

    const priority = this.#awaited.has(task.lane) ? "caller" : "background";
    const read = await this.#reader.read(account, path, { priority, signal });
    // Cards and bank accounts share their routes.
    if (!(read instanceof Refused)) return read.object === type ? read : undefined;
    if (!read.isMissing && !read.isAccountGone) throw read;
    const isDeleted = read.isMissing || isPartOfAccount(path);
    return isDeleted && vanishesWhenDeleted(type) ? { id, object: type, deleted: true } : undefined;
  }
}
