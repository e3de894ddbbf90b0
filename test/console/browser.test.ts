import { describe, expect, test } from "vitest";
import { lacksBrowser, openPage, PHONE } from "../support/browser.js";
import { CARD, PARKING_MS, startScene } from "./scene.js";

const textOf = (page) => page.locator("main").innerText();
const follow = (page, name) => page.getByRole("link", { name }).first().click();
const press = (page, name) => page.getByRole("button", { name }).click();

async function confirm(page, title) {
  await page.getByLabel("I understand").check();
  await press(page, title);
  await page.locator("[role=status], [role=alert]").waitFor();
}

describe.skipIf(lacksBrowser)("the console in Chromium", () => {
  test("from money in doubt, through a ruling and a retry, to one transfer", async () => {
    const scene = await startScene();
    await scene.doubt("payout-7");
    await scene.doubt("payout-8", 5000, "jpy");
    const page = await openPage();
    await page.goto((await scene.startActing("console", "--port", "0")).url);
    expect(await page.locator(".sum").allInnerTexts()).toEqual(
      expect.arrayContaining(["12.50 USD", "5,000 JPY"]),
    );

    await follow(page, "payout-7");
    await page.getByText("It may have happened. Do not repeat it.").waitFor();
    await follow(page, "Rule that it did not happen");
    await page.getByText("a retry moves the money twice").waitFor();
    await page.getByLabel("Reason").fill("Stripe support says it was rolled back");
    await confirm(page, "Rule that it did not happen");
    expect(await textOf(page)).toMatch(/Ruling by ada.*Stripe support says it was rolled back/s);
    expect(scene.simulator.ledger("transfer")).toEqual([]);

    await follow(page, "Start another attempt");
    await confirm(page, "Start another attempt");
    await page.reload();
    expect(await page.locator(".answer").innerText()).toBe("It happened.");
    expect(scene.simulator.ledger("transfer")).toMatchObject([{ amount: 1250, currency: "usd" }]);
  });

  test("'it happened' is read back: a wrong id is refused and what was typed is kept", async () => {
    const scene = await startScene();
    const madeByHand = await scene.stripe.transfers.create(await scene.doubt("payout-7"));
    const page = await openPage();
    await page.goto(`${(await scene.startActing("console", "--port", "0")).url}?key=payout-7`);
    await follow(page, "Rule that it happened");
    await page.getByLabel(/^Object id/).fill("pi_mistyped");
    await page.getByLabel("Reason").fill("Seen in the Dashboard");
    await confirm(page, "Rule that it happened");
    expect(await page.getByRole("alert").innerText()).toContain("pi_mistyped");
    expect(await page.getByLabel("Reason").inputValue()).toBe("Seen in the Dashboard");
    expect((await scene.once.get("payout-7")).status).toBe("unknown");

    await page.getByLabel(/^Object id/).fill(` ${madeByHand.id} `);
    await confirm(page, "Rule that it happened");
    await page.getByRole("status").waitFor();
    expect(await scene.once.get("payout-7")).toMatchObject({
      status: "succeeded",
      value: { id: madeByHand.id },
    });
    await scene.once.tick();
    expect(scene.mail.sent).toEqual(["payout-7"]);
    expect(scene.simulator.ledger("transfer")).toHaveLength(1);
  });

  test("a hold is found and canceled by keyboard alone", async () => {
    const scene = await startScene();
    const { value } = await scene.once.pay("room-12", { ...CARD, capture_method: "manual" });
    const page = await openPage();
    await page.goto((await scene.startActing("console", "--port", "0")).url);
    const tabTo = async (target) => {
      await target.waitFor();
      for (let tabs = 0; !(await target.evaluate((element) => element.matches(":focus"))); tabs++) {
        expect(tabs).toBeLessThan(20);
        await page.keyboard.press("Tab");
      }
    };
    await tabTo(page.getByRole("searchbox"));
    await page.keyboard.type(`${value.id}\n`);
    await tabTo(page.getByRole("link", { name: "Cancel the operation" }));
    await page.keyboard.press("Enter");
    await tabTo(page.getByRole("checkbox"));
    await page.keyboard.type(" \n");
    await page.getByText("The customer was not charged.").waitFor();
    expect(scene.simulator.object("payment_intent", value.id).status).toBe("canceled");
  });

  test("every page fits a phone, and markup in the journal stays text", async () => {
    const scene = await startScene({ agoMs: PARKING_MS });
    const key = `../"><img src=x onerror=alert(1)>&?#${"long".repeat(30)}`;
    await scene.park(key);
    await scene.doubt("payout-7", 99_999_999);
    const { url } = await scene.startActing("console", "--port", "0");
    const page = await openPage({ ...PHONE, colorScheme: "dark" });
    const named = encodeURIComponent(key);
    const queries = ["", "view=operations", "view=parked", `key=${named}`, `q=${named}x`, `key=${named}x`];
    for (const query of [...queries, "key=payout-7&action=happened"]) {
      await page.goto(`${url}?${query}`);
      if (queries.includes(query)) expect(await textOf(page), query).toContain(key);
      expect(await page.locator("main img, samp b").count(), query).toBe(0);
      expect(await page.evaluate("document.documentElement.scrollWidth"), query).toBe(PHONE.viewport.width);
    }

    await follow(page, "Parked");
    await press(page, "Run receipt again");
    await page.getByText("Nothing is parked.").waitFor();
    await scene.once.tick();
    expect(scene.mail.sent).toEqual([key]);
  });
});
