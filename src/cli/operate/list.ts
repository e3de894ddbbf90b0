import { timestamp } from "../../console/time.js";
import { amountOf, needOf, TONES } from "../../console/words.js";
import type { Listed } from "../../operator/types.js";
import type { Status } from "../../outcome.js";
import { printable } from "../text.js";
import { type Flags, withJournal } from "./open.js";
import { MAX_LISTED } from "./parse.js";
import { type Block, print, render, scopeOf } from "./print.js";

interface ListFlags extends Flags {
  status?: Status[];
  attention?: boolean;
  since?: number;
  until?: number;
  before?: string;
  after?: string;
  keys?: boolean;
  limit?: number;
}

const SCREENFUL = 50;

export function list(flags: ListFlags): Promise<void> {
  const {
    status,
    attention,
    since,
    until,
    before,
    after,
    limit = flags.json || flags.keys ? MAX_LISTED : SCREENFUL,
  } = flags;
  return withJournal(flags, async (journal) => {
    const filter = { status, attention, since, until };
    const operations = await journal.list({ ...filter, before, after, limit });
    const shown =
      operations.length > 0
        ? operationsTable(operations)
        : `No operation matches in ${await scopeOf(journal, flags)}.`;
    // Set in a column, a key would lose the spaces at its end.
    if (flags.keys && !flags.json) for (const { key } of operations) console.log(printable(key));
    else print(flags, operations, [shown]);

    if (operations.length < limit) return;
    const [side, cursor] = after ? ["after", operations[0]?.cursor] : ["before", operations.at(-1)?.cursor];
    if ((await journal.list({ ...filter, [side]: cursor, limit: 1 })).length > 0)
      console.error(render([`There are more. For the next ones, add --${side} ${cursor}`]));
  });
}

export function operationsTable(operations: Listed[]): Block {
  const headings = ["CREATED (UTC)", "KEY", "STATUS", "REASON", "AMOUNT", "TYPE", "ATTENTION"];
  return [
    headings.map((text) => ({ text, tone: "quiet", right: text === "AMOUNT" })),
    ...operations.map((operation) => [
      timestamp(operation.createdAt),
      operation.key,
      { text: operation.status, tone: TONES[operation.status] },
      operation.reason,
      { text: amountOf(operation), right: true },
      operation.title,
      { text: needOf(operation)?.title ?? "", tone: "doubt" as const },
    ]),
  ];
}
