import { STANDARD_RULES } from "../../rules/rules.ts";
import type { Knowledge } from "../../rules/view.ts";
import { prominence } from "../search/shot-scores.ts";
import { IN_EVERY_COVER, IN_NO_COVER } from "../search/vertex-cover.ts";
import type { PositionFeatures } from "./position-features.ts";
import { type Surroundings, surroundingsOf } from "./surroundings.ts";

const ALL_SIDES = 4;

/** One thing that may make a cell a better or a worse shot. */
type CellFeature = (position: PositionFeatures, around: Surroundings) => number;

const CELL_FEATURES = {
  // How likely ships are there, and nearby.
  worth: ({ worth }, { cell }) => Math.log(worth[cell] as number),
  chase: ({ chasing, chase }, { cell }) => (chasing ? Math.log(chase[cell] as number) : 0),
  prominence: ({ chasing, search }, { cell }) =>
    chasing ? 0 : Math.log(prominence(STANDARD_RULES, search, cell)),
  searchAtDiagonals: ({ search }, { diagonals }) => total(diagonals, search),
  chaseAtSides: ({ chase }, { sides }) => total(sides, chase),

  // How it fits a short search of the whole board.
  inSomeCover: ({ covers }, { cell }) => Number(covers !== undefined && covers[cell] !== IN_NO_COVER),
  inEveryCover: ({ covers }, { cell }) => Number(covers?.[cell] === IN_EVERY_COVER),
  onParity: ({ parity }, { cell }) => parity?.[cell] ?? 0,
  onLongParity: ({ longParity }, { cell }) => longParity?.[cell] ?? 0,

  // What lies around it.
  missesAtSides: ({ known }, { sides }) => count(sides, known, "miss"),
  missesAtDiagonals: ({ known }, { diagonals }) => count(diagonals, known, "miss"),
  wrecksAtSides: ({ known }, { sides }) => count(sides, known, "sunk"),
  hitsAtSides: ({ known }, { sides }) => count(sides, known, "hit"),
  edgesAtSides: (_, { sides }) => ALL_SIDES - sides.length,
  edgesTwoAway: ({ known }, { rays }) =>
    countWhere(rays, ({ side, beyond }) => known[side] === "unknown" && beyond === undefined),
  shotsTwoAway: ({ known }, { rays }) =>
    countWhere(
      rays,
      ({ side, beyond }) =>
        known[side] === "unknown" &&
        beyond !== undefined &&
        (known[beyond] === "miss" || known[beyond] === "sunk"),
    ),
  openLines: ({ known }, { lines }) => countWhere(lines, (line) => count(line, known, "unknown") === 2),
  cornered: ({ known }, { cell }) => Number(isCornered(known, cell)),

  // The gaps in which a Destroyer lasts longest.
  corneredSides: ({ known, covers }, { sides }) =>
    covers ? shareOfOpen(sides, known, (side) => isCornered(known, side)) : 0,
  narrowSides: ({ known, covers }, { sides }) =>
    covers
      ? countWhere(
          sides,
          (side) => known[side] === "unknown" && count(sidesOf(side), known, "unknown") < ALL_SIDES,
        )
      : 0,
  alongAWreck: ({ known, covers }, { sides }) =>
    covers && count(sides, known, "sunk") > 0
      ? shareOfOpen(sides, known, (side) => count(sidesOf(side), known, "sunk") > 0)
      : 0,
} satisfies Record<string, CellFeature>;

export type FeatureName = keyof typeof CELL_FEATURES;
export const FEATURE_NAMES = Object.keys(CELL_FEATURES) as FeatureName[];
const IN_ORDER: readonly CellFeature[] = Object.values(CELL_FEATURES);

/** In the order of `FEATURE_NAMES`. */
export function featuresOf(position: PositionFeatures, cell: number): number[] {
  const around = surroundingsOf(cell);
  return IN_ORDER.map((feature) => feature(position, around));
}

function sidesOf(cell: number): readonly number[] {
  return surroundingsOf(cell).sides;
}

/** Whether the edge and wrecks close two or more of its sides. */
function isCornered(known: readonly Knowledge[], cell: number): boolean {
  const sides = sidesOf(cell);
  return sides.length - count(sides, known, "sunk") <= 2;
}

function shareOfOpen(
  cells: readonly number[],
  known: readonly Knowledge[],
  test: (cell: number) => boolean,
): number {
  const open = count(cells, known, "unknown");
  return open === 0 ? 0 : countWhere(cells, (cell) => known[cell] === "unknown" && test(cell)) / open;
}

function count(cells: readonly number[], known: readonly Knowledge[], wanted: Knowledge): number {
  let found = 0;
  for (const cell of cells) if (known[cell] === wanted) found++;
  return found;
}

function countWhere<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  let found = 0;
  for (const item of items) if (test(item)) found++;
  return found;
}

function total(cells: readonly number[], byCell: Float64Array): number {
  let sum = 0;
  for (const cell of cells) sum += byCell[cell] as number;
  return sum;
}
