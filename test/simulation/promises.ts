// What must hold of one key in the end. Each rule yields what is wrong.
import type { Story } from "../../src/operator/types.js";
import type { Outcome } from "../../src/outcome.js";
import type { LedgerEntry } from "../../src/simulator/index.js";
import { isByOther } from "./kinds.js";
import type { Limits } from "./limits.js";
import type { Purchase } from "./purchase.js";
import { DAY } from "./scheduler.js";

/** A success can be undone for 30 days from when it was seen. */
const WATCHED_MS = 32 * DAY;

/** What may have kept a call from knowing better. */
export interface Circumstances {
  /** The clock had gone back with the journal, and Stripe had not yet told that process the time. */
  wasBlind?: boolean;
  /** The call was an enqueue, which asks Stripe nothing. */
  wasQueued?: boolean;
}

/** An outcome must have been true at some moment between these two. */
interface Claim extends Circumstances {
  outcome: Outcome;
  from: number;
  to: number;
}

/** Something that happened at Stripe. A refund or payout that fails later is undone. */
interface Happening {
  variant: string | undefined;
  /** On an object that others act on too: no request under this key did it. */
  byOthers?: boolean;
  at: number;
  undoneAt: number;
}

/** All that payonce has said about one key. */
export interface File {
  purchase: Purchase;
  claims: Claim[];
  effects: { name: string; id: string; outcome: Outcome }[];
  alerts: Set<string>;
}

export const isFailure = ({ status }: { status: string }) =>
  ["declined", "rejected", "canceled"].includes(status);
export const words = ({ attempt, status, reason }: Outcome) => `attempt ${attempt} ${status} (${reason})`;

interface Facts {
  story: Story | undefined;
  ledger: LedgerEntry[];
  limits: Limits;
  /** A person has been told that the journal had forgotten something. */
  isKnownBehind: boolean;
  /** The key's objects at Stripe. */
  objects: { id: string }[];
  /** The rows that its transactional effects have committed. */
  books: { attempt: number }[];
}

export function* brokenPromises(file: File, facts: Facts): Generator<string> {
  const { story, ledger, objects, limits } = facts;
  const { purchase, claims } = file;
  const happenings = happeningsOf(purchase, ledger, objects);
  if (!limits.mayRunAgain && !isOwnedUpTo(file, limits)) yield* atMostOnce(file, story, happenings);
  if (!story) {
    if (happenings.some(({ byOthers }) => !byOthers) && !limits.leftNoTrace)
      yield "happened, but is not in the journal";
    return;
  }
  for (const claim of claims) {
    if (!purchase.forgotten) yield* wasTrue(purchase, claim, story, happenings);
    else if (!limits.mayLag && !claim.wasBlind) yield* wasNoFalseFailure(file, claim, happenings);
  }
  yield* isSettled(file, facts, happenings);
  yield* ranEffects(file, facts);
}

/** It was sent beside a forgotten request that had gone through, and a person has been told of that one. */
const isOwnedUpTo = ({ purchase, alerts }: File, limits: Limits) =>
  (limits.wasSentBlind || limits.mayHaveForked) && purchase.name !== "pay" && alerts.has("second_effect");

/** Which of the key's sets of parameters an attempt was asked with. Pruning drops that. */
const variantOf = ({ attempts }: Story, attempt: number) =>
  attempts.find(({ number }) => number === attempt)?.parameters["metadata[variant]"];

function happeningsOf(purchase: Purchase, ledger, objects): Happening[] {
  const { key, kind, target } = purchase;
  if (!kind.ledger) {
    return objects
      .filter((object) => purchase.standingOf(object) === "done")
      .map(({ metadata, created }) => ({
        variant: kind.acts ? undefined : metadata?.variant,
        // Only the second is known, and of a change to an object not even that.
        at: kind.standing
          ? Number.NaN
          : typeof created === "number"
            ? created * 1000 + 999
            : Date.parse(created),
        undoneAt: Infinity,
      }));
  }
  const entries = ledger.filter(({ metadata, party }) =>
    target.customer ? party === target.customer : metadata.op === key,
  );
  const undoing = (object) => entries.find((one) => one.object === object && one.kind.endsWith("_failure"));
  return entries
    .filter((entry) => entry.kind === kind.ledger)
    .map(({ metadata, at, object, key: stripeKey }) => ({
      variant: metadata.variant,
      byOthers: kind.other !== undefined && isByOther(stripeKey),
      at,
      undoneAt: undoing(object)?.at ?? Infinity,
    }))
    .filter(({ byOthers }) => !(byOthers && kind.addsUp));
}

