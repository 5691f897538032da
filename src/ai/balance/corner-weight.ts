import { cellCount, neighboursOf } from "../../core/cell.ts";
import { range } from "../../core/list.ts";
import { type Rules, shortestLength } from "../../core/rules.ts";
import { type Placement, productOver } from "../placements.ts";
import { type Prior, UNIFORM } from "../probability/mean-field.ts";

/** For a cell with two or more sides closed, by the edge or by wrecks. */
const CORNERED = 0.27;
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
  const wrecked = new Set(rules.touching ? wrecks.flatMap(({ cells }) => cells) : []);
  const byCell = range(cellCount(rules)).map((cell) => {
    const sides = neighboursOf(rules, cell);
    const open = sides.filter((side) => !wrecked.has(side)).length;
    return 1 + lean * (open <= 2 ? CORNERED : open < sides.length ? BESIDE_A_WRECK : 0);
  });
  return (placement) => (placement.cells.length === shortest ? productOver(placement, byCell) : 1);
}
