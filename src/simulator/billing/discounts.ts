import type Stripe from "stripe";
import { invalid, missing, refused } from "../api-error.js";
import type { Params } from "../params.js";
import { idOf, type World } from "../world.js";
import { totalOf } from "./amounts.js";
import { addIntervals } from "./calendar.js";

/** A coupon that someone may use. Once it is redeemed, `discount` is the id of the Discount. */
export interface Offer {
  coupon: Stripe.Coupon;
  promotion_code: string | null;
  discount?: string;
}

export interface Discountable {
  amount: number;
  product: string | null;
}

/** Reads the `discounts` parameter. */
export function offersFrom(world: World, params: Params, customer: string | null): Offer[] {
  return params.hashes("discounts").map((entry) => {
    const [kept, code] = [entry.string("discount"), entry.string("promotion_code")];
    if (code) return offerOfCode(world, world.get("promotion_code", code, "promotion_code"), customer);
    if (!kept)
      return {
        coupon: validCoupon(world, entry.string("coupon") ?? entry.missing("coupon")),
        promotion_code: null,
      };
    const offer = world.billing.offers.get(kept);
    if (!offer) throw missing("discount", kept, "discounts");
    return offer;
  });
}

export function offerOfCode(world: World, code: Stripe.PromotionCode, customer: string | null): Offer {
  const hasPaid = (): boolean => world.having("charge", "customer", customer ?? "").some(({ paid }) => paid);
  const theirs = !code.customer || code.customer === customer;
  if (!code.active || !theirs || (code.restrictions.first_time_transaction && hasPaid())) {
    throw refused(undefined, `The promotion code ${code.code} cannot be redeemed.`, {
      param: "promotion_code",
    });
  }
  return { coupon: validCoupon(world, idOf(code.promotion.coupon) ?? ""), promotion_code: code.id };
}

export function validCoupon(world: World, id: string): Stripe.Coupon {
  const coupon = world.get("coupon", id, "coupon");
  if (!coupon.valid) throw refused("coupon_expired", `Coupon ${id} can no longer be redeemed.`);
  return coupon;
}

export function offersOf(world: World, owner: Pick<Stripe.Invoice, "discounts">): Offer[] {
  return owner.discounts.flatMap((discount) => world.billing.offers.get(idOf(discount) ?? "") ?? []);
}

export function checkCurrency(offers: readonly Offer[], currency: string): void {
  if (offers.some(({ coupon }) => coupon.amount_off !== null && coupon.currency !== currency)) {
    throw invalid("discounts", `A coupon for a fixed amount must be in ${currency}, as the prices are.`);
  }
}

/** For each line, what each offer takes off it. Each offer works on what those before it left. */
export function reductions(offers: readonly Offer[], lines: readonly Discountable[]): number[][] {
  const rows = lines.map(({ amount, product }) => ({
    amount: Math.max(amount, 0),
    product,
    cuts: [] as number[],
  }));
  for (const { coupon } of offers) {
    const covered = rows.filter(({ product }) => coupon.applies_to?.products.includes(product ?? "") ?? true);
    let base = totalOf(covered);
    let off = Math.min(base, coupon.amount_off ?? Math.round((base * (coupon.percent_off ?? 0)) / 100));
    for (const row of rows) {
      const weight = covered.includes(row) ? row.amount : 0;
      const cut = weight && Math.round((off * weight) / base);
      base -= weight;
      off -= cut;
      row.amount -= cut;
      row.cuts.push(cut);
    }
  }
  return rows.map(({ cuts }) => cuts);
}

/** Makes a Discount of each offer that has none yet, and returns the ids of all. */
export function redeem(world: World, offers: readonly Offer[], owner: Partial<Stripe.Discount>): string[] {
  return offers.map((offer) => offer.discount ?? addDiscount(world, offer, owner));
}

function addDiscount(world: World, offer: Offer, owner: Partial<Stripe.Discount>): string {
  const { coupon, promotion_code } = offer;
  const months = coupon.duration_in_months;
  const discount = world.add<Stripe.Discount>("di", (id) => ({
    id,
    object: "discount",
    checkout_session: null,
    customer: null,
    customer_account: null,
    end: months === null ? null : addIntervals(world.seconds, { interval: "month", interval_count: months }),
    invoice: null,
    invoice_item: null,
    promotion_code,
    source: { type: "coupon", coupon: coupon.id },
    start: world.seconds,
    subscription: null,
    subscription_item: null,
    ...owner,
  }));
  world.billing.offers.set(discount.id, { ...offer, discount: discount.id });
  for (const used of [world.find("coupon", coupon.id), world.find("promotion_code", promotion_code ?? "")]) {
    if (!used || "deleted" in used) continue;
    used.times_redeemed++;
    if (used.times_redeemed === used.max_redemptions) withdraw(world, used);
    else world.save(used);
  }
  world.emit("customer.discount.created", discount);
  return discount.id;
}

/** Ends the redeeming of a coupon or a code. Those who have it keep their discount. */
export function withdraw(world: World, offered: Stripe.Coupon | Stripe.PromotionCode): void {
  if (offered.object === "coupon") world.save({ ...offered, valid: false }, "coupon.updated");
  else world.save({ ...offered, active: false }, "promotion_code.updated");
}

/** Takes discounts off a subscription, which the caller then saves. */
export function dropDiscounts(
  world: World,
  subscription: Stripe.Subscription,
  ends: (discount: Stripe.Discount, coupon: Stripe.Coupon) => boolean,
): void {
  subscription.discounts = offersOf(world, subscription).flatMap(({ discount: id = "", coupon }) => {
    const discount = world.get("discount", id);
    if (!ends(discount, coupon)) return [id];
    world.emit("customer.discount.deleted", discount);
    return [];
  });
}
