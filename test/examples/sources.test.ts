import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const RECIPES = readdirSync("examples/recipes");
const read = (name) => readFileSync(`examples/recipes/${name}`, "utf8");

test("the shop and the recipes compile against the built package, as a strict consumer's code", () => {
  const args = ["node_modules/typescript/bin/tsc", "--noEmit", "-p", "test/examples/tsconfig.consumer.json"];
  expect(spawnSync(process.execPath, args, { encoding: "utf8" })).toMatchObject({ stdout: "", status: 0 });
});

test.each(RECIPES)("%s needs no cast", (name) => {
  const code = read(name).replaceAll(/\/\/.*|\/\*.*\*\//g, "");
  expect(code).not.toMatch(/\bas\b|\bany\b|[\w)\]]![.,;)]/);
});

test.each(RECIPES)("docs/recipes.md quotes %s as it is", (name) => {
  const sections = readFileSync("docs/recipes.md", "utf8").split(/^## /m);
  const section = sections.find((text) => text.includes(`(../examples/recipes/${name})`));
  const quotes = [...section.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);
  const unindented = (code) => code.replaceAll(/^ +/gm, "");

  expect(quotes).not.toEqual([]);
  for (const quote of quotes) expect(unindented(read(name))).toContain(unindented(quote));
});
