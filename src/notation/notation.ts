import type { Cell, Size } from "../rules/cell.ts";
import { itemAt, range } from "../rules/list.ts";
import type { Preset } from "../rules/presets.ts";
import { type Ship, shipCells } from "../rules/ship.ts";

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

/** The board game has letters printed on it. */
export function presetCoords(preset: Preset | undefined): Coords | undefined {
  return preset === "board-game" ? "letters" : undefined;
}

/** What each row and each column of a board is called. */
export interface Labels {
  readonly rows: readonly string[];
  readonly cols: readonly string[];
}

export function labelsOf({ rows, cols, coords }: Notation): Labels {
  return {
    rows: range(rows).map((row) => rowLabel(coords, row)),
    cols: range(cols).map((col) => colLabel(coords, col)),
  };
}

/** A letter comes first, whether it names the row or the column. */
export function cellName(labels: Labels, cell: Cell): string {
  const [row, col] = [itemAt(labels.rows, cell.row), itemAt(labels.cols, cell.col)];
  if (/\d/.test(row) === /\d/.test(col)) return `${row},${col}`;
  return /\d/.test(row) ? col + row : row + col;
}
