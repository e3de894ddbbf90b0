import assert from "node:assert/strict";
import { createPayOnce, openJournal } from "../../dist/index.js";
import { API_KEY, REFUND } from "./canned-stripe.mjs";

/** payonce with its defaults. An error that it would only log ends the run. */
export function openPayOnce(database, stripe, options) {
  const fail = (message) => {
    console.error(message);
    process.exit(1);
  };
  return createPayOnce({
    apiKey: API_KEY,
    database,
    stripe: stripe.config,
    logger: { warn() {}, error: fail },
    ...options,
  });
}

export async function refund(once, key, options) {
  const outcome = await once.run(key, (stripe) => stripe.refunds.create(REFUND), options);
  assert.equal(outcome.status, "succeeded");
  return outcome;
}

/** How many of the last day's operations have succeeded. */
export async function countStored(journal) {
  const buckets = await journal.trend({ since: Date.now() - 86_400_000, bucketMs: 86_400_000 });
  return buckets.reduce((sum, { counts }) => sum + (counts.succeeded ?? 0), 0);
}

/** The same, by a connection that took no part in the work. */
export async function countOnDisk(database) {
  const journal = openJournal({ database, mode: "test" });
  return countStored(journal).finally(() => journal.close());
}
