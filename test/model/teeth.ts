// Shows that the check can fail: it is run on scratch copies of the code that are known to be wrong.
import { execFile, execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { remove, SAFEGUARDS } from "../simulation/safeguards.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const RELEASE = "c886a2e";

export interface Defect {
  name: string;
  /** Words of the promise that it must be found to break. */
  harm: string;
  flags: string[];
  plant: (root: string) => void;
}

export const DEFECTS: Defect[] = [
  ...Object.entries(SAFEGUARDS).map(([name, { harm, edits }]) => ({
    name: `without ${name}`,
    harm,
    flags: [`--protocol=${name === "fencing" ? "pay" : "charge"}`, "--calls=2", "--faults=2"],
    plant: (root: string) => remove(edits, root),
  })),
  {
    name: "without the flag on a ruling that proves wrong",
    harm: "a ruling is overturned",
    flags: ["--protocol=charge", "--faults=1", "--rulings"],
    plant: (root) =>
      remove(
        [
          {
            file: "src/engine/objects.ts",
            from: '(state.is === "ruledOut" && !isFailure(reading))',
            to: "false",
          },
        ],
        root,
      ),
  },
  {
    name: "without the refusal to retry what has been pruned",
    harm: "whose body is gone",
    flags: ["--protocol=charge", "--faults=1", "--pruning"],
    plant: (root) =>
      remove(
        [{ file: "src/engine/requests.ts", from: "last.order.fingerprint !== undefined", to: "false" }],
        root,
      ),
  },
  {
    name: "with a retry that ignores the latest call",
    harm: "has since changed",
    flags: ["--protocol=charge", "--calls=4", "--faults=0"],
    plant: (root) =>
      remove([{ file: "src/engine/requests.ts", from: "wantedOrderOf(operation) ?? ", to: "" }], root),
  },
  {
    name: "without the flag on a rejection that nobody heard",
    harm: "dropped in silence",
    flags: ["--protocol=charge", "--calls=1", "--faults=1"],
    plant: (root) =>
      remove(
        [{ file: "src/engine/attention.ts", from: 'status === "rejected") return', to: "false) return" }],
        root,
      ),
  },
  {
    // No time passes, since that release made no promise about a backup that is more than a day old.
    name: "with release 0.1's engine, after a restore",
    harm: "happened 2 times",
    flags: ["--protocol=pay", "--calls=2", "--faults=2", "--restore", "--timeless"],
    plant(root) {
      // In a container, the checkout may belong to another user.
      const git = ["-c", `safe.directory=${ROOT.slice(0, -1)}`, "archive", RELEASE, "src"];
      const input = execFileSync("git", git, { cwd: ROOT, maxBuffer: Infinity });
      mkdirSync(join(root, "released"));
      execFileSync("tar", ["x"], { cwd: join(root, "released"), input });
      remove(
        [{ file: "test/model/journal.ts", from: "../../src/engine/decide.js", to: "./released.js" }],
        root,
      );
    },
  },
];

/** What the check prints when it is run with the defect. It has found it if that holds a counterexample. */
export async function checkWith({
  harm,
  flags,
  plant,
}: Defect): Promise<{ isFound: boolean; report: string }> {
  const scratch = mkdtempSync(join(tmpdir(), "payonce-model-"));
  try {
    for (const path of ["package.json", "src", "test/model", "test/simulation/safeguards.ts"])
      cpSync(join(ROOT, path), join(scratch, path), { recursive: true });
    symlinkSync(join(ROOT, "node_modules"), join(scratch, "node_modules"), "junction");
    plant(scratch);
    const given = ["--import", "tsx", "test/model/check.ts", ...flags, `--only=${harm}`];
    const report = await new Promise<string>((resolve) => {
      execFile(process.execPath, given, { cwd: scratch }, (_failed, stdout, stderr) =>
        resolve(stdout + stderr),
      );
    });
    return { isFound: /^BROKEN: /m.test(report), report: report.trimEnd() };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
