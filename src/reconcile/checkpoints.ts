// The journal's checkpoints, one for each account and list, and the walk that moves each of them on a page at a time.
// A page's objects are saved before its place is, so a walk that is killed loses one page and one that is raced loses none.
import {
  afterPage,
  type Checkpoint,
  isYounger,
  NEVER_CHECKED,
  sinceStart,
  trusted,
} from "../engine/checkpoint.js";
import type { OperationJournal } from "../runner/journal.js";
import { RecentCache } from "../store/recent.js";
import { Shared, type SharedRecord } from "../store/shared.js";
import type { SendResult } from "../stripe/answers.js";
import { USUAL_LISTS } from "../stripe/lists.js";
import {
  accountOf,
  createdAtOf,
  MINUTE_MS,
  type StripeObject,
  type StripeRequest,
} from "../stripe/request.js";
import type { Listing } from "../stripe/write.js";
import type { SendOptions, StripeSender } from "../transport/sender.js";
import { SharedReads } from "../transport/shared-reads.js";
import type { Adopter } from "./adopter.js";
import type { Binding } from "./binding.js";
import { LOOK_PAGES, sampleElsewhere, showsPredecessor } from "./first-look.js";
import { isOver, isPast, listPathOf, pageAt, type Reader, StripeUnavailable } from "./pages.js";

/** One of Stripe's lists, in one account. */
export interface List {
  headers: StripeRequest["headers"];
  listing: Listing;
}

export type StoredCheckpoint = SharedRecord<List & { checkpoint: Checkpoint }>;

interface Entry {
  name: string;
  stored?: StoredCheckpoint;
  loading?: Promise<void>;
  loadedAt: number;
  reads: SharedReads;
}

const CACHE_BYTES = 4 * 1024 * 1024;
const ENTRY_BYTES = 600;
/** Another process may have moved a checkpoint on. One that is behind is read again after this long. */
const RELOAD_MS = 1_000;
/** Other workers leave a walk alone for this long after each of its pages. */
const LEASE_MS = MINUTE_MS;

export class Checkpoints {
  readonly #journal: OperationJournal;
  readonly #sender: StripeSender;
  readonly #binding: Binding;
  readonly #adopter: Adopter;
  readonly #shared: Shared<StoredCheckpoint["doc"]>;
  readonly #entries = new RecentCache<Entry>(CACHE_BYTES);

  constructor(journal: OperationJournal, sender: StripeSender, binding: Binding, adopter: Adopter) {
    this.#journal = journal;
    this.#sender = sender;
    this.#binding = binding;
    this.#adopter = adopter;
    this.#shared = new Shared(journal.database, journal.scope, "checkpoint");
    for (const path of USUAL_LISTS) this.#shared.readAhead(`|${path}`);
  }

