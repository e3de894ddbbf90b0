// An operation is all that happens under one key. It has attempts, and an attempt has sends.
// This is the stored document: every field is JSON, and none may change its meaning between releases.
import type { Note, Send as SendRecord } from "../history.js";
import type { Attention, Reason, Status, StripeFailure } from "../outcome.js";
import type { Money } from "../stripe/amounts.js";
import type { Lasting } from "../stripe/lasting.js";
import type { StripeObject, StripeRequest } from "../stripe/request.js";
import type { Facts, FollowUp } from "../stripe/write.js";

export interface Operation {
  key: string;
  createdAt: number;
  /** Never empty. The next one starts only when the last can no longer succeed. */
  attempts: Attempt[];
  /** Who may send. The lease's end is kept beside the document, so that renewing it rewrites nothing. */
  owner?: string;
  /** The latest call did not ask for what the last attempt sent. A `retry` sends `order`, or is refused. */
  changed?: { order: Order } | { differences: string[] };
  /** The ids of its effects that failed too often. */
  parked?: string[];
  /** The bodies of its attempts so far have been dropped. */
  pruned?: boolean;
  /** It came through `once.stripe` with no key, and has one that was made up for it. */
  keyless?: Keyless;
}

export interface Keyless {
  /** What identical writes share. Absent for a write that is never merged. */
  digest?: string;
  /** How many identical writes have been taken for its retry. */
  merges: number;
  /** The latest caller, by its name as the lease's owner. */
  callerId?: string;
  /** `closed`: a caller has the result, or none ever will. After `threw` and `died`, it is left over for a retry. */
  call: "waiting" | "threw" | "died" | "closed";
}

/** What the caller asked for. */
export interface Order {
  /** One write, or a payment: a create that moves no money, then a confirm. */
  protocol: "write" | "pay";
  /** Who waits for the outcome. Code written for stripe-node takes an error as final, so no worker sends for it. */
  caller: "payonce" | "stripe-node" | "nobody";
  request: StripeRequest;
  /** When it became due. */
  at: number;
  /** The first Stripe key, where it must be the caller's own whatever the namespace. */
  firstKey?: string;
  /** Each effect's statuses are stored, since the process that settles the operation may not define it. */
  effects?: Record<string, Status[]>;
  context?: unknown;
  ignore?: string[];
  sendForMs?: number;
  expireAfterMs?: number;
  /** Stands in for the request's parameters, which are gone or were never known. */
  fingerprint?: string;
  /** The names of the secret parameters whose values were taken out of `request` once it could no longer be sent. */
  withheld?: string[];
  /** The key stands for one live object at a time, which is made in this way. */
  lasting?: Lasting;
  /** Stripe is certain to refuse it, so its attempt ends with this and sends nothing. */
  refusal?: StripeFailure;
  /** Rebuilt from an object that bears the stamp of this key. */
  adopted?: boolean;
}

export interface Attempt {
  number: number;
  order: Order;
  state: State;
  /** When its status last changed. */
  since: number;
  key: KeyFacts;
  /** The names under which its write has gone out. Evidence must bear one of them. */
  marks: Mark[];
  /** When the write could first have left, by Stripe's clock. */
  sentAt?: number;
  /** The write's target as it was before the first send. */
  before?: Facts["before"];
  /** How much it is for, by the object that it takes the money from. Read only where its own object cannot tell. */
  expected?: Money & { isEstimate?: true };
  /** When a search of Stripe last found nothing under this key that the journal had forgotten. */
  clearedAt?: number;

  /** It is to end unpaid, if it still can: for good, or to make way for the order of a `replace` or a `retry`. */
  cancel?: Cancel;
  /** When Stripe is to be asked about it. Nothing is sent until it has been. */
  lookAt?: number;
  /** An event has told what the object does not show. The next read is judged with it. */
  eventType?: string;
  /** Fruitless rounds of sending or reading in a row, for the backoff between them. */
  rounds?: number;
  /** The object that an earlier try left with the customer, who can finish it until this write gets through. */
  leftOpen?: string;

