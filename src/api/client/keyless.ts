// Writes without a key. Each is journaled under a key of ours, unless it is the retry of an identical write whose
// caller never got the result. The engine decides what may be merged; this finds the candidates.
import type { Event } from "../../engine/events.js";
import { mayMerge, mergesUntil } from "../../engine/keyless.js";
import type { Order } from "../../engine/operation.js";
import { PayOnceError } from "../../errors.js";
import { systemClock } from "../../policy/clock.js";
import type { StoredOperation } from "../../runner/journal.js";
import type { Caller, RunResult } from "../../runner/runner.js";
import { RecentCache } from "../../store/recent.js";
import { mergeDigestOf } from "../../stripe/merging.js";
import type { Reply, StripeRequest } from "../../stripe/request.js";
import type { CallLimits, ClientParts } from "./parts.js";
import { finalAnswerOf, noAnswer, refusalFor, replyFor } from "./replies.js";

const POLL = { firstMs: 5, maxMs: 250 };
const REPORT_AGAIN_MS = 500;
const LEFT_OVER_BYTES = 16 * 1024 * 1024;

type Options = Pick<Caller, "limits" | "skipsBaseline">;

/** An operation, and which of its callers we are: 0 for the first, 1 for the first retry. */
interface Turn {
  key: string;
  merges: number;
}

export class KeylessWrites {
  readonly #parts: ClientParts;
  /** The keys whose callers are waiting in this instance. */
  readonly #inFlight = new Set<string>();
  /** How calls ended while the journal was failing. Until it hears, it may merge a write wrongly, or fail to. */
  readonly #unreported = new Map<string, Event>();
  /** For each key that is being looked at or taken off its list: the keys that were found settled with it. */
  readonly #sweeps = new Map<string, Promise<Set<string>>>();
  /** By digest: until when a call that got no result here may be retried. This is still known when the journal is down. */
  readonly #leftOver = new RecentCache<number>(LEFT_OVER_BYTES);
  #timer: NodeJS.Timeout | undefined;

  constructor(parts: ClientParts) {
    this.#parts = parts;
  }

  /**
   * Gives nothing, or throws a `PayOnceError`, if the journal cannot take the write. Then nothing was sent, and no
   * earlier write is known that this one may repeat.
   */
  async send(request: StripeRequest, limits: CallLimits): Promise<Reply | undefined> {
    const digest = mergeDigestOf(request);
    try {
      return await this.#mergeOrSubmit(request, digest, limits);
    } catch (error) {
      const mayBeRetry = digest && this.#parts.journal.now() < (this.#leftOver.get(digest) ?? -Infinity);
      if (mayBeRetry && error instanceof PayOnceError) return refusalFor(error);
      throw error;
    }
  }

