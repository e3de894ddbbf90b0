// All that the operator's commands print passes through here, so no text from the journal can steer a terminal.
import { styleText } from "node:util";
import type { Tone } from "../../console/words.js";
import type { Journal } from "../../operator/types.js";
import { journalOf } from "../connect.js";
import { printable, printableJson } from "../text.js";
import type { Flags } from "./open.js";

const STYLES = {
  good: "green",
  open: "cyan",
  doubt: "yellow",
  bad: "red",
  quiet: "dim",
  strong: "bold",
} as const;

type Cell = string | { text: string; tone?: Tone | "strong"; right?: boolean };

/** A line of its own, or rows that are set in columns. */
export type Block = Cell | Cell[][];

export function print({ json }: Flags, data: unknown, blocks: Block[]): void {
  console.log(json ? printableJson(data, 2) : render(blocks));
}

export function render(blocks: Block[]): string {
  return blocks.flatMap((block) => columns(Array.isArray(block) ? block : [[block]])).join("\n");
}

function columns(rows: Cell[][]): string[] {
  const widths: number[] = [];
  const measured = rows.map((row) =>
    row.map((given, column) => {
      const cell = typeof given === "string" ? { text: given } : given;
      const text = printable(cell.text);
      widths[column] = Math.max(widths[column] ?? 0, text.length);
      return { ...cell, text };
    }),
  );
  return measured.map((row) =>
    row
      .map(({ text, tone, right }, column) => {
        const gap = " ".repeat((widths[column] ?? 0) - text.length);
        const painted = tone && text ? styleText(STYLES[tone], text, { stream: process.stdout }) : text;
        return right ? gap + painted : painted + gap;
      })
      .join("  ")
      .trimEnd(),
  );
}

/** Where a command looked, since "nothing found" means little without it. */
export async function scopeOf(journal: Journal, flags: Flags): Promise<string> {
  const { mode } = await journal.health();
  return `${journalOf(flags).name} (${mode} mode${flags.namespace ? `, namespace ${flags.namespace}` : ""})`;
}
