import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { freshDatabase, STORES, scratchFolder } from "../support/databases.js";
import { retry, startShop } from "./processes.js";

describe.each(STORES)("on %s", (store) => {
  async function twoShops(options, dieAt) {
    const effects = join(scratchFolder(), "effects");
    writeFileSync(effects, "");
    const shared = { database: await freshDatabase(store), effects, ...options };
    const shops = await Promise.all([startShop({ ...shared, dieAt }), startShop(shared)]);
    return { shops, effects: () => readFileSync(effects, "utf8").split("\n").slice(0, -1) };
  }

  test("fifty requests with one key on two servers run once, and another user gets a run of their own", async () => {
    const { shops, effects } = await twoShops();
    const answers = await Promise.all(Array.from({ length: 50 }, (_, at) => shops[at % 2].post("/orders")));
    const served = answers.filter(({ status }) => status !== 409);

    expect(served.filter(({ replayed }) => !replayed)).toHaveLength(1);
    for (const answer of [...served, await shops[0].post("/orders"), await shops[1].post("/orders")]) {
      expect(answer).toMatchObject({ status: 200, text: served[0].text });
    }
    const bob = await shops[1].post("/orders", { user: "bob" });
    expect(bob).toMatchObject({ status: 200, replayed: false, text: expect.stringContaining("bob") });
    expect(effects()).toEqual(["ann", "bob"]);
  });

  test.each([
    { dieAt: "before the key is taken", status: 200, replayed: false, runs: 1 },
    { dieAt: "before the effect", status: 500, replayed: false, runs: 0 },
    { dieAt: "after the effect", status: 500, replayed: false, runs: 1 },
    { dieAt: "after the reply is saved", status: 200, replayed: true, runs: 1 },
    { dieAt: "before the effect", resumable: true, status: 200, replayed: false, runs: 1 },
  ])("killed $dieAt, resumable $resumable: the retry gets a $status", async (row) => {
    const { shops, effects } = await twoShops({ leaseMs: 500, resumable: row.resumable }, row.dieAt);
    await expect(shops[0].post("/orders")).rejects.toThrow("fetch failed");
    const answer = await retry(shops[1], "/orders");

    expect(answer).toMatchObject({ status: row.status, replayed: row.replayed });
    expect(await shops[1].post("/orders")).toMatchObject({
      status: row.status,
      text: answer.text,
      replayed: true,
    });
    expect(effects()).toHaveLength(row.runs);
  });
});
