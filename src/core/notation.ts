import type { Cell, Size } from "./cell.ts";
import { type Ship, shipCells } from "./ship.ts";

export const COORDS = ["numbers", "letters"] as const;
export type Coords = (typeof COORDS)[number];

/** How the cells of one board are written. */
export interface Notation extends Size {
  readonly coords: Coords;
}

const DIGITS = 10;
const FIRST_ROW_LETTER = "A".charCodeAt(0);

export function notationOf({ rows, cols }: Size, coords: Coords): Notation {
  return { rows, cols, coords };
}

/** Whether `23` can mean only row 2, column 3. */
export function hasOneDigitLabels(size: Size): boolean {
  return size.rows <= DIGITS && size.cols <= DIGITS;
}

export function rowLabel(coords: Coords, row: number): string {
  return coords === "letters" ? String.fromCharCode(FIRST_ROW_LETTER + row) : String(row);
}

export function colLabel(coords: Coords, col: number): string {
  return String(coords === "letters" ? col + 1 : col);
}

export function lineLabel(coords: Coords, line: "row" | "column", index: number): string {
  return (line === "row" ? rowLabel : colLabel)(coords, index);
}

export function formatCell(coords: Coords, { row, col }: Cell, separator = ","): string {
  return rowLabel(coords, row) + (coords === "letters" ? "" : separator) + colLabel(coords, col);
}

export function formatCells(coords: Coords, cells: readonly Cell[]): string {
  return cells.map((cell) => formatCell(coords, cell)).join(" ");
}

export function rowOfLetter(letter: string): number {
  return letter.toUpperCase().charCodeAt(0) - FIRST_ROW_LETTER;
}

export function formatShip(coords: Coords, ship: Ship): string {
  return formatCells(coords, shipCells(ship));
}
