// Walks Stripe's lists.
import { PayOnceError } from "../errors.js";
import { type Answer, isInvalid, type SendResult } from "../stripe/answers.js";
import {
  createdAtOf,
  fieldOf,
  nextPageOf,
  readOf,
  type StripeObject,
  type StripeRequest,
} from "../stripe/request.js";
import type { Listing } from "../stripe/write.js";
import type { Reads, StripeSender } from "../transport/sender.js";

export interface Reader extends Reads {
  sender: StripeSender;
  /** Background work stops when its worker does. */
  mayGoOn?: () => boolean;
}

export function isOver({ deadline = Infinity, turnedAway, signal, mayGoOn }: Reader, now: number): boolean {
  return now >= deadline || turnedAway || signal?.aborted || mayGoOn?.() === false;
}

export interface Page {
  objects: StripeObject[];
  /** When its read began. */
  seenAt: number;
  /** The path of the page that follows. */
  next?: string;
}

export function secondsOf(timeMs: number): string {
  return String(Math.max(0, Math.floor(timeMs / 1000)));
}

/** By Stripe, or by a proxy that lets only some paths through and does not answer in Stripe's words. */
export function isTurnedDown(answer: Answer | undefined): boolean {
  return [400, 403, 404].includes(answer?.reply?.status ?? 0);
}

/** A read that Stripe did not answer. */
export class StripeUnavailable extends PayOnceError {
  readonly result: SendResult;
  /** The object at which a walk had stopped has been deleted. The list is still there, and has not been read. */
  readonly hasLostPlace: boolean;

  constructor(path: string, result: SendResult, isLaterPage = false) {
    const error = result.sends.at(-1)?.answer.error;
    const why = error?.message ?? "the breaker is open, or the time ran out";
    super("stripe_unavailable", `Could not read ${path} from Stripe: ${why}`, { cause: error });
    this.result = result;
    this.hasLostPlace = isLaterPage && this.isRejection;
  }

  /** What to tell the engine, which takes a rejection to mean that there is no list, and so nothing to find. */
  get searchFailure(): SendResult {
    return this.hasLostPlace ? { sends: [] } : this.result;
  }

  /** Stripe has no such list, or no such place in it. */
  get isRejection(): boolean {
    return isInvalid(this.result.sends.at(-1)?.answer);
  }

  /** Asking again would not help. */
  get isRefusal(): boolean {
    return this.isRejection || isTurnedDown(this.result.sends.at(-1)?.answer);
  }
}

type Address = Pick<StripeRequest, "headers" | "path">;

/** Throws `stripe_unavailable` when the page cannot be had. */
export async function pageAt(reader: Reader, at: Address): Promise<Page> {
  const [path = "", query] = at.path.split("?");
  const result =
    reader.mayGoOn?.() === false ? { sends: [] } : await reader.sender.read(readOf(at, at.path), reader);
  const sent = result.sends.at(-1);
  const list = sent?.answer.verdict === "ok" ? sent.answer.object : undefined;
  if (!sent || !Array.isArray(list?.data))
    throw new StripeUnavailable(path, result, /(?:^|&)(?:starting_after|page)=/.test(query ?? ""));
  return { objects: list.data as StripeObject[], seenAt: sent.at, next: nextPageOf(at.path, list) };
}

export async function* pagesFrom(reader: Reader, { headers, path: first }: Address): AsyncGenerator<Page> {
  for (let path: string | undefined = first; path !== undefined; ) {
    const page = await pageAt(reader, { headers, path });
    yield page;
    path = page.next;
  }
}

/** A list, newest first. */
export function pagesOf(reader: Reader, like: Address, query: Record<string, string>): AsyncGenerator<Page> {
  return pagesFrom(reader, { headers: like.headers, path: pathWith(like.path, query) });
}

function pathWith(path: string, query: Record<string, string>): string {
  return `${path}?${new URLSearchParams({ ...query, limit: "100" }).toString()}`;
}

export interface ListRange {
  /** By Stripe's clock. */
  from: number;
  to?: number;
  filter?: Record<string, string>;
}

export function listPathOf({ path, query, undated }: Listing, { from, to, filter }: ListRange): string {
  const period = undated
    ? {}
    : { "created[gte]": secondsOf(from), ...(to !== undefined && { "created[lte]": secondsOf(to) }) };
  return pathWith(path, { ...query, ...filter, ...period });
}

/** A list that cannot be asked for a period is left once it is past it. */
export function isPast({ undated }: Listing, { objects }: Page, from: number): boolean {
  return undated === true && objects.every((object) => (createdAtOf(object) ?? Infinity) < from);
}

/** The objects that a create has made in a period. */
export async function* listObjects(
  reader: Reader,
  { headers }: Pick<StripeRequest, "headers">,
  listing: Listing,
  range: ListRange,
): AsyncGenerator<Page> {
  for await (const page of pagesFrom(reader, { headers, path: listPathOf(listing, range) })) {
    yield page;
    if (isPast(listing, page, range.from)) return;
  }
}

export function narrowestFilter(
  { filters }: Listing,
  request: StripeRequest,
): Record<string, string> | undefined {
  for (const name of filters) {
    const value = fieldOf(request, name);
    if (value) return { [name]: value };
  }
  return undefined;
}
