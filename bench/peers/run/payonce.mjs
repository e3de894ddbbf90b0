// node bench/peers/run/payonce.mjs --database <postgres URL or SQLite file> [--callers 16] [--seconds 3]
import assert from "node:assert/strict";
import { cannedStripe } from "../../support/canned-stripe.mjs";
import { countOnDisk, countStored, openPayOnce, refund } from "../../support/journal.mjs";
import { RUN, sustain } from "../../support/load.mjs";
import { readFlags } from "../../support/processes.mjs";

const flags = readFlags({ database: "", callers: 16, seconds: 3 });
const stripe = cannedStripe();
const once = openPayOnce(flags.database, stripe);
const before = await countStored(once);
once.start();

const result = await sustain(flags, (index) => refund(once, `refund-${RUN}-${index}`));

await once.close();
assert.equal(stripe.counts.writes, result.total);
assert.equal((await countOnDisk(flags.database)) - before, result.total);
console.log(JSON.stringify(result));
