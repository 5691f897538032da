import { allCells } from "../../../core/cell.ts";
import { clamp, sum } from "../../../core/list.ts";
import { productOver } from "../../../core/placements.ts";
import type { Rules } from "../../../core/rules.ts";
import type { Prior } from "../probability/mean-field.ts";

/** How much of a cell's rarity is made up for. */
const PER_RARITY = 0.22;

/**
 * Few placements cross a cell near the edge, so a search by the odds comes there last, and a hider gains
 * by going there. This weight makes up for that, for any board and fleet. At a `lean` of 0 every placement weighs 1.
 */
export function edgeWeight(rules: Rules, lean: number): Prior {
  const crossing = allCells(rules).map(({ row, col }) =>
    sum(
      rules.ships.map(
        ({ length }) => crossingIn(rules.rows, row, length) + crossingIn(rules.cols, col, length),
      ),
    ),
  );
  const most = Math.max(...crossing);
  const byCell = crossing.map((count) => 1 + lean * PER_RARITY * (most / count - 1));
  // A ship of one cell is as easy to find in a corner as anywhere.
  return (placement) => (placement.cells.length === 1 ? 1 : productOver(placement, byCell));
}

/** How many placements of a ship along a line of `size` cells cross the cell `at`. */
function crossingIn(size: number, at: number, length: number): number {
  return clamp(size - length + 1, 0, Math.min(at + 1, size - at, length));
}
