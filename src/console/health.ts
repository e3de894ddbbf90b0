import type { Health } from "../operator/types.js";
import { MINUTE_MS } from "../stripe/request.js";
import { relative } from "./time.js";
import { counted } from "./words.js";

/** Long enough for a cron that calls `tick` every ten minutes. */
const WORKER_SILENCE_MS = 15 * MINUTE_MS;

export interface Problem {
  code: "attention" | "parked" | "breaker" | "overdue" | "no_worker";
  message: string;
}

export function isAlive(worker: Health["workers"][number], now: number): boolean {
  return now - worker.seenAt < WORKER_SILENCE_MS;
}

/** What will not come right without a person. Doubt alone is no problem: reconciliation is at work on it. */
export function problemsOf({ attention, tasks, breaker, overdue, open, workers, now }: Health): Problem[] {
  const problems: Problem[] = [];
  const add = (code: Problem["code"], message: string) => problems.push({ code, message });
  if (attention > 0) add("attention", `A person should look at ${counted(attention, "operation")}.`);
  if (tasks.parked > 0) add("parked", `${counted(tasks.parked, "effect")} failed too often and got parked.`);
  if (breaker.state !== "closed") add("breaker", "Stripe looks unhealthy, so the breaker holds sends back.");
  if (overdue > 0) add("overdue", `Work on ${counted(overdue, "operation")} is late. Does a worker run?`);

  if (tasks.overdue > 0)
    add("overdue", `${counted(tasks.overdue, "effect")} should have run by now. Does the app run a worker?`);

  const workWaits = tasks.owed > 0 || Object.values(open).some((number) => number > 0);
  if (workWaits && !workers.some((worker) => isAlive(worker, now))) {
    add("no_worker", "Work is open and no worker is running. Call once.start() or once.tick() in the app.");
  }
  return problems;
}

/** What holds sends back, as label and value. */
export function trafficOf({ breaker: { state, until }, pacePerSecond, now }: Health): [string, string][] {
  const rows: [string, string][] = [
    ["Breaker", until ? `${state}, probe due ${relative(until, now)}` : state],
  ];
  if (pacePerSecond) rows.push(["Pace after a 429", `${pacePerSecond} a second`]);
  return rows;
}
