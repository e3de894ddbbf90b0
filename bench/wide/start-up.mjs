import { CLI, node } from "../support/processes.mjs";
import { median } from "../support/report.mjs";

const RUNS = 7;

const resolved = (path) => JSON.stringify(import.meta.resolve(path));
const script = (code) => ["--input-type=module", "--eval", code];
const dist = (folder) => resolved(`../../dist/${folder}index.js`);
const COMMANDS = {
  "For scale: an empty Node process": script(""),
  "For scale: `import` of stripe": script(`import ${resolved("stripe")}`),
  "`import` of payonce, which imports stripe": script(`import ${dist("")}`),
  ...Object.fromEntries(
    ["policy", "server", "console", "simulator"].map((name) => [
      `\`import\` of payonce/${name}`,
      script(`import ${dist(`${name}/`)}`),
    ]),
  ),
  "The same, then `startSimulator` and `close`": script(
    `import { startSimulator } from ${dist("simulator/")}; await (await startSimulator()).close();`,
  ),
  "`payonce --help`": [CLI, "--help"],
};

/** The median time of each whole process, in interleaved runs. */
export async function timeStartUp() {
  const commands = Object.entries(COMMANDS).map(([title, args]) => ({ title, args, times: [] }));
  for (let run = 0; run < RUNS; run++) {
    for (const { args, times } of commands) {
      const startedAt = performance.now();
      await node(args);
      times.push(performance.now() - startedAt);
    }
  }
  return commands.map(({ title, times }) => ({ title, ms: median(times) }));
}
