// Customers, their discounts, and the ways in which they pay.
import { idAt, textAt } from "../fields.js";
import { wasThere } from "../forms.js";
import { CANCELED, CUSTOMER, failed, made } from "../readings.js";
import { fieldOf, pathOf, type StripeObject, type StripeRequest } from "../request.js";
import {
  baselineOf,
  becomes,
  CHANGES_NOTHING,
  ONCE_ONLY,
  provedBy,
  type Resources,
  type Rule,
  removes,
  repeatable,
  SHORT_LIVED,
  setsValues,
} from "../rules.js";

function discountsOf(owner: StripeObject): string[] {
  const discounts = [owner.discount, owner.discounts].flat();
  return discounts.flatMap((discount) => idAt({ discount }, "discount") ?? []);
}

/** A discount cannot be read, but its customer or subscription can. */
const deleteDiscount: Rule = {
  targetMayReturn: true,
  proof: "its owner had a discount, and no longer has that one",
  targetPath: (request) => pathOf(request).replace(/\/discount$/, ""),
  baseline(owner) {
    const [id] = discountsOf(owner);
    return id ? { id } : "missing";
  },
  resultIn(owner, facts) {
    const id = textAt(baselineOf(facts), "id");
    const discounts = discountsOf(owner);
    // Format 1 took no baseline, so any discount may be the one.
    const isKept = id === undefined ? discounts.length > 0 : discounts.includes(id);
    return wasThere(facts) && !isKept ? { id, object: "discount", deleted: true } : undefined;
  },
};

const UNATTACHED = repeatable(
  "until it is used it does nothing; one that is made for a `customer` is not repeated",
  (request: StripeRequest) => fieldOf(request, "customer") === undefined,
);

export const customers: Resources = {
  customer: { writes: { update: setsValues("validate") } },
  customer_balance_transaction: { writes: { create: { announcedBy: ["customer.updated"] } } },
  customer_session: { writes: { create: SHORT_LIVED } },
  ephemeral_key: { writes: { create: SHORT_LIVED } },
  token: { writes: { create: SHORT_LIVED } },
  funding_instructions: { writes: { create: CHANGES_NOTHING } },
  discount: { writes: { delete: deleteDiscount } },
  payment_method: {
    writes: {
      create: UNATTACHED,
      // One that has been detached can never be attached again.
      attach: { ...setsValues(), ...CHANGES_NOTHING },
      detach: {
        ...removes("it was attached, and is not", (method) =>
          Boolean(method.customer ?? method.customer_account),
        ),
        ...ONCE_ONLY,
      },
    },
  },
  payment_method_domain: { writes: { validate: CHANGES_NOTHING } },
  source: {
    states: { pending: CUSTOMER, canceled: CANCELED, failed, ...made("chargeable", "consumed") },
    writes: {
      create: UNATTACHED,
      verify: {
        followsObject: true,
        ...provedBy(
          "its verification has succeeded",
          (source) =>
            textAt(source, "code_verification.status") === "succeeded" || source.status === "chargeable",
        ),
      },
    },
  },
  bank_account: {
    states: made(
      "new",
      "validated",
      "verified",
      "verification_failed",
      "errored",
      "tokenized_account_number_deactivated",
    ),
    writes: { verify: becomes("verified") },
  },
};
