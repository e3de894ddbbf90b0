// A person's ruling on an unknown outcome. Either ruling is held against what Stripe has.
import { notAllowed } from "../engine/admit.js";
import { objectIdOf, statusOf } from "../engine/attempt.js";
import { factsOf } from "../engine/objects.js";
import type { Attempt } from "../engine/operation.js";
import { unknownAttempt } from "../engine/requests.js";
import { type Reader, StripeUnavailable } from "../reconcile/pages.js";
import type { Asked, Reconciler } from "../reconcile/reconciler.js";
import type { StoredOperation } from "../runner/journal.js";
import type { Services } from "../runner/runner.js";
import { isInvalid } from "../stripe/answers.js";
import { stampOn } from "../stripe/names.js";
import { isV1Delete, pathOf, readBackOf, type StripeObject } from "../stripe/request.js";
import { writeOf } from "../stripe/table.js";
import { mismatchOf } from "./candidates.js";
import type { Ruling } from "./types.js";

/** What an operator needs in order to reach Stripe. */
export interface StripeAccess extends Services {
  reconciler: Reconciler;
}

export async function resolve(access: StripeAccess, key: string, ruling: Ruling): Promise<StoredOperation> {
  const { journal, reconciler } = access;
  const stored = await journal.require(key);
  const attempt = unknownAttempt(stored.operation);
  const seenAt = journal.now();
  const object = ruling.happened ? await readBack(access, key, attempt, ruling.objectId) : {};
  // An object that somebody made by hand does not show that ours was never made.
  const needsSearch = !ruling.happened || (writeOf(attempt.order.request).creates && !stampOn(object));
  const [asked = { stored }] = needsSearch ? await reconciler.ask([stored]) : [];
  return journal.record(stillUnknown(asked, attempt.number), {
    type: "rule",
    attempt: attempt.number,
    ruling,
    observation: { object, seenAt },
  });
}

/** Refuses a ruling if Stripe did not answer the search, or has shown how the attempt went. */
export function stillUnknown({ stored, failure }: Asked, number: number): StoredOperation {
  const { key, attempts } = stored.operation;
  const attempt = attempts.find((one) => one.number === number);
  if (attempt?.state.is === "ruledOut") throw notAllowed(key, "has just been ruled on by someone else.");
  if (attempt && statusOf(attempt) !== "unknown") {
    const found = `Stripe has ${objectIdOf(attempt) ?? "a record of it"}`;
    throw notAllowed(key, `did happen: ${found}. It is now ${statusOf(attempt)}, and takes no ruling.`);
  }
  if (failure) throw failure;
  return stored;
}

async function readBack(
  { journal, sender }: Services,
  key: string,
  attempt: Attempt,
  objectId: string | undefined,
): Promise<StripeObject> {
  const { request } = attempt.order;
  const write = writeOf(request);
  if (write.creates && !objectId && write.readPath(request, "id") !== undefined)
    throw notAllowed(key, "made an object, if it happened. Give that object's id.");
  const path =
    write.readPath(request, objectId) ?? (write.object ? undefined : unlistedPath(pathOf(request), objectId));
  if (path === undefined) return {};

  const reader: Reader = { sender, priority: "caller" };
  const result = await sender.read(readBackOf(request, path), reader);
  const sent = result.sends.at(-1);
  if (isInvalid(sent?.answer)) {
    if (isV1Delete(request)) {
      const gone = write.impliedBy?.(
        sent.answer.error,
        factsOf({ order: attempt.order }, journal.contextOf(key)),
      );
      return { id: gone?.id, deleted: true };
    }
    throw notAllowed(key, `cannot be ${objectId ?? path}: ${sent.answer.error.message}`);
  }
  if (sent?.answer.verdict !== "ok") throw new StripeUnavailable(path, result);

  const { object } = sent.answer;
  const problem = await mismatchOf(journal, reader, { key, attempt }, object);
  if (problem) throw notAllowed(key, `cannot be ${object.id}: ${problem}.`);
  return object;
}

/** For a write that is not in the table: the object that its path names, or one beneath it. */
function unlistedPath(path: string, objectId: string | undefined): string | undefined {
  if (objectId === undefined) return undefined;
  const at = `${path}/`.indexOf(`/${objectId}/`);
  return `${at < 0 ? path : path.slice(0, at)}/${objectId}`;
}
