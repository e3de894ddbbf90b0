// The loop around `decide`: save, carry out the command, hand back what came of it. It waits, and decides nothing.
import { isOnSession } from "../engine/advance.js";
import { presentAttempt } from "../engine/attempt.js";
import type {
  Actor,
  Command,
  Event,
  ProbeCommand,
  SearchCommand,
  SearchResult,
  SendCommand,
} from "../engine/events.js";
import type { Order } from "../engine/operation.js";
import { PayOnceError } from "../errors.js";
import { untilAborted } from "../policy/abort.js";
import { type Clock, outlasts, pause, systemClock } from "../policy/clock.js";
import type { Limits } from "../policy/options.js";
import type { Answer, SendResult, Sent } from "../stripe/answers.js";
import type { StripeRequest } from "../stripe/request.js";
import type { SendOptions, StripeSender } from "../transport/sender.js";
import type { Applied, OperationJournal, StoredOperation } from "./journal.js";
import type { Lease, Leases } from "./leases.js";
import { readObject } from "./read.js";

/** What every runner works with. */
export interface Services {
  journal: OperationJournal;
  leases: Leases;
  sender: StripeSender;
  /** Loads what deciding about such a request needs, and throws if the API key is another account's. */
  prepare(request: StripeRequest, options: SendOptions): Promise<void> | undefined;
  search(key: string, command: SearchCommand, options: SendOptions): Promise<SearchResult>;
  /** A call has been answered with an object that the journal had to adopt. */
  onAdoptedReplay(key: string, objectId: string | undefined): void;
  clock: Clock;
  onError: (error: unknown) => void;
}

export interface Caller {
  /** Whether someone waits for the outcome. */
  waits: boolean;
  signal?: AbortSignal;
  deadline?: number;
  /** Background work is asked this before each send, and stops when its worker does. */
  mayGoOn?: () => boolean;
  /** In place of the policy's. */
  limits?: Limits;
  /** It sends a write without first reading the target. */
  skipsBaseline?: boolean;
}

export interface RunResult {
  stored: StoredOperation;
  /** This call sent a write, or was kept from sending one. */
  sent: boolean;
  /** What Stripe said to this call, oldest first, with the secrets that the journal leaves out. */
  answers: Answer[];
  /** Those of them that answered the operation's own write. */
  writes: Answer[];
  /** Why `stored` may be behind: the journal failed after the operation was recorded, or could not catch up with Stripe. */
  behind?: "journal_unavailable" | "reading";
}

const POLL = { firstMs: 5, maxMs: 250 };
const WAKE: Event = { type: "wake" };

/** One call's, or one worker's, work on one operation. */
export class Runner {
  readonly #services: Services;
  readonly #caller: Caller;
  readonly #lease: Lease;
  readonly #deadline: number;
  readonly #answers: Answer[] = [];
  readonly #writes: Answer[] = [];
  #sent = false;
  #pollMs = POLL.firstMs;
  /** The order that this call brought. */
  #order: Order | undefined;

  constructor(services: Services, key: string, caller: Caller) {
    this.#services = services;
    this.#caller = caller;
    this.#lease = services.leases.open(key);
    const { budgetMs } = caller.limits ?? services.sender;
    this.#deadline = Math.min(caller.deadline ?? Infinity, services.clock.now() + budgetMs);
  }

  /** Applies the event, and carries out commands until there are none. Throws only if the event is refused or not recorded. */
  async run(known: StoredOperation | undefined, event: Event = WAKE): Promise<RunResult> {
    if (event.type === "submit") this.#order = event.order;
    try {
      const order = this.#order ?? (known && presentAttempt(known.operation).order);
      if (order) await this.#services.prepare(order.request, this.#optionsFor(order));
      const first = await this.#apply(known, event);
      const result = await this.#finish(first);
      // A search has shown whose the key really is. The order is judged again, against that.
      const wasTaken = first.command && this.#order && presentAttempt(result.stored.operation).order.adopted;
      return wasTaken && !result.behind
        ? await this.#finish(await this.#apply(result.stored, event))
        : result;
    } finally {
      this.#services.leases.close(this.#lease);
    }
  }

  async #finish(first: Applied): Promise<RunResult> {
    const lease = this.#lease;
    let { stored, command } = first;
    let hasTried = false;
    try {
      while (command) {
        if (command.type === "wait") {
          ({ stored, command } = await this.#apply(await this.#afterOwner(stored), WAKE));
          continue;
        }
        hasTried = true;
        lease.until = Math.max(lease.until, stored.dueAt ?? 0);
        const event = await this.#carryOut(command, this.#optionsFor(presentAttempt(stored.operation).order));
        ({ stored, command } = await this.#apply({ ...stored, dueAt: lease.until }, event));
      }
      const isHeldUp = hasTried && presentAttempt(stored.operation).state.is === "writing";
      return { stored, sent: this.#sent || isHeldUp, answers: this.#answers, writes: this.#writes };
    } catch (error) {
      if (!(error instanceof PayOnceError)) throw error;
      // The lease will end by itself, and whoever comes next finds the send in doubt.
      this.#services.onError(error);
      return {
        stored,
        sent: this.#sent,
        answers: this.#answers,
        writes: this.#writes,
        behind: "journal_unavailable",
      };
    }
  }

  #apply(known: StoredOperation | undefined, event: Event): Promise<Applied> {
    return this.#services.journal.apply(this.#lease.key, known, event, this.#actor).then(required);
  }

  readonly #actor = (): Actor => {
    const { waits, signal, limits, skipsBaseline } = this.#caller;
    // A repeat under a fresh key is a retry too.
    const isSpent = limits && this.#writes.filter(isTransient).length > limits.maxRetries;
    const isInTime = !isSpent && this.#services.clock.now() < this.#deadline;
    return {
      id: this.#lease.owner,
      callerWaits: waits,
      mayAct: isInTime && !signal?.aborted && this.#caller.mayGoOn?.() !== false,
      aborted: signal?.aborted ? this.#order : undefined,
      skipsBaseline,
    };
  };

