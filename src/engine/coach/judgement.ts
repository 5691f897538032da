import { candidatesOf } from "../../rules/candidates.ts";
import { type Cell, cellAt, cellIndex } from "../../rules/cell.ts";
import { itemAt } from "../../rules/list.ts";
import type { View } from "../../rules/view.ts";
import { type HeatMap, heatMapOf } from "../odds/heat-map.ts";
import type { HiddenBy } from "../odds/odds.ts";
import { type Position, positionOf } from "./position.ts";
import { hitsFollowedUp, type Merit, meritOf, type Reason, reasonFor } from "./reasons.ts";
import { type CellCosts, cellCosts } from "./shot-costs.ts";

export interface Judgement {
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
  /** Whether it follows up a hit. If not, it searches. */
  readonly chases: boolean;
}

/** A shot that costs less is a matter of taste, and no mistake. */
export const MISTAKE = 0.1;

/** A salvo is graded on what was known before it, best shot first, so the order of entry does not matter. */
export function judgeShots(view: View, cells: readonly Cell[], hiddenBy: HiddenBy = "dice"): Judgement[] {
  const position = positionOf(candidatesOf(view), hiddenBy, "graded");
  const left = cells.map((cell) => cellIndex(view.rules, cell)).sort((a, b) => a - b);
  const judgements = new Map<number, Judgement>();
  while (left.length > 0) {
    const chosen = [...judgements.keys()];
    const costs = cellCosts(position, chosen);
    const next = left.reduce((a, b) => (itemAt(costs.costs, b) < itemAt(costs.costs, a) ? b : a));
    left.splice(left.indexOf(next), 1);
    judgements.set(next, judge(position, costs, next, chosen));
  }
  return cells.flatMap((cell) => judgements.get(cellIndex(view.rules, cell)) ?? []);
}

/** A cell that is tried as the answer to a puzzle. Its `merit` holds only if it is no mistake. */
export interface TriedCell extends Judgement {
  readonly merit: Merit;
}

/** The grade that a cell would have had. */
export function judgeInstead(
  view: View,
  cell: Cell,
  alongside: readonly Cell[],
  hiddenBy: HiddenBy = "dice",
): TriedCell {
  const position = positionOf(candidatesOf(view), hiddenBy, "graded");
  const [tried, chosen] = [
    cellIndex(view.rules, cell),
    alongside.map((other) => cellIndex(view.rules, other)),
  ];
  return { merit: meritOf(position, tried), ...judge(position, cellCosts(position, chosen), tried, chosen) };
}

/** `alongside` holds the cells that the same salvo already fires at. */
export function adviceAt(position: Position, alongside: readonly Cell[]): Advice {
  const { rules } = position.candidates;
  const chosen = alongside.map((other) => cellIndex(rules, other));
  const { best } = cellCosts(position, chosen);
  return { best: cellAt(rules, best), chases: hitsFollowedUp(position, best).length > 0 };
}

function judge(
  position: Position,
  { costs, best }: CellCosts,
  fired: number,
  chosen: readonly number[],
): Judgement {
  const at = (cell: number): Cell => cellAt(position.candidates.rules, cell);
  const cost = itemAt(costs, fired);
  const reason = cost >= MISTAKE ? reasonFor(position, fired, best) : undefined;
  return { cell: at(fired), cost, best: at(cost === 0 ? fired : best), reason, alongside: chosen.map(at) };
}

export interface Hint {
  readonly advice: Advice;
  readonly heat: HeatMap;
}

/** `chosen` holds the targets so far of a salvo. */
export function hintFor(view: View, chosen: readonly Cell[], hiddenBy: HiddenBy): Hint {
  const position = positionOf(candidatesOf(view), hiddenBy, "shown");
  return {
    advice: adviceAt(position, chosen),
    heat: heatMapOf(position.candidates, position.odds),
  };
}
