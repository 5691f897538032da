import { type Cell, cellAt, cellIndex } from "../../core/cell.ts";
import { itemAt } from "../../core/list.ts";
import type { View } from "../../core/view.ts";
import type { HiddenBy } from "./expectation.ts";
import { type Position, positionOf } from "./position.ts";
import { type Comparison, compare, type Reason, reasonFor } from "./reasons.ts";
import { type CellCosts, cellCosts, provenCost } from "./shot-costs.ts";

export interface ShotGrade {
  readonly cell: Cell;
  /** In shots, from 0 to 1. */
  readonly cost: number;
  /** The cell itself, if it cost nothing. */
  readonly best: Cell;
  /** Only a mistake has one. */
  readonly reason: Reason | undefined;
  /** The shots of the same salvo that were taken as already chosen. */
  readonly alongside: readonly Cell[];
}

export interface Advice {
  readonly best: Cell;
  readonly why: Comparison;
}

/** A shot that costs less is a matter of taste, and no mistake. */
export const MISTAKE = 0.1;

/** A salvo is graded on what was known before it, best shot first, so the order of entry does not matter. */
export function gradeShots(
  view: View,
  cells: readonly Cell[],
  hiddenBy: HiddenBy = "dice",
  effort = 1,
): ShotGrade[] {
  const position = positionOf(view, hiddenBy, effort);
  const left = cells.map((cell) => cellIndex(view.rules, cell)).sort((a, b) => a - b);
  const grades = new Map<number, ShotGrade>();
  while (left.length > 0) {
    const chosen = [...grades.keys()];
    const costs = cellCosts(position, chosen);
    const next = left.reduce((a, b) => (itemAt(costs.costs, b) < itemAt(costs.costs, a) ? b : a));
    left.splice(left.indexOf(next), 1);
    grades.set(next, gradeOf(position, costs, next, chosen));
  }
  return cells.flatMap((cell) => grades.get(cellIndex(view.rules, cell)) ?? []);
}

/** The grade that a cell would have had. */
export function gradeInstead(
  view: View,
  cell: Cell,
  alongside: readonly Cell[],
  hiddenBy: HiddenBy = "dice",
): ShotGrade {
  const position = positionOf(view, hiddenBy);
  const chosen = alongside.map((other) => cellIndex(view.rules, other));
  return gradeOf(position, cellCosts(position, chosen), cellIndex(view.rules, cell), chosen);
}

export function adviceFor(view: View, alongside: readonly Cell[], hiddenBy: HiddenBy = "dice"): Advice {
  const position = positionOf(view, hiddenBy);
  const chosen = alongside.map((other) => cellIndex(view.rules, other));
  const { best } = cellCosts(position, chosen);
  return { best: cellAt(view.rules, best), why: compare(position, best, best, chosen) };
}

function gradeOf(
  position: Position,
  { costs, best }: CellCosts,
  fired: number,
  chosen: readonly number[],
): ShotGrade {
  const at = (cell: number): Cell => cellAt(position.candidates.rules, cell);
  // The best cell is never held to proof: a salvo may have no cell left that can hit.
  const spare = fired === best || (chosen.length > 0 && costs[fired] === 0);
  const cost = spare ? 0 : provenCost(position, fired, itemAt(costs, fired));
  const reason = cost >= MISTAKE ? reasonFor(position, fired, best, chosen, cost) : undefined;
  return { cell: at(fired), cost, best: at(cost === 0 ? fired : best), reason, alongside: chosen.map(at) };
}
