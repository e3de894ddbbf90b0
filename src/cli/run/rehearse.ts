// `--simulate`: the same rows through the same library, with the simulator for Stripe and a journal in memory.
import { createPayOnce } from "../../index.js";
import { createSimulator, type FaultKind, type Simulator } from "../../simulator/index.js";
import { stampOn } from "../../stripe/names.js";
import type { Job } from "./job.js";
import { type Pace, sendJobs, type Watch } from "./send.js";

/** What the simulator saw, as opposed to what the journal believes. */
export interface Count {
  requests: number;
  faults: Record<string, number>;
  /** Operations that moved money exactly once, and more than once. */
  once: number;
  twice: number;
}

/** A simulator remembers every object, event and reply. Taking a new one this often keeps memory flat. */
const ROWS_PER_SIMULATOR = 1_000;
/** Waits are cut from seconds and hours to this. */
const MOMENT_MS = 20;
const PACE: Pace = { width: 32, pauseMs: 10 * MOMENT_MS, patienceMs: 30_000 };

/** Those after which every call can be settled without a person. */
const FAULTS: FaultKind[] = [
  "request_lost",
  "reply_lost",
  "reset_before",
  "reset_after",
  "cut_body",
  "stalled_body",
  "slow",
  "rate_limit",
  "lock_timeout",
  "html_502_before",
  "html_502_after",
  "saved_500_done",
  "saved_500_later",
];

export async function rehearse(jobs: Job[], faultShare: number, watch: Watch): Promise<Count> {
  const count: Count = { requests: 0, faults: {}, once: 0, twice: 0 };
  for (let from = 0; from < jobs.length && !watch.stop.signal.aborted; from += ROWS_PER_SIMULATOR) {
    const part = jobs.slice(from, from + ROWS_PER_SIMULATOR);
    const simulator = createSimulator({
      invent: true,
      faults: Object.fromEntries(FAULTS.map((kind) => [kind, faultShare / FAULTS.length])),
      slowMs: MOMENT_MS,
      stallMs: MOMENT_MS,
      finishLaterMs: MOMENT_MS,
      logLimit: 0,
    });
    const once = createPayOnce({
      apiKey: simulator.apiKey,
      stripe: simulator.config,
      database: ":memory:",
      policy: { baseMs: MOMENT_MS, breaker: false },
    });
    await sendJobs(once, part, PACE, watch);
    await once.close();
    addUp(count, simulator, part);
    await simulator.close();
  }
  return count;
}

function addUp(count: Count, simulator: Simulator, jobs: Job[]): void {
  const { requests, faults } = simulator.stats();
  count.requests += requests;
  for (const [kind, times] of Object.entries(faults)) count.faults[kind] = (count.faults[kind] ?? 0) + times;

  // A second effect would be an object that no row knows of, so it is traced by its stamp or its request's key.
  const keyOfObject = new Map(jobs.map(({ row, result }) => [result?.objectId, row.key]));
  const movements = new Map<string, number>();
  for (const { kind, object, metadata, key } of simulator.ledger()) {
    if (kind.endsWith("_failure")) continue;
    const owner = keyOfObject.get(object) ?? stampOn({ metadata })?.key ?? key ?? object;
    movements.set(owner, (movements.get(owner) ?? 0) + 1);
  }
  for (const times of movements.values()) count[times === 1 ? "once" : "twice"]++;
}
