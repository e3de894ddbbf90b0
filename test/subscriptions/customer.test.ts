import { describe, expect, test } from "vitest";
import { freshDatabase } from "../support/databases.js";
import { DAY, HOUR, world } from "../support/world.js";
import { business, CUSTOMER, STORES } from "./scene.js";

const ADA = { email: "ada@example.com" };

describe.each(STORES)("on %s", (store) => {
  test("callers who race with different parameters get one customer, and a replay makes no request", async () => {
    const { sim, once, open } = await world({ store });
    const callers = [once, open(), open(), once];
    const outcomes = await Promise.all(
      callers.map((by, n) => by.customer("u1", { email: `${n}@example.com` })),
    );
    expect(outcomes.map(({ value }) => value.id)).toEqual(callers.map(() => sim.objects("customer")[0].id));
    expect(sim.objects("customer")).toHaveLength(1);

    const requests = sim.requests().length;
    expect(await once.customer("u1", ADA)).toMatchObject({ status: "succeeded", replayed: true });
    expect(sim.requests()).toHaveLength(requests);
  });

  test.each(["reset_after", "saved_500_done"])(
    "after a %s the same call gives the customer",
    async (kind) => {
      const { sim, once } = await world({ store });
      sim.faults.add({ kind, ...CUSTOMER });
      const { status, value } = await once.customer("u1", ADA);
      expect([status, ...sim.objects("customer").map(({ id }) => id)]).toEqual(["succeeded", value.id]);
    },
  );

  test("a deleted customer is followed by a new one, which a lost journal finds", async () => {
    const { sim, once, open, stripe, deliver } = await world({ store });
    const first = await once.customer("u1", ADA);
    await stripe.customers.del(first.value.id);
    await deliver(sim.webhooks.take().reverse());
    const second = await once.customer("u1", ADA);
    expect(second).toMatchObject({ status: "succeeded", attempt: 2 });
    expect(second.value.id).not.toBe(first.value.id);

    const fresh = open({ database: await freshDatabase(store) });
    expect((await fresh.customer("u1", ADA)).value.id).toBe(second.value.id);
    expect((await stripe.customers.list()).data).toHaveLength(1);
  });
});

test("its keys are apart from those of other calls", async () => {
  const { sim, once } = await world();
  await once.run("42", (stripe) => stripe.customers.create(ADA));
  expect(await once.customer("42", ADA)).toMatchObject({ status: "succeeded", replayed: false });
  expect(sim.objects("customer")).toHaveLength(2);
});

test("a customer that Stripe makes late is waited for", async () => {
  const { sim, once } = await world();
  sim.faults.add({ kind: "saved_500_later", delayMs: 3 * HOUR, ...CUSTOMER });
  expect(await once.customer("u1", ADA)).toMatchObject({ status: "unknown" });
  sim.advance(4 * HOUR);
  expect(await once.customer("u1", ADA)).toMatchObject({ status: "succeeded" });
  expect(sim.objects("customer")).toHaveLength(1);
});

test("a saved 500 that made nothing holds a user up for a day, and no longer", async () => {
  const { sim, once, pass } = await world();
  sim.faults.add({ kind: "saved_500_not_done", ...CUSTOMER });
  await once.customer("u1", ADA);
  await pass(23 * HOUR);
  expect(await once.customer("u1", ADA)).toMatchObject({ status: "unknown" });
  await pass(HOUR);
  expect(await once.customer("u1", ADA)).toMatchObject({ status: "succeeded" });
  expect([sim.objects("customer").length, await once.list({ attention: true })]).toEqual([1, []]);
});

test("parameters that Stripe rejects can be corrected", async () => {
  const { sim, once } = await world();
  expect(await once.customer("u1", { payment_method: "pm_nonesuch" })).toMatchObject({ status: "rejected" });
  expect(await once.customer("u1", ADA)).toMatchObject({ status: "succeeded" });
  expect(sim.objects("customer")).toHaveLength(1);
});

