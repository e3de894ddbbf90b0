export const EXIT = {
  ok: 0,
  /** Something failed for good. */
  failed: 1,
  /** Bad usage or a bad file, and nothing was sent. */
  usage: 2,
  /** Something is still open, or the command was cut short. */
  open: 3,
} as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Ends a command with a message on standard error, and no stack trace. */
export class CommandError extends Error {
  override readonly name = "CommandError";
  readonly exitCode: ExitCode;

  constructor(message: string, exitCode: ExitCode = EXIT.usage) {
    super(message);
    this.exitCode = exitCode;
  }
}
