import { type Contract, contracts } from "../server/contracts.js";
import { createCore, type HandlerReply } from "../server/core.js";
import type { Reply } from "../store/reply-store.js";
import { FINAL, fromApiError, json, keyInUse, serverError } from "./answers.js";
import { callApi, isV2 } from "./api.js";
import { ApiError } from "./api-error.js";
import type { FaultEffect } from "./fault-effects.js";
import { HOUR_MS } from "./options.js";
import { MemoryReplies, textOf } from "./replies.js";
import type { LoggedRequest, Write } from "./types.js";
import type { World } from "./world.js";

/** Which v1 answers are saved depends on the quirks, so each answer says so itself. */
const V1: Contract = { ...contracts["stripe-v1"], saves: () => true };
const V2: Contract = contracts["stripe-v2"];

/** A fault as it applies to one request. */
export interface Fault extends FaultEffect {
  readonly delayMs?: number | undefined;
}

/** Whether the fault's own answer stays under this request's key. */
export function savesFault(world: World, request: LoggedRequest, fault: Fault): boolean {
  return request.method === "POST" && !isV2(request.path) && fault.saved?.(world.quirks) === true;
}

/** Runs admitted requests under the idempotency contract of their API. */
export class Executor {
  readonly #world: World;
  readonly #store: MemoryReplies;

  constructor(world: World) {
    this.#world = world;
    this.#store = new MemoryReplies(() => world.agenda.now);
  }

  async execute(request: LoggedRequest, fault: Fault, wait: (ms: number) => Promise<void>): Promise<Reply> {
    const { method, path, params, key, account } = request;
    const v2 = isV2(path);
    const contract = v2 ? V2 : V1;
    const run = async (): Promise<HandlerReply> => {
      if (fault.work === "slowly") await wait(fault.delayMs ?? this.#world.options.slowMs ?? 15_000);
      const reply = this.#run(request, fault);
      return { ...reply, headers: { ...reply.headers, "original-request": request.id } };
    };
    if (key === null || !contract.methods.includes(method)) return run();

    const scope = `${v2} ${this.#world.quirks.keysSharedAcrossAccounts ? null : account}`;
    const contentType = v2 ? "application/json" : "application/x-www-form-urlencoded";
    // A core of its own, so that its lease timer ends with the request.
    const core = createCore({ store: this.#store, contract });
    const { kind, reply } = await core.handle(
      { scope, key, method, target: path, contentType, body: params },
      run,
    );
    core.close();
    request.replayed = kind === "replayed";
    if (kind === "conflict") return keyInUse(this.#world.quirks);
    return v2 && request.replayed ? this.#refreshed(reply) : reply;
  }

  #run(request: LoggedRequest, fault: Fault): HandlerReply {
    const world = this.#world;
    if (!fault.answer || !savesFault(world, request, fault)) return this.#call(request);
    if (fault.work === "now") this.#call(request);
    if (fault.work === "later") {
      const delayMs = fault.delayMs ?? world.options.finishLaterMs ?? 2 * HOUR_MS;
      world.agenda.after(delayMs, () => this.#call(request, true));
    }
    const reply = fault.answer(world.quirks);
    return reply.status === 500 ? { ...reply, headers: { ...reply.headers, ...FINAL } } : reply;
  }

  #call(request: LoggedRequest, late = false): HandlerReply {
    const world = this.#world;
    const cause = {
      account: request.account,
      requestId: request.id,
      key: request.key,
      late,
      named: world.quirks.lateWorkCarriesKey,
    };
    try {
      const { route, response, headers } = world.as(cause, () => callApi(world, request));
      request.executed = true;
      if (request.method !== "GET") this.#record(request, route, response);
      return json(200, response, request.method === "POST" ? { ...FINAL, ...headers } : headers);
    } catch (error) {
      if (!(error instanceof ApiError))
        return serverError(500, `The payonce simulator failed: ${String(error)}`);
      request.executed = error.stage === "execution";
      return fromApiError(error, world.quirks);
    }
  }

  #record(
    { id: requestId, method, path, key, account }: LoggedRequest,
    route: string,
    response: object,
  ): void {
    const { agenda, writes } = this.#world;
    const object = Reflect.get(response, "id") ?? null;
    const write: Write = { route, method, path, object, account, key, requestId, at: agenda.now };
    writes.add(JSON.stringify(write));
  }

  /** v2 answers a repeat with the object as it is now. */
  #refreshed(reply: Reply): Reply {
    const { id = "" }: { id?: string } = JSON.parse(textOf(reply.body));
    const present = this.#world.objects.locate(id)?.object;
    return present ? { ...reply, body: json(200, present).body } : reply;
  }
}
