import type Stripe from "stripe";
import { invalid } from "../api-error.js";
import { DAY, HOUR } from "../billing/calendar.js";
import { expireSession, type Order, openSession, totalsOf } from "../billing/checkout.js";
import { checkCurrency, offersFrom } from "../billing/discounts.js";
import { lineItemsOf } from "../billing/includable.js";
import { lineFrom } from "../billing/lines.js";
import { filtersFrom, list, PAGING, pageOf } from "../lists.js";
import type { Params } from "../params.js";
import { type Route, retrieveRoute, route } from "../route.js";
import type { World } from "../world.js";
import { checkAmount } from "./charges.js";
import { customerFrom } from "./customers.js";
import { CAPTURE_METHODS, transferDataFrom } from "./intent-params.js";

type Session = Stripe.Checkout.Session;

const MODES = ["payment", "setup", "subscription"] as const;
type Mode = (typeof MODES)[number];

/** The parameters that only some modes take. */
const MODES_OF: Record<string, readonly Mode[]> = {
  after_expiration: ["payment", "subscription"],
  customer_creation: ["payment", "setup"],
  discounts: ["payment", "subscription"],
  invoice_creation: ["payment"],
  line_items: ["payment", "subscription"],
  payment_intent_data: ["payment"],
  payment_method_collection: ["subscription"],
  setup_intent_data: ["setup"],
  subscription_data: ["subscription"],
};

const EXCLUSIVE = [
  ["customer", "customer_email"],
  ["customer", "customer_creation"],
  ["allow_promotion_codes", "discounts"],
] as const;

function checkCombination(params: Params, mode: Mode): void {
  const misplaced = params.names().find((name) => MODES_OF[name]?.includes(mode) === false);
  if (misplaced) throw invalid(misplaced, `You can not pass \`${misplaced}\` in \`${mode}\` mode.`);
  const pair = EXCLUSIVE.find((names) => names.every((name) => params.isHash(name) || params.string(name)));
  if (pair) throw invalid(pair[0], `You may only specify one of these parameters: ${pair.join(", ")}.`);
}

export function urlFrom(params: Params, name: string): string | null {
  const url = params.string(name) ?? null;
  if (url !== null && !URL.canParse(url)) throw invalid(name, "Not a valid URL.", "url_invalid");
  return url;
}

function orderFrom(world: World, params: Params, mode: Mode, customer: string | null): Order {
  const [intent, setup] = [params.hash("payment_intent_data"), params.hash("setup_intent_data")];
  const intentFields = {
    application_fee_amount: intent.integer("application_fee_amount") ?? null,
    capture_method: intent.oneOf("capture_method", CAPTURE_METHODS) ?? "automatic_async",
    description: intent.string("description") ?? null,
    metadata: intent.metadata(),
    receipt_email: intent.string("receipt_email") ?? null,
    setup_future_usage: intent.oneOf("setup_future_usage", ["off_session", "on_session"]) ?? null,
    transfer_data: transferDataFrom(world, intent),
    transfer_group: intent.string("transfer_group") ?? null,
  };
  const setupFields = { description: setup.string("description") ?? null, metadata: setup.metadata() };
  const offers = offersFrom(world, params, customer);
  const all = params.hashes("line_items").map((item) => lineFrom(world, item, mode === "subscription", 1));
  const [lines, extras] = [
    all.filter(({ price }) => price.recurring),
    all.filter(({ price }) => !price.recurring),
  ];
  if (mode !== "setup") {
    const { currency } = all[0]?.price ?? params.missing("line_items");
    if (all.some(({ price }) => price.currency !== currency))
      throw invalid("line_items", "All prices must be in one currency.");
    checkCurrency(offers, currency);
  }
  if (lines.length > 0 !== (mode === "subscription")) {
    throw invalid("line_items", "Subscription mode needs a recurring price, and payment mode takes none.");
  }
  const terms = params.hash("subscription_data");
  if ((terms.integer("trial_end") ?? Infinity) < world.seconds + 2 * DAY) {
    throw invalid("subscription_data[trial_end]", "trial_end must be at least 48 hours in the future.");
  }
  return { params: terms, lines, extras, offers, intentFields, setupFields };
}

function recoveryFrom(params: Params): Session["after_expiration"] {
  if (!params.has("after_expiration")) return null;
  const recovery = params.hash("after_expiration").hash("recovery");
  const enabled = recovery.boolean("enabled") ?? recovery.missing("enabled");
  const allow_promotion_codes = recovery.boolean("allow_promotion_codes") ?? false;
  return { recovery: { allow_promotion_codes, enabled, expires_at: null, url: null } };
}

