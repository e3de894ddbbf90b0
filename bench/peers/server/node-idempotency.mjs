// node bench/peers/server/node-idempotency.mjs --database <redis URL> [--replays] [--callers 64] [--seconds 3]
// Its Fastify plugin is built for Fastify 4, so the core is called from two hooks, as its README shows.
import assert from "node:assert/strict";
import { Idempotency } from "@node-idempotency/core";
import { RedisStorageAdapter } from "@node-idempotency/storage-adapter-redis";
import { serve } from "./scene.mjs";

await serve(async (app, url) => {
  const storage = new RedisStorageAdapter({ url });
  await storage.connect();
  assert.equal((await storage.client.configGet("appendfsync")).appendfsync, "always");
  const idempotency = new Idempotency(storage);
  const described = ({ method, headers, body, url: path }) => ({ method, headers, body, path });

  app.decorateRequest("isReplay", false);
  app.addHook("preHandler", async (request, reply) => {
    const saved = await idempotency.onRequest(described(request));
    if (!saved) return undefined;
    request.isReplay = true;
    return reply.code(saved.additional.status).type("application/json").send(saved.body);
  });
  // Like payonce's, a reply is on disk before it is sent.
  app.addHook("onSend", (request, reply, body, done) => {
    if (request.isReplay) return done(null, body);
    const saving = idempotency.onResponse(described(request), {
      body,
      additional: { status: reply.statusCode },
    });
    void saving.then(() => done(null, body), done);
  });
  return { countStored: () => storage.client.dbSize(), close: () => storage.disconnect() };
});
