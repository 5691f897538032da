import type { Candidates } from "../../core/candidates.ts";
import { adjoin, allPlacements, cellPlacement } from "../../core/placements.ts";

/** Counts the placements that cover no hit from the runs of open water, which is far quicker than listing them. */
export class OpenWater {
  /** For each cell, how many open cells in a row end with it, coming from the left, right, top and bottom. */
  private readonly runs: readonly [Uint8Array, Uint8Array, Uint8Array, Uint8Array];
  private readonly counted = new Map<number, Uint8Array>();

  /** `blocked` are cells to leave out besides those fired at. */
  constructor({ rules, known, hits }: Candidates, blocked: readonly number[]) {
    const open = Uint8Array.from(known, (cell) => Number(cell === "unknown"));
    for (const cell of blocked) open[cell] = 0;
    if (!rules.touching) {
      const beside = hits.map((hit) => cellPlacement(rules, hit));
      for (const [cell, spot] of allPlacements(rules, 1).entries())
        if (beside.some((hit) => adjoin(hit, spot))) open[cell] = 0;
    }
    const { cols } = rules;
    const [left, right, top, bottom] = [open.slice(), open.slice(), open.slice(), open.slice()];
    for (let cell = 0, back = open.length - 1; back >= 0; cell++, back--) {
      if (open[cell] && cell % cols > 0) left[cell] = (left[cell - 1] as number) + 1;
      if (open[cell] && cell >= cols) top[cell] = (top[cell - cols] as number) + 1;
      if (open[back] && cell % cols > 0) right[back] = (right[back + 1] as number) + 1;
      if (open[back] && cell >= cols) bottom[back] = (bottom[back + cols] as number) + 1;
    }
    this.runs = [left, right, top, bottom];
  }

  /** For each cell, the placements of that length that cross it. */
  crossing(length: number): Uint8Array {
    const counts = this.counted.get(length) ?? this.count(length);
    this.counted.set(length, counts);
    return counts;
  }

  total(length: number): number {
    const counts = this.crossing(length);
    let total = 0;
    for (let cell = 0; cell < counts.length; cell++) total += counts[cell] as number;
    return total / length;
  }

  private count(length: number): Uint8Array {
    const [left, right, top, bottom] = this.runs;
    const counts = new Uint8Array(left.length);
    for (let cell = 0; cell < counts.length; cell++) {
      if (left[cell] === 0) continue;
      const across =
        Math.min(left[cell] as number, length) + Math.min(right[cell] as number, length) - length;
      const down = Math.min(top[cell] as number, length) + Math.min(bottom[cell] as number, length) - length;
      counts[cell] = length === 1 ? 1 : Math.max(0, across) + Math.max(0, down);
    }
    return counts;
  }
}
