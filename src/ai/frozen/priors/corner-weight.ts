import { type Cell, cellAt, cellCount, neighboursOf, type Size } from "../../../core/cell.ts";
import { range } from "../../../core/list.ts";
import { type Placement, productOver } from "../../../core/placements.ts";
import { type Rules, shortestLength } from "../../../core/rules.ts";
import { type Prior, UNIFORM } from "../probability/mean-field.ts";

/** For a cell with two or more sides closed, by the edge or by wrecks. */
const CORNERED = 0.2;
/** For a cell whose one closed side is a wreck. */
const BESIDE_A_WRECK = 0.05;

/**
 * The fleets that last longest have their shortest ship cornered by the others and the edge, where a search
 * by the odds comes last in every game. This is a factor on that ship's placements.
 */
export function cornerWeight(rules: Rules, wrecks: readonly Placement[], lean: number): Prior {
  const shortest = shortestLength(rules);
  if (shortest === 1) return UNIFORM;
  // Where ships may not touch, none can shelter beside a wreck.
  const wrecked = rules.touching ? wrecks.flatMap(({ cells }) => cells) : [];
  const wrecksBeside = new Uint8Array(cellCount(rules));
  for (const cell of wrecked) for (const side of neighboursOf(rules, cell)) (wrecksBeside[side] as number)++;
  const byCell = range(wrecksBeside.length).map((cell) => {
    const closed = edgesBeside(rules, cellAt(rules, cell)) + (wrecksBeside[cell] as number);
    return 1 + lean * (closed >= 2 ? CORNERED : wrecksBeside[cell] ? BESIDE_A_WRECK : 0);
  });
  return (placement) => (placement.cells.length === shortest ? productOver(placement, byCell) : 1);
}

function edgesBeside({ rows, cols }: Size, { row, col }: Cell): number {
  return Number(row === 0) + Number(row === rows - 1) + Number(col === 0) + Number(col === cols - 1);
}
