// A shop on serverless functions, with the Payment Element. No process stays up, so cron is the worker.
import { createPayOnce, type EffectInput, type PayOnceOptions } from "payonce";
import type { Pool } from "pg";
import type Stripe from "stripe";

export const schema =
  "CREATE TABLE carts (id text PRIMARY KEY, cents int NOT NULL, paid_cents int DEFAULT 0)";

/** Pass the platform's `waitUntil` in `options`, or effects wait for the next cron. */
export function createShop(db: Pool, options: Omit<PayOnceOptions, "database">) {
  const once = createPayOnce({
    ...options,
    database: db,
    effects: {
      markPaid: {
        transaction: true,
        // The amount is Stripe's: the customer may have paid just before the cart changed.
        run: ({ tx, outcome, context }: EffectInput<{ cartId: string }, Stripe.PaymentIntent>) =>
          tx.query("UPDATE carts SET paid_cents = paid_cents + $2 WHERE id = $1", [
            context.cartId,
            outcome.value?.amount_received,
          ]),
      },
    },
  });

  /** The payment page calls this, and mounts the Element with the secret. Check first whose cart it is. */
  async function startPayment(cartId: string): Promise<Response> {
    const [cart] = (await db.query<{ cents: number }>("SELECT cents FROM carts WHERE id = $1", [cartId]))
      .rows;
    if (!cart) return new Response("There is no such cart.", { status: 404 });

    const { status, value } = await once.pay(
      `cart-${cartId}`,
      { amount: cart.cents, currency: "usd" },
      { replace: true, effects: ["markPaid"], context: { cartId } },
    );
    const clientSecret = status === "requires_action" ? value.client_secret : undefined;
    return Response.json({ status, clientSecret });
  }

  /** For the `return_url`, which the customer may reach before the webhook has come. */
  async function paymentStatus(cartId: string): Promise<Response> {
    const outcome = await once.refresh(`cart-${cartId}`);
    if (!outcome) return new Response("This cart has no payment.", { status: 404 });
    return Response.json({ status: outcome.status, message: outcome.error?.message });
  }

  /** Schedule it every minute, with a budget well inside the function's time limit. */
  async function cron(): Promise<Response> {
    return Response.json(await once.tick({ budgetMs: 20_000 }));
  }

  return { once, startPayment, paymentStatus, cron, webhook: once.webhook };
}
