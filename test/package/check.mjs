// Installs payonce as users do, outside the checkout, and runs it there. It needs the npm registry.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { freePort } from "../support/cluster.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "payonce-package-"));
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
const tool = (cwd, name, ...args) =>
  execFileSync(join(root, "node_modules/.bin", name), args, { cwd, stdio: "inherit" });
const versionIn = (app, name) =>
  JSON.parse(readFileSync(join(app, "node_modules", name, "package.json"))).version;

function install(name, ...args) {
  const app = join(scratch, name);
  cpSync(join(root, "test/package/app"), app, { recursive: true });
  writeFileSync(join(app, "package.json"), JSON.stringify({ private: true }));
  run(app, "npm", "install", "--loglevel=error", "pg", ...args);
  return app;
}

/** better-sqlite3 12 may have to be compiled, and the checkout has done that once already. */
function lendSqlite(app) {
  const addon = "node_modules/better-sqlite3/build/Release";
  if (
    !existsSync(join(root, addon)) ||
    versionIn(app, "better-sqlite3") !== versionIn(root, "better-sqlite3")
  ) {
    return run(app, "npm", "rebuild", "better-sqlite3");
  }
  mkdirSync(join(app, addon), { recursive: true });
  cpSync(join(root, addon, "better_sqlite3.node"), join(app, addon, "better_sqlite3.node"));
}

async function exercise(app, node = process.execPath) {
  process.stdout.write(run(app, node, "job.mjs"));
  run(app, node, "required.cjs", String(await freePort()));
  cpSync(join(root, "examples/batch/refunds.csv"), join(app, "refunds.csv"));
  run(app, node, "node_modules/.bin/payonce", "run", "refunds.csv", "--simulate", "--yes");
}

function typecheck(app, ...flags) {
  tool(app, "tsc", "--noEmit", "--strict", "--target", "es2022", "--types", "node", ...flags, "typed.mts");
}

try {
  run(root, "npm", "pack", "--loglevel=error", "--pack-destination", scratch);
  const tarball = join(
    scratch,
    `payonce-${JSON.parse(readFileSync(join(root, "package.json"))).version}.tgz`,
  );
  assert.doesNotMatch(run(scratch, "tar", "tf", tarball), /\.test\.|fixture|\.db$/m);
  tool(root, "publint", "--strict", tarball);
  tool(root, "attw", "--profile", "esm-only", "--quiet", tarball);

  const newest = install("newest", "--ignore-scripts", tarball, "stripe", "@types/node@20");
  lendSqlite(newest);
  await exercise(newest);
  typecheck(newest, "--module", "nodenext", "--exactOptionalPropertyTypes", "--noUncheckedIndexedAccess");
  typecheck(newest, "--module", "preserve", "--moduleResolution", "bundler");
  // For the browser, esbuild fails on any import of Node's.
  await build({
    stdin: { contents: 'export * from "payonce/policy"', resolveDir: newest },
    bundle: true,
    write: false,
    platform: "browser",
  });

  const oldest = install("oldest", "--ignore-scripts", tarball, "stripe@20.0.0", "@types/node@20");
  lendSqlite(oldest);
  await exercise(oldest);
  typecheck(oldest, "--module", "nodenext", "--skipLibCheck");

  for (const major of [22, 24]) {
    const app = install(`node-${major}`, tarball, "stripe", "better-sqlite3@13", `node@${major}`);
    await exercise(app, join(app, "node_modules/node/bin/node"));
  }

  // npm clones the last commit and builds it, which takes minutes where SQLite has to be compiled.
  if (process.argv.includes("--git"))
    await exercise(install("git", `git+${pathToFileURL(root).href}`, "stripe"));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
