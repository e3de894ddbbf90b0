import { describe, expect, test, vi } from "vitest";
import { createSimulator, type FaultKind, type Quirks } from "../../src/simulator/index.js";
import { DAY, errorOf, HOUR, inProcess, onSocket } from "./setup.js";

const KEY = { idempotencyKey: "k" };
const LOST = { type: "StripeConnectionError" };

describe.each([
  ["in process", inProcess],
  ["on a socket", onSocket],
])("%s", (_name, start) => {
  test.each<[FaultKind, object, number]>([
    ["request_lost", LOST, 0],
    ["reply_lost", LOST, 1],
    ["reset_before", LOST, 0],
    ["reset_after", LOST, 1],
    ["cut_body", LOST, 1],
    ["stalled_body", LOST, 1],
    ["rate_limit", { statusCode: 429, code: "rate_limit" }, 0],
    ["lock_timeout", { statusCode: 429, code: "lock_timeout" }, 0],
    ["html_502_before", { message: "Invalid JSON received from the Stripe API" }, 0],
    ["html_502_after", { message: "Invalid JSON received from the Stripe API" }, 1],
    ["dependency_424_before", { statusCode: 424 }, 0],
    ["dependency_424_after", { statusCode: 424 }, 1],
    ["unavailable", { statusCode: 503, rawType: "api_error" }, 0],
    ["forbidden", { type: "StripePermissionError" }, 0],
  ])("after %s, the same key gives one payment", async (kind, error, executed) => {
    const { sim, pay } = await start();
    // stripe-node sends once more after a reset, whatever it is told.
    sim.faults.add({ kind, times: kind.startsWith("reset") ? 2 : 1 });
    const silent = /lost|stalled/.test(kind);
    expect(await errorOf(pay("pm_card_visa", {}, { ...KEY, timeout: silent ? 500 : 10_000 }))).toMatchObject(
      error,
    );
    await expect.poll(() => sim.ledger()).toHaveLength(executed);
    expect((await pay("pm_card_visa", {}, KEY)).status).toBe("succeeded");
    expect(sim.ledger()).toHaveLength(1);
    expect(sim.requests().at(-1)).toMatchObject({
      key: "k",
      status: 200,
      replayed: executed === 1,
      fault: null,
    });
  });

  test.each<[FaultKind, number]>([
    ["bare_503_before", 0],
    ["bare_503_after", 1],
  ])("stripe-node takes %s for a success", async (kind, executed) => {
    const { sim, pay } = await start();
    sim.faults.add({ kind });
    expect((await pay()).lastResponse.statusCode).toBe(503);
    expect(sim.ledger()).toHaveLength(executed);
  });

  test("a slow request outlasts its client, holds its key, and then executes", async () => {
    const { sim, pay } = await start();
    sim.faults.add({ kind: "slow" });
    expect(await errorOf(pay("pm_card_visa", {}, { ...KEY, timeout: 500 }))).toMatchObject(LOST);
    expect(await errorOf(pay("pm_card_visa", {}, KEY))).toMatchObject({
      statusCode: 409,
      code: "idempotency_key_in_use",
    });
    expect(sim.ledger()).toEqual([]);
    sim.advance(15_000);
    await expect.poll(() => sim.ledger()).toHaveLength(1);
    expect((await pay("pm_card_visa", {}, KEY)).lastResponse.headers["idempotent-replayed"]).toBe("true");
  });

  test("with stallMs, silence ends in a dropped connection", async () => {
    const { sim, pay } = await start({ stallMs: 5 });
    sim.faults.add({ kind: "stalled_body" });
    expect(await errorOf(pay())).toMatchObject(LOST);
  });

  test("gates hold a request before and after it executes", async () => {
    const { sim, pay } = await start();
    const before = sim.hold("before", { path: "/v1/payment_intents" });
    const after = sim.hold("after", { key: "k" });
    const paying = pay("pm_card_visa", {}, KEY);
    expect(await before.reached).toMatchObject({ key: "k", status: null });
    expect(sim.ledger()).toEqual([]);
    before.release();
    expect(await after.reached).toMatchObject({ status: 200, executed: true });
    expect(sim.ledger()).toHaveLength(1);
    after.release();
    expect((await paying).status).toBe("succeeded");
  });

  test("closing ends a held request, which never executes", async () => {
    const { sim, pay } = await start();
    const gate = sim.hold("before");
    const failed = errorOf(pay());
    await gate.reached;
    await sim.close();
    expect(await failed).toMatchObject(LOST);
    expect(sim.ledger()).toEqual([]);
  });
});

