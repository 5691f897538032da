import { type Candidates, isWounded } from "../../rules/candidates.ts";
import { cellCount, type Size } from "../../rules/cell.ts";
import { itemAt, range } from "../../rules/list.ts";
import type { Placement } from "../../rules/placements.ts";
import { coverRanks } from "./vertex-cover.ts";

/**
 * A parity class is every n-th diagonal of the board, as the black squares of a chessboard are for n = 2.
 * No ship of length n can avoid it.
 * This gives the classes with the fewest cells left to try, each as a list of those cells.
 */
export function cheapestParities({ cols }: Size, length: number, open: readonly number[]): number[][] {
  const parities = range(2 * length).map((): number[] => []);
  for (const cell of open) {
    const row = Math.floor(cell / cols);
    const col = cell % cols;
    parities[(row + col) % length]?.push(cell);
    parities[length + ((row + (length - 1) * col) % length)]?.push(cell);
  }
  const fewest = Math.min(...parities.map((cells) => cells.length));
  return parities.filter((cells) => cells.length === fewest);
}

/** For each cell, 1 if it is in one of the cheapest classes for finding a ship in any of these placements. */
export function onCheapestParity(size: Size, length: number, placements: readonly Placement[]): Uint8Array {
  const marks = new Uint8Array(cellCount(size));
  for (const { cells } of placements) for (const cell of cells) marks[cell] = 1;
  const open = range(marks.length).filter((cell) => marks[cell]);
  marks.fill(0);
  for (const parity of cheapestParities(size, length, open)) for (const cell of parity) marks[cell] = 1;
  return marks;
}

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
