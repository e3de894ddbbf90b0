import assert from "node:assert/strict";
import { setImmediate as nextTurn } from "node:timers/promises";
import { sustain } from "../../support/load.mjs";

/** A call takes little longer than reading the time, so the time is read once for this many. */
const BATCH = 1_000;

/** Times `call(work)`, one call after another. `valueOf` takes the work's value out of its result. */
export async function succeed({ signal, seconds }, call, valueOf) {
  let calls = 0;
  const work = signal ? async (context) => (context.signal.aborted ? 0 : ++calls) : async () => ++calls;
  const { perSecond, total } = await sustain({ callers: 1, seconds }, async () => {
    for (let index = 0; index < BATCH; index++) {
      if (valueOf(await call(work)) !== calls) assert.fail("A call lost its value.");
    }
    await nextTurn();
  });
  assert.equal(calls, total * BATCH);
  console.log(JSON.stringify({ perSecond: perSecond * BATCH }));
}
