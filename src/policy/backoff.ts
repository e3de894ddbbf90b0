import { headerOf } from "./fields.js";

/** The wait before a retry, counted from 0. `random` is in [0, 1]. */
export function backoffMs(
  retry: number,
  { baseMs, capMs }: { baseMs: number; capMs: number },
  random: number,
): number {
  // The exponent is bounded because 0 × Infinity is NaN.
  const ceilingMs = Math.min(baseMs * 2 ** Math.min(retry, 64), capMs);
  return Math.round(ceilingMs * (0.5 + 0.5 * random));
}

const SECONDS = /^\d+(\.\d+)?$/;

// `Date.parse` alone finds a date in "-1" and in "soon 5".
const HTTP_DATE = /^(Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? [\w -]{6,11} \d\d:\d\d:\d\d (GMT|\d{4})$/;

/** The wait that an error's `Retry-After` asks for, if it has a well-formed one. */
export function retryAfterMs(error: unknown, now: number): number | undefined {
  const value = headerOf(error, "retry-after") ?? "";
  if (SECONDS.test(value)) return Math.round(Number(value) * 1000);
  if (!HTTP_DATE.test(value)) return undefined;
  // The oldest of HTTP's three date formats names no zone, and means GMT.
  const at = Date.parse(value.endsWith("GMT") ? value : `${value} GMT`);
  return Number.isNaN(at) ? undefined : Math.max(0, at - now);
}
