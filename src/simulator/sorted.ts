export interface Sequence<T> {
  readonly length: number;
  at(position: number): T | undefined;
}

/** How many items at the start of a sorted sequence satisfy `before`. */
export function countWhile<T>(items: Sequence<T>, before: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (before(items.at(middle) as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}
