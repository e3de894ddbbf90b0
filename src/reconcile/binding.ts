// A journal belongs to one Stripe account. In any other, its keys are unknown and each write in doubt would run again.

import { objectIdOf, presentAttempt } from "../engine/attempt.js";
import { PayOnceError } from "../errors.js";
import type { OperationJournal } from "../runner/journal.js";
import { singleFlight } from "../runtime.js";
import { Shared } from "../store/shared.js";
import { type Answer, asUnsent, isInvalid, type SendResult } from "../stripe/answers.js";
import { canVanish } from "../stripe/lists.js";
import { digest } from "../stripe/names.js";
import { MINUTE_MS, readOf, type StripeRequest } from "../stripe/request.js";
import { writeOf } from "../stripe/table.js";
import { ACCOUNT_READ, type SendOptions, type StripeSender } from "../transport/sender.js";
import { SharedReads } from "../transport/shared-reads.js";
import { isTurnedDown } from "./pages.js";

/** What the journal knows of itself. This is stored, so no field may change its meaning between releases. */
export interface Identity {
  /** Absent if Stripe would not say. */
  accountId?: string;
  /** Digests of the API keys that are known to be the account's, oldest first. */
  apiKeys: string[];
  /** By Stripe's clock. For a journal of release 0.1, the time of its latest work. */
  startedAt: number;
  /** How far Stripe's clock was last seen to be ahead of the journal's. */
  skewMs: number;
  /** Stripe holds the work of a journal that came before this one. */
  hasPredecessor?: boolean;
  /** When a person was last told that the journal was behind. */
  alertedAt?: number;
}

/** An object that the journal holds, and that exists in its account alone. */
interface Witness {
  read: StripeRequest;
  createdAt: number;
}

const MAX_API_KEYS = 32;
const WITNESSES = {
  statuses: ["succeeded", "authorized", "requires_action", "declined", "pending", "canceled"],
  each: 5,
};

export class Binding {
  /** Set once the API key has turned out to be another account's. */
  refusal: PayOnceError | undefined;
  readonly #journal: OperationJournal;
  readonly #sender: StripeSender;
  readonly #apiKey: string;
  readonly #shared: Shared<Identity>;
  readonly #verifying = new SharedReads();
  #identity: Identity | undefined;
  #hasHistory: boolean | undefined;

  constructor(journal: OperationJournal, sender: StripeSender, apiKey: string) {
    this.#journal = journal;
    this.#sender = sender;
    this.#apiKey = digest(apiKey);
    this.#shared = new Shared<Identity>(journal.database, journal.scope, "identity").readAhead("");
  }

  /** As last heard. It is there once any request has been admitted. */
  get identity(): Identity | undefined {
    return this.#identity;
  }

  get isVerified(): boolean {
    return this.#identity?.apiKeys.includes(this.#apiKey) === true;
  }

