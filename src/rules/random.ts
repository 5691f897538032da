import alea from "seedrandom/lib/alea.js";
import { itemAt } from "./list.ts";

/** Returns the next number of a seeded stream, from 0 up to but not including 1. */
export type Random = () => number;

/**
 * Each decision draws from its own stream, such as `fleet:Player2` or `shot:14`. One decision then
 * never shifts another, and a resumed game goes on exactly as the unbroken one would.
 */
export function stream(seed: string, label: string): Random {
  return alea(JSON.stringify([seed, label]));
}

export function randomBelow(random: Random, bound: number): number {
  return Math.floor(random() * bound);
}

export function pick<Item>(random: Random, items: ArrayLike<Item>): Item {
  return itemAt(items, randomBelow(random, items.length));
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomBelow(random, last + 1);
    [result[last], result[other]] = [itemAt(result, other), itemAt(result, last)];
  }
  return result;
}

/** Each call of the result draws an index, with a chance in proportion to its weight. */
export function weightedDraw(random: Random, weights: readonly number[]): () => number {
  let total = 0;
  const runningTotals = weights.map((weight) => {
    total += weight;
    return total;
  });
  return () => {
    const drawn = random() * total;
    return runningTotals.findIndex((sum) => sum > drawn);
  };
}
