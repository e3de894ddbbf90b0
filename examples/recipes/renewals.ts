// Renewals that you bill yourself: retries after a decline, and a way back when the bank wants 3-D Secure.
import { createPayOnce, type EffectInput, type PayOnceOptions } from "payonce";
import type { Pool } from "pg";
import type Stripe from "stripe";

export const schema = "CREATE TABLE members (id text PRIMARY KEY, months_paid int NOT NULL DEFAULT 0)";

const DAY_MS = 86_400_000;
const WAIT_DAYS = [1, 2, 4];

interface Renewal {
  memberId: string;
  /** Such as "2027-03". With the member, it names the purchase. */
  month: string;
  dueAt: number;
  customer: string;
  card: string;
  cents: number;
}

type Notify = (mail: { memberId: string; ask: "new_card" | "authenticate"; id: string }) => Promise<void>;

const keyOf = ({ memberId, month }: Renewal) => `renewal-${memberId}-${month}`;

const paymentFor = ({ cents, customer, card }: Renewal) => ({
  amount: cents,
  currency: "usd",
  customer,
  payment_method: card,
  off_session: true,
});

export function createBilling(db: Pool, options: Omit<PayOnceOptions, "database">, notify: Notify) {
  const clock = options.clock ?? Date;
  const once = createPayOnce({
    ...options,
    database: db,
    effects: {
      extend: {
        transaction: true,
        run: ({ tx, context }: EffectInput<Renewal>) =>
          tx.query("UPDATE members SET months_paid = months_paid + 1 WHERE id = $1", [context.memberId]),
      },
      dun: { on: ["declined", "rejected", "canceled"], run: dun },
      askToAuthenticate: {
        on: ["requires_action"],
        run: ({ id, context }: EffectInput<Renewal>) =>
          notify({ memberId: context.memberId, ask: "authenticate", id }),
      },
    },
  });

  async function dun({ id, outcome, context }: EffectInput<Renewal>): Promise<void> {
    // `deadline` means that an outage kept it from being sent. Any other cancellation was meant.
    if (outcome.status === "canceled" && outcome.reason !== "deadline") return;
    const days = WAIT_DAYS[outcome.attempt - 1];
    if (!days || outcome.status === "rejected" || outcome.error?.advice_code === "do_not_try_again") {
      return notify({ memberId: context.memberId, ask: "new_card", id });
    }
    // This effect may run twice. Attempt `after` still gets one successor.
    await once.retry(outcome.key, { after: outcome.attempt, at: clock.now() + days * DAY_MS });
  }

  /** Safe to call from a nightly job that overlaps itself. */
  function schedule(renewal: Renewal) {
    return once.enqueuePay(keyOf(renewal), paymentFor(renewal), {
      at: renewal.dueAt,
      effects: ["extend", "dun", "askToAuthenticate"],
      context: renewal,
    });
  }

  /** For the page that the email links to, which passes both to Stripe.js's `confirmCardPayment`. */
  async function authentication(renewal: Renewal) {
    const outcome = await once.refresh<Stripe.PaymentIntent>(keyOf(renewal));
    if (outcome?.status !== "requires_action") return undefined;
    return { clientSecret: outcome.value.client_secret, paymentMethod: renewal.card };
  }

  /** Charges a newly saved card, in place of any retry that is waiting. */
  function changeCard(renewal: Renewal, card: string) {
    return once.pay(keyOf(renewal), paymentFor({ ...renewal, card }), { replace: true });
  }

  return { once, schedule, authentication, changeCard };
}
