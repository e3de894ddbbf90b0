import { describe, expect, test } from "vitest";
import { freePort } from "../support/cluster.js";
import { freshDatabase } from "../support/databases.js";
import { stopTime } from "../support/waiting.js";
import { card, DAY, HOUR, MINUTE, QUICK, REFUND, world } from "../support/world.js";

describe("faults that the same key clears up", () => {
  test.each([
    "request_lost",
    "reply_lost",
    "reset_before",
    "reset_after",
    "cut_body",
    "rate_limit",
    "lock_timeout",
    "html_502_before",
    "html_502_after",
    "bare_503_before",
    "bare_503_after",
    "unavailable",
  ])("%s, twice", async (kind) => {
    const { once, sim, refundable, posts } = await world();
    const refund = await refundable();
    sim.faults.add({ kind, ...REFUND, times: 2 });
    expect(await once.run("r", refund)).toMatchObject({ status: "succeeded", value: { object: "refund" } });
    expect(posts(REFUND).map(({ key }) => key)).toEqual(["r", "r", "r"]);
    expect(sim.ledger("refund")).toHaveLength(1);
    expect((await once.health()).breaker.state).toBe("closed");
  });

  test("half a body and then silence meets our deadline, and the resend gets the result", async () => {
    const { once, sim, refundable } = await world({ policy: { ...QUICK, attemptTimeoutMs: 400 } });
    const refund = await refundable();
    sim.faults.add({ kind: "stalled_body", ...REFUND, delayMs: HOUR });
    expect(await once.run("r", refund)).toMatchObject({ status: "succeeded" });
    expect(sim.ledger("refund")).toHaveLength(1);
  });

  test("a request that outlasts the timeout is never a failure, however many resends get 409", async () => {
    const { once, sim, refundable, posts, pass } = await world({
      policy: { ...QUICK, attemptTimeoutMs: 400 },
    });
    const refund = await refundable();
    sim.faults.add({ kind: "slow", ...REFUND, delayMs: MINUTE });
    expect(await once.run("r", refund)).toMatchObject({ status: "pending", mayHaveExecuted: true });
    expect(posts(REFUND).at(-1).status).toBe(409);
    await pass(4 * MINUTE, { steps: 4 });
    expect(await once.get("r")).toMatchObject({ status: "succeeded" });
    expect(new Set(posts(REFUND).map(({ key }) => key))).toEqual(new Set(["r"]));
  });

  test("a lock timeout that Stripe saved is left behind for a fresh key", async () => {
    const { once, sim, refundable } = await world({ simulator: { quirks: { lockTimeoutSaved: true } } });
    const refund = await refundable();
    sim.faults.add({ kind: "lock_timeout", ...REFUND });
    expect(await once.run("r", refund)).toMatchObject({ status: "succeeded" });
    expect(sim.ledger("refund")).toHaveLength(1);
  });

  test("v2 runs failures again, so its 500s are retried under the same key, for longer than a day", async () => {
    const { once, sim, posts, pass } = await world();
    sim.faults.add({ kind: "saved_500_not_done", method: "POST", times: 4 });
    const create = (stripe) => stripe.v2.core.accounts.create({ display_name: "A" });
    expect(await once.run("a", create)).toMatchObject({ status: "pending" });
    await pass(3 * DAY);
    expect(await once.run("a", create)).toMatchObject({ status: "succeeded", value: { display_name: "A" } });
    expect(posts().map(({ key }) => key)).toEqual(Array(5).fill("a"));
  });
});

