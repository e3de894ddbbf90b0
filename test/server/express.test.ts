import { once } from "node:events";
import express5 from "express";
import express4 from "express4";
import { describe, expect, onTestFinished, test } from "vitest";
import { createIdempotency } from "../../src/server/index.js";
import { freshDatabase, STORES } from "../support/databases.js";
import { post } from "./client.js";

const ERROR_HANDLERS = {
  "Express's own error handler": [],
  "one that answers regardless": [(_error, _req, res, _next) => res.status(500).json({ failed: true })],
};

async function serve(express, handlers) {
  // The slower the save, the surer that a throw is handled while the reply is held.
  const idempotency = createIdempotency({
    database: await freshDatabase(STORES.at(-1)),
    scope: () => "ann",
  });
  const app = express().use(express.json(), idempotency.express(), ...handlers);
  const server = app.listen(0, "127.0.0.1");
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await idempotency.close();
  });
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

describe.each([
  ["Express 4", express4],
  ["Express 5", express5],
])("%s", (_, express) => {
  test.each(Object.keys(ERROR_HANDLERS))("a reply survives a throw after it, under %s", async (name) => {
    let runs = 0;
    const handler = (_req, res) => {
      res.status(201).json({ run: ++runs });
      throw new Error("The receipt could not be mailed.");
    };
    const url = await serve(express, [handler, ...ERROR_HANDLERS[name]]);

    expect(await post(url)).toMatchObject({ status: 201, text: '{"run":1}', replayed: false });
    expect(await post(url)).toMatchObject({ status: 201, text: '{"run":1}', replayed: true });
  });

  test("a success status that is set after some of the body loses none of it", async () => {
    const handler = (_req, res) => {
      res.write("id,amount\n");
      res.status(201).end("1,450\n");
    };
    const url = await serve(express, [handler]);

    expect(await post(url)).toMatchObject({ text: "id,amount\n1,450\n", replayed: false });
    expect(await post(url)).toMatchObject({ text: "id,amount\n1,450\n", replayed: true });
  });
});
