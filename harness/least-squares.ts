import { itemAt, range } from "../src/rules/list.ts";

type Vector = readonly number[];

/** The sum of the rows, each times its factor. */
export function weightedSum(rows: readonly Vector[], factors: Vector): number[] {
  const total = itemAt(rows, 0).map(() => 0);
  rows.forEach((row, index) => {
    addTo(total, row, itemAt(factors, index));
  });
  return total;
}

/** Solves (XᵀX + ridge × I) w = `right`, where X has these rows. The ridge keeps a rare column from a wild weight. */
export function solveNormalEquations(rows: readonly Vector[], ridge: number, right: Vector): number[] {
  const size = right.length;
  const system = range(size).map((at) => [
    ...range(size).map((col) => (col === at ? ridge : 0)),
    itemAt(right, at),
  ]);
  for (const row of rows) for (const at of range(size)) addTo(itemAt(system, at), row, itemAt(row, at));
  // Gauss-Jordan elimination. The matrix is positive definite, so no pivot is 0.
  system.forEach((pivot, at) => {
    for (const other of system)
      if (other !== pivot) addTo(other, pivot, -itemAt(other, at) / itemAt(pivot, at));
  });
  return system.map((row, at) => itemAt(row, size) / itemAt(row, at));
}

function addTo(total: number[], row: Vector, factor: number): void {
  if (factor === 0) return;
  for (let at = 0; at < row.length; at++) (total[at] as number) += factor * (row[at] as number);
}
