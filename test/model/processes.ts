// What src/runner and src/reconcile do, cut into the steps between which anything else can happen.

import { isSendOut, objectIdOf, presentAttempt } from "../../src/engine/attempt.js";
import type { Event, ProbeCommand, ReadResult, SearchResult, SendCommand } from "../../src/engine/events.js";
import { earliestEffectAt } from "../../src/engine/evidence.js";
import { isPutOff } from "../../src/engine/forgotten.js";
import { toOutcome } from "../../src/engine/outcome.js";
import { readCommandOf } from "../../src/engine/reads.js";
import { isWatched } from "../../src/engine/schedule.js";
import type { Sent } from "../../src/stripe/answers.js";
import type { StripeRequest } from "../../src/stripe/request.js";
import { writeOf } from "../../src/stripe/table.js";
import type { Step } from "./explore.js";
import { contextOf, type Decider, type Journal, type Saved, save, scheduleOf } from "./journal.js";
import { askedAfter, brokenByRetry } from "./latest.js";
import type { Protocol } from "./protocols.js";
import type { Objects } from "./resources.js";
import { FAILED_READ, isQuiet, list, readObject, type Stripe, searchLive, send, sentOf } from "./stripe.js";
import { intern, memoize, NOW, unordered } from "./values.js";
import type { World } from "./world.js";

export interface Process {
  /** Reconciliation is no actor: it holds no lease and gets no command. */
  reconciles?: true;
  holdsLease?: true;
  /** What it has heard, and is about to save. With nothing heard, it has stalled just before `sending`. */
  heard?: Event;
  /** What it may send, or send again without saving in between. */
  sending?: SendCommand | ProbeCommand;
  /** Its lease was good when it last asked, within the hour. */
  maySend?: boolean;
  /** A caller's order, which is judged again if a search shows whose the key really is. */
  submit?: Event;
}

/** What a process hears from Stripe, and how that leaves Stripe. */
type Hearing = Step<Stripe> & Pick<Process, "heard" | "sending" | "maySend"> & { walks?: StripeRequest };

const WAKE: Event = intern({ type: "wake" });
const CHECKED: Event = intern({ type: "checked", answered: true });

const deciders = (lease: Decider["lease"]): Decider[] =>
  intern([true, false].map((callerWaits) => ({ callerWaits, lease })));
const DECIDERS = {
  "holds it": deciders("holds it"),
  "is another's": deciders("is another's"),
  "has lapsed": deciders("has lapsed"),
};

const outcomeIn = memoize(({ operation }: Journal) => operation && toOutcome(operation, true));

function afterSave(world: World, { journal }: Saved, event: Event): World {
  if (journal === world.journal) return world;
  const [before, after] = [outcomeIn(world.journal), outcomeIn(journal)];
  const id = after?.status === "requires_action" ? after.value.id : undefined;
  const isNew = id !== undefined && !world.handedOut.includes(id);
  const isSame = before?.status === after?.status && before?.attempt === after?.attempt;
  // Assumed: a journal that was checked within hours does not wait out an outage to cancel. Its next walk corrects it.
  const isBlind = event.type === "searched" && !event.result.complete && journal.isCaughtUp;
  const mayMoveOn = world.behind === "as restored" || world.behind === "has moved on";
  const movesOn = !isSame && isQuiet(world.stripe);
  const isRisky = event.type === "retry" && world.ruledOut?.[event.after] === "too soon";
  return {
    ...world,
    journal,
    ruledOut: isRisky ? { ...world.ruledOut, [event.after]: "too soon, and retried" } : world.ruledOut,
    handedOut: isNew ? [...world.handedOut, id] : world.handedOut,
    behind: mayMoveOn && isBlind ? "as restored" : mayMoveOn && movesOn ? "has moved on" : world.behind,
  };
}

/** A walk of the list. It adopts what bears the key's stamp, and no later walk sees again what it has passed. */
export function catchUp(world: World, request: StripeRequest): Pick<Step<World>, "to" | "broken"> {
  const { passed = [] } = world;
  const found = list(world.stripe.objects, request, 0).filter(({ object }) => !passed.includes(object.id));
  const journal = intern({ ...world.journal, isCaughtUp: true });
  const { to, broken } = record({ ...world, journal }, { type: "adopt", found });
  if (!world.restored) return { to, broken };
  const putOff = found.filter((one) => isPutOff(to.journal.operation, one, contextOf(journal)));
  const done = found.flatMap((one) => (putOff.includes(one) ? [] : one.object.id));
  const isWhole = isQuiet(to.stripe) && !to.journal.operation?.attempts.some(isSendOut);
  return {
    to: { ...to, passed: [...passed, ...done].sort(), behind: isWhole ? undefined : to.behind },
    broken,
  };
}

/** An event from someone who holds no lease. */
export function record(world: World, event: Event): Pick<Step<World>, "to" | "broken"> {
  const saved = save(world.journal, event, undefined);
  return { to: afterSave(world, saved, event), broken: saved.broken };
}

