import type { Size } from "../core/cell.ts";
import { range } from "../core/list.ts";

/**
 * A lattice is every n-th diagonal of the board, and no ship of length n can lie between its lines.
 * Of the lattices for one length, these have the fewest cells left to try. Each is a list of those cells.
 */
export function cheapestLattices({ cols }: Size, length: number, open: readonly number[]): number[][] {
  const lattices = range(2 * length).map((): number[] => []);
  for (const cell of open) {
    const row = Math.floor(cell / cols);
    const col = cell % cols;
    lattices[(row + col) % length]?.push(cell);
    lattices[length + ((row + (length - 1) * col) % length)]?.push(cell);
  }
  const fewest = Math.min(...lattices.map((cells) => cells.length));
  return lattices.filter((cells) => cells.length === fewest);
}
