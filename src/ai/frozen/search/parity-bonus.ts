import { type Candidates, isWounded } from "../../../core/candidates.ts";
import { itemAt } from "../../../core/list.ts";
import { onCheapestParity } from "./parity.ts";
import { coverRanks } from "./vertex-cover.ts";

/** Longer ships are mostly found along the way, so their parity counts only when they are the shortest left. */
const WIDEST_PARITY = 3;
const ON_PARITY = 1.2;
/** By rank: in no smallest cover, in some, in all. */
const IN_COVER = [1, 1.25, 1.5];

/**
 * For each cell, a factor for how well a shot there fits a short search of the whole board. The
 * likeliest cell alone tends to leave small gaps that later cost a shot each.
 */
export function parityBonus(candidates: Candidates): Float64Array {
  const { rules, known } = candidates;
  const groups = candidates.groups.filter(({ named }) => !named);
  const bonus = new Float64Array(known.length).fill(1);
  const shortest = Math.min(...groups.map(({ length }) => length));
  for (const { length, placements } of groups) {
    if (length === 1 || length > Math.max(shortest, WIDEST_PARITY)) continue;
    const unhit = placements.filter((placement) => !isWounded(candidates, placement));
    onCheapestParity(rules, length, unhit).forEach((isOn, cell) => {
      if (isOn) (bonus[cell] as number) *= ON_PARITY;
    });
    if (length !== 2) continue;
    coverRanks(known.length, unhit).forEach((rank, cell) => {
      (bonus[cell] as number) *= itemAt(IN_COVER, rank);
    });
  }
  return bonus;
}
