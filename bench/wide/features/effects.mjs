import assert from "node:assert/strict";
import { cannedStripe } from "../../support/canned-stripe.mjs";
import { countStored, openPayOnce, refund } from "../../support/journal.mjs";
import { each, feature } from "../scene.mjs";

await feature(async ({ database, size, time }) => {
  const runs = { email: 0, books: 0 };
  const effects = {
    email: { run: () => runs.email++ },
    books: {
      transaction: true,
      async run({ id, tx }) {
        await tx.query(`INSERT INTO books VALUES (${database.includes("://") ? "$1" : "?"})`, [id]);
        runs.books++;
      },
    },
    setUp: { transaction: true, run: ({ tx }) => tx.query("CREATE TABLE books (id text PRIMARY KEY)") },
  };
  const once = openPayOnce(database, cannedStripe(), { effects });
  const finish = async () => {
    do await once.tick();
    while ((await once.health()).tasks.owed > 0);
  };
  const refundAll = (name) => async () => {
    await each(size, (index) =>
      refund(once, `${name}-${index}`, { effects: [name], context: { order: index } }),
    );
    await finish();
  };
  await refund(once, "set-up", { effects: ["setUp"] });
  await finish();

  await time("`run` and its effect", size, refundAll("email"));
  await time("`run` and its effect in a transaction", size, refundAll("books"));

  assert.deepEqual(runs, { email: size, books: size });
  assert.equal(await countStored(once), 2 * size + 1);
  await once.close();
});
