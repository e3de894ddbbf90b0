// One key's life as the app sees it: a caller who reacts to each outcome, and now and then does anything at all.
import Stripe from "stripe";
import type { PayOnce } from "../../src/api.js";
import { PayOnceError } from "../../src/errors.js";
import type { Outcome } from "../../src/outcome.js";
import { EFFECTS } from "./app.js";
import { BILLING_KINDS } from "./billing.js";
import { Dice } from "./dice.js";
import { INJECTED, type Instance } from "./fleet.js";
import { ACCOUNT, type Kind, PAYMENT_KINDS, type Target } from "./kinds.js";
import type { Circumstances } from "./promises.js";
import { SECOND } from "./scheduler.js";
import type { World } from "./world.js";

const ANY_MOVE = {
  repeat: 2,
  change: 1,
  replace: 1,
  staleTab: 1,
  get: 1,
  refresh: 1,
  cancel: 1,
  capture: 1,
  retry: 1,
  browse: 1,
  rule: 0.5,
  bank: 0.5,
  other: 1,
  leave: 1,
};
type Move = keyof typeof ANY_MOVE;

const MOVES: Record<string, Partial<Record<Move, number>>> = {
  unanswered: { repeat: 6, get: 1, cancel: 1, replace: 1, leave: 2 },
  pending: { repeat: 3, get: 2, refresh: 1, cancel: 2, replace: 2, bank: 2, other: 1, leave: 4 },
  unknown: { repeat: 2, refresh: 2, cancel: 1, replace: 1, rule: 2, other: 1, leave: 3 },
  requires_action: { browse: 8, bank: 1, repeat: 1, refresh: 1, cancel: 2, replace: 2, capture: 1, leave: 1 },
  authorized: { capture: 6, cancel: 2, replace: 1, leave: 1 },
  succeeded: { repeat: 1, staleTab: 0.5, bank: 1, leave: 8 },
  declined: { change: 6, browse: 1, other: 1, retry: 2, repeat: 1, cancel: 1, leave: 1 },
  rejected: { change: 4, repeat: 4, retry: 1, cancel: 1, leave: 1 },
  canceled: { retry: 3, repeat: 1, change: 1, browse: 1, leave: 4 },
};
/** The first move of a caller who comes back after a twist. */
const RETURNING = { repeat: 6, staleTab: 1, change: 1, cancel: 1, retry: 1 };
const EFFECT_LISTS = { none: undefined, all: EFFECTS, broken: [...EFFECTS, "broken"] };
const MAX_MOVES = 8;
const REFUSALS = [
  "key_reused",
  "not_allowed",
  "unknown_key",
  "journal_unavailable",
  "stripe_unavailable",
  "closed",
];
export const KINDS = { ...PAYMENT_KINDS, ...BILLING_KINDS };

export class Purchase {
  readonly key: string;
  readonly name: string;
  readonly kind: Kind;
  /** `client` is `once.stripe`. */
  readonly via: "call" | "queue" | "client";
  readonly effects: string[] | undefined;
  target: Target = {};
  /** Other code has used the key at Stripe, for another request. */
  squatted = false;
  ruledOut = false;
  retried = false;
  /** No caller has ever waited for its outcome. */
  onlyQueued = true;
  /** When a call that could send the parameters again was last under way. */
  askedUntil = 0;
  /** The journal knows less of this key than was done under it: it was restored or lost, or is one of two. */
  forgotten = false;
  /** Since it forgot, the journal has answered the very request that succeeded, and so owes its effects. */
  reclaimed = false;

  readonly #world: World;
  /** Its own, so that a change to the engine leaves what each caller asks for as it was. */
  readonly #dice: Dice;
  readonly #account: { stripeAccount?: string };
  readonly #variants: object[] = [];
  readonly #handedOver: string[] = [];
  #last: Outcome<{ id?: string }> | undefined;

