// What came of an action, told from the state in which it left the operation.
import { presentAttempt } from "../engine/attempt.js";
import type { Operation } from "../engine/operation.js";
import type { OperatorAction, Send } from "../history.js";
import { StripeUnavailable } from "../reconcile/pages.js";
import type { Item } from "./items.js";
import { listed } from "./listing.js";
import type { ActionResult, Listed } from "./types.js";

type Told = [ActionResult["result"], string];

export function resultOf(action: OperatorAction, { key, stored, refusal }: Item): ActionResult {
  const operation = stored && listed(stored.operation);
  if (refusal || !operation || !stored)
    return { key, result: "refused", message: refusalOf(key, refusal), operation };
  const [result, message] = tell(action, operation, stored.operation);
  return { key, result, message, operation };
}

/** For a place that shows the key beside it. */
export function refusalOf(key: string, refusal: Error | undefined): string {
  if (!(refusal instanceof StripeUnavailable)) {
    const [message, named] = [refusal?.message ?? "", `${JSON.stringify(key)} `];
    return message.startsWith(named) ? `It ${message.slice(named.length)}` : message;
  }
  const answer = refusal.result.sends.at(-1)?.answer;
  const trouble = answer?.verdict === "denied" ? "Stripe refused the API key" : "Stripe did not answer";
  return `${trouble}, so nothing has changed.${answer?.error ? ` (${answer.error.message})` : ""}`;
}

function tell(action: OperatorAction, now: Listed, operation: Operation): Told {
  switch (action) {
    case "refresh":
      return [
        "done",
        now.status === "unknown"
          ? "Stripe answered, and shows no trace of it. That does not prove that it did not happen."
          : "Stripe answered. This is where it stands now.",
      ];
    case "happened":
      return ["done", `Ruled that it happened${now.objectId ? `, as ${now.objectId}` : ""}.`];
    case "not_happened":
      return ["done", "Ruled that it did not happen. Nothing is sent again unless you retry it."];
    case "acknowledge":
      return ["done", `Acknowledged.${now.attention ? " It stays listed until its effect has run." : ""}`];
    case "cancel":
      return afterCancel(now, operation);
    case "retry":
      return afterRetry(now, operation);
  }
}

function afterCancel({ status, reason }: Listed, operation: Operation): Told {
  if (reason === "ended") return ["failed", "Not canceled: it went through, and has since ended."];
  if (status === "canceled" && reason === "ruling")
    return ["done", "It was already ruled not to have happened."];
  if (status === "canceled") return ["done", "Canceled. No money moved."];
  if (status === "declined" || status === "rejected")
    return ["done", "It had already failed. Nothing is left to cancel."];
  if (status === "succeeded")
    return ["failed", "Not canceled: it went through first. A cancel reverses nothing."];
  if (status === "unknown")
    return [
      "unfinished",
      "Sending has stopped, but an earlier request may have gone through. It is now unknown.",
    ];
  if (reason === "processing") return ["failed", "Not canceled: Stripe is already processing it."];
  if (reason !== "canceling" && reason !== "reading")
    return ["failed", "Not canceled: it is still open at Stripe."];
  return ["unfinished", `Not canceled yet: ${troubleOf(operation)}. A worker will keep trying.`];
}

function afterRetry({ status, reason, error }: Listed, operation: Operation): Told {
  switch (status) {
    case "succeeded":
      return ["done", "The retry succeeded."];
    case "authorized":
      return ["done", "The retry succeeded, and the money is held."];
    case "requires_action":
      return ["unfinished", "The retry went through to Stripe, which now waits for the customer."];
    case "unknown":
      return [
        "unfinished",
        "The retry may have gone through: Stripe's answer does not say. Do not repeat it.",
      ];
    case "pending":
      return reason === "processing"
        ? ["unfinished", "The retry went through to Stripe, which is still processing it."]
        : ["unfinished", `The retry has not finished: ${troubleOf(operation)}. A worker will keep trying.`];
    default:
      return ["failed", `The retry failed too${error ? `: ${error.message}` : "."}`];
  }
}

function troubleOf(operation: Operation): string {
  const last = presentAttempt(operation).history.findLast((entry): entry is Send => "verdict" in entry);
  if (last?.verdict === "denied") return "Stripe refused the API key";
  return last?.verdict === "busy" ? "Stripe is too busy" : "Stripe did not answer";
}
