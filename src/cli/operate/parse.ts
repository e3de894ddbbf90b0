import { InvalidArgumentError } from "commander";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../stripe/request.js";

/** The most that the library lists in one call. */
export const MAX_LISTED = 10_000;

const UNITS_MS: Record<string, number> = { m: MINUTE_MS, h: HOUR_MS, d: DAY_MS };
const AGE = /^(\d{1,5}) ?([mhd])$/;
const DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/;

export function wholeNumber(least: number, most = Infinity): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(
      `Give a whole number from ${least}${most < Infinity ? ` to ${most}` : ""}.`,
    );
  };
}

/** Gives milliseconds. */
export function parseDays(text: string): number {
  const days = /^(\d{1,5})d?$/.exec(text)?.[1];
  if (!days) throw new InvalidArgumentError("Give a number of days, such as 180d.");
  return Number(days) * DAY_MS;
}

/** A time without a zone is in UTC, as are all that we print, so one can be pasted back in. */
export function parseTime(text: string): number {
  const [, number, unit = ""] = AGE.exec(text) ?? [];
  if (number) return Date.now() - Number(number) * (UNITS_MS[unit] ?? 0);

  const [, day, time = "00:00", zone = "Z"] = DATE.exec(text) ?? [];
  const at = Date.parse(`${day}T${time}${zone}`);
  // Date would take 30 February for a day in March.
  if (day && !Number.isNaN(at) && new Date(day).toISOString().startsWith(day)) return at;
  throw new InvalidArgumentError(
    "Give an age (90m, 24h, 7d), or a date or time in UTC (2027-01-31, 2027-01-31T14:00).",
  );
}
