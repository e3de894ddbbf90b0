// Sync's promise for one object: one run at a time, never backwards, and the truth in the end.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { systemClock } from "../../src/policy/clock.js";
import { STORES } from "../support/databases.js";
import { mirrored } from "../support/mirror.js";
import { until } from "../support/waiting.js";
import { DAY, HOUR, MINUTE, world } from "../support/world.js";

const READ = "/v1/customers/*";

/** A burst ends after one real second, which a server's first connection can outlast. Now only a tick ends it. */
function prolongBursts() {
  const sleep = systemClock.sleep.bind(systemClock);
  const spy = vi.spyOn(systemClock, "sleep");
  spy.mockImplementation((ms, signal) => sleep(ms === 1_000 ? HOUR : ms, signal));
  onTestFinished(() => spy.mockRestore());
}

describe.each(STORES)("on %s", (store) => {
  test("a burst of repeated and reordered events costs one read, whoever receives them", async () => {
    const { sim, once, open, known, rename, reads, names, deliver } = await mirrored({ store });
    const customer = await known();
    const before = reads(READ).length;
    for (let count = 1; count <= 8; count++) rename(customer, `v${count}`);
    const burst = sim.webhooks.take().reverse();
    const servers = [once, open()];
    prolongBursts();
    await Promise.all([...burst, ...burst].map((one, index) => servers[index % 2].webhook(one.request())));
    await Promise.all(servers.map((server) => server.tick()));
    await deliver(burst);
    expect([names(), reads(READ).length - before]).toEqual([["v8"], 1]);
  });

  test("a change during a run gets a run of its own afterwards, and never beside it", async () => {
    const { sim, open, known, rename, names, deliver, holdNextRun, control } = await mirrored({ store });
    const customer = await known();
    const held = holdNextRun();
    rename(customer, "v1");
    const first = deliver();
    await held.reached;
    rename(customer, "v2");
    await deliver(sim.webhooks.take(), open());
    expect(names()).toEqual([]);
    held.release();
    await first;
    expect([names(), control.mostAtOnce]).toEqual([["v1", "v2"], 1]);
  });

  test.each([false, true])(
    "a state read under a lease that lapsed is never handed over (transaction: %s)",
    async (transaction) => {
      const { sim, open, known, rename, names, deliver } = await mirrored({
        store,
        handler: { transaction },
        policy: { attemptTimeoutMs: HOUR, budgetMs: HOUR },
      });
      const customer = await known();
      const gate = sim.hold("after", { method: "GET", path: READ });
      rename(customer, "v1");
      const slow = deliver();
      await gate.reached;
      rename(customer, "v2");
      sim.advance(MINUTE);
      await open().tick();
      gate.release();
      await slow;
      expect(names()).toEqual(["v2"]);
    },
  );

  test("a plain run that outlives its lease has the lesser version, and is followed by another", async () => {
    const { sim, open, known, rename, runs, names, deliver, holdNextRun, pass } = await mirrored({ store });
    const customer = await known();
    const held = holdNextRun();
    rename(customer, "v1");
    const slow = deliver();
    await held.reached;
    rename(customer, "v2");
    sim.advance(MINUTE);
    await deliver(sim.webhooks.take(), open());
    held.release();
    await slow;
    await pass(MINUTE);
    const byVersion = runs.toSorted((a, b) => a.version - b.version).map(({ object }) => object.name);
    expect(names().slice(-2)).toEqual(["v1", "v2"]);
    expect(byVersion).toEqual(byVersion.toSorted());
    expect(new Set(runs.map(({ version }) => version)).size).toBe(runs.length);
  });

  test("a process that takes over its own lapsed lease waits for its earlier run", async () => {
    const { sim, once, known, rename, names, reads, deliver, holdNextRun, control } = await mirrored({
      store,
    });
    const customer = await known();
    const held = holdNextRun();
    rename(customer, "v1");
    const slow = deliver();
    await held.reached;
    rename(customer, "v2");
    const before = reads(READ).length;
    sim.advance(MINUTE);
    const again = once.tick();
    await until(() => reads(READ).length > before);
    await once.health();
    held.release();
    await Promise.all([slow, again]);
    expect([names()[0], names().at(-1), control.mostAtOnce]).toEqual(["v1", "v2", 1]);
  });

  test("thin, missing and late webhooks all end at Stripe's state", async () => {
    const { sim, known, rename, mirror, deliver, pass } = await mirrored({ store });
    const customer = await known();
    sim.webhooks.configure({ payload: "thin" });
    rename(customer, "thin");
    await deliver();
    expect(mirror.get(customer.id).name).toBe("thin");
    rename(customer, "late");
    const late = sim.webhooks.take();
    rename(customer, "lost");
    sim.webhooks.take();
    await pass(20 * MINUTE);
    expect(mirror.get(customer.id).name).toBe("lost");
    await deliver(late);
    expect(mirror.get(customer.id).name).toBe("lost");
  });

  test("a failing handler is retried, parked and told of, and a rerun gets the present state", async () => {
    const alerts = [];
    const scene = await mirrored({ store, onAlert: (alert) => alerts.push(alert.reason) });
    const { once, known, rename, names, deliver, pass, control } = scene;
    const customer = await known();
    control.fails = true;
    rename(customer, "v1");
    await deliver();
    await pass(16 * HOUR, { steps: 16 });
    const parked = await once.parked();
    expect(parked).toMatchObject([
      { kind: "sync", name: "copy", subject: customer.id, error: "The table is gone." },
    ]);
    expect(alerts).toEqual(["effect_parked"]);
    control.fails = false;
    rename(customer, "v2");
    expect(await once.rerun(parked[0].id)).toBe(true);
    await once.tick();
    expect([names(), await once.parked()]).toEqual([["v2"], []]);
  });

  test("sync waits for the handler, with no worker and no webhook", async () => {
    const { once, open, known, rename, mirror, control } = await mirrored({
      store,
      handler: { transaction: true },
    });
    const customer = await known();
    rename(customer, "paid");
    const results = await Promise.all([once, open(), once].map((one) => one.sync("customer", customer.id)));
    expect([results, mirror.get(customer.id).name, control.mostAtOnce]).toEqual([
      Array(3).fill({ done: true }),
      "paid",
      1,
    ]);
  });
});