  #mergeOrSubmit(
    request: StripeRequest,
    digest: string | undefined,
    limits: CallLimits,
  ): Promise<Reply | undefined> {
    const { journal, onKey } = this.#parts;
    const key = `keyless-${crypto.randomUUID()}`;
    return onKey(key, async () => {
      const order: Order = { protocol: "write", caller: "stripe-node", request, at: journal.now() };
      // A read of the target serves only to settle a doubt, which is of no use to a caller who cannot get the result.
      const options = { limits: limits.policy, skipsBaseline: limits.hasOwnTimeout || digest === undefined };
      const merged = digest && (await this.#merge(digest, order, options));
      if (merged) return merged;
      const event: Event = { type: "submit", order, replace: false, keyless: { digest } };
      return this.#take({ key, merges: 0 }, undefined, event, options);
    });
  }

  async #merge(digest: string, order: Order, options: Options): Promise<Reply | undefined> {
    const { journal } = this.#parts;
    await this.#report();
    const keys = (await journal.store.keysOf(digest)).filter((key) => !this.#inFlight.has(key));
    if (keys.length === 0) return undefined;
    const twins = await Promise.all((await this.#withoutSettled(digest, keys)).map((key) => this.#load(key)));
    const open = twins.filter((one) => one !== undefined);
    open.sort((a, b) => +isWaiting(a) - +isWaiting(b) || a.operation.createdAt - b.operation.createdAt);
    for (const twin of open) {
      const reply = await this.#resume(twin, order, options);
      if (reply) return reply;
    }
    return undefined;
  }

  /**
   * Operations that can no longer be merged are taken off the digest's list, so that it stays short however many
   * identical writes there have been. Calls that meet the same operations share the work.
   */
  async #withoutSettled(digest: string, keys: string[]): Promise<string[]> {
    const unseen = keys.filter((key) => !this.#sweeps.has(key));
    if (unseen.length > 0) {
      const sweep = this.#sweep(digest, unseen);
      for (const key of unseen) this.#sweeps.set(key, sweep);
    }
    const settled = await Promise.all(new Set(keys.flatMap((key) => this.#sweeps.get(key) ?? [])));
    return keys.filter((key) => !settled.some((some) => some.has(key)));
  }

  /** Gives those of `keys` that are settled, without waiting for their removal. */
  async #sweep(digest: string, keys: string[]): Promise<Set<string>> {
    const { journal, activity } = this.#parts;
    const forget = (): void => keys.forEach((key) => this.#sweeps.delete(key));
    try {
      const twins = await Promise.all(keys.map((key) => this.#load(key)));
      const settled = keys.filter((_, at) => !twins[at] || !mayMerge(twins[at].operation, journal.now()));
      if (settled.length === 0) forget();
      else activity.background(journal.store.dropRef(digest, settled).finally(forget));
      return new Set(settled);
    } catch (error) {
      forget();
      throw error;
    }
  }

  async #resume(twin: StoredOperation, order: Order, options: Options): Promise<Reply | undefined> {
    const { key, keyless } = twin.operation;
    try {
      const free = await this.#untilFree(twin);
      if (!free || !keyless || this.#inFlight.has(key)) return undefined;
      const merges = keyless.merges + 1;
      return await this.#take({ key, merges }, free, { type: "resume", order, merges }, options);
    } catch (error) {
      if (!(error instanceof PayOnceError)) throw error;
      // Another retry got there first. Or the journal has failed, and the policy alone could repeat a write in doubt.
      return error.code === "not_allowed" ? undefined : refusalFor(error);
    }
  }

  /**
   * Gives the operation once nobody holds it, or nothing if its caller turns out to be alive: two writes that are in
   * flight together are two. A caller who has just died looks the same at first, but never renews the lease.
   */
  async #untilFree(first: StoredOperation): Promise<StoredOperation | undefined> {
    const { journal, activity } = this.#parts;
    const { key, keyless } = first.operation;
    const patienceMs = isWaiting(first) ? 2 * journal.leaseMs : Infinity;
    let stored: StoredOperation | undefined = first;
    for (let waitedMs = 0; stored && waitedMs < patienceMs; stored = await this.#load(key)) {
      const { operation, dueAt } = stored;
      const hasThrownSince = isWaiting(first) && operation.keyless?.call === "threw";
      if (hasThrownSince || operation.keyless?.merges !== keyless?.merges) return undefined;
      if (!mayMerge(operation, journal.now())) return undefined;
      if (operation.owner === undefined || (dueAt ?? 0) <= journal.now()) return stored;
      if (isWaiting(stored) && (dueAt ?? 0) > (first.dueAt ?? 0)) return undefined;
      if (activity.closing) throw new PayOnceError("closed", "This payonce has been closed. Create another.");
      // The other process works in real time, whatever clock we were given.
      const ms = Math.min(Math.max(waitedMs / 2, POLL.firstMs), POLL.maxMs);
      await systemClock.sleep(ms);
      waitedMs += ms;
    }
    return undefined;
  }

  async #load(key: string): Promise<StoredOperation | undefined> {
    const { journal } = this.#parts;
    const row = await journal.store.load(key);
    // A worker that has set the row aside has put off its `due_at`, but only because the lease had ended.
    return row && journal.parse(row.lease_owner === null ? { ...row, due_at: null } : row);
  }

  async #take(
    { key, merges }: Turn,
    known: StoredOperation | undefined,
    event: Event,
    options: Options,
  ): Promise<Reply | undefined> {
    const { calls, journal, telemetry } = this.#parts;
    let run: RunResult;
    this.#inFlight.add(key);
    try {
      run = await calls.decide(key, known, event, options);
    } finally {
      this.#inFlight.delete(key);
    }
    if (merges > 0) telemetry.merged(key);

    const { operation } = run.stored;
    const { keyless } = operation;
    // This process was frozen for so long that it was taken for dead. One object must not serve two callers.
    if (keyless?.merges !== merges) throw noAnswer("The call stalled, and an identical one has its result.");
    if (run.behind && !run.sent && merges === 0) return undefined;
    const hasResult = finalAnswerOf(run) !== undefined;
    const isLeftOver = !hasResult && mayMerge(operation, journal.now());
    if (keyless.digest && (isLeftOver || merges > 0))
      this.#leftOver.set(keyless.digest, isLeftOver ? mergesUntil(operation) : -Infinity, 0);
    if (run.behind || (hasResult && keyless.call !== "closed")) {
      this.#unreported.set(key, { type: "reported", merges, hasResult });
      await this.#keepReporting();
    }
    return replyFor(run);
  }

  async #report(): Promise<void> {
    const { journal } = this.#parts;
    for (const [key, event] of this.#unreported) {
      const stored = await journal.load(key);
      if (stored) await journal.record(stored, event);
      this.#unreported.delete(key);
    }
  }

  async #keepReporting(): Promise<void> {
    const { telemetry, activity } = this.#parts;
    try {
      await this.#report();
    } catch (error) {
      telemetry.error(error);
      clearTimeout(this.#timer);
      if (!activity.closing)
        this.#timer = setTimeout(() => void this.#keepReporting(), REPORT_AGAIN_MS).unref?.();
    }
  }
}

function isWaiting({ operation }: StoredOperation): boolean {
  return operation.keyless?.call === "waiting";
}
