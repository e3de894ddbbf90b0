import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { card, world } from "../support/world.js";

test("no secret reaches the journal's files, which are their owner's alone", async () => {
  const on = ["requires_action", "declined", "rejected"];
  const broken = () => Promise.reject(new Error("keep my payload"));
  const { once, sim, database, deliver, open } = await world({
    effects: { keep: { on, run: broken } },
    events: { keep: { on: ["payment_intent.created", "payment_intent.requires_action"], run: broken } },
  });
  const options = { effects: ["keep"] };
  await once.pay(
    "3ds",
    card("pm_card_threeDSecure2Required", { return_url: "https://example.com" }),
    options,
  );
  await once.pay("declined", card("pm_card_chargeDeclined"), options);
  await once.pay("off", card("pm_card_authenticationRequired", { off_session: true }), options);
  await once.run("setup", (stripe) => stripe.setupIntents.create({}), options);
  await open({ apiKey: "sk_test_wrong1234" }).pay("401", card(), options);
  await deliver();

  const files = readdirSync(dirname(database)).map((name) => join(dirname(database), name));
  const bytes = files.map((file) => readFileSync(file, "latin1")).join();
  expect(bytes).toContain(sim.objects("payment_intent")[0].id);
  expect(bytes).not.toMatch(/_secret_|sk_test_|whsec_/);
  expect(files.map((file) => statSync(file).mode & 0o077)).toEqual([0, 0, 0]);
});

test.each([
  (s) =>
    s.paymentMethods.create({
      type: "card",
      card: { number: "4242424242424242", exp_month: 1, exp_year: 2040 },
    }),
  (s) =>
    s.paymentIntents.create({
      amount: 1,
      currency: "eur",
      payment_method_data: { type: "sepa_debit", sepa_debit: { iban: "DE89" } },
    }),
  (s) => s.tokens.create({ bank_account: { country: "US", account_number: "000123456789" } }),
  (s) => s.accounts.update("acct_1", { individual: { id_number: "000000000" } }),
  (s) =>
    s.v2.core.accounts.create({
      identity: { individual: { id_numbers: [{ type: "us_ssn", value: "000000000" }] } },
    }),
])("a raw number is refused: %s", async (call) => {
  const { once, sim } = await world();
  await expect(once.run("k", call)).rejects.toMatchObject({ code: "sensitive_data" });
  expect([sim.requests(), await once.list()]).toEqual([[], []]);
});

test("metadata that only looks like one is not", async () => {
  const { once } = await world();
  expect(await once.run("k", (s) => s.customers.create({ metadata: { account_number: "7" } }))).toMatchObject(
    { status: "succeeded" },
  );
});

test("metadata comes back as it was given, whatever its names and text", async () => {
  const { once } = await world();
  const metadata = { secret: "santa", link: "https://example.com/?a=1&currency=usd", note: "10% off" };
  await once.run("v1", (s) => s.customers.create({ metadata }));
  await once.run("v2", (s) => s.v2.core.accounts.create({ metadata }));
  expect(await once.list()).toMatchObject([{ value: { metadata } }, { value: { metadata } }]);
});
