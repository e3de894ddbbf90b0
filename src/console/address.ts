// Every page is one address with another query. A key never goes in a path, where ".." or "/" would be rewritten.
import * as v from "valibot";
import { STATUSES } from "../outcome.js";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../stripe/request.js";
import { ACTION_NAMES } from "./actions.js";

export const RANGES = {
  "1h": { buckets: 30, bucketMs: 2 * MINUTE_MS },
  "24h": { buckets: 24, bucketMs: HOUR_MS },
  "7d": { buckets: 28, bucketMs: 6 * HOUR_MS },
  "30d": { buckets: 30, bucketMs: DAY_MS },
};
export type Range = keyof typeof RANGES;
export const RANGE_NAMES = Object.keys(RANGES) as Range[];

/** An address names its notice and never spells it, so a link cannot put words in the console's mouth. */
export const NOTICES = {
  done: "Done. This is where the operation now stands.",
  changed: "Nothing was done: the operation changed after you opened the form. This is where it now stands.",
  refreshed: "Stripe was asked. If it could not be reached, this is still the journal's answer.",
  rerun: "It is due again. A worker of the app will run it.",
  not_parked: "Nothing was done: it is no longer parked.",
};

export const FILTERS = ["attention", ...STATUSES] as const;
export type Filter = (typeof FILTERS)[number];

const oneOf = <Name extends string>(what: string, names: readonly Name[]) =>
  v.optional(v.picklist(names, `The ${what} must be one of: ${names.join(", ")}.`));

export const Address = v.object({
  view: oneOf("view", ["operations", "parked"]),
  range: oneOf("range", RANGE_NAMES),
  filter: oneOf("filter", FILTERS),
  before: v.optional(v.string()),
  q: v.optional(v.pipe(v.string(), v.trim())),
  key: v.optional(v.string()),
  action: oneOf("action", ACTION_NAMES),
  notice: oneOf("notice", Object.keys(NOTICES) as (keyof typeof NOTICES)[]),
});
export type Address = v.InferOutput<typeof Address>;

export function link(address: Address): string {
  const given = Object.entries(address).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return `?${new URLSearchParams(given).toString()}`;
}
