// Only positive evidence settles doubt, and only for the attempt that it is about. Finding nothing proves nothing.
import type { Answer } from "../stripe/answers.js";
import { endpointOf, isResultOf } from "../stripe/endpoints.js";
import { hasRoomForStamp, stampOn, stripeKey } from "../stripe/names.js";
import {
  accountOf,
  fieldOf,
  isV1Delete,
  keyLifeMs,
  MINUTE_MS,
  type StripeObject,
} from "../stripe/request.js";
import {
  type Attempt,
  changeAttempt,
  flag,
  isFailed,
  isOpen,
  type Moment,
  type Operation,
  remember,
} from "./model.js";
import { movesMoney, observe, readingOf, sight } from "./observe.js";

export interface Evidence {
  object: StripeObject;
  /** Absent where the object was asked for in the operation's own account. */
  account?: string;
  /** When the read that gave it began. Absent for a snapshot, which may be stale. */
  seenAt?: number;
  event?: {
    id: string;
    type: string;
    createdAt: number;
    stripeKey?: string;
    /** A scan has seen no later event about this object. */
    latest?: boolean;
  };
  /** For the operation's story. */
  source: string;
}

/** How much earlier than our send Stripe's clock may place its result. */
export const CLOCK_SKEW_MS = 15 * MINUTE_MS;

export function earliestEffectAt({ sentAt, order, history: [first] }: Attempt): number {
  // A first send that was answered by a replay was not the first: this journal has been restored.
  const forgottenMs = first && "replayed" in first && first.replayed ? keyLifeMs(order.request) : 0;
  return (sentAt ?? order.at) - forgottenMs - CLOCK_SKEW_MS;
}

export function weigh(operation: Operation, evidence: Evidence, moment: Moment): Operation {
  const { object, account } = evidence;
  const candidates = operation.attempts.filter(
    ({ order }) =>
      (account ?? accountOf(order.request)) === accountOf(order.request) && isResultOf(order.request, object),
  );
  // Once an attempt has had its last word on an object, only a later one can lay claim to it.
  const ownerAt = candidates.findLastIndex(
    ({ objectId }) => objectId !== undefined && objectId === object.id,
  );
  const owner = candidates[ownerAt];
  const attempt =
    owner && !owner.final
      ? owner
      : candidates
          .slice(ownerAt + 1)
          .findLast((candidate) => isNamedBy(candidate, evidence, moment) && fits(candidate, evidence));
  if (!attempt) return operation;

  const changed = consider(attempt, evidence, moment);
  if (changed === attempt) return operation;
  const rival = operation.attempts.find((other) => other !== attempt && other.status === "succeeded");
  const doubled = rival && changed.status === "succeeded" && attempt.status !== "succeeded";
  const detail = `Attempts ${rival?.number} and ${attempt.number} have both succeeded.`;
  return changeAttempt(operation, attempt.number, () =>
    doubled ? flag(changed, "second_effect", detail, moment.now) : changed,
  );
}

export function carriesStamp({ order }: Attempt): boolean {
  return endpointOf(order.request).creates !== undefined && hasRoomForStamp(order.request);
}

/** By its stamp or, where the write carried none, by the key that the event names. */
function isNamedBy(attempt: Attempt, { object, event }: Evidence, moment: Moment): boolean {
  const { request } = attempt.order;
  if (carriesStamp(attempt)) {
    const stamp = stampOn(object);
    return (
      stamp?.namespace === moment.namespace && stamp.key === moment.key && stamp.attempt === attempt.number
    );
  }
  // After a mismatch, what was done under this key was somebody else's request.
  const ours = attempt.sentAt !== undefined && attempt.reason !== "key_mismatch" && !attempt.executed;
  if (!ours || (isFailed(attempt) && attempt.reason !== "ruling")) return false;
  // Of a write that we know nothing about, an event of failure is no sign of success.
  if (endpointOf(request).object === undefined && event?.type.includes("fail")) return false;
  return event?.stripeKey === stripeKey(moment, attempt.keyIndex);
}

/** Keys and stamps come round again when a journal is replaced, so the time and the amount must agree too. */
function fits(attempt: Attempt, { object, event }: Evidence): boolean {
  const isCreate = endpointOf(attempt.order.request).creates !== undefined;
  const createdAt = isCreate && typeof object.created === "number" ? object.created * 1000 : event?.createdAt;
  return (
    (createdAt ?? Infinity) >= earliestEffectAt(attempt) && (!isCreate || hasAmountAsked(attempt, object))
  );
}

