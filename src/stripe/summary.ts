// What is left of an object once its operation is pruned.
import type { StripeObject } from "./request.js";

const KEPT_FIELDS = [
  "id",
  "object",
  "status",
  "amount",
  "amount_received",
  "amount_total",
  "currency",
  "subscription",
];
/** By these an abandoned object is followed and canceled. They are kept where they are plain text, and not expanded. */
const FOLLOWED_FIELDS = ["payment_status", "latest_charge", "latest_invoice"];

export function summaryOf(object: StripeObject, isFollowed: boolean): StripeObject {
  const followed = isFollowed ? FOLLOWED_FIELDS.filter((name) => typeof object[name] === "string") : [];
  return Object.fromEntries([...KEPT_FIELDS, ...followed].map((name) => [name, object[name]]));
}
