// What an action would touch, and how much money that is. It sends no write.
import { notAllowed } from "../engine/admit.js";
import { presentAttempt } from "../engine/attempt.js";
import { hasSameBytes } from "../engine/compare.js";
import { obstacleTo } from "../engine/interventions.js";
import { wantedOrderOf } from "../engine/latest.js";
import type { Operation } from "../engine/operation.js";
import { unknownAttempt } from "../engine/requests.js";
import type { OperatorAction } from "../history.js";
import { learnAmount } from "../reconcile/amounts.js";
import type { Reader } from "../reconcile/pages.js";
import type { OperationJournal } from "../runner/journal.js";
import { moneyIn } from "../stripe/amounts.js";
import { candidatesFor } from "./candidates.js";
import { eachItem, isLive, type LiveItem, loadItems } from "./items.js";
import { listed } from "./listing.js";
import { type StripeAccess, stillUnknown } from "./resolve.js";
import { refusalOf } from "./results.js";
import { sumsOf } from "./sums.js";
import type { Listed, Preview } from "./types.js";

export function refuseObstacle(action: OperatorAction, { key, stored }: LiveItem): void {
  const obstacle = obstacleTo(action, stored.operation);
  if (obstacle) throw notAllowed(key, obstacle);
}

/** Searches Stripe for unknown operations. With `alone`, a person is looking at the one, and may judge its look-alikes. */
export async function searchUnknown(access: StripeAccess, items: LiveItem[], alone: boolean): Promise<void> {
  const { journal, sender, reconciler } = access;
  const answers = await reconciler.ask(items.map(({ stored }) => stored));
  await eachItem(items, (item, index) => {
    const { number } = unknownAttempt(item.stored.operation);
    const asked = answers[index] ?? item;
    item.stored = asked.stored;
    stillUnknown(asked, number);
  });
  const unknown = items.filter(isLive);
  const reader: Reader = { sender, priority: "caller" };
  const found = candidatesFor(
    journal,
    reader,
    unknown.map(({ stored }) => stored.operation),
  );
  await eachItem(unknown, async (item) => {
    item.candidates = (await found).get(item.key);
    const [alike] = item.candidates ?? [];
    if (alike && !alone)
      throw notAllowed(item.key, `may be ${alike.id}, which Stripe has. Rule on this one by itself.`);
  });
}

export async function preview(
  journal: OperationJournal,
  access: StripeAccess | undefined,
  action: OperatorAction,
  keys: string[],
): Promise<Preview> {
  const items = await loadItems(journal, keys);
  await eachItem(items.filter(isLive), (item) => refuseObstacle(action, item));
  if (access && (action === "happened" || action === "not_happened"))
    await searchUnknown(access, items.filter(isLive), items.length === 1);

  const reader: Reader | undefined = access && { sender: access.sender, priority: "caller" };
  // Acknowledging must work while Stripe is down.
  const amountsFrom = action === "acknowledge" ? undefined : reader;
  await eachItem(items.filter(isLive), async (item) => {
    item.stored = await learnAmount(journal, item.stored, amountsFrom);
  });
  const ready = items.filter(isLive).map(({ stored, candidates }) => ({
    ...listed(stored.operation),
    ...(action === "retry" && moneyToRetry(stored.operation)),
    candidates,
  }));
  return {
    ready,
    totals: sumsOf(ready),
    refused: items.flatMap(({ key, refusal }) => (refusal ? { key, message: refusalOf(key, refusal) } : [])),
  };
}

/** A retry sends the latest call's parameters, which may be for another amount than the attempt that failed. */
function moneyToRetry(operation: Operation): Pick<Listed, "amount" | "currency"> | undefined {
  const wanted = wantedOrderOf(operation);
  if (!wanted || hasSameBytes(wanted, presentAttempt(operation).order)) return undefined;
  const { amount, currency } = moneyIn(wanted.request);
  return amount === undefined ? undefined : { amount, currency };
}
