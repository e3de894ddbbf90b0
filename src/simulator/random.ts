/** Numbers in [0, 1) by SplitMix32. Each `stream` of a seed is a sequence of its own. */
export function seededRandom(seed: number, stream: number): () => number {
  let state = Math.imul(seed, 0x2c1b3c6d) + Math.imul(stream, 0x297a2d39);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

export const STREAMS = { ids: 1, faults: 2, events: 3, webhooks: 4 } as const;
