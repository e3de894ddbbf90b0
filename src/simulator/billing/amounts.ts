import type Stripe from "stripe";

export function sum(amounts: readonly number[] = []): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

export function totalOf(lines: readonly { amount: number }[]): number {
  return sum(lines.map(({ amount }) => amount));
}

/** Decimals travel as strings, which stripe-node turns into the type that it declares. */
export function decimal(value: number): Stripe.InvoiceItem["quantity_decimal"] {
  return String(value) as unknown as Stripe.InvoiceItem["quantity_decimal"];
}
