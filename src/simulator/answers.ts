import type { HandlerReply } from "../server/core.js";
import type { ApiError, ErrorBody } from "./api-error.js";
import type { Quirks } from "./options.js";

type Headers = Record<string, string>;

/** Stripe's way to say that sending again changes nothing. It does not say that nothing happened. */
export const FINAL = { "stripe-should-retry": "false" };
const RETRY = { "stripe-should-retry": "true" };

export function json(status: number, value: unknown, headers?: Headers): HandlerReply {
  const body = Buffer.from(JSON.stringify(value));
  return { status, headers: { "content-type": "application/json", ...headers }, body };
}

export function failure(status: number, error: ErrorBody, headers?: Headers): HandlerReply {
  return json(status, { error: { type: "invalid_request_error", ...error } }, headers);
}

/** An endpoint's own error as it goes on the wire, marked if it leaves the key free. */
export function fromApiError({ status, stage, body }: ApiError, quirks: Partial<Quirks>): HandlerReply {
  if (quirks.declineAs400 && body.code === "card_declined") {
    const reply = failure(400, { ...body, type: "invalid_request_error" }, FINAL);
    return { ...reply, notSaved: quirks.oddRefusalsUnsaved === true };
  }
  const saved = stage === "execution" || (stage === "lookup" && quirks.notFoundSaved);
  // Stripe sends no `Stripe-Should-Retry` with an error from before the work began.
  return { ...failure(status, body, stage === "execution" ? FINAL : undefined), notSaved: !saved };
}

export function rateLimited(quirks: Partial<Quirks>, reason = "global-rate"): HandlerReply {
  const error = { code: "rate_limit", message: "Too many requests were made in too short a time." };
  return failure(quirks.rateLimitAs400 ? 400 : 429, error, { "stripe-rate-limited-reason": reason });
}

export function keyInUse(quirks: Partial<Quirks>): HandlerReply {
  const type = quirks.conflictAsIdempotencyError ? "idempotency_error" : "invalid_request_error";
  const message = "Another request with this idempotency key is still in progress.";
  return failure(409, { type, code: "idempotency_key_in_use", message }, RETRY);
}

export function lockTimeout(): HandlerReply {
  return failure(429, { code: "lock_timeout", message: "Another request is using this object." }, RETRY);
}

export function serverError(status: number, message: string): HandlerReply {
  return failure(status, { type: "api_error", message });
}

export function badGateway(): HandlerReply {
  const body = Buffer.from("<html><body><h1>502 Bad Gateway</h1></body></html>");
  return { status: 502, headers: { "content-type": "text/html" }, body };
}
