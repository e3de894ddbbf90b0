import type { PayOnce } from "../api.js";
import { PayOnceError } from "../errors.js";
import type { Journal, Story } from "../operator/types.js";
import type { Frame } from "./views/layout.js";

/** What an admitted request may use. */
export interface Visit {
  journal: Journal;
  /** Absent without a Stripe key. */
  once?: PayOnce;
  operator?: string;
}

export interface Env {
  Variables: { visit: Visit };
}

export async function frameOf({ journal, once, operator }: Visit): Promise<Frame> {
  return { health: await journal.health(), hasStripe: once !== undefined, operator };
}

export async function storyOf({ journal }: Visit, key: string): Promise<Story> {
  const story = await journal.story(key);
  if (!story) throw new PayOnceError("unknown_key", `The journal has no operation with the key ${key}.`);
  return story;
}

export function statusOf(error: Error): 400 | 404 | 409 | 503 {
  const code = error instanceof PayOnceError ? error.code : undefined;
  if (code === "unknown_key") return 404;
  if (code === "not_allowed") return 409;
  return code?.endsWith("_unavailable") || code === "closed" || code === "journal_format" ? 503 : 400;
}
