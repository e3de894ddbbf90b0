import { spawn } from "node:child_process";
import { once as event } from "node:events";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { card, HOUR, MINUTE, REFUND, world } from "../support/world.js";
import { effects, events } from "./shop.mjs";

const APP = fileURLToPath(new URL("killed.mjs", import.meta.url));

async function shop() {
  const made = await world({ effects, events });
  const sql = (text) => {
    const database = new Sqlite(made.database);
    const statement = database.prepare(text);
    const rows = statement.reader ? statement.all() : statement.run();
    database.close();
    return rows;
  };
  await made.once.tick();
  for (const table of ["shipped", "booked"]) sql(`CREATE TABLE ${table} (id text)`);
  const { sim, database, stripe } = made;
  const options = { apiKey: sim.apiKey, stripe: sim.config, database, webhookSecret: sim.webhooks.secret };
  return {
    ...made,
    count: (table) => sql(`SELECT * FROM ${table}`).length,
    launch: (job, killAt) =>
      spawn(process.execPath, [APP, JSON.stringify({ options, job, killAt })], { stdio: "inherit" }),
    paid: async () =>
      (await stripe.paymentIntents.create({ ...card(), confirm: true, off_session: true })).id,
  };
}

/** Runs `scene` with a kill at each side of each commit in turn, until the app lives to its end. */
async function atEveryCommit(scene) {
  for (let killAt = 1; ; killAt++) {
    const made = await shop();
    let killed = false;
    await scene(made, async (job) => {
      const [code, signal] = await event(made.launch(job, killAt), "exit");
      killed = signal === "SIGKILL";
      expect(killed || code === 0).toBe(true);
    });
    if (!killed) return killAt - 1;
  }
}

const SLOW = { timeout: 240_000 };

test("a refund killed at any commit, and asked for again, is one refund under one key", SLOW, async () => {
  const kills = await atEveryCommit(async ({ once, sim, paid, pass, count, posts }, runApp) => {
    const refund = { payment_intent: await paid(), amount: 200 };
    await runApp({ refund });
    sim.advance(MINUTE);
    expect(
      await once.run("k", (stripe) => stripe.refunds.create(refund), { effects: ["stock"] }),
    ).toMatchObject({ status: "succeeded" });
    await pass(MINUTE);
    expect([sim.ledger("refund").length, count("shipped")]).toEqual([1, 1]);
    expect(new Set(posts(REFUND).map(({ key }) => key))).toEqual(new Set(["k"]));
  });
  expect(kills).toBeGreaterThanOrEqual(8);
});

test("a payment killed at any commit, then left for 25 hours, ends as the ledger says", SLOW, async () => {
  const endings = new Set();
  await atEveryCommit(async ({ once, sim, pass, count }, runApp) => {
    await runApp({ pay: card() });
    await pass(25 * HOUR);
    const status = (await once.get("k"))?.status;
    endings.add(status);
    const charges = status === "succeeded" ? 1 : 0;
    expect([sim.ledger().length, count("shipped"), count("booked")]).toEqual([charges, charges, charges]);
  });
  expect(endings).toEqual(new Set([undefined, "canceled", "succeeded"]));
});

test("a webhook killed at any commit, and delivered again, has each of its effects once", SLOW, async () => {
  const kills = await atEveryCommit(async ({ once, sim, pass, count, signed, deliver }, runApp) => {
    sim.payIntent((await once.pay("k", { amount: 450, currency: "usd" }, { effects: ["stock"] })).value.id);
    const delivery = sim.webhooks.take().find((one) => one.event.type === "payment_intent.succeeded");
    await runApp({ webhook: signed(delivery.body) });
    await deliver([delivery]);
    await pass(MINUTE);
    expect([(await once.get("k")).status, count("shipped"), count("booked")]).toEqual(["succeeded", 1, 1]);
  });
  expect(kills).toBeGreaterThanOrEqual(10);
});

test.each([
  ["before", MINUTE, "succeeded", 1],
  ["after", MINUTE, "succeeded", 1],
  ["before", 25 * HOUR, "unknown", 0],
  ["after", 25 * HOUR, "succeeded", 1],
])(
  "killed %s Stripe executes a refund, a worker %d ms later ends it %s",
  async (when, laterMs, status, refunds) => {
    const { once, sim, paid, pass, launch } = await shop();
    const refund = { payment_intent: await paid() };
    const gate = sim.hold(when, REFUND);
    const app = launch({ refund });
    await gate.reached;
    app.kill("SIGKILL");
    await event(app, "exit");
    gate.drop();
    await pass(laterMs);
    expect([(await once.get("k")).status, sim.ledger("refund").length]).toEqual([status, refunds]);
  },
);
