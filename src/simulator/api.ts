import { routeOf } from "../stripe/routes.js";
import { ApiError, invalid, notModelled } from "./api-error.js";
import { includable } from "./billing/includable.js";
import { parametersOf } from "./generic/catalog.js";
import { keepParameters, serveGeneric } from "./generic/routes.js";
import { Params } from "./params.js";
import { accountRoutes } from "./resources/accounts.js";
import { applicationFeeRoutes } from "./resources/application-fees.js";
import { balanceRoutes } from "./resources/balance.js";
import { portalRoutes } from "./resources/billing-portal.js";
import { chargeRoutes } from "./resources/charges.js";
import { sessionRoutes } from "./resources/checkout-sessions.js";
import { couponRoutes } from "./resources/coupons.js";
import { creditNoteRoutes } from "./resources/credit-notes.js";
import { customerRoutes } from "./resources/customers.js";
import { disputeRoutes } from "./resources/disputes.js";
import { eventRoutes } from "./resources/events.js";
import { invoiceItemRoutes } from "./resources/invoice-items.js";
import { invoiceRoutes } from "./resources/invoices.js";
import { meterEventRoutes } from "./resources/meter-events.js";
import { paymentIntentRoutes } from "./resources/payment-intents.js";
import { paymentMethodRoutes } from "./resources/payment-method-routes.js";
import { findMethod } from "./resources/payment-methods.js";
import { payoutRoutes } from "./resources/payouts.js";
import { priceRoutes } from "./resources/prices.js";
import { productRoutes } from "./resources/product-routes.js";
import { promotionCodeRoutes } from "./resources/promotion-codes.js";
import { refundRoutes } from "./resources/refunds.js";
import { searchRoutes } from "./resources/search.js";
import { setupIntentRoutes } from "./resources/setup-intents.js";
import { subscriptionRoutes } from "./resources/subscriptions.js";
import { topUpRoutes } from "./resources/top-ups.js";
import { transferRoutes } from "./resources/transfers.js";
import type { Route } from "./route.js";
import type { LoggedRequest } from "./types.js";
import type { World } from "./world.js";

/** The routes that are modelled in depth. */
const ROUTES = [
  searchRoutes,
  paymentIntentRoutes,
  refundRoutes,
  eventRoutes,
  transferRoutes,
  chargeRoutes,
  customerRoutes,
  sessionRoutes,
  payoutRoutes,
  invoiceRoutes,
  invoiceItemRoutes,
  subscriptionRoutes,
  setupIntentRoutes,
  paymentMethodRoutes,
  priceRoutes,
  productRoutes,
  couponRoutes,
  promotionCodeRoutes,
  creditNoteRoutes,
  portalRoutes,
  meterEventRoutes,
  accountRoutes,
  balanceRoutes,
  disputeRoutes,
  applicationFeeRoutes,
  topUpRoutes,
].flat();

/** Says that a reply came from a route's declaration alone. */
const GENERIC_HEADER = "payonce-simulator-route";
/** Names the parameters that were accepted, but had no consequence. */
const UNMODELLED_HEADER = "payonce-simulator-unmodelled";

const ROUTES_BY_NAME = new Map(ROUTES.map((route) => [route.name, route]));

export interface Served {
  /** The route's name, such as `POST /v1/refunds/:id/cancel`. */
  readonly route: string;
  readonly response: object;
  readonly headers?: Record<string, string>;
}

export function isV2(path: string): boolean {
  return path.startsWith("/v2/");
}

/** Runs one request against the world, and returns its response or throws an `ApiError`. */
export function callApi(world: World, request: LoggedRequest): Served {
  const { method, path } = request;
  const declared = /^\/v\d\//.test(path) ? routeOf(method, path) : undefined;
  // Stripe still serves a few routes that stripe-node no longer has.
  const modelled = declared
    ? ROUTES_BY_NAME.get(declared.name)
    : ROUTES.find((candidate) => candidate.method === method && candidate.pattern.test(path));
  const name = modelled?.name ?? declared?.name;
  if (name === undefined) {
    const message = `Unrecognized request URL (${method}: ${path}). The payonce simulator does not model it.`;
    throw new ApiError(404, "validation", { message });
  }
  const params = paramsOf(request);
  const unmodelled = params.names().filter((one) => !modelled?.accepts.has(one));
  checkNames(name, unmodelled);
  const expansions = (params.strings("expand") ?? []).map((expansion) => expansion.split("."));

  const served = modelled
    ? serveModelled(world, modelled, path, params, unmodelled)
    : {
        route: name,
        response: serveGeneric(world, name, path, params),
        headers: { [GENERIC_HEADER]: "generic" },
      };
  for (const fields of expansions) expand(world, served.response, fields);
  return served;
}

function paramsOf({ method, path, params }: LoggedRequest): Params {
  if (method !== "POST") return Params.fromForm(params);
  // An upload is multipart, and nothing in it is kept.
  return isV2(path) ? Params.fromJson(params) : Params.fromForm(path === "/v1/files" ? "" : params);
}

function checkNames(route: string, names: readonly string[]): void {
  const pages = route.startsWith("GET /v2/");
  const unknown = names.find(
    (name) => !Object.hasOwn(parametersOf(route), name) && !(pages && name === "page"),
  );
  if (unknown === undefined) return;
  const message = `Received unknown parameter: ${unknown}. If Stripe takes it, the payonce simulator does not model it.`;
  throw invalid(unknown, message, "parameter_unknown");
}

function serveModelled(
  world: World,
  route: Route,
  path: string,
  params: Params,
  unmodelled: string[],
): Served {
  // Ignoring a filter would give a wrong list.
  if (route.method === "GET" && unmodelled[0])
    throw notModelled(`the parameter ${unmodelled[0]} here`, unmodelled[0]);
  const [, id = "", childId = ""] = route.pattern.exec(path) ?? [];
  const response = route.run(world, params, id, childId);
  if (unmodelled.length === 0) return { route: route.name, response };
  keepParameters(world, response, route.name, params, unmodelled);
  return { route: route.name, response, headers: { [UNMODELLED_HEADER]: unmodelled.join(", ") } };
}

function expand(world: World, value: unknown, [field, ...rest]: string[]): void {
  if (
    field === undefined ||
    field === "id" ||
    field in Object.prototype ||
    typeof value !== "object" ||
    value === null
  )
    return;
  const resolve = (id: unknown): unknown =>
    typeof id === "string" ? (world.objects.locate(id)?.object ?? findMethod(world, id) ?? id) : id;
  const held: unknown = field in value ? Reflect.get(value, field) : includable(world, value, field);
  const child = Array.isArray(held) ? held.map(resolve) : resolve(held);
  Reflect.set(value, field, child);
  for (const item of [child].flat()) expand(world, item, rest);
}
