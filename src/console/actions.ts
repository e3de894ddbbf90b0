// What each action does, and what it risks. The console and the commands show these before acting.
import type { Listed, OperatorAction } from "../operator/types.js";

interface Action {
  title: string;
  summary: string;
  /** What may go wrong. */
  risk: string;
  needsReason: boolean;
}

/** Asking Stripe risks nothing, so it is the one action that nobody need confirm. */
export type RiskyAction = Exclude<OperatorAction, "refresh">;

export const ACTIONS: Record<RiskyAction, Action> = {
  happened: {
    title: "Rule that it happened",
    summary: "payonce checks the object at Stripe against the request, and its state becomes the result.",
    risk: "The app's effects will run, such as shipping the order. If the object belongs to another purchase, this one counts as done although it is not.",
    needsReason: true,
  },
  not_happened: {
    title: "Rule that it did not happen",
    summary:
      "payonce searches Stripe once more. If it finds no trace, the operation is canceled, and you can then retry it.",
    risk: "If Stripe finishes it later, a retry moves the money twice. Stripe sets no deadline for finishing a request that ended in a server error.",
    needsReason: true,
  },
  cancel: {
    title: "Cancel",
    summary: "Sending stops, and an unpaid payment, hold or Checkout Session is canceled at Stripe.",
    risk: "A released hold cannot be captured. If the payment gets through first, it stands: canceling refunds nothing.",
    needsReason: false,
  },
  retry: {
    title: "Retry",
    summary: "The key's latest parameters go to Stripe as a new attempt.",
    risk: "This can move money. If the matter was settled another way in the meantime, it is then paid twice.",
    needsReason: false,
  },
  acknowledge: {
    title: "Acknowledge",
    summary: "The journal records that you have dealt with it, and takes it off the attention list.",
    risk: "Nothing changes at Stripe or in the app, and nobody is reminded again.",
    needsReason: true,
  },
};

export function titleOfAction(action: OperatorAction): string {
  return action === "refresh" ? "Ask Stripe now" : ACTIONS[action].title;
}

export function isOffered(action: OperatorAction, { actions }: Listed, hasStripe: boolean): boolean {
  return actions.includes(action) && (hasStripe || action === "acknowledge");
}
