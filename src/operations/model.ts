// An operation has attempts, an attempt has steps (one Stripe key each), and a step has sends.
// This is the stored document: every field is JSON, and none may change its meaning between releases.
import type { Note, Send } from "../operator/types.js";
import type { Attention, Reason, Status, StripeFailure } from "../outcome.js";
import { backoffMs } from "../policy/backoff.js";
import type { Name } from "../stripe/names.js";
import { MINUTE_MS, type StripeObject, type StripeRequest } from "../stripe/request.js";

export interface Operation {
  key: string;
  createdAt: number;
  /** Never empty. The next one starts only when the last can no longer succeed. */
  attempts: Attempt[];
  /** Who may send. The lease's end is kept beside the document, so that renewing it rewrites nothing. */
  owner?: string;
  /** The ids of its effects that failed too often. */
  parked?: string[];
  /** The bodies of its attempts so far have been dropped. */
  pruned?: boolean;
}

/** What the caller asked for. */
export interface Order {
  /** `client` is a write through `once.stripe`. */
  kind: "run" | "pay" | "client";
  request: StripeRequest;
  /** When it became due. */
  at: number;
  /** Each effect's statuses are stored, since the process that settles the operation may not define it. */
  effects?: Record<string, Status[]>;
  context?: unknown;
  ignore?: string[];
  sendForMs?: number;
  expireAfterMs?: number;
  /** Stands in for the request's parameters once they are pruned. */
  fingerprint?: string;
  /** Rebuilt by an audit from the object alone, so only a few of its parameters are known. */
  adopted?: boolean;
}

export type Action = Send["action"];

export interface Attempt {
  number: number;
  order: Order;
  status: Status;
  reason: Reason;
  /** When the status last changed. */
  since: number;
  error?: StripeFailure;

  /** The write in hand. */
  step?: Step;
  /** When the object is to be read. Nothing is sent until it has been. */
  readAt?: number;
  wish?: Wish;
  /** The order that takes over once this attempt can no longer succeed. */
  next?: Order;
  /** Fruitless rounds of sending or reading in a row, for the backoff between them. */
  rounds?: number;

  /** How many keys the operation's write has used up, over all attempts. */
  keyIndex: number;
  /** Stripe holds a result under the write's key, so a further attempt needs the next. */
  keySpent?: boolean;
  /** Stripe may hold an earlier attempt's rejected request under the write's key. */
  inheritsRejection?: boolean;
  /** Stripe may hold this attempt's own rejection, or lock timeout, under the key of the step in hand. */
  wasRejected?: boolean;
  /** How many keys each action has used up in this attempt. */
  spent?: Partial<Record<Action, number>>;

  /** The intent that a replaced confirm left with the customer, who can finish it until this write gets through. */
  leftOpen?: string;

  /** When the write could first have left. */
  sentAt?: number;
  /** The write is known to have executed. For a payment: the intent exists. */
  executed?: boolean;
  objectId?: string;
  value?: StripeObject;
  /** When the read that gave `value` began or, after a ruling, when nothing was last found. */
  observedAt?: number;
  /** The object can say nothing more about this attempt. */
  final?: boolean;
  /** A payment's confirm took effect, or once may have. */
  confirm?: "done" | "doubted";

  attention?: Attention;
  /** The statuses whose effects have been queued. */
  fired?: Status[];
  history: (Send | Note)[];
}

export interface Step {
  action: Action;
  stripeKey: string;
  request: StripeRequest;
  /** Set, on disk, before a byte leaves. Found by anyone but the lease's owner, it is doubt. */
  sendingSince?: number;
  /** The first send that may have executed. Stripe's memory of the key counts from then. */
  doubtSince?: number;
  /** A refusal came after doubt, and was not a replay. */
  refusedInDoubt?: boolean;
  retryAt?: number;
}

export type Wish =
  /** `status` and `reason` are what to report once nothing can happen any more. */
  { action: "cancel"; status: Status; reason: Reason } | { action: "capture"; body: string };

/** All that a transition knows besides the operation. */
export interface Moment extends Name {
  now: number;
  /** In [0, 1). */
  random: number;
}

