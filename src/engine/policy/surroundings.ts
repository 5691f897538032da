import { cellAt, cellIndex, onBoard } from "../../rules/cell.ts";
import { STANDARD_RULES } from "../../rules/rules.ts";

/** The cells around one cell of the standard board. Those that would be off it are left out. */
export interface Surroundings {
  readonly cell: number;
  readonly sides: readonly number[];
  readonly diagonals: readonly number[];
  /** Each side, with the next cell the same way. */
  readonly rays: readonly { readonly side: number; readonly beyond: number | undefined }[];
  /** The two sides in its row, and the two in its column. */
  readonly lines: readonly (readonly number[])[];
}

const SIDES = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
] as const;
const DIAGONALS = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
] as const;

const known: Surroundings[] = [];

/** Worked out when first needed, which spares start-up. */
export function surroundingsOf(cell: number): Surroundings {
  known[cell] ??= lookAround(cell);
  return known[cell];
}

function lookAround(cell: number): Surroundings {
  const { row, col } = cellAt(STANDARD_RULES, cell);
  const at = (down: number, across: number): number[] => {
    const other = { row: row + down, col: col + across };
    return onBoard(STANDARD_RULES, other) ? [cellIndex(STANDARD_RULES, other)] : [];
  };
  return {
    cell,
    sides: SIDES.flatMap(([down, across]) => at(down, across)),
    diagonals: DIAGONALS.flatMap(([down, across]) => at(down, across)),
    rays: SIDES.flatMap(([down, across]) =>
      at(down, across).map((side) => ({ side, beyond: at(2 * down, 2 * across)[0] })),
    ),
    lines: [
      [...at(0, -1), ...at(0, 1)],
      [...at(-1, 0), ...at(1, 0)],
    ],
  };
}
