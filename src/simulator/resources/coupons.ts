import type Stripe from "stripe";
import { invalid } from "../api-error.js";
import { at } from "../billing/calendar.js";
import { withdraw } from "../billing/discounts.js";
import { futureTime } from "../billing/settings.js";
import type { Params } from "../params.js";
import { chosenId, listRoute, type Route, remove, route, updateRoute } from "../route.js";
import type { World } from "../world.js";

function createCoupon(world: World, params: Params): Stripe.Coupon {
  const [amount_off = null, percent_off = null] = [
    params.integer("amount_off", 1),
    params.decimal("percent_off"),
  ];
  if ((amount_off === null) === (percent_off === null))
    throw invalid("percent_off", "Give percent_off or amount_off, not both.");
  if (percent_off !== null && (percent_off <= 0 || percent_off > 100)) {
    throw invalid("percent_off", "percent_off must be more than 0, and 100 at most.");
  }
  const duration = params.oneOf("duration", ["forever", "once", "repeating"]) ?? "once";
  const products = params.hash("applies_to").strings("products");
  const fields = {
    object: "coupon" as const,
    amount_off,
    ...(products && { applies_to: { products } }),
    created: world.seconds,
    currency: params.currency() ?? (amount_off === null ? null : params.missing("currency")),
    duration,
    duration_in_months:
      duration === "repeating"
        ? (params.integer("duration_in_months", 1) ?? params.missing("duration_in_months"))
        : null,
    livemode: world.livemode,
    max_redemptions: params.integer("max_redemptions", 1) ?? null,
    metadata: params.metadata(),
    name: params.string("name") ?? null,
    percent_off,
    redeem_by: futureTime(world, params, "redeem_by") ?? null,
    times_redeemed: 0,
    valid: true,
  };
  const coupon = world.add<Stripe.Coupon>("coupon", (id) => ({ id, ...fields }), chosenId(world, params));
  world.emit("coupon.created", coupon);
  at(world, coupon.redeem_by ?? Infinity, () => {
    const present = world.find("coupon", coupon.id);
    if (present?.valid && present.redeem_by === coupon.redeem_by) withdraw(world, present);
  });
  return coupon;
}

export const couponRoutes: Route[] = [
  route(
    "POST /v1/coupons",
    "amount_off applies_to currency duration duration_in_months id max_redemptions metadata name percent_off redeem_by",
    createCoupon,
  ),
  updateRoute("/v1/coupons", "coupon", "coupon.updated", "name"),
  route("DELETE /v1/coupons/:id", "", (world, _params, id) => remove(world, world.get("coupon", id))),
  route("GET /v1/coupons/:id", "", (world, _params, id) => world.get("coupon", id)),
  listRoute("/v1/coupons", "coupon"),
];