function* atMostOnce({ purchase }: File, story: Story | undefined, happenings: Happening[]) {
  const overlap = happenings.some(({ at }, index) =>
    happenings.slice(0, index).some(({ undoneAt }) => !(undoneAt <= at)),
  );
  // Only a person's wrong ruling can let a second one through, and then a person must hear of it.
  const excused = purchase.ruledOut && (story?.attention || purchase.kind.traceless);
  if (overlap && !excused) yield `happened ${happenings.length} times`;
}

function* wasTrue(purchase: Purchase, { outcome, from, to }: Claim, story: Story, all: Happening[]) {
  const happenings = all.filter(({ byOthers }) => !byOthers);
  const [asked, given] = [variantOf(story, outcome.attempt), outcome.value?.["metadata"]?.variant];
  if (asked && given && asked !== given) yield `said ${words(outcome)} with another attempt's object`;
  if (purchase.ruledOut) return;

  if (!outcome.mayHaveExecuted && happenings.some(({ at, undoneAt }) => at < from && undoneAt > to))
    yield `said ${words(outcome)} and that nothing had happened, when it had`;
  if (!isFailure(outcome) || !happenings.some(({ undoneAt }) => undoneAt > to)) return;
  // Something happened in the end, so it must be the doing of a later attempt, or of a rejected one sent again.
  const sentAgain = outcome.status === "rejected" && purchase.askedUntil >= from;
  if (story.attempt <= outcome.attempt && !sentAgain) yield `said ${words(outcome)}, but it happened`;
  if (
    outcome.status === "canceled" &&
    !purchase.retried &&
    purchase.via !== "client" &&
    outcome.reason !== "canceled_at_stripe"
  )
    yield `said ${words(outcome)}, and was reopened without a retry`;
}

/** A journal that has forgotten may say "not yet" of what is done, but must never call it off. */
function* wasNoFalseFailure(
  { purchase, alerts }: File,
  { outcome, from, to, wasQueued }: Claim,
  happenings: Happening[],
) {
  if (purchase.ruledOut || !["canceled", "declined"].includes(outcome.status)) return;
  // The customer may just have paid an intent that was adopted as declined.
  if (wasQueued && outcome.status === "declined" && alerts.has("contradicted")) return;
  if (happenings.some(({ at, undoneAt, byOthers }) => !byOthers && at < from && undoneAt > to))
    yield `said ${words(outcome)} after a restore, when it had happened`;
}

