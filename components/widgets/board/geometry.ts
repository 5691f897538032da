import { colLabel, type Notation } from "../../../src/notation/notation.ts";
import type { Size } from "../../../src/rules/cell.ts";
import { clamp } from "../../../src/rules/list.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";

export interface CellSize {
  readonly width: number;
  readonly height: number;
}

/** How a board is drawn in the terminal there is. */
export interface Geometry {
  readonly cell: CellSize;
  /** Narrow cells stack their two-digit column labels. */
  readonly labelRows: 1 | 2;
  /** The cells in sight. If they are fewer than the board's, it scrolls. */
  readonly window: Size;
  /** The rows that the labels and the grid take. */
  readonly gridRows: number;
  /** The columns before the first cell, row labels included. */
  readonly indent: number;
  readonly panelWidth: number;
}

export interface ScreenGeometry extends Geometry {
  /** The rows left over when the screen has all that it must have. */
  readonly spareRows: number;
  /** What the whole screen would like. */
  readonly needs: TerminalSize;
}

export const PANEL_GAP = 2;
/** For a list beside a lone board. */
export const SIDE_PANEL_WIDTH = 38;
export const NARROW: CellSize = { width: 2, height: 1 };
/** Largest first. Each is about square, with a middle column for its mark. */
const CELL_SIZES: readonly CellSize[] = [
  { width: 9, height: 4 },
  { width: 7, height: 3 },
  { width: 5, height: 2 },
];
const SMALL: CellSize = { width: 3, height: 1 };
const ROW_LABEL_WIDTH = 4;
/** A panel's two edges, the row labels, and a column of air on the right. */
const PANEL_MARGINS = 2 + ROW_LABEL_WIDTH + 1;
const SCREEN_MARGINS = 2;
/** The blank rows that a screen adds when there is room. */
export const AIR = 3;

/** For one board with a list beside it or for two boards, on a screen with `otherRows` rows that are not the grid's. */
export function geometryOf(
  notation: Notation,
  terminal: TerminalSize,
  otherRows: number,
  boards: number,
): ScreenGeometry {
  const widthFor = (panel: number): number =>
    panel + (boards > 1 ? panel : SIDE_PANEL_WIDTH) + PANEL_GAP + SCREEN_MARGINS;
  const room = Math.floor((terminal.width - widthFor(0)) / boards);
  const panel = panelGeometry(notation, room, terminal.height - otherRows, SIDE_PANEL_WIDTH);
  const needs = { width: widthFor(panel.panelWidth), height: panel.gridRows + otherRows + AIR };
  return { spareRows: terminal.height - otherRows - panel.gridRows, needs, ...panel };
}

/** For a panel that may be `width` wide and is at least `narrowest`, with `height` rows for its labels and grid. */
export function panelGeometry(
  notation: Notation,
  width: number,
  height: number,
  narrowest = width,
): Geometry {
  const columns = width - PANEL_MARGINS;
  const fits = (size: CellSize): boolean =>
    notation.cols * size.width <= columns && 1 + rowsFor(notation.rows, size) <= height;
  const cell = CELL_SIZES.find(fits) ?? (notation.cols * SMALL.width <= columns ? SMALL : NARROW);
  // A narrow row ends in one more column, for the last cell's closing bracket.
  const tail = cell === NARROW ? 1 : 0;
  const cols = Math.min(notation.cols, Math.floor((columns - tail) / cell.width));
  const labelRows = cell === NARROW && colLabel(notation.coords, notation.cols - 1).length > 1 ? 2 : 1;
  const rows = clamp(height - labelRows, 1, notation.rows);
  const gridRows = labelRows + rowsFor(rows, cell);
  const gridWidth = cols * cell.width + tail + PANEL_MARGINS;
  const panelWidth = Math.max(narrowest, gridWidth);
  return {
    cell,
    labelRows,
    window: { rows, cols },
    gridRows,
    indent: ROW_LABEL_WIDTH + Math.floor((panelWidth - gridWidth) / 2),
    panelWidth,
  };
}

/** A cell of even height starts half a row down, so that its mark stands in its middle. */
export function rowsFor(rows: number, { height }: CellSize): number {
  return rows * height + (height % 2 === 0 ? 1 : 0);
}

export function scrolls(board: Size, { window }: Geometry): boolean {
  return window.rows < board.rows || window.cols < board.cols;
}
