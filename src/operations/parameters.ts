// Whether two orders ask for the same thing. The order of fields and the API version do not matter.
import { digest } from "../stripe/names.js";
import { accountOf, fieldOf, fieldsOf, pathOf } from "../stripe/request.js";
import type { Order } from "./model.js";

export function callOf({ kind, request }: Order): string {
  return kind === "pay" ? "pay" : `${request.method} ${pathOf(request)}`;
}

/** The names of the fields in which `asked` differs from `stored`. */
export function differences(stored: Order, asked: Order): string[] {
  const sameCall = stored.adopted
    ? stored.request.path === asked.request.path
    : callOf(stored) === callOf(asked);
  if (!sameCall) return [`the call (${callOf(stored)})`];
  const account = accountOf(stored.request) === accountOf(asked.request) ? [] : ["stripeAccount"];
  if (stored.adopted) {
    const differing = [...fieldsOf(stored.request)].filter(([name, found]) => {
      const wanted = fieldOf(asked.request, name) ?? found;
      return (name === "currency" ? wanted.toLowerCase() : wanted) !== found;
    });
    return [...account, ...differing.map(([name]) => name)];
  }
  if (stored.fingerprint !== undefined) {
    const same = stored.fingerprint === fingerprintOf({ ...asked, ignore: stored.ignore });
    return same ? account : [...account, "parameters that have been pruned"];
  }
  if (stored.request.body === asked.request.body && stored.request.path === asked.request.path)
    return account;
  const ignore = [...(stored.ignore ?? []), ...(asked.ignore ?? [])];
  const [before, after] = [compared(stored, ignore), compared(asked, ignore)];
  const names = new Set([...before.keys(), ...after.keys()]);
  return [...account, ...[...names].filter((name) => before.get(name) !== after.get(name))];
}

export function fingerprintOf(order: Order): string {
  return digest([...compared(order, order.ignore ?? [])].sort(([a], [b]) => (a < b ? -1 : 1)));
}

function compared({ request }: Order, ignore: string[]): Map<string, string> {
  const fields = fieldsOf(request);
  // `metadata.sent_at` is how many people would write `metadata[sent_at]`.
  const ignored = [
    "metadata[payonce]",
    ...ignore,
    ...ignore.map((name) => name.replace(/\.([^.]+)/g, "[$1]")),
  ];
  for (const name of fields.keys()) {
    if (ignored.some((prefix) => name === prefix || name.startsWith(`${prefix}[`))) fields.delete(name);
  }
  return fields;
}
