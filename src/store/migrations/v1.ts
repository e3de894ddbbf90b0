import type { Dialect } from "../database.js";
import { replies } from "./replies.js";

// A released migration is never edited, so it spells everything out and borrows no constant from the code.

function tables(name: string, narrow: string): string {
  return `
CREATE TABLE payonce.operations (
  id ${name} PRIMARY KEY,
  scope ${name} NOT NULL,
  key ${name} NOT NULL,
  version integer NOT NULL,
  status ${name} NOT NULL,
  account ${name} NOT NULL,
  amount double precision,
  currency text,
  attention integer NOT NULL,
  created_at double precision NOT NULL,
  due_at double precision,
  check_at double precision,
  lease_owner text,
  doc text NOT NULL
);
CREATE INDEX payonce_operations_listed ON payonce.operations (scope, status, created_at, key);
CREATE INDEX payonce_operations_flagged ON payonce.operations (scope, created_at, key) WHERE attention = 1;
CREATE INDEX payonce_operations_due ON payonce.operations (scope, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX payonce_operations_watched ON payonce.operations (scope, check_at, account) WHERE check_at IS NOT NULL;

CREATE TABLE payonce.refs (
  ref ${name} NOT NULL,
  key ${name} NOT NULL,
  PRIMARY KEY (ref, key)
)${narrow};

CREATE TABLE payonce.tasks (
  id ${name} PRIMARY KEY,
  scope ${name} NOT NULL,
  name ${name} NOT NULL,
  lane ${name} NOT NULL,
  position integer NOT NULL,
  state text NOT NULL DEFAULT 'owed',
  runs integer NOT NULL DEFAULT 0,
  created_at double precision NOT NULL,
  due_at double precision,
  lease_owner text,
  error text,
  payload text NOT NULL
);
CREATE INDEX payonce_tasks_lane ON payonce.tasks (lane, position);
CREATE INDEX payonce_tasks_due ON payonce.tasks (scope, name, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX payonce_tasks_parked ON payonce.tasks (scope, created_at) WHERE state = 'parked';

CREATE TABLE payonce.events (
  id ${name} PRIMARY KEY,
  received_at double precision NOT NULL
)${narrow};

CREATE TABLE payonce.shared (
  kind ${name} NOT NULL,
  name ${name} NOT NULL,
  version integer NOT NULL,
  due_at double precision,
  doc text NOT NULL,
  PRIMARY KEY (kind, name)
)${narrow};
`;
}

const postgres = `${tables('text COLLATE "C"', "")}
${replies.postgres}
-- Documents are a few kilobytes. Compressing each one would cost more than writing it.
ALTER TABLE payonce.operations SET (toast_tuple_target = 8160);

-- A commit that touches these tables waits for the disk and the standby, whatever the server's default.
CREATE FUNCTION payonce.make_durable() RETURNS trigger LANGUAGE plpgsql AS $body$
BEGIN
  IF current_setting('synchronous_commit') NOT IN ('on', 'remote_apply') THEN
    PERFORM set_config('synchronous_commit', 'on', true);
  END IF;
  RETURN NULL;
END $body$;
${["operations", "tasks", "events", "replies"]
  .map(
    (table) =>
      `CREATE TRIGGER durable BEFORE INSERT OR UPDATE ON payonce.${table} EXECUTE FUNCTION payonce.make_durable();`,
  )
  .join("\n")}

-- Saves many operations in one commit and returns, as JSON, the stored rows of those that lost to another writer.
-- It is a function so that its plan is kept, which a prepared statement's is not behind PgBouncer.
-- Documents come apart from the rest, one a line, to spare them a second round of JSON escaping.
CREATE FUNCTION payonce.save(changes text, docs text, refs text, tasks text, lock_wait text)
RETURNS text LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off SET lock_timeout = 0 AS $body$
DECLARE
  waits text := set_config('lock_timeout', lock_wait, true);
  lines text[] := string_to_array(docs, E'\\n');
  won text[];
  lost text[] := '{}';
BEGIN
  WITH saved AS (
    INSERT INTO payonce.operations AS stored
    SELECT * FROM ROWS FROM (
      json_to_recordset(changes::json) AS (
        id text, scope text, key text, version integer, status text, account text, amount float8, currency text,
        attention integer, created_at float8, due_at float8, check_at float8, lease_owner text),
      unnest(lines)
    ) AS change
    -- A replay stops here, before it could lock a row, and so writes nothing.
    WHERE version > 1 OR (SELECT 1 FROM payonce.operations WHERE id = change.id COLLATE "C") IS NULL
    ON CONFLICT (id) DO UPDATE SET
      version = excluded.version, status = excluded.status, account = excluded.account, amount = excluded.amount,
      currency = excluded.currency, attention = excluded.attention, created_at = excluded.created_at,
      check_at = excluded.check_at, lease_owner = excluded.lease_owner, doc = excluded.doc,
      -- Renewing a lease makes no new version, so a writer may know an older end than the stored one.
      due_at = CASE WHEN stored.lease_owner = excluded.lease_owner
        THEN greatest(stored.due_at, excluded.due_at) ELSE excluded.due_at END
    WHERE stored.version = excluded.version - 1
    RETURNING id
  )
  SELECT coalesce(array_agg(id), '{}') INTO won FROM saved;
  IF cardinality(won) < cardinality(lines) THEN
    lost := ARRAY(SELECT id FROM json_to_recordset(changes::json) AS (id text) WHERE id <> ALL (won));
  END IF;

  IF refs <> '[]' THEN
    INSERT INTO payonce.refs
    SELECT ref, key FROM json_to_recordset(refs::json) AS (of text, ref text, key text) WHERE of <> ALL (lost)
    ON CONFLICT DO NOTHING;
  END IF;
  IF tasks <> '[]' THEN
    INSERT INTO payonce.tasks (id, scope, name, lane, position, created_at, due_at, payload)
    SELECT id, scope, name, lane, position, created_at, due_at, payload
    FROM json_to_recordset(tasks::json) AS (
      of text, id text, scope text, name text, lane text, position integer,
      created_at float8, due_at float8, payload text)
    WHERE of <> ALL (lost)
    ON CONFLICT DO NOTHING;
  END IF;
  IF lost = '{}' THEN
    RETURN '[]';
  END IF;
  RETURN (SELECT json_agg(stored) FROM payonce.operations AS stored WHERE id = ANY (lost));
END $body$;
`;

export const v1: Record<Dialect, string> = {
  sqlite: tables("text", " WITHOUT ROWID") + replies.sqlite,
  postgres,
};
