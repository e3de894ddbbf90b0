// The judge. It knows what payonce has said through its public API and what the simulator has done, and nothing
// of the journal's insides: not even the stamp.
import type { PayOnce } from "../../src/api.js";
import type { Alert, Story } from "../../src/operator/types.js";
import type { Outcome } from "../../src/outcome.js";
import { limitsOf } from "./limits.js";
import { brokenPromises, type Circumstances, type File, isFailure, words } from "./promises.js";
import type { Purchase } from "./purchase.js";
import { DAY } from "./scheduler.js";
import type { World } from "./world.js";

/** The field that an outcome's type promises with each status. */
const PROMISED = {
  succeeded: "value",
  authorized: "value",
  requires_action: "value",
  declined: "error",
  rejected: "error",
};

export class Checker {
  readonly faults: string[] = [];
  readonly #world: World;
  readonly #files = new Map<string, File>();

  #isKnownBehind = false;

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

  sawOutcome(purchase: Purchase, outcome: Outcome, from: number, circumstances?: Circumstances): void {
    this.#world.note(`outcome: ${outcome.status} (${outcome.reason})`, purchase.key, outcome.attempt);
    this.#files
      .get(purchase.key)
      .claims.push({ outcome, from, to: this.#world.sim.clock.now(), ...circumstances });
    const missing = PROMISED[outcome.status];
    if (missing && !outcome[missing])
      this.fault(purchase.key, `said ${words(outcome)} without its ${missing}`);
    const object = outcome.value && this.sawObject(purchase, outcome.value);
    const standing = object && purchase.standingOf(object);
    const failedSince = standing === "dead" && purchase.kind.failsLate;
    const isTrue =
      outcome.status === "succeeded"
        ? standing === "done" || failedSince
        : outcome.status !== "authorized" || ["held", "done", "dead"].includes(standing);
    if (!isTrue && !limitsOf(this.#world, purchase).mayRunAgain)
      this.fault(purchase.key, `said ${words(outcome)}, but its object is ${standing}`);
  }

  /** Gives the true state of an object that payonce has handed out, which must be this key's. */
  sawObject({ key, kind, target }: Purchase, value) {
    const object = this.#world.sim.object(kind.type, value.id ?? target.id);
    if (object && (object.id === target.id || object.metadata?.op === key)) return object;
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
    if (reason !== "journal_behind") return;
    this.#isKnownBehind = true;
    if (["none", "prune"].includes(this.#world.scenario.twist))
      this.fault(key, "an intact journal was called behind");
  }

  objectsOf({ key, kind, target }: Purchase, all = this.#world.sim.objects(kind.type)) {
    return all.filter((object) => (kind.acts ? object.id === target.id : object.metadata?.op === key));
  }

  /** The keys that are waiting for payonce, each with what is wrong. */
  async lagging(once: PayOnce): Promise<Map<string, string>> {
    const objects = this.#objects();
    const problems = new Map<string, string>();
    for (const { purchase } of this.#files.values()) {
      const outcome = await once.get(purchase.key);
      // A write through `once.stripe` is sent again only when its caller asks.
      if (outcome?.status === "pending" && outcome.reason !== "processing" && purchase.via !== "client") {
        const standings = objects(purchase).map((object) => purchase.standingOf(object));
        // A charge does not show that its hold has lapsed, and Stripe refuses to release it.
        const lapsedUnseen =
          purchase.name === "charge" &&
          outcome.attention === "refused" &&
          standings.every((is) => is === "dead");
        if (!standings.includes("moving") && !lapsedUnseen)
          problems.set(purchase.key, `is still ${words(outcome)} hours after the faults stopped`);
      }
      const live = objects(purchase).filter((object) =>
        ["held", "moving"].includes(purchase.standingOf(object)),
      );
      if (
        live.length > 0 &&
        (!outcome || isFailure(outcome)) &&
        !purchase.ruledOut &&
        !limitsOf(this.#world, purchase).leftNoTrace
      )
        problems.set(purchase.key, `is ${outcome && words(outcome)}, but ${live[0].id} holds or moves money`);
    }
    return problems;
  }

  /** Pruning changes no answer. */
  async checkPruning(once: PayOnce): Promise<void> {
    const answers = async () => new Map((await once.list()).map((one) => [one.key, words(one)]));
    const before = await answers();
    const { operations } = await once.prune({ olderThanMs: 32 * DAY });
    this.#world.count("pruned", operations);
    const after = await answers();
    for (const [key, said] of before)
      if (after.get(key) !== said) this.fault(key, `was ${said}, and once pruned is ${after.get(key)}`);
  }

  /** Weeks after the faults have stopped. `books` holds the rows that transactional effects have committed. */
  async checkEnd(once: PayOnce, books: { subject: string; attempt: number }[]): Promise<void> {
    const objects = this.#objects();
    const ledger = this.#world.sim.ledger();
    for (const file of this.#files.values()) {
      const { purchase } = file;
      const story = await once.story(purchase.key);
      const facts = {
        story,
        ledger,
        limits: limitsOf(this.#world, purchase, story),
        isKnownBehind: this.#isKnownBehind,
        objects: objects(purchase),
        books: books.filter(({ subject }) => subject === purchase.key),
      };
      const problems = [...new Set(brokenPromises(file, facts))];
      for (const problem of problems) this.fault(purchase.key, problem);
      if (purchase.forgotten) this.#countForgotten(purchase, story, problems);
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

  #countForgotten({ list, squatted }: Purchase, story: Story | undefined, problems: string[]): void {
    const has = (pattern: RegExp) => problems.some((problem) => pattern.test(problem));
    this.#world.count("forgotten");
    if (has(/^happened \d+ times/)) this.#world.count("forgotten: happened twice");
    if (has(/key_mismatch\), stuck/)) this.#world.count("forgotten: stuck at key_mismatch");
    else if (story?.reason === "key_mismatch" && !squatted)
      this.#world.count(`forgotten: key_mismatch, ${list ? "events hidden" : "no stamp"}`);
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
