// `payonce refund` and `payonce transfer` as real processes, judged by the simulator's ledger.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import Stripe from "stripe";
import { describe, expect, test } from "vitest";
import { deskFor, paid } from "./desk.js";

const DAY_MS = 86_400_000;
const EXPORT = "id,Created date (UTC),Amount,Amount Refunded,Currency,Fee,PaymentIntent ID,Status";
const sums = (stripe, kind) =>
  stripe
    .ledger(kind)
    .map(({ amount, currency }) => `${amount} ${currency}`)
    .sort();

describe("refund", () => {
  async function desk() {
    const made = await deskFor("refund", []);
    const client = new Stripe(made.stripe.apiKey, made.stripe.config);
    return {
      ...made,
      client,
      pay: (...how) => paid(made.stripe, ...how),
      refunded: () => sums(made.stripe, "refund"),
    };
  }

  test("an export refunds what is left, shows earlier refunds, and comes back with its outcomes", async () => {
    const { run, save, pay, client, refunded, results } = await desk();
    const [whole, part, yen] = [await pay(4900), await pay(125000), await pay(1200, "jpy")];
    await client.refunds.create({ payment_intent: part.id, amount: 2000 });
    const declined = await pay(900, "usd", { payment_method: "pm_card_chargeDeclined" }).catch(
      (error) => error.payment_intent,
    );
    save([
      EXPORT,
      `${whole.latest_charge},2026-12-01,49.00,0.00,usd,-1.72,${whole.id},Paid`,
      `${part.latest_charge},2026-12-01,"1,250.00",20.00,usd,3.78,,=Paid`,
      `${yen.latest_charge},2026-12-01,1200,0,jpy,43,${yen.id},Paid`,
      `${declined.latest_charge},2026-12-01,9.00,0.00,usd,0.00,${declined.id},Failed`,
    ]);
    const { code, out } = await run();
    for (const words of [
      'column "Amount"',
      "1,279.00 USD",
      "1,200 JPY",
      "20.00 USD of 1,250.00 USD was refunded",
    ])
      expect(out).toContain(words);
    expect([code, refunded()]).toEqual([0, ["1200 jpy", "123000 usd", "2000 usd", "4900 usd"]]);
    expect(results()).toMatchObject([
      {
        id: whole.latest_charge,
        Fee: "-1.72",
        "payonce status": "succeeded",
        "payonce id": expect.stringMatching(/^re_/),
      },
      { Amount: "1,250.00", Status: "'=Paid", "payonce amount": "1230.00", "payonce currency": "USD" },
      { "payonce amount": "1200" },
      { "payonce status": "left out" },
    ]);
    expect([(await run(["--yes"], { file: "batch.results.csv" })).code, refunded().length]).toEqual([0, 4]);
  });

  test("an export whose Amount was edited stops, and the flag that it names refunds that", async () => {
    const { run, save, pay, refunded } = await desk();
    save([EXPORT, `${(await pay(4900)).latest_charge},2026-12-01,20.00,0.00,usd,1.72,,Paid`]);
    expect(await run()).toMatchObject({ code: 2, err: expect.stringContaining('--amount-column "Amount"') });
    expect([(await run(["--yes", "--amount-column", "Amount"])).code, refunded()]).toEqual([0, ["2000 usd"]]);
  });

  test("an export whose Amount Refunded was edited stops, and its advice repeats no earlier refund", async () => {
    const { run, save, pay, client, refunded } = await desk();
    const [earlier, edited] = [await pay(4900), await pay(4900)];
    await client.refunds.create({ payment_intent: earlier.id, amount: 2000 });
    const rows = [
      `${earlier.latest_charge},2026-12-01,49.00,20.00,usd,1.72,,Paid`,
      `${edited.latest_charge},2026-12-01,49.00,5.00,usd,1.72,,Paid`,
    ];
    save([EXPORT, ...rows]);
    const { code, err } = await run();
    expect([code, err]).toEqual([2, expect.stringContaining('a new column named "To refund"')]);
    expect(err).not.toContain("--amount-column");
    save([`${EXPORT},To refund`, `${rows[0]},0`, `${rows[1]},5.00`]);
    expect([(await run()).code, refunded()]).toEqual([0, ["2000 usd", "500 usd"]]);
  });

  test("a payment that is missing, disputed, held, too small or named twice stops the whole file", async () => {
    const { run, save, pay, stripe, refunded } = await desk();
    const [good, disputed, small] = [await pay(4900), await pay(4900), await pay(1000)];
    const held = await pay(4900, "usd", { capture_method: "manual" });
    stripe.openDispute(disputed.id);
    const lines = [
      "Payment,Amount",
      ...[good.id, "pi_typo", disputed.id, held.id, small.id].map((id) => `${id},20`),
    ];
    save([...lines, `${good.latest_charge},5`]);
    const { code, out } = await run(["--yes", "--json"]);
    expect([code, refunded()]).toEqual([2, []]);
    expect(JSON.parse(out).problems.map(({ message }) => message)).toEqual(
      ["no payment", "disputed", "captured", "more than the 10.00 USD", "same payment as row 2"].map(
        (words) => expect.stringContaining(words),
      ),
    );
    save(lines);
    expect([(await run(["--yes", "--skip-unusable"])).code, refunded()]).toEqual([0, ["2000 usd"]]);
  });

  test.each([
    ["the same journal", []],
    ["a new journal", ["--database", "laptop.db"]],
  ])("days later, with %s, a payment is refunded again only under a label", async (_, journal) => {
    const { run, save, pay, stripe, refunded, results } = await desk();
    const [one, two, three] = [await pay(4900), await pay(3000), await pay(700)];
    save(["Payment,Amount,Reason", `${one.id},20.00,Requested by customer`, `${two.id},30,Arrived damaged`]);
    await run();
    expect(stripe.objects("refund").sort((a, b) => a.amount - b.amount)).toMatchObject([
      { reason: "requested_by_customer" },
      { reason: null, metadata: { reason: "Arrived damaged" } },
    ]);
    stripe.advance(3 * DAY_MS);
    const later = (...flags) => run(["--yes", ...journal, ...flags]);

    save(["Charge,Amount", `${one.latest_charge},20`, `${two.latest_charge},full`]);
    expect([(await later()).code, refunded()]).toEqual([0, ["2000 usd", "3000 usd"]]);
    save(["Charge,Amount", `${one.latest_charge},full`, `${three.id},7`]);
    expect([(await later()).code, refunded()]).toEqual([1, ["2000 usd", "3000 usd", "700 usd"]]);
    expect(results()[0]).toMatchObject({
      "payonce status": "not sent",
      "payonce note": expect.stringContaining("--label"),
    });

    save(["Charge,Amount", `${one.latest_charge},5`]);
    for (const label of ["Second box", "second-box"]) expect((await later("--label", label)).code).toBe(0);
    expect(refunded()).toEqual(["2000 usd", "3000 usd", "500 usd", "700 usd"]);
  });

  test("a row left open is finished though nothing is left of its payment and its reason has changed", async () => {
    const { run, save, pay, stripe, refunded } = await desk();
    const { id } = await pay(4900);
    save(["Payment,Amount,Reason", `${id},49,Duplicate`]);
    stripe.faults.add({ kind: "html_502_after", method: "POST", times: 100 });
    expect([(await run(["--yes", "--wait", "0"])).code, refunded()]).toEqual([3, ["4900 usd"]]);
    stripe.faults.clear();
    save(["Payment,Amount,Reason", `${id},49,Ordered twice`]);
    expect([(await run()).code, refunded()]).toEqual([0, ["4900 usd"]]);
  });

  test("a large export takes few reads, a finished one none, and one on a new journal few again", async () => {
    const { run, save, pay, stripe, refunded } = await desk();
    const ids = [];
    for (let n = 0; n < 150; n++) ids.push((await pay(1000 + n)).id);
    save([ids[70], ...ids.slice(0, 70), ...ids.slice(71, 140)]);
    const planReads = async (...flags) => {
      const before = stripe.stats().reads;
      expect((await run(["--dry-run", ...flags])).code).toBe(0);
      return stripe.stats().reads - before;
    };
    expect(await planReads()).toBe(3);
    await run();
    expect(refunded()).toHaveLength(140);
    expect([await planReads(), await planReads("--database", "laptop.db")]).toEqual([0, 5]);
  });

  test("the example rehearses with no API key", async () => {
    const { run, save } = await desk();
    save([readFileSync(resolve("examples/batch/refund-list.csv"), "utf8")]);
    const { code, out } = await run(["--simulate"], { env: { STRIPE_SECRET_KEY: undefined } });
    for (const words of ["1,262.50 USD", "19.90 EUR", "3 operations moved money once"])
      expect(out).toContain(words);
    expect(code).toBe(0);
  });
});

