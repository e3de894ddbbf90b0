import type Stripe from "stripe";
import type { Order } from "./checkout.js";
import type { Offer } from "./discounts.js";

/** What became of an invoice. */
export type InvoiceOutcome =
  "paid" | "processing" | "failed" | "retries_exhausted" | "void" | "uncollectible";

/** What Stripe knows about billing but shows in no object. */
export class BillingState {
  /** Where the hosted pages are. A simulator that listens puts its own address here. */
  origin = "https://simulator.invalid";
  /** Makes the ids of subscription items unique. */
  itemCount = 0;
  /** What each Checkout Session sells. */
  readonly orders = new Map<string, Order>();
  /** The terms of each discount, which outlive its coupon. */
  readonly offers = new Map<string, Offer>();
  /** Subscriptions that wait to hear what becomes of an invoice. */
  readonly invoiceWatchers = new Map<string, (outcome: InvoiceOutcome, invoice: Stripe.Invoice) => void>();
  /** What must end when a customer is deleted. */
  readonly customerWatchers = new Map<string, () => void>();
}
