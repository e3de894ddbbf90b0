// A marketplace: hold the buyer's money, capture it on shipping, pay the seller, and share each refund.
import { createPayOnce, type EffectInput, type PayOnce, type PayOnceOptions } from "payonce";
import type Stripe from "stripe";

interface Sale {
  id: string;
  /** The seller's connected account. */
  seller: string;
  cents: number;
}

const sellersShare = (cents: number) => Math.floor((cents * 9) / 10);

export function createMarketplace(options: PayOnceOptions, tellStaff: (text: string) => Promise<void>) {
  const once: PayOnce = createPayOnce({
    ...options,
    effects: {
      paySeller: { transaction: true, run: paySeller },
      takeBack: { run: takeBack },
      // Without this, an enqueued write that fails would go to `onAlert`.
      chase: {
        on: ["rejected", "canceled"],
        run: ({ outcome }) => tellStaff(`${outcome.key}: ${outcome.error?.message ?? outcome.reason}`),
      },
    },
  });

  async function paySeller({ tx, outcome, context: sale }: EffectInput<Sale, Stripe.PaymentIntent>) {
    if (outcome.status !== "succeeded") return;
    const { amount_received, currency, latest_charge } = outcome.value;
    const transfer = {
      amount: sellersShare(amount_received),
      currency,
      destination: sale.seller,
      source_transaction: typeof latest_charge === "string" ? latest_charge : latest_charge?.id,
    };
    await once.enqueue(`transfer-${sale.id}`, (stripe) => stripe.transfers.create(transfer), {
      tx,
      effects: ["chase"],
    });
  }

  async function takeBack({ outcome, context }: EffectInput<{ saleId: string; cents: number }>) {
    const transfer = await once.get<Stripe.Transfer>(`transfer-${context.saleId}`);
    // An effect that throws is run again later, and in the end is put before a person.
    if (transfer?.status !== "succeeded") throw new Error("The seller has not been paid yet.");
    await once.enqueue(
      `reversal-${outcome.key}`,
      (stripe) => stripe.transfers.createReversal(transfer.value.id, { amount: sellersShare(context.cents) }),
      { effects: ["chase"] },
    );
  }

  function hold(sale: Sale, paymentMethod: string) {
    return once.pay(
      `sale-${sale.id}`,
      { amount: sale.cents, currency: "usd", payment_method: paymentMethod, capture_method: "manual" },
      { effects: ["paySeller"], context: sale },
    );
  }

  /** Takes the price of what was shipped, and lets the rest of the hold go. */
  function ship(saleId: string, cents: number) {
    return once.capture(`sale-${saleId}`, { amount_to_capture: cents });
  }

  /** The key is the return's, not the sale's: one sale can have two refunds of the same amount. */
  async function refund(saleId: string, returnId: string, cents: number) {
    const payment = await once.get<Stripe.PaymentIntent>(`sale-${saleId}`);
    if (payment?.status !== "succeeded") throw new Error(`Sale ${saleId} has not been paid.`);
    return once.run(
      `refund-${returnId}`,
      (stripe) => stripe.refunds.create({ payment_intent: payment.value.id, amount: cents }),
      { effects: ["takeBack"], context: { saleId, cents } },
    );
  }

  return { once, hold, ship, refund };
}
