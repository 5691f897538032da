import { itemAt, sum } from "../core/list.ts";
import type { Random } from "../core/random.ts";
import { type Berth, widen } from "./berths.ts";
import type { Chart } from "./chart.ts";

/** One for each ship, as fractions of a circle. They spread the throws evenly, and never fall in step. */
const STRIDES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71].map(
  (prime) => Math.sqrt(prime) % 1,
);

/** Where fewer throws than one in this many are of use, building layouts a ship at a time is the better way. */
const MOST_THROWS_A_LOOK = 12;

/**
 * Each cell's chance when no ship is wounded, or nothing if the sea is too crowded for this method.
 * It throws the whole fleet at random. Wherever all ships but one lie clear of each other, every berth
 * left for that one is a whole layout, so one such look counts a hundred layouts at once.
 */
export function openSeaChances(chart: Chart, looks: number, random: Random): Float64Array | undefined {
  const { rules, squadrons } = chart;
  const ledgers = squadrons.map(({ berths }) => new Ledger(rules.rows, berths));
  const ships = squadrons.flatMap(({ berths, ships: count }, squadron) =>
    Array.from({ length: count }, () => ({ berths, ledger: itemAt(ledgers, squadron), angle: random() })),
  );
  // The rows and columns that each thrown ship lies in, and those that it keeps other ships out of.
  const [rows, cols, reachRows, reachCols] = [0, 1, 2, 3].map(() => new Int32Array(ships.length)) as Masks;
  const taken = new Int32Array(rules.rows + 1);

  for (let throws = 0, left = looks; left > 0; throws++) {
    if (throws * ships.length > looks * MOST_THROWS_A_LOOK) return undefined;
    // The ships that are party to every clash.
    let removable = -1;
    for (let ship = 0; ship < ships.length && removable !== 0; ship++) {
      const { berths, angle } = ships[ship] as (typeof ships)[number];
      const turned = angle + throws * (STRIDES[ship] as number);
      const berth = berths[((turned - (turned | 0)) * berths.length) | 0] as Berth;
      rows[ship] = berth.rows;
      cols[ship] = berth.cols;
      reachRows[ship] = rules.touching ? berth.rows : widen(berth.rows);
      reachCols[ship] = rules.touching ? berth.cols : widen(berth.cols);
      for (let other = 0; other < ship; other++) {
        const clashes =
          berth.rows & (reachRows[other] as number) && berth.cols & (reachCols[other] as number);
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
      (ships[ship] as (typeof ships)[number]).ledger.look(taken);
      left--;
    }
  }

  const chances = new Float64Array(chart.known.length);
  for (const { berths, ledger } of ships) {
    const free = berths.map((berth) => ledger.timesFree(berth));
    const total = sum(free);
    if (total === 0) return undefined;
    for (const [index, { cells }] of berths.entries()) {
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

/** Counts how often each berth of one length is blocked. A row of berths is tested at once, a bit each. */
class Ledger {
  private looks = 0;
  private readonly length: number;
  /** For each row, the columns where a berth starts: first those that lie across, then those that lie down. */
  private readonly starts: Int32Array;
  private readonly blocked: Int32Array;

  constructor(
    private readonly rows: number,
    berths: readonly Berth[],
  ) {
    this.length = berths[0]?.cells.length ?? 0;
    this.starts = new Int32Array(2 * rows);
    this.blocked = new Int32Array(2 * rows * WORD);
    for (const berth of berths) (this.starts[this.lineOf(berth)] as number) |= berth.cols & -berth.cols;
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

  timesFree(berth: Berth): number {
    return this.looks - itemAt(this.blocked, this.lineOf(berth) * WORD + lowestBit(berth.cols));
  }

  private lineOf({ rows }: Berth): number {
    const liesDown = (rows & (rows - 1)) !== 0;
    return lowestBit(rows) + (liesDown ? this.rows : 0);
  }
}
