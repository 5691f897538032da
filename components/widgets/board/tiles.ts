import { type HeatMap, warmth } from "../../../src/app/review/heat-map.ts";
import type { BoardView } from "../../../src/core/board-view.ts";
import { type Cell, cellAt, cellIndex, onBoard, type Size } from "../../../src/core/cell.ts";
import { opponentOf, type Player } from "../../../src/core/game.ts";
import type { GameView } from "../../../src/core/game-view.ts";
import { itemAt } from "../../../src/core/list.ts";
import { covers, type Direction, type Ship, shipCells } from "../../../src/core/ship.ts";
import { HEAT_SCALE, HULLS, type Surface } from "../../theme/surfaces.ts";
import { latestShots } from "../spans.ts";

export type HullShape = `${Direction} ${"stern" | "middle" | "bow" | "whole"}`;

/** How one cell is drawn. The mark and the brackets carry the whole meaning where there is no colour. */
export interface Tile {
  readonly mark: string;
  readonly water: Surface;
  /** What lies in the water: part of a hull, or the burst of a hit on a ship that cannot be seen. */
  readonly shape?: HullShape | "burst" | undefined;
  /** The shape's surface. */
  readonly fill?: Surface | undefined;
  /** A wreck's edge is broken, and each of its cells in another way. */
  readonly damage?: number | undefined;
  /** Whether the water shows through the hull. */
  readonly outlined?: boolean | undefined;
  readonly brackets?: "[]" | "()" | "<>" | "!!" | undefined;
  /** The brackets' own surface. A large cell is also framed in it. */
  readonly frame?: Surface | undefined;
}

export const AIM = { brackets: "[]", frame: "aim" } as const;
export const BEST = { brackets: "[]", frame: "victory" } as const;
export const LATEST = { brackets: "()" } as const;
export const CHOSEN = { brackets: "<>", mark: "+", water: "choice", shape: undefined } as const;

/** A spread that adds a property leaves lasting garbage in V8, so tiles that will be restyled start with them all. */
const OPEN_WATER: Tile = {
  mark: "",
  water: "sea",
  shape: undefined,
  fill: undefined,
  damage: undefined,
  outlined: undefined,
  brackets: undefined,
  frame: undefined,
};

export function tilesOf(size: Size, { cells, ships }: BoardView): Tile[] {
  let tiles = cells.map(({ mark, kind }, index): Tile => {
    const { row, col } = cellAt(size, index);
    const open = (row + col) % 2 ? "seaCheck" : "sea";
    // Water that has been fired at goes dark, so that the blue is what is left to search.
    const water = kind === "unknown" || kind === "ship" ? open : kind === "clear" ? "clear" : "miss";
    const tile: Tile = { ...OPEN_WATER, mark, water };
    return kind === "hit" ? { ...tile, shape: "burst", fill: "hit" } : tile;
  });
  const hulls = hullSurfaces(ships.map(({ ship }) => ship));
  for (const [index, { ship, sunk }] of ships.entries()) {
    if (!ship) continue;
    tiles = withHull(size, tiles, ship, (tile, at) =>
      sunk ? { fill: "wreck", damage: 1 + (at % 3) } : { fill: tile.fill ?? itemAt(hulls, index) },
    );
  }
  return tiles;
}

/** A ship takes the first surface that no earlier ship beside it has. */
function hullSurfaces(fleet: readonly (Ship | undefined)[]): Surface[] {
  const surfaces: Surface[] = [];
  for (const ship of fleet) {
    const beside = surfaces.filter((_, index) => {
      const other = fleet[index];
      return ship && other && shipCells(other).some((cell) => covers(ship, cell, 1));
    });
    surfaces.push(HULLS.find((hull) => !beside.includes(hull)) ?? HULLS[0]);
  }
  return surfaces;
}

/** The bow is at the right, or at the top. */
export function withHull(
  size: Size,
  tiles: readonly Tile[],
  ship: Ship,
  look: (tile: Tile, index: number) => Partial<Tile>,
): Tile[] {
  const changed = [...tiles];
  const cells = ship.direction === "H" ? shipCells(ship) : shipCells(ship).reverse();
  for (const [step, cell] of cells.entries()) {
    const index = cellIndex(size, cell);
    const tile = onBoard(size, cell) ? tiles[index] : undefined;
    const part =
      ship.length === 1 ? "whole" : step === 0 ? "stern" : step === ship.length - 1 ? "bow" : "middle";
    if (tile) changed[index] = { ...tile, shape: `${ship.direction} ${part}`, ...look(tile, index) };
  }
  return changed;
}

export function restyled(
  size: Size,
  tiles: readonly Tile[],
  cells: readonly Cell[],
  change: Partial<Tile>,
): Tile[] {
  const indexes = new Set(cells.map((cell) => cellIndex(size, cell)));
  return tiles.map((tile, index) => (indexes.has(index) ? { ...tile, ...change } : tile));
}

export function heatTile(value: number, largest: number): Tile {
  const level = warmth(value, largest);
  return { mark: String(level), water: itemAt(HEAT_SCALE, level) };
}

/** Each open cell shows its warmth as a digit. A ship that lies there is outlined. */
export function heated(tiles: readonly Tile[], { chances, ranking }: HeatMap): Tile[] {
  return tiles.map((tile, index) => {
    const chance = chances[index];
    if (chance === undefined || tile.water === "clear") return tile;
    return { ...tile, ...heatTile(chance, ranking[0]?.chance ?? 1), outlined: true, fill: "outline" };
  });
}

/** The brief glare of a hit, a sinking or a win. It changes only colours, never marks. */
export interface Flash {
  readonly owner: Player;
  readonly cells: readonly Cell[];
  readonly surface: Surface;
}

/** A board of a game in play, with the latest shots at it marked and its flashes lit. */
export function underFire(
  game: GameView,
  owner: Player,
  flashes: readonly Flash[],
): { board: BoardView; tiles: Tile[]; latest: Cell[] } {
  const board = game.boards[owner];
  const latest = latestShots(game, opponentOf(owner)).map((shot) => shot.cell);
  const tiles = flashes
    .filter((flash) => flash.owner === owner)
    .reduce(
      (lit, { cells, surface }) => restyled(game.rules, lit, cells, { fill: surface }),
      restyled(game.rules, tilesOf(game.rules, board), latest, LATEST),
    );
  return { board, tiles, latest };
}
