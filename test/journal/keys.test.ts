import { describe, expect, test } from "vitest";
import { STORES } from "../support/databases.js";
import { card, DAY, REFUND, world } from "../support/world.js";

describe.each(STORES)("keys on %s", (store) => {
  test("a write goes once, under the user's key, and replays for ever", async () => {
    const { once, sim, refundable, posts, open } = await world({ store });
    const refund = await refundable();
    const first = await once.run("refund-7", refund);
    expect(first).toMatchObject({ status: "succeeded", attempt: 1, replayed: false, value: { amount: 200 } });
    sim.advance(400 * DAY);
    expect(await open().run("refund-7", refund)).toEqual({ ...first, replayed: true });
    expect(posts(REFUND).map(({ key }) => key)).toEqual(["refund-7"]);
    expect(sim.ledger("refund")).toHaveLength(1);
    expect(await once.get("never")).toBeUndefined();
  });

  test("refund A ten times from two instances, then refund B of the same amount, is two refunds", async () => {
    const { once, sim, refundable, open } = await world({ store });
    const refund = await refundable(500);
    const other = open();
    const outcomes = await Promise.all(
      Array.from({ length: 10 }, (_, n) => (n % 2 ? once : other).run("A", refund)),
    );
    expect(new Set(outcomes.map(({ value }) => value.id)).size).toBe(1);
    expect(outcomes.filter(({ replayed }) => !replayed)).toHaveLength(1);
    await once.run("B", refund);
    expect(sim.ledger("refund").map(({ key }) => key)).toEqual(["A", "B"]);
  });

  test("a payment is created, then confirmed", async () => {
    const { once, sim, posts } = await world({ store });
    expect(await once.pay("order", card())).toMatchObject({ status: "succeeded", mayHaveExecuted: true });
    expect(posts().map(({ path }) => path.split("/").at(-1))).toEqual(["payment_intents", "confirm"]);
    expect(sim.ledger("payment")).toHaveLength(1);
  });
});
