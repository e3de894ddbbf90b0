import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";

const BLOCK_TEXTS = 128;
/** Most simulators never hold more than this, and so never pay for compression. */
const LOOSE_TEXTS = 1024;
const CACHED_BLOCKS = 8;
const QUICK = { params: { [constants.BROTLI_PARAM_QUALITY]: 4, [constants.BROTLI_PARAM_LGWIN]: 18 } };

/** An append-only list of one-line texts. Stripe's objects are mostly alike, so older ones are kept compressed. */
export class Archive {
  readonly #blocks: Uint8Array[] = [];
  readonly #loose: string[] = [];
  readonly #cache = new Map<Uint8Array, string[]>();

  get length(): number {
    return this.#blocks.length * BLOCK_TEXTS + this.#loose.length;
  }

  /** Returns the text's position. */
  add(text: string): number {
    if (this.#loose.length === LOOSE_TEXTS) {
      const block = this.#loose.splice(0, BLOCK_TEXTS).join("\n");
      // A copy, because the result is a view that keeps zlib's whole output chunk alive.
      this.#blocks.push(new Uint8Array(brotliCompressSync(block, QUICK)));
    }
    this.#loose.push(text);
    return this.length - 1;
  }

  get(position: number): string {
    const block = this.#blocks[Math.floor(position / BLOCK_TEXTS)];
    const text = block
      ? this.#unpack(block)[position % BLOCK_TEXTS]
      : this.#loose[position - this.#blocks.length * BLOCK_TEXTS];
    if (text === undefined) throw new RangeError(`The archive has no text at ${position}.`);
    return text;
  }

  #unpack(block: Uint8Array): string[] {
    let texts = this.#cache.get(block);
    if (!texts) {
      if (this.#cache.size === CACHED_BLOCKS) this.#cache.clear();
      texts = brotliDecompressSync(block).toString().split("\n");
      this.#cache.set(block, texts);
    }
    return texts;
  }
}
