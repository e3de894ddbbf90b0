import { existsSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { CARD, startScene } from "../console/scene.js";
import { freshDatabase, hasPostgres, STORES, scratchFolder, sql } from "../support/databases.js";

describe.each(STORES)("reading %s without a Stripe key", (store) => {
  test("show answers first, then tells each send", async () => {
    const { once, simulator, read } = await startScene({ store });
    simulator.faults.add({ kind: "html_502_after", method: "POST", path: "/v1/payment_intents" });
    const { value } = await once.pay("order-42", CARD, { effects: ["receipt"] });
    await once.tick();
    const sends = simulator.requests({ method: "POST" });

    const { code, out } = await read("show", sends.at(-1).id);
    expect(code).toBe(0);
    expect(out).toMatch(/^order-42 +succeeded.*\nThe customer was charged\./);
    expect(out).toMatch(
      /4\.50 USD.*may have run.*HTTP 502.*replayed.*after a wait of.*Sent the confirm.*receipt.*done/s,
    );
    expect(out).toContain(`https://dashboard.stripe.com/test/payments/${value.id}`);
    const [attempt] = (await read("show", "order-42", "--json")).json().attempts;
    expect(attempt.history.map(({ stripeKey }) => stripeKey)).toEqual(sends.map(({ key }) => key));

    expect(await read("show", "order-43")).toMatchObject({
      code: 1,
      out: "",
      err: expect.stringContaining("test mode"),
    });
  });

  test("status sums doubt by currency, and fails while open work has no worker", async () => {
    const scene = await startScene({ store });
    await scene.once.pay("paid", CARD);
    expect(await scene.read("status")).toMatchObject({
      code: 0,
      out: expect.stringContaining("no worker has been seen"),
    });

    expect((await scene.read("status", "--namespace", "typo")).out).toContain("no operation here at all");

    await scene.doubt("a", 1250);
    await scene.doubt("b", 50);
    await scene.doubt("c", 5000, "jpy");
    const { code, out } = await scene.read("status");
    expect(code).toBe(1);
    expect(out).toContain("13.00 USD in 2 operations");
    expect(out).toContain("5,000 JPY in 1 operation");
    expect(out).toContain("no worker is running");

    await scene.once.tick();
    const report = (await scene.read("status", "--json")).json();
    expect(report).toMatchObject({ healthy: false, attention: 3, problems: [{ code: "attention" }] });
  });
});

test("list filters, and says how to go on", async () => {
  const { once, clock, read } = await startScene({ agoMs: 3 * 3_600_000 });
  await once.pay("old", CARD);
  clock.advance(2.5 * 3_600_000);
  await once.pay("declined", { ...CARD, payment_method: "pm_card_chargeDeclined" });
  await once.pay("new", CARD);
  const keys = async (...flags) => (await read("list", "--json", ...flags)).json().map(({ key }) => key);

  expect(await keys("--status", "succeeded")).toEqual(["new", "old"]);
  expect(await keys("--since", "1h")).toEqual(["new", "declined"]);
  const first = await read("list", "--limit", "2");
  expect(first.out).toMatch(/new +succeeded +done +4\.50 USD +Payment\n.*declined +declined/);
  expect(await keys("--before", /--before (\S+)/.exec(first.err)[1])).toEqual(["old"]);
});

test("text from the journal cannot steer the terminal", async () => {
  const { once, read } = await startScene();
  await once.pay("order\u202e1", { ...CARD, description: "\u001b[2J\u009b31m" });
  for (const args of [["list"], ["show", "order\u202e1"], ["show", "order\u202e1", "--json"]]) {
    const { out } = await read(...args);
    expect(out).toContain("order\\u202e1");
    for (const character of "\u001b\u009b\u202e") expect(out).not.toContain(character);
  }
});

test("a mistyped path is refused and no journal is made there", async () => {
  const { read, act } = await startScene();
  const typo = join(scratchFolder(), "paymnets.db");
  const results = await Promise.all([
    ...[["status"], ["list"], ["show", "k"], ["console"], ["prune"]].map((args) =>
      read(...args, "--database", typo),
    ),
    act("worker", "--database", typo),
  ]);
  for (const { code, err } of results)
    expect([code, err]).toEqual([2, expect.stringContaining(`no journal at ${typo}`)]);
  expect(existsSync(typo)).toBe(false);
});

test("another program's SQLite file is refused and left as it was", async () => {
  const { read } = await startScene();
  const other = join(scratchFolder(), "app.db");
  new Sqlite(other).exec("CREATE TABLE orders (id text)").close();
  const before = readFileSync(other);

  const { code, err } = await read("show", "order-42", "--database", other);
  expect([code, err]).toEqual([2, expect.stringContaining("holds no journal")]);
  expect(readFileSync(other)).toEqual(before);
});

test.skipIf(!hasPostgres)("a PostgreSQL database with no journal is refused and gets none", async () => {
  const { read } = await startScene();
  const other = await freshDatabase("postgres");

  const { code, err } = await read("show", "order-42", "--database", other);
  expect([code, err]).toEqual([2, expect.stringContaining("holds no journal")]);
  expect(await sql(other, "SELECT FROM pg_namespace WHERE nspname = 'payonce'")).toEqual([]);
});

describe("payonce console", () => {
  const statusOf = (url, headers) =>
    new Promise((resolve) => get(url, { headers }, (response) => resolve(response.resume().statusCode)));

  test("needs its token, its host and its origin, and says that it has no key", async () => {
    const { once, read, startReading } = await startScene();
    await once.pay("order-42", CARD);
    const server = await startReading("console", "--port", "0");
    const { origin, port } = new URL(server.url);
    expect(await (await fetch(server.url)).text()).toContain("order-42");
    expect(await statusOf(origin)).toBe(403);
    expect(await statusOf(`${origin}/${"a".repeat(32)}/`)).toBe(403);
    expect(await statusOf(server.url, { Host: `shop.example:${port}` })).toBe(403);
    expect(await statusOf(server.url, { Origin: "http://shop.example" })).toBe(403);
    expect(await read("console", "--port", port)).toMatchObject({
      code: 2,
      err: expect.stringContaining("--port"),
    });
    expect(await server.stop()).toBe(0);
    expect(server.output()).toMatch(/STRIPE_SECRET_KEY is not set.*read-only/);
  });

  test("a test key does not hide a live journal", async () => {
    const live = await startScene({ apiKey: "sk_live_simulator" });
    await live.doubt("payout-7");
    const server = await (await startScene()).startActing(
      "console",
      "--port",
      "0",
      "--database",
      live.database,
    );
    expect(await (await fetch(server.url)).text()).toMatch(/live mode.*12\.50 USD.*No Stripe key/s);
  });
});

test("list --keys keeps a key's last space, without which it would name another operation", async () => {
  const { doubt, read } = await startScene();
  await doubt("payout-7 ");
  expect((await read("list", "--keys")).out).toBe("payout-7 \n");
});
