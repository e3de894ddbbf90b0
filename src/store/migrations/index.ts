import { PayOnceError } from "../../errors.js";
import { v1 } from "./v1.js";
import { v2 } from "./v2.js";

/** Forward only. The stored format's version is the number of these that have been applied. */
export const MIGRATIONS = [v1, v2];

export const MIGRATIONS_TABLE =
  "CREATE TABLE IF NOT EXISTS payonce.migrations (version integer PRIMARY KEY);";
export const STORED_FORMAT = "SELECT coalesce(max(version), 0) AS version FROM payonce.migrations";

/** Whether migrations are owed. A newer format is refused: this release could misread it and send something twice. */
export function isBehind(stored: number): boolean {
  if (stored > MIGRATIONS.length) {
    throw new PayOnceError(
      "journal_format",
      `The journal has format ${stored}, newer than this payonce reads (${MIGRATIONS.length}). Upgrade payonce.`,
    );
  }
  return stored < MIGRATIONS.length;
}

/** For readers. A journal made in the wrong database would answer "never heard of it" about every payment. */
export function noJournal(): PayOnceError {
  return new PayOnceError(
    "journal_unavailable",
    "This database holds no journal. Name the one that your app uses. If you have none, start one with `payonce migrate`.",
  );
}

/** One statement that brings any PostgreSQL database up to date. Racing runs queue on a lock and then find nothing to do. */
export function postgresMigration(): string {
  const steps = MIGRATIONS.map(
    ({ postgres }, index) => `
IF NOT EXISTS (SELECT FROM payonce.migrations WHERE version = ${index + 1}) THEN
${postgres}
INSERT INTO payonce.migrations VALUES (${index + 1});
END IF;`,
  );
  return `DO $migrate$ BEGIN
PERFORM pg_advisory_xact_lock(hashtext('payonce.migrations'));
PERFORM set_config('synchronous_commit', 'on', true);
-- Asked first, because CREATE SCHEMA IF NOT EXISTS wants a right that the schema's owner may lack.
IF NOT EXISTS (SELECT FROM pg_catalog.pg_namespace WHERE nspname = 'payonce') THEN
  CREATE SCHEMA payonce;
END IF;
${MIGRATIONS_TABLE}
${steps.join("\n")}
END $migrate$;`;
}
