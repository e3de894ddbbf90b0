/** A request exactly as it goes on the wire, less the API key and the idempotency key. */
export interface StripeRequest {
  method: string;
  path: string;
  body: string;
  /** The API version, the connected account, the context, and any header of the caller's own. */
  headers: Record<string, string>;
  /** Only for Stripe's other hosts, such as the one for meter event streams. */
  host?: string;
}

/** Any object of Stripe's, as it came over the wire. */
export interface StripeObject {
  id?: string;
  object?: string;
  [field: string]: unknown;
}

export interface Reply {
  status: number;
  headers: Record<string, string | undefined>;
  /** Absent when the body was cut short, or was not a JSON object. */
  body?: StripeObject;
}

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;
/** How long Stripe lists an event. */
export const EVENTS_KEPT_MS = 30 * DAY_MS;
/** How late an event may appear in that list, with room for clocks that differ. */
export const EVENT_LAG_MS = 20 * MINUTE_MS;

export function isV2(request: StripeRequest): boolean {
  return request.path.startsWith("/v2/");
}

/** v1 ignores the key of a DELETE: a repeat runs again, and may well fail because the first one worked. */
export function isV1Delete(request: StripeRequest): boolean {
  return request.method === "DELETE" && !isV2(request);
}

/** How long Stripe promises to remember a key. After that, the same key executes again. */
export function keyLifeMs(request: StripeRequest): number {
  return isV2(request) ? 30 * DAY_MS : DAY_MS;
}

export function pathOf({ path }: StripeRequest): string {
  const query = path.indexOf("?");
  return query < 0 ? path : path.slice(0, query);
}

/** The connected account, or "" for the API key's own. */
export function accountOf(request: Pick<StripeRequest, "headers">): string {
  return request.headers["Stripe-Account"] ?? request.headers["Stripe-Context"] ?? "";
}

/** The app's own headers, turned to a connected account. "" is the app's own. */
export function headersIn(
  account: string,
  own: Record<string, string>,
  path: string,
): Record<string, string> {
  if (account === "") return own;
  const { "Stripe-Account": _account, "Stripe-Context": _context, ...common } = own;
  const isContext = path.startsWith("/v2/") || account.includes("/");
  return { ...common, [isContext ? "Stripe-Context" : "Stripe-Account"]: account };
}

/** The path of the page after `list`, which was read at `path`. v2 names it; v1 is asked for what follows the last object. */
export function nextPageOf(path: string, list: StripeObject): string | undefined {
  if (typeof list.next_page_url === "string") return list.next_page_url.replace(/^https?:\/\/[^/]+/, "");
  const last = list.has_more === true ? (list.data as StripeObject[]).at(-1)?.id : undefined;
  if (last === undefined) return undefined;
  const [bare, query] = path.split("?");
  const params = new URLSearchParams(query);
  // A search has a cursor of its own.
  if (typeof list.next_page === "string") params.set("page", list.next_page);
  else params.set("starting_after", last);
  return `${bare}?${params.toString()}`;
}

/** A read in the same account and API version as `like`. */
export function readOf(like: Pick<StripeRequest, "headers">, path: string): StripeRequest {
  return { method: "GET", path, body: "", headers: like.headers };
}

/** A read of a write's result, expanded as the write was. */
export function readBackOf(write: StripeRequest, path: string): StripeRequest {
  const query = pairsOf(isV2(write) ? "include" : "expand", expansionsOf(write)).join("&");
  return readOf(write, query ? `${path}?${query}` : path);
}

/** What the caller wants added to the reply, by v1's `expand` or v2's `include`. A DELETE has them in its query. */
export function expansionsOf(request: StripeRequest): string[] {
  const name = isV2(request) ? "include" : "expand";
  if (!request.body.includes(name) && !request.path.includes(name)) return [];
  return [...fieldsOf(request)].flatMap(([field, value]) => (field.startsWith(`${name}[`) ? value : []));
}

/** The body of a v1 call on a write's result, asking for the write's expansions as well as its own. */
export function expandedAs(write: StripeRequest, body: string): string {
  const wanted = isV2(write) ? [] : expansionsOf(write);
  if (wanted.length === 0) return body;
  const all = new Set([...wanted, ...expansionsOf({ ...write, body })]);
  const others = body.split("&").filter((pair) => pair !== "" && !pair.startsWith("expand["));
  return [...others, ...pairsOf("expand", [...all])].join("&");
}

function pairsOf(name: string, values: string[]): string[] {
  return values.map((value, index) => `${name}[${index}]=${encodeURIComponent(value)}`);
}

/** One parameter of a v1 write. Cheaper than `fieldsOf`; `name` must need no escaping. */
export function fieldOf(request: StripeRequest, name: string): string | undefined {
  const { body } = request;
  const start = `&${body}`.indexOf(`&${name}=`);
  if (start < 0 || isV2(request)) return undefined;
  const end = body.indexOf("&", start);
  return decodeURIComponent(body.slice(start + name.length + 1, end < 0 ? undefined : end));
}

/** Every parameter by its name in a form, such as `metadata[order]`, whether it travels as a form, a query or JSON. */
export function fieldsOf(request: StripeRequest): Map<string, string> {
  const fields = new Map<string, string>();
  const add = (form: string): void =>
    new URLSearchParams(form).forEach((value, name) => fields.set(name, value));
  if (request.path.includes("?")) add(request.path.slice(pathOf(request).length));
  if (!isV2(request)) add(request.body);
  else if (request.body) flatten(JSON.parse(request.body), fields);
  return fields;
}

/** v1 counts seconds; v2 writes a date. */
export function createdAtOf({ created }: StripeObject): number | undefined {
  const time =
    typeof created === "number"
      ? created * 1000
      : typeof created === "string"
        ? Date.parse(created)
        : Number.NaN;
  return Number.isNaN(time) ? undefined : time;
}

export function flatten(value: unknown, into = new Map<string, string>(), name = ""): Map<string, string> {
  if (typeof value !== "object" || value === null) return into.set(name, String(value));
  for (const [part, inner] of Object.entries(value)) flatten(inner, into, name ? `${name}[${part}]` : part);
  return into;
}
