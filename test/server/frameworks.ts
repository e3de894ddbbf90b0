// One small API, written as each framework's users would write it. Every route first awaits `ran()`.
import { once } from "node:events";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { getRequestListener } from "@hono/node-server";
import express5 from "express";
import express4 from "express4";
import Fastify from "fastify";
import { Hono } from "hono";
import { createIdempotency, notSaved } from "../../src/server/index.js";

export const BINARY = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));

async function* chunks(count) {
  for (let sent = 0; sent < count; sent++) yield BINARY;
}

async function* halves(between) {
  yield BINARY;
  await between();
  yield BINARY;
}

async function* broken() {
  yield BINARY;
  throw new Error("the stream broke");
}

const refusal = (body) =>
  body?.amount < 0 ? Response.json({ error: "negative" }, { status: 400 }) : undefined;

async function listen(listener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

const listenFetch = (fetch) => listen(getRequestListener(fetch, { overrideGlobalObjects: false }));

async function fetchHandler(options, ran) {
  const idempotency = createIdempotency({
    scope: (request) => request.headers.get("authorization"),
    validate: async (request) => refusal(await request.json().catch(() => undefined)),
    ...options,
  });
  const routes = {
    orders: async (request, run) =>
      Response.json(
        { run, body: await request.json() },
        { status: 201, headers: { "set-cookie": "session=secret", "x-order": `${run}` } },
      ),
    key: (request) => new Response(idempotency.keyOf(request)),
    binary: () => new Response(BINARY, { headers: { "content-type": "image/png" } }),
    empty: () => new Response(null, { status: 204 }),
    redirect: () => Response.redirect("http://127.0.0.1/thanks", 303),
    throws: () => Promise.reject(new Error("boom")),
    status: (_, __, n) => new Response("status", { status: n }),
    processing: () => notSaved(new Response("processing", { status: 202 })),
    stream: (_, __, n) => new Response(ReadableStream.from(chunks(n))),
    halves: () => new Response(ReadableStream.from(halves(ran))),
    broken: () => new Response(ReadableStream.from(broken())),
  };
  const handler = idempotency.wrap(async (request) => {
    const [, name, n] = new URL(request.url).pathname.split("/");
    return routes[name](request, await ran(), Number(n));
  });
  return { idempotency, server: await listenFetch(handler) };
}

async function honoApp(options, ran) {
  const idempotency = createIdempotency({
    scope: (c) => c.get("user"),
    validate: async (c) => refusal(await c.req.json().catch(() => undefined)),
    ...options,
  });
  const app = new Hono();
  app.onError((error, c) => c.text(`handled ${error.message}`, 500));
  app.use((c, next) => {
    c.set("user", c.req.header("authorization"));
    c.header("x-trace", c.req.header("x-trace") ?? "");
    return next();
  });
  app.use(idempotency.hono());
  const route = (path, reply) => app.all(path, async (c) => reply(c, await ran(), Number(c.req.param("n"))));
  route("/orders", async (c, run) =>
    c.json({ run, body: await c.req.json() }, 201, { "set-cookie": "session=secret", "x-order": `${run}` }),
  );
  route("/key", (c) => c.text(idempotency.keyOf(c)));
  route("/binary", (c) => c.body(BINARY, 200, { "content-type": "image/png" }));
  route("/empty", (c) => c.body(null, 204));
  route("/redirect", (c) => c.redirect("http://127.0.0.1/thanks", 303));
  route("/throws", () => Promise.reject(new Error("boom")));
  route("/status/:n", (c, _, n) => c.text("status", n));
  route("/processing", (c) => notSaved(c).text("processing", 202));
  route("/stream/:n", (c, _, n) => c.body(ReadableStream.from(chunks(n))));
  route("/halves", (c) => c.body(ReadableStream.from(halves(ran))));
  route("/broken", (c) => c.body(ReadableStream.from(broken())));
  return { idempotency, server: await listenFetch(app.fetch) };
}

function expressApp(express, { parserFirst }) {
  return async (options, ran) => {
    const idempotency = createIdempotency({
      scope: (req) => req.user,
      validate: (req) => refusal(req.body),
      ...options,
    });
    const app = express();
    app.use((req, res, next) => {
      req.user = req.get("authorization");
      res.set("x-trace", req.get("x-trace") ?? "");
      next();
    });
    const layers = [express.json({ limit: "5mb" }), idempotency.express()];
    app.use(parserFirst ? layers : layers.toReversed());
    const route = (path, reply) =>
      app.all(path, (req, res, next) => {
        ran()
          .then((run) => reply({ req, res, next, run, n: Number(req.params.n) }))
          .catch(next);
      });
    route("/orders", ({ req, res, run }) =>
      res.status(201).cookie("session", "secret").set("x-order", `${run}`).json({ run, body: req.body }),
    );
    route("/key", ({ req, res }) => res.send(idempotency.keyOf(req)));
    route("/binary", ({ res }) =>
      res.writeHead(200, { "content-type": "image/png" }).end(BINARY.toString("latin1"), "latin1"),
    );
    route("/empty", ({ res }) => res.sendStatus(204));
    route("/redirect", ({ res }) => res.redirect(303, "http://127.0.0.1/thanks"));
    route("/throws", () => Promise.reject(new Error("boom")));
    route("/status/:n", ({ res, n }) => res.status(n).send("status"));
    route("/processing", ({ res }) => notSaved(res).status(202).send("processing"));
    route("/stream/:n", ({ res, n }) => void Readable.from(chunks(n)).pipe(res));
    route("/halves", ({ res }) => void Readable.from(halves(ran)).pipe(res));
    route("/broken", ({ res, next }) => void Readable.from(broken()).on("error", next).pipe(res));
    app.use((error, _req, res, _next) => res.status(500).send(`handled ${error.message}`));
    return { idempotency, server: await listen(app) };
  };
}

async function fastifyApp(options, ran) {
  const idempotency = createIdempotency({
    scope: (request) => request.user,
    validate: (request) => refusal(request.body),
    ...options,
  });
  const app = Fastify({ bodyLimit: 5 * 1024 * 1024 });
  app.setErrorHandler((error, _request, reply) => reply.code(500).send(`handled ${error.message}`));
  app.addContentTypeParser("multipart/form-data", (_request, _payload, done) => done(null));
  idempotency.fastify(app);
  const preHandler = async (request, reply) => {
    request.user = request.headers.authorization;
    reply.header("x-trace", request.headers["x-trace"] ?? "");
  };
  const route = (path, answer) =>
    app.all(path, { preHandler }, async (request, reply) =>
      answer({ request, reply, run: await ran(), n: Number(request.params.n) }),
    );
  route("/orders", ({ request, reply, run }) => {
    reply.code(201).header("set-cookie", "session=secret").header("x-order", `${run}`);
    return { run, body: request.body };
  });
  route("/key", ({ request }) => idempotency.keyOf(request));
  route("/binary", ({ reply }) => void reply.type("image/png").send(BINARY));
  route("/empty", ({ reply }) => void reply.code(204));
  route("/redirect", ({ reply }) => reply.redirect("http://127.0.0.1/thanks", 303));
  route("/throws", () => Promise.reject(new Error("boom")));
  route("/status/:n", ({ n }) => new Response("status", { status: n }));
  route("/processing", ({ reply }) => notSaved(reply).code(202).send("processing"));
  route("/stream/:n", ({ reply, n }) => {
    setTimeout(() => reply.send(Readable.from(chunks(n))), 20);
    return reply;
  });
  route("/halves", () => Readable.from(halves(ran)));
  route("/broken", () => Readable.from(broken()));
  await app.listen({ port: 0, host: "127.0.0.1" });
  return { idempotency, server: app.server };
}

export const FRAMEWORKS = {
  Fetch: fetchHandler,
  Hono: honoApp,
  "Express 4": expressApp(express4, { parserFirst: true }),
  "Express 5": expressApp(express5, { parserFirst: true }),
  "Express 4, before its parser": expressApp(express4, { parserFirst: false }),
  "Express 5, before its parser": expressApp(express5, { parserFirst: false }),
  Fastify: fastifyApp,
};
