// One user of a subscription business: they sign up from several tabs, change their mind, pay any link that they were
// ever given, leave and come back. It is judged by what the simulator holds, and by nothing in the journal.
import type { PayOnce } from "../../src/api.js";
import { PayOnceError } from "../../src/errors.js";
import { Dice } from "./dice.js";
import { DAY, HOUR, SECOND } from "./scheduler.js";
import type { World } from "./world.js";

/** The name by which `--kinds` asks for a run of these. */
export const SUBSCRIBER = "subscriber";

const MOVES = { checkout: 6, charge: 3, pay: 6, leave: 4, retry: 2, cancel: 0.5, refresh: 1, remove: 0.2 };
const CARDS = [
  "pm_card_visa",
  "pm_card_mastercard",
  "pm_card_chargeCustomerFail",
  "pm_card_authenticationRequired",
];
const METHODS = ["pm_card_visa", "pm_card_visa", "pm_usBankAccount_insufficientFunds"];
const REFUSALS = ["not_allowed", "unknown_key", "journal_unavailable", "stripe_unavailable", "closed"];

export class Subscriber {
  readonly key: string;
  forgotten = false;
  readonly #world: World;
  readonly #dice: Dice;
  readonly #prices: string[] = [];
  /** What payonce has handed out. */
  readonly #customers = new Set<string>();
  readonly #links = new Set<string>();
  #attempt = 1;
  #retries = 0;

  constructor(world: World, index: number) {
    this.#world = world;
    this.#dice = new Dice(world.seed, 1 + index);
    this.key = `user-${index}`;
  }

  async prepare(): Promise<void> {
    const { stripe, time } = this.#world;
    for (const unit_amount of [900, 2900]) {
      await time.sleep(SECOND);
      const plan = { currency: "usd", unit_amount, product_data: { name: "Plan" } };
      this.#prices.push((await stripe.prices.create({ ...plan, recurring: { interval: "month" } })).id);
    }
  }

  restored(): void {
    this.forgotten = true;
  }

  async live(): Promise<void> {
    const { time, horizonMs } = this.#world;
    const dice = this.#dice;
    const tab = async () => {
      for (let moves = dice.between(3, 12); moves > 0; moves--) {
        await this.#move(dice.weighted(MOVES));
        await time.sleep(dice.spread(1, dice.chance(0.6) ? SECOND : horizonMs));
      }
    };
    await Promise.all(Array.from({ length: dice.between(1, 3) }, tab));
  }

