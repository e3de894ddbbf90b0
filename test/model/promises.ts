// The promises of docs/guarantees.md. What is true is read from the model's Stripe, never from the journal.
import { presentAttempt, sendOf } from "../../src/engine/attempt.js";
import type { Context, Decision, Event } from "../../src/engine/events.js";
import { decode, encode } from "../../src/engine/format.js";
import type { Operation } from "../../src/engine/operation.js";
import { toOutcome } from "../../src/engine/outcome.js";
import { type Attention, type Outcome, STATUSES, type Status } from "../../src/outcome.js";
import { fieldOf, type StripeObject } from "../../src/stripe/request.js";
import type { Journal } from "./journal.js";
import { effectsIn, isEffect, type Objects } from "./resources.js";
import { intern, memoize } from "./values.js";
import type { World } from "./world.js";

/** No run within the bound needs this many keys for one attempt. */
const TOO_MANY_KEYS = 8;
const CORRECTIONS: Attention[] = ["contradicted", "second_effect"];
const FAILURES: Status[] = ["declined", "rejected", "canceled"];

export function brokenByDecision(
  before: Operation | undefined,
  event: Event,
  { operation, tasks, command }: Decision,
  { actor }: Context,
): string | undefined {
  if (!operation) return undefined;
  if (command && command.type !== "wait" && operation.owner !== actor?.id)
    return "it talks to Stripe without the lease";
  const isAnswer = ["sent", "probed", "read", "searched"].includes(event.type);
  if (isAnswer && before?.owner !== actor?.id && operation.owner !== before?.owner)
    return "a process that lost its lease has changed the owner";
  if (command?.type === "send") {
    const send = operation.attempts.map(sendOf).find((one) => one?.stripeKey === command.stripeKey);
    if (send?.sendingSince === undefined || send.request.body !== command.request.body)
      return "it sends what is not on disk";
    const { order } = operation.attempts.find(({ number }) => number === command.attempt);
    if (command.action === "write" && order.fingerprint) return "it sends a request whose body is gone";
  }
  const isUnheard = !actor?.callerWaits && event.type !== "cancel";
  if (before && isUnheard && isDropped(before, operation)) return "it is dropped in silence";
  return [toOutcome(operation, true), ...tasks.map(({ outcome }) => outcome)].map(misfit).find(Boolean);
}

/** It has just been rejected or run out of time, and nobody is told. No effect of the model's listens for a failure. */
function isDropped(before: Operation, after: Operation): boolean {
  const [was, is] = [toOutcome(before, true), toOutcome(after, true)];
  // Nobody is owed what they have canceled, or a Session that their next visit makes.
  const { cancel, order } = presentAttempt(before);
  if (FAILURES.includes(was.status) || (cancel && !cancel.next) || order.lasting === "checkout") return false;
  return (is.status === "rejected" || is.reason === "deadline") && !is.attention;
}

export const brokenInDocument = memoize((operation: Operation, namespace: string): string | undefined => {
  const text = encode(operation);
  if (intern(decode(text, namespace)) !== operation) return "the stored form does not give it back";
  if (text.includes("_secret_")) return "a secret is stored";
  const counts = operation.attempts.flatMap(({ key }) => [key.index, ...Object.values(key.followUps ?? {})]);
  return Math.max(...counts) >= TOO_MANY_KEYS ? "it spins" : undefined;
});

function misfit({ status, reason, value, error }: Outcome): string | undefined {
  const needsValue = status === "succeeded" || status === "authorized" || status === "requires_action";
  const needsError = status === "declined" || status === "rejected";
  const fits =
    STATUSES.includes(status) &&
    typeof reason === "string" &&
    (!needsValue || value !== undefined) &&
    (needsError ? typeof error?.message === "string" : status !== "succeeded" || error === undefined);
  return fits ? undefined : `a ${status} outcome does not fit its type`;
}

export function brokenIn(world: World, isAtRest: boolean): string | undefined {
  const { journal, stripe, restored, handedOut, ruledOut } = world;
  // Assumed: a journal that has forgotten handing out an intent takes its failed try for a decline.
  const behind = world.behind ?? (restored && handedOut.length > 0 ? "has moved on" : undefined);
  return (
    brokenAtAnyTime(journal, stripe.objects, behind, ruledOut) ??
    (isAtRest ? brokenAtRest(journal, stripe.objects, behind) : undefined)
  );
}

