// Only positive evidence settles doubt, and only for the attempt that it is about. Finding nothing proves nothing.
import { isStampOf, stampOn } from "../stripe/names.js";
import {
  accountOf,
  createdAtOf,
  expansionsOf,
  fieldOf,
  MINUTE_MS,
  type StripeObject,
} from "../stripe/request.js";
import { writeOf } from "../stripe/table.js";
import {
  changeAttempt,
  enter,
  flag,
  hasExecuted,
  isFinal,
  isInDoubt,
  isOpen,
  isSendOut,
  lookNow,
  mapAttempts,
  objectIdOf,
  objectOf,
  remember,
  statusOf,
} from "./attempt.js";
import { outlivesFailure } from "./doubt.js";
import type { Context, Evidence } from "./events.js";
import {
  applyObject,
  contradict,
  locate,
  movesMoney,
  readingOf,
  reconsider,
  succeedUnseen,
} from "./objects.js";
import type { Attempt, Operation } from "./operation.js";

/** How much earlier than our send Stripe's clock may place its result. */
export const CLOCK_SKEW_MS = 15 * MINUTE_MS;
/** The same, where a read just before the send has told Stripe's time. */
const MEASURED_SKEW_MS = 2 * MINUTE_MS;

export function earliestEffectAt({ sentAt, order, before }: Attempt): number {
  return (sentAt ?? order.at) - (typeof before === "object" ? MEASURED_SKEW_MS : CLOCK_SKEW_MS);
}

export function carriesStamp({ marks }: Attempt): boolean {
  return marks.some(({ stamp }) => stamp !== undefined);
}

export function applyEvidence(operation: Operation, evidence: Evidence, context: Context): Operation {
  const { object, account } = evidence;
  const inAccount = operation.attempts.filter(
    ({ order }) => (account ?? accountOf(order.request)) === accountOf(order.request),
  );
  const attempt = attemptFor(inAccount, evidence, context);
  if (!attempt) {
    // Attempts may share a key, and the event is then the last one's that can have made it.
    const sender = inAccount.findLast((one) => mayHaveCaused(one, evidence));
    if (sender && isAnnouncedBy(sender, evidence))
      return changeAttempt(operation, sender.number, (one) => announce(one, evidence, context));
    const told = sender
      ? changeAttempt(operation, sender.number, (one) => reconsider(one, object, context))
      : operation;
    return object.id === undefined ? told : applyChange(told, object.id, context, true);
  }
  return changeAttempt(operation, attempt.number, () => consider(attempt, evidence, context));
}

/** An object has changed, and all that is known is its id. */
export function applyChange(
  operation: Operation,
  objectId: string,
  { now }: Context,
  relatedOnly = false,
): Operation {
  return mapAttempts(operation, (attempt) => {
    const { state } = attempt;
    const isRelated = "relatedIds" in state && state.relatedIds?.includes(objectId);
    const isNews = isRelated || (!relatedOnly && objectIdOf(attempt) === objectId);
    return isNews && !isFinal(attempt) ? lookNow(attempt, now) : attempt;
  });
}

function attemptFor(attempts: Attempt[], evidence: Evidence, context: Context): Attempt | undefined {
  const { object } = evidence;
  const candidates = attempts.filter(({ order }) => writeOf(order.request).isResult(object, order.request));
  const ownerAt = candidates.findLastIndex(
    (attempt) => owns(attempt, object) || isContinuedBy(attempt, object),
  );
  const owner = candidates[ownerAt];
  if (owner && !isFinal(owner)) return owner;
  // Once an attempt has had its last word on an object, only a later try at it can lay claim to it.
  return candidates
    .slice(ownerAt + 1)
    .filter(({ order }) => !owner || !writeOf(order.request).creates)
    .filter((attempt) => carriesStamp(attempt) || !isOfFailedRetry(attempts, attempt, evidence))
    .findLast((attempt) => isNamedBy(attempt, evidence, context) && fits(attempt, evidence));
}

/** A retry may go under the same key. If Stripe holds its failure there, that key's events tell of no success. */
function isOfFailedRetry(attempts: Attempt[], { number }: Attempt, evidence: Evidence): boolean {
  return attempts.some(
    (one) => one.number > number && one.state.is === "failed" && one.key.spent && bearsKeyOf(one, evidence),
  );
}