describe("transfer", () => {
  const SELLERS = readFileSync("examples/batch/sellers.csv", "utf8").trim().split("\n");
  const ACCOUNTS = ["acct_example1", "acct_example2", "acct_example3"];
  const PAID = ["125000 usd", "31050 usd", "8400 eur"];

  test("each seller is paid once for each label, from whichever journal", async () => {
    const { run, save, stripe } = await deskFor("transfer", SELLERS, { accounts: ACCOUNTS });
    const send = async (...flags) => [(await run(["--yes", ...flags])).code, sums(stripe, "transfer")];
    expect(await send()).toEqual([2, []]);
    expect(await send("--label", "2026-12")).toEqual([0, PAID]);
    stripe.advance(3 * DAY_MS);
    expect(await send("--label", "2026-12", "--database", "laptop.db")).toEqual([0, PAID]);
    save([SELLERS[0], "Northlight Prints,acct_example2,310.50,EUR"]);
    expect(await send("--label", "2026-12")).toEqual([1, PAID]);
    expect(await send("--label", "2027-01")).toEqual([0, [...PAID, "31050 eur"].sort()]);
  });

  test.each([
    ["an unknown account", { accounts: ACCOUNTS.slice(1) }, "acct_example1 is not one of"],
    ["too small a balance", { accounts: ACCOUNTS, balance: 150_000 }, "available balance is 1,500.00 USD"],
  ])("%s stops the whole file", async (_, options, words) => {
    const { run, stripe } = await deskFor("transfer", SELLERS, options);
    expect(await run(["--yes", "--label", "dec"])).toMatchObject({
      code: 2,
      err: expect.stringContaining(words),
    });
    expect(stripe.ledger()).toEqual([]);
  });
});
