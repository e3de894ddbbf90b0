// When an operation next needs a worker, and when Stripe should next be asked about it.
import { endpointOf } from "../stripe/endpoints.js";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../stripe/request.js";
import { sendUntil } from "./advance.js";
import { movesAt } from "./turn.js";
import { type Attempt, isHalfTold, isOpen, type Operation } from "./model.js";

/** A refund can fail for 30 days. Events tell sooner; these few looks are for the event that never comes. */
const LATE_LOOKS_MS = [5 * MINUTE_MS, DAY_MS, 7 * DAY_MS, 31 * DAY_MS];
const DOUBT = { minMs: 1_000, maxMs: 6 * HOUR_MS };
const WAITING = { minMs: 16_000, maxMs: 7 * DAY_MS };
const BACKGROUND = { attended: false, eager: false };

export function dueAt({ attempts }: Operation, now: number): number | null {
  const times = attempts.map((attempt) => Math.min(movesAt(attempt, BACKGROUND), sendUntil(attempt)));
  return finite(Math.max(now, Math.min(...times)));
}

export function checkAt({ attempts }: Operation, now: number): number | null {
  return finite(Math.min(...attempts.map((attempt) => nextLook(attempt, now))));
}

export function isWatched(attempt: Attempt, now: number): boolean {
  return nextLook(attempt, now) < Infinity;
}

/** Whether only a search can tell what became of the write. */
export function isSought({ executed, status, reason, step }: Attempt): boolean {
  return !executed && (status === "unknown" || reason === "ruling" || step?.doubtSince !== undefined);
}

function nextLook(attempt: Attempt, now: number): number {
  const { status, since, step, order } = attempt;
  if (attempt.final) return Infinity;
  if (status === "unknown") return attempt.attention ? afterInterval(since, now, DOUBT) : now;
  // A write that a worker will send again needs no search: its replay will tell.
  if (!attempt.executed && isOpen(attempt)) {
    const abandoned = order.kind === "client" && step?.doubtSince !== undefined;
    return abandoned ? afterInterval(step.doubtSince ?? since, now, DOUBT) : Infinity;
  }
  if (isOpen(attempt)) return step ? Infinity : afterInterval(since, now, WAITING);
  const mayTurn =
    status === "succeeded"
      ? endpointOf(order.request).failsLate
      : attempt.reason === "ruling" || isHalfTold(attempt);
  const lookedAt = attempt.observedAt ?? since;
  const afterMs = mayTurn ? LATE_LOOKS_MS.find((ms) => since + ms > lookedAt) : undefined;
  if (afterMs === undefined) return Infinity;
  const lookAt = roundUp(since + afterMs, Math.min(afterMs / 5, HOUR_MS));
  // A look that Stripe did not answer is still owed.
  return lookAt > now ? lookAt : afterInterval(lookAt, now, { ...WAITING, maxMs: DOUBT.maxMs });
}

/** About half the age, on a grid of powers of two, so that operations of like age come due together and share a list. */
function afterInterval(since: number, now: number, { minMs, maxMs }: typeof DOUBT): number {
  const wantedMs = Math.min(Math.max((now - since) / 2, minMs), maxMs);
  return roundUp(now + 1, minMs * 2 ** Math.floor(Math.log2(wantedMs / minMs)));
}

function roundUp(time: number, gridMs: number): number {
  return Math.ceil(time / gridMs) * gridMs;
}

function finite(time: number): number | null {
  return Number.isFinite(time) ? time : null;
}
