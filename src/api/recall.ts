// Some answers send nothing, so no first send holds the journal against Stripe for them. A journal that was lost or
// restored would give them wrongly: that a key has failed or is canceled, or that there is no such key.
import type { SearchCommand } from "../engine/events.js";
import { leavesNothingUnseen } from "../engine/searches.js";
import type { StoredOperation } from "../runner/journal.js";
import type { Services } from "../runner/runner.js";
import type { StripeRequest } from "../stripe/request.js";

interface RecallOptions {
  upToNow?: boolean;
  /** Nothing is waiting to be sent, so the caller is not kept for a whole budget. */
  withinMs?: number;
  signal?: AbortSignal;
}

export interface Recalled {
  /** The key's operation, if the catch-up may have changed it. */
  stored?: StoredOperation;
  /** Stripe may have more to show, if it is asked again. */
  isCutShort?: boolean;
}

/** Catches up on the list that `request` adds to. */
export async function recall(
  services: Services,
  key: string,
  request: StripeRequest,
  { upToNow = false, withinMs = 5_000, signal }: RecallOptions,
): Promise<Recalled> {
  const { journal, sender } = services;
  const context = journal.contextOf(key);
  if (!context.durable || (!upToNow && context.isCaughtUp(request))) return {};
  const deadline = journal.now() + Math.min(withinMs, sender.budgetMs);
  const options = { priority: "caller", deadline, signal } as const;
  const command: SearchCommand = {
    type: "search",
    attempt: 1,
    why: "first_send",
    request,
    since: 0,
    upToNow,
  };
  await services.prepare(request, options);
  const result = await services.search(key, command, options);
  const { found } = result;
  let stored = await journal.load(key);
  if (found.length > 0)
    stored = (await journal.apply(key, stored, { type: "adopt", found, heardBy: "caller" }))?.stored;
  // Asking again would get the same refusal, as for a connected account that has gone.
  const isForbidden = result.failure?.sends.at(-1)?.answer.reply?.status === 403;
  return { stored, isCutShort: !leavesNothingUnseen(result) && !isForbidden };
}
