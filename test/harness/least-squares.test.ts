import { expect, it } from "vitest";
import { solveNormalEquations, weightedSum } from "../../harness/least-squares.ts";

it("finds the line through some points, and gives an empty column no weight", () => {
  const rows = [0, 1, 2, 5].map((x) => [1, x, 0]);
  const heights = rows.map(([, x]) => 3 - 2 * x);
  expect(solveNormalEquations(rows, 1e-9, weightedSum(rows, heights))).toEqual([
    expect.closeTo(3),
    expect.closeTo(-2),
    0,
  ]);
});
