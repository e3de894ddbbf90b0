// Turns a call of stripe-node into the request it describes, without sending it.
import Stripe from "stripe";
import { messageOf, PayOnceError } from "../errors.js";
import type { StripeObject, StripeRequest } from "../stripe/request.js";
import { refuseRawNumbers } from "../stripe/secrets.js";
import { type HttpClient, responseOf, STRIPE_HOST, type StripeConfig } from "./http.js";

export type Call<T> = (stripe: Stripe) => PromiseLike<T>;
/** The arguments of `HttpClient.makeRequest`. */
export type Outgoing = Parameters<HttpClient["makeRequest"]>;

const MAX_REQUEST_CHARS = 1024 * 1024;
const PLACEHOLDER_KEY = "sk_payonce_capture";
const MAX_IDLE_CLIENTS = 512;
/** `length` alone would also refuse a wrapper that passes on `...args`. */
const TAKES_NOTHING = /^(async\s*)?\(\s*\)\s*=>/;
const OTHER_CLIENT =
  " If it used another Stripe client, that write may have gone through: look in Stripe before you call again.";
/** The transport sets these afresh at each send. */
const TRANSPORT_HEADERS = new Set([
  "Accept",
  "Authorization",
  "Content-Length",
  "Content-Type",
  "Idempotency-Key",
  "User-Agent",
]);

/** The key that the caller gave stripe-node, as opposed to one that it made up. */
export function callersKeyOf([, , , , headers]: Outgoing): string | undefined {
  const key = headers["Idempotency-Key"];
  return key === undefined || String(key).startsWith("stripe-node-retry-") ? undefined : String(key);
}

/** Uploads and OAuth carry what must not be stored. */
export function isApiWrite([, , path, method, headers]: Outgoing): boolean {
  return (
    method !== "GET" && /^\/v[12]\//.test(path) && !String(headers["Content-Type"]).startsWith("multipart/")
  );
}

/** The request to record, or the reason why it cannot be. */
export function recordable(outgoing: Outgoing, apiKey: string): StripeRequest {
  const [host, , path, method, given, body] = outgoing;
  if (!isApiWrite(outgoing)) {
    throw badCall(
      `${method} ${path.split("?", 1)[0]} is a read, an upload or OAuth. Make it with once.stripe.`,
    );
  }
  if (given.Authorization !== `Bearer ${apiKey}`) {
    throw badCall(
      "Leave out its apiKey or authenticator. For a connected account, pass stripeAccount. Another Stripe account needs a payonce of its own.",
    );
  }
  if (body.length > MAX_REQUEST_CHARS) throw badCall("Its parameters are larger than 1 MiB.");
  const headers: Record<string, string> = {};
  for (const name of Object.keys(given)) {
    if (TRANSPORT_HEADERS.has(name) || name.startsWith("X-Stripe-Client-")) continue;
    const value = (headers[name] = String(given[name]));
    if (/[^ -~]/.test(name + value))
      throw badCall(`The header ${JSON.stringify(name)} is not printable ASCII.`);
  }
  const request = {
    method,
    path,
    body,
    headers,
    host: host !== STRIPE_HOST && host.endsWith(".stripe.com") ? host : undefined,
  };
  refuseRawNumbers(request);
  return request;
}

function badCall(problem: string, cause?: unknown): PayOnceError {
  return new PayOnceError("bad_call", `This call cannot be journaled, so payonce sent nothing. ${problem}`, {
    cause,
  });
}

/** A client that notes what it is asked to send, and answers with `reply`. */
interface Recorder {
  stripe: Stripe;
  outgoing: Outgoing[];
  reply: StripeObject;
}

export class Capturer {
  readonly #config: StripeConfig;
  /** A new client for each call would cost several times as much as all the rest of a `run`. */
  readonly #idle: Recorder[] = [];

  constructor(config: StripeConfig) {
    this.#config = config;
    this.#idle.push(this.#createRecorder());
  }

