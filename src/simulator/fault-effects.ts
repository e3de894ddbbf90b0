import type { HandlerReply } from "../server/core.js";
import { badGateway, FINAL, failure, json, lockTimeout, rateLimited, serverError } from "./answers.js";
import type { Quirks } from "./options.js";
import type { FaultKind } from "./types.js";

export interface FaultEffect {
  /** When the endpoint's work is done. */
  readonly work: "now" | "slowly" | "later" | "never";
  /** Takes the place of the endpoint's answer. */
  readonly answer?: (quirks: Partial<Quirks>) => HandlerReply;
  /** Whether that answer stays under a v1 key. If not, the key keeps the true answer, or stays free. */
  readonly saved?: (quirks: Partial<Quirks>) => boolean | undefined;
  /** What becomes of the connection. */
  readonly wire?: "reset" | "silence" | "cut" | "stall";
}

type Substitute = Pick<FaultEffect, "answer" | "saved">;

const html502: Substitute = { answer: badGateway, saved: (quirks) => quirks.gatewayErrorSaved };
const bare503: Substitute = {
  answer: () => json(503, { message: "Service Unavailable" }),
  saved: (quirks) => quirks.gatewayErrorSaved,
};
const dependency424: Substitute = {
  answer: () => failure(424, { message: "A service outside Stripe failed during this request." }),
  saved: (quirks) => quirks.dependencyErrorSaved,
};
const saved500: Substitute = {
  answer: () => serverError(500, "An unknown error occurred."),
  saved: () => true,
};

export const EFFECTS: Record<FaultKind, FaultEffect> = {
  request_lost: { work: "never", wire: "silence" },
  reply_lost: { work: "now", wire: "silence" },
  reset_before: { work: "never", wire: "reset" },
  reset_after: { work: "now", wire: "reset" },
  cut_body: { work: "now", wire: "cut" },
  stalled_body: { work: "now", wire: "stall" },
  slow: { work: "slowly" },
  rate_limit: { work: "never", answer: rateLimited },
  lock_timeout: { work: "never", answer: lockTimeout, saved: (quirks) => quirks.lockTimeoutSaved },
  html_502_before: { work: "never", ...html502 },
  html_502_after: { work: "now", ...html502 },
  bare_503_before: { work: "never", ...bare503 },
  bare_503_after: { work: "now", ...bare503 },
  dependency_424_before: { work: "never", ...dependency424 },
  dependency_424_after: { work: "now", ...dependency424 },
  saved_500_done: { work: "now", ...saved500 },
  saved_500_not_done: { work: "never", ...saved500 },
  saved_500_later: { work: "later", ...saved500 },
  unavailable: { work: "never", answer: () => serverError(503, "Stripe is unavailable.") },
  forbidden: {
    work: "never",
    answer: () => failure(403, { message: "This API key lacks the permission for this request." }),
    saved: (quirks) => quirks.permissionErrorSaved,
  },
  request_failed_402: {
    work: "never",
    answer: () => failure(402, { message: "The parameters were valid, but the request failed." }, FINAL),
    saved: (quirks) => !quirks.oddRefusalsUnsaved,
  },
};
