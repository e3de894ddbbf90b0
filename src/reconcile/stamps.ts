// Searches one list for all that bears one key's stamp, under any attempt.
import type { SearchCommand, SearchResult } from "../engine/events.js";
import { textAt } from "../stripe/fields.js";
import { creationEventsOf } from "../stripe/lists.js";
import { type Name, plainKey, stampOn } from "../stripe/names.js";
import { originOf } from "../stripe/origin.js";
import { createdAtOf } from "../stripe/request.js";
import { writeOf } from "../stripe/table.js";
import { listObjects, narrowestFilter, pagesOf, type Reader, StripeUnavailable, secondsOf } from "./pages.js";

export async function searchStamps(
  name: Name,
  { request, why, since }: SearchCommand,
  reader: Reader,
): Promise<SearchResult> {
  const listing = writeOf(request).list?.(request);
  const result: SearchResult = { complete: true, found: [] };
  if (!listing) return result;
  // What Stripe holds under a mismatched key has other parameters, by which it cannot be looked up.
  const filter = why === "mismatch" ? undefined : narrowestFilter(listing, request);
  const unstamped = new Map<string | undefined, number>();
  try {
    for await (const { objects, seenAt } of listObjects(reader, request, listing, { from: since, filter })) {
      for (const object of objects) {
        const stamp = stampOn(object);
        const create = stamp?.key === plainKey(name.key) && originOf(object, request.headers, request.path);
        if (!stamp) unstamped.set(object.id, createdAtOf(object) ?? 0);
        else if (create && stamp.namespace !== name.namespace) result.heldElsewhere = true;
        else if (create) result.found.push({ request: create, object, seenAt });
      }
    }
    if (why === "mismatch" && result.found.length === 0 && unstamped.size > 0)
      result.unstamped = await unexplained(plainKey(name.key), unstamped, { request, since }, reader);
    return result;
  } catch (error) {
    if (!(error instanceof StripeUnavailable)) throw error;
    return { ...result, complete: false, failure: error.searchFailure };
  }
}

/** Gives nothing if none of the objects was made under the key. The event of an object's making names its key. */
async function unexplained(
  key: string,
  createdAtById: Map<string | undefined, number>,
  { request, since }: Pick<SearchCommand, "request" | "since">,
  reader: Reader,
): Promise<SearchResult["unstamped"]> {
  const types = creationEventsOf(writeOf(request).object).map((type, index) => [`types[${index}]`, type]);
  const query = { "created[gte]": secondsOf(since), ...Object.fromEntries(types) };
  try {
    for await (const { objects } of pagesOf(
      reader,
      { headers: request.headers, path: "/v1/events" },
      query,
    )) {
      for (const event of objects) {
        if (textAt(event, "request.idempotency_key") === key) return {};
        createdAtById.delete(textAt(event, "data.object.id"));
      }
    }
    if (createdAtById.size === 0) return undefined;
    return { unlistedSince: [...createdAtById.values()].reduce((a, b) => Math.min(a, b)) };
  } catch (error) {
    // A restricted API key may not read events.
    if (error instanceof StripeUnavailable && error.isRefusal) return {};
    throw error;
  }
}
