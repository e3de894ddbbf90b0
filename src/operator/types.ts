import type { Attention, Outcome, Reason, Status, Verdict } from "../outcome.js";
import type { StripeObject } from "../stripe/request.js";

export type Mode = "test" | "live";

/** An outcome, with what a listing shows beside it. */
export type Listed = Outcome<StripeObject> & {
  /** Such as `pay` or `POST /v1/refunds`. */
  call: string;
  /** In the currency's minor unit. A refund's are known only once Stripe has answered, unless the call gave them. */
  amount?: number;
  currency?: string;
  objectId?: string;
  /** The connected account. */
  account?: string;
  createdAt: number;
  /** Pass as `before` to list what follows this entry. */
  cursor: string;
};

export interface ListFilter {
  status?: Status | Status[];
  /** Only those that need a person. */
  attention?: boolean;
  /** Only those created at or after this time. */
  since?: number | Date;
  before?: string;
  /** 1,000 by default; 10,000 at most. */
  limit?: number;
}

/** One request that left, or may have. */
export interface Send {
  at: number;
  /** `write` is the call's own request; for `pay`, the create. */
  action: "write" | "confirm" | "capture" | "cancel";
  stripeKey: string;
  verdict: Verdict;
  statusCode?: number;
  requestId?: string;
  replayed?: boolean;
  tookMs: number;
  /** The wait really taken since the previous send of the same call. */
  waitedMs?: number;
}

/** Anything else that bears on an attempt. */
export interface Note {
  at: number;
  note: "evidence" | "lease_lapsed" | "requested" | "ruling" | "acknowledged" | "attention";
  detail: string;
  /** Who ruled or acknowledged. */
  by?: string;
}

export interface AttemptStory {
  number: number;
  status: Status;
  reason: Reason;
  startsAt: number;
  objectId?: string;
  /** As the caller gave them, by their names in a form. Empty once pruned. */
  parameters: Record<string, string>;
  /** Oldest first. A long one keeps its beginning and its end. */
  history: (Send | Note)[];
}

/** One run of an effect, an event handler or `onAlert`. */
export interface Task {
  /** The `id` that the handler is given. */
  id: string;
  kind: "effect" | "event" | "alert";
  name: string;
  /** The operation's key, or the event's id. */
  subject: string;
  state: "owed" | "done" | "parked";
  runs: number;
  createdAt: number;
  dueAt?: number;
  /** The message of its last failure. */
  error?: string;
}

export type Story = Listed & {
  mode: Mode;
  attempts: AttemptStory[];
  effects: Task[];
  /** When a worker next sends or reads; under a lease, when that ends. */
  dueAt?: number;
  /** When reconciliation next looks. */
  checkAt?: number;
  dashboardUrl?: string;
};

export interface Health {
  mode: Mode;
  namespace: string;
  now: number;
  open: Record<"authorized" | "requires_action" | "pending" | "unknown", number>;
  /** The `unknown` operations by currency. `currency` is absent for those whose request names none. */
  inDoubt: { currency?: string; amount: number; count: number }[];
  oldestDoubtAt?: number;
  attention: number;
  /** Operations that have been due for more than a minute. */
  overdue: number;
  /** `overdue` ones have been due for a quarter of an hour: no worker defines them, or an earlier one keeps failing. */
  tasks: { owed: number; overdue: number; parked: number };
  breaker: { state: "closed" | "open" | "probing"; until?: number };
  /** The rate that the fleet keeps to after a 429. */
  pacePerSecond?: number;
  /** Processes that have run `tick` or `start` in the last week, latest first. */
  workers: { name: string; seenAt: number; lastError?: string }[];
}

/** The operations created in one stretch of time, by their present status. */
export interface TrendBucket {
  from: number;
  counts: Partial<Record<Status, number>>;
}

export interface Signed {
  by: string;
  reason: string;
}

/** "It happened" takes the object's id, which is read back. A write whose result cannot be read needs none. */
export type Ruling = Signed & ({ happened: true; objectId?: string } | { happened: false });

export interface Alert {
  /** The same at each delivery of this alert. */
  id: string;
  reason: Attention;
  message: string;
  /** Absent for an event handler that was parked. */
  key?: string;
  outcome?: Outcome<StripeObject>;
}

export interface AuditOptions {
  since: number | Date;
  until?: number | Date;
  /** A connected account to audit instead of the API key's own. */
  stripeAccount?: string;
  /** Adopt the objects that the journal forgot. */
  repair?: boolean;
}

export interface Finding {
  kind: "second_effect" | "missing_at_stripe" | "forgotten";
  key: string;
  objectId: string;
  message: string;
  repaired: boolean;
}

export interface AuditReport {
  /** Objects read at Stripe, and successes read in the journal. */
  objects: number;
  operations: number;
  findings: Finding[];
}

/** All that needs the database alone. */
export interface Journal {
  /** The journal's answer; `undefined` for a key never seen. */
  get<T = StripeObject>(key: string): Promise<Outcome<T> | undefined>;
  /** Newest first. */
  list(filter?: ListFilter): Promise<Listed[]>;
  /** By key, object id, request id or Stripe's idempotency key. */
  find(text: string): Promise<Listed[]>;
  story(key: string): Promise<Story | undefined>;
  health(): Promise<Health>;
  /** Oldest first, empty buckets included. */
  trend(options: { since: number | Date; bucketMs: number }): Promise<TrendBucket[]>;
  /** Effects and handlers that failed too often. At most 1,000. */
  parked(): Promise<Task[]>;
  /** Makes a parked task due again. False if there is none with this id. */
  rerun(taskId: string): Promise<boolean>;
  /** Records that a person has dealt with a correction, and takes the operation off the attention list. */
  acknowledge(key: string, signed: Signed): Promise<Outcome<StripeObject>>;
  /** Drops the bodies of finished operations, never the fact that a key ran. 90 days by default, 32 at least. */
  prune(options?: { olderThanMs?: number }): Promise<{ operations: number; tasks: number; events: number }>;
  close(): Promise<void>;
}
