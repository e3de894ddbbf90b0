import { hash } from "node:crypto";

// V8 lets its heap grow to several times what is alive in it. What grows with every request is therefore
// kept in typed arrays, outside the heap.

/** A growing list of unsigned 32-bit numbers. */
export class Column {
  length = 0;
  #values = new Uint32Array(16);

  at(position: number): number | undefined {
    return position < this.length ? this.#values[position] : undefined;
  }

  /** Replaces a value or, at `length`, appends one. */
  set(position: number, value: number): void {
    if (position === this.#values.length) {
      const old = this.#values;
      this.#values = new Uint32Array(old.length * 2);
      this.#values.set(old);
    }
    this.#values[position] = value;
    this.length = Math.max(this.length, position + 1);
  }

  *[Symbol.iterator](): Iterator<number> {
    yield* this.#values.subarray(0, this.length);
  }
}

/** A slot holds the two halves of a digest, then its value plus one. Zero there marks it free. */
const SLOT = 3;

/** A map from texts to positions that keeps only a 64-bit digest of each text. */
export class DigestMap {
  #slots = new Uint32Array(64 * SLOT);
  #size = 0;

  get(text: string): number | undefined {
    const stored = this.#size === 0 ? 0 : this.#slots[this.#find(...digest(text)) + 2];
    return stored ? stored - 1 : undefined;
  }

  set(text: string, value: number): void {
    if (this.#size * SLOT * 2 >= this.#slots.length) this.#grow();
    this.#put(...digest(text), value + 1);
  }

  #put(high: number, low: number, stored: number): void {
    const at = this.#find(high, low);
    if (this.#slots[at + 2] === 0) this.#size++;
    this.#slots.set([high, low, stored], at);
  }

  #find(high: number, low: number): number {
    const slots = this.#slots;
    let at = (low * SLOT) % slots.length;
    while (slots[at + 2] !== 0 && (slots[at] !== high || slots[at + 1] !== low))
      at = (at + SLOT) % slots.length;
    return at;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Uint32Array(old.length * 2);
    this.#size = 0;
    for (let at = 0; at < old.length; at += SLOT) {
      const stored = old[at + 2];
      if (stored) this.#put(old[at] ?? 0, old[at + 1] ?? 0, stored);
    }
  }
}

function digest(text: string): [high: number, low: number] {
  const hex = hash("sha1", text);
  return [Number.parseInt(hex.slice(0, 8), 16), Number.parseInt(hex.slice(8, 16), 16)];
}
