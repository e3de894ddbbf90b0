// What a few generic writes do besides keeping their parameters: the mark that each leaves, and its refusal of a second.
import { refused } from "../api-error.js";
import type { Params } from "../params.js";
import type { GenericObject, ObjectType } from "../types.js";
import type { World } from "../world.js";
import { type Hash, isHash, merge } from "./fields.js";
import { addGeneric, findGeneric } from "./store.js";

/** Runs before the object is saved, and before the request's parameters are set on one that exists. */
type Consequence = (object: GenericObject, params: Params, world: World) => void;

function onlyOnce(isDone: (object: GenericObject, world: World) => unknown): Consequence {
  return (object, _params, world) => {
    if (isDone(object, world)) throw refused(undefined, `This has already been done to ${object.id}.`);
  };
}

function unique(name: string): Consequence {
  return ({ object }, params, world) => {
    const value = params.string(name);
    if (value && world.newest(object as ObjectType, name, value))
      throw refused(undefined, `A ${object} with the ${name} ${value} already exists.`);
  };
}

/** No API call creates a received credit or debit, so the one to reverse is made up unless the test made it. */
function reverses(flow: "credit" | "debit"): Consequence {
  return (reversal, params, world) => {
    const id = params.string(`received_${flow}`);
    if (!id) return;
    unique(`received_${flow}`)(reversal, params, world);
    const received = findGeneric(world, id) ?? addGeneric(world, `treasury.received_${flow}`, () => {}, id);
    merge(received, { linked_flows: { [`${flow}_reversal`]: reversal.id } });
    world.objects.save(received, id);
  };
}

function numberIn(hash: unknown, name: string): number | undefined {
  const value = isHash(hash) ? hash[name] : undefined;
  return typeof value === "number" ? value : undefined;
}

function raises(total: string): Consequence {
  return (record, params) => {
    const rise = params.hash("amount").integer("value") ?? numberIn(record.amount_requested, "value") ?? 0;
    merge(record, { [total]: { value: (numberIn(record[total], "value") ?? 0) + rise } });
  };
}

function featuresOf(params: Params): string[] {
  return Object.values((params.values().features ?? {}) as Hash).map(String);
}

function subscriptionsBut({ subscriptions }: GenericObject, features: string[]): unknown[] {
  return Array.isArray(subscriptions) ? subscriptions.filter((one) => !features.includes(one)) : [];
}

/** By route, less `POST /v1/`. */
const CONSEQUENCES: Record<string, Consequence> = {
  "billing/credit_grants/:id/void": onlyOnce((grant) => grant.voided_at),
  "billing/credit_grants/:id/expire": onlyOnce(
    ({ expires_at }, world) => typeof expires_at === "number" && expires_at <= world.seconds,
  ),
  "identity/verification_sessions/:id/redact": onlyOnce((session) => session.redaction),
  "reviews/:id/approve": onlyOnce((review) => review.closed_reason),
  "subscriptions/:id/migrate": onlyOnce(
    ({ billing_mode }) => isHash(billing_mode) && billing_mode.type === "flexible",
  ),
  "tax/transactions/create_from_calculation": unique("reference"),
  "tax/transactions/create_reversal": unique("reference"),
  "treasury/credit_reversals": reverses("credit"),
  "treasury/debit_reversals": reverses("debit"),

  "payment_records/:id/report_payment_attempt"(record, _params, world) {
    record.latest_payment_attempt_record = addGeneric(world, "payment_attempt_record", () => {}).id;
  },
  "payment_records/:id/report_payment_attempt_canceled": raises("amount_canceled"),
  "payment_records/:id/report_payment_attempt_failed": raises("amount_failed"),
  "payment_records/:id/report_payment_attempt_guaranteed": raises("amount_guaranteed"),
  "payment_records/:id/report_refund": raises("amount_refunded"),

  "financial_connections/accounts/:id/refresh"(account, params, world) {
    for (const feature of featuresOf(params))
      account[`${feature.replace(/s$/, "")}_refresh`] = {
        status: "succeeded",
        last_attempted_at: world.seconds,
      };
  },
  "financial_connections/accounts/:id/subscribe"(account, params) {
    account.subscriptions = [...subscriptionsBut(account, featuresOf(params)), ...featuresOf(params)];
  },
  "financial_connections/accounts/:id/unsubscribe"(account, params) {
    account.subscriptions = subscriptionsBut(account, featuresOf(params));
  },

  "products/:id/features"(feature, params) {
    feature.entitlement_feature = {
      id: params.string("entitlement_feature"),
      object: "entitlements.feature",
    };
  },
  "invoices/:id/attach_payment"({ id: invoice }, params, world) {
    const type = params.has("payment_record") ? "payment_record" : "payment_intent";
    const id = params.string(type);
    const attached = world.having("invoice_payment", "invoice", invoice);
    if (id && attached.some(({ payment }) => payment[type] === id))
      throw refused(undefined, `${id} is already attached to ${invoice}.`);
    const fields = { invoice, status: "open", payment: { type, [type]: id } };
    addGeneric(world, "invoice_payment", (payment) => void merge(payment, fields));
  },
  // Cash balances are not modelled, so there is always enough.
  "payment_intents/:id/apply_customer_balance"(intent) {
    if (intent.status === "succeeded") throw refused(undefined, `${intent.id} has already succeeded.`);
    merge(intent, { status: "succeeded", amount_received: intent.amount, next_action: null });
  },
};

export function applyConsequence(world: World, object: GenericObject, route: string, params: Params): void {
  CONSEQUENCES[route.replace("POST /v1/", "")]?.(object, params, world);
}
