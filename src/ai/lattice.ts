import { range } from "../core/list.ts";
import type { Chart } from "./chart.ts";

/** Every `spacing`-th diagonal of the board. No ship of that length or more can lie between them. */
export interface Lattice {
  /** Its cells that are not fired at and could hold a ship. */
  readonly cells: readonly number[];
}

/** The lattices that must meet the shortest ship afloat, and have the fewest cells left to try. */
export function cheapestLattices({ rules, known, squadrons }: Chart): Lattice[] {
  const spacing = squadrons.at(-1)?.length ?? 1;
  const live = new Uint8Array(known.length);
  for (const { berths } of squadrons)
    for (const { cells } of berths) for (const cell of cells) live[cell] = 1;
  const open = range(known.length).filter((cell) => live[cell] && known[cell] === "unknown");
  const lattices = [1, spacing - 1].flatMap((slope) =>
    range(spacing).map((offset) => ({
      cells: open.filter(
        (cell) => (Math.floor(cell / rules.cols) + slope * (cell % rules.cols)) % spacing === offset,
      ),
    })),
  );
  const fewest = Math.min(...lattices.map(({ cells }) => cells.length));
  return lattices.filter(({ cells }) => cells.length === fewest);
}
