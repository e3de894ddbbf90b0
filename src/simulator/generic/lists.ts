import { list, listV2, PAGING } from "../lists.js";
import type { Stored } from "../objects.js";
import type { Params } from "../params.js";
import type { GenericObject, ObjectType } from "../types.js";
import type { World } from "../world.js";
import { fieldsOf } from "./catalog.js";
import { isHash } from "./fields.js";
import { belongsTo } from "./store.js";

const NO_FILTERS = new Set([...PAGING.split(" "), "created", "expand", "include", "object", "page"]);

const BOUNDS: Record<string, (value: number, bound: number) => boolean> = {
  gt: (value, bound) => value > bound,
  gte: (value, bound) => value >= bound,
  lt: (value, bound) => value < bound,
  lte: (value, bound) => value <= bound,
};

/** A value, any of a list of values, a range, or a hash of these. */
function admits(filter: unknown, value: unknown): boolean {
  if (Array.isArray(filter)) return filter.some((one) => admits(one, value));
  if (!isHash(filter)) return [value].flat().some((one) => String(one) === String(filter));
  // In a query, a list is a hash with numbers for names.
  if (Object.hasOwn(filter, "0")) return admits(Object.values(filter), value);
  return Object.entries(filter).every(([name, part]) =>
    isHash(value) ? admits(part, value[name]) : BOUNDS[name]?.(Number(value), Number(part)),
  );
}

/** Filters by each parameter that names a field of the type, as `status` and `statuses` both do. */
export function filterFrom(
  world: World,
  type: string,
  params: Params,
  parent?: string,
): (object: Stored) => boolean {
  const fields = fieldsOf(type);
  const filters = Object.entries(params.values()).flatMap(([name, filter]) => {
    const field = [name, name.replace(/e?s$/, ""), name.replace(/s$/, "")].find((one) =>
      Object.hasOwn(fields, one),
    );
    return field && !NO_FILTERS.has(name) ? [{ field, filter }] : [];
  });
  return (stored) => {
    const object = stored as unknown as GenericObject;
    const inList = parent === undefined || belongsTo(world, object, parent);
    return inList && filters.every(({ field, filter }) => admits(filter, object[field] ?? false));
  };
}

export function listGeneric(
  world: World,
  url: string,
  type: string,
  params: Params,
  parent?: string,
): object {
  const source = {
    url,
    type: type as ObjectType,
    filters: [],
    where: filterFrom(world, type, params, parent),
  };
  return url.startsWith("/v2/") ? listV2(world, params, source) : list(world, params, source);
}
