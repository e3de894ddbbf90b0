// A first process is killed with all its operations at Stripe. A second, this one, is timed as it finishes them.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { cannedStripe } from "../../support/canned-stripe.mjs";
import { RUN } from "../../support/load.mjs";
import { node, readFlags } from "../../support/processes.mjs";

const POLL_MS = 5;

/**
 * `begin(stripe, keys)` starts the operations. `restart(stripe)` starts recovery, and gives `isBusy()` and `close()`.
 * `leaseMs` is waited out before the timing starts.
 */
export async function recover({ leaseMs = 0, begin, restart, countStored }) {
  const { database, count, victim } = readFlags({ database: "", count: 1_000, victim: undefined });
  if (victim) {
    const onSend = ({ writes }) =>
      writes === count ? process.kill(process.pid, "SIGKILL") : new Promise(() => {});
    const keys = Array.from({ length: count }, (_, index) => `${victim}${index}`);
    return begin({ database, stripe: cannedStripe({ onSend }), keys });
  }

  const prefix = `refund-${RUN}-`;
  const killed = await node([process.argv[1], ...process.argv.slice(2), `--victim=${prefix}`]).catch(
    (error) => error,
  );
  assert.equal(killed.signal, "SIGKILL", killed.stderr);
  const before = await countStored(database, prefix);
  await sleep(leaseMs);

  let firstSentAt;
  const stripe = cannedStripe({ onSend: () => (firstSentAt ??= performance.now()) });
  const startedAt = performance.now();
  const { isBusy, close } = await restart({ database, stripe });
  while (stripe.counts.writes < count || (await isBusy())) await sleep(POLL_MS);
  const tookMs = performance.now() - startedAt;

  await close();
  assert.equal(stripe.counts.writes, count);
  assert.equal((await countStored(database, prefix)) - before, count);
  console.log(JSON.stringify({ perSecond: (count * 1000) / tookMs, firstSendMs: firstSentAt - startedAt }));
}
