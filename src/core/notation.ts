import { type Cell, onBoard, type Size } from "./cell.ts";
import { accept, type Result, refuse } from "./result.ts";

export const COORDS = ["numbers", "letters"] as const;
export type Coords = (typeof COORDS)[number];

/** How the cells of one board are written. */
export interface Notation extends Size {
  readonly coords: Coords;
}

export interface CellFault {
  readonly kind: "not-a-cell" | "needs-separator" | "other-notation" | "off-board";
}

const DIGITS = 10;
const FIRST_ROW_LETTER = "A".charCodeAt(0);
const NUMBER_PAIR = /^(-?\d+)(?:\s*[,;]\s*|\s+)(-?\d+)$/;
const LETTER_AND_NUMBER = /^([a-z])\s*[,;]?\s*(\d+)$/i;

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

export function formatCell(coords: Coords, { row, col }: Cell, separator = ","): string {
  return rowLabel(coords, row) + (coords === "letters" ? "" : separator) + colLabel(coords, col);
}

export function parseCell(notation: Notation, text: string): Result<Cell, CellFault> {
  const cell = readCell(
    notation,
    text
      .trim()
      .replace(/^\((.*)\)$/, "$1")
      .trim(),
  );
  return cell.ok && !onBoard(notation, cell.value) ? refuse({ kind: "off-board" }) : cell;
}

function readCell(notation: Notation, text: string): Result<Cell, CellFault> {
  const lettered = LETTER_AND_NUMBER.exec(text);
  const numbered = NUMBER_PAIR.exec(text) ?? /^(\d)(\d)$/.exec(text);
  if (notation.coords === "letters") {
    if (!lettered?.[1]) return refuse({ kind: numbered ? "other-notation" : "not-a-cell" });
    return accept({
      row: lettered[1].toUpperCase().charCodeAt(0) - FIRST_ROW_LETTER,
      col: Number(lettered[2]) - 1,
    });
  }
  if (!hasOneDigitLabels(notation) && /^\d{2,}$/.test(text)) return refuse({ kind: "needs-separator" });
  if (!numbered) return refuse({ kind: lettered ? "other-notation" : "not-a-cell" });
  // Adding 0 turns "-0" into plain zero.
  return accept({ row: Number(numbered[1]) + 0, col: Number(numbered[2]) + 0 });
}
