// `npm run proof`: runs seed after seed, on every core, and prints what was reached. See docs/proof.md.
import { fork } from "node:child_process";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { KINDS } from "./purchase.js";
import { type Scope, TWIST_NAMES, type Twist } from "./scenario.js";
import { SUBSCRIBER } from "./subscriber.js";
import { simulate, type Verdict } from "./world.js";

const { values } = parseArgs({
  options: {
    operations: { type: "string" },
    minutes: { type: "string" },
    from: { type: "string", default: "1001" },
    jobs: { type: "string", default: String(availableParallelism()) },
    failures: { type: "string", default: "20" },
    only: { type: "string", default: "" },
    twist: { type: "string" },
    kinds: { type: "string" },
    seed: { type: "string" },
  },
});
const PROGRESS_EVERY = 50_000;
/** Nearly all that a run allocates dies young. It makes many errors, and a replay shows the stack of any that matters. */
const NODE_OPTIONS = ["--max-semi-space-size=64", "--stack-trace-limit=0"];

/** The figures that docs/proof.md gives, and the branch that each counts. */
const FIGURES = {
  "calls that callers made": "calls",
  "leases that ended with no answer recorded": "note: lease_lapsed",
  "writes that met a saved 500": "write: saved_500",
  "crashes just after a send": "crash after a send",
  "operations that were pruned": "pruned",
  "keys that a restored or lost journal had forgotten": "forgotten",
  "of those, moved money twice outside the stated limits": "forgotten: happened twice",
  "of those, stuck at key_mismatch": "forgotten: stuck at key_mismatch",
  "of those, left to a person at key_mismatch, as the write has no stamp":
    "forgotten: key_mismatch, no stamp",
  "of those, left to a person at key_mismatch, as Stripe hid its events":
    "forgotten: key_mismatch, events hidden",
};

const line = (count: number, what: string) => `${count.toLocaleString("en-US").padStart(11)}  ${what}`;

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function positive(name: keyof typeof values, otherwise?: number): number {
  const value = values[name] === undefined ? otherwise : Number(values[name]);
  const fits = value > 0 && (name === "minutes" || value === otherwise || Number.isInteger(value));
  return fits ? value : refuse(`--${name} takes a ${name === "minutes" ? "" : "whole "}number above 0.`);
}

function among<Name extends string>(name: string, value: string, known: Name[]): Name {
  return known.find((one) => one === value) ?? refuse(`--${name} takes ${known.join(", ")}; not "${value}".`);
}

const scope: Scope = {
  twist: values.twist && among<Twist>("twist", values.twist, TWIST_NAMES),
  kinds: values.kinds?.split(",").map((kind) => among("kinds", kind, [...Object.keys(KINDS), SUBSCRIBER])),
};
const scopeFlags = ["twist", "kinds"]
  .map((name) => (values[name] ? ` --${name} ${values[name]}` : ""))
  .join("");

async function replay(seed: number): Promise<number> {
  const { faults } = await simulate(seed, { ...scope, log: console.log });
  console.log(faults.join("\n") || `Seed ${seed} passes.`);
  return faults.length;
}

/** A process of its own, since a run replaces the global timers. It is given seeds, and answers with verdicts. */
async function job(nextSeed: () => number | undefined, take: (seed: number, verdict: Verdict) => void) {
  const child = fork(fileURLToPath(import.meta.url), process.argv.slice(2), {
    execArgv: [...process.execArgv, ...NODE_OPTIONS],
    env: { ...process.env, PAYONCE_PROOF_JOB: "1" },
    serialization: "advanced",
  });
  const answer = () =>
    new Promise<Verdict>((resolve, reject) => {
      const died = () => reject(new Error("A job died."));
      child.once("exit", died).once("message", (verdict: Verdict) => {
        child.off("exit", died);
        resolve(verdict);
      });
    });
  await answer();
  for (let seed = nextSeed(); seed !== undefined; seed = nextSeed()) {
    child.send(seed);
    take(seed, await answer().catch((error) => refuse(`${error.message} It was running seed ${seed}.`)));
  }
  child.disconnect();
}

async function prove(): Promise<number> {
  const [from, jobs, maxFailures] = [positive("from"), positive("jobs"), positive("failures")];
  const seconds = 60 * positive("minutes", Infinity);
  const wanted = positive("operations", values.minutes ? Infinity : 1_000_000);
  const counts = new Map<string, number>();
  let [next, operations, failures] = [from, 0, 0];
  const progress = () =>
    `${operations} operations in seeds ${from} to ${next - 1}, ${failures} seeds failed, ${Math.round(process.uptime())} s`;
  const nextSeed = () =>
    operations < wanted && failures < maxFailures && process.uptime() < seconds ? next++ : undefined;

  function take(seed: number, verdict: Verdict): void {
    for (const [branch, count] of verdict.counts) counts.set(branch, (counts.get(branch) ?? 0) + count);
    const faults = verdict.faults.filter((fault) => fault.includes(values.only));
    if (faults.length > 0) {
      failures++;
      console.log(
        `FAILED: npm run proof --${scopeFlags} --seed ${seed}\n  ${faults.slice(0, 10).join("\n  ")}`,
      );
    }
    operations += verdict.operations;
    if (operations % PROGRESS_EVERY < verdict.operations) console.log(progress());
  }

  await Promise.all(Array.from({ length: jobs }, () => job(nextSeed, take)));
  for (const branch of [...counts.keys()].sort()) console.log(line(counts.get(branch), branch));
  console.log(`\nOf ${counts.size} branches that were reached:`);
  for (const [figure, branch] of Object.entries(FIGURES)) console.log(line(counts.get(branch) ?? 0, figure));
  console.log(progress());
  return failures;
}

if (process.env.PAYONCE_PROOF_JOB) {
  process.on(
    "message",
    (seed: number) => void simulate(seed, scope).then((verdict) => process.send(verdict)),
  );
  process.send("ready");
} else {
  const failures = await (values.seed ? replay(positive("seed")) : prove());
  process.exitCode = failures > 0 ? 1 : 0;
}
