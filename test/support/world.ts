// A payonce, a simulator and a journal for one test, sharing a clock that the test moves.
import { createHmac } from "node:crypto";
import Stripe from "stripe";
import { onTestFinished } from "vitest";
import { createPayOnce } from "../../src/index.js";
import { startSimulator } from "../../src/simulator/index.js";
import { freshDatabase } from "./databases.js";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const card = (payment_method = "pm_card_visa", more = {}) => ({
  amount: 450,
  currency: "usd",
  payment_method,
  ...more,
});

export const CREATE = { method: "POST", path: "/v1/payment_intents" };
export const CONFIRM = { method: "POST", path: "/v1/payment_intents/*/confirm" };
export const REFUND = { method: "POST", path: "/v1/refunds" };

/** Short waits, so that a lost reply costs a test a moment rather than ten seconds. */
export const QUICK = { baseMs: 1, capMs: 4, attemptTimeoutMs: 3_000 };

export async function world({ store = "sqlite", simulator = {}, ...options } = {}) {
  const sim = await startSimulator({ seed: 1, stallMs: 5, webhooks: {}, ...simulator });
  const database = options.database ?? (await freshDatabase(store));
  const errors = [];
  const instances = [];
  onTestFinished(async () => {
    await sim.close();
    await Promise.all(instances.map((instance) => instance.close()));
  });

  /** Another instance on the same journal, as after a restart or on a second server. */
  function open(more = {}) {
    const instance = createPayOnce({
      apiKey: sim.apiKey,
      stripe: sim.config,
      database,
      clock: sim.clock,
      policy: QUICK,
      webhookSecret: sim.webhooks.secret,
      logger: { warn() {}, error: (message) => errors.push(message) },
      ...options,
      ...more,
    });
    instances.push(instance);
    return instance;
  }

  const once = open();
  const stripe = new Stripe(sim.apiKey, sim.config);
  return {
    sim,
    once,
    open,
    stripe,
    database,
    errors,
    posts: (match = {}) => sim.requests({ method: "POST", ...match }),

    /** A payment made outside payonce, and a call that refunds part of it. */
    async refundable(amount = 200) {
      const intent = await stripe.paymentIntents.create({
        ...card(),
        amount: 100_000,
        confirm: true,
        off_session: true,
      });
      sim.webhooks.take();
      return (client) => client.refunds.create({ payment_intent: intent.id, amount });
    },

    /** Lets time go by in `steps`, with a pass of the worker after each. */
    async pass(ms, { steps = 1, by = once } = {}) {
      for (let step = 0; step < steps; step++) {
        sim.advance(ms / steps);
        await by.tick();
      }
    },

    /** Delivers the webhooks that wait, and lets what they start finish. */
    async deliver(deliveries = sim.webhooks.take(), to = once) {
      for (const delivery of deliveries) {
        const response = await to.webhook(delivery.request());
        if (response.status !== 200)
          throw new Error(`The webhook got ${response.status}: ${await response.text()}`);
      }
      await to.tick();
    },

    /** A signed webhook request with a body of the test's own. */
    signed(body, secret = sim.webhooks.secret, at = sim.clock.now()) {
      const text = typeof body === "string" ? body : JSON.stringify(body);
      const t = Math.floor(at / 1000);
      const v1 = createHmac("sha256", secret).update(`${t}.${text}`).digest("hex");
      return {
        method: "POST",
        body: text,
        headers: { "stripe-signature": `t=${t},v1=${v1}`, "content-type": "application/json" },
      };
    },
  };
}
