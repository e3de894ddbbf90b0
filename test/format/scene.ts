// What the fixtures were made from, and what their test asks again.
import { createSimulator } from "../../src/simulator/index.js";

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

const pay =
  (payment_method, more = {}) =>
  (once, key, options?) =>
    once.pay(key, { amount: 450, currency: "usd", payment_method, ...more }, options);
const transfer =
  (amount, method = "run") =>
  (once, key, options?) =>
    once[method](
      key,
      (stripe) => stripe.transfers.create({ amount, currency: "usd", destination: "acct_1" }),
      options,
    );

export const CALLS = {
  pruned: pay("pm_card_visa"),
  parked: pay("pm_card_visa"),
  succeeded: pay("pm_card_visa"),
  authorized: pay("pm_card_visa", { capture_method: "manual" }),
  requires_action: pay("pm_card_threeDSecure2Required"),
  processing: pay("pm_usBankAccount_success"),
  declined: pay("pm_card_chargeDeclined"),
  rejected: pay("pm_card_visa", { amount: 1 }),
  canceled: pay("pm_card_threeDSecure2Required"),
  queued: transfer(1, "enqueue"),
  lost: transfer(2),
  unknown_done: transfer(3),
  unknown_not_done: transfer(4),
  leased: transfer(5),
};

export const order = () =>
  new Request("http://localhost/order", { method: "POST", headers: { "idempotency-key": "k" } });

/** A simulator that comes to the same state whenever it is sent the same requests at the same times. */
export function stripeAt(time) {
  const clock = { time, now: () => clock.time, sleep: async (ms) => void (clock.time += ms) };
  const sim = createSimulator({ seed: 1, clock, accounts: ["acct_1"], webhooks: {} });
  function send({ at, method, path, key, body, fault }) {
    clock.time = at;
    if (fault) sim.faults.add({ kind: fault });
    const headers = {
      Authorization: `Bearer ${sim.apiKey}`,
      "Content-Type": "application/x-www-form-urlencoded",
      ...(key && { "Idempotency-Key": key }),
    };
    return sim.config.httpClient.makeRequest("127.0.0.1", "9", path, method, headers, body, "http", 1_000);
  }
  return { sim, clock, send };
}
