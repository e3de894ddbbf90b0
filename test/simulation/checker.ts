// The judge. It knows what payonce has said through its public API and what the simulator has done, and nothing
// of the journal's insides: not even the stamp.
import type { PayOnce } from "../../src/api.js";
import type { Alert, Story } from "../../src/operator/types.js";
import type { Outcome } from "../../src/outcome.js";
import type { Purchase } from "./purchase.js";
import type { World } from "./world.js";

/** An outcome must have been true at some moment between these two. */
interface Claim {
  outcome: Outcome;
  from: number;
  to: number;
}

/** Something that happened at Stripe. A refund or payout that fails later is undone. */
interface Happening {
  variant: string | undefined;
  at: number;
  undoneAt: number;
}

interface File {
  purchase: Purchase;
  claims: Claim[];
  effects: { name: string; id: string; outcome: Outcome }[];
  alerts: Set<string>;
}

const isFailure = ({ status }: { status: string }) => ["declined", "rejected", "canceled"].includes(status);
const words = ({ attempt, status, reason }: Outcome) => `attempt ${attempt} ${status} (${reason})`;

export class Checker {
  readonly faults: string[] = [];
  readonly #world: World;
  readonly #files = new Map<string, File>();

  constructor(world: World) {
    this.#world = world;
  }

  fault(subject: string, problem: string): void {
    const name = this.#files.get(subject)?.purchase.name;
    this.faults.push(`${subject}${name ? ` (${name})` : ""}: ${problem}`);
    this.#world.trace("FAULT", subject, problem);
  }

  open(purchase: Purchase): void {
    this.#files.set(purchase.key, { purchase, claims: [], effects: [], alerts: new Set() });
  }

  sawOutcome(purchase: Purchase, outcome: Outcome, from: number): void {
    this.#world.note(`outcome: ${outcome.status} (${outcome.reason})`, purchase.key, outcome.attempt);
    this.#files.get(purchase.key).claims.push({ outcome, from, to: this.#world.sim.clock.now() });
    const object = outcome.value && this.sawObject(purchase, outcome.value);
    const standing = object && purchase.standingOf(object);
    const failedSince = standing === "dead" && ["refund", "payout"].includes(purchase.name);
    const isTrue =
      outcome.status === "succeeded"
        ? standing === "done" || failedSince
        : outcome.status !== "authorized" || ["held", "done", "dead"].includes(standing);
    if (!isTrue) this.fault(purchase.key, `said ${words(outcome)}, but its object is ${standing}`);
  }

  /** Gives the true state of an object that payonce has handed out, which must be this key's. */
  sawObject({ key, kind, target }: Purchase, value) {
    const object = this.#world.sim.object(kind.type, value.id ?? target);
    if (object && (object.id === target || object.metadata?.op === key)) return object;
    this.fault(key, `gave ${value.id}, which is not its object`);
  }

  sawEffect(name: string, { id, outcome }: { id: string; outcome: Outcome }): void {
    const file = this.#files.get(outcome.key);
    if (file.effects.some((run) => run.id === id)) this.#world.note("effect run again", outcome.key, name);
    else this.sawOutcome(file.purchase, outcome, -Infinity);
    file.effects.push({ name, id, outcome });
  }

  sawAlert({ key, reason }: Alert): void {
    this.#world.note(`alert: ${reason}`, key);
    this.#files.get(key)?.alerts.add(reason);
  }

  objectsOf({ key, kind, target }: Purchase, all = this.#world.sim.objects(kind.type)) {
    return all.filter((object) =>
      kind.prepare && kind.ledger !== "refund" ? object.id === target : object.metadata?.op === key,
    );
  }

  /** Soon after the faults have stopped, nothing waits for payonce any more. */
  async checkCaughtUp(once: PayOnce): Promise<void> {
    const objects = this.#objects();
    for (const { purchase } of this.#files.values()) {
      const outcome = await once.get(purchase.key);
      // A write through `once.stripe` is sent again only when its caller asks.
      if (outcome?.status === "pending" && outcome.reason !== "processing" && purchase.via !== "client") {
        if (!objects(purchase).some((object) => purchase.standingOf(object) === "moving"))
          this.fault(purchase.key, `is still ${words(outcome)} hours after the faults stopped`);
      }
      const live = objects(purchase).filter((object) =>
        ["held", "moving"].includes(purchase.standingOf(object)),
      );
      if (live.length > 0 && (!outcome || isFailure(outcome)) && !purchase.ruledOut)
        this.fault(purchase.key, `is ${outcome && words(outcome)}, but ${live[0].id} holds or moves money`);
    }
  }