  async #move(move: keyof typeof MOVES): Promise<void> {
    const { stripe } = this.#world;
    const [dice, key] = [this.#dice, this.key];
    this.#world.note(`move: ${move}`, key);
    switch (move) {
      case "checkout":
      case "charge":
        await this.#subscribe(move);
        return;
      case "pay":
        return this.#pay();
      case "retry":
        this.#retries++;
        await this.#ask((once) => once.retry(key, { after: this.#attempt }));
        return;
      case "cancel":
      case "refresh":
        await this.#ask((once) => once[move](key));
        return;
      // These two are the Dashboard's doing, and fail in a storm as any request does.
      case "leave":
        for (const { id, ended_at } of this.#own("subscription"))
          if (!ended_at) await stripe.subscriptions.cancel(id).catch(() => {});
        return;
      case "remove":
        if (this.#customers.size > 0)
          await stripe.customers.del(dice.pick([...this.#customers])).catch(() => {});
    }
  }

  async #subscribe(how: "checkout" | "charge") {
    const metadata = { op: this.key };
    const made = await this.#call((once) => once.customer(this.key, { email: "user@example.com", metadata }));
    if (made?.status !== "succeeded") return made;
    const [customer, price] = [made.value.id, this.#dice.pick(this.#prices)];
    this.#customers.add(customer);
    const params =
      how === "charge"
        ? { items: [{ price }], default_payment_method: this.#dice.pick(CARDS) }
        : {
            line_items: [{ price, quantity: 1 }],
            subscription_data: { metadata },
            success_url: "https://app.example",
          };
    return this.#ask((once) => once.subscribe(this.key, { customer, metadata, ...params }));
  }

  #pay(): void {
    const { sim } = this.#world;
    const id = this.#dice.pick([...this.#links]);
    if (!id) return;
    try {
      if (id.startsWith("cs_")) sim.completeSession(id, this.#dice.pick(METHODS));
      else sim.payIntent(id, "pm_card_visa");
      this.#world.note("subscriber: paid", this.key, id);
    } catch (error) {
      if (!(error instanceof PayOnceError)) throw error;
    }
  }

  async #call<T>(call: (once: PayOnce) => Promise<T>): Promise<T | undefined> {
    const { fleet } = this.#world;
    this.#world.count("calls");
    this.#world.stir();
    try {
      return await fleet.visit(({ once }) => call(once));
    } catch (error) {
      if (!REFUSALS.includes(error.code)) this.#fault(`threw ${error.stack}`);
    }
  }

  async #ask(call) {
    const outcome = await this.#call(call);
    if (!outcome) return undefined;
    const { status, reason, attempt, value } = outcome;
    this.#world.note(`subscriber: ${status} (${reason})`, this.key, attempt, value?.id);
    this.#attempt = attempt;
    if (value && value.metadata && value.metadata.op !== this.key)
      this.#fault(`gave ${value.id}, which is not its own`);
    if (status === "succeeded" && !this.#begun().some(({ id }) => id === (value.subscription ?? value.id)))
      this.#fault(`said succeeded, but ${value.id} never began`);
    const link = value?.object === "subscription" ? value.client_secret?.split("_secret_")[0] : value?.id;
    if (status === "requires_action" && link) this.#links.add(link);
    return outcome;
  }

  #own(type: string) {
    return this.#world.sim.objects(type).filter(({ metadata }) => metadata?.op === this.key);
  }

  /** Those that were ever live, oldest first. Checkout makes none before it is paid. */
  #begun() {
    const paid = this.#world.sim.objects("invoice").filter(({ status }) => status === "paid");
    const begun = [
      ...this.#byCheckout(),
      ...paid.map(({ parent }) => parent?.subscription_details?.subscription),
    ];
    return this.#own("subscription").filter(({ id }) => begun.includes(id));
  }

  #byCheckout(): string[] {
    return this.#own("checkout.session").map(({ subscription }) => subscription);
  }

  #fault(problem: string): void {
    this.#world.checker.fault(this.key, problem);
  }

  /** Weeks after the faults have stopped. */
  async check(): Promise<void> {
    // The first call may only find out that the customer was deleted.
    await this.#subscribe("checkout");
    await this.#world.time.sleep(HOUR);
    const last = await this.#subscribe("checkout");
    if (!["succeeded", "requires_action", "unknown"].includes(last?.status))
      this.#fault(`cannot subscribe: ${last?.status} (${last?.reason})`);

    const begun = this.#begun();
    for (const [index, { id, created }] of begun.entries()) {
      const earlier = begun.slice(0, index).find(({ ended_at }) => (ended_at ?? Infinity) > created);
      if (earlier) this.#fault(`had two live subscriptions: ${earlier.id} and ${id}`);
    }
    const recharged = begun.slice(1).filter(({ id }) => !this.#byCheckout().includes(id));
    if (recharged.length > this.#retries) this.#fault(`was resubscribed without a retry: ${recharged[0].id}`);
    if (begun.length > 1) this.#world.count("subscriber: came back");

    const [first, ...others] = this.#own("customer").filter(({ deleted }) => !deleted);
    // Stripe may finish a saved 500 after the day that payonce waits for it.
    const isExcused = this.#world.horizonMs > DAY;
    const known = [first, ...others].filter((customer) => !isExcused || this.#customers.has(customer?.id));
    // A backup that came back with its old clock looks fresh until Stripe's first reply.
    const wasSentBlind = this.#world.fleet.sentBlind?.has(this.key);
    if (known.length > 1 && !wasSentBlind) this.#fault(`has ${known.length} customers`);
    if (["second_effect", "contradicted"].includes(last?.attention))
      this.#fault(`is flagged ${last.attention}`);
  }
}
