import type { Size } from "../../src/core/cell.ts";
import { clamp } from "../../src/core/list.ts";
import { colLabel, type Notation } from "../../src/core/notation.ts";
import type { TerminalSize } from "../../src/terminal/terminal.ts";

/** How a board is drawn in the room there is. */
export interface Geometry {
  readonly cellWidth: 2 | 3;
  /** Narrow cells stack their two-digit column labels. */
  readonly labelRows: 1 | 2;
  /** The cells in sight. If they are fewer than the board's, it scrolls. */
  readonly window: Size;
  readonly panelWidth: number;
  /** What the whole screen needs. */
  readonly needs: TerminalSize;
}

export const ROW_LABEL_WIDTH = 4;
export const PANEL_GAP = 2;
const SMALLEST_PANEL = 38;
/** A panel's two edges, the row labels, and a column of air on the right. */
const PANEL_CHROME = 2 + ROW_LABEL_WIDTH + 1;
const FRAME_MARGINS = 2;
/** The blank rows that a screen adds when there is room. */
const AIR = 2;

/** For two panels side by side, on a screen with `otherRows` rows that are not the grid's. */
export function geometryOf(notation: Notation, terminalSize: TerminalSize, otherRows: number): Geometry {
  const widthFor = (panelWidth: number): number => 2 * panelWidth + PANEL_GAP + FRAME_MARGINS;
  const gridRoom = Math.floor((terminalSize.width - widthFor(0)) / 2) - PANEL_CHROME;
  const cellWidth = notation.cols * 3 <= gridRoom ? 3 : 2;
  // A narrow row ends in one more column, for the last cell's closing bracket.
  const tail = cellWidth === 2 ? 1 : 0;
  const cols = Math.min(notation.cols, Math.floor((gridRoom - tail) / cellWidth));
  const labelRows = cellWidth === 2 && colLabel(notation.coords, notation.cols - 1).length > 1 ? 2 : 1;
  const rows = clamp(terminalSize.height - otherRows - labelRows, 1, notation.rows);
  const panelWidth = Math.max(SMALLEST_PANEL, cols * cellWidth + tail + PANEL_CHROME);
  const needs = { width: widthFor(panelWidth), height: rows + labelRows + otherRows + AIR };
  return { cellWidth, labelRows, window: { rows, cols }, panelWidth, needs };
}

export function scrolls(board: Size, { window }: Geometry): boolean {
  return window.rows < board.rows || window.cols < board.cols;
}
