import { type Category, categoryOf, neverConnected } from "./classify.js";
import { field, isReplay, statusOf, textField } from "./fields.js";

/** The categories in which Stripe says that it did not carry out the request that it is answering. */
const REFUSALS = new Set<Category>([
  "card_error",
  "invalid_request_error",
  "authentication_error",
  "permission_error",
  "rate_limit_error",
  "lock_timeout",
]);

/** Whether a call may have executed, now that one more of its attempts has failed with `error`. */
export function mayHaveExecutedAfter(error: unknown, alreadyInDoubt: boolean): boolean {
  const category = categoryOf(error);
  const refused = REFUSALS.has(category);
  // Only the answer saved under the key speaks for the sends that went before.
  if (refused && isReplay(error)) return false;
  if (alreadyInDoubt) return true;
  if (isFromStripeNode(error)) return mayHideASend(error, category);
  return !refused && !neverConnected(error);
}

function isFromStripeNode(error: unknown): boolean {
  return field(error, "raw") !== undefined;
}

/** stripe-node resends after a reset even with retries off, and throws only what the last send met. */
function mayHideASend(error: unknown, category: Category): boolean {
  switch (category) {
    case "card_error":
      return false;
    // A POST that had executed would have been replayed, but a DELETE that had is now a 404.
    case "invalid_request_error":
      return statusOf(error) === 404;
    // After a resend, the message goes on to say so.
    case "api_connection_error":
      return !(neverConnected(field(error, "detail")) && textField(error, "message")?.endsWith("to Stripe."));
    // Limits and API keys are checked before the idempotency key is looked up.
    default:
      return true;
  }
}
