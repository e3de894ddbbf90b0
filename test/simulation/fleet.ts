// Several instances of the real engine. All that passes between one and the database or Stripe passes a named
// point, where the instance may crash or freeze.
import type { PayOnce, PayOnceOptions } from "../../src/api.js";
import { PayOnceError } from "../../src/errors.js";
import { assemble } from "../../src/payonce.js";
import { FAULT_KINDS } from "../../src/simulator/index.js";
import type { Database } from "../../src/store/database.js";
import type { OperationRow } from "../../src/store/rows.js";
import { Changes } from "./changes.js";
import { DAY, type Host, MINUTE, OUTSIDE, SECOND } from "./scheduler.js";
import type { World } from "./world.js";

export interface Instance extends Host {
  name: string;
  once: PayOnce;
  /** The journal itself, and the instance's own way to it. */
  journal: Database;
  database: Database;
  /** Those who wait for an answer from it. */
  callers: Set<() => void>;
  /** Stripe has answered it, and so told it the time. */
  hasReply?: boolean;
}

/** The chance of each mishap at each point. */
export const NO_MISHAPS = {
  crash: 0,
  freeze: 0,
  storeError: 0,
  refused: 0,
  straggler: 0,
  effectError: 0,
  jinx: 0,
};

export const INJECTED = "injected by the simulation";

export class Fleet {
  mishaps = NO_MISHAPS;
  /** How far the clocks of the instances that start from now on are all wrong together. */
  wrongClockMs = 0;
  /** A journal on which no instance starts any more. */
  retired: Database | undefined;
  /** The paths that Stripe has at some time refused to show. */
  readonly refusedReads = new Set<string>();
  /** Once the clock has gone back with a backup: the keys, or failing that the Stripe keys, that a process sent before it had any reply. */
  sentBlind: Set<string> | undefined;
  readonly #world: World;
  readonly #options: (instance: Instance) => Partial<PayOnceOptions>;
  readonly #serving: Instance[] = [];
  /** Those that are closing, too. */
  readonly #running = new Set<Instance>();
  readonly #keysSent = new Set<string>();
  readonly #changes = new Changes();
  #downUntil = 0;
  #thawedAt = 0;
  #started = 0;

  constructor(world: World, options: (instance: Instance) => Partial<PayOnceOptions>) {
    this.#world = world;
    this.#options = options;
  }

