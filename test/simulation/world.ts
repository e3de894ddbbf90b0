// One run, all decided by its seed: a storm of calls and faults, then calm, then the verdict.
import Stripe from "stripe";
import { systemClock } from "../../src/policy/clock.js";
import { createSimulator, FAULT_KINDS, QUIRK_NAMES, type Simulator } from "../../src/simulator/index.js";
import type { Database } from "../../src/store/database.js";
import { openDatabase } from "../../src/store/open.js";
import { APP_TABLE, appOf, HANDLED_EVENTS } from "./app.js";
import { Checker } from "./checker.js";
import { Dice } from "./dice.js";
import { Fleet, NO_MISHAPS } from "./fleet.js";
import { ACCOUNT, SCARCE } from "./kinds.js";
import { Purchase } from "./purchase.js";
import { DAY, HOUR, MINUTE, OUTSIDE, Scheduler, SECOND } from "./scheduler.js";

/** The first seeds make small runs, so that `npm test` gets through many. Large ones cost less for each operation. */
const SMALL_SEEDS = 1000;

export interface Verdict {
  operations: number;
  faults: string[];
  counts: Map<string, number>;
}

export async function simulate(seed: number, log?: (line: string) => void): Promise<Verdict> {
  const database = openDatabase(":memory:");
  await database.write(APP_TABLE);
  const world = new World(seed, database, log);
  await world.time.run(() => world.run()).catch((error) => world.checker.fault("run", error.stack));
  // After a run that broke off, a commit may be waiting for a timer that will never fire.
  if (world.checker.faults.length === 0) await database.close();
  return world.verdict();
}

export class World {
  readonly time = new Scheduler();
  readonly checker = new Checker(this);
  readonly dice: Dice;
  readonly database: Database;
  readonly fleet: Fleet;
  /** The scale of this run's long waits. */
  readonly horizonMs: number;
  sim: Simulator;

  readonly #seed: number;
  readonly #log: ((line: string) => void) | undefined;
  readonly #counts = new Map<string, number>();
  readonly #handlesEvents: boolean;
  #losesEvents: boolean;
  readonly #deliveredEvents = new Set<string>();
  readonly #purchases: Purchase[];
  #stormy = true;
  #busyUntil = 0;
  #stirredAt = 0;
  #nextTick: { at: number; cleared: boolean } | undefined;

  constructor(seed: number, database: Database, log?: (line: string) => void) {
    const dice = (this.dice = new Dice(seed));
    this.#seed = seed;
    this.#log = log;
    this.database = database;
    this.horizonMs = dice.pick([MINUTE, MINUTE, HOUR, 3 * DAY]);
    this.#handlesEvents = dice.chance(0.25);
    this.#losesEvents = dice.chance(0.25);
    const namespace = dice.pick(["", "", "shop"]);
    const rateLimit = dice.chance(0.05) ? 20 : undefined;
    this.fleet = new Fleet(this, (instance) => ({
      ...appOf(this, instance, this.#handlesEvents),
      namespace,
      rateLimit,
    }));
    this.#purchases = Array.from(
      { length: dice.between(3, seed <= SMALL_SEEDS ? 9 : 120) },
      (_, index) => new Purchase(this, `order-${index}`),
    );
  }