  constructor(world: World, index: number, kinds = Object.keys(KINDS)) {
    const dice = (this.#dice = new Dice(world.seed, 1 + index));
    this.#world = world;
    this.key = `order-${index}`;
    this.name = dice.weighted(Object.fromEntries(kinds.map((name) => [name, KINDS[name].weight])));
    this.kind = KINDS[this.name];
    this.via = dice.weighted({ call: 6, queue: 2, client: this.name === "pay" ? 0 : 2 });
    this.effects =
      this.via === "client" ? undefined : EFFECT_LISTS[dice.weighted({ none: 120, all: 80, broken: 1 })];
    this.#account = this.kind.connects && dice.chance(0.15) ? { stripeAccount: ACCOUNT } : {};
  }

  async prepare(): Promise<void> {
    const { stripe, time } = this.#world;
    // Slowly enough for any rate limit.
    await time.sleep(SECOND);
    this.target = (await this.kind.prepare?.(stripe, this.key, this.#dice)) ?? {};
    this.squatted = this.#dice.chance(0.01);
    if (this.squatted) await stripe.customers.create({ name: "Other" }, { idempotencyKey: this.key });
    this.#addVariant();
  }

  restored(forgotten: boolean): void {
    this.forgotten = forgotten;
  }

  /** Names the list at Stripe that shows its objects. A write that makes none leaves no stamp to find. */
  get list(): string | undefined {
    const { acts, type, listedByTarget } = this.kind;
    return acts ? undefined : [type, this.#account.stripeAccount, listedByTarget && this.target.id].join();
  }

  /** Another key's request of the same kind, which Stripe rejects, so that it leaves the ledger alone. */
  orderAnother(once: PayOnce): Promise<Outcome> {
    const params = { ...this.#variants[0], unknown_parameter: 1 };
    return once.run(`after ${this.key}`, (stripe) =>
      this.kind.call(stripe, params, this.#account, this.target.id),
    );
  }

  /** Some time ahead, by the app's clock. */
  #later(): number {
    const { time, fleet, horizonMs } = this.#world;
    const at = time.now + this.#dice.spread(SECOND, horizonMs);
    this.#world.expect(at);
    return at + fleet.wrongClockMs;
  }

  async live(): Promise<void> {
    const dice = this.#dice;
    const { time, horizonMs } = this.#world;
    const racing: Promise<unknown>[] = [];
    let move: Move = this.#last ? dice.weighted(RETURNING) : "repeat";
    for (let count = 0; count < MAX_MOVES && move !== "leave"; count++) {
      const made = this.#make(move);
      const races = dice.chance(0.25);
      racing.push(made);
      if (!races) await made;
      await time.sleep(dice.spread(1, races ? 2 * SECOND : dice.chance(0.75) ? 30 * SECOND : horizonMs));
      move = dice.weighted(dice.chance(0.15) ? ANY_MOVE : MOVES[this.#last?.status ?? "unanswered"]);
    }
    await Promise.all(racing);
  }

  async #make(move: Exclude<Move, "leave">): Promise<void> {
    const dice = this.#dice;
    const { key } = this;
    switch (move) {
      case "repeat":
        return this.#submit(move, this.#variants.at(-1));
      case "staleTab":
        return this.#submit(move, dice.pick(this.#variants));
      case "change":
      case "replace":
        return this.#submit(move, this.#addVariant());
      case "get":
      case "refresh":
      case "cancel":
        return this.#ask(move, ({ once }) => once[move](key));
      case "capture":
        return this.#ask(move, ({ once }) =>
          once.capture(key, { amount_to_capture: dice.pick([500, 300, 900]) }),
        );
      case "retry": {
        this.retried = true;
        this.onlyQueued = false;
        const at = dice.chance(0.3) ? this.#later() : undefined;
        return this.#ask(move, ({ once }) => once.retry(key, { after: this.#last?.attempt ?? 1, at }));
      }
      case "rule":
        return this.#rule();
      case "browse":
        return this.#atStripe(move, dice.pick(this.#handedOver));
      case "bank":
        return this.#atStripe(move, this.#last?.value?.id);
      case "other":
        return this.#atStripe(move, this.target.id);
    }
  }

  #addVariant(): object {
    const metadata = { op: this.key, variant: String(this.#variants.length) };
    this.#variants.push(this.kind.params(this.#dice, metadata, this.target));
    return this.#variants.at(-1);
  }

  async #submit(move: Move, params): Promise<void> {
    const dice = this.#dice;
    const { horizonMs, checker } = this.#world;
    const { key, kind, target, effects } = this;
    const options = {
      effects,
      replace: move === "replace",
      ...(dice.chance(0.1) && { expireAfterMs: dice.spread(SECOND, horizonMs) }),
      ...(dice.chance(0.05) && { sendForMs: dice.spread(SECOND, 10 * horizonMs) }),
    };
    const call = (stripe, more = {}) => kind.call(stripe, params, { ...this.#account, ...more }, target.id);
    const order = (once, [pay, run], more) =>
      this.name === "pay"
        ? once[pay](key, params, { ...options, ...more, ...this.#account })
        : once[run](key, call, { ...options, ...more });

    await this.#ask(
      `${move} ${JSON.stringify({ ...params, metadata: undefined, ...options })}`,
      async (instance, circumstances) => {
        const { once, database } = instance;
        const isQueued = this.via === "queue" && dice.chance(0.8);
        circumstances.wasQueued = isQueued;
        this.onlyQueued &&= isQueued;
        if (this.via === "client") {
          const object = await call(once.stripe, { idempotencyKey: key }).catch(unlessStripes);
          if (object && instance.alive) checker.sawObject(this, object);
          return once.get(key);
        }
        if (!isQueued) {
          const outcome = await order(once, ["pay", "run"], { signal: this.#signal() });
          const isOwn =
            outcome.status === "succeeded" &&
            !kind.acts &&
            outcome.value.metadata?.variant === params.metadata.variant;
          this.reclaimed ||= this.forgotten && isOwn && instance.journal === this.#world.database;
          return outcome;
        }
        const at = dice.chance(0.2) ? this.#later() : undefined;
        if (dice.chance(0.7)) return order(once, ["enqueuePay", "enqueue"], { at });
        await database.transaction(async (tx) => {
          await order(once, ["enqueuePay", "enqueue"], { at, tx });
          if (dice.chance(0.3)) throw new PayOnceError("journal_unavailable", INJECTED);
        });
        return once.get(key);
      },
    );
    this.askedUntil = this.#world.sim.clock.now();
  }

  #signal(): AbortSignal | undefined {
    const dice = this.#dice;
    const { time } = this.#world;
    if (!dice.chance(0.07)) return undefined;
    const controller = new AbortController();
    time.after(dice.spread(1, 5 * SECOND) - 1, () => controller.abort());
    return controller.signal;
  }

  /** An operator who looks at Stripe, and so is wrong only if Stripe finishes the write later. */
  #rule(): Promise<void> {
    const found = this.#world.checker.objectsOf(this).find((object) => this.standingOf(object) !== "dead");
    const happened = found !== undefined && this.standingOf(found) !== "unpaid";
    const ruling = {
      by: "operator",
      reason: "Looked at Stripe.",
      happened,
      ...(happened && { objectId: found.id }),
    };
    return this.#ask(`rule ${happened}`, ({ once }) => {
      this.ruledOut ||= !happened;
      return once.resolve(this.key, ruling);
    });
  }

  standingOf(object) {
    return this.kind.standing?.(object, this.#world.sim) ?? "done";
  }

  async #atStripe(move: "browse" | "bank" | "other", id: string | undefined): Promise<void> {
    if (!id || !this.kind[move]) return;
    const { sim, stripe } = this.#world;
    this.#world.trace(this.key, move, id);
    try {
      await this.kind[move](id, { sim, stripe, dice: this.#dice });
    } catch (error) {
      if (error.code !== "not_allowed") unlessStripes(error);
    }
  }

  async #ask(
    what: string,
    call: (instance: Instance, circumstances: Circumstances) => Promise<Outcome<object> | undefined>,
  ): Promise<void> {
    const world = this.#world;
    world.stir();
    world.count("calls");
    const outcome = await world.fleet.visit(async (instance) => {
      const from = world.sim.clock.now();
      world.trace(instance.name, this.key, this.name, this.via, what);
      try {
        const circumstances: Circumstances = {};
        const outcome = await call(instance, circumstances);
        circumstances.wasBlind = world.fleet.sentBlind !== undefined && !instance.hasReply;
        if (outcome && instance.alive) world.checker.sawOutcome(this, outcome, from, circumstances);
        return outcome;
      } catch (error) {
        if (!REFUSALS.includes(error.code)) world.checker.fault(this.key, `a call threw ${error.stack}`);
        world.note(`thrown: ${error.code}`, this.key);
      }
    });
    this.#last = outcome ?? this.#last;
    if (outcome?.status === "requires_action") this.#handedOver.push(this.#last.value?.id);
  }
}

function unlessStripes(error: unknown): undefined {
  if (!(error instanceof Stripe.errors.StripeError)) throw error;
}