describe("doubt is sticky", () => {
  test.each(["rate_limit", "forbidden"])(
    "a reset and then only %s stays open, and ends as one refund",
    async (kind) => {
      const { once, sim, refundable, pass } = await world();
      const refund = await refundable();
      sim.faults.add({ kind: "reset_after", ...REFUND }, { kind, ...REFUND, times: Infinity });
      expect(await once.run("r", refund)).toMatchObject({ status: "pending", mayHaveExecuted: true });
      sim.faults.clear();
      await pass(MINUTE);
      expect(await once.get("r")).toMatchObject({ status: "succeeded" });
      expect(sim.ledger("refund")).toHaveLength(1);
    },
  );

  test("a lost reply and then an expired API key waits for the new key, and calls a person", async () => {
    const { sim, refundable, pass, open, errors } = await world();
    const refund = await refundable();
    const once = open({ policy: { ...QUICK, maxRetries: 0 } });
    sim.faults.add({ kind: "reply_lost", ...REFUND });
    await once.run("r", refund);
    const apiKey = sim.rotateApiKey();
    expect(await once.run("r", refund)).toMatchObject({
      status: "pending",
      reason: "access_denied",
      mayHaveExecuted: true,
    });
    await pass(HOUR, { steps: 6, by: once });
    expect(await once.get("r")).toMatchObject({ status: "pending", attention: "refused" });
    expect(errors.join()).toMatch(/refuses the API key/);
    await pass(HOUR, { by: open({ apiKey }) });
    expect(await once.list({ status: "succeeded", attention: false })).toHaveLength(1);
    expect(sim.ledger("refund")).toHaveLength(1);
  });

  test("after a lost reply, a 400 counts if it is replayed, and otherwise settles nothing", async () => {
    const { once, sim, refundable } = await world();
    const [tooMuch, fine] = [await refundable(999_999), await refundable()];
    sim.faults.add({ kind: "request_lost", key: "saved" }, { kind: "request_lost", key: "unsaved" });
    expect(await once.run("saved", tooMuch)).toMatchObject({ status: "rejected" });
    const misspelt = (stripe) => stripe.refunds.create({ amonut: 1 });
    expect(await once.run("unsaved", misspelt)).toMatchObject({ status: "unknown", reason: "inconclusive" });
    expect(await once.run("fine", fine)).toMatchObject({ status: "succeeded" });
  });

  test("a 424 is doubt", async () => {
    const { once, sim, refundable, pass } = await world();
    const refund = await refundable();
    sim.faults.add({ kind: "dependency_424_after", ...REFUND });
    expect(await once.run("r", refund)).toMatchObject({ status: "unknown" });
    await pass(1);
    expect(await once.get("r")).toMatchObject({ status: "succeeded" });
  });
});

describe("when sending stops", () => {
  test("what surely never left is canceled at its deadline; what may have is unknown", async () => {
    const { once, sim, refundable, pass, open } = await world();
    const refund = await refundable();
    const unreachable = open({ stripe: { ...sim.config, port: await freePort() } });
    expect(await unreachable.run("never", refund, { sendForMs: MINUTE })).toMatchObject({
      status: "pending",
      mayHaveExecuted: false,
    });
    sim.faults.add({ kind: "request_lost", ...REFUND, times: 4 });
    await once.run("maybe", refund, { sendForMs: MINUTE });
    await pass(2 * MINUTE);
    expect(await once.get("never")).toMatchObject({ status: "canceled", reason: "deadline" });
    expect(await once.get("maybe")).toMatchObject({ status: "unknown", reason: "deadline" });
    expect(sim.ledger("refund")).toEqual([]);
  });

  test("an hour before Stripe may forget the key, whatever sendForMs says", async () => {
    const { once, sim, refundable, posts } = await world();
    const refund = await refundable();
    sim.faults.add({ kind: "reply_lost", ...REFUND, times: 4 });
    await once.run("r", refund, { sendForMs: 7 * DAY });
    sim.advance(23 * HOUR + MINUTE);
    expect(await once.run("r", refund)).toMatchObject({ status: "unknown", reason: "window_closed" });
    expect(posts(REFUND)).toHaveLength(4);
  });

  test("a process that freezes for a day between two sends does not make the second", async () => {
    const { sim, refundable, posts, open } = await world();
    const refund = await refundable();
    sim.faults.add({ kind: "reply_lost", ...REFUND });
    const clock = { now: () => sim.clock.now(), sleep: async () => sim.advance(25 * HOUR) };
    const frozen = open({ clock, policy: { budgetMs: Infinity } });
    expect(await frozen.run("r", refund)).toMatchObject({ status: "unknown" });
    expect(posts(REFUND)).toHaveLength(1);
  });

  test("with the breaker open nothing is sent, and cancel is certain", async () => {
    const { once, sim, refundable, posts } = await world({ policy: { ...QUICK, breaker: { threshold: 2 } } });
    const refund = await refundable();
    await Promise.all([once.run("earlier", refund), once.pay("paid", card())]);
    sim.faults.outage();
    await once.run("a", refund);
    await once.run("b", refund);
    const sent = posts().length;
    expect(await once.pay("order", card())).toMatchObject({
      status: "pending",
      reason: "breaker_open",
      mayHaveExecuted: false,
    });
    expect(await once.cancel("order")).toMatchObject({ status: "canceled", mayHaveExecuted: false });
    expect(await once.cancel("a")).toMatchObject({ status: "unknown", mayHaveExecuted: true });
    expect(posts()).toHaveLength(sent);
  });

  test("a 401 rejects a caller's write, and only pauses the queue", async () => {
    const { once, sim, refundable, pass, posts } = await world();
    const refund = await refundable();
    await once.run("earlier", refund);
    sim.expireApiKey();
    expect(await once.run("now", refund)).toMatchObject({ status: "rejected", error: { statusCode: 401 } });
    await once.enqueue("later", refund);
    await pass(1);
    await once.enqueue("behind", refund);
    await pass(1000);
    expect(posts(REFUND).map(({ key }) => key)).toEqual(["earlier", "now", "later"]);
    sim.restoreApiKey();
    await pass(MINUTE);
    expect(await once.run("now", refund)).toMatchObject({ status: "succeeded", attempt: 1 });
    expect(sim.ledger("refund")).toHaveLength(4);
  });
});