  /** Before anything is recorded: throws if the API key is another account's. If Stripe cannot say, `admit` asks again. */
  async check(options: SendOptions): Promise<void> {
    if (this.#hasHistory === undefined) await this.#load();
    if (this.#hasHistory || this.refusal) await this.admit(options);
  }

  /** Before each request. Gives what to report in its place, if it may not leave. */
  async admit(options: SendOptions): Promise<SendResult | undefined> {
    if (this.#hasHistory === undefined) await this.#load();
    while (!this.isVerified) {
      // A write is on record as being out, and must be told that it never left.
      if (this.refusal && options.stripeKey !== undefined) return { sends: [] };
      if (this.refusal) throw this.refusal;
      const failure = await this.#verifying.run(options, (shared) => this.#verify(shared));
      if (failure) return asUnsent(failure);
    }
    return undefined;
  }

  /** Lets a process that has had no reply yet start from the right time. */
  async keepSkew(): Promise<void> {
    const { skewMs } = this.#sender.time;
    if (!this.#identity || Math.abs(skewMs - this.#identity.skewMs) < MINUTE_MS) return;
    await this.note({ skewMs });
  }

  /** With no facts, it only reads what other processes have noted. */
  async note(facts?: Partial<Identity>): Promise<Identity | undefined> {
    if (!this.#identity) return undefined;
    const known = (this.#identity = { ...this.#identity, ...facts });
    this.#identity = await this.#shared.update("", known, (stored) =>
      facts ? { ...stored, ...facts } : stored,
    );
    return this.#identity;
  }

  readonly #load = singleFlight(async () => {
    this.#identity ??= (await this.#shared.get(""))?.doc;
    if (this.#identity) this.#sender.time.assume(this.#identity.skewMs);
    this.#hasHistory = this.#identity !== undefined || (await this.#witnesses()).length > 0;
  });

  /** Ends with the key verified or refused, or gives the read that failed. */
  async #verify(options: SendOptions): Promise<SendResult | undefined> {
    const result = await this.#sender.exchangeUnchecked(ACCOUNT_READ, options);
    const last = result.sends.at(-1)?.answer;
    const stored = (await this.#shared.get(""))?.doc;
    // An account that has never been readable here cannot be waited for.
    const answer = !stored?.accountId && isTurnedDown(last) ? last : conclusiveOf(result);
    if (!answer) return result;
    const accountId = accountIdIn(answer);
    const witnesses = accountId && stored?.accountId ? [] : await this.#witnesses();
    let isMissing = false;
    for (const { read } of witnesses) {
      const seen = await this.#sender.exchangeUnchecked(read, options);
      const { verdict, error } = conclusiveOf(seen) ?? {};
      if (!verdict) return seen;
      isMissing =
        verdict !== "ok" && (isMissing || /^(?:resource_missing|account_invalid)$/.test(error?.code ?? ""));
      if (verdict === "ok") break;
    }
    if (isMissing) this.refusal = this.#refuse(accountId, "the account that holds its payments");
    else await this.#bind(accountId, Math.max(0, ...witnesses.map(({ createdAt }) => createdAt)));
    return undefined;
  }

  async #bind(accountId: string | undefined, latestWorkAt: number): Promise<void> {
    const { skewMs } = this.#sender.time;
    const first: Identity = {
      apiKeys: [],
      startedAt: (latestWorkAt || this.#journal.now()) + skewMs,
      skewMs,
    };
    this.#identity = await this.#shared.update("", first, (identity) => {
      const { accountId: bound = accountId, apiKeys } = identity;
      if (bound !== (accountId ?? bound) || apiKeys.includes(this.#apiKey)) return identity;
      return { ...identity, accountId: bound, apiKeys: [...apiKeys, this.#apiKey].slice(-MAX_API_KEYS) };
    });
    if (!this.isVerified) this.refusal = this.#refuse(accountId, `${this.#identity.accountId}`);
  }

  #refuse(accountId: string | undefined, owner: string): PayOnceError {
    return new PayOnceError(
      "wrong_account",
      `The API key is for ${accountId ?? "another Stripe account"}, but the ${this.#journal.scope} journal belongs to ${owner}. ` +
        "Nothing was sent. Use a key of that account. Only new work for a second account gets a `namespace` of its own: in a new one, old keys would be paid again.",
    );
  }

  async #witnesses(): Promise<Witness[]> {
    const rows = await this.#journal.store.latest(WITNESSES.statuses, WITNESSES.each);
    return this.#journal
      .parseEach(rows, () => undefined)
      .flatMap(({ operation }) => {
        const attempt = presentAttempt(operation);
        const { request } = attempt.order;
        const id = objectIdOf(attempt);
        const path = id && request.method === "POST" && writeOf(request).readPath(request, id);
        return path && !canVanish(path)
          ? { read: readOf(request, path), createdAt: operation.createdAt }
          : [];
      });
  }
}

/** An answer that a second try would only repeat. */
function conclusiveOf({ sends }: SendResult): Answer | undefined {
  const answer = sends.at(-1)?.answer;
  const isFinal = answer?.verdict === "ok" || isInvalid(answer) || answer?.reply?.status === 403;
  return isFinal ? answer : undefined;
}

/** A restricted key may not read its account, but Stripe's refusal names it. */
function accountIdIn({ object, error }: Answer): string | undefined {
  return (error ? /on account '(acct_\w+)'/.exec(error.message) : /^(acct_\w+)$/.exec(object.id ?? ""))?.[1];
}