function* isSettled(file: File, { story, objects, limits }: Facts, happenings: Happening[]) {
  const { purchase, alerts } = file;
  const { kind, name, squatted, ruledOut, forgotten } = purchase;
  const { status, attention } = story;
  const stands = happenings.filter(({ undoneAt }) => undoneAt === Infinity);
  const isOverlooked = stands.some(({ byOthers }) => !byOthers) && !limits.leftNoTrace;
  const isTraceless = kind.traceless || limits.isLostInTotal;
  const ends = `ends ${words(story)}`;
  if (story.dueAt !== undefined) yield `${ends}, and a worker keeps coming back to it`;
  const finished = story.attempts.every((attempt) => attempt.status === "succeeded" || isFailure(attempt));
  const newsAt = story.attempts.at(-1).history.at(-1)?.at ?? 0;
  if (story.checkAt > newsAt + WATCHED_MS && finished) yield `${ends}, and Stripe is still asked about it`;
  if (attention && !alerts.has(attention)) yield `needs attention (${attention}), and onAlert never heard`;
  // These two tell a person what the app has not heard. Neither is doubt about the money.
  const isNews = attention === "effect_parked" || (attention === "dropped" && isFailure(story));
  const isMismatched = story.reason === "key_mismatch" && limits.mayStayMismatched;
  if (name === "pay" && attention && !isNews && !squatted && !forgotten && !isMismatched)
    yield `${ends} and needs a person (${attention})`;
  const isCorrection = alerts.has("contradicted") || alerts.has("second_effect");
  // Once a repeated refund has failed, Stripe can still do the first one's work.
  const isRedone = name === "fullRefund" && alerts.has("failed_late") && happenings.length > 1;
  // Where each effect adds to a total, the ledger shows whether a ruling has led to a second one.
  const hasWrongRuling = ruledOut && !(kind.addsUp && alerts.has("second_effect") && happenings.length < 2);
  if (isCorrection && !hasWrongRuling && !forgotten && !squatted && !isRedone)
    yield `${ends}, and raised a false alarm`;
  const isOwed = purchase.onlyQueued && !purchase.effects && !forgotten;
  const wasTried =
    objects.length > 0 || story.error?.decline_code !== undefined || story.error?.type === "card_error";
  const isUnsent = story.reason === "deadline" || (story.reason === "expired" && !wasTried);
  if (isOwed && !attention && (isUnsent || status === "rejected")) yield `${ends}, dropped in silence`;

  if (status === "unknown") {
    if (!attention) yield `${ends}, unflagged`;
    if (story.reason === "key_mismatch" && !squatted && !ruledOut && !isMismatched) yield `${ends}, stuck`;
    // What happened was a forgotten request's doing, and this one's own fate is still open.
    const isBesideAnother = forgotten && alerts.has("second_effect");
    if (isOverlooked && !isTraceless && !limits.hasNoBaseline && !isBesideAnother)
      yield `${ends}, though Stripe shows that it happened`;
  } else if (status === "succeeded") {
    // The operator names whatever object the key has made, and a forgotten request may have made it.
    const wasNamed = story.attempts
      .at(-1)
      .history.some((entry) => "note" in entry && entry.detail?.startsWith("It happened"));
    const asked =
      forgotten && (story.reason === "ruling" || wasNamed) ? undefined : variantOf(story, story.attempt);
    // A plan change that follows a forgotten one, which a ruling has let pass, may cost nothing.
    const mayBeCredit = limits.mayRunAgain || (forgotten && ruledOut && kind.repeats);
    if (!stands.some(({ variant }) => !asked || !variant || variant === asked) && !mayBeCredit)
      yield `${ends}, but it did not happen`;
  } else if (isOverlooked) {
    if (!(ruledOut && isTraceless) && !isOwnedUpTo(file, limits)) yield `${ends}, but it happened`;
  } else if (status === "requires_action") {
    const object = objects.find(({ id }) => id === story.objectId);
    // A wrong ruling can leave two invoices, of which the checker knows only the latest.
    const mayBeEarlier = ruledOut && kind.repeats;
    if (!object || (purchase.standingOf(object) !== "unpaid" && !mayBeEarlier))
      yield `${ends}, but nothing awaits the customer`;
  } else if (!isFailure(story) && (name === "pay" || !attention)) yield `${ends}, unsettled`;
}

function* ranEffects({ purchase, effects, claims }: File, { story, books, isKnownBehind }: Facts) {
  if (!purchase.effects) return;
  if (purchase.forgotten) {
    if (new Set(books.map(({ attempt }) => attempt)).size < books.length) yield "book committed twice";
    if (story.status !== "succeeded" || books.length > 0) return;
    if (purchase.reclaimed) yield "was called again with its effects, and they never ran";
    if (!story.attention && !isKnownBehind) yield "its effects were dropped in silence";
    return;
  }
  const runsOf = (name: string, { attempt, status }: Outcome) =>
    effects.filter(
      (run) => run.name === name && run.outcome.attempt === attempt && run.outcome.status === status,
    );
  for (const { name, id, outcome } of effects) {
    if (runsOf(name, outcome).some((run) => run.id !== id)) yield `${name} ran under two ids`;
  }
  if (runsOf("notify", story).length === 0) yield `notify never heard of ${words(story)}`;

  const successes = [story, ...claims.map(({ outcome }) => outcome)].filter(
    ({ status }) => status === "succeeded",
  );
  for (const success of successes) {
    const [[receipt], [book]] = [runsOf("receipt", success), runsOf("book", success)];
    const rows = books.filter(({ attempt }) => attempt === success.attempt).length;
    if (!receipt) yield "receipt never ran";
    if (rows !== 1) yield `book committed ${rows} times`;
    if (receipt && book && effects.indexOf(book) < effects.indexOf(receipt)) yield "book ran before receipt";
  }
  if (successes.length > 0 && purchase.effects.includes("broken") && !story.attention)
    yield "an effect always fails, unflagged";
}
