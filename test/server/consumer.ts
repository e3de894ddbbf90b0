// Compiled, never run: the adapters' structural types must fit each framework's own.
import express from "express";
import Fastify, { type FastifyRequest } from "fastify";
import { type Context, Hono } from "hono";
import { createIdempotency, notSaved } from "../../src/server/index.js";

const database = "keys.db";

const forFetch = createIdempotency({ database, scope: (request) => request.headers.get("x-user") });
export const POST = forFetch.wrap(async (request: Request & { nextUrl: URL }, route: { params: object }) =>
  notSaved(Response.json([forFetch.keyOf(request), route.params])),
);

const forHono = createIdempotency({ database, scope: (c: Context) => c.get("user") });
new Hono<{ Variables: { user: string } }>()
  .use(forHono.hono())
  .post("/", forHono.hono(), (c) => notSaved(c).text(forHono.keyOf(c)));

const forExpress = createIdempotency({ database, scope: (req: express.Request) => req.get("x-user") });
express()
  .use(forExpress.express())
  .post("/:id", forExpress.express(), (req, res) => void notSaved(res).send(forExpress.keyOf(req)));

const forFastify = createIdempotency({ database, scope: (request: FastifyRequest) => request.id });
const app = Fastify();
forFastify.fastify(app);
app.post("/", (request, reply) => notSaved(reply).send(forFastify.keyOf(request)));
