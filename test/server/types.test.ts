import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

test("the adapters fit each framework's own types", () => {
  const flags = "--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --lib es2023 --types node";
  const args = ["node_modules/typescript/bin/tsc", ...flags.split(" "), "test/server/consumer.ts"];

  expect(spawnSync(process.execPath, args, { encoding: "utf8" })).toMatchObject({ stdout: "", status: 0 });
});
