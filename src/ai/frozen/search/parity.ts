import { cellCount, type Size } from "../../../core/cell.ts";
import { range } from "../../../core/list.ts";
import type { Placement } from "../../../core/placements.ts";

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
