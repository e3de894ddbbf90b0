// Four processes each start a quarter of a batch at once, into a limit that none of them has been told.
import { setTimeout as sleep } from "node:timers/promises";
import { startSimulator } from "../../src/simulator/index.js";
import { times } from "../store/times.js";
import { MARKET, startMember } from "./members.js";

export async function pacing({ database, calls, perSecond = 25, latencyMs = 300 }) {
  const sim = await startSimulator({ ...MARKET, rateLimit: { perSecond }, latencyMs });
  const members = await times(4, () => startMember(sim, { database }));
  const moved = () => sim.ledger("transfer").length;
  async function untilMoved(count) {
    const giveUpAt = Date.now() + 30_000 + (4_000 * count) / perSecond;
    while (moved() < count && Date.now() < giveUpAt) await sleep(100);
  }

  try {
    // Calls that outlast their budget come back pending, and the workers finish them.
    await Promise.all(members.map((member) => member.call("start")));
    const batch = times(calls, (at) => members[at % 4].call("transfer", `payout-${at}`));

    await untilMoved(calls / 4);
    const before = { at: performance.now(), moved: moved() };
    const { status } = await members[0].call("pay", "checkout");
    const checkout = {
      status,
      tookMs: Math.round(performance.now() - before.at),
      transfersMeanwhile: moved() - before.moved,
    };
    await batch;
    await untilMoved(calls);

    const requests = sim.requests();
    const ledger = sim.ledger("transfer");
    const refused = requests.filter(({ status }) => status === 429).length;
    return {
      transfers: ledger.length,
      keys: new Set(ledger.map(({ metadata }) => metadata.key)).size,
      shareOfLimit: ledger.length / ((ledger.at(-1).at - requests[0].at) / 1000) / perSecond,
      shareRefused: refused / requests.length,
      checkout,
    };
  } finally {
    await Promise.all(members.map((member) => member.kill()));
    await sim.close();
  }
}
