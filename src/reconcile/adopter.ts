// Takes into the journal the stamped objects that it does not hold, wherever they turn up.

import { hasFailed, isElsewhere, objectIdOf } from "../engine/attempt.js";
import { decide } from "../engine/decide.js";
import type { Found } from "../engine/events.js";
import { isPutOff } from "../engine/forgotten.js";
import type { Operation } from "../engine/operation.js";
import type { Applied, OperationJournal, StoredOperation } from "../runner/journal.js";
import { isStampOf, keyIn, stampOn } from "../stripe/names.js";
import { originOf } from "../stripe/origin.js";
import { accountOf, createdAtOf, readOf, type StripeObject, type StripeRequest } from "../stripe/request.js";
import { writeOf } from "../stripe/table.js";
import type { StripeSender } from "../transport/sender.js";
import type { Page } from "./pages.js";

/** A webhook's sender does not wait long for its answer. */
const EVENT_READ_MS = 3_000;

export class Adopter {
  /** The keys whose callers wait in this process, and will hear what is found. */
  readonly awaited = new Set<string>();
  readonly #journal: OperationJournal;
  readonly #sender: StripeSender;
  readonly #ownHeaders: StripeRequest["headers"];
  readonly #abandoned: AbortSignal;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(
    journal: OperationJournal,
    sender: StripeSender,
    ownHeaders: StripeRequest["headers"],
    abandoned: AbortSignal,
  ) {
    this.#abandoned = abandoned;
    this.#journal = journal;
    this.#sender = sender;
    this.#ownHeaders = ownHeaders;
  }

  /** Gives the time of the oldest object that the next walk must see again. */
  async takePage(page: Page, list: Pick<StripeRequest, "headers" | "path">): Promise<number | undefined> {
    const journal = this.#journal;
    const unsettled: number[] = [];
    const take = async ([stampedKey, found]: [string, Found[]]): Promise<void> => {
      const [key, stored] = await loadIn(journal, accountOf(list), stampedKey);
      const news = found.filter(({ object }) => !holdsUnfailed(stored?.operation, object));
      if (news.length === 0) return;
      const after = await this.#adopt(key, stored, found);
      // Another account has just taken the plain name.
      if (key === stampedKey && isElsewhere(after?.operation, accountOf(list))) return take([key, found]);
      const context = journal.contextOf(key);
      for (const one of news)
        if (isPutOff(after?.operation, one, context)) unsettled.push(createdAtOf(one.object) ?? 0);
    };
    await Promise.all([...foundByKey(page, list, journal.namespace)].map(take));
    return unsettled.length > 0 ? Math.min(...unsettled) : undefined;
  }

  /** An event's snapshot may be stale, so the object is read first. If that fails, the next walk of its list finds it. */
  async takeSnapshot(
    key: string,
    stored: StoredOperation | undefined,
    snapshot: StripeObject,
    account: string,
  ): Promise<StoredOperation | undefined> {
    const journal = this.#journal;
    const headers = account ? { ...this.#ownHeaders, "Stripe-Account": account } : this.#ownHeaders;
    const isNews =
      isStampOf(stampOn(snapshot), journal.contextOf(key)) && !holds(stored?.operation, snapshot);
    const request = isNews && originOf(snapshot, headers);
    const path = request && writeOf(request).readPath(request, snapshot.id);
    if (!request || !path) return undefined;
    const seenAt = journal.now();
    const found = [{ request, object: snapshot, seenAt, isAlone: true }];
    const trial = decide(stored?.operation, { type: "adopt", found }, journal.contextOf(key, stored));
    if (!holds(trial.operation, snapshot)) return undefined;

    const reads = { priority: "caller", deadline: seenAt + EVENT_READ_MS, signal: this.#abandoned } as const;
    const { verdict, object } =
      (await this.#sender.read(readOf(request, path), reads)).sends.at(-1)?.answer ?? {};
    return verdict === "ok" && object
      ? this.#adopt(key, stored, [{ request, object, seenAt, isAlone: true }])
      : undefined;
  }

  async #adopt(
    key: string,
    stored: StoredOperation | undefined,
    found: Found[],
  ): Promise<StoredOperation | undefined> {
    const apply = (): Promise<Applied | undefined> =>
      this.#journal.apply(key, stored, {
        type: "adopt",
        found,
        heardBy: this.awaited.has(key) ? "caller" : undefined,
      });
    if (this.#journal.isKnownBehind()) return (await apply())?.stored;
    // They take turns until a person has been told, so that one operation is flagged and not a page of them.
    const turn = this.#turn.then(() => (this.#journal.isKnownBehind() ? undefined : apply()));
    this.#turn = turn.catch(() => undefined);
    return ((await turn) ?? (this.#journal.isKnownBehind() ? await apply() : undefined))?.stored;
  }
}

/** The name that a stamp's key has in the journal, given the account, and the operation if there is one. */
export async function loadIn(
  journal: OperationJournal,
  account: string,
  key: string,
): Promise<[string, StoredOperation | undefined]> {
  const stored = await journal.load(key);
  if (!isElsewhere(stored?.operation, account)) return [key, stored];
  const name = keyIn(account, key);
  return [name, await journal.load(name)];
}

/** The page's objects that bear a stamp of this namespace, and not a copy of one. */
export function foundByKey(
  { objects, seenAt }: Page,
  { headers, path }: Pick<StripeRequest, "headers" | "path">,
  namespace: string,
): Map<string, Found[]> {
  const byKey = new Map<string, Found[]>();
  for (const object of objects) {
    const stamp = stampOn(object);
    const request = stamp?.namespace === namespace && originOf(object, headers, path);
    if (request) byKey.set(stamp.key, [...(byKey.get(stamp.key) ?? []), { request, object, seenAt }]);
  }
  return byKey;
}

function holds(operation: Operation | undefined, { id }: StripeObject): boolean {
  return operation?.attempts.some((attempt) => objectIdOf(attempt) === id) ?? false;
}

/** Such an object is watched as any other is. A failed one is watched for a month at most, and may have been paid since. */
function holdsUnfailed(operation: Operation | undefined, { id }: StripeObject): boolean {
  return operation?.attempts.some((attempt) => objectIdOf(attempt) === id && !hasFailed(attempt)) ?? false;
}
