import { deflateRawSync, inflateRawSync } from "node:zlib";

const BLOCK_TEXTS = 64;
/** Most simulators never hold more than this, and so never pay for compression. */
const LOOSE_TEXTS = 1024;
const CACHED_BLOCKS = 8;

/** An append-only list of one-line texts. Stripe's objects are mostly alike, so older ones are kept compressed. */
export class Archive {
  readonly #blocks: string[] = [];
  readonly #loose: string[] = [];
  readonly #cache = new Map<number, string[]>();

  /** Returns the text's position. */
  add(text: string): number {
    if (this.#loose.length === LOOSE_TEXTS) {
      const block = this.#loose.splice(0, BLOCK_TEXTS).join("\n");
      // A string, because a Buffer would keep zlib's whole output chunk alive.
      this.#blocks.push(deflateRawSync(block, { level: 2 }).toString("latin1"));
    }
    return this.#blocks.length * BLOCK_TEXTS + this.#loose.push(text) - 1;
  }

  get(position: number): string {
    const packed = this.#blocks.length * BLOCK_TEXTS;
    const text =
      position >= packed
        ? this.#loose[position - packed]
        : this.#unpack(Math.floor(position / BLOCK_TEXTS))[position % BLOCK_TEXTS];
    if (text === undefined) throw new RangeError(`The archive has no text at ${position}.`);
    return text;
  }

  #unpack(block: number): string[] {
    let texts = this.#cache.get(block);
    if (!texts) {
      if (this.#cache.size === CACHED_BLOCKS) this.#cache.clear();
      texts = inflateRawSync(Buffer.from(this.#blocks[block] ?? "", "latin1"))
        .toString()
        .split("\n");
      this.#cache.set(block, texts);
    }
    return texts;
  }
}
