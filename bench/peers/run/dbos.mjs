// node bench/peers/run/dbos.mjs --database <postgres URL> [--callers 16] [--seconds 3] [--pool 32]
import assert from "node:assert/strict";
import { DBOS } from "@dbos-inc/dbos-sdk";
import { cannedStripe } from "../../support/canned-stripe.mjs";
import { launchDbos } from "../../support/dbos.mjs";
import { RUN, sustain } from "../../support/load.mjs";
import { readFlags } from "../../support/processes.mjs";
import { countSucceeded, registerRefund } from "../dbos-refunds.mjs";

const flags = readFlags({ database: "", callers: 16, seconds: 3, pool: 32 });
const stripe = cannedStripe();
const refund = registerRefund(stripe.client());
await launchDbos(flags.database, flags.pool);

const result = await sustain(flags, (index) => refund(`refund-${RUN}-${index}`));

await DBOS.shutdown();
assert.equal(stripe.counts.writes, result.total);
assert.equal(await countSucceeded(flags.database, `refund-${RUN}-`), result.total);
console.log(JSON.stringify(result));
