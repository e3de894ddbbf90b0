// Paying an invoice is one try at an object that others pay too, so it is judged by its own charge.
// The invoice's tries share one PaymentIntent, and ours is the first charge on it after the baseline's, unless an event names another.
import { flagOf, idAt, itemsAfter, itemsOf, numberAt, objectAt, textAt } from "../fields.js";
import { CANCELED, DONE, failed, lastFailureOf, PROCESSING, UNFAMILIAR } from "../readings.js";
import { EVENTS_KEPT_MS, fieldOf, type StripeObject } from "../request.js";
import { baselineOf, type Rule, repeatable } from "../rules.js";
import type { Facts, Reading } from "../write.js";

const AUTHENTICATE: Reading = { status: "requires_action", reason: "authentication_required" };
const NEEDS_CUSTOMER = ["authentication_required", "invoice_payment_intent_requires_action"];
/** In test mode a name such as `pm_card_visa` stands for a new PaymentMethod at each use. */
const TEST_METHOD = /^pm_(?:card|usBankAccount|[a-z]+_?[dD]ebit)/;
/** How long a charge may take from its creation to its first event. */
const ANNOUNCED_WITHIN_S = 30;

export function paymentsPath({ id }: StripeObject): string {
  return `/v1/invoice_payments?invoice=${id}&limit=100&expand[]=data.payment.payment_intent`;
}

/** Before API version basil, the invoice names its intent. Since then, one of its payments does. */
export function intentPath(invoice: StripeObject): string | undefined {
  if (!("payment_intent" in invoice)) return paymentsPath(invoice);
  const id = idAt(invoice, "payment_intent");
  return id && `/v1/payment_intents/${id}`;
}

function intentOf({ related: [first] }: Facts): StripeObject | undefined {
  return intentIn(first);
}

/** `first` is the answer from `intentPath`. */
export function intentIn(first: StripeObject | null | undefined): StripeObject | undefined {
  if (first?.object === "payment_intent") return first;
  const payment = itemsOf(first).find(({ is_default }) => is_default);
  return objectAt(payment, "payment.payment_intent");
}

/** Its status alone tells the result. */
function isPlain(invoice: StripeObject, facts: Facts): boolean {
  const isSettled = facts.isReply || baselineOf(facts)?.status === "paid";
  return isSettled || invoice.status === "draft" || flagOf(facts.request, "paid_out_of_band") === true;
}

function related(invoice: StripeObject, facts: Facts): string | undefined {
  if (isPlain(invoice, facts)) return undefined;
  if (facts.related.length === 0) return intentPath(invoice);
  const [intent, before] = [intentOf(facts), baselineOf(facts)?.charge];
  if (!intent || before === undefined || latestCharge(intent) === before) return undefined;
  if (facts.related.length === 1) return `/v1/charges?payment_intent=${intent.id}&limit=100`;
  const unclear = facts.related.length === 2 ? unclearCharge(facts) : undefined;
  return unclear && eventsPath(unclear);
}

/** Another's try may have failed just before ours went through, or while ours is yet to. A charge's event names its key. */
function unclearCharge(facts: Facts): StripeObject | undefined {
  const [paid, own] = [alikeCharges(facts).find(hasNotFailed), ownCharge(facts)];
  if (paid) return paid === own ? undefined : paid;
  return facts.isInDoubt && !facts.isRuledOut ? own : undefined;
}

function eventsPath(charge: StripeObject): string {
  const from = numberAt(charge, "created") ?? 0;
  const types = hasNotFailed(charge)
    ? "types[]=charge.succeeded&types[]=charge.pending"
    : "types[]=charge.failed";
  return `/v1/events?${types}&created[gte]=${from}&created[lte]=${from + ANNOUNCED_WITHIN_S}&limit=100`;
}

function latestCharge(intent: StripeObject | undefined): string | null {
  return idAt(intent, "latest_charge") ?? idAt(intent, "charges.data.0") ?? null;
}

function hasNotFailed({ status }: StripeObject): boolean {
  return status !== "failed";
}

/** The charges since the baseline that this write could have made, oldest first. */
function alikeCharges(facts: Facts): StripeObject[] {
  const method = fieldOf(facts.request, "payment_method");
  const alike = itemsAfter(facts.related[1], baselineOf(facts)?.charge).filter(
    (charge) => !method || TEST_METHOD.test(method) || idAt(charge, "payment_method") === method,
  );
  return alike.filter((charge) => hasNotFailed(charge) || !isAnothersFailure(charge, facts));
}

