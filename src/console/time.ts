import { DAY_MS, HOUR_MS, MINUTE_MS } from "../stripe/request.js";

/** In UTC, so that two people on one incident read the same time. */
export function timestamp(at: number): string {
  return new Date(at).toISOString().slice(0, 19).replace("T", " ");
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 10_000) return `${Number((ms / 1000).toFixed(1))} s`;
  if (ms < 2 * MINUTE_MS) return `${Math.round(ms / 1000)} s`;
  if (ms < 2 * HOUR_MS) return `${Math.round(ms / MINUTE_MS)} min`;
  if (ms < 2 * DAY_MS) return `${Math.round(ms / HOUR_MS)} h`;
  return `${Math.round(ms / DAY_MS)} days`;
}

export function relative(at: number, now: number): string {
  const apartMs = Math.round(Math.abs(now - at) / 1000) * 1000;
  if (apartMs === 0) return "just now";
  return at < now ? `${duration(apartMs)} ago` : `in ${duration(apartMs)}`;
}
