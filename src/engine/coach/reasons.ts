import type { Candidates, ShipGroup } from "../../rules/candidates.ts";
import { cellAt, isOnEdge, neighboursOf } from "../../rules/cell.ts";
import { sum } from "../../rules/list.ts";
import { placementsThrough } from "../../rules/placements.ts";
import { isOpen, type Knowledge } from "../../rules/view.ts";
import type { Position } from "./position.ts";

/** The kinds of mistake, by the words that `review --json` gives. docs/reference/coach.md explains each. */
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

/** Why one cell was a worse shot than the best. */
export interface Reason {
  readonly kind: ReasonKind;
  /** For `no-fit`, what ruled the cell out: too small a gap, a ship that it would touch, the hits on the last ship, or the room that the other ships need. */
  readonly ruledOutBy?: "gap" | "touch" | "last-ship" | "others";
}

export function isSearchMistake(reason: Reason | undefined): boolean {
  return reason?.kind === "beside-miss" || reason?.kind === "edge" || reason?.kind === "cramped";
}

/** The hits that a shot at the cell most likely follows up. With none, it searches. */
export function hitsFollowedUp({ wounded }: Position, cell: number): readonly number[] {
  const through = wounded.filter(({ placement, chance }) => chance > 0 && placement.cells.includes(cell));
  return through.sort((a, b) => b.chance - a.chance)[0]?.hits ?? [];
}

/** Why a cell was a good shot. */
export type Merit = "certain" | "on-line" | "roomy-side" | "reaches-hit" | "open-water" | "clear-of-misses";

export function meritOf(position: Position, cell: number): Merit {
  const { candidates } = position;
  const hits = hitsFollowedUp(position, cell);
  if (position.odds.chances[cell] === 1) return "certain";
  if (hits.length === 0)
    return candidates.known.includes("miss") && sidesThatAre(candidates, cell, "miss") === 0
      ? "clear-of-misses"
      : "open-water";
  if (sidesThatAre(candidates, cell, "hit") === 0) return "reaches-hit";
  return hits.length > 1 ? "on-line" : "roomy-side";
}

export function sidesThatAre({ rules, known }: Candidates, cell: number, kind: Knowledge): number {
  return neighboursOf(rules, cell).filter((side) => known[side] === kind).length;
}

export function reasonFor(position: Position, fired: number, best: number): Reason {
  const { rules, known } = position.candidates;
  if (position.odds.chances[fired] === 0)
    return { kind: "no-fit", ruledOutBy: whatRulesOut(position.candidates, fired) };
  const hits = hitsFollowedUp(position, best);
  const sides = neighboursOf(rules, fired);
  if (hits.length === 0) {
    // A search is named by how it differs from the best one.
    const misses = (cell: number): number => sidesThatAre(position.candidates, cell, "miss");
    const onEdge = (cell: number): boolean => isOnEdge(rules, cellAt(rules, cell));
    return {
      kind:
        misses(fired) > misses(best) ? "beside-miss" : onEdge(fired) && !onEdge(best) ? "edge" : "cramped",
    };
  }
  const { row, col } = cellAt(rules, fired);
  const line = hits.map((hit) => cellAt(rules, hit));
  const inLine = line.every((hit) => hit.row === row) || line.every((hit) => hit.col === col);
  // A far-off cell is no chase, even where some ship could stretch to it from another hit.
  const isNear = inLine || sides.some((side) => known[side] === "hit");
  if (!isNear || hitsFollowedUp(position, fired).length === 0) return { kind: "left-wounded" };
  const besideLine = hits.length > 1 && !inLine && hits.some((hit) => sides.includes(hit));
  return { kind: besideLine ? "off-line" : "weak-chase" };
}

function whatRulesOut(
  { rules, known, hits, groups }: Candidates,
  cell: number,
): NonNullable<Reason["ruledOutBy"]> {
  const isLastShip = hits.length > 0 && sum(groups.map(({ ships }) => ships)) === 1;
  const byOtherCells = isLastShip ? "last-ship" : "others";
  if (groups.some(({ placements }) => placements.some(({ cells }) => cells.includes(cell))))
    return byOtherCells;
  const afloat = groups.filter(({ placements }) =>
    placements.some(({ cells }) => cells.some((own) => isOpen(known[own]))),
  );
  const hasRoom = ({ length }: ShipGroup): boolean =>
    placementsThrough(rules, length, [cell]).some(({ cells }) =>
      cells.every((own) => known[own] === "unknown" || known[own] === "hit"),
    );
  if (known[cell] === "clear") return "touch";
  return !afloat.some(hasRoom) ? "gap" : rules.touching ? byOtherCells : "touch";
}
