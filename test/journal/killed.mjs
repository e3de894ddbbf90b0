// An app that kills itself with SIGKILL just before, or just after, the journal's Nth commit.
import Sqlite from "better-sqlite3";
import { createPayOnce } from "../../dist/index.js";
import { effects, events } from "./shop.mjs";

const { options, job, killAt } = JSON.parse(process.argv[2]);

let points = 0;
const point = () => ++points === killAt && process.kill(process.pid, "SIGKILL");
const statement = Object.getPrototypeOf(new Sqlite(":memory:").prepare("SELECT 1"));
const { run } = statement;
statement.run = function (...params) {
  if (this.source === "COMMIT") point();
  const result = run.apply(this, params);
  if (this.source === "COMMIT") point();
  return result;
};

const once = createPayOnce({ ...options, effects, events });
if (job.refund) await once.run("k", (stripe) => stripe.refunds.create(job.refund), { effects: ["stock"] });
if (job.pay) await once.pay("k", job.pay, { effects: ["stock"] });
if (job.webhook) await once.webhook(new Request("http://localhost", job.webhook));
await once.close();
