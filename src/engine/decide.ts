// Every decision about an operation is made here, by a pure function of the operation, one event and the time.
// The runner loads, decides, saves and carries out the command, over and over. It decides nothing.
import { PayOnceError } from "../errors.js";
import { type Admission, admit } from "./admit.js";
import { admitLasting, wantLater } from "./admit-lasting.js";
import { adopt } from "./adopt.js";
import { advance } from "./advance.js";
import { afterSends } from "./answers.js";
import { changeAttempt } from "./attempt.js";
import { afterCheck, flagSurprises } from "./attention.js";
import { commandFor, dueAtOf, expireLease, isBusy } from "./commands.js";
import type { Command, Context, Decision, Event } from "./events.js";
import { applyChange, applyEvidence } from "./evidence.js";
import { afterKeylessEvent, asKeyless, correctEnding, endCall, resume } from "./keyless.js";
import { afterEnd, afterNoTrace, takeLive } from "./lasting.js";
import type { Operation } from "./operation.js";
import { keepPruned, prune } from "./prune.js";
import { afterRead, retryOf } from "./reads.js";
import { abandon, acknowledge, cancel, capture, retry, rule } from "./requests.js";
import { afterNoSearch, afterProbe, afterSearch } from "./searches.js";
import { dropSecrets } from "./secrets.js";
import { tasksOf } from "./tasks.js";

/** A caller has asked for these just now. */
const REQUESTS = new Set<Event["type"]>(["submit", "resume", "cancel", "capture", "retry"]);
/** These are answers to a command, which was given under a lease. */
const RESULTS = new Set<Event["type"]>(["sent", "probed", "read", "searched"]);

export function decide(stored: Operation | undefined, event: Event, given: Context): Decision {
  // A key that was made up for one call cannot have been sent by a journal that was lost.
  const isKeyless = stored ? stored.keyless : event.type === "submit" && event.keyless;
  const context = isKeyless ? { ...given, durable: false } : given;
  const { actor, now, leaseEndsAt } = context;
  const holdsLease = actor !== undefined && stored?.owner === actor.id;
  // The fence. One who has lost the lease adds what they heard, and sends no more.
  const mayTakeLease = actor !== undefined && !RESULTS.has(event.type);
  const hasLapsed = stored?.owner !== undefined && !holdsLease && leaseEndsAt <= now;
  const before = stored && hasLapsed && mayTakeLease ? expireLease(stored, context) : stored;

  let applied: Partial<Admission>;
  try {
    applied = apply(before, event, holdsLease, context);
  } catch (error) {
    if (error instanceof PayOnceError) return { operation: stored, tasks: [], refused: error };
    throw error;
  }
  const { refused } = applied;
  let { operation } = applied;
  if (!operation || (operation === stored && (!actor || refused))) return { operation, tasks: [], refused };

  if (isKeyless) operation = afterKeylessEvent(operation, event, context);
  const isFree = holdsLease || operation.owner === undefined;
  if (actor?.aborted && isFree) operation = abandon(operation, actor.aborted);
  const mayAct = actor?.mayAct === true && !refused && (holdsLease || mayTakeLease);
  let command: Command | undefined;
  if (isFree) [operation, command] = proceed(operation, mayAct, REQUESTS.has(event.type), context);
  else if (operation !== stored) operation = advance(operation, context);
  if (!isFree && actor?.callerWaits && actor.mayAct && !refused && isBusy(operation))
    command = { type: "wait" };
  if (isKeyless) operation = endCall(operation, command !== undefined, context);

  if (operation === stored) return { operation, tasks: [], command, refused };
  const owed = tasksOf(stored, stored ? flagSurprises(stored, operation, context) : operation);
  return {
    operation: dropSecrets(stored, keepPruned(stored, owed.operation)),
    tasks: owed.tasks,
    command,
    refused,
  };
}

