import pg from "pg";
import { onTestFinished } from "vitest";
import { openDatabase } from "../../src/store/open.js";
import { startWire } from "./wire.js";

export function opened(source, clock) {
  const database = openDatabase(source, clock);
  onTestFinished(() => database.close());
  return database;
}

/** The app's own pool. Dropping the test's database may cut its connections. */
export function poolOn(connectionString, max = 10) {
  const pool = new pg.Pool({ connectionString, max }).on("error", () => {});
  onTestFinished(() => pool.ending || pool.end());
  return pool;
}

/** Someone else's open transaction. */
export async function begun(url) {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  onTestFinished(() => client.end());
  await client.query("BEGIN");
  return client;
}

export async function wireTo(url) {
  const wire = await startWire(url);
  onTestFinished(() => wire.close());
  return wire;
}

export function change(key, version = 1, { refs = [], tasks = [], scope = "test", ...columns } = {}) {
  const row = {
    id: `${scope}|${key}`,
    scope,
    key,
    version,
    status: "pending",
    account: "",
    amount: 450,
    currency: "usd",
    attention: 0,
    created_at: 1_800_000_000_000.5,
    due_at: null,
    check_at: null,
    lease_owner: null,
    doc: JSON.stringify({ key, version }),
    ...columns,
  };
  return { row, refs: refs.map((ref) => `${scope}|${ref}`), tasks };
}

export function task(id, more = {}) {
  return {
    id: `test|${id}`,
    scope: "test",
    name: "mail",
    lane: `test|${id}`,
    position: 0,
    created_at: 1,
    due_at: 1,
    payload: "{}",
    ...more,
  };
}
