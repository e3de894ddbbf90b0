import { isElsewhere } from "../engine/attempt.js";
import type { OperationJournal } from "./journal.js";

/** An object has been deleted or canceled. Any lasting key that stood for it may now make another. */
export async function recordEnd(
  journal: OperationJournal,
  objectId: string,
  account?: string,
): Promise<void> {
  for (const key of await journal.store.keysOf(objectId)) {
    const stored = await journal.load(key);
    // That one account has no such object says nothing about another's.
    if (stored && (account === undefined || !isElsewhere(stored.operation, account)))
      await journal.record(stored, { type: "ended", objectId });
  }
}