function owns(attempt: Attempt, { id }: StripeObject): boolean {
  return id !== undefined && objectIdOf(attempt) === id;
}

function isContinuedBy(attempt: Attempt, object: StripeObject): boolean {
  return owns(attempt, { id: writeOf(attempt.order.request).continues?.(object) });
}

/** Whether the object's stamp is one that the attempt sent. Release 0.1 numbered its stamps otherwise, and gave no digest. */
export function bearsStampOf({ marks }: Attempt, object: StripeObject, context: Context): boolean {
  const stamp = stampOn(object);
  if (!isStampOf(stamp, context)) return false;
  return marks.some((mark) => mark.stamp === stamp.number && stamp.digest === mark.digest);
}

function bearsKeyOf({ marks }: Attempt, { event }: Evidence): boolean {
  return marks.some(({ stripeKey }) => stripeKey === event?.stripeKey);
}

function isNamedBy(attempt: Attempt, evidence: Evidence, context: Context): boolean {
  const { object, event } = evidence;
  if (carriesStamp(attempt) && stampOn(object)) return bearsStampOf(attempt, object, context);
  // Of a write that we know nothing about, an event of failure is no sign of success.
  if (writeOf(attempt.order.request).object === undefined && event?.type.includes("fail")) return false;
  return (isInDoubt(attempt) || isSendOut(attempt)) && !objectOf(attempt) && bearsKeyOf(attempt, evidence);
}

/** Keys and stamps come round again when a journal is replaced, so the time and the amount must agree too. */
function fits(attempt: Attempt, { object, event }: Evidence): boolean {
  const { creates } = writeOf(attempt.order.request);
  const createdAt = (creates ? createdAtOf(object) : undefined) ?? event?.createdAt;
  return (
    (createdAt ?? Infinity) >= earliestEffectAt(attempt) && (!creates || hasAmountAsked(attempt, object))
  );
}

export function hasAmountAsked({ order }: Attempt, object: StripeObject): boolean {
  return ["amount", "currency"].every((name) => {
    const [asked, found] = [fieldOf(order.request, name), object[name]];
    const isPlain = typeof found === "string" || typeof found === "number";
    return asked === undefined || !isPlain || asked.toLowerCase() === `${found}`;
  });
}

function mayHaveCaused(attempt: Attempt, evidence: Evidence): boolean {
  const isInTime = (evidence.event?.createdAt ?? -Infinity) >= earliestEffectAt(attempt);
  const didNothing = attempt.state.is === "failed" && !hasExecuted(attempt);
  return isInTime && !didNothing && bearsKeyOf(attempt, evidence);
}

/** An event about another object, such as the parent, tells of a write in doubt. */
function isAnnouncedBy(attempt: Attempt, { event }: Evidence): boolean {
  if (!event || !isInDoubt(attempt) || isSendOut(attempt)) return false;
  return writeOf(attempt.order.request).announcedBy?.includes(event.type) === true;
}

function announce(before: Attempt, { source }: Evidence, context: Context): Attempt {
  const { now } = context;
  const attempt = before.state.is === "ruledOut" ? contradict(before, {}, now) : before;
  const located = lookNow({ ...enter(attempt, { is: "located" }, now), lookAt: undefined }, now);
  const told = remember(located, { at: now, note: "evidence", detail: `The write, from ${source}` });
  return told.lookAt === undefined ? succeedUnseen(told, {}, context) : told;
}

