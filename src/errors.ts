export type ErrorCode =
  | "bad_option"
  | "bad_key"
  | "bad_call"
  | "sensitive_data"
  | "unknown_effect"
  | "unknown_key"
  | "key_reused"
  | "not_allowed"
  | "in_transaction"
  | "closed"
  | "stripe_unavailable"
  | "journal_unavailable"
  | "journal_format";

/** Misuse, or a journal that cannot be used. The call that throws it has written nothing to Stripe. */
export class PayOnceError extends Error {
  override readonly name = "PayOnceError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
