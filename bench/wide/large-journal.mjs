// A million calls would take many minutes. So four operations are made for real, and SQL copies their rows.
import assert from "node:assert/strict";
import Sqlite from "better-sqlite3";
import { createPayOnce } from "../../dist/index.js";
import { createSimulator } from "../../dist/simulator/index.js";
import { PAYMENT } from "../support/canned-stripe.mjs";
import { LinkIndex, openDatabase } from "../support/internals.mjs";
import { query } from "../support/sql.mjs";

const SPAN_MS = 30 * 86_400_000;
/** Which copy is of which operation: 1 in 10,000 is unknown, 1 in 200 awaits its customer, and 1 in 20 was declined. */
const MODEL_OF_N = `CASE WHEN n % 10000 = 1 THEN 'unknown-model' WHEN n % 200 = 2 THEN 'waiting-model'
  WHEN n % 20 = 3 THEN 'declined-model' ELSE 'order-model' END`;

/** Gives the key and the object of a payment halfway through. */
export async function fillJournal(database, size) {
  const now = Date.now();
  const paid = await makeModels(database, now);
  const at = `${now} - CAST(n AS bigint) * ${Math.floor(SPAN_MS / size)}`;
  const renamed = (column) =>
    `replace(replace(replace(${column}, '-model', '-' || n), 'pi_', 'pi_' || n), 'ch_', 'ch_' || n)`;
  const numbers = `WITH RECURSIVE numbers (n) AS (SELECT ${size} UNION ALL SELECT n - 1 FROM numbers WHERE n > 1)`;
  const statements = [
    "CREATE TABLE models AS SELECT * FROM payonce.operations",
    "CREATE TABLE model_refs AS SELECT * FROM payonce.refs WHERE ref LIKE '%|pi_%'",
    `${numbers} INSERT INTO payonce.operations
     SELECT ${renamed("id")}, scope, ${renamed("key")}, version, status, account, amount, currency, attention,
       ${at}, due_at, check_at, lease_owner, replace(${renamed("doc")}, '${now}', CAST(${at} AS text)), writes
     FROM numbers CROSS JOIN models WHERE key = ${MODEL_OF_N}`,
    `${numbers} INSERT INTO payonce.refs
     SELECT ${renamed("ref")}, ${renamed("key")} FROM numbers CROSS JOIN model_refs WHERE key = ${MODEL_OF_N}`,
  ];

  if (database.includes("://")) {
    // Autovacuum would have done this long before a journal grew so large.
    for (const sql of [...statements, "VACUUM ANALYZE"]) await query(database, sql);
  } else {
    const sqlite = new Sqlite(database);
    sqlite.exec("PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000");
    for (const sql of statements) sqlite.exec(sql.replaceAll("payonce.", "payonce_"));
    sqlite.close();
  }
  // As workers would have done while the journal grew.
  const journal = openDatabase(database);
  while (await new LinkIndex({ database: journal, scope: "test", namespace: "" }).catchUp(now));
  await journal.close();
  const middle = 20 * Math.ceil(size / 40);
  return {
    key: `order-${middle}`,
    objectId: paid.id.replace("pi_", `pi_${middle}`),
    chargeId: paid.latest_charge.replace("ch_", `ch_${middle}`),
  };
}

async function makeModels(database, now) {
  const clock = { now: () => now, sleep: async () => {} };
  const sim = createSimulator({ seed: 1, clock });
  const logger = { warn() {}, error: console.error };
  const once = createPayOnce({ apiKey: sim.apiKey, stripe: sim.config, database, clock, logger });
  const { value } = await once.pay("order-model", PAYMENT);
  await once.pay("declined-model", { ...PAYMENT, payment_method: "pm_card_chargeDeclined" });
  await once.pay("waiting-model", { amount: 450, currency: "usd" });
  sim.faults.add({ kind: "saved_500_not_done", method: "POST" });
  await once.run("unknown-model", (stripe) =>
    stripe.refunds.create({ payment_intent: value.id, amount: 200 }),
  );
  await once.tick();
  assert.equal((await once.get("unknown-model")).attention, "unresolved");
  await once.close();
  await sim.close();
  return value;
}
