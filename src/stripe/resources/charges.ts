// Charges made with the Charges API, their refunds, and what follows from a payment: disputes and reviews.
import { askedOf, flagOf, hasValues, itemsOf, numberAt, textAt } from "../fields.js";
import {
  CANCELED,
  CUSTOMER,
  DONE,
  DONE_FOR_NOW,
  failed,
  HELD,
  made,
  PROCESSING,
  type States,
} from "../readings.js";
import { DAY_MS, expandedAs, fieldOf, type StripeObject } from "../request.js";
import { ends, ONCE_ONLY, provedBy, type Resources, repeatable } from "../rules.js";
import type { Facts, Reading } from "../write.js";

/** Extended authorizations last up to 30 days. */
const LONGEST_HOLD_MS = 31 * DAY_MS;
const RELEASE = "payonce_release";

/** Since API version basil, nothing on the charge says that its hold has lapsed. */
function hasLapsed(charge: StripeObject, { eventType, now }: Facts): boolean {
  const deadline = numberAt(charge, "payment_method_details.card.capture_before");
  const endsAt = deadline ? deadline * 1000 : Number(charge.created) * 1000 + LONGEST_HOLD_MS;
  return eventType === "charge.expired" || now > endsAt;
}

function succeeded(charge: StripeObject, facts: Facts): Reading {
  const refunds = itemsOf(facts.related[0]);
  if (charge.captured === false)
    return charge.refunded || refunds.length > 0 || hasLapsed(charge, facts) ? CANCELED : HELD;
  // It was captured just as we released it, and so the customer has the money back.
  return refunds.some((refund) => textAt(refund, `metadata.${RELEASE}`)) ? CANCELED : DONE;
}

function refundsOfHold(charge: StripeObject, facts: Facts): string | undefined {
  if (facts.isReply || facts.related.length > 0 || flagOf(facts.request, "capture") !== false)
    return undefined;
  if (charge.status !== "succeeded") return undefined;
  const isUnclear =
    charge.captured === false ? !charge.refunded && !hasLapsed(charge, facts) : charge.refunded;
  return isUnclear ? `/v1/refunds?charge=${charge.id}` : undefined;
}

export const REFUND_STATES: States = {
  succeeded: DONE_FOR_NOW,
  pending: PROCESSING,
  requires_action: CUSTOMER,
  canceled: CANCELED,
  failed,
};

export const charges: Resources = {
  charge: {
    states: { succeeded, pending: PROCESSING, failed },
    follow: {
      judgedBy: "its status, and whether its hold was captured, was released or has lapsed",
      related: refundsOfHold,
      // Only a refund releases a hold on a charge, and it works on a captured one too.
      cancelUndoesPayment: true,
      cancel: ({ id, status, captured }) =>
        status === "succeeded" && captured === false
          ? { method: "POST", path: "/v1/refunds", body: `charge=${id}&metadata[${RELEASE}]=true` }
          : undefined,
      capture: ({ id }, params, request) => ({
        method: "POST",
        path: `/v1/charges/${id}/capture`,
        body: expandedAs(request, params.replace(/(?<=^|&)amount_to_capture=/, "amount=")),
      }),
    },
    writes: {
      capture: {
        ...ONCE_ONLY,
        followsObject: true,
        proof: "it was uncaptured, and is captured for the amount asked for",
        baseline: ({ captured }) => (captured ? "missing" : {}),
        shows: (charge, { request, before }) =>
          before !== "missing" &&
          charge.captured === true &&
          charge.amount_captured === Number(fieldOf(request, "amount") ?? charge.amount),
      },
    },
  },
  refund: {
    states: REFUND_STATES,
    follow: { failsLate: true },
    writes: {
      create: repeatable(
        "a payment can be refunded in full only once; a refund with an `amount` is not repeated",
        (request) => fieldOf(request, "amount") === undefined && fieldOf(request, "origin") === undefined,
      ),
      cancel: ends("canceled"),
    },
  },
  dispute: {
    states: made(
      ...["", "warning_", "appeal_"].flatMap((stage) => [`${stage}needs_response`, `${stage}under_review`]),
      "warning_closed",
      "prevented",
      "won",
      "lost",
    ),
    writes: {
      update: provedBy(
        "it has the values asked for, and was submitted if that was asked",
        (dispute, facts) => {
          const asked = askedOf(facts.request, "submit");
          const hasEvidence = [...asked.keys()].some((name) => name.startsWith("evidence["));
          const submits = flagOf(facts.request, "submit") ?? hasEvidence;
          return hasValues(dispute, asked) && !(submits && String(dispute.status).endsWith("needs_response"));
        },
      ),
      close: ends("lost", "warning_closed"),
    },
  },
  review: {
    writes: {
      approve: {
        ...provedBy("it was closed as approved", (review) => review.closed_reason === "approved"),
        ...ONCE_ONLY,
      },
    },
  },
};
