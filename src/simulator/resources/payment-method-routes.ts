import type Stripe from "stripe";
import { missing, refused } from "../api-error.js";
import { filtersFrom, list, PAGING } from "../lists.js";
import { listRoute, type Route, route, updateRoute } from "../route.js";
import type { World } from "../world.js";
import { getCustomer } from "./customers.js";
import {
  addConfirmationToken,
  attach,
  checkSavable,
  copyFromPlatform,
  findMethod,
  fromDetails,
  spend,
} from "./payment-methods.js";

function getMethod(world: World, id: string): Stripe.PaymentMethod {
  const method = findMethod(world, id);
  if (!method) throw missing("PaymentMethod", id);
  return method;
}

export const paymentMethodRoutes: Route[] = [
  route("POST /v1/payment_methods", "type card metadata customer payment_method", (world, params) => {
    const original = params.string("payment_method");
    return original === undefined ? fromDetails(world, params) : copyFromPlatform(world, params, original);
  }),
  route("POST /v1/payment_methods/:id/attach", "customer", (world, params, id) => {
    const owner = getMethod(world, id).customer;
    const customer = getCustomer(world, params.string("customer") ?? params.missing("customer"), "customer");
    if (owner !== customer.id) checkSavable(world, id);
    return attach(world, id, customer.id);
  }),
  route("POST /v1/payment_methods/:id/detach", "", (world, _params, id) => {
    const method = getMethod(world, id);
    if (!method.customer) throw refused(undefined, "This payment method is not attached to a customer.");
    method.customer = null;
    world.save(method, "payment_method.detached");
    spend(world, id);
    return method;
  }),
  route("POST /v1/test_helpers/confirmation_tokens", "payment_method", (world, params) => {
    const id = addConfirmationToken(world, params.string("payment_method") ?? "pm_card_visa");
    return { id, object: "confirmation_token", created: world.seconds, livemode: world.livemode };
  }),
  updateRoute("/v1/payment_methods", "payment_method", "payment_method.updated"),
  route("GET /v1/payment_methods/:id", "", (world, _params, id) => getMethod(world, id)),
  listRoute("/v1/payment_methods", "payment_method", "customer", "type"),
  route("GET /v1/customers/:id/payment_methods", `${PAGING} type`, (world, params, id) =>
    list(world, params, {
      url: `/v1/customers/${id}/payment_methods`,
      type: "payment_method",
      filters: [["customer", [getCustomer(world, id).id]], ...filtersFrom(params, ["type"])],
    }),
  ),
];
