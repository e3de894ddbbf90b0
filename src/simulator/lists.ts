import qs from "qs";
import type Stripe from "stripe";
import { invalid, missing } from "./api-error.js";
import type { Query, Stored } from "./objects.js";
import type { Params } from "./params.js";
import type { ObjectType } from "./types.js";
import type { World } from "./world.js";

const EMBEDDED_CHILDREN = 10;

export const PAGING = "limit starting_after ending_before";

export function filtersFrom(params: Params, fields: readonly string[]): Query["filters"] {
  return fields.flatMap((field) => {
    const value = params.string(field);
    return value === undefined ? [] : [[field, [value]] as const];
  });
}

interface Source {
  url: string;
  type: ObjectType;
  filters: Query["filters"];
  /** In seconds: older objects are in no page. */
  since?: number;
  where?: Query["where"];
}

export function list(world: World, params: Params, source: Source): Stripe.ApiList<Stored> {
  const [startingAfter, endingBefore] = cursorsOf(params, source.type, (id) => !!world.find(source.type, id));
  const { from, to } = createdRange(params);
  const { data, hasMore } = world.objects.page(source.type, world.account, {
    filters: source.filters,
    where: source.where,
    created: { from: Math.max(from, source.since ?? from), to },
    startingAfter,
    endingBefore,
    limit: pageSize(params),
  });
  return { object: "list", data, has_more: hasMore, url: source.url };
}

/** A page of a list that its parent holds whole, such as an invoice's lines. */
export function pageOf<T extends { id: string }>(
  whole: Stripe.ApiList<T>,
  params: Params,
): Stripe.ApiList<T> {
  const indexOf = (id: string): number => whole.data.findIndex((item) => item.id === id);
  const [after, before] = cursorsOf(params, "item", (id) => indexOf(id) >= 0);
  const rest = whole.data.slice(after ? indexOf(after) + 1 : 0, before ? indexOf(before) : undefined);
  const size = pageSize(params);
  return { ...whole, data: before ? rest.slice(-size) : rest.slice(0, size), has_more: rest.length > size };
}

/** `starting_after` and `ending_before`. */
function cursorsOf(params: Params, type: string, exists: (id: string) => boolean): (string | undefined)[] {
  const cursors = ["starting_after", "ending_before"].map((name) => {
    const id = params.string(name);
    if (id !== undefined && !exists(id)) throw missing(type, id, name);
    return id;
  });
  if (!cursors.every(Boolean)) return cursors;
  throw invalid("ending_before", "Give starting_after or ending_before, not both.", "parameters_exclusive");
}

/** v2 gives each page the URLs of its neighbours, and takes times as text. */
export function listV2(world: World, params: Params, source: Source): Stripe.V2List<Stored> {
  const [, direction, cursor] = /^(after|before)_(.+)/.exec(params.string("page") ?? "") ?? [];
  if (params.has("page") && !world.find(source.type, cursor ?? ""))
    throw invalid("page", "Not a valid page.");
  const { from, to } = createdRangeV2(params);
  const { data, hasMore } = world.objects.page(source.type, world.account, {
    filters: source.filters,
    where: (object) => {
      const created: unknown = Reflect.get(object, "created");
      const ms = typeof created === "string" ? Date.parse(created) : Number(created ?? 0) * 1000;
      return ms >= from && ms <= to && source.where?.(object) !== false;
    },
    created: { from: Math.max(Math.floor(from / 1000), source.since ?? -Infinity), to: to / 1000 },
    [direction === "before" ? "endingBefore" : "startingAfter"]: cursor,
    limit: pageSize(params, 20),
  });
  const urlOf = (side: "after" | "before", edge: Stored | undefined): string | null => {
    const more = side === (direction ?? "after") ? hasMore : cursor !== undefined;
    if (!more || !edge) return null;
    return `${source.url}?${qs.stringify({ ...params.values(), page: `${side}_${Reflect.get(edge, "id")}` })}`;
  };
  return { data, next_page_url: urlOf("after", data.at(-1)), previous_page_url: urlOf("before", data[0]) };
}

/** In milliseconds. Most lists take `created[gte]`, and some `created_gte`. */
function createdRangeV2(params: Params): Query["created"] {
  const bound = (name: string): number | undefined => {
    const nested = params.isHash("created") ? params.hash("created").string(name) : undefined;
    const exact = params.isHash("created") || !name.endsWith("e") ? undefined : params.string("created");
    const text = nested ?? params.string(`created_${name}`) ?? exact;
    const ms = text === undefined ? undefined : /^\d+$/.test(text) ? Number(text) * 1000 : Date.parse(text);
    if (Number.isNaN(ms)) throw invalid("created", `Not a valid time: ${text}`);
    return ms;
  };
  return rangeOf(bound);
}

export function pageSize(params: Params, usual = 10): number {
  return Math.min(params.integer("limit", 1) ?? usual, 100);
}

function createdRange(params: Params): Query["created"] {
  if (!params.isHash("created")) {
    const exact = params.integer("created");
    return { from: exact ?? -Infinity, to: exact ?? Infinity };
  }
  const range = params.hash("created");
  return rangeOf((name) => range.integer(name, -Infinity));
}

function rangeOf(bound: (name: string) => number | undefined): Query["created"] {
  return {
    from: Math.max(bound("gte") ?? -Infinity, (bound("gt") ?? -Infinity) + 1),
    to: Math.min(bound("lte") ?? Infinity, (bound("lt") ?? Infinity) - 1),
  };
}

/** A list that is whole in its first page. */
export function listOf<T>(data: T[], url: string): Stripe.ApiList<T> {
  return { object: "list", data, has_more: false, url };
}

/** Puts a new child first in the page of children that its parent carries. */
export function embed<T>(page: Stripe.ApiList<T>, child: T): void {
  page.has_more ||= page.data.length === EMBEDDED_CHILDREN;
  page.data = [child, ...page.data].slice(0, EMBEDDED_CHILDREN);
}
