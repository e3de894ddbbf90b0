import { hash } from "node:crypto";
import type { Duplicate, DuplicateOptions, LedgerEntry, LoggedRequest } from "./types.js";

const REASONS: Record<Duplicate["reason"], string> = {
  same_key: "one idempotency key",
  same_details: "the same amount, party, description and metadata",
  same_identity: "the same identity",
};
const MAX_REPORTED = 20;

export function findDuplicates(ledger: readonly LedgerEntry[], { by }: DuplicateOptions = {}): Duplicate[] {
  const failed = new Set(ledger.filter(({ kind }) => kind.endsWith("_failure")).map(({ object }) => object));
  const standing = ledger.filter(({ object }) => !failed.has(object));
  if (by) return repeats(standing, "same_identity", by);
  const byKey = repeats(standing, "same_key", ({ key }) => key);
  const reported = new Set(byKey.flatMap(({ entries }) => entries));
  const byDetails = repeats(standing, "same_details", details);
  return [...byKey, ...byDetails.filter(({ entries }) => entries.some((entry) => !reported.has(entry)))];
}

function details({ amount, currency, party, description, metadata }: LedgerEntry): string {
  const pairs = Object.entries(metadata).sort(([a], [b]) => (a < b ? -1 : 1));
  return JSON.stringify([amount, currency, party, description, pairs]);
}

function repeats(
  ledger: readonly LedgerEntry[],
  reason: Duplicate["reason"],
  identify: NonNullable<DuplicateOptions["by"]>,
): Duplicate[] {
  const firsts = new Map<string, LedgerEntry>();
  const groups = new Map<LedgerEntry, LedgerEntry[]>();
  for (const entry of ledger) {
    const identity = identify(entry);
    if (identity === null || identity === undefined) continue;
    // A digest, so that checking a large ledger does not copy it.
    const name = hash("sha1", `${entry.kind} ${entry.account} ${identity}`, "base64");
    const first = firsts.get(name);
    if (!first) firsts.set(name, entry);
    else if (groups.has(first)) groups.get(first)?.push(entry);
    else groups.set(first, [first, entry]);
  }
  return [...groups.values()].map((entries) => ({ reason, entries }));
}

export function report(
  ledger: readonly LedgerEntry[],
  duplicates: readonly Duplicate[],
  requests: readonly LoggedRequest[],
): string {
  const totals = new Map<string, { first: LedgerEntry; count: number; sum: number }>();
  for (const entry of ledger) {
    const name = `${entry.kind} ${entry.currency}`;
    const { first = entry, count = 0, sum = 0 } = totals.get(name) ?? {};
    totals.set(name, { first, count: count + 1, sum: sum + entry.amount });
  }
  const requestsById = new Map(requests.map((request) => [request.id, request]));
  const unshown = duplicates.length - MAX_REPORTED;
  return [
    ledger.length === 0 ? "No money moved." : "Money moved, in minor units:",
    ...[...totals.values()].map(
      ({ first, count, sum }) => `  ${count} × ${first.kind}, ${sum} ${first.currency}`,
    ),
    duplicates.length === 0 ? "No duplicates." : `Likely duplicates: ${duplicates.length}`,
    ...duplicates
      .slice(0, MAX_REPORTED)
      .flatMap(({ reason, entries }) => [
        `  ${entries.length} × ${entries[0]?.kind} with ${REASONS[reason]}:`,
        ...entries.map((entry) => `    ${describe(entry, requestsById.get(entry.requestId ?? ""))}`),
      ]),
    ...(unshown > 0 ? [`  and ${unshown} more`] : []),
  ].join("\n");
}

function describe(entry: LedgerEntry, request: LoggedRequest | undefined): string {
  return [
    `${entry.object}, ${entry.amount} ${entry.currency}`,
    request ? `${request.method} ${request.path} (${request.id})` : (entry.requestId ?? "no request"),
    entry.key === null ? "no key" : `key ${entry.key}`,
    ...(request?.fault ? [`met ${request.fault}`] : []),
  ].join(", ");
}
