// Products, prices, coupons and tax.
import { flagOf, numberAt } from "../fields.js";
import { listingOf } from "../forms.js";
import { CUSTOMER, failed, made, PROCESSING } from "../readings.js";
import { baselineOf, type Resources, type Rule, repeatable, setsValues } from "../rules.js";

const UNIQUE_REFERENCE = repeatable("Stripe takes each `reference` only once");

/** The app chooses these ids, and may give a deleted one to a new object. */
const deleteByChosenId: Rule = {
  targetMayReturn: true,
  proof: "it was there, and is gone or has been made anew",
  baseline: (target) => ({ created: numberAt(target, "created") ?? null }),
  resultIn({ id, object, created }, facts) {
    const before = baselineOf(facts)?.created;
    return before && created !== before ? { id, object, deleted: true } : undefined;
  },
};

export const catalog: Resources = {
  coupon: { writes: { delete: deleteByChosenId } },
  plan: { writes: { delete: deleteByChosenId } },
  product: { writes: { delete: deleteByChosenId } },
  price: {
    writes: {
      create: {
        // The list hides inactive prices unless it is asked for them.
        list(request) {
          const listing = listingOf("/v1/prices", request);
          return listing && flagOf(request, "active") === false
            ? { ...listing, query: { active: "false" } }
            : listing;
        },
      },
      update: setsValues("transfer_lookup_key"),
    },
  },
  "tax.calculation": { writes: { create: repeatable("it only works out a sum, and expires unused") } },
  "tax.transaction": {
    writes: { create_from_calculation: UNIQUE_REFERENCE, create_reversal: UNIQUE_REFERENCE },
  },
  "tax.registration": { states: made("scheduled", "active", "expired") },
  "tax.settings": { states: made("pending", "active") },
  "v2.commerce.product_catalog_import": {
    states: {
      awaiting_upload: CUSTOMER,
      processing: PROCESSING,
      failed,
      ...made("succeeded", "succeeded_with_errors"),
    },
  },
};