test.each([
  ["once.stripe", ({ once }, id) => once.stripe.customers.del(id, {}, { idempotencyKey: "bye" })],
  ["a refresh", ({ once, stripe }, id, key) => stripe.customers.del(id).then(() => once.refresh(key))],
  [
    "a subscription that Stripe rejects",
    async ({ once, stripe, basic }, id) => {
      await stripe.customers.del(id);
      await once.subscribe("plan", { customer: id, items: [{ price: basic }] });
    },
  ],
])("a deletion is learned from %s", async (_, remove) => {
  const scene = await business();
  const { value, key } = await scene.once.customer("u1", ADA);
  await remove(scene, value.id, key);
  const next = await scene.once.customer("u1", ADA);
  expect([next.status, next.value.id === value.id]).toEqual(["succeeded", false]);
});

test("that a connected account has no such customer does not end the platform's", async () => {
  const { once, basic } = await business({ simulator: { accounts: ["acct_1"] } });
  const { id } = (await once.customer("ada", ADA)).value;
  const params = { customer: id, items: [{ price: basic }] };
  expect(await once.subscribe("plan", params, { stripeAccount: "acct_1" })).toMatchObject({
    error: { param: "customer" },
  });
  expect((await once.customer("ada", ADA)).value.id).toBe(id);
});

describe("with a lost journal", () => {
  test("another person under the same key is refused", async () => {
    const { sim, once, afterLoss } = await business();
    await once.customer("u1", ADA);
    const fresh = await afterLoss();
    await expect(fresh.customer("u1", { email: "bob@example.com" })).rejects.toMatchObject({
      code: "key_reused",
    });
    await expect(fresh.customer("u1", {})).rejects.toMatchObject({ code: "key_reused" });
    expect(sim.objects("customer")).toHaveLength(2);
  });

  test("the present email is enough, and once it has matched nothing is compared", async () => {
    const { once, stripe, afterLoss } = await business();
    const { value } = await once.customer("u1", ADA);
    await stripe.customers.update(value.id, { email: "new@example.com" });
    const fresh = await afterLoss();
    expect((await fresh.customer("u1", { email: "new@example.com" })).value.id).toBe(value.id);
    expect((await fresh.customer("u1", { email: "newer@example.com" })).value.id).toBe(value.id);
  });

  test("a replay of a customer who has since been deleted is not believed", async () => {
    const { once, stripe, afterLoss } = await business();
    const { value } = await once.customer("u1", ADA);
    await stripe.customers.del(value.id);
    const next = await (await afterLoss()).customer("u1", ADA);
    expect([next.status, next.value.id === value.id]).toEqual(["succeeded", false]);
  });
});

test("pruning forgets no customer, and a deletion is still learned", async () => {
  const { sim, once, stripe } = await world();
  const { value, key } = await once.customer("u1", ADA);
  sim.advance(400 * DAY);
  await once.prune();
  expect((await once.customer("u1", { email: "new@example.com" })).value.id).toBe(value.id);

  await stripe.customers.del(value.id);
  await once.refresh(key);
  expect(await once.customer("u1", ADA)).toMatchObject({ status: "succeeded", attempt: 2 });
});

test("a call is not answered with an earlier call's abort", async () => {
  const { once } = await world();
  await once.customer("user", {}, { signal: AbortSignal.abort() });
  expect(await once.customer("user", {})).toMatchObject({ status: "succeeded" });
});

test("nor with the deadline of one that an outage held up", async () => {
  const { once, sim } = await world();
  sim.faults.outage({ kind: "unavailable" });
  expect(await once.customer("user", {})).toMatchObject({ status: "pending" });
  sim.faults.clear();
  sim.advance(2 * DAY);
  expect(await once.customer("user", {})).toMatchObject({ status: "succeeded" });
  expect(sim.objects("customer")).toHaveLength(1);
});
