// Operations as lists show them, by page or by search.
import { objectIdOf, presentAttempt } from "../engine/attempt.js";
import { callOf } from "../engine/compare.js";
import { decode } from "../engine/format.js";
import { obstacleTo } from "../engine/interventions.js";
import { isMoneyInDoubt } from "../engine/money.js";
import type { Operation } from "../engine/operation.js";
import { moneyOf, toOutcome } from "../engine/outcome.js";
import { OPERATOR_ACTIONS } from "../history.js";
import { STATUSES } from "../outcome.js";
import type { OperationJournal } from "../runner/journal.js";
import { LinkIndex } from "../runner/links.js";
import type { Services } from "../runner/runner.js";
import { FIRST, LAST, type ListedRow, Listings, type Position } from "../store/listings.js";
import { idAt } from "../stripe/fields.js";
import { isLinkedId } from "../stripe/links.js";
import { accountOf, readOf } from "../stripe/request.js";
import { titleOf } from "../stripe/titles.js";
import type { Listed, ListFilter } from "./types.js";

const DEFAULT_LIMIT = 1_000;
export const MAX_FOUND = 100;
const CHARGE_WAIT_MS = 3_000;

export function listed(operation: Operation): Listed {
  const attempt = presentAttempt(operation);
  const { createdAt, key, attempts } = operation;
  const outcome = toOutcome(operation, true);
  if (outcome.status === "unknown") outcome.attention ??= "unresolved";
  const money = moneyOf(attempt);
  return {
    ...outcome,
    ...money,
    currency: money.currency ?? attempts.map(moneyOf).findLast(({ currency }) => currency)?.currency,
    title: titleOf(attempt.order.request),
    call: callOf(attempt.order),
    inDoubt: isMoneyInDoubt(attempt),
    actions: OPERATOR_ACTIONS.filter((action) => obstacleTo(action, operation) === undefined),
    objectId: objectIdOf(attempt),
    account: accountOf(attempt.order.request) || undefined,
    createdAt,
    cursor: cursorAt(createdAt, key),
  };
}

/** With no key, the place before all that were created at that time. */
export function cursorAt(createdAt: number, key = "\0"): string {
  return `${createdAt}_${Buffer.from(key).toString("base64url")}`;
}

function positionOf(cursor: string): Position {
  const [, at, key = ""] = /^([^_]+)_(.*)$/.exec(cursor) ?? [];
  return [Number(at), Buffer.from(key, "base64url").toString().replaceAll("\0", "")];
}

function listedOnce(rows: ListedRow[], namespace: string): Listed[] {
  const byKey = new Map(rows.map(({ key, doc }) => [key, doc]));
  return [...byKey.values()].map((doc) => listed(decode(doc, namespace)));
}

export async function list(
  { database, scope, namespace }: OperationJournal,
  filter: ListFilter,
): Promise<Listed[]> {
  const { status = STATUSES, attention, before, after, limit = DEFAULT_LIMIT } = filter;
  const [since, until] = [Number(filter.since ?? FIRST[0]), Number(filter.until ?? LAST[0])];
  const [from, to] = [after ? positionOf(after) : FIRST, before ? positionOf(before) : LAST];
  const rows = await new Listings(database, scope).page({
    statuses: [status].flat(),
    attention,
    from: since > from[0] ? [since, ""] : from,
    to: until <= to[0] ? [until, ""] : to,
    order: after ? "oldest" : "newest",
    limit,
  });
  return listedOnce(after ? rows.reverse() : rows, namespace);
}

/** The newest operations that concern any of these objects. */
export async function linkedTo(journal: OperationJournal, ids: string[], since?: number): Promise<Listed[]> {
  const index = new LinkIndex(journal);
  const rows = await Promise.all(ids.map((id) => index.find(id, MAX_FOUND, since)));
  const newestFirst = rows.flat().sort((a, b) => b.created_at - a.created_at);
  return listedOnce(newestFirst, journal.namespace);
}

/** What the text names comes first. It is taken as the start of a key only if it names nothing. */
export async function find(journal: OperationJournal, given: string): Promise<Listed[]> {
  const text = given.trim();
  const [owners, linked] = await Promise.all([
    journal.store.keysOf(text),
    isLinkedId(text) ? linkedTo(journal, [text]) : [],
  ]);
  const keys = new Set([given, text, ...owners.slice(0, MAX_FOUND)]);
  const loaded = await Promise.all([...keys].map((key) => journal.load(key)));
  const named = loaded.flatMap((stored) => (stored ? [listed(stored.operation)] : []));
  const found = [...named, ...linked.filter(({ key }) => !keys.has(key))];
  if (found.length > 0 || text === "") return found.slice(0, MAX_FOUND);
  const rows = await new Listings(journal.database, journal.scope).startingWith(text, MAX_FOUND);
  return listedOnce(rows, journal.namespace);
}

/** A Checkout Session names its intent and not the charge, and an intent names only its latest charge. */
export async function intentOfCharge({ sender, clock }: Services, text: string): Promise<string | undefined> {
  if (!/^(?:ch|py)_\w+$/.test(text)) return undefined;
  const reader = { priority: "caller", deadline: clock.now() + CHARGE_WAIT_MS } as const;
  const { sends } = await sender.read(readOf({ headers: {} }, `/v1/charges/${text}`), reader);
  return idAt(sends.at(-1)?.answer.object, "payment_intent");
}

export function isRefund({ call }: Listed): boolean {
  return call === "POST /v1/refunds";
}

/** The one operation that a search means, if there is one. A payment stands for its refunds, which its story shows. */
export function bestMatch(found: Listed[], text: string): Listed | undefined {
  const exact = found.find(({ key }) => key === text);
  const meant =
    found.length > 1 && /^(?:pi|ch|py)_/.test(text) ? found.filter((one) => !isRefund(one)) : found;
  // The start of a key must not pass for the key: order-4 is not order-42.
  return exact ?? (meant.length === 1 && !meant[0]?.key.startsWith(text) ? meant[0] : undefined);
}
