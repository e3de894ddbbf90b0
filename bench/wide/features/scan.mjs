import assert from "node:assert/strict";
import { cannedStripe, markPaid } from "../../support/canned-stripe.mjs";
import { countStored, openPayOnce } from "../../support/journal.mjs";
import { feature, fill, skippingClock } from "../scene.mjs";

const HOUR_MS = 3_600_000;

await feature(async ({ database, size, time }) => {
  const stripe = cannedStripe({ remember: true });
  const clock = skippingClock();
  const once = openPayOnce(database, stripe, { clock });
  await fill(size, (index) => once.pay(`order-${index}`, { amount: 450, currency: "usd" }));
  async function look() {
    const before = stripe.counts.reads;
    clock.skip(HOUR_MS);
    const { checks } = await once.tick();
    assert.ok(checks >= size, `Only ${checks} operations were looked at.`);
    return `${stripe.counts.reads - before} reads`;
  }

  await time("A scan of open payments, none changed", size, look);
  stripe.made.payment_intents.forEach(markPaid);
  await time("A scan of open payments, all paid", size, look);

  assert.equal(await countStored(once), size);
  await once.close();
});
