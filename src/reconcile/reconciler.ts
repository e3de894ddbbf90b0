// Asks Stripe about the operations that are in doubt or waiting: lists and reads first, events for the rest.
import { isInDoubt } from "../engine/attempt.js";
import { CLOCK_SKEW_MS, carriesStamp } from "../engine/evidence.js";
import { isWorthAsking } from "../engine/interventions.js";
import type { Attempt } from "../engine/operation.js";
import { isWatched } from "../engine/schedule.js";
import { messageOf, PayOnceError } from "../errors.js";
import { inPool } from "../runner/in-pool.js";
import type { OperationJournal, StoredOperation } from "../runner/journal.js";
import { batched } from "../store/batch.js";
import { accountOf, HOUR_MS, MINUTE_MS } from "../stripe/request.js";
import type { StripeSender } from "../transport/sender.js";
import { lacksAmountInDoubt, learnAmount } from "./amounts.js";
import { isOver, type Reader } from "./pages.js";
import type { Scans } from "./scans.js";
import { Search, type SearchTarget } from "./search.js";

/** As many as are worth one walk of a list. */
const CHECKS_AT_ONCE = 5_000;
/** They are claimed and saved this many at a time, to keep the event loop turning. */
const SLICE = 250;
/** If the worker dies in the middle of a look, another looks after this long. */
const LOOK_MS = MINUTE_MS;
/** How long a doubt waits for a scan of events, which may keep failing, before a person is called. */
const SCAN_WAIT_MS = HOUR_MS;

const AMOUNTS_AT_ONCE = 8;

export interface Asked {
  stored: StoredOperation;
  /** Given if Stripe did not show all that was asked for. */
  failure?: PayOnceError;
}

export class Reconciler {
  readonly #sender: StripeSender;
  readonly #journal: OperationJournal;
  readonly #scans: Scans;
  readonly #onError: (error: unknown) => void;
  readonly #abandoned: AbortSignal;
  /** Looks now, whatever the schedule says. Callers who ask together share the lists. */
  readonly refresh: (stored: StoredOperation) => Promise<StoredOperation>;

  constructor(
    journal: OperationJournal,
    sender: StripeSender,
    scans: Scans,
    onError: (error: unknown) => void,
    abandoned: AbortSignal,
  ) {
    this.#abandoned = abandoned;
    this.#journal = journal;
    this.#scans = scans;
    this.#onError = onError;
    this.#sender = sender;
    this.refresh = batched(
      (operations: StoredOperation[]) => this.#look(operations, this.#callersReader(), isWorthAsking),
      { lanes: 4 },
    );
  }

