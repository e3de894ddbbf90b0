import { Archive } from "./archive.js";
import { Column, DigestMap } from "./compact.js";
import { countWhile, type Sequence } from "./sorted.js";
import type { ObjectType, ObjectTypes } from "./types.js";

export type Stored = ObjectTypes[ObjectType];

export interface Query {
  /** Each field must hold one of its values. The first is looked up in an index. */
  filters: readonly (readonly [field: string, values: readonly string[]])[];
  /** Inclusive, in seconds. */
  created: { from: number; to: number };
  startingAfter?: string | undefined;
  endingBefore?: string | undefined;
  where?: ((object: Stored) => boolean) | undefined;
  limit: number;
}

export const ANY_TIME: Query["created"] = { from: -Infinity, to: Infinity };

/** The objects of one type in one account, oldest first. An index is built when it is first asked for. */
interface Table {
  readonly type: ObjectType;
  readonly account: string | null;
  readonly number: number;
  readonly rows: Column;
  readonly indexes: Map<string, Map<unknown, number[]>>;
}

const ROW_DIGITS = 6;

/**
 * Every object, as JSON: what is read is a copy, and changes only count once saved.
 * An id ends in its row's number, so an object costs a few numbers and no map entry.
 */
export class Objects {
  readonly #tag: string;
  readonly #archive = new Archive();
  readonly #tables: Table[] = [];
  readonly #tablesByName = new Map<string, Table>();
  readonly #tableNumbers = new Column();
  readonly #positions = new Column();
  readonly #created = new Column();
  /** Rows whose ids were chosen by someone else. */
  readonly #named = new DigestMap();
  readonly #unlisted = new Set<number>();

  constructor(tag: string) {
    this.#tag = tag;
  }

  /** Adds the object that `build` makes, under `id` or else a new id. `created` must never go back. */
  add<T extends Stored>(
    place: { prefix: string; account: string | null; created: number; id?: string | undefined },
    build: (id: string) => T,
  ): T {
    const row = this.#positions.length;
    const id = place.id ?? `${place.prefix}_${this.#tag}${row.toString(36).padStart(ROW_DIGITS, "0")}`;
    const object = build(id);
    const table = this.#table(object.object, place.account);
    if (place.id !== undefined) this.#named.set(id, row);
    table.rows.set(table.rows.length, row);
    this.#tableNumbers.set(row, table.number);
    this.#created.set(row, place.created);
    this.#write(row, object);
    return object;
  }

  /** `name` is for an object that was added under something other than its id. */
  save(object: { id: string }, name = object.id): void {
    const row = this.#rowOf(name);
    if (row === undefined) throw new RangeError(`${name} was never added.`);
    this.#write(row, object);
  }

  /** The object with this id, of any type and in any account. */
  locate(id: string): { object: Stored; account: string | null } | undefined {
    const row = this.#rowOf(id);
    const table = row === undefined ? undefined : this.#tableOf(row);
    if (row === undefined || !table) return undefined;
    const object = this.#read(row);
    const mistaken = "id" in object && object.id !== id && this.#named.get(id) === undefined;
    return mistaken ? undefined : { object, account: table.account };
  }

  all(type: string): Stored[] {
    const tables = this.#tables.filter((table) => table.type === type);
    const rows = tables.flatMap((table) => [...table.rows]).sort((a, b) => a - b);
    return rows.map((row) => this.#read(row));
  }

  setListed(id: string, listed: boolean): void {
    const row = this.#rowOf(id) ?? -1;
    if (listed) this.#unlisted.delete(row);
    else this.#unlisted.add(row);
  }

  /** Newest first. With `endingBefore`, the page is the one just newer than that object. */
  page(type: ObjectType, account: string | null, query: Query): { data: Stored[]; hasMore: boolean } {
    const table = this.#table(type, account);
    const [first] = query.filters;
    const candidates: Sequence<number>[] = first
      ? [...new Set(first[1])].map((value) => this.#index(table, first[0]).get(value) ?? [])
      : [table.rows];
    const step = query.endingBefore === undefined ? -1 : 1;
    const found = candidates.flatMap((rows) => this.#scan(rows, step, query));
    // An index keeps a row under values that it once had, so two candidate lists can share it.
    const nearest = [...new Map(found)].sort(([a], [b]) => step * (a - b));
    const data = nearest.slice(0, query.limit).map(([, object]) => object);
    return { data: step === 1 ? data.reverse() : data, hasMore: nearest.length > query.limit };
  }

  /** Up to one match more than the limit, which shows that there is another page. */
  #scan(rows: Sequence<number>, step: number, query: Query): [number, Stored][] {
    const above = this.#rowOf(query.endingBefore ?? "") ?? -1;
    const below = this.#rowOf(query.startingAfter ?? "") ?? Infinity;
    const created = (row: number): number => this.#created.at(row) ?? 0;
    const start = countWhile(rows, (row) => row <= above || created(row) < query.created.from);
    const end = countWhile(rows, (row) => row < below && created(row) <= query.created.to);
    const found: [number, Stored][] = [];
    for (let at = step === 1 ? start : end - 1; at >= start && at < end; at += step) {
      const row = rows.at(at) ?? 0;
      if (this.#unlisted.has(row)) continue;
      const object = this.#read(row);
      const matches = query.filters.every(([field, values]) => values.includes(Reflect.get(object, field)));
      if (matches && query.where?.(object) !== false && found.push([row, object]) > query.limit) break;
    }
    return found;
  }

  #index(table: Table, field: string): Map<unknown, number[]> {
    let index = table.indexes.get(field);
    if (!index) {
      index = new Map();
      for (const row of table.rows) enter(index, Reflect.get(this.#read(row), field), row);
      table.indexes.set(field, index);
    }
    return index;
  }

  #table(type: ObjectType, account: string | null): Table {
    const name = `${type} ${account}`;
    let table = this.#tablesByName.get(name);
    if (!table) {
      table = { type, account, number: this.#tables.length, rows: new Column(), indexes: new Map() };
      this.#tables.push(table);
      this.#tablesByName.set(name, table);
    }
    return table;
  }

  #tableOf(row: number): Table | undefined {
    return this.#tables[this.#tableNumbers.at(row) ?? -1];
  }

  #rowOf(id: string): number | undefined {
    if (!id.endsWith(this.#tag, id.length - ROW_DIGITS)) return this.#named.get(id);
    return this.#named.get(id) ?? Number.parseInt(id.slice(-ROW_DIGITS), 36);
  }

  #read(row: number): Stored {
    return JSON.parse(this.#archive.get(this.#positions.at(row) ?? -1));
  }

  #write(row: number, object: object): void {
    this.#positions.set(row, this.#archive.add(JSON.stringify(object)));
    for (const [field, index] of this.#tableOf(row)?.indexes ?? []) {
      enter(index, Reflect.get(object, field), row);
    }
  }
}

function enter(index: Map<unknown, number[]>, value: unknown, row: number): void {
  const rows = index.get(value);
  if (!rows) return void index.set(value, [row]);
  const position = countWhile(rows, (other) => other < row);
  if (rows[position] !== row) rows.splice(position, 0, row);
}
