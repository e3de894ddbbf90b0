// `createPayOnce` and its methods. Each checks its arguments, and hands them to the part that does the work.
import type Stripe from "stripe";
import type { Calls } from "./api/calls.js";
import { createClient } from "./api/client/index.js";
import { customer } from "./api/customer.js";
import { createParts } from "./api/parts.js";
import { followPlan, subscribe } from "./api/subscribe.js";
import type { Subscribed, SubscribeOptions, SubscribeParams } from "./api/subscription-types.js";
import type { OnAccount, PayOnce, PayOnceOptions, PayParams } from "./api.js";
import type { ContextsOf } from "./effects/contexts.js";
import { within } from "./effects/transactions.js";
import type { Effect } from "./effects/types.js";
import { toOutcome } from "./engine/outcome.js";
import { Audit } from "./operator/audit.js";
import { createOperatorApi } from "./operator/operator-api.js";
import { resolve } from "./operator/resolve.js";
import { checkKey, checkOptions } from "./options.js";
import { instancePerCall } from "./per-call.js";
import { isolatesRequests } from "./runtime.js";
import { openDatabase } from "./store/open.js";
import type { SyncHandlers, SyncType } from "./sync/types.js";
import type { Call } from "./transport/capture.js";
import { ownHeadersOf } from "./transport/http.js";
import { answerWebhook } from "./webhooks/endpoint.js";
import { CLOSE_MS } from "./worker/activity.js";

/** Checks its options now, and connects on first use. */
export function createPayOnce<
  Effects extends Record<string, Effect> = Record<never, never>,
  Types extends Record<string, SyncType> = Record<string, SyncType>,
>(
  options: Omit<PayOnceOptions, "sync"> & { effects?: Effects; sync?: SyncHandlers<Types> },
): PayOnce<ContextsOf<Effects>>;
export function createPayOnce(options: PayOnceOptions): PayOnce {
  const create = (given: PayOnceOptions): PayOnce => assemble(given, openDatabase);
  return isolatesRequests ? instancePerCall(options, create) : create(options);
}

/** The simulation hands in a driver that fails and stalls. */
export function assemble(options: PayOnceOptions, open: typeof openDatabase): PayOnce {
  checkOptions("createPayOnce", options);
  const parts = createParts(options, open);
  const { policy, journal, services, telemetry, activity, calls, lasting, syncs, worker, withJournal } =
    parts;
  const { apiKey = "", stripe: config = {} } = options;

  /** A public call on one key. Stripe's objects are typed here, by what the caller asked for. */
  async function onKey<T>(method: string, key: string, work: () => Promise<unknown>): Promise<T> {
    checkKey(key);
    return (await telemetry.span(method, key, () => withJournal(work, method))) as T;
  }

  async function enqueue<T>(
    method: "enqueue" | "enqueuePay",
    key: string,
    call: Call<unknown>,
    given: Parameters<Calls["enqueue"]>[3],
  ): Promise<T> {
    checkOptions(method, given);
    const work = (): Promise<unknown> =>
      calls.enqueue(method === "enqueue" ? "write" : "pay", key, call, given);
    if (!given?.tx) return onKey<T>(method, key, work).finally(() => worker.wake());
    checkKey(key);
    // An effect that is finishing during `close` may still chain its next step.
    return (await telemetry.span(method, key, work)) as T;
  }

  let client: Stripe | undefined;
  let closing: Promise<void> | undefined;
  return {
    ...createOperatorApi(withJournal, services),
    mode: journal.mode,
    get stripe() {
      client ??= createClient(apiKey, config, policy, {
        calls,
        journal,
        telemetry,
        activity,
        onKey: (key, work) => onKey("stripe", key, work),
      });
      return client;
    },

    async run(key, call, given) {
      if (given !== undefined) checkOptions("run", given);
      return onKey("run", key, () => calls.run("write", key, call, given));
    },
    async pay(key, params, given) {
      if (given !== undefined) checkOptions("pay", given);
      return onKey("pay", key, () => calls.run("pay", key, payment(params, given), given));
    },
    async customer(key, params, given) {
      checkOptions("customer", given);
      return onKey("customer", key, () => customer(lasting, key, params, given));
    },
    async subscribe(key: string, params: SubscribeParams, given?: SubscribeOptions) {
      checkOptions("subscribe", given);
      return onKey<Subscribed<string>>("subscribe", key, () => subscribe(lasting, key, params, given));
    },
    enqueue: (key, call, given) => enqueue("enqueue", key, call, given),
    enqueuePay: (key, params, given) => enqueue("enqueuePay", key, payment(params, given), given),
    transaction: (work) =>
      withJournal(
        () => journal.database.transaction((tx) => within(tx, work, activity.abandoned)),
        "transaction",
      ).finally(() => worker.wake()),
    async check(key, call, given) {
      checkKey(key);
      return withJournal(() =>
        typeof call === "function"
          ? calls.check("write", key, call)
          : calls.check("pay", key, payment(call, given)),
      );
    },

    refresh: (key) =>
      onKey("refresh", key, async () => (await followPlan(lasting, key)) ?? calls.refresh(key)),
    capture: (key, params) => onKey("capture", key, () => calls.capture(key, params)),
    async cancel(key, given) {
      checkOptions("cancel", given);
      return onKey("cancel", key, () => calls.cancel(key, given));
    },
    async retry(key, given) {
      checkOptions("retry", given);
      return onKey(
        "retry",
        key,
        async () => (await followPlan(lasting, key, given)) ?? calls.retry(key, given),
      );
    },
    async resolve(key, ruling) {
      checkOptions("resolve", ruling);
      return onKey("resolve", key, async () =>
        toOutcome((await resolve(services, key, ruling)).operation, true),
      );
    },
    async audit(given) {
      checkOptions("audit", given);
      return withJournal(() => new Audit(services, ownHeadersOf(config), given).run(), "audit");
    },

    async sync(type, id, given = {}) {
      checkOptions("sync", given);
      return withJournal(() => syncs.now(type, id, given, parts.startTasks), "sync");
    },

    webhook: (request) =>
      answerWebhook(request, {
        secrets: [options.webhookSecret ?? []].flat(),
        now: () => policy.clock.now(),
        store: parts.storeEvent,
        onError: telemetry.error,
      }),
    async tick(given) {
      checkOptions("tick", given);
      return withJournal(() => worker.tick(given?.budgetMs), "tick");
    },
    start() {
      if (!activity.closing) worker.start();
    },
    async close(given) {
      checkOptions("close", given);
      closing ??= parts.close(given?.timeoutMs ?? CLOSE_MS);
      return closing;
    },
  };
}

function payment(params: PayParams, { stripeAccount }: OnAccount = {}): Call<unknown> {
  return (stripe) =>
    stripe.paymentIntents.create(params, stripeAccount === undefined ? undefined : { stripeAccount });
}
