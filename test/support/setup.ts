// Runs once before all test files: finds or starts the PostgreSQL that they share.
import { findProgram, startCluster } from "./cluster.js";

export default async function setup({ provide }) {
  if (process.env.TEST_DATABASE_URL) return provide("postgresUrl", process.env.TEST_DATABASE_URL);
  if (findProgram("initdb")) {
    // Tests that crash a server start their own.
    const cluster = await startCluster({ settings: ["fsync = off"] });
    provide("postgresUrl", cluster.url);
    return () => cluster.remove();
  }
  const advice =
    "Install PostgreSQL (apt install postgresql), or set TEST_DATABASE_URL to a role that may create databases.";
  if (process.env.PAYONCE_NO_SKIP) throw new Error(`PostgreSQL is missing. ${advice}`);
  console.warn(`Skipping the PostgreSQL tests. ${advice}`);
}
