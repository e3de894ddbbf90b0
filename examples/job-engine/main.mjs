// Charges three invoices at a simulated Stripe that is down for the first two seconds.
//   DATABASE_URL=postgres://localhost/scratch node examples/job-engine/main.mjs
import { randomUUID } from "node:crypto";
import { Logger, run } from "graphile-worker";
import { createPayOnce } from "payonce";
import { startSimulator } from "payonce/simulator";
import Stripe from "stripe";
import { tasksFor } from "./tasks.mjs";

const database = process.env.DATABASE_URL;
const sim = await startSimulator();
const customer = await new Stripe(sim.apiKey, sim.config).customers.create();
const once = createPayOnce({
  apiKey: sim.apiKey,
  stripe: sim.config,
  database,
  // Each run has a new simulator, so it must not meet the keys of the last.
  namespace: randomUUID(),
  // The engine does the waiting, so a job need not.
  policy: { maxRetries: 0, breaker: { cooldownMs: 1_000 } },
});
once.start();

const methods = ["pm_card_visa", "pm_card_chargeDeclined", "pm_card_authenticationRequired"];
const open = new Set(methods.keys());
const note = (what) => (id) => {
  console.log(`Invoice ${id} ${what}.`);
  if (open.delete(id) && open.size === 0) void runner.stop();
};
const books = { paid: note("is paid"), unpaid: note("is unpaid"), needsCustomer: note("needs the customer") };

const runner = await run({
  connectionString: database,
  taskList: tasksFor(once, books, { lookAgainMs: 500 }),
  pollInterval: 200,
  logger: new Logger(() => (level, message) => level === "error" && console.error(message)),
});

sim.faults.outage({ forMs: 2_000 });
sim.faults.add({ kind: "cut_body", path: "/v1/payment_intents/*/confirm" });
for (const [id, paymentMethod] of methods.entries()) {
  await runner.addJob("charge_invoice", {
    id,
    amount: 4_500,
    currency: "usd",
    customer: customer.id,
    paymentMethod,
  });
}

await runner.promise;
await once.close();
await sim.close();
console.log(sim.report());
