import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Hono } from "hono";
import { expect, onTestFinished, test } from "vitest";
import { createIdempotency } from "../../src/server/index.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

async function echo(request) {
  for (let round = 0; round < 3; round++) {
    collectGarbage();
    await setTimeout(5);
  }
  return new Response(await request.text());
}

test.each([
  ["Fetch", (idempotency) => idempotency.wrap(echo)],
  ["Hono", (idempotency) => new Hono().use(idempotency.hono()).post("/", (c) => echo(c.req.raw)).fetch],
])("a %s handler can read the body after a garbage collection", async (_, serve) => {
  const idempotency = createIdempotency({ database: ":memory:", scope: () => "ann" });
  onTestFinished(() => idempotency.close());
  const init = { method: "POST", headers: { "Idempotency-Key": "k" }, body: "amount=450" };
  const response = await serve(idempotency)(new Request("http://127.0.0.1/", init));
  expect(await response.text()).toBe("amount=450");
});
