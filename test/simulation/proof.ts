// `npm run proof`: runs seed after seed until a million operations are done. See docs/proof.md.
import { parseArgs } from "node:util";
import { simulate } from "./world.js";

const { values } = parseArgs({
  options: {
    operations: { type: "string", default: "1000000" },
    from: { type: "string", default: "1" },
    failures: { type: "string", default: "20" },
    only: { type: "string", default: "" },
    seed: { type: "string" },
  },
});
const PROGRESS_EVERY = 50_000;

function whole(name: keyof typeof values): number {
  if (/^\d{1,9}$/.test(values[name])) return Number(values[name]);
  console.error(`--${name} takes a whole number.`);
  process.exit(2);
}

async function replay(seed: number): Promise<number> {
  const { faults } = await simulate(seed, console.log);
  console.log(faults.join("\n") || `Seed ${seed} passes.`);
  return faults.length;
}

async function prove(from: number, wanted: number, maxFailures: number): Promise<number> {
  const counts = new Map<string, number>();
  let [seed, operations, failures] = [from, 0, 0];
  const progress = () =>
    `${operations} operations in seeds ${from} to ${seed - 1}, ${failures} seeds failed, ${Math.round(process.uptime())} s`;
  while (operations < wanted && failures < maxFailures) {
    const verdict = await simulate(seed);
    for (const [branch, count] of verdict.counts) counts.set(branch, (counts.get(branch) ?? 0) + count);
    const faults = verdict.faults.filter((fault) => fault.includes(values.only));
    if (faults.length > 0) {
      failures++;
      console.log(`FAILED: npm run proof -- --seed ${seed}\n  ${faults.slice(0, 5).join("\n  ")}`);
    }
    seed++;
    operations += verdict.operations;
    if (operations % PROGRESS_EVERY < verdict.operations) console.log(progress());
  }
  for (const branch of [...counts.keys()].sort())
    console.log(`${String(counts.get(branch)).padStart(10)}  ${branch}`);
  console.log(progress());
  return failures;
}

const failures = await (values.seed
  ? replay(whole("seed"))
  : prove(whole("from"), whole("operations"), whole("failures")));
process.exitCode = failures > 0 ? 1 : 0;