const brokenAtAnyTime = memoize(
  (
    { operation, receipts }: Journal,
    objects: Objects,
    behind: World["behind"],
    ruledOut: World["ruledOut"] = {},
  ): string | undefined => {
    const effects = effectsIn(objects);
    const risked = Object.values(ruledOut).filter((how) => how === "too soon, and retried").length;
    if (effects.length > 1 + risked) return `it happened ${effects.length} times`;
    if (!operation) return undefined;
    const { status, value, attempt, mayHaveExecuted } = toOutcome(operation, true);
    const { order } = presentAttempt(operation);
    const ruled = operation.attempts.filter(({ number }) => ruledOut[number]);
    if (ruled.some((one) => one.state.is === "succeeded" && !CORRECTIONS.includes(one.attention)))
      return "a ruling is overturned, and nobody is told";
    const hasMoved = Object.values(objects).some(isEffect) || failedLate(objects);
    if (ruled.some(({ attention }) => attention === "contradicted") && !hasMoved)
      return "a ruling is called wrong, but nothing happened";
    // A ruling that has turned out wrong stands until Stripe is next asked.
    const mayBeMisruled = ruled.some(
      ({ number, state }) => state.is === "ruledOut" && ruledOut[number] !== "rightly",
    );
    // A journal that is behind may not know of a later attempt, but it looks before it calls anything canceled.
    const isTrusted = !mayBeMisruled && (!behind || (behind === "has moved on" && status === "canceled"));
    if (effects.length > 0 && isTrusted && FAILURES.includes(status))
      return `it is ${status}, but it happened`;
    if (effects.length > 0 && isTrusted && !mayHaveExecuted)
      return "it cannot have executed, but it happened";

    const asked = fieldOf(order.request, "metadata[order]");
    if (asked && value?.metadata && orderOf(value) !== asked) return "it has another attempt's object";
    if (new Set(receipts).size < receipts.length) return "a receipt is queued twice";
    if (status !== "succeeded")
      return receipts.length > 0 && !failedLate(objects) ? "a receipt is for nothing" : undefined;
    const object = objects[value.id ?? ""];
    if (!object || !(isDone(object) || failedLate({ object })))
      return "it has succeeded, but it did not happen";
    // Every caller asks for a receipt, but an adopted order has had no caller.
    return (order.effects || !order.adopted) && !receipts.includes(attempt)
      ? "its receipt never ran"
      : undefined;
  },
);

/** Nothing more will happen unless someone calls, a customer acts or a webhook comes. */
const brokenAtRest = memoize(
  ({ operation }: Journal, objects: Objects, behind: World["behind"]): string | undefined => {
    if (!operation) return undefined;
    const { status, reason, value, attention } = toOutcome(operation, true);
    const object = objects[value?.id ?? ""];
    const effects = effectsIn(objects).length;
    if (effects > 1 && !behind && attention !== "second_effect")
      return "it happened again, and nobody is told so";
    if (effects > 0 && !behind && FAILURES.includes(status)) return `it stays ${status}, though it happened`;
    switch (status) {
      case "pending":
        return `it stays pending (${reason})`;
      case "unknown":
        if (presentAttempt(operation).order.protocol === "pay") return "a payment stays unknown";
        if (effects > 0 && !behind) return "it stays unknown, though Stripe shows it";
        return attention ? undefined : "it stays unknown, and nobody is told";
      case "succeeded":
        return isDone(object) ? undefined : "it stays succeeded, though it has failed";
      case "authorized":
        return object.status === "requires_capture" ? undefined : "it stays authorized, with nothing held";
      case "requires_action":
        return isEffect(object) || object.status === "canceled"
          ? "it waits for a customer who has finished"
          : undefined;
      default:
        return undefined;
    }
  },
);

function orderOf({ metadata }: StripeObject): unknown {
  return (metadata as StripeObject).order;
}

function isDone(object: StripeObject): boolean {
  return object.deleted === true || object.status === "succeeded" || object.status === "paid";
}

function failedLate(objects: Objects): boolean {
  return Object.values(objects).some(({ object, status }) => object === "refund" && status === "failed");
}
