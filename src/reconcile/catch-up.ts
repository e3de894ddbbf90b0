// Before a key is first sent, or called canceled, the journal is held against Stripe: it may have been lost or restored,
// or be one of two. This answers the engine's searches, from the checkpoints wherever it can.
import { FRESH_MS, SAFE_MS } from "../engine/checkpoint.js";
import type { SearchCommand, SearchResult } from "../engine/events.js";
import type { OperationJournal } from "../runner/journal.js";
import type { SendResult } from "../stripe/answers.js";
import { HOUR_MS, type StripeRequest } from "../stripe/request.js";
import { writeOf } from "../stripe/table.js";
import type { SendOptions, StripeSender } from "../transport/sender.js";
import { Adopter } from "./adopter.js";
import { Binding } from "./binding.js";
import { Checkpoints, type List } from "./checkpoints.js";
import { narrowestFilter } from "./pages.js";
import { searchStamps } from "./stamps.js";

/** A write reads this many pages for everyone before it looks for a shorter way of its own. */
const SHARE_PAGES = 3;
/** How long a write that could safely go without a walk still waits for one. */
const COURTESY_MS = 1_500;
const ALERT_EVERY_MS = HOUR_MS;

export class CatchUp {
  readonly binding: Binding;
  readonly adopter: Adopter;
  readonly checkpoints: Checkpoints;
  readonly #journal: OperationJournal;
  readonly #sender: StripeSender;

  constructor(
    journal: OperationJournal,
    sender: StripeSender,
    apiKey: string,
    ownHeaders: StripeRequest["headers"],
    abandoned: AbortSignal,
  ) {
    this.#journal = journal;
    this.#sender = sender;
    this.binding = new Binding(journal, sender, apiKey);
    this.adopter = new Adopter(journal, sender, ownHeaders, abandoned);
    this.checkpoints = new Checkpoints(journal, sender, this.binding, this.adopter);
  }

  isCaughtUp(request: StripeRequest): boolean {
    const list = listOf(request);
    return !list || this.checkpoints.isYounger(list, FRESH_MS);
  }

  isKnownBehind(): boolean {
    return this.#journal.now() < (this.binding.identity?.alertedAt ?? -Infinity) + ALERT_EVERY_MS;
  }

  /** Loads what `isCaughtUp` answers from, and throws if the API key is another account's. */
  async prepare(request: StripeRequest, options: SendOptions): Promise<void> {
    if (!this.binding.isVerified) await this.binding.check(options);
    const list = listOf(request);
    if (list && !this.checkpoints.isYounger(list, FRESH_MS)) await this.checkpoints.load(list);
  }

  async search(key: string, command: SearchCommand, options: SendOptions): Promise<SearchResult> {
    const list = listOf(command.request);
    if (!list || (command.why !== "first_send" && command.why !== "cancel"))
      return this.#lookUp(key, command, options);
    if (options.priority !== "background") this.adopter.awaited.add(key);
    try {
      return await this.#clear(key, list, command, options);
    } finally {
      this.adopter.awaited.delete(key);
      await this.binding.keepSkew();
    }
  }

  async #clear(key: string, list: List, command: SearchCommand, options: SendOptions): Promise<SearchResult> {
    const { checkpoints } = this;
    const { request, upToNow } = command;
    const askedAt = this.#journal.now();
    // A walk that has ended already may have begun in this very millisecond, and still before the question.
    const before = checkpoints.known(list);
    const isDone = (): boolean => {
      if (!upToNow) return checkpoints.isYounger(list, FRESH_MS);
      const known = checkpoints.known(list);
      return known !== before && !known?.walk && checkpoints.isYounger(list, this.#journal.now() - askedAt);
    };
    const isSafe = (): boolean => isDone() || (!upToNow && checkpoints.isYounger(list, SAFE_MS));
    const walk = async (pages: number, deadline: number): Promise<SendResult | undefined> => {
      for (let page = 0; page < pages && !isDone(); page++) {
        if (this.#journal.now() >= deadline || options.mayGoOn?.() === false) return { sends: [] };
        const failure = await checkpoints.step(list, request, { ...options, deadline });
        if (failure) return failure;
      }
      return undefined;
    };

    const { deadline } = options;
    let failure = await walk(SHARE_PAGES, isSafe() ? Math.min(deadline, askedAt + COURTESY_MS) : deadline);
    if (!failure && !isSafe() && narrowestFilter(list.listing, request))
      return this.#lookUp(key, { ...command, since: checkpoints.known(list)?.from ?? 0 }, options);
    if (!failure && !isSafe()) failure = await walk(Infinity, deadline);
    // The engine may call it canceled all the same, and is then corrected if need be.
    if (failure && command.why === "cancel") await checkpoints.walkLater(list);
    return { complete: isSafe(), found: [], failure };
  }

  #lookUp(key: string, command: SearchCommand, options: SendOptions): Promise<SearchResult> {
    const name = { namespace: this.#journal.namespace, key };
    return searchStamps(name, command, { sender: this.#sender, ...options });
  }
}

function listOf(request: StripeRequest): List | undefined {
  const listing = writeOf(request).list?.(request);
  return listing && { headers: request.headers, listing };
}
