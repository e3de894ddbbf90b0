// node bench/peers/recover/payonce.mjs --database <postgres URL or SQLite file> [--count 1000]
import { countOnDisk, openPayOnce, refund } from "../../support/journal.mjs";
import { recover } from "./scene.mjs";

const leaseMs = 2_000;

await recover({
  leaseMs,
  begin({ database, stripe, keys }) {
    const once = openPayOnce(database, stripe, { leaseMs });
    return Promise.all(keys.map((key) => refund(once, key)));
  },
  restart({ database, stripe }) {
    const once = openPayOnce(database, stripe);
    once.start();
    const isBusy = async () => (await once.list({ status: "pending", limit: 1 })).length > 0;
    return { isBusy, close: () => once.close() };
  },
  countStored: countOnDisk,
});
