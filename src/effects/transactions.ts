import { AsyncLocalStorage } from "node:async_hooks";
import { PayOnceError } from "../errors.js";
import { onAbort } from "../policy/abort.js";
import { isolatesRequests } from "../runtime.js";
import type { EffectTransaction } from "../store/database.js";

/** Shorter than the 90 s after which PostgreSQL is told to end an idle transaction. */
const MAX_TRANSACTION_MS = 60_000;

// AsyncLocalStorage slows every await in the app, so it is switched on only while a transaction is open.
const inside = new AsyncLocalStorage<{ open: boolean }>();
let running = 0;

/** A send inside a transaction would hold its locks across the network, and could not be rolled back with it. */
export function refuseInTransaction(method: string): void {
  if (running === 0 || !inside.getStore()?.open) return;
  throw new PayOnceError(
    "in_transaction",
    `${method} cannot be called inside a transaction. Use enqueue or enqueuePay with { tx }.`,
  );
}

/** Runs the app's code in a transaction, for a bounded time. Its `tx` stops working when the body ends. */
export async function within<T>(
  tx: EffectTransaction,
  body: (tx: EffectTransaction) => T | Promise<T>,
  signal: AbortSignal,
): Promise<T> {
  // It may have waited for its turn behind a transaction that hung.
  signal.throwIfAborted();
  const scope = { open: true };
  const assertOpen = (): void => {
    if (!scope.open)
      throw new Error("This transaction has ended. Do not keep its `tx` or `tx.client` for later.");
  };
  const guarded: EffectTransaction = {
    client: guard(tx.client, assertOpen),
    query: async (sql, params) => {
      assertOpen();
      return tx.query(sql, params);
    },
  };
  running++;
  try {
    return await bounded(
      inside.run(scope, body, guarded),
      MAX_TRANSACTION_MS,
      "The transaction was open",
      signal,
    );
  } finally {
    scope.open = false;
    if (--running === 0 && !isolatesRequests) inside.disable();
  }
}

/**
 * A body that was given up runs on, and an ORM's transaction still takes statements after its rollback. Each would
 * commit by itself. Methods run on their real `owner`, so that private fields and native handles work.
 */
function guard<T>(value: T, assertOpen: () => void, owner?: unknown): T {
  if (Object(value) !== value) return value;
  return new Proxy(value as T & object, {
    get(target, name) {
      const member: unknown = Reflect.get(target, name);
      const isMethod = typeof member === "function" && name !== "constructor" && owner === undefined;
      return isMethod ? guard(member, assertOpen, target) : member;
    },
    apply(target, _, args) {
      assertOpen();
      return Reflect.apply(target as () => unknown, owner, args);
    },
  });
}

/** Stops waiting for `work`, which cannot itself be stopped. */
export async function bounded<T>(
  work: T | Promise<T>,
  limitMs: number,
  complaint: string,
  signal: AbortSignal,
): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  let stopListening: (() => void) | undefined;
  const overdue = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`${complaint} for ${limitMs / 1000} s.`)), limitMs);
    if (signal.aborted) reject(signal.reason);
    else stopListening = onAbort(signal, () => reject(signal.reason));
  });
  return Promise.race([work, overdue]).finally(() => {
    clearTimeout(timer);
    stopListening?.();
  });
}

export const NO_TRANSACTION: EffectTransaction = {
  client: undefined,
  query: () =>
    Promise.reject(
      new PayOnceError("bad_option", "`tx` needs `transaction: true` on the effect or handler."),
    ),
};
