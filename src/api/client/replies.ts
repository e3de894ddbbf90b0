// Turns what the journal knows into the HTTP reply from which stripe-node makes its result or its error.
import { hasExecuted, presentAttempt } from "../../engine/attempt.js";
import type { Attempt } from "../../engine/operation.js";
import { stateOf } from "../../engine/outcome.js";
import type { PayOnceError } from "../../errors.js";
import type { StripeFailure, Verdict } from "../../outcome.js";
import type { RunResult } from "../../runner/runner.js";
import { type Answer, isTimeout } from "../../stripe/answers.js";
import type { Reply, StripeObject } from "../../stripe/request.js";
import { needsSecret } from "../../stripe/secrets.js";
import { liveObject } from "../calls.js";

const REFUSALS: Verdict[] = ["declined", "rejected", "denied"];
const NOT_PROCESSED: Verdict[] = ["busy", "unsent"];
/** Stripe reports their declines as errors. Of a failed refund or an unpaid subscription, it tells in the object. */
const DECLINES_BY_ERROR = ["payment_intent", "setup_intent", "charge", "invoice"];

/** With no `code` but a timeout's: stripe-node resends on a reset even with its retries off, and that is the policy's job. */
export function noAnswer(message: string, code?: "ETIMEDOUT"): Error {
  return Object.assign(new Error(message), code && { code });
}

function errorReply(status: number, error: object, headers: Reply["headers"] = {}): Reply {
  return { status, headers, body: { error } };
}

export function refusalFor({ code, message }: PayOnceError): Reply {
  if (code === "key_reused") return errorReply(400, { type: "idempotency_error", code, message });
  const isOurs = code.startsWith("journal") || code === "closed";
  return errorReply(isOurs ? 503 : 400, {
    type: isOurs ? "api_error" : "invalid_request_error",
    code,
    message,
  });
}

/** What Stripe said, as stripe-node should take it. It would take a 503 with no error in it for success. */
export function asSaid(answer: Answer | undefined): Reply {
  if (!answer) throw noAnswer("The breaker is open, or the budget ran out.");
  const { reply, error } = answer;
  if (!reply) throw noAnswer(error?.message ?? "", isTimeout(answer) ? "ETIMEDOUT" : undefined);
  if (error && reply.status < 300 && !reply.body) throw noAnswer("The reply was cut short.");
  return error && reply.body && !reply.body.error
    ? errorReply(reply.status, { type: "api_error", ...error }, reply.headers)
    : reply;
}

/** Stripe's answer to this call's own send, if it tells all there is to tell. It is passed on untouched. */
export function finalAnswerOf({ stored, writes }: RunResult): Answer | undefined {
  const last = writes.at(-1);
  if (!last) return undefined;
  const attempt = presentAttempt(stored.operation);
  // A replay shows the object as it first was. The journal may know better.
  if (last.verdict === "ok") return last.replayed && stateOf(attempt).value ? undefined : last;
  // A refusal of a resend says nothing of the send before it.
  const isPlain = (verdict: Verdict): boolean =>
    REFUSALS.includes(verdict) || NOT_PROCESSED.includes(verdict);
  const wasInDoubt =
    writes.some(({ verdict }) => !isPlain(verdict)) ||
    attempt.history.some((entry) =>
      "note" in entry ? entry.note === "lease_lapsed" : entry.action === "write" && !isPlain(entry.verdict),
    );
  return REFUSALS.includes(last.verdict) && !wasInDoubt ? last : undefined;
}

export function replyFor(run: RunResult): Reply {
  const final = finalAnswerOf(run);
  if (final) return asSaid(final);
  if (run.behind === "reading")
    throw noAnswer("It could not be checked whether this key has since been paid.");
  const attempt = presentAttempt(run.stored.operation);
  if (attempt.cancel?.next) throw noAnswer("The earlier attempt under this key could not be canceled yet.");

  const { status, reason, value, error } = stateOf(attempt);
  const last = run.writes.at(-1);
  const headers: Reply["headers"] = {
    ...(last?.reply?.headers ?? headersOf(attempt)),
    "idempotent-replayed": "true",
  };
  const live = liveObject(run);
  const object = live ?? structuredClone(value);
  const hasFailed = status === "declined" || status === "rejected" || reason === "authentication_required";
  if (hasFailed && error && wasAnError(attempt, error, object)) {
    if (last?.error && last.error.requestId === error.requestId) return asSaid(last);
    const intent = object?.object?.endsWith("_intent") ? { [object.object]: object } : {};
    const { statusCode = 402, requestId = headers["request-id"], ...fields } = error;
    const body = { type: "card_error", charge: object?.latest_charge ?? undefined, ...fields, ...intent };
    return errorReply(statusCode, body, { ...headers, "request-id": requestId });
  }
  if (!live && needsSecret(object)) throw noAnswer("It was made, but its client secret could not be read.");
  if (object) return { status: 200, headers, body: object };

  if (status === "canceled" && reason !== "aborted") {
    const message = "The operation under this key was canceled.";
    return errorReply(400, { type: "invalid_request_error", code: "canceled", message });
  }
  if (last || status !== "unknown" || !error) return asSaid(last ?? run.answers.findLast((one) => one.error));
  // Nothing was sent, and the caller gets the error that it got before.
  if (!error.statusCode) throw noAnswer(error.message);
  return errorReply(error.statusCode, { type: "api_error", ...error }, headers);
}

/** Whether Stripe answered the write with this error, or would have if its answer had come. */
function wasAnError(
  attempt: Attempt,
  { statusCode }: StripeFailure,
  object: StripeObject | undefined,
): boolean {
  if (!hasExecuted(attempt)) return true;
  if (lastWriteOf(attempt)?.verdict === "ok") return false;
  return DECLINES_BY_ERROR.includes(String(object?.object)) || (statusCode !== undefined && statusCode < 500);
}

function lastWriteOf({
  history,
}: Attempt): { verdict: Verdict; stripeKey: string; requestId?: string } | undefined {
  return history.filter((entry) => "action" in entry).findLast(({ action }) => action === "write");
}

/** The headers from which stripe-node fills in `lastResponse`, for an answer that comes from the journal. */
function headersOf(attempt: Attempt): Reply["headers"] {
  const { headers } = attempt.order.request;
  const sent = lastWriteOf(attempt);
  return {
    "request-id": sent?.requestId,
    "idempotency-key": sent?.stripeKey,
    "stripe-account": headers["Stripe-Account"],
    "stripe-version": headers["Stripe-Version"],
  };
}
