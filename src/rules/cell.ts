import { range } from "./list.ts";

export interface Cell {
  readonly row: number;
  readonly col: number;
}

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

export function onBoard(size: Size, { row, col }: Cell): boolean {
  return row >= 0 && row < size.rows && col >= 0 && col < size.cols;
}

export function isOnEdge(size: Size, { row, col }: Cell): boolean {
  return row === 0 || col === 0 || row === size.rows - 1 || col === size.cols - 1;
}

export function cellCount(size: Size): number {
  return size.rows * size.cols;
}

/** Whatever is kept for each cell is kept in reading order, at this index. */
export function cellIndex(size: Size, { row, col }: Cell): number {
  return row * size.cols + col;
}

export function cellAt(size: Size, index: number): Cell {
  return { row: Math.floor(index / size.cols), col: index % size.cols };
}

export function allCells(size: Size): Cell[] {
  return range(cellCount(size)).map((index) => cellAt(size, index));
}

/** The cells that share a side with this one, all by `cellIndex`. */
export function neighboursOf(size: Size, cell: number): number[] {
  const { row, col } = cellAt(size, cell);
  const around = [
    { row: row - 1, col },
    { row: row + 1, col },
    { row, col: col - 1 },
    { row, col: col + 1 },
  ];
  return around.filter((other) => onBoard(size, other)).map((other) => cellIndex(size, other));
}
