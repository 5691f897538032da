import type { Size } from "../../core/cell.ts";
import { range } from "../../core/list.ts";

/**
 * A parity is every n-th diagonal of the board, and no ship of length n can lie between its lines.
 * Of the parities for one length, these have the fewest cells left to try. Each is a list of those cells.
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