function isAnothersFailure(charge: StripeObject, facts: Facts): boolean {
  // A card's decline is answered with an error, so after a success it was another's try, whatever the events show.
  if (facts.wasAccepted && textAt(charge, "payment_method_details.type") === "card") return true;
  const key = keyOf(charge, facts);
  return key !== undefined && facts.stripeKeys?.includes(key) === false;
}

function ownCharge(facts: Facts): StripeObject | undefined {
  const alike = alikeCharges(facts);
  const named = alike.find((charge) => facts.stripeKeys?.includes(keyOf(charge, facts) ?? ""));
  const possible = alike.filter((charge, index) => mayBeOwn(charge, index, facts));
  return named ?? possible.find(hasNotFailed) ?? possible[0];
}

/** The idempotency key that the charge's event names. */
function keyOf({ id }: StripeObject, facts: Facts): string | undefined {
  const event = itemsOf(facts.related[2]).find((one) => idAt(one, "data.object") === id);
  return textAt(event, "request.idempotency_key");
}

/** `index` is the charge's place among those that the write could have made. */
function mayBeOwn(charge: StripeObject, index: number, facts: Facts): boolean {
  // Once its events are gone, nothing can show that the charge which paid was another's.
  const isUntraceable = Number(charge.created) * 1000 + EVENTS_KEPT_MS < facts.now;
  if (!facts.isRuledOut) return index <= (facts.repeats ?? 0) || isUntraceable;
  // A later charge overturns a ruling only if its events have been asked for, and name no other key.
  return index === 0 || (facts.related.length > 2 && !keyOf(charge, facts) && !isUntraceable);
}

function judge(invoice: StripeObject, facts: Facts): Reading {
  const intent = isPlain(invoice, facts) ? undefined : intentOf(facts);
  const charge = intent && ownCharge(facts);
  // Where the bank asked for the customer, the try goes on in their hands.
  if (charge && charge.failure_code !== "authentication_required") {
    if (charge.status !== "failed") return charge.status === "succeeded" ? DONE : PROCESSING;
    return (latestCharge(intent) === charge.id && declined(intent)) || failed(charge);
  }
  if (invoice.status === "paid") {
    // With no baseline, the intent's last try is taken for ours.
    const wasPassedOver =
      baselineOf(facts)?.charge === undefined && intent?.status === "canceled" && latestCharge(intent);
    return wasPassedOver ? failed(invoice) : DONE;
  }
  if (invoice.status === "void") return CANCELED;
  if (invoice.status !== "open" && invoice.status !== "uncollectible") return UNFAMILIAR;
  if (!intent) return byEvent(invoice, facts);
  if (intent.status === "processing" || intent.status === "succeeded") return PROCESSING;
  const error = lastFailureOf(intent);
  if (charge || intent.status === "requires_action" || error?.code === "authentication_required")
    return AUTHENTICATE;
  return error ? { status: "declined", reason: "declined", error } : PROCESSING;
}

function declined(intent: StripeObject): Reading | undefined {
  const error = lastFailureOf(intent);
  return error && { status: "declined", reason: "declined", final: true, error };
}

/** For an API key that may not read the payment. A failure is also announced when the bank asks for the customer. */
function byEvent(invoice: StripeObject, { eventType }: Facts): Reading {
  if (eventType === "invoice.payment_action_required") return { ...AUTHENTICATE, final: true };
  return eventType === "invoice.payment_failed" ? failed(invoice) : PROCESSING;
}

export const payInvoice: Rule = {
  judgedBy: "its own charge, whoever pays the invoice later; an invoice that was already paid has succeeded",
  related,
  judge,
  proof: "the invoice is paid, or has a new try at payment",
  baseline: (invoice, facts) => ({
    status: String(invoice.status),
    // A payment that Stripe refused to show may have had any number of tries.
    ...(facts.related[0] !== null && {
      charge: latestCharge(intentOf(facts)),
      waited: intentOf(facts)?.status === "requires_action",
    }),
  }),
  shows: (invoice, facts) =>
    invoice.status === "paid" ||
    ownCharge(facts) !== undefined ||
    (intentOf(facts)?.status === "requires_action" && baselineOf(facts)?.waited === false),
  defersToTarget: ({ code = "", message }) => NEEDS_CUSTOMER.includes(code) || /already paid/i.test(message),
  ...repeatable("an invoice can be paid only once"),
};
