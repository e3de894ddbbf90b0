// Wires the parts of one instance together, and decides nothing.
import Stripe from "stripe";
import type { PayOnceOptions } from "../api.js";
import { Outbox } from "../effects/outbox.js";
import { refuseInTransaction } from "../effects/transactions.js";
import { messageOf } from "../errors.js";
import { health } from "../operator/health.js";
import type { WithJournal } from "../operator/operator-api.js";
import { badOption, modeOf } from "../options.js";
import { outlasts, systemClock } from "../policy/clock.js";
import { type PolicySettings, resolveOptions } from "../policy/options.js";
import { CatchUp } from "../reconcile/catch-up.js";
import { searchLive } from "../reconcile/live.js";
import { Reconciler } from "../reconcile/reconciler.js";
import { Scans } from "../reconcile/scans.js";
import { OperationJournal } from "../runner/journal.js";
import { Leases } from "../runner/leases.js";
import type { Services } from "../runner/runner.js";
import { requireTransactions } from "../store/database.js";
import type { openDatabase } from "../store/open.js";
import { TaskStore } from "../store/tasks.js";
import { accountOf } from "../stripe/request.js";
import { SyncReader } from "../sync/reads.js";
import { queuesOf, Syncs, wantsOf } from "../sync/syncs.js";
import { Telemetry } from "../telemetry.js";
import { Capturer } from "../transport/capture.js";
import { SharedConditions } from "../transport/conditions.js";
import { createTransport, ownHeadersOf } from "../transport/http.js";
import { StripeSender } from "../transport/sender.js";
import { Dispatcher } from "../webhooks/dispatcher.js";
import type { StripeEvent } from "../webhooks/event.js";
import { Followers } from "../webhooks/followers.js";
import { Handlers } from "../webhooks/handlers.js";
import { Inbox } from "../webhooks/inbox.js";
import { Activity } from "../worker/activity.js";
import { Follower } from "../worker/following.js";
import { Worker } from "../worker/worker.js";
import { Calls } from "./calls.js";
import { LastingCalls } from "./lasting.js";

/** Whoever queues effects starts them. It claims for this long, so that a request is not left with a whole backlog. */
const KICK_MS = 10_000;

export interface Parts {
  policy: PolicySettings;
  journal: OperationJournal;
  services: Services & { reconciler: Reconciler };
  telemetry: Telemetry;
  activity: Activity;
  calls: Calls;
  lasting: LastingCalls;
  syncs: Syncs;
  worker: Worker;
  withJournal: WithJournal;
  startTasks: () => void;
  storeEvent: (event: StripeEvent) => Promise<void>;
  close: (timeoutMs: number) => Promise<void>;
}

