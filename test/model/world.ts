// The whole system: callers, processes, a journal and Stripe, and every step that any of them can take next.
import { isFinal } from "../../src/engine/attempt.js";
import type { Action, Operation } from "../../src/engine/operation.js";
import { toOutcome } from "../../src/engine/outcome.js";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../src/stripe/request.js";
import { writeOf } from "../../src/stripe/table.js";
import type { Step, System } from "./explore.js";
import { canonical, type Journal, save } from "./journal.js";
import { pruneSteps, rulingSteps } from "./operator.js";
import { callSteps, catchUp, type Process, processSteps, record, workerSteps } from "./processes.js";
import { brokenIn } from "./promises.js";
import type { Protocol } from "./protocols.js";
import { effectsIn } from "./resources.js";
import { afterTime, isQuiet, list, type Stripe, stripeSteps, stripeWith } from "./stripe.js";
import { aged, intern, memoize, NOW, unordered } from "./values.js";

export interface Bound {
  processes: number;
  /** Each call can begin an attempt. */
  calls: number;
  faults: number;
  /** Whether one of the faults may be that the journal is lost, or restored from any earlier moment. */
  restore?: boolean;
  /** An operator may rule on any `unknown`. */
  rulings?: boolean;
  /** Months may pass at any moment, after which the operation is pruned. */
  pruning?: boolean;
  /** No time passes. */
  timeless?: boolean;
}

export interface World {
  stripe: Stripe;
  journal: Journal;
  processes: Process[];
  calls: number;
  /** The parameters that a `retry` may send. */
  asked?: string;
  /** The intents that an outcome has handed to the customer. */
  handedOut: string[];
  /**
   * By number, the attempts that were ruled not to have happened. It was too soon if a request could still take effect.
   * A ruling that the journal has forgotten has its number negated, since another attempt may get that number.
   */
  ruledOut?: Record<number, "rightly" | "too soon" | "too soon, and retried">;
  /** A copy of the journal that will be restored. */
  backup?: Journal;
  /** The numbers of the attempts that had been ruled out by then. */
  backedUpRulings?: string[];
  restored?: boolean;
  /** The objects that walks of the list have passed since then. */
  passed?: unknown[];
  /**
   * It was restored, and has not caught up. Its outcome is as the backup had it, or has moved on since.
   * A write that makes no object leaves no stamp to catch up with.
   */
  behind?: "as restored" | "has moved on" | "with a send on its way" | "for good";
}

/** Past the deadline of a payment on session; past the window in which a key may be sent; past Stripe's memory of it. */
const SPANS = {
  "20 minutes pass": 20 * MINUTE_MS,
  "23 hours and 50 minutes pass": 23 * HOUR_MS + 50 * MINUTE_MS,
  "25 hours pass": 25 * HOUR_MS,
};
const EMPTY: Journal = { receipts: [], isCaughtUp: true };

export function systemOf(given: Protocol, bound: Bound): System<World> {
  const protocol = intern(given);
  const stripe = stripeWith(protocol.objects ?? {});
  return {
    start: { stripe, journal: EMPTY, processes: [], calls: 0, handedOut: [] },
    steps(world, faultsLeft) {
      const hasRoom = world.processes.length < bound.processes;
      const steps = [
        ...(hasRoom && world.calls < bound.calls
          ? callSteps(world, protocol, bound.calls - world.calls, faultsLeft)
          : []),
        ...(hasRoom ? workerSteps(world, faultsLeft) : []),
        ...world.processes.flatMap((_, index) => processSteps(world, index, faultsLeft)),
        ...stripeSteps(world.stripe, world.handedOut, mayFailLate(world)).map((step) => ({
          ...step,
          to: { ...world, stripe: step.to },
        })),
        ...webhookSteps(world),
        ...catchUpSteps(world, protocol),
        ...(bound.restore ? restoreSteps(world, protocol) : []),
        ...(bound.rulings ? rulingSteps(world) : []),
        ...(bound.pruning ? later(world, 90 * DAY_MS).flatMap((old) => pruneSteps(old, protocol)) : []),
        ...(faultsLeft > 0 && !bound.timeless ? timeSteps(world) : []),
      ];
      // A journal that is restored goes back to keys that it had passed.
      if (!bound.restore || world.restored) for (const step of steps) step.to = withoutPassedKeys(step.to);
      return steps.filter(({ to }) => !outlivesItsRecord(to));
    },
    broken: brokenIn,
    describe({ journal: { operation }, stripe: { objects } }) {
      const { status, reason, attempt, attention } = operation ? toOutcome(operation, true) : {};
      const said = status ? `${status} (${reason}), attempt ${attempt}` : "no operation";
      const effects = effectsIn(objects).map(({ id }) => id);
      return `${said}${attention ? `, ${attention}` : ""}; effects: ${effects.join(", ") || "none"}`;
    },
  };
}

