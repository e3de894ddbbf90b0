import assert from "node:assert/strict";
import Fastify from "fastify";
import { cannedStripe, REFUND } from "../../support/canned-stripe.mjs";
import { readFlags, resultOf } from "../../support/processes.mjs";

/** Serves one route under `protect(app, database)`, which gives `countStored()` and `close()`. */
export async function serve(protect) {
  const { database, callers, seconds, replays } = readFlags({
    database: "",
    callers: 64,
    seconds: 3,
    replays: false,
  });
  const refund = { ...(await cannedStripe().client().refunds.create(REFUND)) };
  const app = Fastify();
  const { countStored, close } = await protect(app, database);
  let runs = 0;
  app.post("/refunds", async () => ({ ...refund, id: `re_${++runs}` }));
  await app.listen({ host: "127.0.0.1", port: 0 });

  const { port } = app.server.address();
  const before = await countStored();
  const { keys, ...result } = await resultOf(new URL("client.mjs", import.meta.url), {
    port,
    callers,
    seconds,
    replays,
  });

  assert.equal(runs, keys);
  assert.equal((await countStored()) - before, keys);
  await app.close();
  await close();
  console.log(JSON.stringify(result));
}
