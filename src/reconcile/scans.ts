// One scan of an account's events serves all of its operations, and finds the webhooks that never came.
import type { OperationJournal } from "../runner/journal.js";
import { Shared, type SharedRecord } from "../store/shared.js";
import { accountOf, EVENT_LAG_MS, HOUR_MS, headersIn, MINUTE_MS } from "../stripe/request.js";
import { isOver, pagesOf, type Reader, StripeUnavailable, secondsOf } from "./pages.js";

/** Takes each page of a scan, newest first. */
export interface EventSink {
  takeScanned(
    page: unknown[],
    scan: { account: string; thin: boolean; forHandlers: boolean; objectsSeen: Set<string> },
  ): Promise<void>;
}

/** The handlers, as far as scans need to know them. */
export interface Audience {
  awaits(account: string, thin: boolean): Promise<boolean>;
  /** When the oldest handler was first deployed. */
  since(): Promise<number>;
  /** The account can no longer be read. */
  forget(account: string): Promise<void>;
}

/** Snapshot events and thin events are in separate lists. */
type EventList = "snapshot" | "thin";

export interface Scan {
  headers: Record<string, string>;
  thin?: boolean;
  /** Every event between these two times has been seen. */
  from: number;
  to: number;
  /** When there was last something new to watch. */
  activeAt: number;
  /** A walk that is under way, or was cut short. It goes from its start back to `to`. */
  walk?: { startedAt: number; after?: string };
  leasedUntil?: number;
}

/** At the shortest, 2,880 reads a month, of the 10,000 that Stripe allows the quietest account. */
const INTERVAL = { minMs: 15 * MINUTE_MS, maxMs: 6 * HOUR_MS };
const LEASE_MS = MINUTE_MS;
const PATHS = { snapshot: "/v1/events", thin: "/v2/core/events" };

export class Scans {
  readonly #journal: OperationJournal;
  readonly #inbox: EventSink;
  readonly #audience: Audience;
  readonly #shared: Shared<Scan>;
  readonly #ownHeaders: Record<string, string>;

  constructor(
    journal: OperationJournal,
    inbox: EventSink,
    audience: Audience,
    ownHeaders: Record<string, string>,
  ) {
    this.#journal = journal;
    this.#inbox = inbox;
    this.#audience = audience;
    this.#shared = new Shared(journal.database, journal.scope, "scan");
    this.#ownHeaders = ownHeaders;
  }