function create(world: World, params: Params): Session {
  const mode = params.oneOf("mode", MODES) ?? params.missing("mode");
  checkCombination(params, mode);
  const expires_at = params.integer("expires_at") ?? world.seconds + DAY;
  if (expires_at < world.seconds + HOUR / 2 || expires_at > world.seconds + DAY) {
    throw invalid(
      "expires_at",
      "expires_at must be from 30 minutes to 24 hours after the Session is created.",
    );
  }
  const customer = customerFrom(world, params);
  const types = params.strings("payment_method_types") ?? params.strings("allowed_payment_method_types");
  const collection = params.oneOf("payment_method_collection", ["always", "if_required"]);
  const draft: Session = {
    ...BLANK,
    after_expiration: recoveryFrom(params),
    allow_promotion_codes: params.boolean("allow_promotion_codes") ?? null,
    cancel_url: urlFrom(params, "cancel_url"),
    client_reference_id: params.string("client_reference_id") ?? null,
    created: world.seconds,
    currency: params.currency() ?? (mode === "setup" && !types ? params.missing("currency") : null),
    customer,
    customer_creation: params.oneOf("customer_creation", ["always", "if_required"]) ?? null,
    customer_email: params.string("customer_email") ?? null,
    expires_at,
    livemode: world.livemode,
    metadata: params.metadata(),
    mode,
    payment_method_collection: collection ?? (mode === "payment" ? "if_required" : "always"),
    payment_method_types: types ?? ["card", "us_bank_account"],
    payment_status: mode === "setup" ? "no_payment_required" : "unpaid",
    return_url: urlFrom(params, "return_url") ?? undefined,
    success_url: urlFrom(params, "success_url"),
    ui_mode: params.string("ui_mode") ?? "hosted_page",
  };
  const order = orderFrom(world, params, mode, customer);
  const currency = (order.lines[0] ?? order.extras[0])?.price.currency ?? draft.currency;
  Object.assign(draft, totalsOf(world, draft, order), { currency });
  if (draft.amount_total && currency) checkAmount(draft.amount_total, currency);
  return openSession(world, draft, order);
}

const BLANK = {
  id: "",
  object: "checkout.session",
  adaptive_pricing: null,
  amount_subtotal: null,
  amount_total: null,
  client_secret: null,
  payment_intent: null,
  status: "open",
  url: null,
  allowed_payment_method_types: null,
  automatic_tax: { enabled: false, liability: null, provider: null, status: null },
  billing_address_collection: null,
  collected_information: null,
  consent: null,
  consent_collection: null,
  currency_conversion: null,
  custom_fields: [],
  custom_text: {
    after_submit: null,
    shipping_address: null,
    submit: null,
    terms_of_service_acceptance: null,
  },
  customer_account: null,
  customer_details: null,
  discounts: [],
  integration_identifier: null,
  invoice: null,
  invoice_creation: null,
  locale: null,
  managed_payments: null,
  origin_context: null,
  payment_link: null,
  payment_method_configuration_details: null,
  payment_method_options: null,
  permissions: null,
  recovered_from: null,
  saved_payment_method_options: null,
  setup_intent: null,
  shipping_address_collection: null,
  shipping_cost: null,
  shipping_options: [],
  submit_type: null,
  subscription: null,
  total_details: null,
  wallet_options: null,
} satisfies Partial<Session>;

const PATH = "/v1/checkout/sessions";
const FILTERS = ["payment_intent", "subscription", "customer", "status"];

export const sessionRoutes: Route[] = [
  route(
    `POST ${PATH}`,
    `after_expiration allow_promotion_codes allowed_payment_method_types cancel_url client_reference_id currency customer
     customer_creation customer_email discounts expires_at line_items metadata mode payment_intent_data
     payment_method_collection payment_method_types return_url setup_intent_data subscription_data success_url ui_mode`,
    create,
  ),
  route(`POST ${PATH}/:id`, "metadata", (world, params, id) => {
    const session = world.get("checkout.session", id);
    session.metadata = params.metadata(session.metadata);
    world.save(session);
    return session;
  }),
  route(`POST ${PATH}/:id/expire`, "", (world, _params, id) =>
    expireSession(world, world.get("checkout.session", id)),
  ),
  route(`GET ${PATH}/:id/line_items`, PAGING, (world, params, id) =>
    pageOf(lineItemsOf(world, world.get("checkout.session", id)), params),
  ),
  retrieveRoute(PATH, "checkout.session"),
  route(`GET ${PATH}`, `${PAGING} created customer_details ${FILTERS.join(" ")}`, (world, params) => {
    const email = params.hash("customer_details").string("email");
    return list(world, params, {
      url: PATH,
      type: "checkout.session",
      filters: filtersFrom(params, FILTERS),
      where: (session) => !email || (session as Session).customer_details?.email === email,
    });
  }),
];
