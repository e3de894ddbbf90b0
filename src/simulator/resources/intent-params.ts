// Reads the parameters of a PaymentIntent's create, update and confirm.
import type Stripe from "stripe";
import { invalid, refused } from "../api-error.js";
import type { Params } from "../params.js";
import { idOf, type World } from "../world.js";
import { requireAccount } from "./accounts.js";
import { customerFrom } from "./customers.js";
import { asksForChallenge, methodOptionsFrom } from "./method-options.js";
import type { Confirmation } from "./payment-flow.js";
import { behaviourOf, methodFrom } from "./payment-methods.js";

type Intent = Stripe.PaymentIntent;

export const CONFIRM_ONLY = [
  "confirmation_token",
  "error_on_requires_action",
  "mandate",
  "mandate_data",
  "return_url",
];
const CONFIRM_ONLY_OPTIONS = [
  "blik.code",
  "card.cvc_token",
  "card.installments.plan",
  "card.moto",
  "card.network",
];
export const CAPTURE_METHODS = ["automatic", "automatic_async", "manual"] as const;

/** The method of an intent in `requires_action`. It counts as used, yet this intent may be confirmed with it again. */
export function methodInUse(intent: Intent): string | null {
  return intent.status === "requires_action" ? idOf(intent.payment_method) : null;
}

/** Applies what a create, an update or a confirm may change. */
export function edit(world: World, intent: Intent, params: Params): void {
  intent.amount = params.integer("amount", 1) ?? intent.amount;
  intent.currency = params.currency() ?? intent.currency;
  intent.allowed_payment_method_types =
    params.strings("allowed_payment_method_types") ?? intent.allowed_payment_method_types;
  intent.application_fee_amount = params.integer("application_fee_amount") ?? intent.application_fee_amount;
  intent.capture_method = params.oneOf("capture_method", CAPTURE_METHODS) ?? intent.capture_method;
  intent.description = params.changed("description", intent.description);
  intent.metadata = params.metadata(intent.metadata);
  intent.payment_method_types =
    params.strings("payment_method_types") ??
    intent.allowed_payment_method_types ??
    intent.payment_method_types;
  intent.payment_method_options = methodOptionsFrom(params) ?? intent.payment_method_options;
  intent.receipt_email = params.changed("receipt_email", intent.receipt_email);
  intent.setup_future_usage =
    params.oneOf("setup_future_usage", ["off_session", "on_session"]) ?? intent.setup_future_usage;
  intent.statement_descriptor_suffix = params.changed(
    "statement_descriptor_suffix",
    intent.statement_descriptor_suffix,
  );
  intent.transfer_group = params.changed("transfer_group", intent.transfer_group);
  intent.customer = customerFrom(world, params) ?? intent.customer;
  const method = methodFrom(world, params, idOf(intent.customer), methodInUse(intent));
  if (method === undefined) return;
  const { type, challenge } = behaviourOf(world, method);
  const open = intent.automatic_payment_methods && !intent.allowed_payment_method_types;
  const redirects = challenge !== undefined && type !== "card";
  if (open && !(redirects && intent.automatic_payment_methods?.allow_redirects === "never"))
    intent.payment_method_types = [...new Set([...intent.payment_method_types, type])];
  if (!intent.payment_method_types.includes(type)) {
    throw invalid("payment_method", `This PaymentIntent does not allow payment methods of the type ${type}.`);
  }
  intent.payment_method = method;
  intent.next_action = null;
  intent.status = "requires_confirmation";
}

function isOffSession(params: Params): boolean {
  return (
    /^(one_off|recurring)$/.test(params.string("off_session") ?? "") || params.boolean("off_session") === true
  );
}

/** For a create that does not confirm, and for an update. */
export function refuseConfirmOnly(params: Params): void {
  const options = CONFIRM_ONLY_OPTIONS.map((path) => `payment_method_options.${path}`);
  const names = [...CONFIRM_ONLY, ...options, ...(isOffSession(params) ? ["off_session"] : [])];
  const early = names.map((name) => params.find(name)).find((path) => path !== undefined);
  if (early)
    throw invalid(early, `The parameter \`${early}\` cannot be passed unless \`confirm\` is set to true.`);
}

/** Checks that the intent can be confirmed as asked, and changes nothing. */
export function confirmationFrom(intent: Intent, params: Params): Confirmation {
  const how = {
    challenge: asksForChallenge(intent.payment_method_options),
    offSession: isOffSession(params),
    returnUrl: params.string("return_url"),
    errorOnRequiresAction: params.boolean("error_on_requires_action"),
  };
  if (how.returnUrl !== undefined && !URL.canParse(how.returnUrl)) {
    throw invalid("return_url", "Not a valid URL.", "url_invalid");
  }
  if (!intent.payment_method) {
    const message = "You cannot confirm this PaymentIntent because it is missing a payment method.";
    throw refused("payment_intent_unexpected_state", message, intent.id ? { payment_intent: intent } : {});
  }
  const mayRedirect =
    intent.automatic_payment_methods?.allow_redirects === "always" &&
    !intent.allowed_payment_method_types?.every((type) => type === "card" || type === "us_bank_account");
  // A confirmation token brings the browser's return URL with it.
  if (mayRedirect && !how.offSession && !how.returnUrl && !params.has("confirmation_token")) {
    const message =
      "This PaymentIntent accepts payment methods that may redirect the customer, so you must provide a " +
      "`return_url`, or create it with `automatic_payment_methods[allow_redirects]` set to `never`.";
    throw refused(undefined, message, { param: "return_url" });
  }
  return how;
}

export function automaticMethodsFrom(params: Params): Intent["automatic_payment_methods"] {
  const automatic = params.hash("automatic_payment_methods");
  const listed = ["payment_method_types", "confirmation_method"].find((name) => params.has(name));
  const enabled = params.has("automatic_payment_methods")
    ? (automatic.boolean("enabled") ?? automatic.missing("enabled"))
    : !listed;
  if (enabled && listed) {
    const message = `You may only specify one of these parameters: automatic_payment_methods, ${listed}.`;
    throw invalid("automatic_payment_methods", message);
  }
  return enabled
    ? { allow_redirects: automatic.oneOf("allow_redirects", ["always", "never"]) ?? "always", enabled }
    : null;
}

export function transferDataFrom(world: World, params: Params): Intent["transfer_data"] {
  if (!params.has("transfer_data")) return null;
  const data = params.hash("transfer_data");
  const destination = data.string("destination") ?? data.missing("destination");
  return {
    amount: data.integer("amount", 1),
    destination: requireAccount(world, destination, "transfer_data[destination]"),
  };
}