  /** As last heard, without a read. */
  known(list: List): Checkpoint | undefined {
    const checkpoint = this.#entryOf(list).stored?.doc.checkpoint;
    return checkpoint && trusted(checkpoint, this.#binding.identity?.hasPredecessor);
  }

  isYounger(list: List, ageMs: number): boolean {
    return isYounger(this.known(list), ageMs, this.#journal.now() + this.#sender.time.skewMs);
  }

  async load(list: List): Promise<void> {
    const entry = this.#entryOf(list);
    if (Math.abs(this.#journal.now() - entry.loadedAt) >= RELOAD_MS) await this.#reload(entry);
  }

  /** Reads one more page for a write that is waiting, or takes the first look. Gives the read that failed, if one did. */
  step(list: List, request: StripeRequest, options: SendOptions): Promise<SendResult | undefined> {
    const entry = this.#entryOf(list);
    return entry.reads.run(options, async (shared) => {
      const reader = { sender: this.#sender, ...shared };
      const { version } = entry.stored ?? {};
      await this.#reload(entry);
      if (entry.stored?.version !== version) return undefined;
      return failureOf(
        entry.stored
          ? this.#readPage(entry, entry.stored, reader, 0)
          : this.#look(entry, list, request, reader),
      );
    });
  }

  /** Has a worker walk the list, although no write is waiting for that. */
  async walkLater(list: List): Promise<void> {
    const { stored } = this.#entryOf(list);
    if (stored?.dueAt === null) await this.#shared.swap(stored, stored.doc, this.#journal.now() + LEASE_MS);
  }

  /** Takes the walks that callers have left unfinished. */
  async claim(dueBy: number, limit: number): Promise<StoredCheckpoint[]> {
    const until = this.#journal.now() + LEASE_MS;
    const due = await this.#shared.due(dueBy, limit);
    const taken = await Promise.all(due.map((stored) => this.#shared.swap(stored, stored.doc, until)));
    return taken.filter((stored) => stored !== undefined);
  }

  /** Goes on with a claimed walk until it ends, the time is up, or another process gets ahead. */
  async finish(taken: StoredCheckpoint, reader: Reader): Promise<void> {
    const entry = this.#entryOf(taken.doc);
    const { priority, deadline = Infinity, signal } = reader;
    let isAhead = true;
    const readPage = async (): Promise<void> => {
      isAhead = (await this.#readPage(entry, entry.stored ?? taken, reader, LEASE_MS)) !== undefined;
    };
    entry.stored = taken;
    do {
      const failure = await entry.reads.run({ priority, deadline, signal }, () => failureOf(readPage()));
      if (!failure) continue;
      if (!isOver(reader, this.#journal.now())) throw new StripeUnavailable(taken.doc.listing.path, failure);
      await this.#shared.swap(entry.stored, entry.stored.doc, this.#journal.now());
      return;
    } while (isAhead && entry.stored.doc.checkpoint.walk);
  }

  async #readPage(
    entry: Entry,
    stored: StoredCheckpoint,
    reader: Reader,
    leaseMs: number,
  ): Promise<StoredCheckpoint | undefined> {
    const { checkpoint: saved, ...list } = stored.doc;
    const checkpoint = trusted(saved, this.#binding.identity?.hasPredecessor);
    const next = await this.#walk(list, checkpoint, reader).then(
      (walked) => walked.checkpoint,
      (error: unknown) => {
        if (!(error instanceof StripeUnavailable && error.hasLostPlace)) throw error;
        return { ...checkpoint, walk: undefined };
      },
    );
    return this.#save(entry, stored, list, next, leaseMs);
  }

  /** Adopts what the next page holds, and gives the checkpoint that follows. */
  async #walk(
    { headers, listing }: List,
    checkpoint: Checkpoint,
    reader: Reader,
  ): Promise<{ checkpoint: Checkpoint; objects: StripeObject[] }> {
    const { from, floor, walk } = checkpoint;
    const page = await pageAt(reader, { headers, path: walk?.next ?? listPathOf(listing, { from }) });
    const { objects, seenAt } = page;
    const readAt = seenAt + this.#sender.time.skewMs;
    const unsettledSince = await this.#adopter.takePage(page, { headers, path: listing.path });
    const isLast = isPast(listing, page, from) || objects.some(({ id }) => id === floor?.id);
    return {
      checkpoint: afterPage(checkpoint, { readAt, unsettledSince, next: isLast ? undefined : page.next }),
      objects,
    };
  }

  /** Begins a walk of the whole list, and gives it up if the list is long and nothing shows an earlier journal. */
  async #look(entry: Entry, list: List, request: StripeRequest, reader: Reader): Promise<void> {
    let { checkpoint, objects } = await this.#walk(list, NEVER_CHECKED, reader);
    const readOn = async (): Promise<void> => {
      for (let pages = 1; checkpoint.walk && pages < LOOK_PAGES; pages++) {
        const walked = await this.#walk(list, checkpoint, reader);
        [checkpoint, objects] = [walked.checkpoint, [...objects, ...walked.objects]];
      }
    };
    const [elsewhere, identity] = await Promise.all([
      checkpoint.walk ? sampleElsewhere(reader, request, list.listing) : [],
      this.#binding.note(),
      readOn(),
    ]);
    const { startedAt = 0, hasPredecessor } = identity ?? {};
    const isSuccessor =
      hasPredecessor ?? (await showsPredecessor(this.#journal, [...objects, ...elsewhere], startedAt));
    if (isSuccessor && !hasPredecessor) await this.#binding.note({ hasPredecessor: true });
    if (checkpoint.walk && !isSuccessor) checkpoint = sinceStart(startedAt, floorOf(objects, startedAt));
    await this.#save(entry, { version: 0 }, list, checkpoint, 0);
  }

  async #save(
    entry: Entry,
    { version }: { version: number },
    list: List,
    checkpoint: Checkpoint,
    leaseMs: number,
  ): Promise<StoredCheckpoint | undefined> {
    const dueAt = checkpoint.walk ? this.#journal.now() + leaseMs : null;
    const saved = await this.#shared.swap({ name: entry.name, version }, { ...list, checkpoint }, dueAt);
    if (saved) entry.stored = saved;
    else await this.#reload(entry);
    return saved;
  }

  #reload(entry: Entry): Promise<void> {
    const load = async (): Promise<void> => {
      entry.stored = await this.#shared.get(entry.name);
      // Another process may have found a sign of an earlier journal.
      if (entry.stored?.doc.checkpoint.floor && entry.loadedAt > -Infinity) await this.#binding.note();
      entry.loadedAt = this.#journal.now();
    };
    return (entry.loading ??= load().finally(() => (entry.loading = undefined)));
  }

  #entryOf({ headers, listing: { path, query } }: List): Entry {
    // What a list needs in order to hide nothing is the same for every request, and is left out of its name.
    const scope = query && !USUAL_LISTS.includes(path) ? `?${new URLSearchParams(query).toString()}` : "";
    const name = `${accountOf({ headers })}|${path}${scope}`;
    let entry = this.#entries.get(name);
    if (!entry)
      this.#entries.set(name, (entry = { name, loadedAt: -Infinity, reads: new SharedReads() }), ENTRY_BYTES);
    return entry;
  }
}

async function failureOf(reading: Promise<unknown>): Promise<SendResult | undefined> {
  try {
    await reading;
    return undefined;
  } catch (error) {
    if (error instanceof StripeUnavailable) return error.searchFailure;
    throw error;
  }
}

/** The look's oldest object, if it is no younger than the journal. */
function floorOf(objects: StripeObject[], startedAt: number): string | undefined {
  const oldest = objects.at(-1) ?? {};
  return (createdAtOf(oldest) ?? Infinity) <= startedAt ? oldest.id : undefined;
}
