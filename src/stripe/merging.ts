// Which writes without a key may be taken for a retry of an identical one. A wrong guess loses a purchase.
import { flagOf } from "./fields.js";
import { digest } from "./names.js";
import { accountOf, fieldsOf, pathOf, type StripeRequest } from "./request.js";
import { mayBill } from "./resources/plan-changes.js";
import { writeOf } from "./table.js";

/** Creates that move money, or put it on a bill, by the type that they make. */
const MONEY = new Set([
  "billing.credit_grant",
  "billing.meter_event",
  "charge",
  "climate.order",
  "credit_note",
  "customer_balance_transaction",
  "fee_refund",
  "forwarding.request",
  "invoiceitem",
  "payout",
  "refund",
  "subscription",
  "subscription_item",
  "subscription_schedule",
  "topup",
  "transfer",
  "transfer_reversal",
  "v2.billing.meter_event",
]);
const MONEY_PRODUCTS = /^(?:treasury|v2\.money_management)\./;
/** Creates that move money only when this parameter is true. */
const MONEY_IF: Record<string, string> = { payment_intent: "confirm", invoice: "auto_advance" };
/** Actions that move money, on the payment or the invoice that the path names. */
const PAYS = /^\/v1\/(?:payment_intents|charges|invoices)\/[^/]+\/(?:confirm|capture|pay)$/;

/** Parameters that name a customer, a payment method or a payment, or a thing that has only one customer. */
const NAMES = [
  "customer",
  "customer_account",
  "invoice",
  "subscription",
  "payment_method",
  "confirmation_token",
  "source",
  "payment_intent",
  "charge",
  "source_transaction",
];

export function isMoneyWrite(request: StripeRequest): boolean {
  const { creates, object, billsAnew } = writeOf(request);
  // A route that the table does not know could do anything.
  if (object === undefined || PAYS.test(pathOf(request))) return true;
  // These change an object, and add to a bill each time.
  if ((billsAnew && mayBill(request)) || pathOf(request).endsWith("/add_lines")) return true;
  const condition = MONEY_IF[object];
  if (condition) return creates && flagOf(request, condition) === true;
  return creates && (MONEY.has(object) || MONEY_PRODUCTS.test(object));
}

/** What identical writes share, whatever the order of their fields. Absent for a write that is never merged. */
export function mergeDigestOf(request: StripeRequest): string | undefined {
  const path = pathOf(request);
  const pays = PAYS.test(path);
  if (!pays && !writeOf(request).creates) return undefined;
  const fields = fieldsOf(request);
  const isNamed = pays || path.startsWith("/v1/customers/") || NAMES.some((name) => fields.get(name));
  if (!isNamed && isMoneyWrite(request)) return undefined;
  const sorted = [...fields].sort(([a], [b]) => (a < b ? -1 : 1));
  return digest(path, accountOf(request), sorted);
}
