import { itemAt, range } from "../core/list.ts";
import type { Berth } from "./berths.ts";
import { type Chart, isWounded } from "./chart.ts";
import { coverRanks } from "./cover.ts";
import { cheapestLattices } from "./lattice.ts";

/** Longer ships are mostly found along the way, so only lattices up to this, or the shortest's, count. */
const WIDEST_LATTICE = 3;
const ON_LATTICE = 1.2;
/** By rank: in no smallest cover, in some, in all. */
const IN_COVER = [1, 1.25, 1.5];

/**
 * For each cell, a factor for how well a shot there fits a thrifty search of the whole board. The
 * likeliest cell alone tends to leave scraps of water that later cost a shot each.
 */
export function favourOf(chart: Chart): Float64Array {
  const { rules, known, squadrons } = chart;
  const favour = new Float64Array(known.length).fill(1);
  const shortest = Math.min(...squadrons.map(({ length }) => length));
  for (const { length, berths } of squadrons) {
    if (length === 1 || length > Math.max(shortest, WIDEST_LATTICE)) continue;
    const unhit = berths.filter((berth) => !isWounded(chart, berth));
    const lattices = cheapestLattices(rules, length, cellsUnder(known.length, unhit));
    for (const cell of new Set(lattices.flat())) (favour[cell] as number) *= ON_LATTICE;
    if (length !== 2) continue;
    coverRanks(known.length, unhit).forEach((rank, cell) => {
      (favour[cell] as number) *= itemAt(IN_COVER, rank);
    });
  }
  return favour;
}

function cellsUnder(cellCount: number, berths: readonly Berth[]): number[] {
  const used = new Uint8Array(cellCount);
  for (const { cells } of berths) for (const cell of cells) used[cell] = 1;
  return range(cellCount).filter((cell) => used[cell]);
}
