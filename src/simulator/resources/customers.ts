import type Stripe from "stripe";
import { invalid, missing } from "../api-error.js";
import type { Params } from "../params.js";
import { list, listRoute, PAGING, type Route, retrieveRoute, route } from "../route.js";
import type { World } from "../world.js";

const FIELDS =
  "address description email invoice_settings metadata name phone preferred_locales shipping source";

export function getCustomer(world: World, id: string, param?: string): Stripe.Customer {
  return world.invents(id, "cus")
    ? world.add("cus", () => build(world, id), id)
    : world.get("customer", id, param);
}

/** The id in the `customer` parameter, once it is known to exist. */
export function customerFrom(world: World, params: Params): string | null {
  const id = params.string("customer");
  return id === undefined ? null : getCustomer(world, id, "customer").id;
}

function build(world: World, id: string): Stripe.Customer {
  return {
    id,
    object: "customer",
    balance: 0,
    created: world.seconds,
    default_source: null,
    description: null,
    email: null,
    invoice_settings: {
      custom_fields: null,
      default_payment_method: null,
      footer: null,
      rendering_options: null,
    },
    livemode: world.livemode,
    metadata: {},
    name: null,
    phone: null,
    shipping: null,
  };
}

function edited(customer: Stripe.Customer, params: Params): Stripe.Customer {
  const email = params.changed("email", customer.email);
  if (email !== null && !/^\S+@\S+$/.test(email))
    throw invalid("email", `Invalid email address: ${email}`, "email_invalid");
  const method = params.hash("invoice_settings").string("default_payment_method");
  return {
    ...customer,
    default_source: params.string("source") ?? customer.default_source,
    description: params.changed("description", customer.description),
    email,
    invoice_settings: { ...customer.invoice_settings, ...(method && { default_payment_method: method }) },
    metadata: params.metadata(customer.metadata),
    name: params.changed("name", customer.name),
    phone: params.changed("phone", customer.phone),
  };
}

function adjustBalance(world: World, params: Params, customerId: string): Stripe.CustomerBalanceTransaction {
  const amount = params.integer("amount", -Infinity) ?? params.missing("amount");
  const currency = params.currency() ?? params.missing("currency");
  const description = params.string("description") ?? null;
  const metadata = params.metadata();
  const customer = getCustomer(world, customerId);
  customer.balance += amount;
  const transaction = world.add<Stripe.CustomerBalanceTransaction>("cbtxn", (id) => ({
    id,
    object: "customer_balance_transaction",
    amount,
    checkout_session: null,
    created: world.seconds,
    credit_note: null,
    currency,
    customer: customer.id,
    customer_account: null,
    description,
    ending_balance: customer.balance,
    invoice: null,
    livemode: world.livemode,
    metadata,
    type: "adjustment",
  }));
  world.move({
    kind: "customer_balance",
    amount,
    currency,
    object: transaction.id,
    party: customer.id,
    description,
    metadata,
  });
  world.save(customer, "customer.updated");
  return transaction;
}

export const customerRoutes: Route[] = [
  route("POST /v1/customers", `${FIELDS} payment_method`, (world, params) => {
    const customer = world.add("cus", (id) => edited(build(world, id), params));
    world.emit("customer.created", customer);
    return customer;
  }),
  route("POST /v1/customers/:id", FIELDS, (world, params, id) => {
    const customer = edited(getCustomer(world, id), params);
    world.save(customer, "customer.updated");
    return customer;
  }),
  route("DELETE /v1/customers/:id", "", (world, _params, id) => {
    const customer = getCustomer(world, id);
    const deleted: Stripe.DeletedCustomer = { id, object: "customer", deleted: true };
    world.objects.save(deleted);
    world.objects.setListed(id, false);
    world.emit("customer.deleted", customer);
    return deleted;
  }),
  retrieveRoute("/v1/customers", "customer"),
  listRoute("/v1/customers", "customer", "email"),
  route("POST /v1/customers/:id/balance_transactions", "amount currency description metadata", adjustBalance),
  route("GET /v1/customers/:id/balance_transactions", `${PAGING} created`, (world, params, id) =>
    list(world, params, {
      url: `/v1/customers/${id}/balance_transactions`,
      type: "customer_balance_transaction",
      filters: [["customer", [getCustomer(world, id).id]]],
    }),
  ),
  route("GET /v1/customers/:id/balance_transactions/:id", "", (world, _params, customer, id) => {
    const transaction = world.get("customer_balance_transaction", id);
    if (transaction.customer !== customer) throw missing("customer_balance_transaction", id);
    return transaction;
  }),
];
