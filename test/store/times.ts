/** Starts `make(0)` to `make(length - 1)` together. */
export const times = (length, make) => Promise.all(Array.from({ length }, (_, at) => make(at)));