test.each<[FaultKind, number, number]>([
  ["saved_500_done", 1, 1],
  ["saved_500_not_done", 0, 0],
  ["saved_500_later", 0, 1],
])("%s is replayed whatever becomes of the work", async (kind, atOnce, later) => {
  const { sim, pay } = inProcess();
  sim.faults.add({ kind });
  expect(await errorOf(pay("pm_card_visa", {}, KEY))).toMatchObject({
    statusCode: 500,
    headers: { "stripe-should-retry": "false" },
  });
  expect(sim.ledger()).toHaveLength(atOnce);
  sim.advance(3 * HOUR);
  expect(await errorOf(pay("pm_card_visa", {}, KEY))).toMatchObject({
    statusCode: 500,
    headers: { "idempotent-replayed": "true" },
  });
  expect(sim.ledger().map(({ key }) => key)).toEqual(Array(later).fill("k"));
});

test("a saved 500 can hide a decline", async () => {
  const { sim, pay } = inProcess();
  sim.faults.add({ kind: "saved_500_done" });
  expect((await errorOf(pay("pm_card_chargeDeclined"))).statusCode).toBe(500);
  expect(sim.objects("payment_intent")).toMatchObject([{ last_payment_error: { code: "card_declined" } }]);
});

test("v1 forgets a key after 24 hours, and executes again", async () => {
  const { sim, pay } = inProcess();
  await pay("pm_card_visa", {}, KEY);
  sim.advance(DAY - 60_000);
  await pay("pm_card_visa", {}, KEY);
  expect(sim.ledger()).toHaveLength(1);
  sim.advance(60_000);
  await pay("pm_card_visa", {}, KEY);
  expect(sim.duplicates()).toMatchObject([{ reason: "same_key", entries: [{ key: "k" }, { key: "k" }] }]);
});

test.each<FaultKind>(["saved_500_not_done", "saved_500_done"])(
  "v2 gets past %s, then repeats with the present object for 30 days",
  async (kind) => {
    const { sim, stripe } = inProcess();
    const create = () => stripe.v2.core.accounts.create({ display_name: "Old" }, KEY);
    sim.faults.add({ kind });
    expect((await errorOf(create())).statusCode).toBe(500);
    const { id } = await create();
    await stripe.v2.core.accounts.update(id, { display_name: "New" });
    sim.advance(29 * DAY);
    expect(await create()).toMatchObject({ id, display_name: "New" });
    expect(sim.objects("v2.core.account")).toHaveLength(1);
    sim.advance(DAY);
    expect((await create()).id).not.toBe(id);
  },
);

test("a rule matches by method, path and key, after skipping, for a number of times", async () => {
  const { sim, stripe } = inProcess();
  sim.faults.add({
    kind: "rate_limit",
    method: "post",
    path: "/v1/customers/*",
    key: /^hit/g,
    skip: 1,
    times: 2,
  });
  const { id } = await stripe.customers.create({}, { idempotencyKey: "hit-0" });
  for (const idempotencyKey of ["miss", "hit-1", "hit-2", "hit-3", "hit-4"]) {
    await stripe.customers.update(id, {}, { idempotencyKey }).catch(() => {});
  }
  expect(sim.requests().map(({ status }) => status)).toEqual([200, 200, 200, 429, 429, 200]);
  expect(sim.stats()).toEqual({ requests: 6, reads: 0, replays: 0, faults: { rate_limit: 2 } });
});

test("an outage ends by the clock, and every fault by clear", async () => {
  const { sim, stripe } = inProcess();
  sim.faults.outage({ forMs: HOUR });
  expect((await errorOf(stripe.customers.list())).statusCode).toBe(503);
  sim.advance(HOUR);
  await stripe.customers.list();
  sim.faults.outage();
  sim.faults.random(1);
  sim.faults.add({ kind: "forbidden", times: Infinity });
  sim.faults.clear();
  expect((await stripe.customers.list()).data).toEqual([]);
});

test("a misspelt fault, switch or option is refused", () => {
  const { sim } = inProcess();
  expect(() => sim.faults.add({ kind: "reply-lost" as FaultKind })).toThrow(
    /Bad fault \(0.kind\).*reply_lost/,
  );
  expect(() => sim.faults.random(10)).toThrow("Bad fault rates");
  expect(() => createSimulator({ quirks: { nope: true } as object })).toThrow("quirks.nope");
  expect(() => sim.advance(-1)).toThrow("Bad time to advance");
});

test("rate limits count requests a second and requests in flight", async () => {
  let now = 0;
  const { stripe } = inProcess({
    clock: { now: () => now, sleep: async () => {} },
    rateLimit: { perSecond: 3, concurrent: 2 },
  });
  const burst = async (length: number) => {
    const results = await Promise.allSettled(Array.from({ length }, () => stripe.customers.list()));
    return results.map(
      (result) => result.status === "rejected" && result.reason.headers["stripe-rate-limited-reason"],
    );
  };
  expect(await burst(3)).toEqual([false, false, "global-concurrency"]);
  expect(await burst(2)).toEqual([false, "global-rate"]);
  now += 1000;
  expect(await burst(1)).toEqual([false]);
});

