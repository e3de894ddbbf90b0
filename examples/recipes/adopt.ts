// An app that already uses stripe-node. Its billing code stays as it is, and is handed another client.
import { createPayOnce, type PayOnceOptions } from "payonce";
import Stripe from "stripe";

export function createApp(options: PayOnceOptions) {
  const once = createPayOnce(options);
  once.start(); // looks for the writes whose answers were lost
  const billing = new Billing(once.stripe); // was: new Billing(new Stripe(apiKey))
  return { once, billing };
}

/** Written before payonce, and not changed. */
export class Billing {
  readonly #stripe: Stripe;

  constructor(stripe: Stripe) {
    this.#stripe = stripe;
  }

  async charge(invoiceId: string, cents: number, card: string) {
    try {
      const intent = await this.#stripe.paymentIntents.create(
        { amount: cents, currency: "usd", payment_method: card, confirm: true, off_session: true },
        { idempotencyKey: `invoice-${invoiceId}` },
      );
      return { paid: intent.status === "succeeded", intentId: intent.id };
    } catch (error) {
      if (error instanceof Stripe.errors.StripeCardError) return { paid: false, why: error.decline_code };
      throw error;
    }
  }

  refund(creditNoteId: string, intentId: string, cents: number) {
    return this.#stripe.refunds.create(
      { payment_intent: intentId, amount: cents },
      { idempotencyKey: `credit-note-${creditNoteId}` },
    );
  }
}
