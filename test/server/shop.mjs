// A server for tests to race and kill. Its effect is a line in a file or, given `stripe`, a payment.
import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import Fastify from "fastify";
import { createIdempotency, notSaved } from "../../dist/server/index.js";

const { database, effects, stripe, dieAt, resumable, leaseMs } = JSON.parse(process.argv[2]);

function step(name) {
  if (name === dieAt) process.kill(process.pid, "SIGKILL");
}

const once = stripe && (await import("../../dist/index.js")).createPayOnce({ ...stripe, database, leaseMs });
const idempotency = createIdempotency({
  database,
  resumable,
  leaseMs,
  scope(request) {
    step("before the key is taken");
    return request.headers.authorization;
  },
});

const app = Fastify();
idempotency.fastify(app);
app.addHook("onSend", async () => step("after the reply is saved"));

app.post("/orders", async (request) => {
  step("before the effect");
  appendFileSync(effects, `${request.headers.authorization}\n`);
  step("after the effect");
  await sleep(100);
  return { user: request.headers.authorization, pid: process.pid };
});

app.post("/checkout", async (request, reply) => {
  step("before the effect");
  const params = { amount: request.body.amount, currency: "usd", payment_method: "pm_card_visa" };
  const { status } = await once.pay(idempotency.keyOf(request), params);
  step("after the effect");
  if (status === "pending" || status === "unknown") notSaved(reply).code(202);
  return { status };
});

process.on("disconnect", () => process.exit());
process.send(await app.listen({ port: 0, host: "127.0.0.1" }));