const sendings = memoize(
  (stripe: Stripe, command: SendCommand | ProbeCommand, earlier: Sent[]): Hearing[] => {
    const windowMs = command.type === "send" ? command.windowMs : Infinity;
    if (NOW >= Math.min(command.until, (earlier[0]?.at ?? Infinity) + windowMs)) return [];
    return send(stripe, command.request, command.stripeKey).map(({ label, answer, ...step }) => ({
      ...step,
      label: `${earlier.length > 0 ? "resends" : "sends"} ${nameOf(command)}: ${label}`,
      heard: afterRound(command, [...earlier, sentOf(answer)]),
      ...(earlier.length === 0 && answer.verdict === "lost" && { sending: command, maySend: true }),
    }));
  },
);

function afterRound(command: SendCommand | ProbeCommand, sends: Sent[]): Event {
  const result = { sends };
  return command.type === "send" ? { type: "sent", command, result } : { type: "probed", command, result };
}

/** Every way in which a command can go. */
export const carryOut = memoize(
  (stripe: Stripe, command: NonNullable<Saved["command"]>, isRestored: boolean): Hearing[] => {
    const to = stripe;
    switch (command.type) {
      case "send":
      case "probe":
        return [
          ...sendings(stripe, command, []),
          {
            label: `stalls before sending ${nameOf(command)}`,
            faults: 1,
            to,
            sending: command,
            maySend: true,
          },
        ];
      case "read": {
        const heard = (result: ReadResult): Event => ({ type: "read", command, result });
        return [
          { label: `reads ${command.request.path}`, to, heard: heard(readObject(stripe.objects, command)) },
          { label: "fails to read", faults: 1, to, heard: heard(FAILED_READ) },
        ];
      }
      case "search": {
        const heard = (result: SearchResult): Event => ({ type: "searched", command, result });
        const { why, request, since } = command;
        const mayWalk = why === "first_send" || why === "cancel";
        const found = list(stripe.objects, request, mayWalk ? 0 : since);
        const result = why === "live" ? searchLive(stripe.objects, request) : { complete: true, found };
        const looksUp = { label: `searches (${why})`, to, heard: heard(result) };
        const walks = {
          label: `catches up (${why})`,
          to,
          heard: heard({ complete: true, found: [] }),
          walks: request,
        };
        return [
          // Where the walk is long, the one key is looked up. That differs only if something has been forgotten.
          ...(!mayWalk ? [looksUp] : isRestored ? [walks, looksUp] : [walks]),
          {
            label: "fails to search",
            faults: 1,
            to,
            heard: heard({ complete: false, found: [], failure: FAILED_READ }),
          },
        ];
      }
    }
  },
);

/** `process`, which is not among the world's, has been to Stripe. */
function afterHearings(
  from: Step<World>,
  process: Process,
  hearings: Hearing[],
  faultsLeft: number,
): Step<World>[] {
  const steps: Step<World>[] = [];
  for (const {
    label,
    to: stripe,
    isOptional,
    faults: more = 0,
    heard,
    sending,
    maySend,
    walks,
  } of hearings) {
    const faults = (from.faults ?? 0) + more;
    if (faults > faultsLeft) continue;
    const processes = unordered([...from.to.processes, { ...process, heard, sending, maySend }]);
    const world = { ...from.to, stripe, processes };
    const { to, broken } = walks ? catchUp(world, walks) : { to: world };
    steps.push({
      label: `${from.label} ${label}`,
      to,
      faults,
      isOptional: from.isOptional || isOptional,
      broken: from.broken ?? broken,
    });
  }
  return steps;
}

/**
 * `process`, which is not among the world's, decides on an event, saves, and takes its command to Stripe. These make
 * one step: what others do in between could as well come before the save or after the request, unless it stalls.
 */
function act(step: Step<World>, process: Process, event: Event, faultsLeft: number): Step<World>[] {
  const { to: world, label, isOptional } = step;
  const { submit, heard } = process;
  const follow = (saved: Saved, faults: number): Step<World>[] => {
    const { command, owner, journal, broken } = saved;
    if (journal === world.journal && !command && !broken && !heard) return [];
    const processes = world.processes.map((other) =>
      owner === "another" ? other : { ...other, holdsLease: undefined },
    );
    const wasTaken =
      heard && heard !== submit && journal.operation && presentAttempt(journal.operation).order.adopted;
    if (submit && wasTaken && !command) processes.push({ heard: submit });
    const said = faults > 0 ? `${label}, finds the lease lapsed` : label;
    const to = { ...afterSave(world, saved, event), processes: unordered(processes) };
    if (!command) return [{ label: said, faults, isOptional, broken, to }];
    const next: Process = { submit, holdsLease: owner === "decider" || undefined };
    const hearings = carryOut(world.stripe, command, world.restored === true);
    return afterHearings(
      { label: `${said} and`, faults, isOptional, broken, to },
      next,
      hearings,
      faultsLeft,
    );
  };
  // Whether a caller waits changes little, so each save is tried both ways and processes need not remember.
  const decideAs = (lease: Decider["lease"], faults = 0): Step<World>[] =>
    [...new Set(DECIDERS[lease].map((decider) => save(world.journal, event, decider)))].flatMap((saved) =>
      follow(saved, faults),
    );

  if (process.holdsLease) return decideAs("holds it");
  // A dead owner's lease runs out. That a live owner's does is a fault, unless it has stalled already.
  const owner = world.processes.find(({ holdsLease }) => holdsLease);
  if (!owner) return decideAs("has lapsed");
  const faults = owner.heard ? 1 : 0;
  return [
    ...decideAs("is another's"),
    ...(faults <= faultsLeft && !heard ? decideAs("has lapsed", faults) : []),
  ];
}

