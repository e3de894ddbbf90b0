import type Stripe from "stripe";
import { missing } from "../api-error.js";
import { prorationFrom } from "../billing/settings.js";
import { list, PAGING } from "../lists.js";
import type { Params } from "../params.js";
import { type Route, retrieveRoute, route } from "../route.js";
import type { World } from "../world.js";
import { urlFrom } from "./checkout-sessions.js";
import { customerFrom } from "./customers.js";

type Configuration = Stripe.BillingPortal.Configuration;
type Features = Configuration["features"];
type Session = Stripe.BillingPortal.Session;

const TYPE = "billing_portal.configuration";

/** Every feature that the simulator has, all on or all off. With no `products`, any price can be chosen. */
function allFeatures(enabled: boolean): Features {
  const cancellation_reason = { enabled: false, feedback_options: null, options: [] };
  return {
    customer_update: { allowed_updates: [], enabled: false },
    invoice_history: { enabled },
    payment_method_update: { enabled, payment_method_configuration: null },
    subscription_cancel: { cancellation_reason, enabled, mode: "at_period_end", proration_behavior: "none" },
    subscription_pause: { duration: { interval_options: [], type: "indefinite" }, enabled: false },
    subscription_update: {
      billing_cycle_anchor: null,
      default_allowed_updates: enabled ? ["price", "quantity"] : [],
      enabled,
      proration_behavior: enabled ? "always_invoice" : "none",
      schedule_at_period_end: { conditions: [] },
      trial_update_behavior: "end_trial",
    },
  };
}

function editFeatures(features: Features, params: Params): void {
  for (const [name, feature] of Object.entries(features))
    feature.enabled = params.hash(name).boolean("enabled") ?? feature.enabled;
  const { subscription_cancel: cancel, subscription_update: update } = features;
  const given = params.hash("subscription_update");
  cancel.mode =
    params.hash("subscription_cancel").oneOf("mode", ["at_period_end", "immediately"]) ?? cancel.mode;
  update.default_allowed_updates = given.strings("default_allowed_updates") ?? update.default_allowed_updates;
  update.trial_update_behavior =
    given.oneOf("trial_update_behavior", ["continue_trial", "end_trial"]) ?? update.trial_update_behavior;
  if (given.has("proration_behavior")) update.proration_behavior = prorationFrom(given);
  if (!given.has("products")) return;
  update.products = given.hashes("products").map((entry) => ({
    adjustable_quantity: { enabled: true, maximum: null, minimum: 1 },
    prices: entry.strings("prices") ?? entry.missing("prices"),
    product: entry.string("product") ?? entry.missing("product"),
  }));
}

function edited(world: World, configuration: Configuration, params: Params): Configuration {
  editFeatures(configuration.features, params.hash("features"));
  const { active, business_profile: profile, default_return_url, metadata, name } = configuration;
  return {
    ...configuration,
    active: params.boolean("active") ?? active,
    business_profile: {
      ...profile,
      headline: params.hash("business_profile").changed("headline", profile.headline),
    },
    default_return_url: params.has("default_return_url")
      ? urlFrom(params, "default_return_url")
      : default_return_url,
    metadata: params.metadata(metadata),
    name: params.changed("name", name),
    updated: world.seconds,
  };
}

function blank(world: World, id: string, is_default: boolean): Configuration {
  return {
    id,
    object: TYPE,
    active: true,
    application: null,
    business_profile: { headline: null, privacy_policy_url: null, terms_of_service_url: null },
    created: world.seconds,
    default_return_url: null,
    features: allFeatures(is_default),
    is_default,
    livemode: world.livemode,
    login_page: { enabled: false, url: null },
    metadata: {},
    name: null,
    updated: world.seconds,
  };
}

/** The default stands for the settings that a real account saves in the Dashboard. */
function configurationFrom(world: World, params: Params): Configuration {
  const id = params.string("configuration");
  if (id !== undefined && !world.invents(id, "bpc")) return world.get(TYPE, id, "configuration");
  const saved = world.all(TYPE).find(({ is_default }) => is_default);
  return saved ?? world.add("bpc", (newId) => blank(world, newId, true));
}

function flowFrom(world: World, params: Params, customer: string): Session["flow"] {
  const type = params.string("type") ?? params.missing("type");
  const subscription = type.startsWith("subscription_")
    ? (params.hash(type).string("subscription") ?? params.missing(type))
    : "";
  if (subscription && world.find("subscription", subscription)?.customer !== customer) {
    throw missing("subscription", subscription, `flow_data[${type}][subscription]`);
  }
  const items = params
    .hash("subscription_update_confirm")
    .hashes("items")
    .map((item) => ({
      id: item.string("id") ?? item.missing("id"),
      price: item.string("price") ?? null,
      quantity: item.integer("quantity"),
    }));
  const after = params.hash("after_completion");
  const return_url = urlFrom(after.hash("redirect"), "return_url");
  return {
    after_completion: {
      hosted_confirmation: null,
      redirect: return_url ? { return_url } : null,
      type: after.string("type") ?? "portal_homepage",
    },
    customer_update: null,
    subscription_cancel: type === "subscription_cancel" ? { retention: null, subscription } : null,
    subscription_pause: null,
    subscription_update: type === "subscription_update" ? { subscription } : null,
    subscription_update_confirm:
      type === "subscription_update_confirm" ? { discounts: null, items, subscription } : null,
    type,
  };
}

function createSession(world: World, params: Params): Session {
  const customer = customerFrom(world, params) ?? params.missing("customer");
  const flow = params.has("flow_data") ? flowFrom(world, params.hash("flow_data"), customer) : null;
  const returnUrl = urlFrom(params, "return_url");
  const configuration = configurationFrom(world, params);
  const session = world.add<Session>("bps", (id) => ({
    id,
    object: "billing_portal.session",
    configuration: configuration.id,
    created: world.seconds,
    customer,
    customer_account: null,
    flow,
    livemode: world.livemode,
    locale: params.string("locale") ?? null,
    on_behalf_of: null,
    return_url: returnUrl ?? configuration.default_return_url,
    url: `${world.billing.origin}/portal/${id}`,
  }));
  world.emit("billing_portal.session.created", session);
  return session;
}

const PATH = "/v1/billing_portal/configurations";
const SETTINGS = "business_profile default_return_url features metadata name";

export const portalRoutes: Route[] = [
  route(
    "POST /v1/billing_portal/sessions",
    "configuration customer flow_data locale return_url",
    createSession,
  ),
  route(`POST ${PATH}`, SETTINGS, (world, params) => {
    if (!params.has("features")) params.missing("features");
    const configuration = world.add("bpc", (id) => edited(world, blank(world, id, false), params));
    world.emit("billing_portal.configuration.created", configuration);
    return configuration;
  }),
  route(`POST ${PATH}/:id`, `${SETTINGS} active`, (world, params, id) => {
    const configuration = edited(world, world.get(TYPE, id), params);
    world.save(configuration, "billing_portal.configuration.updated");
    return configuration;
  }),
  retrieveRoute(PATH, TYPE),
  route(`GET ${PATH}`, `${PAGING} active is_default`, (world, params) => {
    const matches = (found: object, name: string): boolean =>
      !params.has(name) || params.boolean(name) === Reflect.get(found, name);
    return list(world, params, {
      url: PATH,
      type: TYPE,
      filters: [],
      where: (found) => matches(found, "active") && matches(found, "is_default"),
    });
  }),
];
