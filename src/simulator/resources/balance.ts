import type Stripe from "stripe";
import { refused } from "../api-error.js";
import { type Route, route } from "../route.js";
import type { World } from "../world.js";

export function requireFunds(world: World, amount: number, currency: string, account = world.account): void {
  if (amount > world.balance(currency, account)) {
    throw refused("balance_insufficient", "The Stripe account has insufficient available funds.");
  }
}

export const balanceRoutes: Route[] = [
  route("GET /v1/balance", "", (world): Stripe.Balance => {
    const currencies = [...new Set(["usd", ...world.balances().keys()])];
    return {
      object: "balance",
      available: currencies.map((currency) => ({ amount: world.balance(currency), currency })),
      livemode: world.livemode,
      pending: currencies.map((currency) => ({ amount: 0, currency })),
    };
  }),
];
