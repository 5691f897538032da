import type { Cell, Size } from "../../rules/cell.ts";
import { itemAt, lastOf } from "../../rules/list.ts";
import { type Ship, shipCells, shipWithEnds } from "../../rules/ship.ts";
import type { View } from "../../rules/view.ts";

/** The ways to turn or mirror a board onto itself, counted from 0, which leaves it as it is. */
export function symmetriesOf({ rows, cols }: Size): number {
  return rows === cols ? 8 : 4;
}

export function turnedCell({ rows, cols }: Size, symmetry: number, cell: Cell): Cell {
  const row = symmetry & 1 ? rows - 1 - cell.row : cell.row;
  const col = symmetry & 2 ? cols - 1 - cell.col : cell.col;
  return symmetry & 4 ? { row: col, col: row } : { row, col };
}

export function turnedView({ rules, shots, wrecks }: View, symmetry: number): View {
  const turnedShip = (ship: Ship): Ship => {
    const cells = shipCells(ship).map((cell) => turnedCell(rules, symmetry, cell));
    return shipWithEnds(itemAt(cells, 0), lastOf(cells));
  };
  return {
    rules,
    shots: shots.map((shot) => ({
      ...shot,
      cell: turnedCell(rules, symmetry, shot.cell),
      wreck: shot.wreck && turnedShip(shot.wreck),
    })),
    wrecks: wrecks.map((wreck) => wreck && turnedShip(wreck)),
  };
}
