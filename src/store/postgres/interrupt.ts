// A rollback waits behind the statement that is running, and the server does not notice a closed socket before that
// statement ends. So a transaction that hangs in a statement keeps its locks until the statement is canceled.
import { outlasts } from "../../policy/clock.js";
import { assertCanCommit, type Database, type Transaction } from "../database.js";
import { promptly } from "./waiting.js";

/** The present transaction's id, in the 32 bits that `pg_stat_activity` shows. */
export const OWN_XID = "(txid_current() % 4294967296)::text";

const BUSY_AFTER_MS = 50;

/**
 * Cancels the statement that `tx` is running, if any. Await it before rolling back: the server process is found by
 * the transaction's id, and while that transaction is open no pool or pooler can lend the process to anyone else.
 */
export async function interrupt(database: Database, tx: Transaction, xid: string): Promise<void> {
  const answered = Promise.allSettled([assertCanCommit(tx)]);
  // An idle transaction must not wait for a second connection, which a pool of one would never give.
  if (!(await outlasts(answered, BUSY_AFTER_MS))) return;
  const cancel = "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE backend_xid::text = $1";
  await promptly(database.write(cancel, [xid]).then(() => answered));
}
