import { once } from "node:events";
import { createServer } from "node:http";
import Stripe from "stripe";
import { describe, expect, onTestFinished, test } from "vitest";
import { categoryOf } from "./classify.js";
import { createPolicy } from "./index.js";

const INVALID = "invalid_request_error";
const REPLAYED = { "Idempotent-Replayed": "true" };

const reply = (status, body, headers?) => (response) => response.writeHead(status, headers).end(body);
const refuse = (status, error, headers?) => reply(status, JSON.stringify({ error }), headers);
const succeed = reply(200, '{"id":"re_1"}');
const reset = (response) => response.socket.resetAndDestroy();
const stall = (response) => response.writeHead(200).write('{"id":');
const rateLimited = refuse(429, { type: INVALID, code: "rate_limit" });
const lockTimeout = refuse(429, { type: INVALID, code: "lock_timeout" });
const keyInUse = refuse(409, { type: INVALID, code: "idempotency_key_in_use" });
const declined = (headers?) => refuse(402, { type: "card_error", code: "card_declined" }, headers);

/** Real stripe-node against a loopback server that gives these answers in turn, then the last for ever. */
async function serve(...answers) {
  const keys = [];
  const server = createServer((request, response) => {
    const turn = Math.min(keys.push(request.headers["idempotency-key"]), answers.length);
    request.resume().on("end", () => answers[turn - 1](response));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  const config = { host: "127.0.0.1", port: server.address().port, protocol: "http", maxNetworkRetries: 0 };
  const stripe = new Stripe("sk_test_policy", config);
  const refund = ({ idempotencyKey }) =>
    stripe.refunds.create({ payment_intent: "pi_1" }, { idempotencyKey });
  return { stripe, refund, keys, close, url: `http://127.0.0.1:${config.port}` };
}

const policy = (options?) => createPolicy({ baseMs: 1, ...options });

describe("categories agree between stripe-node's errors and the wire", () => {
  test.each([
    [429, { type: "rate_limit_error" }, "rate_limit_error"],
    [429, { type: INVALID, code: "rate_limit" }, "rate_limit_error"],
    [400, { type: INVALID, code: "rate_limit" }, "rate_limit_error"],
    [429, { type: INVALID, code: "lock_timeout" }, "lock_timeout"],
    [409, { type: INVALID, code: "idempotency_key_in_use" }, "key_in_use"],
    [409, { type: "idempotency_error", code: "idempotency_key_in_use" }, "key_in_use"],
    [409, { type: INVALID }, "key_in_use"],
    [409, { type: "idempotency_error" }, "idempotency_error"],
    [409, { code: "idempotency_error" }, "idempotency_error"],
    [400, { type: "idempotency_error" }, "idempotency_error"],
    [401, { type: INVALID }, "authentication_error"],
    [403, { type: INVALID }, "permission_error"],
    [404, { type: INVALID, code: "resource_missing" }, INVALID],
    [400, { type: INVALID, code: "amount_too_small" }, INVALID],
    [402, { type: "card_error", code: "expired_card" }, "card_error"],
    [400, { type: INVALID, code: "card_declined" }, "card_error"],
    [402, { type: INVALID }, INVALID],
    [424, { type: INVALID }, "api_error"],
    [500, { type: "api_error" }, "api_error"],
    [500, { type: INVALID }, "api_error"],
    [503, { type: "card_error", code: "card_declined" }, "api_error"],
    [400, { type: "a_type_from_next_year" }, "unknown_type"],
    [429, { type: "rate_limit" }, "rate_limit_error"],
    [400, { code: "invalid_fields" }, INVALID],
  ])("%i %j is %s", async (statusCode, error, category) => {
    const { stripe } = await serve(refuse(statusCode, error));
    const v1 = await stripe.refunds.create({}).catch((thrown) => thrown);
    const v2 = await stripe.v2.core.accounts.create({}).catch((thrown) => thrown);
    expect([v1, v2, { ...error, statusCode }].map(categoryOf)).toEqual([category, category, category]);
  });
});

describe("retries under one key", () => {
  test.each([
    ["two lock timeouts", [lockTimeout, lockTimeout]],
    ["a gateway's HTML page", [reply(502, "<h1>Bad Gateway</h1>")]],
    ["a JSON 503 that stripe-node takes for success", [reply(503, '{"message":"try later"}')]],
    ["half a body, then silence", [stall]],
    ["a request that outlasts the timeout, whose resends meet a 409", [() => {}, keyInUse, keyInUse]],
  ])("after %s", async (_, faults) => {
    // The timeout passes only where the server stays silent, so a slow machine cuts off no other attempt.
    const clock = { time: 0, now: () => clock.time, sleep: async () => {} };
    const answers = faults.map((fault) => (response) => {
      fault(response);
      if (!response.writableEnded) setTimeout(() => (clock.time += 20_000), 100);
    });
    const { refund, keys } = await serve(...answers, succeed);
    const result = await policy({ clock, attemptTimeoutMs: 20_000 }).run(refund, {
      idempotencyKey: "refund-7",
    });
    expect(result).toMatchObject({ ok: true, value: { id: "re_1" }, attempts: faults.length + 1 });
    expect(new Set(keys)).toEqual(new Set(["refund-7"]));
  });

  test("obeys Retry-After and the hint in real headers", async () => {
    const { refund } = await serve(
      refuse(429, { type: "rate_limit_error" }, { "Retry-After": "0" }),
      refuse(500, { type: "api_error" }, { "Stripe-Should-Retry": "false" }),
    );
    expect(await createPolicy().run(refund)).toMatchObject({ reason: "hint", attempts: 2, delays: [0] });
  });

  test("an idle socket that died costs neither the call nor the breaker", async () => {
    const { refund, keys } = await serve(succeed, reset, succeed);
    const { run } = policy({ breaker: { threshold: 1 } });
    expect([await run(refund), await run(refund), await run(refund)].map(({ ok }) => ok)).not.toContain(
      false,
    );
    expect(keys[2]).toBe(keys[1]);
  });
});

describe("mayHaveExecuted", () => {
  const serverError = (headers?) => refuse(500, { type: "api_error" }, headers);

  test.each([
    ["a reset after the send", [reset], true],
    ["a 429 that hides a reset", [reset, rateLimited], true],
    ["a 401 that hides a reset", [reset, refuse(401, { type: INVALID })], true],
    ["a 404 that hides a reset", [reset, refuse(404, { type: INVALID })], true],
    ["a key used with other parameters", [refuse(400, { type: "idempotency_error" })], true],
    ["a replayed 500", [serverError(REPLAYED)], true],
    ["a 500, then a fresh 400", [serverError(), refuse(400, { type: INVALID })], true],
    ["a 500, then a replayed decline", [serverError(), declined(REPLAYED)], false],
    ["a decline", [declined()], false],
    ["a bad parameter", [refuse(400, { type: INVALID })], false],
  ])("after %s", async (_, answers, mayHaveExecuted) => {
    const { refund } = await serve(...answers);
    const maxRetries = answers[0] === reset ? 0 : 1;
    expect(await policy({ maxRetries }).run(refund)).toMatchObject({ ok: false, mayHaveExecuted });
  });

  test("is false when every connection was refused, through stripe-node or fetch", async () => {
    const { refund, close, url } = await serve(succeed);
    close();
    const expected = { reason: "exhausted", attempts: 4, mayHaveExecuted: false };
    expect(await policy().run(refund)).toMatchObject(expected);
    expect(await policy().run(({ signal }) => fetch(url, { signal }))).toMatchObject(expected);
  });

  test("is true when a refused connection hides a reset", async () => {
    const { refund, close } = await serve((response) => {
      reset(response);
      close();
    });
    const result = await policy({ maxRetries: 0 }).run(refund);
    expect(result).toMatchObject({ error: { detail: { code: "ECONNREFUSED" } }, mayHaveExecuted: true });
  });

  test("is true when fetch meets a reset", async () => {
    const { url } = await serve(reset);
    expect(await policy().run(() => fetch(url))).toMatchObject({
      reason: "exhausted",
      mayHaveExecuted: true,
    });
  });
});
