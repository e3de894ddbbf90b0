import { type Clock, pause } from "../policy/clock.js";
import type { Reply } from "../store/reply-store.js";
import { Admission } from "./admission.js";
import { Executor, type Fault, savesFault } from "./executor.js";
import { EFFECTS } from "./fault-effects.js";
import { FaultPlan } from "./faults.js";
import { Gates } from "./gates.js";
import { RequestLog } from "./request-log.js";
import type { LoggedRequest } from "./types.js";
import type { WebhookSender } from "./webhooks.js";
import { API_VERSION, type World } from "./world.js";

export interface Incoming {
  readonly method: string;
  /** Path and query. */
  readonly target: string;
  /** Takes a lower-case name. */
  header(name: string): string | undefined;
  readonly body: string;
  /** Called when the answer will not come at once. */
  onDelay?(): void;
}

/** What the transport must do. Without `forMs`, it waits until the client gives up. */
export type Outgoing =
  | { readonly wire: "reset" }
  | { readonly wire: "silence"; readonly forMs: number | undefined }
  | { readonly wire: "whole" | "cut" | "stall"; readonly forMs: number | undefined; readonly reply: Reply };

const NO_FAULT: Fault = { work: "now" };
const RESET: Outgoing = { wire: "reset" };

/** The way of a request through the simulator, whichever transport brought it. */
export class Gateway {
  readonly log: RequestLog;
  readonly faults: FaultPlan;
  readonly admission: Admission;
  readonly gates = new Gates();
  readonly #world: World;
  readonly #clock: Clock;
  readonly #webhooks: WebhookSender;
  readonly #executor: Executor;
  readonly #closing = new AbortController();

  constructor(world: World, webhooks: WebhookSender, clock: Clock, seed: number) {
    this.#world = world;
    this.#clock = clock;
    this.#webhooks = webhooks;
    this.#executor = new Executor(world);
    this.log = new RequestLog(world.options.logLimit);
    this.faults = new FaultPlan(clock, seed);
    this.admission = new Admission(world);
  }

  get closed(): AbortSignal {
    return this.#closing.signal;
  }

  close(): void {
    this.#closing.abort();
    this.gates.dropAll();
  }

  async handle(incoming: Incoming): Promise<Outgoing> {
    try {
      this.closed.throwIfAborted();
      return await this.#pass(incoming);
    } catch (error) {
      if (this.closed.aborted) return RESET;
      throw error;
    }
  }

  async #pass(incoming: Incoming): Promise<Outgoing> {
    const { options } = this.#world;
    const wait = (ms: number): Promise<void> => this.#await(incoming, pause(this.#clock, ms, this.closed));
    const request = this.#describe(incoming);
    const drawn = this.faults.draw(request);
    const fault: Fault = drawn ? { ...EFFECTS[drawn.kind], delayMs: drawn.delayMs } : NO_FAULT;
    const forMs = fault.delayMs ?? options.stallMs;
    request.fault = drawn?.kind ?? null;
    this.log.add(request);

    const before = this.gates.meet("before", request);
    if (before && !(await this.#await(incoming, before))) return RESET;
    if (fault.wire && fault.work === "never")
      return fault.wire === "reset" ? RESET : { wire: "silence", forMs };

    const reply = await this.#answer(incoming, request, fault, wait);
    request.status = reply.status;
    if (request.replayed) this.log.stats.replays++;

    const early = this.#webhooks.early(request.id);
    if (early) await this.#await(incoming, early);
    const after = this.gates.meet("after", request);
    if (after && !(await this.#await(incoming, after))) return RESET;
    return {
      wire: fault.wire ?? "whole",
      forMs,
      reply: withStripeHeaders(reply, request, this.#world.agenda.now),
    };
  }

  async #answer(
    incoming: Incoming,
    request: LoggedRequest,
    fault: Fault,
    wait: (ms: number) => Promise<void>,
  ): Promise<Reply> {
    const { options, quirks } = this.#world;
    const substitute = savesFault(this.#world, request, fault) ? undefined : fault.answer?.(quirks);
    const refusal =
      substitute && fault.work !== "now"
        ? substitute
        : this.admission.refusal(incoming.header("authorization"), request);
    if (refusal) {
      if (options.latencyMs) await wait(options.latencyMs);
      return refusal;
    }
    this.admission.inFlight++;
    try {
      if (options.latencyMs) await wait(options.latencyMs);
      const reply = await this.#executor.execute(request, fault, wait);
      return substitute ?? reply;
    } finally {
      this.admission.inFlight--;
    }
  }

  async #await<T>(incoming: Incoming, delay: Promise<T>): Promise<T> {
    incoming.onDelay?.();
    const result = await delay;
    this.closed.throwIfAborted();
    this.#world.agenda.catchUp();
    return result;
  }

  #describe(incoming: Incoming): LoggedRequest {
    const { accountId, agenda, tag } = this.#world;
    const account = incoming.header("stripe-account") ?? incoming.header("stripe-context") ?? accountId;
    const [path = "", ...query] = incoming.target.split("?");
    agenda.catchUp();
    return {
      id: `req_${tag}${this.log.stats.requests.toString(36)}`,
      at: agenda.now,
      method: incoming.method,
      path,
      params: incoming.body || query.join("?"),
      key: incoming.header("idempotency-key") ?? null,
      account: account === accountId ? null : account,
      status: null,
      replayed: false,
      executed: false,
      fault: null,
    };
  }
}

/** A proxy's 502 or 503 carries a date, but none of Stripe's own headers. */
function withStripeHeaders(reply: Reply, { id, key, account, fault }: LoggedRequest, now: number): Reply {
  const date = new Date(now).toUTCString();
  if (reply.status > 500 && fault !== "unavailable") return { ...reply, headers: { ...reply.headers, date } };
  const headers: Record<string, string | string[]> = {
    ...reply.headers,
    date,
    "request-id": id,
    "stripe-version": API_VERSION,
  };
  if (key !== null) headers["idempotency-key"] = key;
  if (account !== null) headers["stripe-account"] = account;
  return { status: reply.status, headers, body: reply.body };
}
