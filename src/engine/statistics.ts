import { sum } from "../rules/list.ts";

export interface Mean {
  readonly mean: number;
  readonly standardError: number;
}

/** Fewer than two values show no spread, and get a standard error of 0. */
export function meanOf(values: readonly number[]): Mean {
  const count = values.length;
  const mean = sum(values) / Math.max(1, count);
  const squares = sum(values.map((value) => (value - mean) * (value - mean)));
  return { mean, standardError: count < 2 ? 0 : Math.sqrt(squares / (count - 1) / count) };
}

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
