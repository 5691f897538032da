import type { Candidates } from "../../core/candidates.ts";
import type { Random } from "../../core/frozen/random.ts";
import { itemAt, sum } from "../../core/list.ts";
import { type Placement, widen } from "../../core/placements.ts";

// Rejection sampling with Rao-Blackwellisation: all ships but one are sampled, and that one is counted exactly.

/** One Weyl sequence for each ship. They spread the throws more evenly than random numbers would. */
const STRIDES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71].map(
  (prime) => Math.sqrt(prime) % 1,
);

/** If fewer than one throw in this many is usable, the layout sampler is the better method. */
const MOST_THROWS_A_LOOK = 12;

/**
 * Each cell's chance when no ship is wounded, or nothing if the sea is too crowded for this method.
 * It throws the whole fleet at random. Wherever all ships but one lie clear of each other, every placement
 * left for that one is a whole layout, so one such look counts a hundred layouts at once.
 */
export function noHitChances(
  candidates: Candidates,
  looks: number,
  random: Random,
): Float64Array | undefined {
  const { rules, groups } = candidates;
  const counters = groups.map(({ placements }) => new BlockCounter(rules.rows, placements));
  const ships = groups.flatMap(({ placements, ships: count }, group) =>
    Array.from({ length: count }, () => ({ placements, counter: itemAt(counters, group), angle: random() })),
  );
  // The rows and columns that each thrown ship lies in, and those that it keeps other ships out of.
  const [rows, cols, reachRows, reachCols] = [0, 1, 2, 3].map(() => new Int32Array(ships.length)) as Masks;
  const taken = new Int32Array(rules.rows + 1);

  for (let throws = 0, left = looks; left > 0; throws++) {
    if (throws * ships.length > looks * MOST_THROWS_A_LOOK) return undefined;
    // The ships that are party to every clash.
    let removable = -1;
    for (let ship = 0; ship < ships.length && removable !== 0; ship++) {
      const { placements, angle } = ships[ship] as (typeof ships)[number];
      const turned = angle + throws * (STRIDES[ship] as number);
      const placement = placements[((turned - (turned | 0)) * placements.length) | 0] as Placement;
      rows[ship] = placement.rows;
      cols[ship] = placement.cols;
      reachRows[ship] = rules.touching ? placement.rows : widen(placement.rows);
      reachCols[ship] = rules.touching ? placement.cols : widen(placement.cols);
      for (let other = 0; other < ship; other++) {
        const clashes =
          placement.rows & (reachRows[other] as number) && placement.cols & (reachCols[other] as number);
        if (clashes) removable &= (1 << ship) | (1 << other);
      }
    }
    for (let ship = 0; ship < ships.length; ship++) {
      if (!(removable & (1 << ship))) continue;
      taken.fill(0);
      for (let other = 0; other < ships.length; other++) {
        for (let bits = other === ship ? 0 : (reachRows[other] as number); bits !== 0; bits &= bits - 1) {
          (taken[lowestBit(bits)] as number) |= reachCols[other] as number;
        }
      }
      (ships[ship] as (typeof ships)[number]).counter.look(taken);
      left--;
    }
  }

  const chances = new Float64Array(candidates.known.length);
  for (const { placements, counter } of ships) {
    const free = placements.map((placement) => counter.timesFree(placement));
    const total = sum(free);
    if (total === 0) return undefined;
    for (const [index, { cells }] of placements.entries()) {
      for (const cell of cells) (chances[cell] as number) += itemAt(free, index) / total;
    }
  }
  return chances;
}

type Masks = [Int32Array, Int32Array, Int32Array, Int32Array];

const WORD = 32;

function lowestBit(bits: number): number {
  return WORD - 1 - Math.clz32(bits & -bits);
}

/** Counts how often each placement of one length is blocked. A row of placements is tested at once, a bit each. */
class BlockCounter {
  private looks = 0;
  private readonly length: number;
  /** For each row, the columns where a placement starts: first those that lie across, then those that lie down. */
  private readonly starts: Int32Array;
  private readonly blocked: Int32Array;

  constructor(
    private readonly rows: number,
    placements: readonly Placement[],
  ) {
    this.length = placements[0]?.cells.length ?? 0;
    this.starts = new Int32Array(2 * rows);
    this.blocked = new Int32Array(2 * rows * WORD);
    for (const placement of placements)
      (this.starts[this.lineOf(placement)] as number) |= placement.cols & -placement.cols;
  }

  /** `taken` holds, for each row, the columns that other ships keep this one out of. */
  look(taken: Int32Array): void {
    const { rows, length, starts, blocked } = this;
    this.looks++;
    for (let line = 0; line < 2 * rows; line++) {
      if (starts[line] === 0) continue;
      let bits = 0;
      if (line < rows) for (let step = 0; step < length; step++) bits |= (taken[line] as number) >> step;
      else for (let step = 0; step < length; step++) bits |= taken[line - rows + step] as number;
      for (bits &= starts[line] as number; bits !== 0; bits &= bits - 1)
        (blocked[line * WORD + lowestBit(bits)] as number)++;
    }
  }

  timesFree(placement: Placement): number {
    return this.looks - itemAt(this.blocked, this.lineOf(placement) * WORD + lowestBit(placement.cols));
  }

  private lineOf({ rows }: Placement): number {
    const liesDown = (rows & (rows - 1)) !== 0;
    return lowestBit(rows) + (liesDown ? this.rows : 0);
  }
}
