import type Stripe from "stripe";
import { invalid } from "../api-error.js";
import type { Params } from "../params.js";
import { childRoutes, listRoute, type Route, remove, retrieveRoute, route } from "../route.js";
import { idOf, type World } from "../world.js";
import { attach, checkSavable } from "./payment-methods.js";

type BalanceChange = Stripe.CustomerBalanceTransaction;

const FIELDS = "card description email invoice_settings metadata name phone source";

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

function edited(world: World, customer: Stripe.Customer, params: Params): Stripe.Customer {
  const email = params.changed("email", customer.email);
  if (email !== null && !/^\S+@\S+$/.test(email))
    throw invalid("email", `Invalid email address: ${email}`, "email_invalid");
  const source = params.string("source") ?? params.string("card");
  if (source !== undefined) checkSavable(world, source, "source");
  const method = params
    .hash("invoice_settings")
    .changed("default_payment_method", idOf(customer.invoice_settings.default_payment_method));
  return {
    ...customer,
    default_source: source ?? customer.default_source,
    description: params.changed("description", customer.description),
    email,
    invoice_settings: { ...customer.invoice_settings, default_payment_method: method },
    metadata: params.metadata(customer.metadata),
    name: params.changed("name", customer.name),
    phone: params.changed("phone", customer.phone),
  };
}

export function addCustomer(world: World, fields: Partial<Stripe.Customer>): Stripe.Customer {
  const customer = world.add("cus", (id) => ({ ...build(world, id), ...fields }));
  world.emit("customer.created", customer);
  return customer;
}

/** Changes what the customer owes. It makes no ledger entry. */
export function changeBalance(
  world: World,
  customerId: string,
  fields: Pick<BalanceChange, "amount" | "currency"> & Partial<BalanceChange>,
): BalanceChange {
  const customer = getCustomer(world, customerId);
  customer.balance += fields.amount;
  const transaction = world.add<BalanceChange>("cbtxn", (id) => ({
    id,
    object: "customer_balance_transaction",
    checkout_session: null,
    created: world.seconds,
    credit_note: null,
    customer: customer.id,
    customer_account: null,
    description: null,
    ending_balance: customer.balance,
    invoice: null,
    livemode: world.livemode,
    metadata: {},
    type: "adjustment",
    ...fields,
  }));
  world.save(customer, "customer.updated");
  return transaction;
}

function adjustBalance(world: World, params: Params, customerId: string): BalanceChange {
  const fields = {
    amount: params.integer("amount", -Infinity) ?? params.missing("amount"),
    currency: params.currency() ?? params.missing("currency"),
    description: params.string("description") ?? null,
    metadata: params.metadata(),
  };
  const transaction = changeBalance(world, customerId, fields);
  world.move({ kind: "customer_balance", object: transaction.id, party: customerId, ...fields });
  return transaction;
}

export const customerRoutes: Route[] = [
  route("POST /v1/customers", `${FIELDS} payment_method`, (world, params) => {
    const method = params.string("payment_method");
    if (method !== undefined) checkSavable(world, method);
    const customer = world.add("cus", (id) => edited(world, build(world, id), params));
    if (method !== undefined) {
      const { id } = attach(world, method, customer.id);
      if (customer.invoice_settings.default_payment_method === method)
        customer.invoice_settings.default_payment_method = id;
    }
    world.save(customer, "customer.created");
    return customer;
  }),
  route("POST /v1/customers/:id", FIELDS, (world, params, id) => {
    const customer = edited(world, getCustomer(world, id), params);
    world.save(customer, "customer.updated");
    return customer;
  }),
  route("DELETE /v1/customers/:id", "", (world, _params, id) => {
    const customer = getCustomer(world, id);
    world.billing.customerWatchers.get(id)?.();
    return remove(world, customer);
  }),
  retrieveRoute("/v1/customers", "customer"),
  listRoute("/v1/customers", "customer", "email"),
  route("POST /v1/customers/:id/balance_transactions", "amount currency description metadata", adjustBalance),
  ...childRoutes(
    "/v1/customers/:id/balance_transactions",
    "customer_balance_transaction",
    "customer",
    "customer",
  ),
];