  /** Sees to it that the account's events from `since` on get scanned: at once if `urgent`, else in the usual time. */
  async watch(
    headers: Record<string, string>,
    since: number,
    urgent: boolean,
    list: EventList = "snapshot",
  ): Promise<SharedRecord<Scan>> {
    const name = nameOf(headers, list);
    for (;;) {
      const now = this.#journal.now();
      const record = await this.#shared.get(name);
      const kept = record && (await this.#covers(record, since)) ? record : undefined;
      const dueAt = urgent
        ? now
        : Math.min(now + INTERVAL.minMs, Math.max(since, kept?.doc.to ?? since) + INTERVAL.minMs);
      const soonEnough = (kept?.dueAt ?? Infinity) <= (urgent ? now : now + INTERVAL.minMs);
      if (kept && (soonEnough || (kept.doc.leasedUntil ?? 0) > now)) return kept;
      const start = Math.min(since, record?.dueAt ? record.doc.to : since);
      const doc = {
        ...(kept?.doc ?? { headers, thin: list === "thin", from: start, to: start }),
        activeAt: now,
      };
      const saved = await this.#shared.swap(record ?? { name, version: 0 }, doc, dueAt);
      if (saved) return saved;
    }
  }

  /** A scan that has been idle skips the time in which nothing was watched, unless handlers are owed that time. */
  async #covers({ doc, dueAt }: SharedRecord<Scan>, since: number): Promise<boolean> {
    if (since < doc.from) return false;
    return dueAt !== null || since <= doc.to || (await this.#audience.since()) < since;
  }

  /** Keeps the app's own account scanned for its handlers. */
  async watchOwn(list: EventList, since: number): Promise<void> {
    await this.watch(this.#ownHeaders, since, false, list);
  }

  /** A handler has begun to follow a connected account. What was scanned from `since` on is scanned again, for it. */
  async rewind(account: string, list: EventList, since: number): Promise<void> {
    const headers = headersIn(account, this.#ownHeaders, PATHS[list]);
    const name = nameOf(headers, list);
    for (let saved = false; !saved; ) {
      const now = this.#journal.now();
      const record = await this.#shared.get(name);
      const { from = since, to = since } = record?.dueAt ? record.doc : {};
      const doc = {
        headers,
        thin: list === "thin",
        from: Math.min(from, since),
        to: Math.min(to, since),
        activeAt: now,
      };
      const dueAt = Math.min(record?.dueAt ?? Infinity, since + INTERVAL.minMs);
      saved = !!(await this.#shared.swap(record ?? { name, version: 0 }, doc, dueAt));
    }
  }

  async claim(dueBy: number, limit: number): Promise<SharedRecord<Scan>[]> {
    for (;;) {
      const due = await this.#shared.due(dueBy, limit);
      const taken = (await Promise.all(due.map((record) => this.take(record)))).filter(
        (record) => record !== undefined,
      );
      if (taken.length > 0 || due.length < limit) return taken;
    }
  }

  /** Takes the scan for this process. Gives nothing if another has it, or if there is no more to watch. */
  async take(record: SharedRecord<Scan>): Promise<SharedRecord<Scan> | undefined> {
    const now = this.#journal.now();
    if ((record.doc.leasedUntil ?? 0) > now) return undefined;
    if ((await this.#feedsHandlers(record)) || (await this.#journal.store.watches(record.name))) {
      return this.#hold(record, record.doc.walk ?? { startedAt: now });
    }
    await this.#shared.swap(record, record.doc, null);
    return undefined;
  }

  /** Walks a taken scan, saving its place after each page. Gives how many events it saw. */
  async walk(taken: SharedRecord<Scan>, reader: Reader): Promise<number> {
    const { headers, thin = false, to, walk = { startedAt: to } } = taken.doc;
    const account = accountOf({ headers });
    const isOwn = account === accountOf({ headers: this.#ownHeaders });
    const isFed = await this.#feedsHandlers(taken);
    // In the app's own account, handlers that only other processes define are owed their events too.
    const scan = { account, thin, forHandlers: isOwn || isFed, objectsSeen: new Set<string>() };
    const path = thin ? PATHS.thin : PATHS.snapshot;
    const { time } = reader.sender;
    // A clock that runs ahead of Stripe's would ask for a time after the events that it wants.
    const aheadMs = Math.max(0, -time.skewMs);
    let record: SharedRecord<Scan> | undefined = taken;
    let count = 0;
    try {
      for await (const { objects, next } of pagesOf(reader, { headers, path }, queryOf(taken.doc, aheadMs))) {
        await this.#inbox.takeScanned(objects, scan);
        count += objects.length;
        const after = thin ? new URLSearchParams(next?.split("?")[1]).get("page") : objects.at(-1)?.id;
        record = await this.#hold(record, { ...walk, after: after ?? undefined });
        if (!record) return count;
      }
    } catch (error) {
      const outOfTime = isOver(reader, this.#journal.now());
      // After a failure the walk starts again from the top: the event that it had reached may be gone by then.
      if (record)
        await this.#release(record, outOfTime ? {} : { walk: undefined }, outOfTime ? 0 : INTERVAL.minMs);
      if (outOfTime) return count;
      if (!isOwn && isDisconnected(error)) await this.#audience.forget(account);
      throw error;
    }
    if (-time.skewMs > aheadMs + EVENT_LAG_MS / 4) {
      // Only this walk's own replies have shown how far ahead it runs.
      await this.#release(record, { walk: undefined }, 0);
      return count;
    }
    const now = this.#journal.now();
    // A platform may have thousands of connected accounts, so the quiet ones are scanned less often.
    const activeAt = isFed && (isOwn || count > 0) ? now : record.doc.activeAt;
    const intervalMs = Math.min(Math.max((now - activeAt) / 8, INTERVAL.minMs), INTERVAL.maxMs);
    await this.#release(
      record,
      { to: walk.startedAt, walk: undefined, activeAt },
      walk.startedAt + intervalMs - now,
    );
    return count;
  }

  #feedsHandlers({ doc }: SharedRecord<Scan>): Promise<boolean> {
    return this.#audience.awaits(accountOf(doc), doc.thin === true);
  }

  #hold(record: SharedRecord<Scan>, walk: Scan["walk"]): Promise<SharedRecord<Scan> | undefined> {
    const leasedUntil = this.#journal.now() + LEASE_MS;
    return this.#shared.swap(record, { ...record.doc, walk, leasedUntil }, leasedUntil);
  }

  async #release(record: SharedRecord<Scan>, progress: Partial<Scan>, afterMs: number): Promise<void> {
    await this.#shared.swap(
      record,
      { ...record.doc, ...progress, leasedUntil: undefined },
      this.#journal.now() + afterMs,
    );
  }
}

function nameOf(headers: Record<string, string>, list: EventList): string {
  return accountOf({ headers }) + (list === "thin" ? "|thin" : "");
}

function queryOf({ thin, from, to, walk }: Scan, aheadMs: number): Record<string, string> {
  const since = Math.max(from, to - EVENT_LAG_MS) - aheadMs;
  if (!thin) return { "created[gte]": secondsOf(since), ...(walk?.after && { starting_after: walk.after }) };
  // A v2 page's token holds the filter.
  return walk?.after
    ? { page: walk.after }
    : { "created[gte]": new Date(Number(secondsOf(since)) * 1000).toISOString() };
}

function isDisconnected(error: unknown): boolean {
  return (
    error instanceof StripeUnavailable && error.result.sends.at(-1)?.answer.error?.code === "account_invalid"
  );
}
