import { counted } from "../../console/words.js";
import { journalOf, makeRoomFor } from "../connect.js";
import { type Flags, withJournal, withJournalAt } from "./open.js";
import { print, scopeOf } from "./print.js";

export function prune(flags: Flags & { olderThan?: number }): Promise<void> {
  return withJournal(flags, async (journal) => {
    const pruned = await journal.prune({ olderThanMs: flags.olderThan });

    const { operations, tasks, events } = pruned;
    print(flags, pruned, [
      `Pruned ${counted(operations, "operation")}, ${counted(tasks, "effect")} and ${counted(events, "event")} in ${await scopeOf(journal, flags)}.`,
      "Every key is still remembered.",
    ]);
  });
}

export async function migrate(flags: Flags & { sql?: boolean }): Promise<void> {
  if (flags.sql) return console.log((await import("../../index.js")).migrationSql());
  const place = journalOf(flags);
  makeRoomFor(place);
  // A journal migrates itself on first use.
  await withJournalAt(place.options, undefined, (journal) => journal.health());
  print(flags, { journal: place.name, upToDate: true }, [`The journal ${place.name} is up to date.`]);
}
