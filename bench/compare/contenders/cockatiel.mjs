import {
  ConsecutiveBreaker,
  circuitBreaker,
  ExponentialBackoff,
  handleWhen,
  retry,
  TimeoutStrategy,
  timeout,
  wrap,
} from "cockatiel";
import Stripe from "stripe";
import { charge, isWorthRetrying } from "../charge.mjs";

export function open({ apiKey, config }) {
  const stripe = new Stripe(apiKey, config);
  const passing = handleWhen(isWorthRetrying);
  const policy = wrap(
    retry(passing, { maxAttempts: 3, backoff: new ExponentialBackoff({ initialDelay: 500 }) }),
    // Its cooldown is in real time, while the waits between jobs are simulated: a long one would cost it whole runs.
    circuitBreaker(passing, { halfOpenAfter: 1, breaker: new ConsecutiveBreaker(5) }),
    timeout(10_000, TimeoutStrategy.Aggressive),
  );
  return ({ key, params }) => policy.execute(() => charge(stripe, params, { idempotencyKey: key }));
}
