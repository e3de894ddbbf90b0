import { STATUS_CODES } from "node:http";
import { parseItem } from "structured-headers";
import type { Reply } from "../store/reply-store.js";
import { MAX_KEY_LENGTH } from "./limits.js";

const CHECK_FIRST = "Find out what it did before you send it under another key.";

/** These reach clients who may be paying, so none may suggest a new key for something that could have happened. */
const PROBLEMS = {
  missing_key: {
    status: 400,
    message:
      "This request needs an Idempotency-Key header. Make a unique value, such as a UUID, and send the same one with every retry.",
  },
  bad_key: { status: 400, message: `The Idempotency-Key must have 1 to ${MAX_KEY_LENGTH} characters.` },
  malformed_key: {
    status: 400,
    message:
      'The Idempotency-Key must be one string of ASCII characters in double quotes, such as "order-7".',
  },
  no_scope: { status: 401, message: "Sign in first: an Idempotency-Key belongs to one caller." },
  request_too_large: {
    status: 413,
    message: "The body is too large, so this request was not run. Send a smaller one.",
  },
  mismatch: {
    status: 400,
    message:
      "This Idempotency-Key belongs to an earlier request with another method, URL or body, so this request was not run. The earlier one may have taken effect: send it again unchanged to get its reply.",
  },
  conflict: {
    status: 409,
    message:
      "A request with this Idempotency-Key is still in progress. Try again shortly, with the same key.",
  },
  failed: { status: 500, message: `The request failed, but may have taken effect. ${CHECK_FIRST}` },
  abandoned: {
    status: 500,
    message: `The first request with this Idempotency-Key was interrupted, and may have taken effect. ${CHECK_FIRST}`,
  },
  reply_too_large: {
    status: 500,
    message: `The first request with this Idempotency-Key was run, but its reply was too large to keep. ${CHECK_FIRST}`,
  },
  unavailable: {
    status: 503,
    message:
      "The server cannot reach its record of idempotency keys, and this request may have taken effect. Try again shortly, with the same key.",
  },
} as const;

/** Everything that is answered on the handler's behalf. */
export type Problem = keyof typeof PROBLEMS;

/** One row of the table. Vary one by spreading it: `{ ...contracts["stripe-v1"], retentionMs }`. */
export interface Contract {
  readonly methods: readonly string[];
  readonly retentionMs: number;
  /** Whether a handler's reply with this status stays under the key. If not, the key is free again. */
  readonly saves: (status: number) => boolean;
  /** The key that a header's value stands for, or nothing if it is malformed. */
  readonly parseKey: (header: string) => string | undefined;
  readonly explain: (problem: Problem, documentationUrl?: string) => Reply;
}

const DAY_MS = 86_400_000;
const IETF_DRAFT_URL = "https://datatracker.ietf.org/doc/draft-ietf-httpapi-idempotency-key-header/";

/** These turn the caller away before any work, so they are no result of the request. */
const TURNED_AWAY = new Set([401, 403, 429]);

const stripeV1: Contract = {
  methods: ["POST"],
  retentionMs: DAY_MS,
  saves: (status) => !TURNED_AWAY.has(status),
  parseKey: (header) => header,
  explain: stripeErrors(400),
};

export const contracts = {
  "stripe-v1": stripeV1,
  "stripe-v2": {
    ...stripeV1,
    methods: ["POST", "DELETE"],
    retentionMs: 30 * DAY_MS,
    saves: (status: number) => status < 400,
    explain: stripeErrors(409),
  },
  ietf: { ...stripeV1, methods: ["POST", "PATCH"], parseKey: structuredKey, explain: problemDetails },
} as const satisfies Record<string, Contract>;

export type ContractName = keyof typeof contracts;

function stripeErrors(mismatchStatus: number): Contract["explain"] {
  return (problem, doc_url) => {
    const { message } = PROBLEMS[problem];
    const status = problem === "mismatch" ? mismatchStatus : PROBLEMS[problem].status;
    const type = status >= 500 ? "api_error" : "invalid_request_error";
    const error =
      problem === "mismatch" || problem === "bad_key"
        ? { type: "idempotency_error", message, doc_url }
        : { type, code: problem === "conflict" ? "idempotency_key_in_use" : undefined, message, doc_url };
    return json(status, { "content-type": "application/json" }, { error });
  };
}

/** RFC 9457's format, in which `type` is the address of the documentation. */
function problemDetails(problem: Problem, type = IETF_DRAFT_URL): Reply {
  const status = problem === "mismatch" ? 422 : PROBLEMS[problem].status;
  return json(
    status,
    { "content-type": "application/problem+json", link: `<${type}>; rel="describedby"; type="text/html"` },
    { type, title: STATUS_CODES[status], status, detail: PROBLEMS[problem].message, code: problem },
  );
}

function json(status: number, headers: Reply["headers"], value: unknown): Reply {
  return { status, headers, body: Buffer.from(JSON.stringify(value)) };
}

/** The draft's key is a structured-field string (RFC 9651), whose parameters mean nothing. Many clients send it bare. */
function structuredKey(header: string): string | undefined {
  if (!header.startsWith('"')) return header;
  try {
    return parseItem(header)[0] as string;
  } catch {
    return undefined;
  }
}
