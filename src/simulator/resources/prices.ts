import type Stripe from "stripe";
import type { Params } from "../params.js";
import { listRoute, type Route, retrieveRoute, route } from "../route.js";
import type { World } from "../world.js";

export interface Line {
  price: Stripe.Price;
  quantity: number;
  amount: number;
}

type PriceFields = Pick<Stripe.Price, "currency" | "product" | "unit_amount"> & Partial<Stripe.Price>;

/** An item of a Session or a subscription: `price` or `price_data`, and a `quantity`. */
export function lineFrom(world: World, item: Params, recurs: boolean): Line {
  const quantity = item.integer("quantity", 1) ?? 1;
  const price = item.has("price_data")
    ? addPrice(world, { ...fieldsFrom(world, item.hash("price_data")), active: false })
    : getPrice(world, item.string("price") ?? item.missing("price"), recurs);
  return { price, quantity, amount: (price.unit_amount ?? 0) * quantity };
}

export function totalOf(lines: readonly { amount: number }[]): number {
  return lines.reduce((sum, { amount }) => sum + amount, 0);
}

function getPrice(world: World, id: string, recurs: boolean): Stripe.Price {
  if (!world.invents(id, "price")) return world.get("price", id, "price");
  const product = addProduct(world, id).id;
  return addPrice(world, {
    id,
    currency: "usd",
    product,
    unit_amount: 1000,
    recurring: recurs ? every("month", 1) : null,
  });
}

function every(interval: Stripe.Price.Recurring["interval"], interval_count: number): Stripe.Price.Recurring {
  return { interval, interval_count, meter: null, trial_period_days: null, usage_type: "licensed" };
}

function fieldsFrom(world: World, params: Params): PriceFields {
  const recurring = params.hash("recurring");
  const interval = recurring.oneOf("interval", ["day", "week", "month", "year"]);
  const productId = params.string("product");
  const productData = params.hash("product_data");
  return {
    currency: params.currency() ?? params.missing("currency"),
    unit_amount: params.integer("unit_amount") ?? params.missing("unit_amount"),
    metadata: params.metadata(),
    recurring: interval ? every(interval, recurring.integer("interval_count", 1) ?? 1) : null,
    product: productId
      ? world.invents(productId, "prod")
        ? productId
        : world.get("product", productId, "product").id
      : addProduct(world, productData.string("name") ?? productData.missing("name")).id,
  };
}

function addPrice(world: World, fields: PriceFields): Stripe.Price {
  const build = (id: string): Stripe.Price => ({
    id,
    object: "price",
    active: true,
    billing_scheme: "per_unit",
    created: world.seconds,
    custom_unit_amount: null,
    livemode: world.livemode,
    lookup_key: null,
    metadata: {},
    nickname: null,
    recurring: null,
    tax_behavior: null,
    tiers_mode: null,
    transform_quantity: null,
    type: fields.recurring ? "recurring" : "one_time",
    unit_amount_decimal: null,
    ...fields,
  });
  return world.add("price", build, fields.id);
}

function addProduct(world: World, name: string, fields: Partial<Stripe.Product> = {}): Stripe.Product {
  return world.add<Stripe.Product>("prod", (id) => ({
    id,
    object: "product",
    active: true,
    created: world.seconds,
    description: null,
    images: [],
    livemode: world.livemode,
    marketing_features: [],
    metadata: {},
    name,
    package_dimensions: null,
    shippable: null,
    tax_details: null,
    type: "service",
    updated: world.seconds,
    url: null,
    ...fields,
  }));
}

export const priceRoutes: Route[] = [
  route(
    "POST /v1/prices",
    "currency metadata product product_data recurring unit_amount",
    (world, params) => {
      const price = addPrice(world, fieldsFrom(world, params));
      world.emit("price.created", price);
      return price;
    },
  ),
  retrieveRoute("/v1/prices", "price"),
  listRoute("/v1/prices", "price", "product"),
  route("POST /v1/products", "description metadata name", (world, params) => {
    const fields = { description: params.string("description") ?? null, metadata: params.metadata() };
    const product = addProduct(world, params.string("name") ?? params.missing("name"), fields);
    world.emit("product.created", product);
    return product;
  }),
  retrieveRoute("/v1/products", "product"),
  listRoute("/v1/products", "product"),
];
