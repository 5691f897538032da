import { type Cell, cellAt, cellIndex, onBoard, type Size } from "../../core/cell.ts";
import { itemAt, lastOf, range } from "../../core/list.ts";
import type { Candidates } from "../candidates.ts";
import { cellPlacement, overlap } from "../placements.ts";
import type { Position } from "./shot-costs.ts";

// Why one cell was worse than another, in counts that the player can check on the board. A placement here
// is one way for one ship afloat to lie, given the misses, hits and wrecks, with the other ships left out.

/** The words that `review --json` gives. */
export const REASON_KINDS = [
  "no-fit",
  "beside-miss",
  "edge",
  "cramped",
  "off-line",
  "left-wounded",
  "weak-chase",
] as const;
export type ReasonKind = (typeof REASON_KINDS)[number];

/** Of some set of placements, how many cross the cell fired at and how many the best cell. */
export interface Comparison {
  /** The hits that those placements all cover. With none, they cover no hit at all. */
  readonly hits: readonly Cell[];
  /** The length of ship counted, if not every one. */
  readonly length: number | undefined;
  readonly total: number;
  readonly fired: number;
  readonly best: number;
}

export type Reason =
  | {
      readonly kind: "no-fit";
      /** The longest line through the cell that a ship could be in. */
      readonly gap: number;
      readonly shortest: number;
    }
  | ({ readonly kind: Exclude<ReasonKind, "no-fit"> } & Comparison);

/** `chosen` holds the cells that the same salvo already fires at: a search leaves out what those cross. */
export function reasonFor(
  position: Position,
  fired: number,
  best: number,
  chosen: readonly number[],
): Reason {
  const { rules, known, groups } = position.candidates;
  const crossing = position.placements.filter(({ placement }) =>
    overlap(placement, cellPlacement(rules, fired)),
  );
  if (crossing.length === 0)
    return { kind: "no-fit", gap: gapAt(position.candidates, fired), shortest: lastOf(groups).length };
  const comparison = compare(position, fired, best, chosen);
  const neighbours = neighboursOf(rules, fired);
  if (comparison.hits.length === 0) {
    const besideMiss = neighbours.some((cell) => known[cell] === "miss");
    return { kind: besideMiss ? "beside-miss" : isOnEdge(rules, fired) ? "edge" : "cramped", ...comparison };
  }
  if (crossing.every(({ hits }) => hits.length === 0)) return { kind: "left-wounded", ...comparison };
  const besideLine =
    comparison.hits.length > 1 && comparison.hits.some((hit) => neighbours.includes(cellIndex(rules, hit)));
  return { kind: besideLine && comparison.fired === 0 ? "off-line" : "weak-chase", ...comparison };
}

/** Counts the placements that make `best` the best cell: those through its likeliest hits, or else those of a search. */
export function compare(
  position: Position,
  fired: number,
  best: number,
  chosen: readonly number[],
): Comparison {
  const { placements, chances, candidates } = position;
  const { rules, groups } = candidates;
  const [firedAt, bestAt] = [cellPlacement(rules, fired), cellPlacement(rules, best)];
  const count = (hits: readonly number[], length: number | undefined): Comparison => {
    const tally = { total: 0, fired: 0, best: 0 };
    for (const { placement, group, hits: covered } of placements) {
      const fits =
        hits.length > 0
          ? hits.every((hit) => covered.includes(hit))
          : covered.length === 0 && !chosen.some((cell) => placement.cells.includes(cell));
      if (!fits || (length !== undefined && placement.cells.length !== length)) continue;
      const ships = length === undefined ? itemAt(groups, group).ships : 1;
      tally.total += ships;
      if (overlap(placement, firedAt)) tally.fired += ships;
      if (overlap(placement, bestAt)) tally.best += ships;
    }
    return { hits: hits.map((hit) => cellAt(rules, itemAt(candidates.hits, hit))), length, ...tally };
  };
  const hitSets = range(placements.length)
    .filter(
      (index) =>
        itemAt(placements, index).hits.length > 0 && overlap(itemAt(placements, index).placement, bestAt),
    )
    .sort((a, b) => itemAt(chances, b) - itemAt(chances, a))
    .map((index) => itemAt(placements, index).hits);
  // The plainest count that shows the difference is the one to give.
  const lengths = [undefined, ...groups.map(({ length }) => length).reverse()];
  for (const hits of hitSets.length > 0 ? hitSets : [[]]) {
    for (const length of lengths) {
      const comparison = count(hits, length);
      if (comparison.best > comparison.fired || fired === best) return comparison;
    }
  }
  return count(hitSets[0] ?? [], undefined);
}

function gapAt({ rules, known }: Candidates, cell: number): number {
  const { row, col } = cellAt(rules, cell);
  const isOpen = (at: Cell): boolean =>
    onBoard(rules, at) && ["unknown", "hit"].includes(itemAt(known, cellIndex(rules, at)));
  const run = (down: number, across: number): number => {
    let steps = 0;
    while (isOpen({ row: row + down * (steps + 1), col: col + across * (steps + 1) })) steps++;
    return steps;
  };
  return isOpen({ row, col }) ? 1 + Math.max(run(0, -1) + run(0, 1), run(-1, 0) + run(1, 0)) : 0;
}

function neighboursOf(size: Size, cell: number): number[] {
  const { row, col } = cellAt(size, cell);
  const around = [
    { row: row - 1, col },
    { row: row + 1, col },
    { row, col: col - 1 },
    { row, col: col + 1 },
  ];
  return around.filter((other) => onBoard(size, other)).map((other) => cellIndex(size, other));
}

function isOnEdge(size: Size, cell: number): boolean {
  const { row, col } = cellAt(size, cell);
  return row === 0 || col === 0 || row === size.rows - 1 || col === size.cols - 1;
}
