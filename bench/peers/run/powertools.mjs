// node bench/peers/run/powertools.mjs --database <redis URL> [--callers 16] [--seconds 3]
import assert from "node:assert/strict";
import { IdempotencyConfig, makeIdempotent } from "@aws-lambda-powertools/idempotency";
import { CachePersistenceLayer } from "@aws-lambda-powertools/idempotency/cache";
import { createClient } from "@redis/client";
import { cannedStripe, REFUND } from "../../support/canned-stripe.mjs";
import { RUN, sustain } from "../../support/load.mjs";
import { readFlags } from "../../support/processes.mjs";

const flags = readFlags({ database: "", callers: 16, seconds: 3 });
const stripe = cannedStripe();
const client = stripe.client();
const redis = await createClient({ url: flags.database }).connect();
assert.equal((await redis.configGet("appendfsync")).appendfsync, "always");
const before = await redis.dbSize();

const config = new IdempotencyConfig({ expiresAfterSeconds: 86_400 });
// Outside Lambda, this is how it learns when a call in progress may be taken over.
config.registerLambdaContext({ getRemainingTimeInMillis: () => 10_000 });
const refund = makeIdempotent((key, params) => client.refunds.create(params, { idempotencyKey: key }), {
  persistenceStore: new CachePersistenceLayer({ client: redis }),
  keyPrefix: "refund",
  config,
});

const result = await sustain(flags, async (index) => {
  assert.equal((await refund(`refund-${RUN}-${index}`, REFUND)).status, "succeeded");
});

assert.equal(stripe.counts.writes, result.total);
assert.equal((await redis.dbSize()) - before, result.total);
assert.equal(JSON.parse(await redis.get(await redis.randomKey())).status, "COMPLETED");
await redis.close();
console.log(JSON.stringify(result));