  attention?: Attention;
  /** It retries something that was on the attention list, and goes back there if it fails. */
  supervised?: boolean;
  /** The statuses whose effects have been queued. */
  fired?: Status[];
  history: (SendRecord | Note)[];
}

export type State =
  /** The write is to be sent, or sent again. */
  | { is: "writing"; send: Send; reason: Reason; error?: StripeFailure }
  /** Stripe holds the key for a request that this journal does not recall. `probed` counts the guesses at it. */
  | { is: "contested"; why: "replay" | "mismatch"; at: number; probed: number; error?: StripeFailure }
  /** It may have happened, and has no send, so nothing can send it again. By `endsAt`, no trace means no. */
  | {
      is: "unknown";
      reason: Reason;
      error?: StripeFailure;
      lookedAt?: number;
      endsAt?: number;
      /** Of its last send, which bounds when that can have left. */
      doubtSince?: number;
    }
  /** The write has executed, and its result is yet to be read. */
  | { is: "located"; objectId?: string; error?: StripeFailure }
  /** Its object waits for a confirm, a customer, a capture or a bank. */
  | ({ is: "open"; standing: Standing; send?: Send } & Seen)
  | ({ is: "succeeded"; reason: "done" | "ruling"; final: boolean } & Seen)
  /** Unless `final`, it has left an object that could still be paid. `send` cancels that. */
  | ({ is: "failed"; failure: Failure; final: boolean; send?: Send } & Partial<Seen>)
  /** A person has ruled that it did not happen. People can be wrong, so it is still looked for. */
  | { is: "ruledOut"; lookedAt?: number; error?: StripeFailure };

export interface Seen {
  /** Less its secrets. */
  object: StripeObject;
  /** When the request that gave it began. */
  seenAt: number;
  /** The other objects that it was judged by, whose events are news of this one. */
  relatedIds?: string[];
}

export interface Standing {
  status: "pending" | "requires_action" | "authorized";
  reason: Reason;
  error?: StripeFailure;
}

export type Failure =
  | { status: "declined" | "rejected"; reason: Reason; error: StripeFailure }
  | { status: "canceled"; reason: Reason; error?: StripeFailure };

export interface Cancel {
  /** What to report once nothing can happen any more. */
  as: Failure;
  /** The order that takes over then. */
  next?: Order;
  /** No forgotten attempt has paid: Stripe was searched, or our own call ended the object. */
  checked?: boolean;
}

export type Action = SendRecord["action"];

/** One request under one Stripe key. */
export interface Send {
  action: Action;
  stripeKey: string;
  request: FollowUp;
  /** Set, on disk, before a byte leaves. Found by anyone but the lease's owner, it is doubt. */
  sendingSince?: number;
  /** The first send that may have executed. Stripe's memory of the key counts from then. */
  doubtSince?: number;
  /** How far Stripe's clock was ahead of ours at that time. */
  skewMs?: number;
  /** How many earlier keys of the same request ended in doubt. */
  repeats?: number;
  /** A refusal came after doubt, and was not a replay. */
  refusedInDoubt?: boolean;
  retryAt?: number;
}

/** What is known of the write's present Stripe key. */
export interface KeyFacts {
  /** How many keys the operation has passed over, in all attempts. */
  index: number;
  /** Stripe may have saved an answer under it since this time, so a replay is no surprise. */
  heldSince?: number;
  /** Stripe is known to hold a result under it, so the next attempt takes the next key. */
  spent?: boolean;
  /** An earlier send was declined, and Stripe may have saved that. Its replay is no answer to a later attempt. */
  mayHoldDecline?: boolean;
  /** It refused a request whose secrets have since been dropped, which therefore cannot be sent as a probe. */
  refusedSecret?: boolean;
  /** How many keys each confirm, capture and cancel of this attempt has used up. */
  followUps?: Partial<Record<Action, number>>;
  /** How many of those confirms came before the attempt was last reopened. */
  earlierConfirms?: number;
}

export interface Mark {
  stripeKey: string;
  /** The number in the stamp, if the request had one, and the digest of the parameters that went with it. */
  stamp?: number;
  digest?: string;
  /** For a write that is repeated: true if Stripe saved a 500 under this key, false once an event shows the try done. */
  unfinished?: boolean;
}
