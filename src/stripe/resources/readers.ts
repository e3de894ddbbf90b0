// A Terminal reader shows only its latest action, and the next customer's takes its place. So a payment or a refund
// on a reader is judged by the intent or the refund as well.
import { askedOf, hasValues, idAt, itemsAfter, itemsOf, objectAt, textAt } from "../fields.js";
import {
  byStatus,
  CANCELED,
  DONE,
  failed,
  lastFailureOf,
  made,
  PROCESSING,
  UNFAMILIAR,
} from "../readings.js";
import { fieldOf, pathOf, type StripeObject, type StripeRequest } from "../request.js";
import { baselineOf, provedBy, type Resources, type Rule } from "../rules.js";
import type { Facts, Reading } from "../write.js";
import { REFUND_STATES } from "./charges.js";
import { judgeIntent, paymentIntentCall, WENT_THROUGH } from "./intents.js";

const SUBJECTS = ["payment_intent", "setup_intent", "charge"];
const judgeRefund = byStatus(REFUND_STATES);

function typeOf(request: StripeRequest): string {
  return pathOf(request).split("/").at(-1) ?? "";
}

/** The reader's action, if it is of the type and about the payment that the request names. */
function ownAction(reader: StripeObject, request: StripeRequest): StripeObject | undefined {
  const [action, type] = [objectAt(reader, "action"), typeOf(request)];
  const differs = (name: string): boolean => {
    const [asked, found] = [fieldOf(request, name), idAt(action, `${type}.${name}`)];
    return asked !== undefined && found !== undefined && asked !== found;
  };
  return (action?.type ?? type) === type && !SUBJECTS.some(differs) ? action : undefined;
}

function related(reader: StripeObject, { request, related }: Facts): string | undefined {
  const kind = SUBJECTS.find((name) => fieldOf(request, name));
  if (!kind || related.length > 0 || ownAction(reader, request)?.status === "in_progress") return undefined;
  const id = encodeURIComponent(fieldOf(request, kind) ?? "");
  if (typeOf(request) !== "refund_payment") return `/v1/${kind}s/${id}`;
  return `/v1/refunds?${kind}=${id}&limit=100${fieldOf(request, "amount") ? "" : "&expand[]=data.charge"}`;
}

function stands({ status }: StripeObject): boolean {
  return status !== "failed" && status !== "canceled";
}

/** The new ones for the amount asked for, or for all that was left, oldest first. */
function alikeRefunds(facts: Facts): StripeObject[] {
  const before = baselineOf(facts);
  const amount = fieldOf(facts.request, "amount");
  return itemsAfter(before && facts.related[0], before?.refund).filter((refund) => {
    const charge = objectAt(refund, "charge");
    const left = Number(charge?.amount_captured) - Number(before?.refunded);
    return amount ? refund.amount === Number(amount) : refund.amount === left || charge?.refunded === true;
  });
}

function isNamed({ id }: StripeObject, reader: StripeObject, { request }: Facts): boolean {
  return id === idAt(ownAction(reader, request), "refund_payment.refund");
}

/** One that has failed counts if the reader names it. */
function refundOf(reader: StripeObject, facts: Facts): StripeObject | undefined {
  const alike = alikeRefunds(facts);
  return alike.findLast(stands) ?? alike.find((refund) => isNamed(refund, reader, facts));
}

/** The write's refund, if no other could be taken for it. The reader may name a later action's. */
function certainRefund(reader: StripeObject, facts: Facts): StripeObject | undefined {
  const [first, second] = alikeRefunds(facts);
  return first && (isNamed(first, reader, facts) || (!second && stands(first))) ? first : undefined;
}

/** What the intent or the refund says, if the action got as far as that. It can, though the reader reports a failure. */
function bySubject(reader: StripeObject, facts: Facts): Reading | undefined {
  const [subject] = facts.related;
  if (typeOf(facts.request) === "refund_payment") {
    const refund = refundOf(reader, facts);
    return refund?.status === "succeeded" ? DONE : refund && judgeRefund(refund, facts);
  }
  const status = String(subject?.status);
  if (typeOf(facts.request) === "collect_payment_method")
    return status === "requires_confirmation" || WENT_THROUGH.includes(status) ? DONE : undefined;
  return subject && WENT_THROUGH.includes(status) ? judgeIntent(subject, facts) : undefined;
}

