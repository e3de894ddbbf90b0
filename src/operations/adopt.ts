// Takes an object that bears our stamp back into a journal that has forgotten it, as after a restore.
import { endpointOf } from "../stripe/endpoints.js";
import type { StripeObject, StripeRequest } from "../stripe/request.js";
import { weigh } from "./evidence.js";
import {
  conclude,
  firstAttempt,
  isOpen,
  lastAttempt,
  type Moment,
  type Operation,
  remember,
} from "./model.js";
import { observe } from "./observe.js";

interface Stray {
  /** The create that must have made it, less its parameters. */
  request: StripeRequest;
  object: StripeObject;
  seenAt: number;
  /** The attempt that its stamp names. */
  number: number;
}

export function adopt(
  operation: Operation | undefined,
  { request, object, seenAt, number }: Stray,
  moment: Moment,
): Operation {
  const { key, now } = moment;
  const last = operation && lastAttempt(operation);
  if (operation && last && number <= last.number)
    return weigh(operation, { object, seenAt, source: "an audit" }, moment);

  const at = typeof object.created === "number" ? object.created * 1000 : now;
  const body = parametersOf(request, object);
  const { effects, context } = last?.next ?? last?.order ?? {};
  const order = { kind: "run" as const, request: { ...request, body }, at, effects, context, adopted: true };
  const blank = { ...firstAttempt(order), number, keyIndex: number - 1 };
  const adopted = remember(observe(blank, object, seenAt, now), {
    at: now,
    note: "evidence",
    detail: `${object.id}, adopted by an audit`,
  });
  // That a later attempt was made shows that the earlier ones had failed.
  const earlier = (operation?.attempts ?? []).map((attempt) => {
    const ended = { ...attempt, next: undefined, order: { ...attempt.order, expireAfterMs: undefined } };
    return isOpen(attempt) ? conclude(ended, "canceled", "replaced", now) : ended;
  });
  return { ...operation, key, createdAt: operation?.createdAt ?? at, attempts: [...earlier, adopted] };
}

/** Those that the object still shows, by which a later call under the key is compared. */
function parametersOf(request: StripeRequest, object: StripeObject): string {
  const names = [...(endpointOf(request).creates?.filters ?? [])];
  if (typeof object.amount === "number") names.push("amount", "currency");
  // A debit may yet bounce, and another payment method is then another attempt.
  if (object.status === "processing") names.push("payment_method");
  return names
    .flatMap((name) => {
      const value = object[name];
      return typeof value === "string" || typeof value === "number"
        ? `${name}=${encodeURIComponent(value)}`
        : [];
    })
    .join("&");
}
