import { dot, range, sum } from "../../rules/list.ts";
import { FEATURE_NAMES, type FeatureName, featuresOf } from "./cell-features.ts";
import type { Phase, PositionFeatures } from "./position-features.ts";
import fitted from "./weights.json" with { type: "json" };

// A softmax policy for the standard game: a cell's chance of being fired at grows with a weighted sum of its features.
// A shooter that always takes its best cell searches in a set order, and some fleet comes last in that order.
// The language lets the last bit of `exp` and `log` vary. That could turn a draw only within 1e-13 or so of a boundary.

export type Weights = Readonly<Record<Phase, Readonly<Record<FeatureName, number>>>>;

/** From `npm run fit-nemesis`. */
export const WEIGHTS: Weights = fitted;

/** A cell is considered only if it is worth this share of the best. */
const CONTENDER = 0.2;

/** The cells that may be fired at next, each with its features and its chance. */
export interface Contenders {
  readonly cells: readonly number[];
  readonly features: readonly (readonly number[])[];
  readonly chances: readonly number[];
}

export function contendersOf(position: PositionFeatures, weights: Weights): Contenders {
  const cells = range(position.worth.length).filter((cell) => (position.worth[cell] as number) >= CONTENDER);
  const features = cells.map((cell) => featuresOf(position, cell));
  const inOrder = FEATURE_NAMES.map((name) => weights[position.phase][name]);
  const scores = features.map((values) => dot(values, inOrder));
  // Taking the top score away changes no chance, and keeps the powers from overflowing.
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const all = sum(odds);
  return { cells, features, chances: odds.map((own) => own / all) };
}
