import { DigestMap } from "./compact.js";
import type { Ledger } from "./ledger.js";
import type { Duplicate, DuplicateOptions, LedgerEntry, LedgerTotal, LoggedRequest } from "./types.js";

type Identify = NonNullable<DuplicateOptions["by"]>;

const REASONS: Record<Duplicate["reason"], string> = {
  same_key: "one idempotency key",
  same_details: "the same amount, party, description and metadata",
  same_identity: "the same identity",
};
const MAX_REPORTED = 20;

export function findDuplicates(ledger: Ledger, { by }: DuplicateOptions = {}): Duplicate[] {
  const failed = new Set<string>();
  for (const { kind, object } of ledger) if (kind.endsWith("_failure")) failed.add(object);
  const find = (reason: Duplicate["reason"], identify: Identify): Duplicate[] =>
    repeats(ledger, (entry) => (failed.has(entry.object) ? null : identify(entry))).map((entries) => ({
      reason,
      entries,
    }));
  if (by) return find("same_identity", by);
  const byKey = find("same_key", ({ key }) => key);
  const reported = new Set(byKey.flatMap(({ entries }) => entries.map(({ object }) => object)));
  const byDetails = find("same_details", details);
  return [
    ...byKey,
    ...byDetails.filter(({ entries }) => entries.some(({ object }) => !reported.has(object))),
  ];
}

function details({ amount, currency, party, description, metadata }: LedgerEntry): string {
  const pairs = Object.entries(metadata).sort(([a], [b]) => (a < b ? -1 : 1));
  return JSON.stringify([amount, currency, party, description, pairs]);
}

/** Holds only a digest and a position for each entry, so that a large ledger is not copied. */
function repeats(ledger: Ledger, identify: Identify): LedgerEntry[][] {
  const firsts = new DigestMap();
  const groups = new Map<number, LedgerEntry[]>();
  let position = -1;
  for (const entry of ledger) {
    position++;
    const identity = identify(entry);
    if (identity === null || identity === undefined) continue;
    const name = `${entry.kind} ${entry.account} ${identity}`;
    const first = firsts.get(name);
    if (first === undefined) firsts.set(name, position);
    else if (groups.has(first)) groups.get(first)?.push(entry);
    else groups.set(first, [ledger.at(first), entry]);
  }
  return [...groups.values()];
}

export function report(
  totals: readonly LedgerTotal[],
  duplicates: readonly Duplicate[],
  requests: readonly LoggedRequest[],
): string {
  const requestsById = new Map(requests.map((request) => [request.id, request]));
  const unshown = duplicates.length - MAX_REPORTED;
  return [
    totals.length === 0 ? "No money moved." : "Money moved, in minor units:",
    ...totals.map(({ kind, currency, count, amount }) => `  ${count} × ${kind}, ${amount} ${currency}`),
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
