// How far each protocol is explored. The states multiply by ten or more with each fault, and with each call.
import { PLANS } from "./subscriptions.js";
import type { Bound } from "./world.js";

export type Check = Bound & { protocol: string };

function checks(protocols: string[], bound: Omit<Bound, "processes">): Check[] {
  return protocols.map((protocol) => ({ protocol, processes: 2, ...bound }));
}

/** For `npm run check:model`, the longest first. docs/proof.md has the same table. */
export const FULL: Check[] = [
  ...checks(["pay", "pay-invoice", "full-refund"], { calls: 2, faults: 3 }),
  ...checks(["charge", "delete"], { calls: 2, faults: 3, restore: true }),
  ...checks(["pay", "pay-invoice", "full-refund"], { calls: 2, faults: 2, restore: true }),
  ...checks(["pay-hold", "confirm", "confirmed-intent", "partial-refund"], { calls: 2, faults: 2 }),
  ...checks(["pay-3ds", "pay-debit"], { calls: 2, faults: 1, restore: true }),
  ...checks(["confirm", "pay-invoice"], { calls: 2, faults: 2, rulings: true }),
  ...checks(["charge", "delete", "full-refund"], { calls: 2, faults: 2, rulings: true, pruning: true }),
  ...checks(["pay-invoice", "confirm", "charge", "delete", "full-refund"], {
    calls: 2,
    faults: 2,
    restore: true,
    rulings: true,
  }),
  ...checks(["pay", "charge"], { calls: 4, faults: 1 }),
  ...checks(["confirm"], { calls: 3, faults: 1, rulings: true }),
  ...checks(["pay"], { calls: 3, faults: 1, pruning: true }),
  ...checks(Object.keys(PLANS), { calls: 3, faults: 1 }),
];

/** For `npm test`. */
export const QUICK: Check[] = [
  ...checks(["pay", "delete"], { calls: 2, faults: 1 }),
  ...checks(["charge"], { calls: 2, faults: 1, rulings: true, pruning: true }),
];
