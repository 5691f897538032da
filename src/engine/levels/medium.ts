import { cellAt, cellIndex, onBoard, type Size } from "../../rules/cell.ts";
import type { Direction } from "../../rules/ship.ts";
import { type Knowledge, knowledgeOf } from "../../rules/view.ts";
import { pickBest, type Shooter } from "../shooter.ts";

/** Hunts at random, then extends the longest line of hits. */
export const medium: Shooter = (view, count, random) => {
  const { rules } = view;
  const known = knowledgeOf(view);
  const scores = known.map((_, cell) =>
    Math.max(hitsInLine(rules, known, cell, "H"), hitsInLine(rules, known, cell, "V")),
  );
  return pickBest({ rules, known }, count, random, () => scores);
};

/** How many hits on ships afloat run up to a cell, from both sides together. */
export function hitsInLine(
  size: Size,
  known: readonly Knowledge[],
  cell: number,
  direction: Direction,
): number {
  const { row, col } = cellAt(size, cell);
  const isHit = (offset: number): boolean => {
    const other = direction === "H" ? { row, col: col + offset } : { row: row + offset, col };
    return onBoard(size, other) && known[cellIndex(size, other)] === "hit";
  };
  let before = 0;
  let after = 0;
  while (isHit(-before - 1)) before++;
  while (isHit(after + 1)) after++;
  return before + after;
}
