import { categoryOf } from "./classify.js";
import { headerOf, isReplay, statusOf } from "./fields.js";
import type { PolicyResult } from "./result.js";

/** Plain data, changed only by the pure functions here, so that processes can share it through a database. */
export type BreakerState =
  | { readonly state: "closed"; readonly failures: number }
  | { readonly state: "open"; readonly until: number }
  | { readonly state: "probing"; readonly abandonedAt: number };

export interface BreakerSettings {
  threshold: number;
  cooldownMs: number;
}

/** What a finished call showed about Stripe. */
export type Health = "healthy" | "unhealthy" | "neutral";

export const CLOSED: BreakerState = { state: "closed", failures: 0 };

/**
 * Whether a call may start: `undefined` refuses it, the same state lets it pass, and a new state makes it the
 * probe. A probe that has not reported within `probeMs` is taken for dead, and its slot goes to the next call.
 */
export function admit(state: BreakerState, now: number, probeMs: number): BreakerState | undefined {
  if (state.state === "closed") return state;
  const freeAt = state.state === "open" ? state.until : state.abandonedAt;
  // JSON has no Infinity.
  const abandonedAt = Math.min(now + probeMs, Number.MAX_SAFE_INTEGER);
  return now >= freeAt ? { state: "probing", abandonedAt } : undefined;
}

/** The state after a call has ended; the same object when nothing changes. */
export function record(
  state: BreakerState,
  health: Health,
  wasProbe: boolean,
  now: number,
  { threshold, cooldownMs }: BreakerSettings,
): BreakerState {
  if (state.state === "closed") {
    if (health === "neutral") return state;
    if (health === "healthy") return state.failures === 0 ? state : CLOSED;
    const failures = state.failures + 1;
    return failures < threshold ? { state: "closed", failures } : { state: "open", until: now + cooldownMs };
  }
  // A call that began before the breaker opened brings old news.
  if (!wasProbe) return state;
  if (health === "healthy") return CLOSED;
  if (health === "unhealthy") return { state: "open", until: now + cooldownMs };
  // The probe learned nothing, so the next call may try at once.
  return state.state === "probing" ? { state: "open", until: now } : state;
}

export function healthOf(result: PolicyResult<unknown>): Health {
  if (result.ok) return "healthy";
  const { reason, error, attempts } = result;
  if (reason === "declined" || reason === "bug") return "healthy";
  if (attempts === 0 || reason === "aborted" || isContention(error) || isReplay(error)) return "neutral";
  return reason !== "hint" || isServerError(error) ? "unhealthy" : "neutral";
}

function isContention(error: unknown): boolean {
  const category = categoryOf(error);
  return (
    category === "lock_timeout" ||
    category === "key_in_use" ||
    headerOf(error, "stripe-rate-limited-reason") === "resource-specific"
  );
}

function isServerError(error: unknown): boolean {
  const status = statusOf(error);
  return status === undefined ? categoryOf(error) === "api_error" : status >= 500;
}
