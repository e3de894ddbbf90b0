// What a person may do to an operation, and what each step risks. Both interfaces show these before acting.
import type { Listed } from "../operator/types.js";

export interface Action {
  title: string;
  /** What it does. */
  summary: string;
  /** What may go wrong. */
  risk: string;
  /** Whether the journal keeps a name and a reason for it. */
  signed: boolean;
  needsStripe: boolean;
  /** Whether to offer it. The library has the last word. */
  suits(operation: Listed): boolean;
}

export const ACTIONS = {
  happened: {
    title: "Rule that it happened",
    summary: "The object is read back from Stripe, and its state becomes the result.",
    risk: "The app's effects will run, such as shipping the order. If the object belongs to another purchase, this one counts as done although it is not.",
    signed: true,
    needsStripe: true,
    suits: ({ status }) => status === "unknown",
  },
  not_happened: {
    title: "Rule that it did not happen",
    summary: "The operation becomes canceled, and a retry may then send it again.",
    risk: "If it did happen, or Stripe finishes it later, a retry moves the money twice. Stripe sets no deadline for finishing a request that ended in a 500, and an empty search proves nothing.",
    signed: true,
    needsStripe: true,
    suits: ({ status }) => status === "unknown",
  },
  cancel: {
    title: "Cancel the operation",
    summary: "Sending stops, and an unpaid intent, hold or Checkout Session is canceled at Stripe.",
    risk: "A released hold cannot be captured. If the payment gets through first, it stands: canceling refunds nothing.",
    signed: false,
    needsStripe: true,
    suits: ({ status }) => ["authorized", "requires_action", "pending"].includes(status),
  },
  retry: {
    title: "Start another attempt",
    summary: "The same request goes to Stripe again, as a new attempt.",
    risk: "This can move money. If the matter was settled another way in the meantime, it is then paid twice.",
    signed: false,
    needsStripe: true,
    suits: ({ status }) => ["declined", "rejected", "canceled"].includes(status),
  },
  acknowledge: {
    title: "Acknowledge",
    summary: "The journal records that you have dealt with it, and takes it off the attention list.",
    risk: "Nothing changes at Stripe or in the app, and nobody is reminded again.",
    signed: true,
    needsStripe: false,
    suits: ({ attention, status }) =>
      attention !== undefined && attention !== "effect_parked" && status !== "unknown",
  },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;
export const ACTION_NAMES = Object.keys(ACTIONS) as ActionName[];