export function hasAmountAsked({ order }: Attempt, object: StripeObject): boolean {
  return ["amount", "currency"].every((name) => {
    const [asked, found] = [fieldOf(order.request, name), object[name]];
    return (
      asked === undefined ||
      (typeof found !== "string" && typeof found !== "number") ||
      asked.toLowerCase() === `${found}`
    );
  });
}

function consider(attempt: Attempt, { object, seenAt, event, source }: Evidence, moment: Moment): Attempt {
  const { now } = moment;
  // An object that others act on too has events that are older than this attempt, or another's doing.
  const mayFollow =
    event?.stripeKey === undefined && !isFailed(attempt) && (event?.createdAt ?? 0) > (attempt.sentAt ?? 0);
  const own =
    endpointOf(attempt.order.request).creates ||
    event?.stripeKey === stripeKey(moment, attempt.keyIndex) ||
    mayFollow;
  const eventType = own ? event?.type : undefined;
  const reading = readingOf(attempt, object, eventType);
  const known = attempt.objectId !== undefined && attempt.objectId === object.id;

  if (attempt.objectId !== undefined && !known) {
    const detail = `${object.id} carries the same stamp as ${attempt.objectId}.`;
    const told = attempt.history.some((entry) => "note" in entry && entry.detail === detail);
    return movesMoney(reading) && !told ? flag(attempt, "second_effect", detail, now) : attempt;
  }
  // A payment may leave stray intents that were never confirmed. A failed attempt may leave an unpaid object.
  const mayBeStray = attempt.order.kind === "pay" || (isFailed(attempt) && attempt.reason !== "ruling");
  if (!known && mayBeStray && !movesMoney(reading)) return attempt;
  // Halfway through a request its object says little, and the sender is about to hear more.
  const isWhole = reading.final && !reading.partial;
  if (attempt.final || (attempt.step?.sendingSince !== undefined && !isWhole)) return attempt;

  // A later event has said more.
  if (known && event?.latest === false && !reading.final) return attempt;

  const trusted = reading.final || (event?.latest === true && reading.status === "succeeded");
  let next: Attempt;
  if (seenAt !== undefined || trusted) next = observe(attempt, object, seenAt ?? now, now, eventType);
  else if (
    isNews(attempt, object) &&
    (isOpen(attempt) || (isFailed(attempt) && (!known || movesMoney(reading))))
  ) {
    next = sight(attempt, object, now);
  } else return attempt;
  const told = next.status !== attempt.status || !known;
  return told
    ? remember(next, { at: now, note: "evidence", detail: `${object.id ?? "The result"}, from ${source}` })
    : next;
}

function isNews({ value, status }: Attempt, object: StripeObject): boolean {
  // A second try in the browser can fail just as the first did; only the error would differ.
  return (
    !value ||
    value.status !== object.status ||
    (status === "requires_action" && value.latest_charge !== object.latest_charge)
  );
}

/** What a read of the attempt's object, or of the object that its write acts on, has shown. */
export function afterRead(
  attempt: Attempt,
  answer: Answer,
  seenAt: number,
  { now }: Moment,
): Attempt | undefined {
  const { request } = attempt.order;
  const missing = answer.error?.code === "resource_missing";
  if (attempt.executed || attempt.objectId !== undefined) {
    if (answer.verdict === "ok") return observe(attempt, answer.object, seenAt, now);
    const isIdle = missing && !attempt.step && !attempt.wish;
    return isIdle ? { ...attempt, readAt: undefined, observedAt: seenAt } : undefined;
  }
  const gone =
    missing && isV1Delete(request) ? { id: request.path.split(/[/?]/)[3], deleted: true } : undefined;
  const object = answer.verdict === "ok" ? answer.object : gone;
  if (!object) return undefined;
  // What the object shows is our doing only if our write may have reached it.
  const mayBeOurs =
    attempt.reason === "ruling" || attempt.status === "unknown" || attempt.step?.doubtSince !== undefined;
  if (!mayBeOurs || !endpointOf(request).shows?.(object, request)) return { ...attempt, readAt: undefined };
  return remember(observe(attempt, object, seenAt, now), {
    at: now,
    note: "evidence",
    detail: `${object.id}, read back`,
  });
}
