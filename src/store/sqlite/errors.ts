import { messageOf, PayOnceError } from "../../errors.js";
import { systemClock } from "../../policy/clock.js";

const LOCK_WAIT_MS = 5_000;
export const LOCKED = "database is locked";

/** By SQLite's own words, which are the same in every driver. Their codes are not. */
const ADVICE: Record<string, string> = {
  [LOCKED]: `Another program has kept it locked for ${LOCK_WAIT_MS / 1000} s. End that program's transaction.`,
  "disk is full": "Free some space.",
  "disk I/O error": "The disk refused a write. It may be full or failing.",
  "readonly database": "It is read-only. Make the file and its folder writable.",
  "unable to open database": "Check that it is a file, in a folder that this user may write to.",
  "image is malformed": "It is corrupt. Stop every process that uses it, and restore a backup.",
  "not a database": "It is corrupt, or not a journal. Check the path, or restore a backup.",
  ENOENT:
    "Its folder does not exist. Check the path, and that its disk is mounted. Create the folder only if you have no journal yet.",
};

export function explain(path: string, error: unknown): PayOnceError {
  if (error instanceof PayOnceError) return error;
  const problem = messageOf(error);
  const [, advice = ""] = Object.entries(ADVICE).find(([words]) => problem.includes(words)) ?? [];
  const message = `The journal ${path} cannot be used: ${problem}. ${advice}`;
  return new PayOnceError("journal_unavailable", message.trim(), { cause: error });
}

/** Waits out another writer. SQLite's own busy timeout would do so by stopping the app's event loop. */
export async function whenUnlocked<T>(work: () => T | Promise<T>): Promise<T> {
  const giveUpAt = performance.now() + LOCK_WAIT_MS;
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (!messageOf(error).includes(LOCKED) || performance.now() > giveUpAt) throw error;
      await systemClock.sleep(Math.min(tries, 10));
    }
  }
}
