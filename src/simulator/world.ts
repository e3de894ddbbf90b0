import { hash } from "node:crypto";
import type Stripe from "stripe";
import type { Clock } from "../policy/clock.js";
import { Agenda } from "./agenda.js";
import { missing } from "./api-error.js";
import { Archive } from "./archive.js";
import { BillingState } from "./billing/state.js";
import { DigestMap } from "./compact.js";
import { Ledger } from "./ledger.js";
import { ANY_TIME, Objects, type Query, type Stored } from "./objects.js";
import { DEFAULT_API_KEY, type Quirks, type SimulatorOptions } from "./options.js";
import { STREAMS, seededRandom } from "./random.js";
import type { LedgerEntry, ObjectType, ObjectTypes } from "./types.js";

/** The version whose shapes the responses have. */
export const API_VERSION = "2026-12-16.endive";

const AMPLE_BALANCE = 1e15;

/** The account in which work is done, and the request behind it, if there is one. */
export interface Cause {
  readonly account: string | null;
  readonly requestId: string | null;
  readonly key: string | null;
  /** The request was answered long ago. The ledger still names it; events do only if `named`. */
  readonly late?: boolean;
  readonly named?: boolean;
}

type Movement = Omit<LedgerEntry, "account" | "key" | "requestId" | "at">;

const BALANCE_SIGNS: Record<LedgerEntry["kind"], number> = {
  payment: 1,
  refund: -1,
  refund_failure: 1,
  transfer: -1,
  transfer_reversal: 1,
  payout: -1,
  payout_failure: 1,
  payout_reversal: 1,
  payout_reversal_failure: -1,
  dispute: -1,
  dispute_reversal: 1,
  application_fee: 1,
  application_fee_refund: -1,
  top_up: 1,
  top_up_failure: -1,
  customer_balance: 0,
  other: 0,
};

/** All that the simulated Stripe knows. Work on it is synchronous, so one cause is in force at a time. */
export class World {
  readonly options: SimulatorOptions;
  readonly quirks: Partial<Quirks>;
  readonly livemode: boolean;
  /** The account that the API key belongs to. Its objects are kept under the account `null`. */
  readonly accountId: string;
  /** Part of every id, so that the ids of simulators with another seed or key differ. */
  readonly tag: string;
  readonly agenda: Agenda;
  readonly objects: Objects;
  readonly ledger = new Ledger();
  /** Each `Write`, as JSON. */
  readonly writes = new Archive();
  /** The parent's id, for each generic object made under a path such as `/v1/customers/:id/tax_ids`. */
  readonly parents = new Map<string, string>();
  /** Payment methods that can never be used again, and those that were set up for off-session payments. */
  readonly spentMethods = new DigestMap();
  readonly setUpMethods = new DigestMap();
  readonly confirmationTokens = new Map<string, { method: string; used: boolean }>();
  readonly billing = new BillingState();
  /** Sessions and invoices that wait to hear what becomes of a PaymentIntent. */
  readonly intentWatchers = new Map<string, (intent: Stripe.PaymentIntent) => void>();
  readonly setupWatchers = new Map<string, (setup: Stripe.SetupIntent) => void>();
  /** How many payment methods were made from test names. */
  mintedMethods = 0;
  /** `requestId` is that of the request being answered, if there is one. */
  onEvent: (event: Stripe.Event, requestId: string | null) => void = () => {};

  readonly #balances = new Map<string | null, Map<string, number>>();
  readonly #random: () => number;
  #cause: Cause = { account: null, requestId: null, key: null };

  constructor(options: SimulatorOptions, clock: Clock, seed: number) {
    const keyDigest = hash("sha1", options.apiKey ?? DEFAULT_API_KEY);
    const keySalt = options.apiKey && options.apiKey !== DEFAULT_API_KEY ? keyDigest.slice(0, 8) : "0";
    const random = seededRandom(seed ^ Number.parseInt(keySalt, 16), STREAMS.ids);
    this.accountId = options.accountId ?? `acct_Sim${keyDigest.slice(0, 13)}`;
    this.options = options;
    this.quirks = options.quirks ?? {};
    this.livemode = options.apiKey?.includes("_live_") ?? false;
    this.tag = `Sim${Math.floor(random() * 2 ** 32)
      .toString(36)
      .padStart(7, "0")}`;
    this.agenda = new Agenda(clock);
    this.objects = new Objects(this.tag);
    this.#random = seededRandom(seed, STREAMS.events);
  }

  get account(): string | null {
    return this.#cause.account;
  }

  get seconds(): number {
    return Math.floor(this.agenda.now / 1000);
  }

  as<T>(cause: Cause, work: () => T): T {
    const outer = this.#cause;
    this.#cause = cause;
    try {
      return work();
    } finally {
      this.#cause = outer;
    }
  }

  /** For what the customer or Stripe does, with no request behind it. */
  inAccount<T>(account: string | null, work: () => T): T {
    return this.as({ account, requestId: null, key: null }, work);
  }

