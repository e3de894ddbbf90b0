// The flags that say which journal and which Stripe a command works on.
import { existsSync, mkdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Command, Option } from "commander";
import envPaths from "env-paths";
import type { PayOnceOptions } from "../api.js";
import { dialectOf } from "../store/location.js";
import { CommandError } from "./exit.js";
import { printable } from "./text.js";

export interface JournalFlags {
  database?: string;
  namespace?: string;
}

export interface StripeFlags {
  apiBase?: string;
}

export interface JournalPlace {
  /** For `createPayOnce` and `openJournal`. */
  options: { database: string; namespace: string | undefined };
  /** Safe to print: a URL has lost its password and its query. */
  name: string;
  /** False for a file that is not there yet. A server is taken to exist. */
  exists: boolean;
}

const DEFAULT_JOURNAL = join(envPaths("payonce", { suffix: "" }).data, "journal.db");
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

export function withJournalFlags(command: Command): Command {
  const database = new Option(
    "--database <path or url>",
    "the journal: a SQLite file or a postgres:// URL (default: a file in your data folder)",
  );
  return command
    .addOption(database.env("PAYONCE_DATABASE"))
    .option(
      "--namespace <name>",
      "the namespace that the keys were first sent under; in another, each is paid again",
    );
}

export function withStripeFlags(command: Command): Command {
  return command.option(
    "--api-base <url>",
    "send to this address instead of Stripe's, such as a simulator's",
  );
}

export function journalOf({ database = DEFAULT_JOURNAL, namespace }: JournalFlags): JournalPlace {
  // Falling back to another journal, or to one that forgets, could send a finished file again.
  if (database.trim() === "" || database === ":memory:") {
    throw new CommandError("--database or PAYONCE_DATABASE must name a SQLite file or a postgres:// URL.");
  }
  if (dialectOf(database) === "postgres")
    return { options: { database, namespace }, name: nameOf(database), exists: true };
  const path = resolve(database);
  return { options: { database: path, namespace }, name: printable(path), exists: existsSync(path) };
}

/**
 * For commands that go on to `createPayOnce`, which would start a journal in any database. In the wrong one it would
 * know no earlier payment. This only reads.
 */
export async function requireJournal({ options }: JournalPlace): Promise<void> {
  const { openDatabase } = await import("../store/open.js");
  const database = openDatabase(options.database, undefined, { create: false });
  await database.ready().finally(() => database.close());
}

/** Makes the default journal's folder. Any other missing folder is more likely a slip of the hand. */
export function makeRoomFor({ options }: JournalPlace): void {
  if (options.database === DEFAULT_JOURNAL)
    mkdirSync(dirname(DEFAULT_JOURNAL), { recursive: true, mode: 0o700 });
}

function nameOf(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  // A password with a bare `/`, `?` or `#` spills into the parts that follow it.
  if (!url || `${url.pathname}${url.search}${url.hash}`.includes("@")) return "the given database URL";
  return `${url.protocol}//${url.username && `${url.username}@`}${url.host}${url.pathname}`;
}

export function hasApiKey(): boolean {
  return Boolean(process.env.STRIPE_SECRET_KEY?.trim());
}

/** The `apiKey` and `stripe` options of `createPayOnce`. */
export function stripeOf({ apiBase }: StripeFlags): { apiKey: string; stripe: PayOnceOptions["stripe"] } {
  const stripe = apiBase === undefined ? undefined : addressOf(apiBase);
  const apiKey = process.env.STRIPE_SECRET_KEY?.trim();
  if (!apiKey)
    throw new CommandError("STRIPE_SECRET_KEY is not set. Set it to a secret or restricted API key.");
  return { apiKey, stripe };
}

function addressOf(apiBase: string): PayOnceOptions["stripe"] {
  const url = URL.canParse(apiBase) ? new URL(apiBase) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    throw new CommandError(
      "--api-base takes a scheme, a host and a port only, such as http://127.0.0.1:12111.",
    );
  }
  const protocol = url.protocol === "http:" ? "http" : "https";
  if (protocol === "http" && !LOOPBACK.test(url.hostname)) {
    throw new CommandError(
      "--api-base takes plain http for loopback only, since the API key is sent. Use https.",
    );
  }
  const port = Number(url.port || (protocol === "http" ? 80 : 443));
  return { host: url.hostname.replace(/^\[|\]$/g, ""), port, protocol };
}
