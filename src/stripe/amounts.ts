// Some writes move money without saying how much, or in which currency: a refund names only its payment.
import { itemsOf, numberAt, textAt } from "./fields.js";
import { fieldOf, pathOf, type StripeObject, type StripeRequest } from "./request.js";
import { routeOf } from "./routes.js";

export interface Money {
  amount?: number;
  currency?: string;
}

/** What a write is for: by the object that it made, or else by its request, or else as `expected`. */
export function moneyIn(request: StripeRequest, made?: StripeObject, expected?: Money): Money {
  const amount = Number(
    (made?.amount_received || made?.amount) ??
      made?.amount_total ??
      fieldOf(request, "amount") ??
      expected?.amount,
  );
  const currency = made?.currency ?? fieldOf(request, "currency") ?? expected?.currency;
  return {
    amount: Number.isFinite(amount) ? amount : undefined,
    currency:
      typeof currency === "string" && /^[a-z]{3,4}$/i.test(currency) ? currency.toLowerCase() : undefined,
  };
}

/** The object that a write takes its money from. */
export interface AmountSource {
  id: string;
  path: string;
  /** The amount, if the request gives it. */
  asked?: number;
  /** The fields that may hold the whole amount. The first that is above zero counts. */
  totals: string[];
  /** For a write that takes all that is left: the list of what has been taken, newest first. */
  partsPath?: string;
}

interface Rule {
  collection: string;
  totals: string[];
  /** The parameter that names the source, where the path does not. */
  param?: string;
  amountParam?: string;
  takesRest?: true;
}

const INTENT = { collection: "payment_intents", totals: ["amount_received", "amount"] };
const CHARGE = { collection: "charges", totals: ["amount_captured", "amount"] };

const RULES: Record<string, Rule[]> = {
  "POST /v1/refunds": [
    { ...INTENT, param: "payment_intent", takesRest: true },
    { ...CHARGE, param: "charge", takesRest: true },
  ],
  "POST /v1/transfers/:id/reversals": [{ collection: "transfers", totals: ["amount"], takesRest: true }],
  "POST /v1/application_fees/:id/refunds": [
    { collection: "application_fees", totals: ["amount"], takesRest: true },
  ],
  "POST /v1/payment_intents/:id/confirm": [INTENT],
  "POST /v1/payment_intents/:id/capture": [{ ...INTENT, amountParam: "amount_to_capture" }],
  "POST /v1/charges/:id/capture": [CHARGE],
  "POST /v1/payouts/:id/reverse": [{ collection: "payouts", totals: ["amount"] }],
  "POST /v1/invoices/:id/pay": [{ collection: "invoices", totals: ["amount_remaining", "amount_due"] }],
  "POST /v1/credit_notes": [{ collection: "invoices", totals: [], param: "invoice" }],
};

export function amountSourceOf(request: StripeRequest): AmountSource | undefined {
  const route = routeOf(request.method, pathOf(request));
  const rule = RULES[route?.name ?? ""]?.find(({ param }) => !param || fieldOf(request, param));
  if (!rule) return undefined;
  const { collection, totals, param, amountParam = "amount", takesRest } = rule;
  const id = param ? encodeURIComponent(fieldOf(request, param) ?? "") : (route?.ids[0] ?? "");
  const asked = fieldOf(request, amountParam);
  const partsPath = `${pathOf(request)}?limit=100${param ? `&${param}=${id}` : ""}`;
  return {
    id,
    path: `/v1/${collection}/${id}`,
    totals,
    asked: asked ? Number(asked) : undefined,
    partsPath: takesRest && !asked ? partsPath : undefined,
  };
}

export interface SourceReading extends Money {
  /** For a write that takes all that is left: the part that took it, if nothing is left now. */
  lastPartId?: string;
}

/** If nothing is left, the write may be what took the rest, so the newest part gives its amount. */
export function readSource(source: AmountSource, object: StripeObject, list?: StripeObject): SourceReading {
  const currency = textAt(object, "currency");
  const total = source.totals.map((field) => numberAt(object, field)).find(Boolean);
  if (source.asked !== undefined || total === undefined) return { amount: source.asked, currency };
  const parts = itemsOf(list).filter(standsAtStripe);
  const left = parts.reduce((rest, part) => rest - (numberAt(part, "amount") ?? 0), total);
  if (left > 0) return { amount: left, currency };
  return { amount: numberAt(parts[0], "amount"), currency, lastPartId: parts[0]?.id };
}

export function standsAtStripe({ status }: StripeObject): boolean {
  return status !== "failed" && status !== "canceled";
}
