import type Stripe from "stripe";
import { notModelled } from "../api-error.js";
import type { Params } from "../params.js";
import { addInlinePrice, getPrice } from "../resources/prices.js";
import { idOf, type World } from "../world.js";

type Price = Stripe.Price;

/** A quantity of a price, and what it costs for one period. */
export interface Line {
  price: Price;
  product: string;
  name: string;
  quantity: number;
  amount: number;
  metadata?: Stripe.Metadata;
}

/** An item of a Session or a subscription: `price` or `price_data`, and a `quantity`. */
export function lineFrom(world: World, item: Params, recurs: boolean, leastQuantity = 0): Line {
  if (recurs && item.isHash("discounts"))
    throw notModelled("discounts on one item of a subscription", "items");
  const quantity = item.integer("quantity", leastQuantity) ?? 1;
  const metadata = item.metadata();
  const price = item.has("price_data")
    ? addInlinePrice(world, item.hash("price_data"))
    : getPrice(world, item.string("price") ?? item.string("plan") ?? item.missing("price"), recurs);
  return { ...lineOf(world, price, quantity), metadata };
}

export function lineOf(world: World, price: Price, quantity: number): Line {
  const product = idOf(price.product) ?? "";
  const name = world.find("product", product)?.name ?? product;
  // Usage is not counted, so a metered price bills nothing.
  const amount = price.recurring?.usage_type === "metered" ? 0 : Math.round(costOf(price, quantity));
  return { price, product, name, quantity, amount };
}

function costOf(
  { tiers, tiers_mode, transform_quantity, unit_amount_decimal }: Price,
  quantity: number,
): number {
  const packs = quantity / (transform_quantity?.divide_by ?? 1);
  const units = transform_quantity?.round === "down" ? Math.floor(packs) : Math.ceil(packs);
  if (!tiers) return Number(unit_amount_decimal) * units;
  let [below, graduated] = [0, 0];
  for (const { flat_amount, unit_amount, up_to } of tiers) {
    const cost = (count: number): number => (flat_amount ?? 0) + (unit_amount ?? 0) * count;
    if (up_to === null || quantity <= up_to)
      return tiers_mode === "volume" ? cost(quantity) : graduated + cost(quantity - below);
    graduated += cost(up_to - below);
    below = up_to;
  }
  return graduated;
}
