// The keys of `once.customer` and `once.subscribe` do not stand for one write. Each stands for one live object at a
// time, and may make another when that one has ended. This is what sets the three ways of making one apart.
import { idAt, textAt } from "./fields.js";
import type { Name } from "./names.js";
import { DAY_MS, type StripeObject } from "./request.js";

export type Lasting = "customer" | "checkout" | "subscription";

interface Rules {
  /** Other parameters replace an attempt that is unpaid. Otherwise they are not compared. */
  replaces: boolean;
  /** It charges as soon as it is sent, so only `retry` may send it again once the key's object has ended. */
  charges: boolean;
  /** Before each first send, Stripe is searched for a live object that would make it a second. */
  mayExist: boolean;
  /** How long a write in doubt may leave no trace before another takes its place. */
  patienceMs: number;
  /** A parameter by which an object that the journal did not see made is known, though the others have changed. */
  knownBy?: string;
  /** The id of the live object that an attempt's object is, or has led to. */
  liveIdOf(object: StripeObject, hasSucceeded: boolean): string | undefined;
  /** Whether a listed object can be over, though it shows a success. */
  mayBeOver(object: StripeObject): boolean;
}

const itself: Rules["liveIdOf"] = ({ id }, hasSucceeded) => (hasSucceeded ? id : undefined);

export const LASTING: Record<Lasting, Rules> = {
  // A customer that Stripe makes a day late was never handed out, and costs less than a user who can never sign up.
  customer: {
    replaces: false,
    charges: false,
    mayExist: false,
    patienceMs: DAY_MS,
    knownBy: "email",
    liveIdOf: itself,
    mayBeOver: () => false,
  },
  // Nobody can pay a Session whose address was never handed out. One whose debit has bounced leaves its subscription live.
  checkout: {
    replaces: true,
    charges: false,
    mayExist: true,
    patienceMs: 0,
    liveIdOf: (session) => idAt(session, "subscription"),
    mayBeOver: () => true,
  },
  subscription: {
    replaces: true,
    charges: true,
    mayExist: true,
    patienceMs: Infinity,
    liveIdOf: itself,
    mayBeOver: hasEnded,
  },
};

export function hasEnded({ status }: StripeObject): boolean {
  return status === "canceled" || status === "incomplete_expired";
}

export function isPaidUp({ status }: StripeObject): boolean {
  return status === "active" || status === "trialing";
}

const CUSTOMER_KEY = "payonce|customer|";

/** Apps name a customer by a bare id, which may well be an order's too. */
export function customerKey(key: string): string {
  return `${CUSTOMER_KEY}${key}`;
}

/** The name in metadata that ties a Session, and the subscription that it makes, to their key. */
export const PLAN_MARK = "payonce_subscription";

export function planMarkOf({ namespace, key }: Name): string {
  return `${namespace}|${key}`;
}

export function planMarkOn(object: StripeObject): string | undefined {
  return textAt(object, `metadata.${PLAN_MARK}`);
}

/** How an object that bears the key's stamp was made, if the key is of this kind. */
export function lastingOf(object: StripeObject, name: Name): Lasting | undefined {
  if (object.object === "customer") return name.key.startsWith(CUSTOMER_KEY) ? "customer" : undefined;
  if (planMarkOn(object) !== planMarkOf(name)) return undefined;
  if (object.object === "checkout.session") return "checkout";
  return object.object === "subscription" ? "subscription" : undefined;
}