/** Every field is there from the start: copying an object is ten times as quick when the copy adds none. */
export function firstAttempt(order: Order): Attempt {
  return {
    number: 1,
    order,
    status: "pending" as const,
    reason: "queued" as const,
    since: order.at,
    keyIndex: 0,
    history: [],
    error: undefined,
    step: undefined,
    readAt: undefined,
    wish: undefined,
    next: undefined,
    rounds: undefined,
    keySpent: undefined,
    inheritsRejection: undefined,
    wasRejected: undefined,
    spent: undefined,
    leftOpen: undefined,
    sentAt: undefined,
    executed: undefined,
    objectId: undefined,
    value: undefined,
    observedAt: undefined,
    final: undefined,
    confirm: undefined,
    attention: undefined,
    fired: undefined,
  } satisfies Record<keyof Attempt, unknown>;
}

export function isFailed({ status }: { status: Status }): boolean {
  return status === "declined" || status === "rejected" || status === "canceled";
}

export function isOpen(attempt: { status: Status }): boolean {
  return attempt.status !== "succeeded" && !isFailed(attempt);
}

/** An event told of an invoice's failure, and another may yet tell that the bank only asked for the customer. */
export function isHalfTold({ status, reason, final }: Attempt): boolean {
  return status === "declined" && reason === "failed" && !final;
}

export function lastAttempt({ attempts }: Operation): Attempt {
  return attempts[attempts.length - 1] as Attempt;
}

/** The attempt that speaks for the operation: the last or, if an earlier one turned out not to have failed, the furthest on. */
export function presentAttempt(operation: Operation): Attempt {
  const { attempts } = operation;
  if (attempts.length === 1) return lastAttempt(operation);
  return (
    attempts.find(({ status }) => status === "succeeded") ??
    attempts.find(({ status, reason }) => status === "authorized" || reason === "processing") ??
    attempts.find(isOpen) ??
    lastAttempt(operation)
  );
}

/** Transitions return what they were given when nothing changes, which spares the commit. */
export function mapAttempts(operation: Operation, change: (attempt: Attempt) => Attempt): Operation {
  const attempts = operation.attempts.map(change);
  const same = attempts.every((attempt, index) => attempt === operation.attempts[index]);
  return same ? operation : { ...operation, attempts };
}

export function changeAttempt(
  operation: Operation,
  number: number,
  change: (attempt: Attempt) => Attempt,
): Operation {
  return mapAttempts(operation, (attempt) => (attempt.number === number ? change(attempt) : attempt));
}

export function become(attempt: Attempt, status: Status, reason: Reason, now: number): Attempt {
  if (status === attempt.status) return { ...attempt, reason };
  // These describe the old status. A correction stays flagged until a person has seen it.
  const { attention } = attempt;
  const lapses = attention === "unresolved" || attention === "refused" || attention === "dropped";
  return { ...attempt, status, reason, since: now, attention: lapses ? undefined : attention };
}

/** The attempt has its answer, and nothing more is to be sent or read for it. */
export function conclude(attempt: Attempt, status: Status, reason: Reason, now: number): Attempt {
  const next = status === "succeeded" ? undefined : attempt.next;
  const ended = become(attempt, status, reason, now);
  return { ...ended, step: undefined, readAt: undefined, wish: undefined, rounds: undefined, next };
}

const HISTORY = { head: 10, tail: 40 };

export function remember(attempt: Attempt, entry: Send | Note): Attempt {
  const history = [...attempt.history, entry];
  if (history.length > HISTORY.head + HISTORY.tail) history.splice(HISTORY.head, 1);
  return { ...attempt, history };
}

export function flag(attempt: Attempt, attention: Attention, detail: string, now: number): Attempt {
  return remember({ ...attempt, attention }, { at: now, note: "attention", detail });
}

/** The wait between whole rounds of the policy: from a second up to five minutes. */
export function restMs(rounds: number, { random }: Moment): number {
  return backoffMs(rounds, { baseMs: 1_000, capMs: 5 * MINUTE_MS }, random);
}
