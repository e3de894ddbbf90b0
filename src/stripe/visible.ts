// Holds a request against an object that may be its result, where nothing but the object is left to compare.
import { flatten, type StripeObject } from "./request.js";

/** Stripe's test tokens stand for a fresh object at each use, so the object shows another id. */
const TEST_TOKEN = /^(?:pm_(?:card|usBankAccount)|tok)_?/;
/** Parameters that share their name with a field, but say how to make the object and are not kept as given. */
const NOT_KEPT =
  /^(?:expand|expires_at|trial_end|billing_cycle_anchor|capture_method|source|currency)(?:\[|$)/;

/** The names of the parameters that the object shows to have been different. */
export function visibleDifferences(asked: Map<string, string>, object: StripeObject): string[] {
  const shown = flatten(object);
  const differing = [...asked].filter(([name, value]) => {
    const found = shown.get(name) ?? shown.get(name.replace(/^(\w+)\[(\d)/, "$1[data][$2"));
    if (name === "currency") return found !== undefined && found !== value.toLowerCase();
    if (NOT_KEPT.test(name) || TEST_TOKEN.test(value)) return false;
    if (found === undefined)
      return name.startsWith("metadata[") && value !== "" && typeof object.metadata === "object";
    // A declined intent has let go of its payment method, and names it only in its error.
    if (name === "payment_method" && found === "null")
      return (shown.get("last_payment_error[payment_method][id]") ?? value) !== value;
    return found === "null" ? value !== "" : found !== value;
  });
  return differing.map(([name]) => name);
}
