export type StopReason = "declined" | "bug" | "hint" | "exhausted" | "budget" | "open" | "aborted";

interface Effort {
  /** How many times the function was called. */
  attempts: number;
  /** The waits that were taken in full, in milliseconds. */
  delays: number[];
}

interface Success<T> extends Effort {
  ok: true;
  value: T;
}

interface Failure extends Effort {
  ok: false;
  reason: StopReason;
  /** What ended the last attempt, or why none was made. */
  error: unknown;
  /** When true, repeat the call only under the same idempotency key. */
  mayHaveExecuted: boolean;
}

export type PolicyResult<T> = Success<T> | Failure;
