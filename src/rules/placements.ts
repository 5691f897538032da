import { cellCount, cellIndex, type Size } from "./cell.ts";
import { itemAt, range } from "./list.ts";
import type { Rules } from "./rules.ts";
import { allShips, type Fleet, type Ship, sameShip, shipArea, shipCells } from "./ship.ts";
import type { View } from "./view.ts";

/**
 * One place where a ship could lie. A ship is a rectangle, so a bit for each of its rows and a bit
 * for each of its columns describe it on any board, and two ships meet if they share one of each.
 */
export interface Placement {
  readonly ship: Ship;
  /** By `cellIndex`. */
  readonly cells: readonly number[];
  readonly rows: number;
  readonly cols: number;
}

const cache = new Map<string, readonly Placement[]>();

/** Every placement on an empty board. They are built once, so the same placement is always the same object. */
export function allPlacements(size: Size, length: number): readonly Placement[] {
  const key = `${size.rows}x${size.cols}:${length}`;
  const placements = cache.get(key) ?? allShips(size, length).map((ship) => newPlacement(size, ship));
  cache.set(key, placements);
  return placements;
}

const byCell = new Map<readonly Placement[], Placement[][]>();

/** Every placement on an empty board that covers any of these cells. */
export function placementsThrough(size: Size, length: number, cells: readonly number[]): Placement[] {
  if (cells.length === 0) return [];
  const all = allPlacements(size, length);
  let through = byCell.get(all);
  if (!through) {
    through = range(cellCount(size)).map((): Placement[] => []);
    for (const placement of all) for (const cell of placement.cells) through[cell]?.push(placement);
    byCell.set(all, through);
  }
  return [...new Set(cells.flatMap((cell) => through[cell] ?? []))];
}

export function placementOf(size: Size, ship: Ship): Placement {
  const placement = allPlacements(size, ship.length).find((other) => sameShip(other.ship, ship));
  if (!placement) throw new RangeError("The ship is off the board");
  return placement;
}

/** A single cell as a placement, to test others against. */
export function cellPlacement(size: Size, cell: number): Placement {
  return itemAt(allPlacements(size, 1), cell);
}

/** Where the ship at `index` of a fleet could lie, with the others left where they are. */
export function placementsAmong(rules: Rules, fleet: readonly Placement[], index: number): Placement[] {
  return clearOf(rules, itemAt(rules.ships, index).length, fleet.toSpliced(index, 1));
}

function newPlacement(size: Size, ship: Ship): Placement {
  const { top, left, bottom, right } = shipArea(ship);
  const cells = shipCells(ship).map((cell) => cellIndex(size, cell));
  return { ship, cells, rows: (2 << bottom) - (1 << top), cols: (2 << right) - (1 << left) };
}

/** The product of the weights of a placement's cells. */
export function productOver({ cells }: Placement, byCell: readonly number[]): number {
  return cells.reduce((product, cell) => product * (byCell[cell] as number), 1);
}

/** Adds the neighbours of a set of rows or columns. */
export function widen(lines: number): number {
  return lines | (lines << 1) | (lines >> 1);
}

export function overlap(a: Placement, b: Placement): boolean {
  return (a.rows & b.rows) !== 0 && (a.cols & b.cols) !== 0;
}

/** Whether two placements overlap or touch, at a side or a corner. */
export function adjoin(a: Placement, b: Placement): boolean {
  return (widen(a.rows) & b.rows) !== 0 && (widen(a.cols) & b.cols) !== 0;
}

/** Whether two ships touch at a side, and not only at a corner. */
export function shareSide(a: Placement, b: Placement): boolean {
  return adjoin(a, b) && ((a.rows & b.rows) !== 0 || (a.cols & b.cols) !== 0);
}

/** The test for two placements that cannot both hold a ship. */
export function clashUnder({ touching }: Rules): (a: Placement, b: Placement) => boolean {
  return touching ? overlap : adjoin;
}

export function wreckPlacements({ rules, wrecks }: Pick<View, "rules" | "wrecks">): Placement[] {
  return wrecks.flatMap((wreck) => (wreck ? [placementOf(rules, wreck)] : []));
}

/** Where a ship of this length could lie, given those ships and nothing else. */
export function clearOf(rules: Rules, length: number, ships: readonly Placement[]): Placement[] {
  const clash = clashUnder(rules);
  return allPlacements(rules, length).filter((placement) => !ships.some((other) => clash(placement, other)));
}

/** Lets `choose` move each ship in turn. Moving one at a time keeps the fleet legal, however cramped the rules. */
export function moveEachShip(
  rules: Rules,
  ships: Fleet,
  choose: (offered: readonly Placement[], others: readonly Placement[]) => Placement,
): Fleet {
  const fleet = ships.map((ship) => placementOf(rules, ship));
  for (const index of fleet.keys()) {
    fleet[index] = choose(placementsAmong(rules, fleet, index), fleet.toSpliced(index, 1));
  }
  return fleet.map(({ ship }) => ship);
}
