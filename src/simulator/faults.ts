import type { Clock } from "../policy/clock.js";
import { matches } from "./match.js";
import { STREAMS, seededRandom } from "./random.js";
import * as schemas from "./schemas.js";
import {
  FAULT_KINDS,
  type FaultKind,
  type FaultRates,
  type FaultRule,
  type Faults,
  type LoggedRequest,
} from "./types.js";

const PASSING_KINDS = FAULT_KINDS.filter((kind) => kind !== "forbidden" && kind !== "request_failed_402");

/** Decides which fault, if any, each request meets. */
export class FaultPlan implements Faults {
  readonly #clock: Clock;
  readonly #random: () => number;
  #rules: (FaultRule & { times: number; skip: number })[] = [];
  #rates: [FaultKind, number][] = [];
  #outage: { kind: FaultKind; until: number } | undefined;

  constructor(clock: Clock, seed: number) {
    this.#clock = clock;
    this.#random = seededRandom(seed, STREAMS.faults);
  }

  add(...rules: FaultRule[]): void {
    schemas.check("fault", schemas.faultRules, rules);
    for (const rule of rules) this.#rules.push({ ...rule, times: rule.times ?? 1, skip: rule.skip ?? 0 });
  }

  random(rates: FaultRates): void {
    schemas.check("fault rates", schemas.faultRates, rates);
    this.#rates =
      typeof rates === "number"
        ? PASSING_KINDS.map((kind) => [kind, rates / PASSING_KINDS.length])
        : FAULT_KINDS.map((kind) => [kind, rates[kind] ?? 0]);
  }

  outage(options: { forMs?: number; kind?: FaultKind } = {}): void {
    const { forMs = Infinity, kind = "unavailable" } = schemas.check("outage", schemas.outage, options);
    this.#outage = { kind, until: this.#clock.now() + forMs };
  }

  clear(): void {
    this.#rules = [];
    this.#rates = [];
    this.#outage = undefined;
  }

  draw(request: LoggedRequest): Pick<FaultRule, "kind" | "delayMs"> | undefined {
    if (this.#outage && request.at < this.#outage.until) return this.#outage;
    for (const rule of this.#rules) {
      if (rule.times <= 0 || !matches(rule, request) || rule.skip-- > 0) continue;
      rule.times--;
      return rule;
    }
    let draw = this.#random();
    for (const [kind, rate] of this.#rates) {
      draw -= rate;
      if (draw < 0) return { kind };
    }
    return undefined;
  }
}
