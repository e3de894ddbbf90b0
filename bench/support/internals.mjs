// Parts that the package does not export, bundled from the source, for the benchmarks that time one part alone.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const BUNDLE = new URL("../node_modules/.cache/internals.mjs", import.meta.url);

await build({
  stdin: {
    contents: `export { assemble } from "./payonce.js";
      export { LinkIndex } from "./runner/links.js";
      export { openDatabase } from "./store/open.js";
      export { DurableReplies } from "./store/replies.js";`,
    resolveDir: pathOf("../../src"),
  },
  alias: { "#sqlite": pathOf("../../src/store/sqlite/drivers/better-sqlite3.ts") },
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  outfile: fileURLToPath(BUNDLE),
});

export const { assemble, LinkIndex, openDatabase, DurableReplies } = await import(BUNDLE);
