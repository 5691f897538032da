import type { Candidates } from "../../core/candidates.ts";
import type { Size } from "../../core/cell.ts";
import { type Cell, cellAt, cellIndex, isOnEdge, neighboursOf, onBoard } from "../../core/cell.ts";
import { itemAt, lastOf } from "../../core/list.ts";
import type { Knowledge } from "../../core/view.ts";
import { isSunk } from "../../core/view.ts";
import { isCrowded } from "../frozen/search/crowded.ts";
import { type Position, waterAfter } from "./position.ts";
import { hitChances, provenCost } from "./shot-costs.ts";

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

/** What shows one cell to be better than another. */
export type Comparison = {
  /** The hits that the best cell follows up. With none, it searches. */
  readonly hits: readonly Cell[];
} & (
  | Count
  /** Where no count would show it, the chances of a hit, to the nearest 5 in 100. */
  | { readonly by: "chance"; readonly fired: number; readonly best: number }
  /** The best cell is no likelier to hit, but does more for the search. */
  | { readonly by: "search" }
);

/** Of the placements through those hits, or through none, how many cross the cell fired at and how many the best. */
export interface Count {
  readonly by: "count";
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

export function isSearchMistake(reason: Reason | undefined): boolean {
  return reason !== undefined && reason.kind !== "no-fit" && reason.hits.length === 0;
}

/** `chosen` holds the cells that the same salvo already fires at: a search leaves out what those cross. */
export function reasonFor(
  position: Position,
  fired: number,
  best: number,
  chosen: readonly number[],
  cost: number,
): Reason {
  const { rules, known, groups } = position.candidates;
  const chases = position.wounded.some(({ placement }) => placement.cells.includes(fired));
  const searches = groups.some(({ length, named }) => !named && position.water.crossing(length)[fired]);
  if ((!chases && !searches) || (cost === 1 && chosen.length === 0 && provenCost(position, fired, 0) === 1)) {
    const afloat = groups.filter(({ first }) => !isSunk(position.view, first));
    return { kind: "no-fit", gap: gapAt(position.candidates, fired), shortest: lastOf(afloat).length };
  }
  const comparison = compare(position, fired, best, chosen);
  const neighbours = neighboursOf(rules, fired);
  if (comparison.hits.length === 0) {
    // A name says how the shot differs from the best one.
    const misses = (cell: number): number =>
      neighboursOf(rules, cell).filter((side) => known[side] === "miss").length;
    const onEdge = (cell: number): boolean => isOnEdge(rules, cellAt(rules, cell));
    const kind =
      misses(fired) > misses(best) ? "beside-miss" : onEdge(fired) && !onEdge(best) ? "edge" : "cramped";
    return { kind, ...comparison };
  }
  // A far-off cell is no chase, even where some ship could stretch to it from another hit.
  const isNear =
    neighbours.some((side) => known[side] === "hit") || inLine(comparison.hits, cellAt(rules, fired));
  if (!chases || !isNear) return { kind: "left-wounded", ...comparison };
  const besideLine =
    comparison.hits.length > 1 && comparison.hits.some((hit) => neighbours.includes(cellIndex(rules, hit)));
  return {
    kind: besideLine && !inLine(comparison.hits, cellAt(rules, fired)) ? "off-line" : "weak-chase",
    ...comparison,
  };
}

/** Counts the placements that make `best` the best cell: those through its likeliest hits, or else those of a search. */
export function compare(
  position: Position,
  fired: number,
  best: number,
  chosen: readonly number[],
): Comparison {
  const hitSets = position.wounded
    .filter(({ placement, chance }) => chance > 0 && placement.cells.includes(best))
    .sort((a, b) => b.chance - a.chance)
    .map(({ hits }) => hits);
  const water = waterAfter(position, chosen);
  const count = (hits: readonly number[], length: number | undefined): Comparison & Count => {
    const { rules, groups, hits: hitCells } = position.candidates;
    const counts = { total: 0, fired: 0, best: 0 };
    for (const group of groups.filter(
      (other) => other.length === (length ?? other.length) && (hits.length > 0 || !other.named),
    )) {
      const ships = length === undefined ? group.ships : 1;
      const through = group.placements.filter(({ cells }) =>
        hits.every((hit) => cells.includes(itemAt(hitCells, hit))),
      );
      const crossing = (cell: number): number =>
        hits.length > 0
          ? through.filter(({ cells }) => cells.includes(cell)).length
          : itemAt(water.crossing(group.length), cell);
      counts.total += ships * (hits.length > 0 ? through.length : water.total(group.length));
      counts.fired += ships * crossing(fired);
      counts.best += ships * crossing(best);
    }
    return { by: "count", hits: hits.map((hit) => cellAt(rules, itemAt(hitCells, hit))), length, ...counts };
  };
  // The plainest count that shows the difference is the one to give.
  const lengths = [undefined, ...position.candidates.groups.map(({ length }) => length).reverse()];
  // A count takes each ship alone, so it is given only where the other ships rule none of its placements out.
  const isSound = (hits: readonly number[]): boolean =>
    hits.length === 0
      ? !isCrowded(position.view.rules)
      : position.wounded.every((each) => each.chance > 0 || !hits.every((hit) => each.hits.includes(hit)));
  for (const hits of (hitSets.length > 0 ? hitSets : [[]]).filter(isSound)) {
    for (const length of lengths) {
      const comparison = count(hits, length);
      if (comparison.best > comparison.fired || fired === best) return comparison;
    }
  }
  const { hits } = count(hitSets[0] ?? [], undefined);
  const chances = hitChances(position).map((chance) => Math.round(20 * Math.min(1, chance)) / 20);
  const [ofFired, ofBest] = [itemAt(chances, fired), itemAt(chances, best)];
  return ofBest > ofFired || fired === best
    ? { by: "chance", hits, fired: ofFired, best: ofBest }
    : { by: "search", hits };
}

function inLine(hits: readonly Cell[], { row, col }: Cell): boolean {
  return hits.every((hit) => hit.row === row) || hits.every((hit) => hit.col === col);
}

/** The cells that a ship could run on through, from this one in one direction. The cell itself is left out. */
export function openRun(size: Size, known: readonly Knowledge[], from: Cell, step: Cell): Cell[] {
  const next = { row: from.row + step.row, col: from.col + step.col };
  const isOpen = onBoard(size, next) && ["unknown", "hit"].includes(itemAt(known, cellIndex(size, next)));
  return isOpen ? [next, ...openRun(size, known, next, step)] : [];
}

/** The rest of the open line through a cell: across, and down. */
export function gapsThrough(size: Size, known: readonly Knowledge[], cell: Cell): Cell[][] {
  return [
    { row: 0, col: 1 },
    { row: 1, col: 0 },
  ].map((step) => [
    ...openRun(size, known, cell, step),
    ...openRun(size, known, cell, { row: -step.row, col: -step.col }),
  ]);
}

function gapAt({ rules, known }: Candidates, cell: number): number {
  if (known[cell] !== "unknown" && known[cell] !== "hit") return 0;
  return 1 + Math.max(...gapsThrough(rules, known, cellAt(rules, cell)).map(({ length }) => length));
}
