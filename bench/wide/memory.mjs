// node --expose-gc bench/wide/memory.mjs --database <postgres URL or SQLite file, empty> [--size 50000]
// A worker runs, while callers make payments with an effect, replay them and enqueue refunds.
import assert from "node:assert/strict";
import { cannedStripe, PAYMENT, REFUND } from "../support/canned-stripe.mjs";
import { countStored, openPayOnce } from "../support/journal.mjs";
import { repeat } from "../support/load.mjs";
import { readFlags } from "../support/processes.mjs";

const STAGES = 5;

const { database, size } = readFlags({ database: "", size: 50_000 });
const orders = Math.ceil(size / STAGES / 2);
let receipts = 0;
const once = openPayOnce(database, cannedStripe(), { effects: { receipt: { run: () => receipts++ } } });
once.start();

const samples = [];
for (let stage = 1; stage <= STAGES; stage++) {
  await repeat({ callers: 128, count: orders }, async (index) => {
    const pay = () => once.pay(`order-${stage}-${index}`, PAYMENT, { effects: ["receipt"] });
    await pay();
    await pay();
    await once.enqueue(`refund-${stage}-${index}`, (stripe) => stripe.refunds.create(REFUND));
  });
  const operations = 2 * orders * stage;
  while (receipts < orders * stage || (await countStored(once)) < operations) await once.tick();
  globalThis.gc();
  const { heapUsed, rss } = process.memoryUsage();
  samples.push({ operations, heapUsed, rss });
}

await once.close();
assert.equal(receipts, orders * STAGES);
console.log(JSON.stringify(samples));
