// node bench/peers/run/graphile-worker.mjs --database <postgres URL> [--callers 16] [--seconds 3]
// A caller adds a job and waits until the worker, in the same process, reports it complete.
import assert from "node:assert/strict";
import { Logger, makeWorkerUtils, run } from "graphile-worker";
import { cannedStripe, REFUND } from "../../support/canned-stripe.mjs";
import { RUN, sustain } from "../../support/load.mjs";
import { readFlags } from "../../support/processes.mjs";
import { countRows } from "../../support/sql.mjs";

const flags = readFlags({ database: "", callers: 16, seconds: 3 });
const stripe = cannedStripe();
const client = stripe.client();

// The settings of https://worker.graphile.org/docs/performance.
const worker = {
  connectionString: flags.database,
  concurrentJobs: 24,
  maxPoolSize: 25,
  localQueue: { size: 500 },
  completeJobBatchDelay: 0,
  failJobBatchDelay: 0,
};
const logger = new Logger(() => (level, message) => level === "error" && console.error(message));
const taskList = {
  async refund({ key, params }) {
    const { status } = await client.refunds.create(params, { idempotencyKey: key });
    assert.equal(status, "succeeded");
  },
};
const runner = await run({ preset: { worker }, taskList, logger, noHandleSignals: true, crontab: "" });
const queue = await makeWorkerUtils({ connectionString: flags.database, logger });

const waiting = new Map();
runner.events.on("job:complete", ({ job, error }) => {
  assert.ifError(error);
  waiting.get(job.payload.key)();
  waiting.delete(job.payload.key);
});

// The jobs of one turn of the event loop are added in one statement.
const batch = [];
function refund(key) {
  const isFirst = batch.push({ identifier: "refund", payload: { key, params: REFUND } }) === 1;
  if (isFirst) setImmediate(() => queue.addJobs(batch.splice(0)));
  return new Promise((resolve) => waiting.set(key, resolve));
}

const result = await sustain(flags, (index) => refund(`refund-${RUN}-${index}`));

await runner.stop();
await queue.release();
assert.equal(stripe.counts.writes, result.total);
assert.equal(await countRows(flags.database, "graphile_worker.jobs"), 0);
console.log(JSON.stringify(result));