/** Assumed: a refund does not fail within the minutes that a repeat of it can be on its way. */
function mayFailLate({ stripe, processes }: World): boolean {
  return stripe.delayed.length === 0 && !processes.some(({ sending }) => sending);
}

/** Assumed never to be: work behind a 500 is still to be done when both the journal and Stripe have forgotten its key. */
function outlivesItsRecord({ restored, stripe }: World): boolean {
  return restored === true && stripe.unfinished.some(({ at }) => NOW >= at + DAY_MS);
}

/** Stripe forgets the keys that nobody will send again. Were one sent after all, that could only do more harm. */
function withoutPassedKeys(world: World): World {
  const { stripe, journal, processes } = world;
  const inUse = [
    ...stripe.delayed.map(({ key }) => key),
    ...processes.flatMap(({ sending }) => sending?.stripeKey ?? []),
  ];
  const keys = keysAhead(stripe.keys, journal.operation, inUse.join(" "));
  return keys === stripe.keys ? world : { ...world, stripe: { ...stripe, keys } };
}

const keysAhead = memoize(
  (keys: Stripe["keys"], operation: Operation | undefined, inUse: string): Stripe["keys"] => {
    const isAhead = ([name]: [string, unknown]): boolean => {
      if (inUse.split(" ").includes(name)) return true;
      const [, , index = 0, action, count] = name.split("|");
      const attempt = operation?.attempts.findLast(({ key }) => key.index >= Number(index));
      if (!action) return !attempt || attempt.key.index === Number(index);
      const user = operation?.attempts.findLast(({ key }) => key.index === Number(index));
      return !user || (!isFinal(user) && Number(count) >= (user.key.followUps?.[action as Action] ?? 0));
    };
    return Object.fromEntries(Object.entries(keys).filter(isAhead));
  },
);

const newsIn = memoize((events: Stripe["events"], journal: Journal) =>
  events
    .map((evidence) => ({ type: "evidence", evidence }) as const)
    .filter((event) => save(journal, event, undefined).journal !== journal),
);

function webhookSteps(world: World): Step<World>[] {
  return newsIn(world.stripe.events, world.journal).map((event) => ({
    label: `${event.evidence.source} for ${event.evidence.object.id} is delivered`,
    isOptional: true,
    ...record(world, event),
  }));
}

/** Other keys' calls make the journal catch up. A webhook makes it adopt one object. */
function catchUpSteps(world: World, { orders: [{ request }] }: Protocol): Step<World>[] {
  if (!world.restored || world.behind === "for good") return [];
  const adoptions = list(world.stripe.objects, request, 0).map((one) => ({
    label: `A webhook leads to ${one.object.id}`,
    ...record(world, { type: "adopt", found: [{ ...one, isAlone: true }] }),
  }));
  const walk = { label: "The journal catches up", ...catchUp(world, request) };
  return [walk, ...adoptions].map((step) => ({ ...step, isOptional: true }));
}

function restoreSteps(world: World, { orders: [{ request }] }: Protocol): Step<World>[] {
  const { backup, restored, journal, ruledOut, backedUpRulings } = world;
  const renumber = ([number, how]) => [backedUpRulings?.includes(number) ? number : -number, how];
  const restore = (to: Journal): World => ({
    ...world,
    journal: to,
    processes: [],
    backup: undefined,
    backedUpRulings: undefined,
    ruledOut: ruledOut && Object.fromEntries(Object.entries(ruledOut).map(renumber)),
    restored: true,
    behind: !writeOf(request).list
      ? "for good"
      : isQuiet(world.stripe)
        ? "as restored"
        : "with a send on its way",
  });
  if (backup) return [{ label: "The backup is restored", isOptional: true, to: restore(backup) }];
  if (restored) return [];
  return [
    {
      label: "A backup is taken",
      faults: 1,
      to: { ...world, backup: journal, backedUpRulings: ruledOut && Object.keys(ruledOut) },
    },
    { label: "The journal is lost", faults: 1, to: restore({ ...EMPTY, isCaughtUp: false }) },
  ];
}

function timeSteps(world: World): Step<World>[] {
  return Object.entries(SPANS).flatMap(([label, ms]) =>
    later(world, ms).map((to) => ({ label, faults: 1, to })),
  );
}

/** The world once that much time has passed, if it can pass. */
function later(world: World, ms: number): World[] {
  const isLong = ms >= HOUR_MS;
  // The engine allows a request an hour to arrive.
  if (isLong && world.stripe.delayed.length > 0) return [];
  const older = ({ operation, receipts, isCaughtUp }: Journal): Journal => ({
    operation: operation && canonical(aged(operation, ms)),
    receipts,
    isCaughtUp: isCaughtUp && !isLong,
  });
  const processes = world.processes.map((one) => ({
    ...aged(one, ms),
    maySend: one.maySend && (one.holdsLease || !isLong),
  }));
  return [
    {
      ...world,
      stripe: afterTime(world.stripe, ms),
      journal: older(world.journal),
      backup: world.backup && older(world.backup),
      processes: unordered(processes),
    },
  ];
}
