// One run, all decided by its seed: a storm of calls and faults, perhaps a twist and a second storm, then calm, then
// the verdict.
import Stripe from "stripe";
import { systemClock } from "../../src/policy/clock.js";
import { createSimulator, QUIRK_NAMES, type Simulator } from "../../src/simulator/index.js";
import type { Database } from "../../src/store/database.js";
import { type DatabaseOption, openDatabase } from "../../src/store/open.js";
import { APP_TABLE, appOf, HANDLED_EVENTS } from "./app.js";
import { Backup } from "./backup.js";
import { Checker } from "./checker.js";
import { Dice } from "./dice.js";
import { Fleet } from "./fleet.js";
import { ACCOUNT } from "./kinds.js";
import { MIRROR_TABLE, Mirror } from "./mirror.js";
import { Purchase } from "./purchase.js";
import { Regular } from "./regular.js";
import { type Scenario, type Scope, scenarioOf } from "./scenario.js";
import { DAY, HOUR, MINUTE, OUTSIDE, Scheduler, SECOND } from "./scheduler.js";
import { SUBSCRIBER, Subscriber } from "./subscriber.js";
import { Weather } from "./weather.js";

export interface Verdict {
  operations: number;
  faults: string[];
  counts: Map<string, number>;
}

interface Options extends Scope {
  /** An empty database. On anything but the default, a seed does not repeat exactly. */
  database?: DatabaseOption;
  log?: (line: string) => void;
}

export async function simulate(seed: number, options: Options = {}): Promise<Verdict> {
  const world = new World(seed, options);
  const { database, time, checker } = world;
  const journals = world.twin ? [database, world.twin] : [database];
  for (const journal of journals) for (const table of [APP_TABLE, MIRROR_TABLE]) await journal.write(table);
  await time.run(() => world.run()).catch((error) => checker.fault("run", error.stack));
  // After a run that broke off, a commit may be waiting for a timer that will never fire.
  if (checker.faults.length === 0) for (const journal of journals) await journal.close();
  return world.verdict();
}

export class World {
  readonly time = new Scheduler();
  readonly checker = new Checker(this);
  readonly mirror = new Mirror(this);
  readonly seed: number;
  readonly dice: Dice;
  readonly scenario: Scenario;
  readonly horizonMs: number;
  readonly database: Database;
  /** The second journal, in a run that has two. */
  readonly twin: Database | undefined;
  readonly fleet: Fleet;
  sim: Simulator;
  /** A plain client, for all that is done at Stripe without payonce. */
  stripe: Stripe;
  losesEvents: boolean;
  /** Against its documentation, Stripe saves no decline under its key. */
  forgetsDeclines: boolean;
  /** How old the backup was when it was restored. */
  forgottenMs = 0;

  readonly #log: Options["log"];
  readonly #weather = new Weather(this);
  readonly #counts = new Map<string, number>();
  readonly #deliveredEvents = new Set<string>();
  readonly #purchases: (Purchase | Subscriber)[];
  readonly #regulars: Regular[];
  #busyUntil = 0;
  #stirredAt = 0;
  #nextTick: { at: number; cleared: boolean } | undefined;