function judge(reader: StripeObject, facts: Facts): Reading {
  const action = ownAction(reader, facts.request);
  const [subject] = facts.related;
  if (action?.status === "in_progress") return PROCESSING;
  if (subject?.status === "canceled") return CANCELED;
  const reading = bySubject(reader, facts);
  if (reading) return reading;
  if (action)
    return action.status === "succeeded" ? DONE : action.status === "failed" ? failed(action) : UNFAMILIAR;
  if (facts.eventType === "terminal.reader.action_succeeded" && subject === undefined) return DONE;
  // The reader has gone on to something else, and only the subject can say that nothing came of ours.
  if (!subject) return reader.action || subject === null ? UNFAMILIAR : CANCELED;
  const error = lastFailureOf(subject);
  return error ? { status: "declined", reason: "declined", final: true, error } : CANCELED;
}

const action: Rule = {
  judgedBy: "the reader's action, and the intent or refund that it is about",
  related,
  judge,
  proof: "the reader shows this action where it did not before, or its intent or refund has gone through",
  baseline: (reader, facts) => ({
    action: textAt(ownAction(reader, facts.request), "status") ?? null,
    refund: itemsOf(facts.related[0])[0]?.id ?? null,
    refunded: itemsOf(facts.related[0])
      .filter(stands)
      .reduce((sum, { amount }) => sum + Number(amount), 0),
    wasDone: bySubject(reader, facts) !== undefined,
  }),
  shows(reader, facts) {
    const [before, status] = [baselineOf(facts), ownAction(reader, facts.request)?.status];
    if (!before || before.wasDone) return false;
    return bySubject(reader, facts) !== undefined || (status !== undefined && status !== before.action);
  },
};

const payment: Rule = {
  ...action,
  // `cancel_action` would end whichever action is running by then, perhaps the next customer's.
  cancel: (_reader, request) => paymentIntentCall(fieldOf(request, "payment_intent"), "cancel"),
  capture: (_reader, params, request) =>
    paymentIntentCall(fieldOf(request, "payment_intent"), "capture", params),
};

/** A refund can fail weeks later, when neither the reader nor the list tells which it was. So it is read by its id. */
const refund: Rule = {
  ...action,
  judgedBy:
    "the reader's action, and its refund, which is followed if it can be told from others and the reader still exists",
  failsLate: true,
  related(reader, facts) {
    const [known] = facts.relatedIds ?? [];
    if (facts.related.length > (known ? 0 : 1)) return undefined;
    const id = known ?? certainRefund(reader, facts)?.id;
    return id ? `/v1/refunds/${id}` : related(reader, facts);
  },
  judge(reader, facts) {
    const own = facts.related.find((one) => one?.object === "refund");
    if (own) return judgeRefund(own, facts);
    return facts.relatedIds ? UNFAMILIAR : judge(reader, facts);
  },
};

export const readers: Resources = {
  "terminal.reader": {
    states: made("online", "offline"),
    writes: {
      process_payment_intent: payment,
      confirm_payment_intent: payment,
      collect_payment_method: action,
      process_setup_intent: action,
      refund_payment: refund,
      collect_inputs: action,
      // Its action stays in progress for as long as the cart is shown.
      set_reader_display: provedBy("the reader shows the cart asked for", (reader, { request }) => {
        const display = objectAt(reader, "action.set_reader_display");
        return display !== undefined && hasValues(display, askedOf(request));
      }),
      cancel_action: {
        proof: "an action was running, and it is cleared or canceled",
        baseline: (reader) => ({ wasRunning: textAt(reader, "action.status") === "in_progress" }),
        shows: (reader, facts) =>
          baselineOf(facts)?.wasRunning === true &&
          (!reader.action || textAt(reader, "action.failure_code") === "customer_canceled"),
      },
    },
  },
};