  /** For what the present cause does to the platform's own objects. */
  onPlatform<T>(work: () => T): T {
    return this.as({ ...this.#cause, account: null }, work);
  }

  /** Schedules a consequence of the present cause. */
  later(delayMs: number, work: () => void): void {
    const cause = { ...this.#cause, late: true, named: false };
    this.agenda.after(delayMs, () => this.as(cause, work));
  }

  add<T extends Stored>(prefix: string, build: (id: string) => T, id?: string): T {
    return this.objects.add({ prefix, account: this.account, created: this.seconds, id }, build);
  }

  /** Saves a change and announces it. */
  save(object: Stored & { id: string }, ...events: Stripe.Event.Type[]): void {
    this.objects.save(object);
    for (const type of events) this.emit(type, object);
  }

  /** Leaves in the object's place the stub that Stripe gives for a deleted one. */
  remove<T extends string>({
    id,
    object,
  }: {
    id: string;
    object: T;
  }): { id: string; object: T; deleted: true } {
    const deleted = { id, object, deleted: true } as const;
    this.objects.save(deleted);
    this.objects.setListed(id, false);
    return deleted;
  }

  find<T extends ObjectType>(type: T, id: string): ObjectTypes[T] | undefined {
    const found = this.objects.locate(id);
    const fits = found?.account === this.account && found.object.object === type;
    return fits ? (found.object as ObjectTypes[T]) : undefined;
  }

  /** `param` names where the id came from, if not from the path. */
  get<T extends ObjectType>(type: T, id: string, param?: string): ObjectTypes[T] {
    const object = this.find(type, id);
    if (!object || "deleted" in object) throw missing(type, id, param);
    return object;
  }

  /** The present account's objects of a type, oldest first. */
  all<T extends ObjectType>(type: T): ObjectTypes[T][] {
    return this.#newestFirst(type, [], Infinity).reverse();
  }

  /** The present account's objects whose `field` holds `value`, oldest first. */
  having<T extends ObjectType>(
    type: T,
    field: keyof ObjectTypes[T] & string,
    value: string,
  ): ObjectTypes[T][] {
    return this.#newestFirst(type, [[field, [value]]], Infinity).reverse();
  }

  /** The newest object of a type whose `field` has this value. */
  newest<T extends ObjectType>(type: T, field: string, value: string): ObjectTypes[T] | undefined {
    return this.#newestFirst(type, [[field, [value]]], 1)[0];
  }

  /** Whether to make up an object for this id: `invent` is on, the prefix fits, and there is none yet. */
  invents(id: string, ...prefixes: string[]): boolean {
    const shaped = prefixes.some((prefix) => id.startsWith(`${prefix}_`));
    return this.options.invent === true && shaped && !this.objects.locate(id);
  }

  /** `previous_attributes` holds the values that an update replaced. */
  emit(type: Stripe.Event.Type, object: Stored, previous_attributes?: object): void {
    const { account, requestId, key, late } = this.#cause;
    const named = (!late || this.#cause.named) && !this.quirks.anonymousEvents;
    const event = this.add("evt", (id) => {
      const base: Stripe.EventBase = {
        id,
        object: "event",
        ...(account !== null && { account }),
        api_version: API_VERSION,
        created: this.seconds,
        data: { object, previous_attributes },
        livemode: this.livemode,
        pending_webhooks: 0,
        request: { id: named ? requestId : null, idempotency_key: named ? key : null },
        type,
      };
      return base as Stripe.Event;
    });
    this.#delayListing(event.id);
    this.onEvent(event, late ? null : requestId);
  }

  /** Enters a movement of money in the ledger, and changes the present account's balance by it. */
  move(movement: Movement): void {
    const { account, key, requestId } = this.#cause;
    this.ledger.add({ ...movement, account, key, requestId, at: this.agenda.now });
    this.credit(BALANCE_SIGNS[movement.kind] * movement.amount, movement.currency);
  }

  balances(account = this.account): Map<string, number> {
    const balances = this.#balances.get(account) ?? new Map<string, number>();
    this.#balances.set(account, balances);
    return balances;
  }

  balance(currency: string, account = this.account): number {
    return this.balances(account).get(currency) ?? this.options.balance ?? AMPLE_BALANCE;
  }

  credit(amount: number, currency: string, account = this.account): void {
    this.balances(account).set(currency, this.balance(currency, account) + amount);
  }

  #newestFirst<T extends ObjectType>(type: T, filters: Query["filters"], limit: number): ObjectTypes[T][] {
    return this.objects.page(type, this.account, { filters, created: ANY_TIME, limit })
      .data as ObjectTypes[T][];
  }

  #delayListing(eventId: string): void {
    const { lateRate = 0, missingRate = 0, lagMs = 45_000 } = this.options.events ?? {};
    const draw = this.#random();
    if (draw >= missingRate + lateRate) return;
    this.objects.setListed(eventId, false);
    if (draw >= missingRate) this.agenda.after(lagMs, () => this.objects.setListed(eventId, true));
  }
}

/** Stored objects refer to each other by id; stripe-node's types also allow for expansion. */
export function idOf(reference: string | { id: string } | null | undefined): string | null {
  return typeof reference === "string" ? reference : (reference?.id ?? null);
}
