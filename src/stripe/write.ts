// All that the engine may know about one of Stripe's writes. The table fills it in; the engine names no resource.
import type { Reason, StripeFailure } from "../outcome.js";
import type { StripeObject, StripeRequest } from "./request.js";

/** What an object says about the write that made it, or acted on it. */
export type Reading = (
  | { status: "succeeded"; reason: "done"; error?: undefined }
  | {
      status: "authorized" | "requires_action" | "pending" | "canceled";
      reason: Reason;
      error?: StripeFailure;
    }
  | { status: "declined"; reason: "declined" | "failed"; error: StripeFailure }
) & {
  /** Nothing can change this result any more, so even an old snapshot that shows it is true. */
  final?: boolean;
};

/** A few plain values that a write's target had before the first send. They are stored. */
export type Baseline = Record<string, string | number | boolean | null>;

/** What is known besides the object. */
export interface Facts {
  request: StripeRequest;
  /** By Stripe's clock. */
  now: number;
  /**
   * `missing` if the target did not exist, and `unreadable` if Stripe refused to show it.
   * Absent for a write that takes no baseline, and for one that format 1 stored.
   */
  before?: Baseline | "missing" | "unreadable";
  /** How many tries the write may have made besides its last, each behind a saved 500. */
  repeats?: number;
  /** A send may have executed, or may yet, and no answer has said so. */
  isInDoubt?: boolean;
  /** A person has ruled that it did not happen. If it does after all, any number of retries may have come first. */
  isRuledOut?: boolean;
  /** The idempotency keys that the write has been sent under. */
  stripeKeys?: string[];
  /** Stripe has answered it with a success, if only as a replay. */
  wasAccepted?: boolean;
  /** The answers to `Write.related` so far, in order; `null` where Stripe refused the read. */
  related: (StripeObject | null)[];
  /** The ids of the objects that `Write.related` led to when the result was last read. */
  relatedIds?: string[];
  /** The object is Stripe's own reply to this write, made just now. */
  isReply?: boolean;
  /** The type of an event about the object that followed from this write. */
  eventType?: string;
}

/** A request in the same account and API version as the write. */
export type FollowUp = Pick<StripeRequest, "method" | "path" | "body">;

/** Where the objects that a create makes are listed. */
export interface Listing {
  /** With the parent's id filled in. It is the create's own path but for a few. */
  path: string;
  /** Parameters of the create by which the list can be narrowed, the narrowest first. */
  filters: string[];
  /** What the list needs in order to answer, and to hide nothing. */
  query?: Record<string, string>;
  /** It cannot be filtered by `created`. */
  undated?: boolean;
}

export interface Write {
  /** The `object` field of the result. Absent for a route that the table does not know. */
  object?: string;
  /** It makes a new object, which is then this write's alone. Otherwise others may act on the same object. */
  creates: boolean;
  /** Given for a create that takes metadata and has a list: it is stamped, and can be found. */
  list?(request: StripeRequest): Listing | undefined;
  /** A create that is stamped though it cannot be listed. `resultIn` finds it. */
  stamps?: boolean;
  /** Where the result can be read: a new object once its id is known, or the object acted on. */
  readPath(request: StripeRequest, objectId?: string): string | undefined;
  /** Whether `object` is of the type that the write returns and, unless it creates, is the one that it names. */
  isResult(object: StripeObject, request: StripeRequest): boolean;

  /** The path of a further read without which `judge`, `shows` or `baseline` cannot answer. Asked up to three times. */
  related?(object: StripeObject, facts: Facts): string | undefined;
  /** What to judge in place of a result that is not found at `path`, because it does not exist until it is paid for. */
  standIn?(path: string, facts: Facts): StripeObject | undefined;
  /** The result of a write that is known to have executed. */
  judge(object: StripeObject, facts: Facts): Reading;
  /** A success that is not `final` can turn into a failure for weeks, and is watched that long. */
  failsLate?: boolean;
  /** Each such write makes a bill of its own, so it cannot take the place of an earlier one that is still unpaid. */
  billsAnew?: boolean;

  /** What `baseline` and `resultIn` read, where that is not `readPath`: a list, or the parent. It takes no expansions. */
  targetPath?(request: StripeRequest): string;
  /**
   * Given where the proof is a total or an absence. The target is then read before the first send.
   * `missing` says that it is past what the write would do, as a subscription is that has already ended.
   */
  baseline?(object: StripeObject, facts: Facts): Baseline | "missing";
  /** For a write in doubt: whether its target, read back, shows that it executed. `judge` then says how it went. */
  shows?(object: StripeObject, facts: Facts): boolean;
  /** For a write in doubt, in place of `shows`: its result, if the answer from `targetPath` proves it done. */
  resultIn?(answer: StripeObject, facts: Facts): StripeObject | undefined;
  /** A delete whose path may name a new object by the time that it is sent again. v1 ignores a DELETE's key. */
  targetMayReturn?: boolean;
  /** For a write in doubt: the result that a refusal of a resend or of a read proves, as a 404 does for a delete. */
  impliedBy?(error: StripeFailure, facts: Facts): StripeObject | undefined;
  /** Whether a refusal is not the write's result, which its target will tell: the bank wants the customer, or it is paid already. */
  defersToTarget?(error: StripeFailure, facts: Facts): boolean;
  /** Types of event about another object, such as the parent, that prove the write done if they bear its key. */
  announcedBy?: string[];
  /** Why the write may go again under a fresh key after a saved 500 that left no trace. Absent if it may not. */
  safeToRepeat?(request: StripeRequest): string | undefined;
  /** Fixes what must be the same in every send, such as a meter event's identifier. `seed` is unique to the attempt. */
  prepare?(request: StripeRequest, seed: string): StripeRequest;

  /** The call that ends the object while it is unpaid. The object is read afterwards, unless the reply is that object. */
  cancel?(object: StripeObject, request: StripeRequest): FollowUp | undefined;
  /** That call would go through even if the object had been paid, so the object is read just before. */
  cancelUndoesPayment?: boolean;
  /** The call that captures a hold. `params` is the form of a PaymentIntent's capture. */
  capture?(object: StripeObject, params: string, request: StripeRequest): FollowUp | undefined;
  /** The id of the object whose place this one takes, as a Session does that was made by a recovery link. */
  continues?(object: StripeObject): string | undefined;
}
