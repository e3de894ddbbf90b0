// node bench/peers/recover/dbos.mjs --database <postgres URL> [--count 1000]
import { DBOS } from "@dbos-inc/dbos-sdk";
import { launchDbos } from "../../support/dbos.mjs";
import { countSucceeded, registerRefund } from "../dbos-refunds.mjs";
import { recover } from "./scene.mjs";

const POOL = 32;
const OPEN = { status: ["PENDING", "ENQUEUED"], limit: 1, loadInput: false, loadOutput: false };

await recover({
  async begin({ database, stripe, keys }) {
    const refund = registerRefund(stripe.client());
    await launchDbos(database, POOL);
    await Promise.all(keys.map(refund));
  },
  async restart({ database, stripe }) {
    registerRefund(stripe.client());
    await launchDbos(database, POOL);
    return { isBusy: async () => (await DBOS.listWorkflows(OPEN)).length > 0, close: () => DBOS.shutdown() };
  },
  countStored: countSucceeded,
});
