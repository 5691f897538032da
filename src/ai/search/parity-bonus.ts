import { itemAt, range } from "../../core/list.ts";
import { type Candidates, isWounded } from "../candidates.ts";
import type { Placement } from "../placements.ts";
import { cheapestParities } from "./parity.ts";
import { coverRanks } from "./vertex-cover.ts";

/** Longer ships are mostly found along the way, so their parity counts only when they are the shortest left. */
const WIDEST_PARITY = 3;

export interface ParityFactors {
  /** For a cell on the cheapest lattice for ships of that length. */
  onParity(length: number): number;
  /** By rank: in no smallest cover, in some, in all. */
  readonly inCover: readonly number[];
  /** By how many placements of a two-cell ship the cell lies in, from 0 to 4. */
  readonly byDegree: readonly number[];
}

export const EXPERT_PARITY: ParityFactors = {
  onParity: () => 1.2,
  inCover: [1, 1.25, 1.5],
  byDegree: [1, 1, 1, 1, 1],
};

/**
 * For each cell, a factor for how well a shot there fits a short search of the whole board. The
 * likeliest cell alone tends to leave small gaps that later cost a shot each.
 */
export function parityBonus(
  candidates: Candidates,
  { onParity, inCover, byDegree } = EXPERT_PARITY,
): Float64Array {
  const { rules, known, groups } = candidates;
  const bonus = new Float64Array(known.length).fill(1);
  const shortest = Math.min(...groups.map(({ length }) => length));
  for (const { length, placements } of groups) {
    if (length === 1 || length > Math.max(shortest, WIDEST_PARITY)) continue;
    const unhit = placements.filter((placement) => !isWounded(candidates, placement));
    const parities = cheapestParities(rules, length, cellsUnder(known.length, unhit));
    for (const cell of new Set(parities.flat())) (bonus[cell] as number) *= onParity(length);
    if (length !== 2) continue;
    const degrees = new Uint8Array(known.length);
    for (const { cells } of unhit) for (const cell of cells) (degrees[cell] as number)++;
    coverRanks(known.length, unhit).forEach((rank, cell) => {
      (bonus[cell] as number) *= itemAt(inCover, rank) * itemAt(byDegree, degrees[cell] as number);
    });
  }
  return bonus;
}

function cellsUnder(cellCount: number, placements: readonly Placement[]): number[] {
  const used = new Uint8Array(cellCount);
  for (const { cells } of placements) for (const cell of cells) used[cell] = 1;
  return range(cellCount).filter((cell) => used[cell]);
}
