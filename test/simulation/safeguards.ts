// Each safeguard, and the edit that takes it out.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

interface Edit {
  file: string;
  from: string;
  to: string;
}

/** `harm` is the fault that the safeguard is there to prevent, in the checker's words. */
export const SAFEGUARDS: Record<string, { harm: string; edits: Edit[] }> = {
  // Sending goes on after Stripe has forgotten the key, whether the window or the default deadline would have ended it.
  "the window stop": {
    harm: "happened 2 times",
    edits: [
      {
        file: "src/operations/advance.ts",
        from: "WINDOW_MARGIN_MS = HOUR_MS",
        to: "WINDOW_MARGIN_MS = -Infinity",
      },
    ],
  },
  // The latest answer is believed: a 429 or a refused connection clears the doubt of an earlier send.
  "sticky doubt": {
    harm: "but it happened",
    edits: [
      {
        file: "src/operations/answer.ts",
        from: "  switch (answer.verdict) {",
        to: `  if (["unsent", "busy", "denied"].includes(answer.verdict)) failed.step = step = { ...step, doubtSince: undefined };
  switch (answer.verdict) {`,
      },
    ],
  },
  // A worker that has lost its lease saves over whatever its successor has recorded.
  fencing: {
    harm: "but it happened",
    edits: [
      {
        file: "src/operations/visit.ts",
        from: "const owned = stored.owner === lease.owner;",
        to: "const owned = true;\n      stored = entry.operation;",
      },
    ],
  },
  // An object with the key's stamp counts for whichever attempt is the latest.
  "the stamp's attempt": {
    harm: "another attempt's object",
    edits: [{ file: "src/operations/evidence.ts", from: " && stamp.attempt === attempt.number", to: "" }],
  },
  // The outcome is committed first, and its effects in a commit of their own.
  "the shared settling commit": {
    harm: "receipt never ran",
    edits: [
      {
        file: "src/operations/journal.ts",
        from: "const winner = await session.save({ row: this.#rowOf(entry, outcome), refs, tasks });",
        to: `const apart = session === this.database && tasks.length > 0;
    const winner = await session.save({ row: this.#rowOf(entry, outcome), refs, tasks: apart ? [] : tasks });
    if (apart && !winner) await new TaskStore(this.database, scope).add(tasks);`,
      },
      {
        file: "src/operations/journal.ts",
        from: "import { advance }",
        to: `import { TaskStore } from "../store/tasks.js";\nimport { advance }`,
      },
    ],
  },
};

export function remove(edits: Edit[], root: string): void {
  for (const { file, from, to } of edits) {
    const path = join(root, file);
    const text = readFileSync(path, "utf8");
    if (!text.includes(from)) throw new Error(`${file} no longer has ${from}. Update safeguards.ts.`);
    writeFileSync(path, text.replace(from, to));
  }
}
