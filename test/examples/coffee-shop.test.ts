import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { describe, expect, onTestFinished, test } from "vitest";
import { startDemo } from "../../examples/coffee-shop/demo/demo.js";
import { lacksBrowser, openPage, PHONE } from "../support/browser.js";
import { CONFIRM } from "../support/world.js";

const SOON = { timeout: 15_000 };
const PAID = "Paid. Enjoy your coffee";
const UNANSWERED = "We did not hear back";

async function openDemo() {
  const demo = await startDemo();
  onTestFinished(() => demo.close());
  return demo;
}

async function visit({ url, sim }, tab) {
  const page = tab ?? (await openPage());
  await page.goto(url);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const choose = (name) => page.getByRole("radio", { name: new RegExp(`^${name}`) }).check();
  const sees = (text) => page.getByRole("status").getByText(text).waitFor();
  const stockOf = (name) => page.locator("#menu label", { hasText: name }).locator("small").innerText();
  return {
    page,
    press,
    choose,
    sees,
    hasLeft: (name, text) => expect.poll(() => stockOf(name), SOON).toBe(text),
    async pay(fault = "Nothing") {
      await choose(fault);
      await press("Pay");
    },
    /** Stripe's ledger, the panel, the receipts and the stock all agree on `count` flat whites. */
    async hasBought(count) {
      await sees(PAID);
      await expect.poll(() => page.locator("#receipts li").count(), SOON).toBe(count);
      await page.locator("#charged strong", { hasText: `$${(4.5 * count).toFixed(2)}` }).waitFor();
      expect(await stockOf("Flat white")).toBe(`${40 - count} left`);
      expect(sim.ledger().map(({ amount }) => amount)).toEqual(Array(count).fill(450));
    },
  };
}

describe.skipIf(lacksBrowser)("the coffee shop in Chromium", () => {
  test("Retry resumes a purchase whose reply was lost, across a reload; Another coffee starts a new one", async () => {
    const demo = await openDemo();
    const shop = await visit(demo);
    await shop.pay("Lose the shop's reply");
    await shop.sees(UNANSWERED);
    expect(demo.sim.ledger()).toHaveLength(1);

    await shop.page.reload();
    await shop.press("Retry");
    await shop.hasBought(1);
    await shop.page.locator("#timeline").getByText("replayed").waitFor();

    await shop.press("Another coffee");
    await shop.pay();
    await shop.hasBought(2);
  });

  test.each([
    ["Lose Stripe's reply", "reply_lost"],
    ["Saved 500", "saved_500_done"],
  ])("%s: the customer pays once and notices nothing", async (fault, kind) => {
    const demo = await openDemo();
    demo.sim.webhooks.configure(null);
    const shop = await visit(demo);
    await shop.pay(fault);
    await shop.hasBought(1);
    expect(demo.sim.stats().faults).toEqual({ [kind]: 1 });
  });

  test("on a phone, a decline and a refused 3-D Secure are followed by a card that pays", async () => {
    const demo = await openDemo();
    const shop = await visit(demo, await openPage(PHONE));
    await shop.pay("Decline");
    await shop.sees("Your card was declined.");
    await shop.pay("3-D Secure");
    await shop.press("Refuse");
    await shop.sees("failed authentication");
    expect(demo.sim.ledger()).toEqual([]);

    await shop.pay();
    await shop.hasBought(1);
    const states = demo.sim.objects("payment_intent").map(({ status }) => status);
    expect(states).toEqual(["canceled", "canceled", "succeeded"]);
    expect(await shop.page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.viewport.width);
  });

  test("3-D Secure is taken up again after a reload", async () => {
    const demo = await openDemo();
    const shop = await visit(demo);
    await shop.pay("3-D Secure");
    await shop.page.getByRole("dialog").waitFor();
    await shop.page.reload();
    await shop.hasLeft("Flat white", "39 left");
    await shop.press("Retry");
    await shop.press("Approve");
    await shop.hasBought(1);
    expect(demo.sim.objects("payment_intent")).toHaveLength(1);
  });

  test("a server killed just after the charge writes the receipt by itself, and Retry finds it paid", async () => {
    const demo = await openDemo();
    demo.sim.webhooks.configure(null);
    const shop = await visit(demo);
    await shop.pay("Restart the server");
    await shop.sees(UNANSWERED);
    expect(demo.sim.ledger()).toHaveLength(1);

    await shop.page.reload();
    await shop.page.locator("#receipts li").waitFor();
    await shop.press("Retry");
    await shop.hasBought(1);
  });

  test("a second tab that retries while the first still waits shares its purchase", async () => {
    const demo = await openDemo();
    const first = await visit(demo);
    const gate = demo.sim.hold("before", CONFIRM);
    await first.pay();
    await gate.reached;

    const second = await visit(demo, await first.page.context().newPage());
    await second.press("Retry");
    await second.sees("Processing");
    gate.release();
    await second.hasBought(1);
    await first.sees(PAID);
  });

  test("a declined order keeps its cup until it is canceled", async () => {
    const demo = await openDemo();
    const shop = await visit(demo);
    await shop.choose("Pour-over");
    await shop.pay("Decline");
    await shop.hasLeft("Pour-over", "1 left");
    await shop.press("Cancel order");
    await shop.sees("Order canceled");
    await shop.hasLeft("Pour-over", "2 left");
    expect(demo.sim.ledger()).toEqual([]);
  });
});

describe("the coffee shop's server", () => {
  const order = (url, customer, body) =>
    fetch(`${url}/api/order`, {
      method: "POST",
      headers: { cookie: `customer=${customer}`, "idempotency-key": "k", "content-type": "application/json" },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });

  test("a crowd at opening time is sold only the cups that there are", async () => {
    const { url, sim } = await openDemo();
    const crowd = Array.from({ length: 30 }, async (_, customer) => {
      const item = customer % 3 ? "espresso" : "pour-over";
      return (await (await order(url, customer, { item, paymentMethod: "pm_card_visa" })).json()).status;
    });
    const statuses = await Promise.all(crowd);

    expect(statuses.sort()).toEqual([...Array(8).fill("sold_out"), ...Array(22).fill("succeeded")]);
    expect(sim.totals()).toMatchObject([{ count: 22, amount: 20 * 300 + 2 * 600 }]);
  });

  test("a malformed order is refused, and leaves its key free", async () => {
    const { url, sim } = await openDemo();
    expect((await order(url, "ada", "{")).status).toBe(400);
    expect((await order(url, "ada", { item: "espresso", paymentMethod: "4242424242424242" })).status).toBe(
      400,
    );
    expect(sim.requests({ method: "POST" })).toEqual([]);

    await order(url, "ada", { item: "espresso", paymentMethod: "pm_card_visa" });
    expect(sim.ledger()).toMatchObject([{ amount: 300 }]);
  });
});

test("the demo prints its address, and stops cleanly", async () => {
  const demo = spawn(process.execPath, ["--import", "tsx", "examples/coffee-shop/demo/main.ts"]);
  onTestFinished(() => void demo.kill());
  const [line] = await once(createInterface(demo.stdout), "line");
  const shop = await (await fetch(`${/http:\S+/.exec(line)}/api/shop`)).json();
  expect(shop.menu).toHaveLength(3);

  demo.kill("SIGINT");
  // The shop's process shares the demo's stderr, so this waits for both.
  expect(await once(demo, "close")).toEqual([0, null]);
});