const callsOf = memoize(
  ({ orders, canCapture }: Protocol, attempt: number | undefined): [string, Event][] => {
    const calls = orders.flatMap((order, index): [string, Event][] => [
      [`order ${"AB"[index]}`, { type: "submit", order, replace: false }],
      [`order ${"AB"[index]} with replace`, { type: "submit", order, replace: true }],
    ]);
    if (attempt === undefined) return calls;
    calls.push(["cancel", { type: "cancel" }], ["retry", { type: "retry", after: attempt }]);
    return canCapture ? [...calls, ["capture", { type: "capture", params: "" }]] : calls;
  },
);

export function callSteps(
  before: World,
  protocol: Protocol,
  callsLeft: number,
  faultsLeft: number,
): Step<World>[] {
  const calls = callsOf(protocol, before.journal.operation?.attempts.at(-1)?.number);
  // The orders are alike, so the first may as well be A.
  return (before.calls === 0 ? calls.slice(0, 1) : calls).flatMap(([name, event]) => {
    const submit = before.restored && event.type === "submit" ? event : undefined;
    // Only another call reads it, so after the last it must not tell states apart.
    const asked = callsLeft > 1 ? askedAfter(before, event) : undefined;
    const to = { ...before, calls: before.calls + 1, asked };
    const steps = act(
      { label: `A caller asks for ${name}`, isOptional: true, to },
      { submit },
      event,
      faultsLeft,
    );
    if (event.type === "retry") for (const step of steps) step.broken ??= brokenByRetry(before, step.to);
    return steps;
  });
}

/** What reconciliation hears of each attempt that is watched. */
export const looksAt = memoize((journal: Journal, objects: Objects): Event[] =>
  (journal.operation?.attempts ?? []).filter(isWatched).flatMap((attempt): Event | [] => {
    const { request } = attempt.order;
    if (objectIdOf(attempt) === undefined && writeOf(request).list?.(request))
      return { type: "adopt", found: list(objects, request, earliestEffectAt(attempt)) };
    const command = readCommandOf(attempt, contextOf(journal));
    return command ? { type: "read", command, result: readObject(objects, command) } : [];
  }),
);

export function reconcile(world: World, label: string, events: Event[]): Step<World> {
  let step: Step<World> = { label, to: world };
  for (const event of [...events, CHECKED]) if (!step.broken) step = { label, ...record(step.to, event) };
  return step;
}

export function workerSteps(world: World, faultsLeft: number): Step<World>[] {
  const { isDue, isWatched: isChecked } = scheduleOf(world.journal);
  const steps = isDue ? act({ label: "A worker wakes", to: world }, {}, WAKE, faultsLeft) : [];
  if (!isChecked) return steps;
  const looks = looksAt(world.journal, world.stripe.objects);
  steps.push(reconcile(world, "Reconciliation looks", looks));
  for (const heard of faultsLeft > 0 ? looks : []) {
    const processes = unordered<Process>([...world.processes, { reconciles: true, heard }]);
    steps.push({ label: "Reconciliation looks, and stalls", faults: 1, to: { ...world, processes } });
  }
  return steps;
}

export function processSteps(whole: World, index: number, faultsLeft: number): Step<World>[] {
  const process = whole.processes[index];
  const to = { ...whole, processes: whole.processes.toSpliced(index, 1) };
  const { reconciles, heard, sending, maySend, holdsLease } = process;
  if (heard && reconciles) return [reconcile(to, "Reconciliation saves what it saw", [heard])];

  const who = holdsLease ? "The lease's owner" : "A process with no lease";
  const saves = heard ?? (sending && afterRound(sending, []));
  const steps = saves
    ? act({ label: `${who} saves`, to }, { ...process, heard: saves }, saves, faultsLeft)
    : [];
  if (holdsLease) steps.push({ label: `${who} crashes`, faults: heard ? 1 : 0, isOptional: true, to });
  if (!sending || !maySend) return steps;
  const hearings = sendings(
    to.stripe,
    sending,
    heard?.type === "sent" || heard?.type === "probed" ? heard.result.sends : [],
  );
  return [...steps, ...afterHearings({ label: who, to }, process, hearings, faultsLeft)];
}

function nameOf(command: SendCommand | ProbeCommand): string {
  const order = /order\]=(\w)|pm_ours_([AB])/.exec(command.request.body)?.findLast(Boolean);
  const what = command.type === "send" ? `the ${command.action}` : "a probe";
  return `${what}${order ? ` for ${order}` : ""} under key ${command.stripeKey.split("|")[2] ?? 0}`;
}
