import type { Size } from "../../core/cell.ts";
import { range } from "../../core/list.ts";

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
