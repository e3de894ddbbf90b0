// The machine's own Chromium, for the tests of one file. Skip them with `lacksBrowser`.
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { findProgram } from "./cluster.js";
import { lacks } from "./databases.js";

export const lacksBrowser = lacks("chromium", "chromium");

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

let launched;
afterAll(async () => (await launched)?.close());

/** A page with cookies of its own. The test fails if it throws, breaks its content policy or reaches past loopback. */
export async function openPage(options = {}) {
  launched ??= chromium.launch({ executablePath: findProgram("chromium") });
  const context = await (await launched).newContext(options);
  context.setDefaultTimeout(15_000);
  const faults = [];
  await context.route(
    (url) => !["127.0.0.1", "localhost"].includes(url.hostname),
    (route) => {
      faults.push(`Asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return page;
}
