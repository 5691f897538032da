/** The item at an index that the caller knows to be in range. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}`);
  return item;
}

export function lastOf<Item>(items: ArrayLike<Item>): Item {
  return itemAt(items, items.length - 1);
}

/** A copy with more at the end. It takes half the time of a spread, which counts when a long log is replayed. */
export function appended<Item>(items: readonly Item[], ...more: readonly Item[]): Item[] {
  return items.toSpliced(items.length, 0, ...more);
}

export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

/** In order, `size` to a chunk. The last may be shorter. */
export function chunked<Item>(items: readonly Item[], size: number): Item[][] {
  return range(Math.ceil(items.length / size)).map((chunk) => items.slice(chunk * size, (chunk + 1) * size));
}

/** Drops the gaps from a list that is written as `[always, isWanted && sometimes]`. */
export function present<Item>(items: readonly (Item | false | undefined | "" | 0)[]): Item[] {
  return items.filter((item): item is Item => Boolean(item));
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function dot(a: readonly number[], b: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += (a[index] as number) * (b[index] as number);
  return total;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function isOneOf<Choice extends string>(choices: readonly Choice[], text: unknown): text is Choice {
  return choices.some((choice) => choice === text);
}
