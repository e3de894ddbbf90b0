import Stripe from "stripe";
import { expect, onTestFinished } from "vitest";
import {
  createSimulator,
  type Simulator,
  type SimulatorOptions,
  startSimulator,
} from "../../src/simulator/index.js";

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
export const PAYMENT = {
  amount: 1000,
  currency: "usd",
  automatic_payment_methods: { enabled: true, allow_redirects: "never" },
} as const;

function withClient<S extends Simulator>(sim: S) {
  onTestFinished(() => sim.close());
  const stripe = new Stripe(sim.apiKey, { ...sim.config, maxNetworkRetries: 0 });
  const pay = (payment_method = "pm_card_visa", more = {}, options?: Stripe.RequestOptions) =>
    stripe.paymentIntents.create({ ...PAYMENT, payment_method, confirm: true, ...more }, options);
  return { sim, stripe, pay };
}

export const inProcess = (options?: SimulatorOptions) => withClient(createSimulator(options));
export const onSocket = async (options?: SimulatorOptions) => withClient(await startSimulator(options));

export const errorOf = (call: Promise<unknown>) =>
  call.then(
    () => expect.unreachable("the call succeeded"),
    (error) => error,
  );

export const eventTypes = (sim: Simulator) => sim.objects("event").map(({ type }) => type);
