// node bench/peers/server/payonce.mjs --database <postgres URL> [--replays] [--callers 64] [--seconds 3]
import { createIdempotency } from "../../../dist/server/index.js";
import { countRows } from "../../support/sql.mjs";
import { serve } from "./scene.mjs";

const UNDEFINED_TABLE = "42P01";

await serve((app, database) => {
  const idempotency = createIdempotency({ database, scope: () => "customer-1", onError: console.error });
  idempotency.fastify(app);
  return {
    // The table is made at the first request.
    countStored: () =>
      countRows(database, "payonce.replies WHERE reply IS NOT NULL").catch((error) =>
        error.code === UNDEFINED_TABLE ? 0 : Promise.reject(error),
      ),
    close: () => idempotency.close(),
  };
});
