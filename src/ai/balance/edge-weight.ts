import { cellAt, type Size } from "../../core/cell.ts";
import type { Placement } from "../placements.ts";

/** What a cell adds to the weight of a ship on it. */
const IN_A_CORNER = 1.6;
const BY_DEPTH = [0.12, 0.1];
/** A longer ship shares this many cells' worth among its own. */
const CELLS_COUNTED = 2.4;

/**
 * Few placements cross a cell near the edge, so a search by the odds comes there last, and a hider gains
 * by going there. This weight makes up for that, on any board. At a `lean` of 0 every placement weighs 1.
 */
export function edgeWeight(size: Size, { cells }: Placement, lean: number): number {
  // A ship of one cell is as easy to find in a corner as anywhere.
  if (cells.length === 1) return 1;
  const share = lean * Math.min(1, CELLS_COUNTED / cells.length);
  let weight = 1;
  for (const cell of cells) {
    const { row, col } = cellAt(size, cell);
    const toRow = Math.min(row, size.rows - 1 - row);
    const toCol = Math.min(col, size.cols - 1 - col);
    weight *= 1 + share * (toRow + toCol === 0 ? IN_A_CORNER : (BY_DEPTH[Math.min(toRow, toCol)] ?? 0));
  }
  return weight;
}
