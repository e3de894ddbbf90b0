import { batched } from "./batch.js";
import { among, claimed, type Database } from "./database.js";
import { type OperationRow, scoped } from "./rows.js";

/** The database refuses a change to `due_at` or `check_at` without this, which is how it knows payonce 0.1. */
const COUNTED = "writes = writes + 1";

type Schedule = "due_at" | "check_at";

/** Operations that were set aside together. Saving one makes a new version, and so ends the claim on it. */
interface Claim {
  column: Schedule;
  until: number;
  rows: Pick<OperationRow, "id" | "version">[];
}

/** The reads and claims of one scope's operations. They change by `Session.save` alone. */
export class OperationStore {
  readonly #database: Database;
  readonly #scope: string;
  #claims: Claim[] = [];
  readonly load: (key: string) => Promise<OperationRow | undefined>;
  /** The keys of the operations that an object id, a request id or a derived Stripe key belongs to. */
  readonly keysOf: (ref: string) => Promise<string[]>;

  constructor(database: Database, scope: string) {
    this.#database = database;
    this.#scope = scope;
    this.load = batched(
      async (keys: string[]) => {
        const rows = await this.#lookUp<OperationRow>("operations", "id", keys);
        const byKey = new Map(rows.map((row) => [row.key, row]));
        return keys.map((key) => byKey.get(key));
      },
      { lanes: 2 },
    );
    this.keysOf = batched(
      async (refs: string[]) => {
        const byRef = new Map(refs.map((ref): [string, string[]] => [scoped(scope, ref), []]));
        for (const { ref, key } of await this.#lookUp<{ ref: string; key: string }>("refs", "ref", refs)) {
          byRef.get(ref)?.push(key);
        }
        return refs.map((ref) => byRef.get(scoped(scope, ref)) ?? []);
      },
      { lanes: 2 },
    );
  }

  #lookUp<Row>(table: string, column: string, names: string[]): Promise<Row[]> {
    // PostgreSQL refuses a NUL or half a surrogate pair, which would fail every lookup in the batch.
    const ids = names.filter(isStorable).map((name) => scoped(this.#scope, name));
    const sql = `SELECT * FROM payonce.${table} WHERE ${among(this.#database, column, "$1")}`;
    return this.#database.read(sql, [JSON.stringify(ids)]);
  }

  /**
   * Sets aside operations whose time has come, so that other workers pass them by until `until`. This is no
   * lease and gives no right to send. For `due_at`, rows come back as they were: a lease on one has ended,
   * and can no longer be renewed.
   */
  async claim(column: Schedule, dueBy: number, until: number, limit: number): Promise<OperationRow[]> {
    const due = `SELECT id FROM payonce.operations WHERE scope = $1 AND ${column} <= $2 ORDER BY ${column}`;
    // An idle worker only reads, and so leaves SQLite's write lock alone.
    if ((await this.#database.read(`${due} LIMIT 1`, [this.#scope, dueBy])).length === 0) return [];
    const rows = await this.#database.write<OperationRow>(
      `UPDATE payonce.operations SET ${COUNTED}, ${column} = $3${column === "due_at" ? ", lease_owner = NULL" : ""}
       WHERE ${claimed(this.#database, `${due} LIMIT $4`)} RETURNING *`,
      [this.#scope, dueBy, until, limit],
    );
    this.#claims = this.#unexpiredClaims();
    this.#claims.push({ column, until, rows: rows.map(({ id, version }) => ({ id, version })) });
    return rows.map((row) => ({ ...row, [column]: dueBy }));
  }

  /** Makes due again what this process has set aside and nobody has saved since. */
  async surrender(): Promise<void> {
    const database = this.#database;
    const claims = this.#unexpiredClaims();
    const unsaved = `SELECT id FROM payonce.operations
      WHERE ${among(database, "id", "$2")} AND ${among(database, "(version || ' ' || id)", "$3")}`;
    for (const column of new Set(claims.map((claim) => claim.column))) {
      const rows = claims.filter((claim) => claim.column === column).flatMap((claim) => claim.rows);
      await database.write(
        `UPDATE payonce.operations SET ${COUNTED}, ${column} = $1 WHERE ${claimed(database, unsaved)}`,
        [
          database.now(),
          JSON.stringify(rows.map(({ id }) => id)),
          JSON.stringify(rows.map(({ id, version }) => `${version} ${id}`)),
        ],
      );
    }
  }

  #unexpiredClaims(): Claim[] {
    const now = this.#database.now();
    return this.#claims.filter(({ until }) => until > now);
  }

  /** Extends the leases that are still their owners', and says which those are. */
  async renew(leases: { key: string; owner: string }[], until: number): Promise<string[]> {
    const held = `SELECT id FROM payonce.operations
      WHERE ${among(this.#database, "id", "$2")} AND ${among(this.#database, "lease_owner", "$3")} ORDER BY id`;
    const rows = await this.#database.write<{ lease_owner: string }>(
      `UPDATE payonce.operations SET ${COUNTED}, due_at = $1
       WHERE ${claimed(this.#database, held)} RETURNING lease_owner`,
      [
        until,
        JSON.stringify(leases.map(({ key }) => scoped(this.#scope, key))),
        JSON.stringify(leases.map(({ owner }) => owner)),
      ],
    );
    return rows.map((row) => row.lease_owner);
  }

  /** These operations need no longer be found by `ref`. */
  async dropRef(ref: string, keys: string[]): Promise<void> {
    const sql = `DELETE FROM payonce.refs WHERE ref = $1 AND ${among(this.#database, "key", "$2")}`;
    await this.#database.write(sql, [scoped(this.#scope, ref), JSON.stringify(keys)]);
  }

  /** The newest operations of each of these statuses. */
  latest(statuses: string[], limit: number): Promise<OperationRow[]> {
    const each = statuses.map(
      (_, index) => `SELECT * FROM (SELECT * FROM payonce.operations
        WHERE scope = $1 AND status = $${index + 3} ORDER BY created_at DESC LIMIT $2) AS latest`,
    );
    return this.#database.read(each.join(" UNION ALL "), [this.#scope, limit, ...statuses]);
  }

  /** Reads every row of the scope. */
  async accounts(): Promise<string[]> {
    const sql =
      "SELECT DISTINCT account FROM payonce.operations WHERE scope = $1 AND account <> '' ORDER BY account";
    return (await this.#database.read<{ account: string }>(sql, [this.#scope])).map(({ account }) => account);
  }

  async watches(account: string): Promise<boolean> {
    // The order keeps PostgreSQL on the index. Without it, it hopes to meet a match early in the whole table.
    const sql = `SELECT 1 FROM payonce.operations
      WHERE scope = $1 AND check_at IS NOT NULL AND account = $2 ORDER BY check_at LIMIT 1`;
    return (await this.#database.read(sql, [this.#scope, account])).length > 0;
  }
}

export function isStorable(text: string): boolean {
  return !/[\0\p{Surrogate}]/u.test(text);
}