describe("an abort returns at once", () => {
  test("before the send it cancels", async () => {
    const { once, sim } = await world();
    await once.pay("earlier", card());
    const { length } = sim.requests();
    expect(await once.pay("k", card(), { signal: AbortSignal.abort() })).toMatchObject({
      status: "canceled",
      reason: "aborted",
    });
    expect(sim.requests()).toHaveLength(length);
  });

  test("before the first send of a new journal it cancels too, unless a lost journal paid", async () => {
    const { once, sim, open } = await world();
    // An aborted call gives Stripe only a second to say what a lost journal did.
    stopTime();
    const abortedPay = (by, key) => by.pay(key, card(), { signal: AbortSignal.abort() });
    expect(await abortedPay(once, "k")).toMatchObject({ status: "canceled", reason: "aborted" });
    await once.pay("paid", card());
    const successor = open({ database: await freshDatabase("sqlite") });
    expect(await abortedPay(successor, "paid")).toMatchObject({ status: "succeeded" });
    expect(sim.ledger()).toHaveLength(1);
  });

  test("during the send it leaves the operation to a worker", async () => {
    const { once, sim, refundable, pass } = await world();
    const refund = await refundable();
    const [gate, abort] = [sim.hold("after", REFUND), new AbortController()];
    const running = once.run("r", refund, { signal: abort.signal });
    await gate.reached;
    abort.abort();
    expect(await running).toMatchObject({ status: "pending", mayHaveExecuted: true });
    gate.release();
    await pass(MINUTE);
    expect(await once.get("r")).toMatchObject({ status: "succeeded" });
    expect(sim.ledger("refund")).toHaveLength(1);
  });

  test("during a wait it leaves it pending", async () => {
    const { sim, refundable, open } = await world();
    const refund = await refundable();
    const abort = new AbortController();
    const clock = { now: () => sim.clock.now(), sleep: () => new Promise(() => abort.abort()) };
    sim.faults.add({ kind: "lock_timeout", ...REFUND });
    expect(await open({ clock }).run("r", refund, { signal: abort.signal })).toMatchObject({
      status: "pending",
      mayHaveExecuted: false,
    });
  });

  test("and does not cancel what another caller asked for", async () => {
    const { once, refundable } = await world();
    const refund = await refundable();
    await once.enqueue("r", refund);
    expect(await once.run("r", refund, { signal: AbortSignal.abort() })).toMatchObject({ status: "pending" });
  });
});

test("a worker that lost its lease changes nothing", async () => {
  const { sim, refundable, open, pass, posts } = await world({
    policy: { ...QUICK, attemptTimeoutMs: DAY, budgetMs: DAY },
    leaseMs: HOUR,
  });
  const refund = await refundable();
  const gate = sim.hold("before", REFUND);
  const stale = open().run("r", refund);
  await gate.reached;
  await pass(2 * HOUR);
  gate.drop();
  expect(await stale).toMatchObject({ status: "succeeded" });
  expect(posts(REFUND)).toHaveLength(2);
  expect(sim.ledger("refund")).toHaveLength(1);
});

test("close lets a call in flight finish, and refuses the next", async () => {
  const { once, sim } = await world();
  const gate = sim.hold("before");
  const paying = once.pay("order", card());
  await gate.reached;
  const closing = once.close();
  await expect(once.get("order")).rejects.toMatchObject({ code: "closed" });
  gate.release();
  expect(await paying).toMatchObject({ status: "succeeded" });
  await closing;
});

test("a caller shares another instance's result even on a clock that stands still", async () => {
  const { sim, open, posts } = await world();
  const now = sim.clock.now();
  const clock = { now: () => now, sleep: () => new Promise(() => {}) };
  const gate = sim.hold("before");
  const first = open({ clock }).pay("order", card());
  await gate.reached;
  const second = open({ clock }).pay("order", card());
  setTimeout(() => gate.release(), 50);
  expect(await Promise.all([first, second])).toMatchObject([
    { status: "succeeded" },
    { status: "succeeded" },
  ]);
  expect(posts()).toHaveLength(2);
});