  constructor(seed: number, { database = ":memory:", log, ...scope }: Options) {
    this.seed = seed;
    this.dice = new Dice(seed);
    this.#log = log;
    this.scenario = scenarioOf(seed, this.dice, scope);
    const { horizonMs, namespace, rateLimit, operations } = this.scenario;
    this.horizonMs = horizonMs;
    const clock = { ...systemClock, now: () => this.time.now };
    this.database = openDatabase(database, clock);
    this.twin = this.scenario.twist === "twin" ? openDatabase(":memory:", clock) : undefined;
    this.losesEvents = this.dice.chance(0.25);
    this.fleet = new Fleet(this, (instance) => ({ ...appOf(this, instance), namespace, rateLimit }));
    this.#purchases = Array.from({ length: operations }, (_, index) =>
      scope.kinds?.includes(SUBSCRIBER)
        ? new Subscriber(this, index)
        : new Purchase(this, index, scope.kinds),
    );
    this.#regulars = this.scenario.keyless ? [0, 1].map((index) => new Regular(this, index)) : [];
  }

  async run(): Promise<void> {
    const { dice, time, fleet, checker, scenario } = this;
    this.note(`twist: ${scenario.twist}`, JSON.stringify({ losesEvents: this.losesEvents, ...scenario }));
    this.sim = this.#createStripe();
    this.stripe = new Stripe(this.sim.apiKey, this.sim.config);
    const backup = new Backup(this.database);
    if (scenario.twist === "loss") await this.outside(() => backup.take());
    fleet.wrongClockMs = scenario.wrongClockMs;
    for (let count = dice.between(1, 4); count > 0; count--) fleet.launch(this.database);
    for (const purchase of this.#purchases) {
      if (purchase instanceof Purchase) checker.open(purchase);
      await purchase.prepare();
    }
    await time.sleep(HOUR);
    await fleet.visit(({ once }) => once.tick());
    // A handler is owed the events since it was registered, as far as the clocks can agree on that.
    const beganAt = Math.max(time.now + scenario.wrongClockMs + scenario.hostSkewMs, this.sim.clock.now());

    if (scenario.twist === "none") await this.#storm(this.#purchases);
    else if (scenario.twist === "prune") await this.#stormsAroundPruning();
    else if (this.twin) await this.#stormsOnTwins(this.twin);
    else await this.#stormsAroundRestore(backup);
    await this.#calm();

    const books = await this.outside(() =>
      this.database.read<{ subject: string; attempt: number }>("SELECT * FROM books"),
    );
    await fleet.visit(({ once }) => checker.checkEnd(once, books));
    if (scenario.handlesEvents) checker.checkEvents(books, this.#eventsSince(beganAt));
    for (const one of this.#purchases) if (one instanceof Subscriber) await one.check();
    for (const regular of this.#regulars) await fleet.visit(({ once }) => regular.check(once));
    if (scenario.syncs) await this.mirror.checkEnd();
    for (const [kind, count] of Object.entries(this.sim.stats().faults)) this.count(`fault: ${kind}`, count);
    await this.sim.close();
  }

  async #storm(purchases: (Purchase | Subscriber)[], meanwhile?: Promise<unknown>): Promise<void> {
    const { dice, time, fleet } = this;
    this.stir();
    this.#weather.change(dice.pick([0.5, 1, 2, 3]));
    const rushMs = dice.pick([100, 10 * SECOND, MINUTE]);
    const lives = purchases.map((one) => time.sleep(dice.between(0, rushMs)).then(() => one.live()));
    await Promise.all([
      ...lives,
      ...this.#regulars.map((one) => one.live()),
      meanwhile,
      this.scenario.syncs && this.mirror.churn(),
    ]);
    await time.sleep(dice.spread(SECOND, this.horizonMs));
    this.#weather.clear();
    this.trace("the faults stop");
    await time.sleep(Math.max(0, fleet.wholeAt - time.now, this.#busyUntil - time.now));
  }

  async #calm(): Promise<void> {
    const { time, fleet } = this;
    const owesTasks = () => fleet.visit(async ({ once }) => (await once.health()).tasks.owed > 0);
    for (const waitMs of [10 * MINUTE, HOUR]) {
      await time.sleep(waitMs);
      await fleet.visit(({ once }) => once.tick());
    }
    await time.sleep(2 * HOUR);
    await this.#goOnSelling();
    await this.#checkCaughtUp();
    await time.sleep(50 * DAY);
    // An effect that always fails is parked only after a number of ticks.
    for (let ticks = 0; ticks === 0 || (ticks < 50 && (await owesTasks())); ticks++) {
      await time.sleep(HOUR);
      await fleet.visit(({ once }) => once.tick());
    }
  }

  /** Soon after the faults have stopped, nothing waits for payonce. What has only just come due gets a minute. */
  async #checkCaughtUp(): Promise<void> {
    const { time, fleet, checker } = this;
    const look = () => fleet.visit(({ once }) => once.tick().then(() => checker.lagging(once)));
    const before = await look();
    if (!before?.size) return;
    await time.sleep(MINUTE);
    for (const [key, problem] of (await look()) ?? []) if (before.has(key)) checker.fault(key, problem);
  }

  /** A journal that has forgotten finds that out when it next makes an object of the same kind. */
  async #goOnSelling(): Promise<void> {
    const forgotten = this.#purchases.filter(
      (one): one is Purchase => one instanceof Purchase && one.forgotten,
    );
    if (forgotten.length === 0) return;
    await this.time.sleep(7 * HOUR);
    for (const purchase of new Map(forgotten.map((one) => [one.list, one])).values())
      if (purchase.list) await this.fleet.visit(({ once }) => purchase.orderAnother(once));
    await this.time.sleep(HOUR);
  }

  async #stormsAroundPruning(): Promise<void> {
    await this.#storm(this.#purchases);
    await this.#calm();
    await this.fleet.visit(({ once }) => this.checker.checkPruning(once));
    await this.#storm(this.#purchases.filter(() => this.dice.chance(0.5)));
  }

  async #stormsAroundRestore(backup: Backup): Promise<void> {
    const { dice, time, fleet, scenario } = this;
    const soon = () => time.sleep(dice.spread(10, dice.pick([MINUTE, this.horizonMs])), OUTSIDE);
    let takenAt = -Infinity;
    const take = async () => {
      if (scenario.twist === "loss") return;
      await soon();
      await this.outside(() => backup.take());
      takenAt = time.now;
      this.trace("a backup is taken");
    };
    const restore = async () => {
      fleet.goDown(MINUTE);
      await time.sleep(SECOND, OUTSIDE);
      const keys = await this.outside(() => backup.restore());
      this.trace("the backup is restored");
      this.forgottenMs = time.now - takenAt;
      // A virtual machine that is resumed has its old clock too.
      if (scenario.twist === "lateRestore" && dice.chance(0.3)) {
        this.note("the clock is set back", this.forgottenMs);
        fleet.wrongClockMs -= this.forgottenMs;
        fleet.sentBlind = new Set();
        // What was still scheduled in the backup comes due that much later.
        if (this.#busyUntil > takenAt) this.#busyUntil += this.forgottenMs;
      }
      for (const purchase of this.#purchases) purchase.restored(keys.has(purchase.key));
      this.#deliveredEvents.clear();
      this.losesEvents ||= scenario.twist !== "restore";
    };
    if (scenario.twist !== "lateRestore" && dice.chance(0.5)) {
      await this.#storm(this.#purchases, take().then(soon).then(restore));
    } else {
      await this.#storm(this.#purchases, take());
      if (scenario.twist !== "restore") await time.sleep(dice.spread(HOUR, 45 * DAY));
      await restore();
      await time.sleep(MINUTE + 5 * SECOND);
    }
    await this.#storm(this.#purchases.filter(({ forgotten }) => forgotten));
  }

  async #stormsOnTwins(twin: Database): Promise<void> {
    const { dice, time, fleet } = this;
    for (let count = dice.between(1, 2); count > 0; count--) fleet.launch(twin);
    for (const purchase of this.#purchases) purchase.restored(true);
    await this.#storm(this.#purchases);
    this.trace("the second journal is shut down");
    fleet.retired = twin;
    fleet.goDown(MINUTE);
    this.#deliveredEvents.clear();
    this.losesEvents = true;
    await time.sleep(MINUTE + 5 * SECOND);
    await this.#storm(this.#purchases.filter(() => dice.chance(0.5)));
  }

  /** Does work on the database itself, which on PostgreSQL takes real time. */
  outside<T>(work: () => Promise<T>): Promise<T> {
    this.time.host = OUTSIDE;
    return this.database.dialect === "sqlite" ? work() : this.time.waitFor(work());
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

  /** How often the branches whose names begin so have been reached. */
  counted(prefix: string): number {
    return [...this.#counts].reduce(
      (sum, [branch, times]) => sum + (branch.startsWith(prefix) ? times : 0),
      0,
    );
  }

  note(branch: string, ...details: unknown[]): void {
    this.count(branch);
    this.trace(branch, ...details);
  }

  get traces(): boolean {
    return this.#log !== undefined;
  }

  trace(...parts: unknown[]): void {
    this.#log?.(`${new Date(this.time.now).toISOString().slice(5, -1)} ${parts.join(" ")}`);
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

  /** The time since the last call. */
  get quietMs(): number {
    return this.time.now - this.#stirredAt;
  }

  #scheduleTick(): void {
    const { dice, time, fleet } = this;
    const quietMs = Math.min(Math.max(this.quietMs, 2 * SECOND), 4 * DAY);
    const longestMs = (this.#weather.stormy ? 2 : 5) * quietMs;
    const tick = () => {
      this.#scheduleTick();
      this.sim.catchUp();
      const budgetMs = this.#weather.stormy && dice.chance(0.2) ? dice.spread(10, 20 * SECOND) : undefined;
      this.background(fleet.visit(({ once }) => once.tick({ budgetMs })));
    };
    this.#nextTick = time.after(dice.between(quietMs >> 1, longestMs), tick, OUTSIDE);
  }

  background(work: Promise<unknown>): void {
    work.catch((error) => {
      if (error.code !== "journal_unavailable" && error.code !== "closed")
        this.checker.fault("worker", error.stack);
    });
  }

  #createStripe(): Simulator {
    const { dice, time } = this;
    const quirks = QUIRK_NAMES.filter(() => dice.chance(0.3));
    this.forgetsDeclines = quirks.includes("declineAs400") && quirks.includes("oddRefusalsUnsaved");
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
    const hasWebhooks = dice.chance(0.5);
    const [lateRate, lagMs] = [rate() / 2, dice.spread(SECOND, 10 * MINUTE)];
    return createSimulator({
      seed: this.seed,
      clock: { now: () => time.now + this.scenario.stripeSkewMs, sleep: systemClock.sleep },
      accounts: [ACCOUNT],
      quirks: Object.fromEntries(quirks.map((quirk) => [quirk, true])),
      webhooks: hasWebhooks ? webhooks : undefined,
      events: { lateRate, lagMs, missingRate: this.losesEvents ? 0.3 : 0 },
      rateLimit: dice.chance(0.1) ? { perSecond: 10, concurrent: 5 } : undefined,
      slowMs: dice.spread(2 * SECOND, MINUTE),
      finishLaterMs: dice.spread(SECOND, Math.min(this.horizonMs, 30 * HOUR)),
    });
  }

  async #deliver(request: Request): Promise<Response> {
    const { id, type, created } = this.scenario.handlesEvents ? await request.clone().json() : {};
    // The simulator's retries wait for a tick, which may be weeks away. Stripe sends no event after 30 days.
    if (created * 1000 + 30 * DAY < this.time.now) return new Response();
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
        known: this.#deliveredEvents.has(id) || (!account && !this.losesEvents),
      }));
  }
}
