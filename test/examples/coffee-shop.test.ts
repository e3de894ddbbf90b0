import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { describe, expect, onTestFinished, test } from "vitest";
import { startDemo } from "../../examples/coffee-shop/demo/demo.js";
import { lacksBrowser, openPage, PHONE } from "../support/browser.js";
import { CONFIRM, MINUTE } from "../support/world.js";

const SOON = { timeout: 15_000 };
const PAID = "Paid. Enjoy your coffee";
const UNANSWERED = "We did not hear back";

const order = (url, customer, body, path = "order") =>
  fetch(`${url}/api/${path}`, {
    method: "POST",
    headers: { cookie: `customer=${customer}`, "idempotency-key": "k", "content-type": "application/json" },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });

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
    offers: (name) => page.getByRole("button", { name, exact: true }).isVisible(),
    /** The page polls for its order's status. Without that, only Retry can end its doubt. */
    async hideStatus() {
      await page.locator("#menu label").first().waitFor();
      await page.route("**/api/shop", async (route) => {
        const response = await route.fetch().catch(() => undefined);
        if (!response?.ok()) return route.abort().catch(() => {});
        await route.fulfill({ json: { ...(await response.json()), status: undefined } }).catch(() => {});
      });
    },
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
    await shop.hideStatus();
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

  test("a server killed just after the charge writes the receipt by itself, and the banner follows", async () => {
    const demo = await openDemo();
    demo.sim.webhooks.configure(null);
    const shop = await visit(demo);
    await shop.pay("Restart the server");
    await shop.sees(UNANSWERED);
    expect(demo.sim.ledger()).toHaveLength(1);

    await shop.page.reload();
    await shop.page.locator("#receipts li").waitFor();
    expect(await shop.page.getByRole("status").innerText()).toContain(PAID);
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

  test("a double click on Another coffee does not press Pay", async () => {
    const demo = await openDemo();
    const page = await openPage();
    await page.clock.install();
    const shop = await visit(demo, page);
    await shop.pay();
    await shop.hasBought(1);
    const another = shop.page.getByRole("button", { name: "Another coffee" });
    const pay = shop.page.getByRole("button", { name: "Pay", exact: true });
    await another.click({ trial: true });
    // To the page, the two clicks come together however slow the machine is.
    await page.clock.pauseAt(Date.now() + MINUTE);
    // Pay appears a few pixels from where Another coffee was.
    await another.dblclick({ position: { x: 100, y: 10 } });
    await page.clock.resume();

    await pay.click({ trial: true });
    expect(demo.sim.objects("payment_method")).toHaveLength(1);
  });

  test("Retry after an unanswered Cancel cancels, across a reload", async () => {
    const demo = await openDemo();
    const shop = await visit(demo);
    await shop.pay("3-D Secure");
    await shop.page.getByRole("dialog").waitFor();
    await shop.page.reload();
    await shop.page.route("**/api/cancel", (route) => route.abort(), { times: 1 });
    await shop.press("Cancel order");
    await shop.sees("may not be canceled yet");

    await shop.page.reload();
    await shop.press("Retry");
    await shop.sees("Order canceled");
    expect(demo.sim.objects("payment_intent")).toMatchObject([{ status: "canceled" }]);
  });

  test("Retry cancels after the server died during Cancel", async () => {
    const demo = await openDemo();
    const shop = await visit(demo);
    await shop.hideStatus();
    await shop.pay("3-D Secure");
    await shop.page.getByRole("dialog").waitFor();
    await shop.page.reload();
    const gate = demo.sim.hold("before", { path: "/v1/payment_intents/*/cancel" });
    await shop.press("Cancel order");
    await gate.reached;
    await demo.restart();
    gate.drop();

    await shop.press("Retry");
    await shop.sees("Order canceled");
    await shop.hasLeft("Flat white", "40 left");
  });

  test("with the cookie lost, Retry finds the same purchase", async () => {
    const demo = await openDemo();
    const shop = await visit(demo);
    await shop.hideStatus();
    await shop.pay("Lose the shop's reply");
    await shop.sees(UNANSWERED);
    await shop.page.context().clearCookies();

    await shop.page.reload();
    await shop.press("Retry");
    await shop.hasBought(1);
  });

  test("Escape fails the bank's check, and a check for a canceled order does nothing", async () => {
    const demo = await openDemo();
    const shop = await visit(demo);
    await shop.pay("3-D Secure");
    await shop.page.getByRole("dialog").waitFor();
    await shop.page.keyboard.press("Escape");
    await shop.sees("failed authentication");

    await shop.pay("3-D Secure");
    await shop.page.getByRole("dialog").waitFor();
    const other = await visit(demo, await shop.page.context().newPage());
    await other.press("Cancel order");
    await other.sees("Order canceled");
    const answered = shop.page.waitForResponse("**/demo/bank/**");
    await shop.press("Approve");
    expect((await answered).ok()).toBe(true);
    await shop.press("Another coffee");
    expect(demo.sim.ledger()).toEqual([]);
  });

  test("a coffee that sells out under the customer cannot be paid for, and another can", async () => {
    const demo = await openDemo();
    const shop = await visit(demo);
    await shop.choose("Pour-over");
    for (const customer of ["ada", "bo"])
      await order(demo.url, customer, { item: "pour-over", paymentMethod: "pm_card_visa" });

    await shop.sees("Sold out");
    expect(await shop.offers("Pay")).toBe(false);
    await shop.choose("Espresso");
    expect(await shop.offers("Pay")).toBe(true);
  });

  test("a fault meets the visitor who chose it, whoever pays first", async () => {
    const demo = await openDemo();
    const [ada, bo] = [await visit(demo), await visit(demo)];
    const held = new Promise((resolve) => void ada.page.route("**/api/order", resolve, { times: 1 }));
    await ada.pay("Saved 500");
    const route = await held;
    await bo.pay();
    await bo.sees(PAID);
    expect(demo.sim.stats().faults).toEqual({});

    await route.continue();
    await ada.sees(PAID);
    expect(demo.sim.stats().faults).toEqual({ saved_500_done: 1 });
  });

  test("offline, Pay says what to do, and works once the connection is back", async () => {
    const shop = await visit(await openDemo());
    await shop.hasLeft("Flat white", "40 left");
    await shop.page.context().setOffline(true);
    await shop.pay();
    await shop.sees("Check your connection");

    await shop.page.context().setOffline(false);
    await shop.pay();
    await shop.hasBought(1);
  });
});

describe("the coffee shop's server", () => {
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

  test("a canceled order cannot be paid from an old tab, nor a paid one canceled", async () => {
    const { url, sim } = await openDemo();
    const statusOf = async (customer, paymentMethod, path) =>
      (await (await order(url, customer, { item: "espresso", paymentMethod }, path)).json()).status;

    expect(await statusOf("ada", "pm_card_chargeDeclined")).toBe("declined");
    expect(await statusOf("ada", "", "cancel")).toBe("canceled");
    expect(await statusOf("ada", "pm_card_visa")).toBe("canceled");
    expect(await statusOf("bo", "pm_card_visa")).toBe("succeeded");
    expect(await statusOf("bo", "", "cancel")).toBe("succeeded");
    expect(sim.ledger()).toHaveLength(1);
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
