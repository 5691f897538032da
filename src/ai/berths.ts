import { cellIndex, type Size } from "../core/cell.ts";
import { itemAt } from "../core/list.ts";
import type { Rules } from "../core/rules.ts";
import { allPositions, type Ship, sameShip, shipArea, shipCells } from "../core/ship.ts";

/**
 * One place where a ship could lie. A ship is a rectangle, so a bit for each of its rows and a bit
 * for each of its columns describe it on any board, and two ships meet if they share one of each.
 */
export interface Berth {
  readonly ship: Ship;
  /** By `cellIndex`. */
  readonly cells: readonly number[];
  readonly rows: number;
  readonly cols: number;
}

const atlas = new Map<string, readonly Berth[]>();

/** Every berth on an empty board. They are built once, so the same berth is always the same object. */
export function allBerths(size: Size, length: number): readonly Berth[] {
  const key = `${size.rows}x${size.cols}:${length}`;
  const berths = atlas.get(key) ?? allPositions(size, length).map((ship) => newBerth(size, ship));
  atlas.set(key, berths);
  return berths;
}

export function berthOf(size: Size, ship: Ship): Berth {
  const berth = allBerths(size, ship.length).find((other) => sameShip(other.ship, ship));
  if (!berth) throw new RangeError("The ship is off the board");
  return berth;
}

/** A single cell as a berth, to test others against. */
export function spotOf(size: Size, cell: number): Berth {
  return itemAt(allBerths(size, 1), cell);
}

/** Where the ship at `index` of a fleet could lie, with the others left where they are. */
export function berthsAmong(rules: Rules, fleet: readonly Berth[], index: number): Berth[] {
  const others = fleet.toSpliced(index, 1);
  const clash = rules.touching ? overlap : adjoin;
  const { length } = itemAt(rules.ships, index);
  return allBerths(rules, length).filter((berth) => !others.some((other) => clash(berth, other)));
}

function newBerth(size: Size, ship: Ship): Berth {
  const { top, left, bottom, right } = shipArea(ship);
  const cells = shipCells(ship).map((cell) => cellIndex(size, cell));
  return { ship, cells, rows: (2 << bottom) - (1 << top), cols: (2 << right) - (1 << left) };
}

/** Adds the neighbours of a set of rows or columns. */
export function widen(lines: number): number {
  return lines | (lines << 1) | (lines >> 1);
}

export function overlap(a: Berth, b: Berth): boolean {
  return (a.rows & b.rows) !== 0 && (a.cols & b.cols) !== 0;
}

/** Whether two berths overlap or touch, at a side or a corner. */
export function adjoin(a: Berth, b: Berth): boolean {
  return (widen(a.rows) & b.rows) !== 0 && (widen(a.cols) & b.cols) !== 0;
}
