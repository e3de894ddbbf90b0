// Where an object of each type is read, and which lists hold all the objects of a type.
import { DELETABLE, READS, type ReadableType } from "./generated/reads.js";
import { ROUTES } from "./generated/routes.js";
import type { StripeObject } from "./request.js";
import { fill, routeOf } from "./routes.js";

/** An object that can be read. */
export interface Address {
  type: ReadableType;
  /** One with no id goes by its parent's, as a cash balance does, or else by its type, as the balance does. */
  id: string;
  path: string;
}

export interface List {
  path: string;
  /** Given where `path` lists only parents: what to read beneath each, with `:id` for the parent's. */
  children?: string;
}

/** The field in which an object names the parent that it is read beneath. */
const PARENT_FIELDS: Record<string, string> = {
  "/v1/accounts": "account",
  "/v1/application_fees": "fee",
  "/v1/customers": "customer",
  "/v1/transfers": "transfer",
};

/** The plain lists of these types leave some of their objects out. */
const WHOLE_LISTS: Partial<Record<ReadableType, List[]>> = {
  subscription: [{ path: "/v1/subscriptions?status=all" }],
  price: [{ path: "/v1/prices?active=true" }, { path: "/v1/prices?active=false" }],
  payment_method: [{ path: "/v1/customers", children: "/v1/customers/:id/payment_methods" }],
  tax_id: [{ path: "/v1/tax_ids" }, { path: "/v1/customers", children: "/v1/customers/:id/tax_ids" }],
  "v2.core.account": [{ path: "/v2/core/accounts" }, { path: "/v2/core/accounts?closed=true" }],
};

/** These lists come whole, and refuse `limit`. */
const UNPAGED = /\/(?:capabilities|report_types)$/;

export function isReadable(type: unknown): type is ReadableType {
  return typeof type === "string" && Object.hasOwn(READS, type);
}

/** Stripe still shows a customer that was deleted, so one that it cannot find was never in that account. */
export function vanishesWhenDeleted(type: ReadableType): boolean {
  return type !== "customer" && DELETABLE.some((each) => each === type);
}

/** A connected account and its parts are the platform's to read, though their events name the account. */
export function isPartOfAccount(path: string): boolean {
  return /^\/(?:v1|v2\/core)\/accounts\b/.test(path);
}

/** Gives nothing for a type that is read beneath a parent, unless `parentIn` names one in such a collection. */
export function addressOf(
  type: ReadableType,
  id: unknown,
  parentIn: (collection: string) => unknown,
): Address | undefined {
  for (const pattern of Object.keys(READS[type])) {
    const [collection = "", rest] = pattern.split("/:id/");
    const ids = [
      ...(rest === undefined ? [] : [parentIn(collection)]),
      ...(pattern.endsWith("/:id") ? [id] : []),
    ];
    if (!ids.every(isId)) continue;
    const path = fill(pattern, ids.map(encodeURIComponent));
    // An id that a visitor made up, such as `search`, may name some other route.
    if (routeOf("GET", path)?.name === `GET ${pattern}`) return { type, id: ids.at(-1) ?? type, path };
  }
  return undefined;
}

/** Users choose some ids. In a path, dots alone would name a folder. */
function isId(id: unknown): id is string {
  return typeof id === "string" && /^(?!\.+$)[^\0\p{Surrogate}]{1,255}$/u.test(id);
}

export function addressOfObject(object: StripeObject): Address | undefined {
  if (!isReadable(object.object)) return undefined;
  return addressOf(object.object, object.id, (collection) => object[PARENT_FIELDS[collection] ?? ""]);
}

/** An object that was met at `path`, such as a list's or a thin event's. Only its parent's id is taken from there. */
export function addressAt(type: ReadableType, id: unknown, path: string): Address | undefined {
  return addressOf(type, id, (collection) =>
    path.startsWith(`${collection}/`) ? /^\/(\w+)\//.exec(path.slice(collection.length))?.[1] : undefined,
  );
}

/** How stripe-node would make this read: the method's place on a client, and its arguments. */
export function retrievalOf({ type, path }: Address): { method: string[]; ids: string[] } {
  const { name = "", ids = [] } = routeOf("GET", path) ?? {};
  const methods: Record<string, string> = READS[type];
  return { method: methods[name.slice("GET ".length)]?.split(".") ?? [], ids };
}

/** A type with one object, such as the balance, has that object's path as its list. Some types have no list. */
export function listsOf(type: ReadableType): List[] {
  return WHOLE_LISTS[type] ?? Object.keys(READS[type]).flatMap((pattern) => listsAbove(type, pattern));
}

export function firstPageOf({ path }: List): string {
  const [bare = "", query] = path.split("?");
  if (!routeOf("GET", bare)?.facts.filters || UNPAGED.test(bare)) return path;
  return `${path}${query === undefined ? "?" : "&"}limit=100`;
}

function listsAbove(type: ReadableType, pattern: string): List[] {
  const path = pattern.replace(/\/:id$/, "");
  const route = ROUTES[`GET ${path}`];
  if (!route) return [];
  const [parents = "", rest] = path.split("/:id/");
  if (rest !== undefined) return [{ path: parents, children: path }];
  const [filter] = route.required ?? [];
  if (filter === undefined) return [{ path }];
  // Such a filter is named after the type of the parent: subscription items are listed by `subscription`.
  const parent = [type.replace(/\w+$/, filter), filter].find(isReadable);
  return (parent ? listsOf(parent) : []).map((list) => ({ ...list, children: `${path}?${filter}=:id` }));
}
