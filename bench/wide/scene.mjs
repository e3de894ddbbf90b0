// What every feature's file shares. Each can be run alone:
//   node bench/wide/features/pay.mjs --database <postgres URL or SQLite file, empty> --size 1000
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { repeat } from "../support/load.mjs";
import { readFlags } from "../support/processes.mjs";

const WARM_UP_SIZE = 1_000;

export const each = (count, work) => repeat({ callers: 16, count }, work);
/** For filling a journal, which is not timed. */
export const fill = (count, work) => repeat({ callers: 256, count }, work);

/** Real time, which `skip` moves on. */
export function skippingClock() {
  let aheadMs = 0;
  return {
    now: () => Date.now() + aheadMs,
    sleep: (ms, signal) => sleep(ms, undefined, { signal }).catch(() => {}),
    skip: (ms) => (aheadMs += ms),
  };
}

/**
 * Runs `scene({ database, size, time })`, and prints what it timed. Text that `time`'s work gives is printed as a note.
 * A first, untimed pass in memory keeps the compiler's warm-up from making the small size look dear.
 */
export async function feature(scene, { warmUp = true } = {}) {
  const { database, size } = readFlags({ database: undefined, size: 1_000 });
  if (warmUp)
    await scene({ database: ":memory:", size: WARM_UP_SIZE, time: (_title, _items, work) => work() });

  const timings = [];
  async function time(title, items, work) {
    const delay = monitorEventLoopDelay({ resolution: 1 });
    // The monitor sees a stall only between two of its own ticks.
    delay.enable();
    await sleep(3);
    const startedAt = performance.now();
    const note = await work();
    const itemMs = (performance.now() - startedAt) / items;
    await sleep(3);
    delay.disable();
    timings.push({ title, itemMs, note, loopP99Ms: delay.percentile(99) / 1e6, loopMaxMs: delay.max / 1e6 });
  }
  await scene({ database, size, time });
  console.log(JSON.stringify(timings));
}