function consider(attempt: Attempt, evidence: Evidence, context: Context): Attempt {
  const { object, seenAt, event, source } = evidence;
  const { now } = context;
  const eventType = isAboutWrite(attempt, evidence) ? event?.type : undefined;
  const reading = readingOf(attempt, { object, eventType }, context);
  const known = owns(attempt, object);
  const earlierId = objectIdOf(attempt);

  if (earlierId !== undefined && !known) {
    if (!movesMoney(readingOf(attempt, { object, related: [] }, context))) return attempt;
    if (!isContinuedBy(attempt, object) || statusOf(attempt) === "succeeded")
      return flagSecondEffect(attempt, object, now);
    return consider(enter(attempt, { is: "located", objectId: object.id }, now), evidence, context);
  }
  // A payment may leave stray intents that were never confirmed. A failed attempt may leave an unpaid object.
  const mayBeStray = attempt.order.protocol === "pay" || attempt.state.is === "failed";
  if (!known && mayBeStray && !movesMoney(reading)) return attempt;
  if (event?.type.includes("fail") && outlivesFailure(attempt, object)) {
    const told = finish(attempt, event.stripeKey);
    // Once every try is accounted for, the object can tell the rest.
    return outlivesFailure(told, object) ? told : consider(told, evidence, context);
  }
  // Halfway through a request its object says little, and the sender is about to hear more. Or a later event has said more.
  if (!reading.final && (isSendOut(attempt) || (known && event?.latest === false))) return attempt;

  const misleads = seenAt === undefined && mayMislead(attempt, evidence);
  const isLatest = reading.final || (event?.latest === true && reading.status === "succeeded");
  const isCurrent = seenAt !== undefined || (isLatest && !misleads);
  let next: Attempt;
  if (isCurrent && reading.reason !== "reading" && isAsRequested(attempt, evidence)) {
    next = applyObject(attempt, { object, seenAt: seenAt ?? now, eventType }, context);
  } else if (!isCurrent && !(misleads && isOpen(attempt)) && !isNews(attempt, object, movesMoney(reading)))
    return attempt;
  else {
    next = locate(attempt, object, context, eventType);
    if (reading.final && next.lookAt !== undefined) next = { ...next, eventType };
  }
  if (next === attempt || (known && statusOf(next) === statusOf(attempt))) return next;
  return remember(next, {
    at: now,
    note: "evidence",
    detail: `${object.id ?? "The result"}, from ${source}`,
  });
}

/** An event with the key of one try at an object shows that Stripe has done that try. */
function finish(attempt: Attempt, key: string | undefined): Attempt {
  const mark = attempt.marks.find(({ stripeKey, unfinished }) => unfinished !== false && stripeKey === key);
  if (!mark || writeOf(attempt.order.request).creates) return attempt;
  return {
    ...attempt,
    marks: attempt.marks.map((one) => (one === mark ? { ...one, unfinished: false } : one)),
  };
}

export function flagSecondEffect(attempt: Attempt, { id }: StripeObject, now: number): Attempt {
  const detail = `${id} was made under this key as well.`;
  const told = attempt.history.some((entry) => "note" in entry && entry.detail === detail);
  return told ? attempt : flag(attempt, "second_effect", detail, now);
}

/** A write that is judged by what has changed looks undone in a snapshot from before it. */
function mayMislead(attempt: Attempt, evidence: Evidence): boolean {
  const write = writeOf(attempt.order.request);
  return !write.creates && write.baseline !== undefined && !bearsKeyOf(attempt, evidence);
}

/** An object that others act on too has events that are older than this attempt, or another's doing. */
function isAboutWrite(attempt: Attempt, evidence: Evidence): boolean {
  const { event } = evidence;
  const mayFollow = event?.stripeKey === undefined && (event?.createdAt ?? 0) > (attempt.sentAt ?? 0);
  return writeOf(attempt.order.request).creates || bearsKeyOf(attempt, evidence) || mayFollow;
}

/** Events come in the account's API version, and neither they nor lists are expanded as the caller asked. */
export function isAsRequested({ order: { request } }: Attempt, { event }: Pick<Evidence, "event">): boolean {
  const version = request.headers["Stripe-Version"];
  return (event?.apiVersion ?? version) === version && expansionsOf(request).length === 0;
}

/** Whether a snapshot, which may be stale, is worth a read. */
function isNews(attempt: Attempt, snapshot: StripeObject, movedMoney: boolean): boolean {
  const object = objectOf(attempt);
  if (!object) return true;
  if (attempt.state.is !== "open") return attempt.state.is === "failed" && movedMoney;
  // A second try in the browser can fail just as the first did; only the error would differ.
  const triedAgain =
    statusOf(attempt) === "requires_action" && object.latest_charge !== snapshot.latest_charge;
  return object.status !== snapshot.status || triedAgain || attempt.state.relatedIds !== undefined;
}