test.skipIf(!STORES.includes("postgres"))(
  "an open transaction keeps its object past its lease, and holds up no webhook",
  async () => {
    const scene = await mirrored({ store: "postgres", handler: { transaction: true } });
    const { sim, open, known, rename, names, deliver, holdNextRun, control } = scene;
    const customer = await known();
    const held = holdNextRun();
    rename(customer, "v1");
    const slow = deliver();
    await held.reached;
    rename(customer, "v2");
    sim.advance(MINUTE);
    await deliver(sim.webhooks.take(), open());
    held.release();
    await slow;
    expect([names(), control.mostAtOnce]).toEqual([["v1", "v2"], 1]);
  },
);

test("a webhook alone starts the run, and close does not wait out its burst", async () => {
  const { sim, once, known, rename, names } = await mirrored();
  rename(await known(), "v1");
  await once.webhook(sim.webhooks.take()[0].request());
  await once.close();
  expect(names()).toEqual(["v1"]);
});

test("a day's outage at Stripe parks nothing", async () => {
  const { sim, once, known, rename, names, deliver, pass } = await mirrored();
  rename(await known(), "v1");
  sim.faults.outage();
  await deliver();
  await pass(DAY, { steps: 20 });
  sim.faults.clear();
  await pass(HOUR, { steps: 2 });
  expect([names().at(-1), await once.parked()]).toEqual(["v1", []]);
});

test("a new change revives a parked object", async () => {
  const { once, known, rename, names, deliver, pass, control } = await mirrored();
  const customer = await known();
  control.fails = true;
  rename(customer, "v1");
  await deliver();
  await pass(16 * HOUR, { steps: 16 });
  expect(await once.parked()).toHaveLength(1);
  control.fails = false;
  rename(customer, "v2");
  await deliver();
  expect([names(), await once.parked()]).toEqual([["v2"], []]);
});

test("sync reports a failure or a timeout, and the work goes on", async () => {
  const { once, known, names, pass, control, holdNextRun } = await mirrored({
    policy: { random: () => 0.9 },
  });
  const { id } = await known();
  control.fails = true;
  expect(await once.sync("customer", id)).toEqual({ done: false, error: "The table is gone." });
  control.fails = false;
  const held = holdNextRun();
  expect(await once.sync("customer", id, { timeoutMs: 50 })).toMatchObject({
    done: false,
    error: expect.stringMatching(/50 ms/),
  });
  held.release();
  await pass(MINUTE);
  expect(names()).toEqual(["v0"]);
});

test("an older process queues for a handler that only a newer one defines", async () => {
  const { sim, once, open, known, rename, names, deliver } = await mirrored();
  rename(await known(), "v1");
  await deliver(sim.webhooks.take(), open({ sync: undefined }));
  expect(names()).toEqual([]);
  await once.tick();
  expect(names()).toEqual(["v1"]);
});

test("the version still grows after a prune", async () => {
  const { once, known, runs, sim } = await mirrored();
  const { id } = await known();
  await once.sync("customer", id);
  sim.advance(100 * DAY);
  await once.prune();
  await once.sync("customer", id);
  expect(runs[1].version).toBeGreaterThan(runs[0].version);
});

test("prune drops what a removed handler was owed", async () => {
  const { sim, open, known, rename, deliver } = await mirrored();
  const successor = open({ sync: undefined });
  rename(await known(), "v1");
  await deliver(sim.webhooks.take(), successor);
  sim.advance(100 * DAY);
  expect((await successor.health()).tasks.owed).toBe(1);
  await successor.prune();
  expect((await successor.health()).tasks.owed).toBe(0);
});

test("a host whose clock is days ahead still finds the change whose webhook was lost", async () => {
  const { sim, stripe, open, pass } = await world();
  const { id } = await stripe.customers.create({ name: "before" });
  const names = [];
  const options = {
    clock: { ...sim.clock, now: () => sim.clock.now() + 3 * DAY },
    sync: { names: { on: ["customer"], run: ({ object }) => names.push(object.name) } },
  };
  await open(options).tick();
  await stripe.customers.update(id, { name: "after" });
  // A process that has just started has yet to hear Stripe's time.
  await pass(40 * MINUTE, { steps: 2, by: open(options) });
  expect(names).toEqual(["before", "after"]);
});
