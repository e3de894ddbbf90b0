import type Stripe from "stripe";
import { invalid, refused } from "../api-error.js";
import { decimal } from "../billing/amounts.js";
import { filtersFrom, list, PAGING } from "../lists.js";
import type { Params } from "../params.js";
import { chosenId, type Route, retrieveRoute, route } from "../route.js";
import type { World } from "../world.js";
import { addProduct, detailsFrom } from "./products.js";

type Price = Stripe.Price;
type Product = Stripe.Product;
type PriceFields = Pick<Price, "currency" | "product" | "unit_amount"> & Partial<Price>;

/** A price that can be sold. */
export function getPrice(world: World, id: string, recurs: boolean): Price {
  if (world.invents(id, "price")) {
    const recurring = recurs ? { ...MONTHLY } : null;
    return addPrice(world, {
      id,
      currency: "usd",
      product: addProduct(world, { name: id }).id,
      unit_amount: 1000,
      recurring,
    });
  }
  const price = world.get("price", id, "price");
  if (!price.active)
    throw invalid("price", "The price specified is inactive. This field only accepts active prices.");
  return price;
}

/** The price that an item's `price_data` describes. As at Stripe, it is inactive, so nothing else can use it. */
export function addInlinePrice(world: World, priceData: Params): Price {
  return addPrice(world, { ...fieldsFrom(world, priceData), active: false });
}

const MONTHLY = {
  interval: "month",
  interval_count: 1,
  meter: null,
  trial_period_days: null,
  usage_type: "licensed",
} as const;
/** Three years, in each unit. */
const LONGEST = { day: 1095, week: 156, month: 36, year: 3 };

function recurringFrom(params: Params): Price["recurring"] {
  if (!params.has("recurring")) return null;
  const recurring = params.hash("recurring");
  const interval =
    recurring.oneOf("interval", ["day", "week", "month", "year"]) ?? recurring.missing("interval");
  const interval_count = recurring.integer("interval_count", 1) ?? 1;
  if (interval_count > LONGEST[interval])
    throw invalid("recurring[interval_count]", "An interval can be three years at most.");
  return {
    interval,
    interval_count,
    meter: recurring.string("meter") ?? null,
    trial_period_days: recurring.integer("trial_period_days") ?? null,
    usage_type: recurring.oneOf("usage_type", ["licensed", "metered"]) ?? "licensed",
  };
}

function amountsFrom(params: Params): Pick<Price, "unit_amount"> & Partial<Price> {
  if (params.oneOf("billing_scheme", ["per_unit", "tiered"]) !== "tiered") {
    const unit =
      params.integer("unit_amount") ?? params.decimal("unit_amount_decimal") ?? params.missing("unit_amount");
    const pack = params.hash("transform_quantity");
    const divide_by = pack.integer("divide_by", 1);
    const transform_quantity = divide_by
      ? { divide_by, round: pack.oneOf("round", ["down", "up"]) ?? pack.missing("round") }
      : null;
    return {
      transform_quantity,
      unit_amount: Number.isInteger(unit) ? unit : null,
      unit_amount_decimal: decimal(unit),
    };
  }
  const tiers = params.hashes("tiers").map((tier) => ({
    flat_amount: tier.integer("flat_amount") ?? null,
    flat_amount_decimal: null,
    unit_amount: tier.integer("unit_amount") ?? null,
    unit_amount_decimal: null,
    up_to: tier.string("up_to") === "inf" ? null : (tier.integer("up_to", 1) ?? tier.missing("up_to")),
  }));
  if (tiers.at(-1)?.up_to !== null) throw invalid("tiers", "The last tier must have up_to set to inf.");
  const tiers_mode = params.oneOf("tiers_mode", ["graduated", "volume"]) ?? params.missing("tiers_mode");
  return { billing_scheme: "tiered", tiers, tiers_mode, unit_amount: null };
}

function termsFrom(params: Params): Pick<Price, "currency" | "unit_amount"> & Partial<Price> {
  return {
    currency: params.currency() ?? params.missing("currency"),
    ...amountsFrom(params),
    metadata: params.metadata(),
    recurring: recurringFrom(params),
  };
}

function fieldsFrom(world: World, params: Params): PriceFields {
  const terms = termsFrom(params);
  const id = params.string("product");
  if (id === undefined) return { ...terms, product: createProduct(world, params.hash("product_data")).id };
  return { ...terms, product: world.invents(id, "prod") ? id : world.get("product", id, "product").id };
}

function addPrice(world: World, fields: PriceFields): Price {
  const build = (id: string): Price => ({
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
    unit_amount_decimal: fields.unit_amount === null ? null : decimal(fields.unit_amount),
    ...fields,
  });
  return world.add("price", build, fields.id);
}

/** Reads what can change about a price, and returns the step that applies it. A lookup key names one price at most. */
function labelsFrom(world: World, params: Params, id?: string): (price: Price) => Price {
  const [active, key] = [params.boolean("active"), params.string("lookup_key")];
  const holder =
    key === undefined ? undefined : world.having("price", "lookup_key", key).find((price) => price.id !== id);
  if (holder && !params.boolean("transfer_lookup_key")) {
    throw refused(undefined, `A price (${holder.id}) already uses that lookup key.`, { param: "lookup_key" });
  }
  return (price) => {
    price.active = active ?? price.active;
    price.lookup_key = params.changed("lookup_key", price.lookup_key);
    price.metadata = params.metadata(price.metadata);
    price.nickname = params.changed("nickname", price.nickname);
    if (holder) world.save({ ...holder, lookup_key: null }, "price.updated");
    world.save(price, id ? "price.updated" : "price.created");
    return price;
  };
}

export function createProduct(world: World, params: Params): Product {
  const terms = params.has("default_price_data") && termsFrom(params.hash("default_price_data"));
  const product = addProduct(world, detailsFrom(params), chosenId(world, params));
  const price = terms && addPrice(world, { ...terms, product: product.id });
  if (price) product.default_price = price.id;
  world.save(product, "product.created");
  if (price) world.emit("price.created", price);
  return product;
}

/** Lists prices or products, narrowed by `active` and by whatever else `matches` asks. */
export function listCatalog<T extends Price | Product>(
  world: World,
  params: Params,
  type: T["object"],
  matches: (found: T) => boolean,
): object {
  const active = params.boolean("active");
  return list(world, params, {
    url: `/v1/${type}s`,
    type,
    filters: type === "price" ? filtersFrom(params, ["product", "currency", "type"]) : [],
    where: (found) => (active ?? (found as T).active) === (found as T).active && matches(found as T),
  });
}

const LABELS = "active lookup_key metadata nickname transfer_lookup_key";

export const priceRoutes: Route[] = [
  route(
    "POST /v1/prices",
    `${LABELS} billing_scheme currency product product_data recurring tiers tiers_mode transform_quantity
     unit_amount unit_amount_decimal`,
    (world, params) => labelsFrom(world, params)(addPrice(world, fieldsFrom(world, params))),
  ),
  route("POST /v1/prices/:id", LABELS, (world, params, id) =>
    labelsFrom(world, params, id)(world.get("price", id)),
  ),
  retrieveRoute("/v1/prices", "price"),
  route(
    "GET /v1/prices",
    `${PAGING} active created currency lookup_keys product recurring type`,
    (world, params) => {
      const [keys, interval] = [params.strings("lookup_keys"), params.hash("recurring").string("interval")];
      return listCatalog<Price>(
        world,
        params,
        "price",
        ({ lookup_key, recurring }) =>
          (keys?.includes(lookup_key ?? "") ?? true) && (!interval || recurring?.interval === interval),
      );
    },
  ),
];
