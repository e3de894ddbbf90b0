import { timestamp } from "../../console/time.js";
import { amountOf, TONES } from "../../console/words.js";
import type { Listed } from "../../operator/types.js";
import type { Status } from "../../outcome.js";
import { type Flags, withJournal } from "./open.js";
import { MAX_LISTED } from "./parse.js";
import { type Block, print, render, scopeOf } from "./print.js";

interface ListFlags extends Flags {
  status?: Status[];
  attention?: boolean;
  since?: number;
  before?: string;
  limit?: number;
}

const SCREENFUL = 50;

export function list(flags: ListFlags): Promise<void> {
  const { status, attention, since, before, limit = flags.json ? MAX_LISTED : SCREENFUL } = flags;
  return withJournal(flags, async (journal) => {
    const filter = { status, attention, since };
    const operations = await journal.list({ ...filter, before, limit });
    const shown =
      operations.length > 0
        ? operationsTable(operations)
        : `No operation matches in ${await scopeOf(journal, flags)}.`;
    print(flags, operations, [shown]);

    const cursor = operations[limit - 1]?.cursor;
    if (cursor && (await journal.list({ ...filter, before: cursor, limit: 1 })).length > 0) {
      console.error(render([`There are more. For the next ones, add --before ${cursor}`]));
    }
  });
}

export function operationsTable(operations: Listed[]): Block {
  const headings = ["CREATED (UTC)", "KEY", "STATUS", "REASON", "AMOUNT", "CALL", "ATTENTION"];
  return [
    headings.map((text) => ({ text, tone: "quiet", right: text === "AMOUNT" })),
    ...operations.map((operation) => [
      timestamp(operation.createdAt),
      operation.key,
      { text: operation.status, tone: TONES[operation.status] },
      operation.reason,
      { text: amountOf(operation), right: true },
      operation.call,
      { text: operation.attention ?? "", tone: "doubt" as const },
    ]),
  ];
}
