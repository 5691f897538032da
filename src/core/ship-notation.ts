import { type Cell, cellIndex } from "./cell.ts";
import { itemAt } from "./list.ts";
import {
  type CellFault,
  type Coords,
  formatCell,
  hasOneDigitLabels,
  type Notation,
  parseCell,
} from "./notation.ts";
import { accept, type Result, refuse } from "./result.ts";
import { type Ship, shipCells } from "./ship.ts";

export type ShipFault =
  | { readonly kind: "not-a-ship" | "repeated-cell" | "not-straight" | "gap" }
  | { readonly kind: Exclude<CellFault["kind"], "not-a-cell"> }
  | { readonly kind: "wrong-length"; readonly cells: number };

export function formatShip(coords: Coords, ship: Ship): string {
  return shipCells(ship)
    .map((cell) => formatCell(coords, cell))
    .join(" ");
}

/** Reads a ship as its cells, in any order, or as its top left cell and a direction. */
export function parseShip(notation: Notation, length: number, text: string): Result<Ship, ShipFault> {
  const directed = /^(.*[\d)])[\s,;]*([hv])$/i.exec(text.trim());
  if (directed?.[1]) {
    const origin = parseShipCell(notation, directed[1]);
    const direction = directed[2]?.toUpperCase() === "V" && length > 1 ? "V" : "H";
    return origin.ok ? accept({ row: origin.value.row, col: origin.value.col, length, direction }) : origin;
  }
  const cells = parseCellList(notation, text);
  return cells.ok ? shipThrough(notation, length, cells.value) : cells;
}

export function parseCellList(notation: Notation, text: string): Result<Cell[], ShipFault> {
  const cells: Cell[] = [];
  for (const part of splitCells(notation, text.replace(/[(),;]/g, " ").trim())) {
    const cell = parseShipCell(notation, part);
    if (!cell.ok) return cell;
    cells.push(cell.value);
  }
  return accept(cells);
}

export function shipThrough(
  notation: Notation,
  length: number,
  cells: readonly Cell[],
): Result<Ship, ShipFault> {
  const indexOf = (cell: Cell): number => cellIndex(notation, cell);
  if (new Set(cells.map(indexOf)).size < cells.length) return refuse({ kind: "repeated-cell" });
  if (cells.length !== length) return refuse({ kind: "wrong-length", cells: cells.length });
  const sorted = cells.toSorted((a, b) => indexOf(a) - indexOf(b));
  const { row, col } = itemAt(sorted, 0);
  const last = itemAt(sorted, length - 1);
  const across = cells.every((cell) => cell.row === row);
  if (!across && !cells.every((cell) => cell.col === col)) return refuse({ kind: "not-straight" });
  if (last.row - row + last.col - col !== length - 1) return refuse({ kind: "gap" });
  return accept({ row, col, length, direction: across ? "H" : "V" });
}

function parseShipCell(notation: Notation, text: string): Result<Cell, ShipFault> {
  const cell = parseCell(notation, text);
  if (cell.ok) return cell;
  return refuse({ kind: cell.fault.kind === "not-a-cell" ? "not-a-ship" : cell.fault.kind });
}

function splitCells(notation: Notation, text: string): string[] {
  if (/[a-z]/i.test(text)) return text.split(/(?=[a-z])/i);
  const words = text.split(/\s+/);
  const packed = words.every((word) => /^(\d\d)+$/.test(word));
  if (packed && hasOneDigitLabels(notation)) return words.join("").split(/(?<=^(?:\d\d)+)/);
  // Left whole, so that it is refused for its missing separator.
  if (packed && (words.length % 2 === 1 || words.some((word) => word.startsWith("0")))) return words;
  return text.match(/\S+(?:\s+\S+)?/g) ?? [text];
}