function apply(
  operation: Operation | undefined,
  event: Event,
  holdsLease: boolean,
  context: Context,
): Partial<Admission> {
  if (event.type === "submit") {
    if (operation && (event.order.lasting ?? operation.attempts[0]?.order.lasting))
      return admitLasting(operation, event.order, context);
    const admission = admit(operation, event.order, event.replace, context);
    return event.keyless ? { operation: asKeyless(admission.operation, event.keyless, context) } : admission;
  }
  if (event.type === "adopt") return { operation: adopt(operation, event.found, context, event.heardBy) };
  return { operation: operation && applyTo(operation, event, holdsLease, context) };
}

function applyTo(
  operation: Operation,
  event: Exclude<Event, { type: "submit" | "adopt" }>,
  holdsLease: boolean,
  context: Context,
): Operation {
  switch (event.type) {
    case "wake":
      return operation;
    case "resume":
      return resume(operation, event, context);
    case "reported":
      return correctEnding(operation, event, context);
    case "cancel":
      return cancel(operation, event, context);
    case "capture":
      return capture(operation, event.params, context);
    case "retry":
      return retry(operation, event, context);
    case "rule":
      return rule(operation, event.attempt, event.ruling, event.observation, context);
    case "acknowledge":
      return acknowledge(operation, event, context);
    case "prune":
      return prune(operation, event.cutoff);
    case "sent": {
      const { command, result } = event;
      return changeAttempt(operation, command.attempt, (one) =>
        afterSends(one, command, result, holdsLease, context),
      );
    }
    case "probed": {
      const { command, result } = event;
      return holdsLease
        ? changeAttempt(operation, command.attempt, (one) => afterProbe(one, command, result, context))
        : operation;
    }
    case "read": {
      const { command, result } = event;
      return changeAttempt(operation, command.attempt, (one) =>
        afterRead(one, retryOf(operation, one), command, result, holdsLease, context),
      );
    }
    case "searched": {
      const { command, result } = event;
      const known = adopt(operation, result.found, context) ?? operation;
      const adopted = result.live ? takeLive(known, result.live, context) : known;
      return holdsLease
        ? changeAttempt(adopted, command.attempt, (one) => afterSearch(one, command, result, context))
        : adopted;
    }
    case "evidence":
      return applyEvidence(operation, event.evidence, context);
    case "changed":
      return applyChange(operation, event.objectId, context);
    case "ended":
      return afterEnd(operation, event.objectId, context);
    case "live":
      return takeLive(operation, event.live, context);
    case "wanted":
      return wantLater(operation, event.order);
    case "untraced":
      return afterNoTrace(operation, event.attempt, context);
    case "checked":
      return afterCheck(operation, event.answered, context);
    case "priced":
      return changeAttempt(operation, event.attempt, (one) => ({ ...one, expected: event.expected }));
    case "parked": {
      const others = operation.parked?.filter((id) => id !== event.taskId) ?? [];
      return { ...operation, parked: event.parked ? [...others, event.taskId] : others };
    }
  }
}

/** Takes or keeps the lease if a command is due and the actor may carry it out. Otherwise lets go. */
function proceed(
  before: Operation,
  mayAct: boolean,
  skipBackoff: boolean,
  context: Context,
): [Operation, Command | undefined] {
  const { actor, now } = context;
  const operation = advance(before, context);
  const due =
    actor && mayAct && operation.attempts.find((one) => dueAtOf(one, actor.callerWaits, skipBackoff) <= now);
  if (!due)
    return [operation.owner === undefined ? operation : { ...operation, owner: undefined }, undefined];

  const [marked, command] = commandFor(operation, due, context);
  if (command) return [marked.owner === actor.id ? marked : { ...marked, owner: actor.id }, command];
  // A look was asked for, and there is nothing to look at.
  const unseen = due.state.is === "contested" ? afterNoSearch(due, context) : { ...due, lookAt: undefined };
  return proceed(
    changeAttempt(operation, due.number, () => unseen),
    mayAct,
    skipBackoff,
    context,
  );
}