  #callersReader(): Reader {
    return {
      sender: this.#sender,
      priority: "caller",
      deadline: this.#journal.now() + this.#sender.budgetMs,
      signal: this.#abandoned,
    };
  }

  /** For a person who is about to act: takes in what Stripe shows now, and says of each whether Stripe answered. */
  async ask(operations: StoredOperation[]): Promise<Asked[]> {
    const reader = this.#callersReader();
    const holders = operations.map((stored): Asked => ({ stored }));
    const targets = targetsOf(holders, isWorthAsking);
    const search = new Search(this.#journal, reader, () => {});
    const unfinished = await search.find(targets);
    const failures = new Map(
      [...unfinished].map((target): [SearchTarget, unknown] => [target, "The time ran out."]),
    );
    await this.#watchEvents(targets.filter(needsEvents), reader, (error) => {
      for (const target of targets.filter(needsEvents)) failures.set(target, error);
    });
    const byHolder = new Map(
      [...failures, ...search.unanswered].map(([{ holder }, error]) => [holder, error]),
    );
    return holders.map((holder) => {
      const error = byHolder.get(holder);
      if (error === undefined) return holder;
      const failure =
        error instanceof PayOnceError
          ? error
          : new PayOnceError("stripe_unavailable", `Could not ask Stripe: ${messageOf(error)}`);
      return { ...holder, failure };
    });
  }

  async claim(dueBy: number): Promise<StoredOperation[]> {
    const operations: StoredOperation[] = [];
    for (let full = true; full && operations.length < CHECKS_AT_ONCE; ) {
      const rows = await this.#journal.store.claim("check_at", dueBy, this.#journal.now() + LOOK_MS, SLICE);
      operations.push(...this.#journal.parseEach(rows, this.#onError));
      full = rows.length === SLICE;
    }
    return operations;
  }

  async check(operations: StoredOperation[], reader: Reader): Promise<void> {
    await this.#look(operations, reader, isWatched);
  }

  async #look(
    operations: StoredOperation[],
    reader: Reader,
    wanted: (attempt: Attempt) => boolean,
  ): Promise<StoredOperation[]> {
    const holders = operations.map((stored) => ({ stored }));
    const targets = targetsOf(holders, wanted);
    const search = new Search(this.#journal, reader, this.#onError);
    const unfinished = await search.find(targets);
    const scannedTo = await this.#watchEvents(targets, reader, this.#onError);
    const unanswered = new Set([...search.unanswered.keys()].map(({ holder }) => holder));
    await inPool(holders, AMOUNTS_AT_ONCE, async (holder) => {
      if (!lacksAmountInDoubt(holder.stored) || unanswered.has(holder) || isOver(reader, this.#journal.now()))
        return;
      holder.stored = await learnAmount(this.#journal, holder.stored, reader);
    });

    // A look that ran out of time has not shown that there is nothing to find. It is due again once its claim ends.
    const late = targets.filter((target) => {
      const { order, since } = target.attempt;
      const isUnscanned = (scannedTo.get(accountOf(order.request)) ?? Infinity) <= since;
      return needsEvents(target) && isUnscanned && this.#journal.now() < since + SCAN_WAIT_MS;
    });
    const open = new Set([...unfinished, ...late].map(({ holder }) => holder));
    const closed: StoredOperation[] = [];
    for (let start = 0; start < holders.length; start += SLICE) {
      const close = async (holder: SearchTarget["holder"]): Promise<StoredOperation> =>
        open.has(holder) || holder.stored.checkAt === null
          ? holder.stored
          : this.#journal.record(holder.stored, { type: "checked", answered: !unanswered.has(holder) });
      closed.push(...(await Promise.all(holders.slice(start, start + SLICE).map(close))));
    }
    return closed;
  }

  /** Gives the time to which each account's events have been scanned. Another worker may be in the middle of the rest. */
  async #watchEvents(
    targets: SearchTarget[],
    reader: Reader,
    onError: (error: unknown) => void,
  ): Promise<Map<string, number>> {
    const accounts = new Map<string, { headers: Record<string, string>; since: number; urgent: boolean }>();
    for (const { holder, attempt } of targets) {
      if (holder.stored.checkAt === null) continue;
      const { request } = attempt.order;
      const soFar = accounts.get(accountOf(request));
      accounts.set(accountOf(request), {
        headers: request.headers,
        since: Math.min(soFar?.since ?? Infinity, watchedSince(attempt)),
        urgent: needsEvents({ holder, attempt }) || soFar?.urgent === true,
      });
    }
    const scannedTo = new Map<string, number>();
    for (const [account, { headers, since, urgent }] of accounts) {
      const record = await this.#scans.watch(headers, since, urgent);
      const taken = urgent ? await this.#scans.take(record) : undefined;
      if (taken) await this.#scans.walk(taken, reader).catch(onError);
      scannedTo.set(account, taken && !isOver(reader, this.#journal.now()) ? Infinity : record.doc.to);
    }
    return scannedTo;
  }
}

function targetsOf(holders: SearchTarget["holder"][], wanted: (attempt: Attempt) => boolean): SearchTarget[] {
  return holders.flatMap((holder) =>
    holder.stored.operation.attempts.filter(wanted).map((attempt) => ({ holder, attempt })),
  );
}

/** For a doubt this reaches so far back that the first scan is due at once. */
function watchedSince(attempt: Attempt): number {
  return isInDoubt(attempt) ? (attempt.sentAt ?? attempt.order.at) - CLOCK_SKEW_MS : attempt.since;
}

/** No list can show a write that carries no stamp. Only an event with its key can. */
function needsEvents({ holder, attempt }: SearchTarget): boolean {
  return !carriesStamp(attempt) && holder.stored.operation.attempts.some(isInDoubt);
}
