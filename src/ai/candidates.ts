import { range, sum } from "../core/list.ts";
import type { Rules } from "../core/rules.ts";
import { type Knowledge, knowledgeOf, type View } from "../core/view.ts";
import { adjoin, allPlacements, cellPlacement, overlap, type Placement } from "./placements.ts";

/** The ships afloat of one length, and every placement that one of them could still be in. */
export interface LengthGroup {
  readonly length: number;
  readonly ships: number;
  readonly placements: readonly Placement[];
}

/** Every placement that a view leaves possible, for each ship on its own. Ships may still clash. */
export interface Candidates {
  readonly rules: Rules;
  readonly known: readonly Knowledge[];
  /** The cells that are hit and not yet sunk. */
  readonly hits: readonly number[];
  /** Longest first. */
  readonly groups: readonly LengthGroup[];
}

/** `offered` narrows the placements that are looked at, for a caller that needs only some. */
export function candidatesOf(
  view: View,
  offered = (length: number, _hits: readonly number[]): readonly Placement[] =>
    allPlacements(view.rules, length),
): Candidates {
  const { rules, wrecks } = view;
  const known = knowledgeOf(view);
  const hits = range(known.length).filter((cell) => known[cell] === "hit");
  const keptApart = rules.touching ? [] : hits.map((cell) => cellPlacement(rules, cell));
  const isPossible = (placement: Placement): boolean =>
    couldFloat(known, placement) &&
    keptApart.every((hit) => overlap(placement, hit) || !adjoin(placement, hit));
  const afloat = rules.ships.filter((_, index) => !wrecks[index]).map((ship) => ship.length);
  const groups = [...new Set(afloat)]
    .sort((a, b) => b - a)
    .map((length) => ({
      length,
      ships: afloat.filter((other) => other === length).length,
      placements: offered(length, hits).filter(isPossible),
    }));
  return { rules, known, hits, groups };
}

/** How many more hits will end the game. */
export function cellsIntact({ hits, groups }: Candidates): number {
  return sum(groups.map(({ length, ships }) => length * ships)) - hits.length;
}

export function isWounded({ known }: Candidates, placement: Placement): boolean {
  return placement.cells.some((cell) => known[cell] === "hit");
}

/** A ship hit in every cell would have been announced as sunk. */
function couldFloat(known: readonly Knowledge[], { cells }: Placement): boolean {
  let intact = false;
  for (const cell of cells) {
    if (known[cell] === "unknown") intact = true;
    else if (known[cell] !== "hit") return false;
  }
  return intact;
}