test("an expired API key hides a saved reply, which its successor gets", async () => {
  const { sim, pay } = inProcess();
  const { id } = await pay("pm_card_visa", {}, KEY);
  sim.expireApiKey();
  expect(await errorOf(pay("pm_card_visa", {}, KEY))).toMatchObject({
    statusCode: 401,
    code: "api_key_expired",
  });
  sim.restoreApiKey();
  await pay("pm_card_visa", {}, KEY);
  const apiKey = sim.rotateApiKey();
  expect(sim.apiKey).toBe(apiKey);
  expect((await errorOf(pay())).code).toBe("api_key_expired");
  expect((await pay("pm_card_visa", {}, { ...KEY, apiKey })).id).toBe(id);
});

describe("quirks", () => {
  test.each<[keyof Quirks, FaultKind, boolean]>([
    ["lockTimeoutSaved", "lock_timeout", true],
    ["permissionErrorSaved", "forbidden", true],
    ["dependencyErrorSaved", "dependency_424_after", true],
    ["gatewayErrorSaved", "html_502_before", true],
    ["oddRefusalsUnsaved", "request_failed_402", false],
  ])("%s decides whether %s stays under its key", async (quirk, kind, savedWhen) => {
    for (const on of [false, true]) {
      const { sim, pay } = inProcess({ quirks: { [quirk]: on } });
      sim.faults.add({ kind });
      await errorOf(pay("pm_card_visa", {}, KEY));
      await pay("pm_card_visa", {}, KEY).catch(() => {});
      expect(sim.requests()[1]?.status !== 200).toBe(on === savedWhen);
    }
  });

  test.each([false, true])("the others, when %s", async (on) => {
    const names = [
      "notFoundSaved",
      "declineAs400",
      "rateLimitAs400",
      "keysSharedAcrossAccounts",
      "lateWorkCarriesKey",
      "conflictAsIdempotencyError",
    ];
    const quirks = Object.fromEntries(names.map((name) => [name, on]));
    const { sim, stripe, pay } = inProcess({ quirks, accounts: ["acct_1"] });

    for (let i = 0; i < 2; i++)
      await errorOf(stripe.paymentIntents.cancel("pi_missing", {}, { idempotencyKey: "404" }));
    expect(sim.requests()[1]?.replayed).toBe(on);
    expect((await errorOf(pay("pm_card_chargeDeclined"))).statusCode).toBe(on ? 400 : 402);
    sim.faults.add({ kind: "rate_limit" });
    expect((await errorOf(pay())).statusCode).toBe(on ? 400 : 429);

    const { id } = await stripe.customers.create({}, KEY);
    expect((await stripe.customers.create({}, { ...KEY, stripeAccount: "acct_1" })).id === id).toBe(on);

    sim.faults.add({ kind: "saved_500_later" });
    await errorOf(stripe.customers.create({}, { idempotencyKey: "late" }));
    sim.advance(2 * HOUR);
    expect(sim.objects("event").at(-1)?.request?.idempotency_key).toBe(on ? "late" : null);

    const racing = () => stripe.customers.create({}, { idempotencyKey: "race" });
    const [, conflict] = await Promise.all([racing(), errorOf(racing())]);
    expect(conflict.rawType).toBe(on ? "idempotency_error" : "invalid_request_error");
  });

  test("anonymousEvents leaves the request out of every event", async () => {
    const { sim, stripe } = inProcess({ quirks: { anonymousEvents: true } });
    await stripe.customers.create({}, KEY);
    expect(sim.objects("event")).toMatchObject([{ request: { id: null, idempotency_key: null } }]);
  });
});

test("a clock and a seed decide everything, and no real timer is left", async () => {
  async function history(seed: number) {
    let now = 0;
    const clock = { now: () => now, sleep: async (ms: number) => void (now += ms) };
    const sim = createSimulator({ clock, seed, faults: 0.5, webhooks: { repeatRate: 0.5, dropRate: 0.2 } });
    const { httpClient } = sim.config;
    for (let i = 0; i < 300; i++) {
      const headers = { Authorization: `Bearer ${sim.apiKey}`, "Idempotency-Key": `k${i % 200}` };
      const body = "amount=500&currency=usd&source=tok_visa";
      const response = httpClient!.makeRequest("", "", "/v1/charges", "POST", headers, body, "http", 10_000);
      await response.then((reply) => reply.toJSON()).catch(() => {});
    }
    expect(vi.getTimerCount()).toBe(0);
    expect(() => sim.advance(1)).toThrow("was given a clock");
    return [sim.requests(), sim.ledger(), sim.webhooks.take().map(({ body }) => body)];
  }
  vi.useFakeTimers();
  try {
    const first = await history(1);
    expect(await history(1)).toEqual(first);
    expect(await history(2)).not.toEqual(first);
  } finally {
    vi.useRealTimers();
  }
});
