// `npm run check:model`: explores each protocol to its bound, each in a process of its own, and then shows that the
// check finds known defects. With `--protocol`, it explores that one alone, to the bound that the other flags give.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { type Check, FULL } from "./bounds.js";
import { explore } from "./explore.js";
import { PROTOCOLS } from "./protocols.js";
import { PLANS, subscriptionsOf } from "./subscriptions.js";
import { checkWith, DEFECTS, type Defect } from "./teeth.js";
import { systemOf } from "./world.js";

/** Each may take a few gigabytes. */
const AT_ONCE = Math.min(availableParallelism(), 2);
const HEAP = ["--max-old-space-size=6000", "--max-semi-space-size=64"];

function checkHere({ protocol, ...bound }: Check, only: string | undefined): boolean {
  const names = Object.keys({ ...PROTOCOLS, ...PLANS });
  if (!names.includes(protocol))
    throw new Error(`There is no protocol ${protocol}. Choose from ${names.join(", ")}.`);
  const system = PLANS[protocol]
    ? subscriptionsOf(PLANS[protocol], bound)
    : systemOf(PROTOCOLS[protocol], bound);
  const { states, counterexamples } = explore(system, bound.faults, only);
  const limits = Object.entries(bound).flatMap(([name, value]) =>
    value === true ? name : value ? `${name} ${value}` : [],
  );
  const lines = [
    `${protocol} (${limits.join(", ")}): ${states.toLocaleString("en")} states in ${process.uptime().toFixed()} s`,
  ];
  for (const { broken, trace } of counterexamples)
    lines.push(`BROKEN: ${broken}`, ...trace.map((step, index) => `${`${index + 1}`.padStart(4)}. ${step}`));
  console.log(lines.join("\n"));
  return counterexamples.length === 0;
}

async function checkApart(check: Check): Promise<boolean> {
  const flags = Object.entries(check).map(([name, value]) =>
    value === true ? `--${name}` : `--${name}=${value}`,
  );
  const given = [...process.execArgv, ...HEAP, process.argv[1], ...flags];
  const [code] = await once(spawn(process.execPath, given, { stdio: "inherit" }), "exit");
  return code === 0;
}

async function find(defect: Defect): Promise<boolean> {
  const { isFound, report } = await checkWith(defect);
  console.log(`\n${isFound ? "Fails as it should" : "DOES NOT FAIL"} ${defect.name}: ${report}`);
  return isFound;
}

async function checkAll(): Promise<boolean> {
  const jobs = [
    ...FULL.map((check) => () => checkApart(check)),
    ...DEFECTS.map((defect) => () => find(defect)),
  ].values();
  let passes = true;
  const lane = async (): Promise<void> => {
    for (const job of jobs) if (!(await job())) passes = false;
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  console.log(
    passes ? "\nEvery promise holds, and every defect was found." : "\nThe model check has FAILED.",
  );
  return passes;
}

const { protocol, processes, calls, faults, only, ...switches } = parseArgs({
  options: {
    protocol: { type: "string" },
    processes: { type: "string", default: "2" },
    calls: { type: "string", default: "2" },
    faults: { type: "string", default: "2" },
    restore: { type: "boolean" },
    rulings: { type: "boolean" },
    pruning: { type: "boolean" },
    timeless: { type: "boolean" },
    only: { type: "string" },
  },
}).values;
const bound = { processes: Number(processes), calls: Number(calls), faults: Number(faults), ...switches };
if (!(protocol ? checkHere({ protocol, ...bound }, only) : await checkAll())) process.exitCode = 1;
