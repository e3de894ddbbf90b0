import { Archive } from "./archive.js";
import type { LedgerEntry, LedgerTotal } from "./types.js";

/** Every movement of money, oldest first. */
export class Ledger implements Iterable<LedgerEntry> {
  readonly #archive = new Archive();
  readonly #totals = new Map<string, LedgerTotal>();

  add(entry: LedgerEntry): void {
    const { kind, currency } = entry;
    const { count = 0, amount = 0 } = this.#totals.get(`${kind} ${currency}`) ?? {};
    this.#totals.set(`${kind} ${currency}`, {
      kind,
      currency,
      count: count + 1,
      amount: amount + entry.amount,
    });
    this.#archive.add(JSON.stringify(entry));
  }

  at(position: number): LedgerEntry {
    return JSON.parse(this.#archive.get(position));
  }

  totals(): LedgerTotal[] {
    return [...this.#totals.values()];
  }

  *[Symbol.iterator](): Iterator<LedgerEntry> {
    for (let position = 0; position < this.#archive.length; position++) yield this.at(position);
  }
}