  async run(): Promise<void> {
    const { dice, time, fleet, checker } = this;
    this.sim = this.#createStripe();
    const stripe = new Stripe(this.sim.apiKey, this.sim.config);
    for (let count = dice.between(1, 4); count > 0; count--) fleet.launch();
    for (const purchase of this.#purchases) {
      checker.open(purchase);
      await time.sleep(250);
      await purchase.prepare(stripe);
    }
    await fleet.visit(({ once }) => once.tick());
    // A handler is owed the events since it was registered, as far as the two clocks can agree on that.
    const beganAt = Math.max(time.now, this.sim.clock.now());

    this.#changeWeather(dice.pick([0.5, 1, 2, 3]));
    const rushMs = dice.pick([100, 10 * SECOND, MINUTE]);
    await Promise.all(
      this.#purchases.map((one) => time.sleep(dice.between(0, rushMs)).then(() => one.live())),
    );
    await time.sleep(dice.spread(SECOND, this.horizonMs));

    this.#stormy = false;
    this.#clearWeather();
    this.trace("the faults stop");
    await time.sleep(Math.max(0, fleet.wholeAt - time.now, this.#busyUntil - time.now));
    this.stir();
    await time.sleep(3 * HOUR);
    await fleet.visit(({ once }) => once.tick().then(() => checker.checkCaughtUp(once)));
    await time.sleep(50 * DAY);
    // An effect that always fails is parked only after a number of ticks.
    for (let ticks = 0; ticks === 0 || (ticks < 50 && (await this.#owesTasks())); ticks++) {
      await time.sleep(HOUR);
      await fleet.visit(({ once }) => once.tick());
    }

    const books = await this.database.read<{ subject: string; attempt: number }>("SELECT * FROM books");
    await fleet.visit(({ once }) => checker.checkEnd(once, books));
    if (this.#handlesEvents) checker.checkEvents(books, this.#eventsSince(beganAt));
    for (const [kind, count] of Object.entries(this.sim.stats().faults)) this.count(`fault: ${kind}`, count);
    await this.sim.close();
  }

  #owesTasks(): Promise<boolean> {
    return this.fleet.visit(async ({ once }) => (await once.health()).tasks.owed > 0);
  }

  verdict(): Verdict {
    const { faults } = this.checker;
    return {
      operations: this.#purchases.length,
      faults,
      counts: this.#counts,
    };
  }

  count(branch: string, times = 1): void {
    this.#counts.set(branch, (this.#counts.get(branch) ?? 0) + times);
  }

  note(branch: string, ...details: unknown[]): void {
    this.count(branch);
    this.trace(branch, ...details);
  }

  trace(...parts: unknown[]): void {
    this.#log?.(`${new Date(this.time.now).toISOString().slice(5, -1)} ${parts.map(describe).join(" ")}`);
  }

  /** Work has been scheduled for then, so the calm is not counted from before it. */
  expect(at = 0): void {
    this.#busyUntil = Math.max(this.#busyUntil, at);
  }

  /** Workers tick often after a call, and ever more rarely as it recedes: weeks cost a few dozen ticks. */
  stir(): void {
    this.#stirredAt = this.time.now;
    if (this.#nextTick && this.#nextTick.at < this.time.now + 4 * SECOND) return;
    if (this.#nextTick) this.#nextTick.cleared = true;
    this.#scheduleTick();
  }

  #scheduleTick(): void {
    const { dice, time, fleet } = this;
    const quietMs = Math.min(Math.max(time.now - this.#stirredAt, 2 * SECOND), 3 * DAY);
    const tick = () => {
      this.#scheduleTick();
      this.sim.catchUp();
      const budgetMs = this.#stormy && dice.chance(0.2) ? dice.spread(10, 20 * SECOND) : undefined;
      this.#background(fleet.visit(({ once }) => once.tick({ budgetMs })));
    };
    this.#nextTick = time.after(dice.between(quietMs >> 1, 2 * quietMs), tick, OUTSIDE);
  }

  #background(work: Promise<unknown>): void {
    work.catch((error) => {
      if (error.code !== "journal_unavailable" && error.code !== "closed")
        this.checker.fault("worker", error.stack);
    });
  }

  #createStripe(): Simulator {
    const { dice, time } = this;
    const skewMs = dice.between(-2 * MINUTE, 2 * MINUTE);
    const quirks = QUIRK_NAMES.filter(() => dice.chance(0.3));
    for (const quirk of quirks) this.note(`quirk: ${quirk}`);
    const rate = () => dice.pick([0, 0.1, 0.5]);
    const webhooks = {
      to: (request: Request) => this.#deliver(request),
      payload: dice.chance(0.2) ? ("thin" as const) : ("snapshot" as const),
      repeatRate: rate(),
      reorderRate: rate(),
      earlyRate: rate(),
      dropRate: rate(),
      delayMs: dice.spread(SECOND, this.horizonMs),
    };
    return createSimulator({
      seed: this.#seed,
      clock: { now: () => time.now + skewMs, sleep: systemClock.sleep },
      accounts: [ACCOUNT],
      quirks: Object.fromEntries(quirks.map((quirk) => [quirk, true])),
      webhooks: dice.chance(0.5) ? webhooks : undefined,
      events: {
        lateRate: rate() / 2,
        lagMs: dice.spread(SECOND, 10 * MINUTE),
        missingRate: this.#losesEvents ? 0.3 : 0,
      },
      rateLimit: dice.chance(0.1) ? { perSecond: 10, concurrent: 5 } : undefined,
      slowMs: dice.spread(2 * SECOND, MINUTE),
      finishLaterMs: dice.spread(SECOND, Math.min(this.horizonMs, 30 * HOUR)),
    });
  }

  async #deliver(request: Request): Promise<Response> {
    const { id, type } = this.#handlesEvents ? await request.clone().json() : {};
    const response = await this.fleet.visit(({ once }) => once.webhook(request));
    if (response?.ok && HANDLED_EVENTS.includes(type)) this.#deliveredEvents.add(id);
    this.count(`webhook: ${response?.status ?? "unanswered"}`);
    return response ?? new Response(null, { status: 502 });
  }

  #eventsSince(beganAt: number) {
    return this.sim
      .objects("event")
      .filter(({ type, created }) => HANDLED_EVENTS.includes(type) && created * 1000 > beganAt)
      .map(({ id, account }) => ({
        id,
        known: this.#deliveredEvents.has(id) || (!account && !this.#losesEvents),
      }));
  }

  #clearWeather(): void {
    this.sim.faults.clear();
    this.sim.restoreApiKey();
    this.fleet.mishaps = NO_MISHAPS;
  }

  /** Each spell has a few kinds of trouble at high rates. All kinds at once, thinly, would rarely meet in one key. */
  #changeWeather(severity: number): void {
    if (!this.#stormy) return;
    const { dice, time, sim, fleet, horizonMs } = this;
    const some = (rate: number) => (dice.chance(0.4) ? rate * severity * dice.next() : 0);
    this.#clearWeather();
    const kinds = Array.from({ length: dice.between(1, 4) }, () => dice.pick(FAULT_KINDS));
    sim.faults.random(
      Object.fromEntries(kinds.map((kind) => [kind, (0.2 * severity * dice.next()) / kinds.length])),
    );
    sim.setBalance(dice.pick([0, 1e9]), SCARCE);
    fleet.mishaps = {
      crash: some(0.02),
      freeze: some(0.02),
      storeError: some(0.08),
      refused: some(0.2),
      straggler: some(0.12),
      effectError: some(0.2),
      jinx: 0.1 * severity,
    };

    const trouble = dice.weighted({
      none: 30,
      outage: 4,
      expiredKey: 3,
      storeDown: 2,
      deploy: 2,
      polling: 1,
      downtime: 2,
    });
    if (trouble !== "none") this.note(`spell: ${trouble}`);
    if (trouble === "outage") sim.faults.outage({ kind: dice.pick(FAULT_KINDS) });
    if (trouble === "expiredKey") sim.expireApiKey();
    if (trouble === "storeDown") fleet.mishaps.storeError = 1;
    if (trouble === "downtime") {
      const outlastsEvents = dice.chance(0.1);
      this.#losesEvents ||= outlastsEvents;
      fleet.goDown(outlastsEvents ? 31 * DAY : dice.between(20 * HOUR, 3 * DAY));
    }
    if (trouble === "deploy") this.#background(fleet.visit((instance) => fleet.replace(instance)));
    if (trouble === "polling") {
      const poll = async (instance) => {
        instance.once.start();
        await time.sleep(dice.spread(SECOND, 20 * SECOND));
        await fleet.replace(instance);
      };
      this.#background(fleet.visit(poll));
    }
    const lastsMs =
      dice.spread(SECOND / 2, 20 * SECOND) + Math.min(time.now - (this.#stirredAt || time.now), horizonMs);
    time.after(lastsMs, () => this.#changeWeather(severity), OUTSIDE);
  }
}

/** A saved operation is shown by its last attempt, for whoever reads a replay. The checker never sees it. */
function describe(part): string {
  if (typeof part !== "object") return String(part);
  const { owner, attempts } = JSON.parse(part.doc);
  const { order: _order, history, value, error, step, next, ...attempt } = attempts.at(-1);
  const shown = {
    ...attempt,
    next: next && true,
    step: step && { ...step, request: undefined },
    value: value?.status,
    error: error && (error.code ?? error.statusCode ?? error.type),
    last: history
      .slice(-2)
      .map((entry) => entry.detail ?? `${entry.verdict}${entry.replayed ? " replayed" : ""}`),
  };
  return `${part.key} v${part.version}${owner ? " leased" : ""} ${JSON.stringify(shown).replaceAll('"', "")}`;
}
