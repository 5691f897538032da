import { solveNormalEquations, weightedSum } from "../../harness/least-squares.ts";
import { logistic } from "../../src/engine/statistics.ts";
import { dot, itemAt } from "../../src/rules/list.ts";

/** By Newton's method. */
export function logisticRegression(rows: readonly { features: number[]; won: number }[]): number[] {
  const inputs = rows.map(({ features }) => features);
  let weights = itemAt(inputs, 0).map(() => 0);
  for (let round = 0; round < 12; round++) {
    const chances = inputs.map((features) => logistic(dot(features, weights)));
    const slope = weightedSum(
      inputs,
      rows.map(({ won }, at) => won - itemAt(chances, at)),
    );
    const scaled = chances.map((chance, at) =>
      itemAt(inputs, at).map((input) => input * Math.sqrt(chance * (1 - chance))),
    );
    weights = weightedSum([weights, solveNormalEquations(scaled, 1, slope)], [1, 1]);
  }
  return weights;
}
