// What goes into `decide` and what comes out of it. All of it is data.
import type { PayOnceError } from "../errors.js";
import type { Requester, Ruling, Signed } from "../history.js";
import type { Attention, Outcome } from "../outcome.js";
import type { SendResult, Sent } from "../stripe/answers.js";
import type { Name } from "../stripe/names.js";
import type { StripeObject, StripeRequest } from "../stripe/request.js";
import type { Facts } from "../stripe/write.js";
import type { Attempt, Keyless, Operation, Order } from "./operation.js";

export type Event =
  // What callers and operators ask.
  | { type: "submit"; order: Order; replace: boolean; keyless?: Pick<Keyless, "digest"> }
  | { type: "resume"; order: Order; merges: number }
  | { type: "reported"; merges: number; hasResult: boolean }
  | ({ type: "cancel" } & Requester)
  | { type: "capture"; params: string }
  | ({ type: "retry"; after: number; at?: number } & Requester)
  | { type: "rule"; attempt: number; ruling: Ruling; observation: Observation }
  | ({ type: "acknowledge" } & Signed)
  | { type: "prune"; cutoff: number }
  // What came of a command.
  | { type: "sent"; command: SendCommand; result: SendResult }
  | { type: "probed"; command: ProbeCommand; result: SendResult }
  | { type: "read"; command: ReadCommand; result: ReadResult }
  | { type: "searched"; command: SearchCommand; result: SearchResult }
  // What reconciliation, webhooks and the outbox have learned.
  | { type: "evidence"; evidence: Evidence }
  | { type: "changed"; objectId: string }
  | { type: "adopt"; found: Found[]; heardBy?: Listener }
  | { type: "checked"; answered: boolean }
  | { type: "priced"; attempt: number; expected: Attempt["expected"] }
  | { type: "parked"; taskId: string; parked: boolean }
  // What has been learned about a key that lasts.
  | { type: "ended"; objectId: string }
  | { type: "live"; live: Found }
  | { type: "wanted"; order: Order }
  | { type: "untraced"; attempt: number }
  // Only that time has passed.
  | { type: "wake" };

/** Who is waiting to be told what an adoption finds, and so needs no alert. */
export type Listener = "caller" | "operator";

export type Command = SendCommand | ProbeCommand | ReadCommand | SearchCommand | { type: "wait" };

export interface SendCommand {
  type: "send";
  attempt: number;
  action: "write" | "confirm" | "capture" | "cancel";
  request: StripeRequest;
  stripeKey: string;
  /** No send may begin at or after this time, nor more than `windowMs` after the first. */
  until: number;
  windowMs: number;
  /** How far Stripe's clock was thought to be ahead. If it turns out to be further, `until` comes that much sooner. */
  skewMs: number;
  /** An earlier round may have executed it. It is safe only while Stripe remembers the key. */
  inDoubt: boolean;
}

/** Sends a guess at what Stripe holds under a key. It cannot execute: Stripe replays it, or says mismatch. */
export interface ProbeCommand {
  type: "probe";
  attempt: number;
  index: number;
  /** The guess is the attempt's own request, so Stripe's answer to it is the attempt's answer. */
  isOwn: boolean;
  request: StripeRequest;
  stripeKey: string;
  until: number;
}

export interface ReadCommand {
  type: "read";
  attempt: number;
  /** To see the target before the first send, whether a write in doubt has executed, or how one that has stands. */
  why: "baseline" | "doubt" | "result";
  request: StripeRequest;
  facts: Facts;
}

/** Lists the objects of the kind that `request` creates, for all that bear this key's stamp. */
export interface SearchCommand {
  type: "search";
  attempt: number;
  why: "first_send" | "cancel" | "replay" | "mismatch" | "doubt" | "live";
  request: StripeRequest;
  /** The earliest time of interest to a journal that is caught up, by Stripe's clock. */
  since: number;
  /** Stripe's memory of keys will not speak for the time since the last catch-up, so the search must. */
  upToNow: boolean;
}

export interface ReadResult extends SendResult {
  related: Facts["related"];
}

export interface SearchResult {
  /** False if Stripe did not show all that was asked for. What was found still counts. */
  complete: boolean;
  found: Found[];
  /**
   * For a mismatch: the list holds objects with no stamp, one of which other code may have made under this key.
   * If all that is lacking is their events, which would name their keys, `unlistedSince` is when the oldest was made.
   */
  unstamped?: { unlistedSince?: number };
  /** For a mismatch: an object bears this key's stamp in another namespace. */
  heldElsewhere?: boolean;
  /** For a key that lasts: a live object that the write would double, or else the last that has ended. */
  live?: Found;
  /** The last round of reading, if it failed. */
  failure?: SendResult;
}

/** A listed object that bears the stamp of the operation's key. */
export interface Found {
  /** The create that must have made it, less its parameters. */
  request: StripeRequest;
  object: StripeObject;
  seenAt: Sent["at"];
  /** An event led to it. A list, which gives the newest first, would have shown any later attempt's object too. */
  isAlone?: boolean;
}

/** An attempt's own object, as it was at `seenAt` or later. */
export interface Observation extends Partial<Pick<Facts, "related" | "isReply" | "eventType">> {
  object: StripeObject;
  seenAt: number;
}

/** An object that may be some attempt's, from a list or an event. */
export interface Evidence {
  object: StripeObject;
  /** Absent where the object was asked for in the operation's own account. */
  account?: string;
  /** When the read that gave it began. Absent for a snapshot, which may be stale. */
  seenAt?: number;
  event?: {
    type: string;
    createdAt: number;
    apiVersion?: string;
    stripeKey?: string;
    /** A scan has seen no later event about this object. */
    latest?: boolean;
  };
  /** For the operation's story. */
  source: string;
}

/** All that `decide` knows besides the operation and the event. */
export interface Context extends Name {
  now: number;
  /** In [0, 1). */
  random: number;
  /** How far Stripe's clock is ahead of `now`. */
  skewMs: number;
  /** When the stored operation's lease ends, if it has one. */
  leaseEndsAt: number;
  /** Whether the journal outlives its process, and so may have been lost or restored. */
  durable: boolean;
  /** Whether the journal is known to be complete, for such writes, back to where Stripe's memory of keys takes over. */
  isCaughtUp(request: StripeRequest): boolean;
  /** A person has lately been told that the journal was behind. */
  isKnownBehind?: boolean;
  /** Who would carry out a command. Evidence and operators have none, and leave what follows due for a worker. */
  actor?: Actor;
}

export interface Actor {
  /** Its name as the lease's owner. */
  id: string;
  /** A caller is waiting for the outcome. */
  callerWaits: boolean;
  /** False once its time is up, or it has been told to stop. */
  mayAct: boolean;
  /** The order of a caller who has aborted. */
  aborted?: Order;
  /** It sends a write without first reading the target. */
  skipsBaseline?: boolean;
}

/** What must follow from a change, queued in the commit that makes it. */
export type Task =
  | { kind: "effect"; name: string; attempt: number; outcome: Outcome<StripeObject>; context: unknown }
  | { kind: "alert"; reason: Attention; attempt: number; outcome: Outcome<StripeObject>; message: string };

export interface Decision {
  /** The very operation that was given, if there is nothing to save. */
  operation: Operation | undefined;
  tasks: Task[];
  /** Runs only if the save wins. */
  command?: Command;
  /** Thrown to the caller, once the save has won. */
  refused?: PayOnceError;
}
