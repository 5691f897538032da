import { type Cell, cellIndex } from "../rules/cell.ts";
import { itemAt, lastOf } from "../rules/list.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import { type Ship, shipWithEnds } from "../rules/ship.ts";
import type { Notation } from "./notation.ts";
import { type CellFault, parseCell, parseCells, plainTyping } from "./typed-cells.ts";

export type ShipFault =
  | { readonly kind: "not-a-ship" | "repeated-cell" | "not-straight" | "gap" }
  | { readonly kind: Exclude<CellFault["kind"], "not-a-cell"> }
  | { readonly kind: "wrong-length" | "wrong-span"; readonly cells: number };

/** Which way a ship runs from the cell that was named. */
const DIRECTIONS: Readonly<Record<string, Cell>> = {
  h: { row: 0, col: 1 },
  horizontal: { row: 0, col: 1 },
  horizontally: { row: 0, col: 1 },
  across: { row: 0, col: 1 },
  right: { row: 0, col: 1 },
  left: { row: 0, col: -1 },
  v: { row: 1, col: 0 },
  vertical: { row: 1, col: 0 },
  vertically: { row: 1, col: 0 },
  down: { row: 1, col: 0 },
  up: { row: -1, col: 0 },
};

/** Reads a ship as its cells in any order, as its two ends, or as a cell and a direction. */
export function parseShip(notation: Notation, length: number, typed: string): Result<Ship, ShipFault> {
  const text = plainTyping(typed).replace(/^from\s+/, "");
  // A single letter in front would be a row.
  const { where, word } =
    (
      /^(?<where>.*\d)[\s,;-]*(?<word>[a-z]+)$/.exec(text) ??
      /^(?<word>[a-z]{2,})[\s,;]+(?:from\s+)?(?<where>.*)$/.exec(text)
    )?.groups ?? {};
  const step = word !== undefined && Object.hasOwn(DIRECTIONS, word) ? DIRECTIONS[word] : undefined;
  if (where && step) return shipFrom(notation, length, where, step);
  const typedCells = parseCells(notation, text);
  if (!typedCells.ok) return asShipFault(typedCells.fault);
  const [first, last, ...more] = typedCells.value.cells;
  return first && last && more.length === 0
    ? shipBetween(length, first, last)
    : shipThrough(notation, length, typedCells.value.cells);
}

/** `where` is a cell, or a cell and the ship's length as a save file has them. */
function shipFrom(notation: Notation, length: number, where: string, step: Cell): Result<Ship, ShipFault> {
  const alone = parseCell(notation, where);
  const [, cellText, stated] =
    (!alone.ok && alone.fault.kind === "not-a-cell" && /^(.*\d)[\s,;]+(\d+)$/.exec(where)) || [];
  const origin = cellText ? parseCell(notation, cellText) : alone;
  if (!origin.ok) return asShipFault(origin.fault);
  if (stated && Number(stated) !== length) return refuse({ kind: "wrong-length", cells: Number(stated) });
  const { row, col } = origin.value;
  return shipBetween(length, origin.value, {
    row: row + step.row * (length - 1),
    col: col + step.col * (length - 1),
  });
}

function shipBetween(length: number, a: Cell, b: Cell): Result<Ship, ShipFault> {
  if (a.row !== b.row && a.col !== b.col) return refuse({ kind: "not-straight" });
  const ship = shipWithEnds(a, b);
  if (ship.length === length) return accept(ship);
  return refuse(ship.length === 1 ? { kind: "repeated-cell" } : { kind: "wrong-span", cells: ship.length });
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
  const [first, last] = [itemAt(sorted, 0), lastOf(sorted)];
  const isStraight =
    cells.every(({ row }) => row === first.row) || cells.every(({ col }) => col === first.col);
  if (!isStraight) return refuse({ kind: "not-straight" });
  const ship = shipWithEnds(first, last);
  return ship.length === length ? accept(ship) : refuse({ kind: "gap" });
}

function asShipFault({ kind }: CellFault): Result<never, ShipFault> {
  return refuse({ kind: kind === "not-a-cell" ? "not-a-ship" : kind });
}