  /** Weeks after the faults have stopped. `books` holds the rows that transactional effects have committed. */
  async checkEnd(once: PayOnce, books: { subject: string; attempt: number }[]): Promise<void> {
    const objects = this.#objects();
    const ledger = this.#world.sim.ledger();
    for (const file of this.#files.values()) {
      const { purchase } = file;
      const story = await once.story(purchase.key);
      const happenings = happeningsOf(purchase, ledger, objects(purchase));
      const problems = story
        ? [
            ...atMostOnce(file, story, happenings),
            ...file.claims.flatMap((claim) => [...wasTrue(purchase, claim, story, happenings)]),
            ...isSettled(file, story, happenings, objects(purchase)),
            ...ranEffects(
              file,
              story,
              books.filter(({ subject }) => subject === purchase.key),
            ),
          ]
        : happenings.map(() => "happened, but is not in the journal");
      for (const problem of new Set(problems)) this.fault(purchase.key, problem);
      if (story) this.#countBranches(purchase, story);
    }
    const { tasks, overdue } = await once.health();
    if (tasks.owed + overdue > 0)
      this.fault("journal", `${tasks.owed} tasks and ${overdue} operations are left over`);
  }

  /** Each event that payonce could know of was handled exactly once, and no other twice. */
  checkEvents(books: { subject: string }[], events: { id: string; known: boolean }[]): void {
    for (const { id, known } of events) {
      const runs = books.filter(({ subject }) => subject === id).length;
      if (runs > 1 || (known && runs === 0)) this.fault(id, `its handler committed ${runs} times`);
    }
  }

  #objects() {
    const byType = new Map();
    return (purchase: Purchase) => {
      const { type } = purchase.kind;
      if (!byType.has(type)) byType.set(type, this.#world.sim.objects(type));
      return this.objectsOf(purchase, byType.get(type));
    };
  }

  #countBranches({ name }: Purchase, { attempts, status }: Story): void {
    const count = (branch: string) => this.#world.count(branch);
    count(`kind: ${name}`);
    count(`ended: ${status}`);
    if (attempts.length > 1) count("more than one attempt");
    for (const entry of attempts.flatMap(({ history }) => history)) {
      count(
        "note" in entry
          ? `note: ${entry.note}`
          : `${entry.action}: ${entry.verdict}${entry.replayed ? ", replayed" : ""}`,
      );
    }
  }
}

function happeningsOf(purchase: Purchase, ledger, objects): Happening[] {
  const { key, kind } = purchase;
  if (!kind.ledger) {
    return objects
      .filter((object) => purchase.standingOf(object) === "done")
      .map(({ metadata, created }) => ({
        variant: metadata?.variant,
        // Only the second is known, and of a deletion not even that.
        at: typeof created === "number" ? created * 1000 + 999 : Date.parse(created),
        undoneAt: Infinity,
      }));
  }
  const entries = ledger.filter(({ metadata }) => metadata.op === key);
  const undoing = (object) => entries.find((one) => one.object === object && one.kind.endsWith("_failure"));
  return entries
    .filter((entry) => entry.kind === kind.ledger)
    .map(({ metadata, at, object }) => ({
      variant: metadata.variant,
      at,
      undoneAt: undoing(object)?.at ?? Infinity,
    }));
}

function* atMostOnce({ purchase }: File, story: Story, happenings: Happening[]) {
  const overlap = happenings.some(({ at }, index) =>
    happenings.slice(0, index).some(({ undoneAt }) => !(undoneAt <= at)),
  );
  // Only a person's wrong ruling can let a second one through, and then a person must hear of it.
  const excused = purchase.ruledOut && (story.attention || purchase.kind.traceless);
  if (overlap && !excused) yield `happened ${happenings.length} times`;
}

