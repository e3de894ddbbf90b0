import { messageOf, PayOnceError } from "../../errors.js";

const NO_TABLES = "Its tables are not in this database. A `tx` must be on the journal's own database.";
const TRY_AGAIN = "Roll the transaction back and run it again.";

/** By SQLSTATE, or by its first two characters, which name its class. */
const ADVICE: Record<string, string> = {
  "22": "It cannot store one of this call's values.",
  "25006": "Connect to the primary, not to a read-only standby.",
  "25P02": TRY_AGAIN,
  "28": "Check the user and the password.",
  "3D000": "Check the name and the server. Create the database only if you have no journal yet.",
  "3F000": NO_TABLES,
  "40": TRY_AGAIN,
  "42501":
    "Have the role that owns the tables, or may create them, run `payonce migrate`, and grant this one the schema payonce.",
  "42P01": NO_TABLES,
  "55006": "The upgrade to a new format has to wait for that. Try again once it has ended.",
  "55P03": "Another transaction has held this key for too long. Commit it or roll it back.",
  ERR_INVALID_URL: "Percent-encode any of / ? # in the password.",
};

/** A client may load more of itself as it connects, such as its sockets or its cryptography. */
const NOT_LOADED =
  /cannot find (module|package)|no such module|dynamic require|is not (defined|implemented|a constructor)/i;

/** Wrappers keep the driver's error. Drizzle's quotes the parameters: a whole request and its context. */
function rootOf(error: unknown): unknown {
  // Prisma and Neon's HTTP client each have a place of their own for it.
  const { cause, sourceError, meta } = Object(error) as Wrapper;
  const inner = [cause, sourceError, meta?.driverAdapterError].find((one) => one instanceof Error);
  return inner ? rootOf(inner) : error;
}

interface Wrapper {
  code?: unknown;
  cause?: { originalCode?: unknown };
  sourceError?: unknown;
  meta?: { driverAdapterError?: unknown };
}

function codeOf(error: unknown): string {
  const { code, cause } = Object(rootOf(error)) as Wrapper;
  return String(cause?.originalCode ?? code);
}

export function fail(error: unknown): never {
  if (error instanceof PayOnceError) throw error;
  const cause = rootOf(error);
  const code = codeOf(cause);
  const problem = messageOf(cause) || code;
  const advice =
    ADVICE[code] ??
    ADVICE[code.slice(0, 2)] ??
    (NOT_LOADED.test(problem)
      ? "A part of its client did not load. Check that it is installed, and bundled for this runtime."
      : "Check that the database is up, reachable and writable.");
  const message = `The journal in PostgreSQL cannot be used: ${problem}. ${advice}`;
  throw new PayOnceError("journal_unavailable", message, { cause });
}

export function lacksTables(error: unknown): boolean {
  return /^(3F000|42P01)$/.test(codeOf(error));
}

/** A serialization failure, a deadlock or a lock: nothing was written, and the same statement may work in a moment. */
export function isContention(error: unknown): boolean {
  return /^(40001|40P01|55P03)$/.test(codeOf(error));
}

/** Contention, bad data, a broken constraint, a size limit, a trigger's refusal: the server is well, and nothing was written. */
export function blamesRow(error: unknown): boolean {
  return isContention(error) || /^(22|23|54|P0)/.test(codeOf(error));
}

/** A connection that had been made is gone. Its last statement may have committed, and another connection may work. */
export function isDisconnect(error: unknown): boolean {
  return (
    /^(08...|57P0[125]|ECONNRESET|EPIPE|CONNECTION_CLOSED|UND_ERR_SOCKET)$/.test(codeOf(error)) ||
    messageOf(rootOf(error)) === "Connection terminated unexpectedly"
  );
}