  async capture(key: string, call: Call<unknown>): Promise<StripeRequest> {
    // Such a function can only use the app's own client, whose write would really go to Stripe.
    if (call?.length === 0 && TAKES_NOTHING.test(String(call)))
      throw badCall("Its function must use the client that it is handed: write `(stripe) => stripe.…`.");
    const reply = {};
    const { outgoing, result } = await this.#rehearse(call, reply);
    const [first] = outgoing;
    if (!first) throw badCall(`It made no request with the client that it was handed.${OTHER_CLIENT}`);
    if (outgoing.length > 1) {
      throw badCall(
        `It made ${outgoing.length} requests. Make one write in each call, and make reads beforehand with once.stripe.`,
      );
    }
    const request = recordable(first, PLACEHOLDER_KEY);
    if ((callersKeyOf(first) ?? key) !== key)
      throw badCall(
        "Leave out its idempotencyKey: the operation's key takes its place. If writes have gone out under that idempotencyKey, make it the operation's key.",
      );
    if (result !== reply && result !== undefined) {
      throw badCall("Return stripe-node's promise as it is, and read the result from the outcome.");
    }
    return request;
  }

  /** What `call` returns when Stripe answers with `object`: stripe-node turns v2's numbers into bigints and decimals. */
  async coerce(call: Call<unknown>, object: StripeObject): Promise<unknown> {
    const copy = structuredClone(object);
    return this.#rehearse(call, copy).then(
      ({ result }) => result ?? copy,
      () => object,
    );
  }

  async #rehearse(
    call: Call<unknown>,
    reply: StripeObject,
  ): Promise<{ outgoing: Outgoing[]; result: unknown }> {
    const recorder = this.#idle.pop() ?? this.#createRecorder();
    const outgoing: Outgoing[] = (recorder.outgoing = []);
    recorder.reply = reply;
    const loan = { over: false, calls: [] as Promise<unknown>[] };
    try {
      const result = await call(lend(recorder.stripe, loan));
      loan.over = true;
      // A request that `call` began but did not await still counts, and must not land in the next loan.
      if (loan.calls.length > 1 || result !== reply) await Promise.allSettled(loan.calls);
      recorder.outgoing = [];
      if (this.#idle.length < MAX_IDLE_CLIENTS) this.#idle.push(recorder);
      return { outgoing, result };
    } catch (error) {
      loan.over = true;
      const hint =
        outgoing.length > 0
          ? " It only describes one write: read the result from the outcome."
          : OTHER_CLIENT;
      throw badCall(`It threw: ${messageOf(error)}.${hint}`, error);
    }
  }

  #createRecorder(): Recorder {
    const httpClient: HttpClient = {
      getClientName: () => "payonce",
      makeRequest: async (...outgoing) => {
        const body = recorder.outgoing.push(outgoing) === 1 ? recorder.reply : {};
        return responseOf({ status: 200, headers: {}, body });
      },
    };
    const config = {
      ...this.#config,
      httpAgent: undefined,
      httpClient,
      maxNetworkRetries: 0,
      telemetry: false,
    };
    const recorder: Recorder = { stripe: new Stripe(PLACEHOLDER_KEY, config), outgoing: [], reply: {} };
    // stripe-node would write this header anew for each call, and the transport drops it.
    recorder.stripe.getClientUserAgent = (use) => use("");
    return recorder;
  }
}

/** Wraps a client so that it, and every part of it that the borrower kept, stops working when the loan is over. */
function lend<T extends object>(owner: T, loan: { over: boolean; calls: Promise<unknown>[] }): T {
  return new Proxy(owner, {
    get(target, name) {
      const member: unknown = Reflect.get(target, name);
      if (typeof member === "object" && member !== null) return lend(member, loan);
      if (typeof member !== "function") return member;
      return (...args: unknown[]): unknown => {
        if (loan.over) throw badCall("The client handed to `call` works only until `call` returns.");
        const result = withoutStacks(() => member.apply(target, args));
        if (result instanceof Promise) loan.calls.push(result);
        return result;
      };
    },
  });
}

/** stripe-node notes the stack at each call, for an error that a recorder never gives. That is half of what a call costs. */
function withoutStacks(work: () => unknown): unknown {
  const limit = Error.stackTraceLimit;
  Reflect.set(Error, "stackTraceLimit", 0);
  try {
    return work();
  } finally {
    Reflect.set(Error, "stackTraceLimit", limit);
  }
}
