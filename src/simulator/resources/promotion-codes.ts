import type Stripe from "stripe";
import { refused } from "../api-error.js";
import { at } from "../billing/calendar.js";
import { validCoupon, withdraw } from "../billing/discounts.js";
import { futureTime } from "../billing/settings.js";
import { filtersFrom, list, PAGING } from "../lists.js";
import type { Params } from "../params.js";
import { type Route, retrieveRoute, route } from "../route.js";
import type { World } from "../world.js";
import { customerFrom } from "./customers.js";

type Code = Stripe.PromotionCode;

function createCode(world: World, params: Params): Code {
  const promotion = params.hash("promotion");
  const coupon = validCoupon(world, promotion.string("coupon") ?? promotion.missing("coupon")).id;
  const [text, customer, limits] = [
    params.string("code"),
    customerFrom(world, params),
    params.hash("restrictions"),
  ];
  const clashes = (other: Code): boolean =>
    other.active &&
    other.code.toLowerCase() === text?.toLowerCase() &&
    (!customer || (other.customer ?? customer) === customer);
  if (world.all("promotion_code").some(clashes)) {
    throw refused(undefined, `An active promotion code with the code ${text} already exists.`, {
      param: "code",
    });
  }
  const code = world.add<Code>("promo", (id) => ({
    id,
    object: "promotion_code",
    active: params.boolean("active") ?? true,
    code: text ?? id.slice(-8).toUpperCase(),
    created: world.seconds,
    customer,
    customer_account: null,
    expires_at: futureTime(world, params, "expires_at") ?? null,
    livemode: world.livemode,
    max_redemptions: params.integer("max_redemptions", 1) ?? null,
    metadata: params.metadata(),
    promotion: { type: "coupon", coupon },
    restrictions: {
      first_time_transaction: limits.boolean("first_time_transaction") ?? false,
      minimum_amount: limits.integer("minimum_amount") ?? null,
      minimum_amount_currency: limits.string("minimum_amount_currency") ?? null,
    },
    times_redeemed: 0,
  }));
  world.emit("promotion_code.created", code);
  at(world, code.expires_at ?? Infinity, () => withdraw(world, world.get("promotion_code", code.id)));
  return code;
}

function listCodes(world: World, params: Params): object {
  const [active, text, coupon] = [
    params.boolean("active"),
    params.string("code")?.toLowerCase(),
    params.string("coupon"),
  ];
  const matches = (code: Code): boolean =>
    (active ?? code.active) === code.active &&
    (!text || text === code.code.toLowerCase()) &&
    (!coupon || coupon === code.promotion.coupon);
  return list(world, params, {
    url: "/v1/promotion_codes",
    type: "promotion_code",
    filters: filtersFrom(params, ["customer"]),
    where: (code) => matches(code as Code),
  });
}

export const promotionCodeRoutes: Route[] = [
  route(
    "POST /v1/promotion_codes",
    "active code customer expires_at max_redemptions metadata promotion restrictions",
    createCode,
  ),
  route("POST /v1/promotion_codes/:id", "active metadata", (world, params, id) => {
    const code = world.get("promotion_code", id);
    const active = params.boolean("active");
    const over =
      code.times_redeemed === code.max_redemptions || (code.expires_at ?? Infinity) <= world.seconds;
    if (active && over)
      throw refused(undefined, "This promotion code has run out, so it cannot be made active.");
    Object.assign(code, { active: active ?? code.active, metadata: params.metadata(code.metadata) });
    world.save(code, "promotion_code.updated");
    return code;
  }),
  retrieveRoute("/v1/promotion_codes", "promotion_code"),
  route("GET /v1/promotion_codes", `${PAGING} active code coupon created customer`, listCodes),
];
