import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem, type } from "node:os";
import { findProgram } from "../../test/support/cluster.ts";

export function table(head, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

export function figure(value) {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}

export function machine() {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${availableParallelism()} cores of ${cpus()[0].model}, ${memory}, ${type()} on ${process.arch}`;
}

/** Node's version, and those of these programs and packages. */
export function versions({ programs, packages }) {
  const ofProgram = (name) => {
    const path = findProgram(name);
    return path ? /\d+(\.\d+)+/.exec(execFileSync(path, ["--version"], { encoding: "utf8" }))[0] : "absent";
  };
  const ofPackage = (name) => {
    const places = ["..", "../.."].map(
      (root) => new URL(`${root}/node_modules/${name}/package.json`, import.meta.url),
    );
    return JSON.parse(readFileSync(places.find(existsSync), "utf8")).version;
  };
  return [
    `Node ${process.versions.node}`,
    ...programs.map((name) => `${name} ${ofProgram(name)}`),
    ...packages.map((name) => `${name} ${ofPackage(name)}`),
  ].join(", ");
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