function* wasTrue(purchase: Purchase, { outcome, from, to }: Claim, story: Story, happenings: Happening[]) {
  const attempt = story.attempts[outcome.attempt - 1];
  const [asked, given] = [attempt?.parameters["metadata[variant]"], outcome.value?.["metadata"]?.variant];
  if (asked && given && asked !== given) yield `said ${words(outcome)} with another attempt's object`;
  if (purchase.ruledOut) return;

  if (!outcome.mayHaveExecuted && happenings.some(({ at, undoneAt }) => at < from && undoneAt > to))
    yield `said ${words(outcome)} and that nothing had happened, when it had`;
  if (!isFailure(outcome) || !happenings.some(({ undoneAt }) => undoneAt > to)) return;
  // Something happened in the end, so it must be the doing of a later attempt, or of a rejected one sent again.
  const sentAgain = outcome.status === "rejected" && purchase.askedUntil >= from;
  if (story.attempt <= outcome.attempt && !sentAgain) yield `said ${words(outcome)}, but it happened`;
  if (
    outcome.status === "canceled" &&
    !purchase.retried &&
    purchase.via !== "client" &&
    outcome.reason !== "canceled_at_stripe"
  )
    yield `said ${words(outcome)}, and was reopened without a retry`;
}

function* isSettled({ purchase, alerts }: File, story: Story, happenings: Happening[], objects) {
  const { kind, name, squatted, ruledOut } = purchase;
  const { status, attention } = story;
  const stands = happenings.filter(({ undoneAt }) => undoneAt === Infinity);
  const ends = `ends ${words(story)}`;
  if (story.dueAt !== undefined) yield `${ends}, and a worker keeps coming back to it`;
  const finished = story.attempts.every((attempt) => attempt.status === "succeeded" || isFailure(attempt));
  if (story.checkAt !== undefined && finished) yield `${ends}, and Stripe is still asked about it`;
  if (attention && !alerts.has(attention)) yield `needs attention (${attention}), and onAlert never heard`;
  if (name === "pay" && attention && attention !== "effect_parked" && !squatted)
    yield `${ends} and needs a person (${attention})`;

  if (status === "unknown") {
    if (!attention) yield `${ends}, unflagged`;
    if (stands.length > 0 && !kind.traceless) yield `${ends}, though Stripe shows that it happened`;
  } else if (status === "succeeded") {
    const asked = story.attempts[story.attempt - 1].parameters["metadata[variant]"];
    if (!stands.some(({ variant }) => variant === asked)) yield `${ends}, but it did not happen`;
  } else if (stands.length > 0) {
    if (!(ruledOut && kind.traceless)) yield `${ends}, but it happened`;
  } else if (status === "requires_action") {
    const object = objects.find(({ id }) => id === story.objectId);
    if (!object || purchase.standingOf(object) !== "unpaid") yield `${ends}, but nothing awaits the customer`;
  } else if (!isFailure(story) && (name === "pay" || !attention)) yield `${ends}, unsettled`;
}

function* ranEffects({ purchase, effects, claims }: File, story: Story, books: { attempt: number }[]) {
  if (!purchase.effects) return;
  const runsOf = (name: string, { attempt, status }: Outcome) =>
    effects.filter(
      (run) => run.name === name && run.outcome.attempt === attempt && run.outcome.status === status,
    );
  for (const { name, id, outcome } of effects) {
    if (runsOf(name, outcome).some((run) => run.id !== id)) yield `${name} ran under two ids`;
  }
  if (runsOf("notify", story).length === 0) yield `notify never heard of ${words(story)}`;

  const successes = [story, ...claims.map(({ outcome }) => outcome)].filter(
    ({ status }) => status === "succeeded",
  );
  for (const success of successes) {
    const [[receipt], [book]] = [runsOf("receipt", success), runsOf("book", success)];
    const rows = books.filter(({ attempt }) => attempt === success.attempt).length;
    if (!receipt) yield "receipt never ran";
    if (rows !== 1) yield `book committed ${rows} times`;
    if (receipt && book && effects.indexOf(book) < effects.indexOf(receipt)) yield "book ran before receipt";
  }
  if (successes.length > 0 && purchase.effects.includes("broken") && !story.attention)
    yield "an effect always fails, unflagged";
}