  #optionsFor(order: Order): SendOptions {
    const { waits, signal, limits, mayGoOn } = this.#caller;
    return {
      priority: !waits ? "background" : isOnSession(order) ? "customer" : "caller",
      deadline: this.#deadline,
      signal,
      limits,
      mayGoOn,
      stripeKey: undefined,
      maySend: undefined,
    };
  }

  async #carryOut(command: Exclude<Command, { type: "wait" }>, options: SendOptions): Promise<Event> {
    const { sender } = this.#services;
    switch (command.type) {
      case "send":
        return { type: "sent", command, result: await this.#send(command, options) };
      case "probe":
        return { type: "probed", command, result: await this.#send(command, options) };
      case "read": {
        const result = await readObject(command, (request) => sender.exchange(request, options));
        // The target as it was before the write must never pass for the write's result.
        if (command.why !== "baseline" || result.sends.at(-1)?.answer.verdict !== "ok") this.#hear(result);
        return { type: "read", command, result };
      }
      case "search": {
        const result = await this.#services.search(this.#lease.key, command, options);
        // What kept the search from its end is what holds up the write.
        if (result.failure && !result.complete) this.#hear(result.failure);
        // A refused API key is Stripe's answer to the write, and no replay.
        this.#sent ||= result.failure?.sends.at(-1)?.answer.verdict === "denied";
        return { type: "searched", command, result };
      }
    }
  }

  async #send(command: SendCommand | ProbeCommand, options: SendOptions): Promise<SendResult> {
    const { sender, leases, clock } = this.#services;
    const { windowMs, skewMs } =
      command.type === "send" ? command : { windowMs: Infinity, skewMs: sender.time.skewMs };
    // If our clock has stood still, Stripe may have forgotten the key. Nothing on this host can tell.
    const needsTime = command.type === "send" && command.action === "write" && command.inDoubt;
    const held = needsTime ? await sender.askTime(options) : undefined;
    const isInTime = ([first]: Sent[]): boolean =>
      clock.now() + Math.max(0, sender.time.skewMs - skewMs) <
      Math.min(command.until, (first?.at ?? Infinity) + windowMs);
    // Asked just before each send. A process that was frozen finds out here that its time has passed.
    const maySend = (sends: Sent[]): boolean | Promise<boolean> => {
      const holds = this.#caller.mayGoOn?.() !== false && leases.holds(this.#lease);
      return holds instanceof Promise
        ? holds.then((held) => held && isInTime(sends))
        : holds && isInTime(sends);
    };
    const result =
      held ?? (await sender.exchange(command.request, { ...options, stripeKey: command.stripeKey, maySend }));
    this.#hear(result);
    // A probe that Stripe does not replay was a wrong guess at another request.
    const isOwn = ({ answer }: Sent): boolean =>
      command.type === "send" ? command.action === "write" : command.isOwn && answer.replayed;
    this.#writes.push(...result.sends.filter(isOwn).map(({ answer }) => answer));
    this.#sent ||= result.sends.length > 0;
    return result;
  }

  #hear({ sends }: SendResult): void {
    for (const { answer } of sends) this.#answers.push(answer);
  }

  /** The operation as it stands after a wait for whoever holds its lease. */
  async #afterOwner(stored: StoredOperation): Promise<StoredOperation> {
    await this.#waitFor(stored.operation.owner ?? "");
    return (await this.#services.journal.load(this.#lease.key)) ?? stored;
  }

  /** The lease's owner works in real time, whether a given clock stands still or leaps. */
  async #waitFor(owner: string): Promise<void> {
    const { leases, clock } = this.#services;
    const { signal } = this.#caller;
    const released = leases.released(owner);
    const leftMs = this.#deadline - clock.now();
    if (released) {
      await outlasts(untilAborted(released, signal), leftMs);
      return;
    }
    const ms = Math.min(this.#pollMs, leftMs);
    this.#pollMs = Math.min(this.#pollMs * 2, POLL.maxMs);
    await systemClock.sleep(POLL.firstMs, signal);
    await Promise.race([pause(clock, ms, signal), systemClock.sleep(ms, signal)]);
  }
}

function required(applied: Applied | undefined): Applied {
  if (applied) return applied;
  throw new TypeError("The event needs an operation.");
}

function isTransient({ verdict }: Answer): boolean {
  return !["ok", "declined", "rejected", "mismatch"].includes(verdict);
}
