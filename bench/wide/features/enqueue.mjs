import assert from "node:assert/strict";
import { cannedStripe, REFUND } from "../../support/canned-stripe.mjs";
import { countStored, openPayOnce } from "../../support/journal.mjs";
import { each, feature } from "../scene.mjs";

await feature(async ({ database, size, time }) => {
  const stripe = cannedStripe();
  const once = openPayOnce(database, stripe);
  await countStored(once);

  await time("`enqueue`", size, () =>
    each(size, (index) => once.enqueue(`refund-${index}`, (client) => client.refunds.create(REFUND))),
  );
  assert.equal(stripe.counts.writes, 0);
  await time("Draining the queue with `tick`", size, async () => {
    await once.tick();
  });

  assert.equal(stripe.counts.writes, size);
  assert.equal(await countStored(once), size);
  await once.close();
});
