import { type Cell, cellCount, type Size } from "../rules/cell.ts";
import { type Area, type Occupancy, type Ship, shipArea } from "../rules/ship.ts";
import { RangeSet } from "./range-set.ts";

const code = (mark: string): number => mark.charCodeAt(0);
const WATER = code(".");
const SHIP = code("S");

/** A classic board, kept as the very bytes that print it. */
export class ClassicBoard implements Occupancy<true> {
  readonly rows: number;
  readonly cols: number;
  readonly touching = true;
  readonly picture: Buffer;
  private readonly byRow: RangeSet;
  private readonly byColumn: RangeSet;

  constructor(size: Size) {
    this.rows = size.rows;
    this.cols = size.cols;
    this.picture = Buffer.alloc(size.rows * (size.cols + 1), `${".".repeat(size.cols)}\n`);
    this.byRow = new RangeSet(cellCount(size));
    this.byColumn = new RangeSet(cellCount(size));
  }

  get afloat(): boolean {
    return this.picture.includes(SHIP);
  }

  /** Ships may touch here, so the area is always one ship's: a single row or column. */
  shipIn({ top, left, bottom, right }: Area): true | undefined {
    const taken =
      top === bottom
        ? this.byRow.hasAnyIn(top * this.cols + left, top * this.cols + right)
        : this.byColumn.hasAnyIn(left * this.rows + top, left * this.rows + bottom);
    return taken || undefined;
  }

  place(ship: Ship): void {
    const { top, left, bottom, right } = shipArea(ship);
    for (let row = top; row <= bottom; row++) {
      for (let col = left; col <= right; col++) {
        this.picture[row * (this.cols + 1) + col] = SHIP;
        this.byRow.add(row * this.cols + col);
        this.byColumn.add(col * this.rows + row);
      }
    }
  }

  attack({ row, col }: Cell): void {
    const at = row * (this.cols + 1) + col;
    if (this.picture[at] === SHIP) this.picture[at] = code("H");
    if (this.picture[at] === WATER) this.picture[at] = code("M");
  }
}