  /** Starts an instance, as soon as the fleet is not down. */
  launch(journal: Database, afterMs = 0): void {
    const { time, sim, dice, scenario } = this.#world;
    const instance = {
      name: `i${++this.#started}`,
      alive: true,
      frozenUntil: 0,
      skewMs: 0,
      journal,
      callers: new Set(),
    } as Instance;
    const boot = () => {
      if (time.now < this.#downUntil) return void time.after(this.#downUntil - time.now, boot);
      if (journal === this.retired) return;
      instance.skewMs = this.wrongClockMs + dice.between(-scenario.hostSkewMs, scenario.hostSkewMs);
      instance.database = this.#databaseOf(instance);
      const options = {
        apiKey: sim.apiKey,
        // Never opened. To be told ":memory:" would turn off all that guards against a lost journal.
        database: "journal.db",
        webhookSecret: sim.webhooks.secret,
        stripe: { ...sim.config, httpClient: this.#wireOf(instance) },
        policy: { random: dice.next },
        ...this.#options(instance),
      };
      instance.once = assemble(options, () => instance.database);
      this.#serving.push(instance);
      this.#running.add(instance);
    };
    time.after(afterMs, boot, instance);
  }

  /** Runs `work` in some instance. Gives `undefined` if none is up, or if it dies first. */
  visit<T>(work: (instance: Instance) => Promise<T>): Promise<T | undefined> {
    const { time, dice } = this.#world;
    const instance = dice.pick(this.#serving);
    if (!instance) return Promise.resolve(undefined);
    return new Promise((resolve, reject) => {
      const hangUp = () => resolve(undefined);
      const reply = (settle) => (result) => {
        instance.callers.delete(hangUp);
        if (instance.alive) time.after(0, () => settle(result), OUTSIDE);
      };
      instance.callers.add(hangUp);
      time.after(0, () => void work(instance).then(reply(resolve), reply(reject)), instance);
    });
  }

  /** Closes the instance in good order, and starts its successor meanwhile. */
  async replace(instance: Instance): Promise<void> {
    if (!this.#serving.includes(instance)) return;
    this.#withdraw(instance);
    await instance.once.close();
    this.#world.time.after(1, () => this.#end(instance));
  }

  /** Kills every instance, and starts none for this long. */
  goDown(forMs: number): void {
    this.#downUntil = Math.max(this.#downUntil, this.#world.time.now + forMs);
    for (const instance of this.#running) this.#crash(instance);
  }

  /** When no instance is frozen or kept down any longer. */
  get wholeAt(): number {
    return Math.max(this.#downUntil, this.#thawedAt);
  }

  /** Whether the instance lives through the point. */
  pass(instance: Instance, point: string): boolean {
    const { time, dice, horizonMs } = this.#world;
    if (!instance.alive) return false;
    if (dice.chance(this.mishaps.crash)) {
      this.#world.note(`crash ${point}`, instance.name);
      this.#crash(instance);
    } else if (instance.frozenUntil <= time.now && dice.chance(this.mishaps.freeze)) {
      const forMs = dice.spread(5 * SECOND, dice.chance(0.8) ? MINUTE : Math.min(horizonMs, 2 * DAY));
      this.#world.note(`freeze ${point}`, instance.name, forMs);
      instance.frozenUntil = time.now + forMs;
      this.#thawedAt = Math.max(this.#thawedAt, instance.frozenUntil);
    }
    return instance.alive;
  }

  #withdraw(instance: Instance): void {
    this.#serving.splice(this.#serving.indexOf(instance), 1);
    this.launch(instance.journal, this.#world.dice.spread(10, 5 * SECOND));
  }

  #crash(instance: Instance): void {
    if (this.#serving.includes(instance)) this.#withdraw(instance);
    this.#end(instance);
  }

  #end(instance: Instance): void {
    instance.alive = false;
    this.#running.delete(instance);
    for (const hangUp of instance.callers) this.#world.time.after(0, hangUp, OUTSIDE);
  }

  #latencyMs(usualMs: number): number {
    const { dice } = this.#world;
    return dice.chance(0.03) ? dice.spread(usualMs, 100 * usualMs) : dice.between(0, usualMs);
  }

  /** Brings the end of work that was done outside back into the instance. */
  #bringBack<T>(instance: Instance, work: Promise<T>, usualMs: number, point?: string): Promise<T> {
    return new Promise((resolve, reject) => {
      const back = (settle) => (result) => {
        if (point) this.pass(instance, point);
        this.#world.time.after(this.#latencyMs(usualMs), () => settle(result), instance);
      };
      work.then(back(resolve), back(reject));
    });
  }

  #databaseOf(instance: Instance): Database {
    const { time, dice, scenario } = this.#world;
    const { journal: database } = instance;
    const skewMs = scenario.sharesClock ? this.wrongClockMs : instance.skewMs;
    const mayFail = (what: string) => {
      if (!dice.chance(this.mishaps.storeError)) return;
      this.#world.note(`store error: ${what}`, instance.name);
      throw new PayOnceError("journal_unavailable", INJECTED);
    };
    const remote =
      (method: "read" | "write" | "save" | "transaction") =>
      async (...args) => {
        const commits = method !== "read";
        if (commits) this.pass(instance, `before a ${method}`);
        await time.sleep(this.#latencyMs(2), instance);
        const work = async () => {
          mayFail(commits ? "commit refused" : "read");
          const result = await (database[method] as (...args) => Promise<never>)(...args);
          if (method === "save") this.#traceSave(instance, args[0].row, result === undefined);
          if (commits) mayFail("commit unacknowledged");
          return result;
        };
        return this.#bringBack(
          instance,
          this.#world.outside(work),
          2,
          commits ? `after a ${method}` : undefined,
        );
      };
    return {
      ...database,
      now: () => time.now + skewMs,
      read: remote("read"),
      write: remote("write"),
      save: remote("save"),
      transaction: remote("transaction"),
      close: async () => {},
    };
  }

  /** Only whoever reads a replay sees the stored document. */
  #traceSave({ name }: Instance, { key, version, status, doc }: OperationRow, won: boolean): void {
    if (!this.#world.traces) return;
    const what = won ? this.#changes.since(key, doc) : "";
    this.#world.trace(name, won ? "saves" : "loses", key, `v${version}`, status, what);
  }

  #wireOf(instance: Instance) {
    const { time, dice, sim } = this.#world;
    const travel = (what: string) => {
      if (!dice.chance(this.mishaps.straggler)) return time.sleep(this.#latencyMs(30), OUTSIDE);
      this.#world.note(`${what} delayed past the timeout`, instance.name);
      return time.sleep(dice.spread(10 * SECOND, dice.pick([15 * SECOND, 2 * MINUTE])), OUTSIDE);
    };
    const send = async (args) => {
      const op = () => new URLSearchParams(args[5] ?? "").get("metadata[op]");
      if (!instance.hasReply) this.sentBlind?.add(op() ?? args[4]["Idempotency-Key"]);
      await travel("request");
      if (dice.chance(this.mishaps.refused)) {
        this.#world.note("connection refused", instance.name);
        throw Object.assign(new Error(INJECTED), { code: "ECONNREFUSED" });
      }
      const key = args[4]["Idempotency-Key"];
      // The hard cases are sequences: one fault, and then another of any kind under the same key.
      if (key && dice.chance(this.mishaps.jinx * (this.#keysSent.has(key) ? 3 : 1)))
        sim.faults.add({ key, kind: dice.pick(FAULT_KINDS) });
      this.#keysSent.add(key);
      this.#world.trace(instance.name, args[3], args[2], key ?? "");
      const response = await sim.config.httpClient.makeRequest(...args).finally(() => travel("reply"));
      this.#world.trace(instance.name, "gets", response.getStatusCode(), args[2], key ?? "");
      instance.hasReply = true;
      const isRefused = response.getStatusCode() >= 400 && response.getStatusCode() < 429;
      if (isRefused && args[3] === "GET") this.refusedReads.add(args[2].split("?")[0]);
      return response;
    };
    return {
      getClientName: () => "simulation",
      makeRequest: async (...args) => {
        const what = args[3] === "GET" ? "read" : "send";
        if (!this.pass(instance, `before a ${what}`)) return new Promise<never>(() => {});
        const response = await this.#bringBack(instance, send(args), 1, `after a ${what}`);
        return { ...response, toJSON: () => this.#bringBack(instance, response.toJSON(), 1) };
      },
    };
  }
}
