// node bench/peers/policy/cockatiel.mjs [--signal] [--abort] [--seconds 3]
import {
  ConsecutiveBreaker,
  circuitBreaker,
  ExponentialBackoff,
  handleAll,
  retry,
  TimeoutStrategy,
  timeout,
  wrap,
} from "cockatiel";
import { readFlags } from "../../support/processes.mjs";
import { succeed } from "./scene.mjs";

const flags = readFlags({ signal: false, abort: false, seconds: 3 });
const policy = wrap(
  retry(handleAll, { maxAttempts: 3, backoff: new ExponentialBackoff() }),
  circuitBreaker(handleAll, { halfOpenAfter: 30_000, breaker: new ConsecutiveBreaker(5) }),
  // By default it aborts the signal after every success, which costs it time and which payonce does not do.
  ...(flags.signal
    ? [timeout(10_000, { strategy: TimeoutStrategy.Aggressive, abortOnReturn: flags.abort })]
    : []),
);
await succeed(
  flags,
  (work) => policy.execute(work),
  (value) => value,
);