export function createParts(options: PayOnceOptions, open: typeof openDatabase): Parts {
  const mode = modeOf(options.apiKey);
  const { apiKey = "", namespace = "", stripe: config = {}, leaseMs, rateLimit } = options;
  const { policy, capturer } = fromOthers(options);
  const given = policy.clock === systemClock ? undefined : policy.clock;
  const createdAt = { given: given?.now(), monotonic: performance.now() };

  const database = open(options.database, given);
  requireTransactions(database, options.effects, options.events, options.sync);
  const clock = {
    now: () => database.now(),
    sleep: (ms: number, signal?: AbortSignal) => policy.clock.sleep(ms, signal),
  };
  const telemetry = new Telemetry(options.logger, () => withJournal(health));
  const onError = telemetry.error;
  const activity = new Activity(onError, options.waitUntil);
  const startTasks = (): void => activity.background(outbox.pass(clock.now() + KICK_MS));

  const durable = options.database !== ":memory:";
  const journal: OperationJournal = new OperationJournal({
    database,
    mode,
    namespace,
    durable,
    leaseMs,
    random: policy.random,
    skewMs: () => sender.time.skewMs,
    isCaughtUp: (request) => catchUp.isCaughtUp(request),
    isKnownBehind: () => catchUp.isKnownBehind(),
    onSaved(before, after, queuedTasks) {
      telemetry.changed(before, after);
      if (after.attention === "journal_behind" && before?.attention !== after.attention)
        activity.background(catchUp.binding.note({ alertedAt: clock.now() }));
      if (queuedTasks) startTasks();
    },
  });
  const sender: StripeSender = new StripeSender({
    transport: createTransport(apiKey, config, policy.attemptTimeoutMs),
    conditions: new SharedConditions(database, journal.scope),
    onSend: (request, sent) => telemetry.sent(request, sent),
    clock,
    policy,
    rateLimit,
    admit: (given) => (durable && !catchUp.binding.isVerified ? catchUp.binding.admit(given) : undefined),
  });
  const ownHeaders = ownHeadersOf(config);
  const catchUp: CatchUp = new CatchUp(journal, sender, apiKey, ownHeaders, activity.abandoned);
  const services: Services = {
    journal,
    sender,
    clock,
    onError,
    leases: new Leases(journal, onError),
    onAdoptedReplay: (key, objectId) => telemetry.replayedAdopted(key, objectId, mode),
    prepare: (request, given) => (durable ? catchUp.prepare(request, given) : undefined),
    search: (key, command, given) =>
      command.why === "live"
        ? searchLive({ namespace, key }, command.request, { sender, ...given })
        : catchUp.search(key, command, given),
  };
  const tasks = new TaskStore(database, journal.scope);
  const queues = queuesOf(options.sync);
  const handlers = new Handlers(
    journal,
    { ...options.events, ...wantsOf(queues) },
    () => createdAt.given ?? clock.now() - (performance.now() - createdAt.monotonic),
  );
  const followers = new Followers(journal, handlers, accountOf({ headers: ownHeaders }));
  const syncs = new Syncs(queues, journal, tasks, new SyncReader(sender, capturer, ownHeaders), followers);
  const outbox = new Outbox(journal, tasks, telemetry, options, syncs.handlers, activity.abandoned);
  const dispatcher = new Dispatcher(journal, tasks, handlers, followers, (kind) =>
    kind === "event" ? startTasks() : activity.background(syncs.afterBursts().then(startTasks)),
  );
  const inbox = new Inbox(journal, dispatcher, durable ? catchUp.adopter : undefined, onError);
  const scans = new Scans(journal, inbox, dispatcher, ownHeaders);
  const follower = new Follower(handlers, followers, scans, syncs);
  const reconciler = new Reconciler(journal, sender, scans, onError, activity.abandoned);
  const calls = new Calls(services, capturer, reconciler, options.effects ?? {});
  const lasting = new LastingCalls(services, calls, capturer);
  const worker = new Worker({
    services,
    catchUp,
    reconciler,
    scans,
    follower,
    syncs,
    outbox,
    activity,
    telemetry,
  });

  const withJournal: WithJournal = (work, writer) =>
    activity.call(async () => {
      if (writer) refuseInTransaction(writer);
      await database.ready();
      if (writer && handlers.hasOwn) await handlers.all();
      return work(journal);
    }, outbox.isRunning);

  async function storeEvent(event: StripeEvent): Promise<void> {
    for (const stored of await withJournal(() => inbox.takeDelivered(event), "webhook")) {
      worker.followUp(stored);
    }
  }

  /** Most of the time goes to work in progress. The rest is for handing over what has not finished. */
  async function close(timeoutMs: number): Promise<void> {
    worker.stop();
    syncs.close();
    outbox.windDown();
    const drained = activity.drain();
    if (await outlasts(drained, timeoutMs * 0.7)) activity.abandon();
    const surrenders = [services.leases, journal.store, sender].map((holder) =>
      holder.surrender().catch(onError),
    );
    const handedOver = Promise.all([drained, ...surrenders]);
    await outlasts(handedOver, timeoutMs * 0.1);
    telemetry.close();
    await outlasts(database.close(), timeoutMs * 0.1);
  }

  return {
    policy,
    journal,
    services: { ...services, reconciler },
    telemetry,
    activity,
    calls,
    lasting,
    syncs,
    worker,
    withJournal,
    startTasks,
    storeEvent,
    close,
  };
}

/** The policy and stripe-node check their own options. Their complaints become ours. */
function fromOthers({ policy, clock, stripe = {} }: PayOnceOptions): {
  policy: PolicySettings;
  capturer: Capturer;
} {
  if (stripe instanceof Stripe)
    throw badOption("createPayOnce: `stripe` is stripe-node's config, such as { apiVersion }, not a client.");
  try {
    return {
      policy: resolveOptions({ ...policy, clock: clock ?? policy?.clock }),
      capturer: new Capturer(stripe),
    };
  } catch (error) {
    throw badOption(`createPayOnce: ${messageOf(error)}`);
  }
}
