// Searches what a customer has at Stripe for anything that a new subscription would double.
import type { Found, SearchResult } from "../engine/events.js";
import { elementsOf, idAt, itemsOf } from "../stripe/fields.js";
import { hasEnded, planMarkOf, planMarkOn } from "../stripe/lasting.js";
import { type Name, stampOn } from "../stripe/names.js";
import { fieldOf, readOf, type StripeObject, type StripeRequest } from "../stripe/request.js";
import { pagesOf, type Reader, StripeUnavailable } from "./pages.js";

const SUBSCRIPTIONS = "/v1/subscriptions";
const SESSIONS = "/v1/checkout/sessions";
const OWNERS = ["customer", "customer_account"];

/** `request` creates a subscription, or a Checkout Session for one. */
export async function searchLive(name: Name, request: StripeRequest, reader: Reader): Promise<SearchResult> {
  const isOwn = ({ object }: Found): boolean => planMarkOn(object) === planMarkOf(name);
  const charges = request.path === SUBSCRIPTIONS;
  try {
    // A journal that was lost may have used keys for Sessions and left one open, or have seen the customer leave.
    const sessions = charges ? await listFor(request, SESSIONS, {}, reader) : [];
    const all = await listFor(request, SUBSCRIPTIONS, { status: "all" }, reader);
    const left = charges ? all.filter(isOwn).find(({ object }) => object.status === "canceled") : undefined;
    const live = all.filter(({ object }) => !hasEnded(object) && object.status !== "incomplete");
    return {
      complete: true,
      found: [...sessions, ...all].filter((one) => isOwn(one) && stampOn(one.object)?.key === name.key),
      live: live.find(isOwn) ?? (await sellingSame(live, name, request, reader)) ?? left,
    };
  } catch (error) {
    if (!(error instanceof StripeUnavailable)) throw error;
    return { complete: false, found: [], failure: error.searchFailure };
  }
}

/** As much of the request that made a subscription as `searchLive` needs. */
export function purchaseOf(subscription: StripeObject): string {
  const params = new URLSearchParams();
  const owner = OWNERS.find((field) => subscription[field]);
  if (owner) params.set(owner, idAt(subscription, owner) ?? "");
  // Among several items, an add-on cannot be told from the plan.
  const [item, other] = itemsOf(subscription.items);
  if (item && !other) params.set("items[0][price_data][product]", idAt(item, "price.product") ?? "");
  return params.toString();
}

/** The objects of the request's customer, newest first. Without one, Checkout will make a new customer. */
async function listFor(
  request: StripeRequest,
  path: string,
  filter: Record<string, string>,
  reader: Reader,
): Promise<Found[]> {
  const owner = OWNERS.find((field) => fieldOf(request, field));
  if (!owner) return [];
  const create = { ...request, path, body: "" };
  const query = { [owner]: fieldOf(request, owner) ?? "", ...filter };
  const found: Found[] = [];
  try {
    for await (const { objects, seenAt } of pagesOf(reader, create, query))
      found.push(...objects.map((object) => ({ request: create, object, seenAt })));
  } catch (error) {
    const answer = error instanceof StripeUnavailable ? error.result.sends.at(-1)?.answer : undefined;
    // There is no such customer, as the write will say. Or the API key has no part in Checkout.
    const isEmpty =
      answer?.error?.code === "resource_missing" || (path === SESSIONS && answer?.reply?.status === 403);
    if (!isEmpty || found.length > 0) throw error;
  }
  return found;
}

/** One that another of this app's keys stands for is another purchase, such as a second team's plan. */
async function sellingSame(
  live: Found[],
  { namespace }: Name,
  request: StripeRequest,
  reader: Reader,
): Promise<Found | undefined> {
  const unclaimed = live.filter(({ object }) => !planMarkOn(object)?.startsWith(`${namespace}|`));
  if (unclaimed.length === 0) return undefined;
  const products = await productsOf(request, reader);
  return unclaimed.find(({ object }) =>
    itemsOf(object.items).some((item) => products.includes(idAt(item, "price.product") ?? "")),
  );
}

async function productsOf(request: StripeRequest, reader: Reader): Promise<(string | undefined)[]> {
  const lines = [...elementsOf(request, "line_items"), ...elementsOf(request, "items")];
  return Promise.all(
    lines.map(async (line) => {
      const price = line.get("price") ?? line.get("plan");
      if (price === undefined) return line.get("price_data[product]");
      return idAt(
        await readIfThere(reader, readOf(request, `/v1/prices/${encodeURIComponent(price)}`)),
        "product",
      );
    }),
  );
}

/** Gives nothing if Stripe has no such object, and throws `stripe_unavailable` if it does not say. */
export async function readIfThere(reader: Reader, request: StripeRequest): Promise<StripeObject | undefined> {
  const result = await reader.sender.read(request, reader);
  const answer = result.sends.at(-1)?.answer;
  if (answer?.verdict === "ok") return answer.object;
  if (answer?.error.code === "resource_missing") return undefined;
  throw new StripeUnavailable(request.path, result);
}
