import { type Cell, cellIndex, onBoard, type Size, sameCell } from "./cell.ts";
import { range } from "./list.ts";
import { formatSize, type Rules } from "./rules.ts";

export type Direction = "H" | "V";

/** Where a ship lies: `row` and `col` are its top left cell. */
export interface Ship extends Cell {
  readonly length: number;
  readonly direction: Direction;
}

/** Ships in the order of `Rules.ships`. While it is being placed, the first few of them. */
export type Fleet = readonly Ship[];

/** A rectangle of cells, all four edges included. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** Which cells of a board are taken, as the placing rules need to know it. `Other` is whatever names a ship already there. */
export interface Occupancy<Other> extends Size {
  readonly touching: boolean;
  /** Any ship with a cell in the area. Only where ships may not touch can the area pass an edge. */
  shipIn(area: Area): Other | undefined;
}

export type PlacementFault<Other = number> =
  { readonly kind: "off-board" } | { readonly kind: "overlap" | "touch"; readonly other: Other };

export function shipArea({ row, col, length, direction }: Ship, margin = 0): Area {
  return {
    top: row - margin,
    left: col - margin,
    bottom: row + (direction === "V" ? length - 1 : 0) + margin,
    right: col + (direction === "H" ? length - 1 : 0) + margin,
  };
}

export function shipCells({ row, col, length, direction }: Ship): Cell[] {
  return range(length).map((step) =>
    direction === "H" ? { row, col: col + step } : { row: row + step, col },
  );
}

/** The ship with these two ends, which must share a row or a column. */
export function shipWithEnds(a: Cell, b: Cell): Ship {
  const [row, col] = [Math.min(a.row, b.row), Math.min(a.col, b.col)];
  const length = Math.abs(a.row - b.row + a.col - b.col) + 1;
  return { row, col, length, direction: a.row === b.row ? "H" : "V" };
}

/** With a margin of 1, the cells around the ship count too. */
export function covers(ship: Ship, { row, col }: Cell, margin = 0): boolean {
  const down = ship.direction === "V" ? ship.length - 1 : 0;
  const across = ship.length - 1 - down;
  return (
    row >= ship.row - margin &&
    row <= ship.row + down + margin &&
    col >= ship.col - margin &&
    col <= ship.col + across + margin
  );
}

export function sameShip(a: Ship, b: Ship): boolean {
  return sameCell(a, b) && a.length === b.length && (a.direction === b.direction || a.length === 1);
}

export function sameFleet(a: Fleet, b: Fleet): boolean {
  return (
    a.length === b.length && a.every((ship, index) => b[index] !== undefined && sameShip(ship, b[index]))
  );
}

/** Every way to lay a ship on an empty board. A ship of one cell lies one way, not two. */
export function allShips(size: Size, length: number): Ship[] {
  const ships: Ship[] = [];
  for (const direction of length === 1 ? (["H"] as const) : (["H", "V"] as const)) {
    const rows = size.rows - (direction === "V" ? length - 1 : 0);
    const cols = size.cols - (direction === "H" ? length - 1 : 0);
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) ships.push({ row, col, length, direction });
    }
  }
  return ships;
}

/** Bounds come first: a ship that is both off the board and overlapping is "off-board". */
export function placementFault<Other>(
  occupancy: Occupancy<Other>,
  ship: Ship,
): PlacementFault<Other> | undefined {
  const area = shipArea(ship);
  if (!onBoard(occupancy, ship) || !onBoard(occupancy, { row: area.bottom, col: area.right })) {
    return { kind: "off-board" };
  }
  const under = occupancy.shipIn(area);
  if (under !== undefined) return { kind: "overlap", other: under };
  const beside = occupancy.touching ? undefined : occupancy.shipIn(shipArea(ship, 1));
  return beside === undefined ? undefined : { kind: "touch", other: beside };
}

/** It names a ship by its index in the fleet. */
export function occupancyOf({ rows, cols, touching }: Rules, fleet: Fleet): Occupancy<number> {
  const shipIn = (area: Area): number | undefined => {
    const index = fleet.findIndex((ship) => intersect(shipArea(ship), area));
    return index < 0 ? undefined : index;
  };
  return { rows, cols, touching, shipIn };
}

function intersect(a: Area, b: Area): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/** The same ships in the same cells, whatever their names, their order and the other rules. */
export function fleetKey(size: Size, fleet: Fleet): string {
  const ships = fleet.map(
    (ship) => `${cellIndex(size, ship)}${ship.length > 1 ? ship.direction : "H"}${ship.length}`,
  );
  return [formatSize(size), ...ships.sort()].join(" ");
}

export function isLegalFleet(rules: Rules, fleet: Fleet): boolean {
  const fits = (ship: Ship, index: number): boolean =>
    ship.length === rules.ships[index]?.length &&
    !placementFault(occupancyOf(rules, fleet.slice(0, index)), ship);
  return fleet.length === rules.ships.length && fleet.every(fits);
}
