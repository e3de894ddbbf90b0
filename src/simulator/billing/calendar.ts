import type Stripe from "stripe";
import type { World } from "../world.js";

/** Billing counts in seconds, as Stripe's timestamps do. */
export const HOUR = 3600;
export const DAY = 24 * HOUR;
/** How long an incomplete subscription, a pending update or a resumption waits to be paid. */
export const TIME_TO_PAY = 23 * HOUR;

export interface Period {
  start: number;
  end: number;
}

export type Interval = Pick<Stripe.Price.Recurring, "interval" | "interval_count">;

/** A month after 31 January is the last day of February, and two months after it is 31 March. */
export function addIntervals(time: number, { interval, interval_count }: Interval, times = 1): number {
  const count = interval_count * times;
  if (interval === "day" || interval === "week") return time + count * (interval === "week" ? 7 : 1) * DAY;
  const date = new Date(time * 1000);
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + count * (interval === "year" ? 12 : 1) + 1, 0);
  date.setUTCDate(Math.min(day, date.getUTCDate()));
  return date.getTime() / 1000;
}

/** The billing period that holds `time`, of those that are counted from `anchor`. */
export function periodAt(time: number, anchor: number, interval: Interval): Period {
  const boundary = (count: number): number => addIntervals(anchor, interval, count);
  let count = Math.floor((time - anchor) / (boundary(1) - anchor));
  while (boundary(count) > time) count--;
  while (boundary(count + 1) <= time) count++;
  return { start: boundary(count), end: boundary(count + 1) };
}

/** Schedules work that is Stripe's own, so that neither its events nor its payments name a request. */
export function at(world: World, time: number, work: () => void): void {
  const { account, agenda } = world;
  if (time < Infinity)
    agenda.after(Math.max(0, time * 1000 - agenda.now), () => world.inAccount(account, work));
}

export function dateOf(time: number): string {
  return new Date(time * 1000).toISOString().slice(0, 10);
}
