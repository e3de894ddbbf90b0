// Stock that is reserved with the order, and goes back on sale only once it is certain that nobody will pay.
import {
  createPayOnce,
  type EffectInput,
  type EffectTransaction,
  type Payment,
  type PayOnceOptions,
} from "payonce";
import type { Pool } from "pg";

export const schema = `
  CREATE TABLE products (sku text PRIMARY KEY, cents int NOT NULL, stock int NOT NULL);
  CREATE TABLE orders (id text PRIMARY KEY, cents int NOT NULL, state text NOT NULL)`;

const RESERVED_MS = 15 * 60_000;

interface Order {
  id: string;
  sku: string;
}

const paymentOf = (cents: number, card: string) => ({ amount: cents, currency: "usd", payment_method: card });

export function createStore(db: Pool, options: Omit<PayOnceOptions, "database">) {
  const once = createPayOnce({
    ...options,
    database: db,
    effects: {
      sell: {
        transaction: true,
        run: ({ tx, context }: EffectInput<Order>) =>
          tx.query("UPDATE orders SET state = 'sold' WHERE id = $1", [context.id]),
      },
      release: {
        on: ["canceled"],
        transaction: true,
        async run({ tx, context }: EffectInput<Order>) {
          await tx.query("UPDATE orders SET state = 'released' WHERE id = $1", [context.id]);
          await tx.query("UPDATE products SET stock = stock + 1 WHERE sku = $1", [context.sku]);
        },
      },
    },
  });

  /** Gives the order's price, or nothing if it is sold out. */
  async function reserve(tx: EffectTransaction, order: Order, card: string): Promise<number | undefined> {
    const lock = "SELECT cents, stock FROM products WHERE sku = $1 FOR UPDATE";
    const [product] = (await tx.query<{ cents: number; stock: number }>(lock, [order.sku])).rows;
    const find = "SELECT cents FROM orders WHERE id = $1";
    const [earlier] = (await tx.query<{ cents: number }>(find, [order.id])).rows;
    if (earlier) return earlier.cents;
    if (!product?.stock) return undefined;

    await tx.query("UPDATE products SET stock = stock - 1 WHERE sku = $1", [order.sku]);
    await tx.query("INSERT INTO orders VALUES ($1, $2, 'reserved')", [order.id, product.cents]);
    // In the same commit, so that no crash leaves a reservation with no payment to end it.
    await once.enqueuePay(`order-${order.id}`, paymentOf(product.cents, card), {
      tx,
      expireAfterMs: RESERVED_MS,
      effects: ["sell", "release"],
      context: order,
    });
    return product.cents;
  }

  /** Call it again to retry, or with another card after a decline: the order keeps its one reservation. */
  async function buy(order: Order, card: string): Promise<Payment | "sold_out"> {
    const cents = await once.transaction((tx) => reserve(tx, order, card));
    if (cents === undefined) return "sold_out";
    return once.pay(`order-${order.id}`, paymentOf(cents, card), { replace: true });
  }

  /** If the payment won the race, this says `succeeded` and the stock stays sold. */
  const abandon = (orderId: string) => once.cancel(`order-${orderId}`);

  return { once, buy, abandon };
}
