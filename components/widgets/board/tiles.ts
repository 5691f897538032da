import { type HeatMap, hottest, warmth } from "../../../src/engine/odds/heat-map.ts";
import { type Cell, cellAt, cellIndex, onBoard, type Size } from "../../../src/rules/cell.ts";
import { opponentOf, type Player } from "../../../src/rules/game.ts";
import type { BoardView, GameView } from "../../../src/rules/game-view.ts";
import { itemAt, range } from "../../../src/rules/list.ts";
import { latestShots } from "../../../src/rules/moves.ts";
import type { ShipKind } from "../../../src/rules/rules.ts";
import { covers, type Direction, type Ship, shipCells } from "../../../src/rules/ship.ts";
import { HEAT_SCALE, type Surface } from "../../theme/surfaces.ts";
import { classOf, type ShipClass } from "./hulls.ts";

/** The part of a ship that lies in one cell. */
export interface Hull {
  readonly shipClass: ShipClass;
  readonly length: number;
  readonly direction: Direction;
  /** From 0 at the stern. The bow is at the right, or at the top. */
  readonly step: number;
  /** A `ghost` lies under a heat map. One that is `held` or `refused` is being placed. */
  readonly state: "afloat" | "wreck" | "ghost" | "held" | "refused";
  /** From 0 to 3, and not that of any ship beside it. */
  readonly shade: number;
}

/** How one cell is drawn. The mark and the brackets carry the whole meaning where there is no colour. */
export interface Tile {
  readonly mark: string;
  /** The mark in its place, where colour alone can be read. */
  readonly richMark?: string | undefined;
  readonly water: Surface;
  readonly hull?: Hull | undefined;
  /** The size of a fire. One that has settled is 1. */
  readonly fire?: number | undefined;
  /** How far the ring of a splash has spread, from 0 to 1. */
  readonly splash?: number | undefined;
  readonly brackets?: "[]" | "()" | "<>" | "!!" | "{}" | undefined;
  /** The brackets' own surface. A large cell has its corners in it. */
  readonly frame?: Surface | undefined;
}

export const AIM = { brackets: "[]", frame: "aim" } as const;
export const BEST = { brackets: "{}", water: "best", richMark: "X" } as const;
const LATEST = { brackets: "()" } as const;
/** The shot that the coach is speaking of. */
export const FIRED = { brackets: "()", frame: "aim" } as const;
export const CHOSEN = {
  brackets: "<>",
  mark: "+",
  richMark: undefined,
  water: "choice",
  hull: undefined,
} as const;

const SHADES = 4;

/** Every tile starts with all its properties. Adding one later makes V8 build a new hidden class, which it is slow to free. */
const OPEN_WATER: Tile = {
  mark: "",
  richMark: undefined,
  water: "sea",
  hull: undefined,
  fire: undefined,
  splash: undefined,
  brackets: undefined,
  frame: undefined,
};

export function tilesOf(size: Size, { cells, ships }: BoardView): Tile[] {
  let tiles = cells.map(({ mark, kind }, index): Tile => {
    const { row, col } = cellAt(size, index);
    const open = (row + col) % 2 ? "seaCheck" : "sea";
    // Water that has been fired at goes dark, so that the blue is what is left to search.
    const water = kind === "unknown" || kind === "ship" ? open : kind === "clear" ? "clear" : "spent";
    return { ...OPEN_WATER, mark, water, fire: kind === "hit" ? 1 : undefined };
  });
  const shades = shadesOf(ships.map(({ ship }) => ship));
  for (const [index, { ship, sunk, ...kind }] of ships.entries())
    if (ship) tiles = withHull(size, tiles, kind, ship, sunk ? "wreck" : "afloat", itemAt(shades, index));
  return tiles;
}

/** A ship takes the first shade that no earlier ship beside it has. */
function shadesOf(fleet: readonly (Ship | undefined)[]): number[] {
  const shades: number[] = [];
  for (const ship of fleet) {
    const beside = shades.filter((_, index) => {
      const other = fleet[index];
      return ship && other && shipCells(other).some((cell) => covers(ship, cell, 1));
    });
    shades.push(range(SHADES).find((shade) => !beside.includes(shade)) ?? 0);
  }
  return shades;
}

export function withHull(
  size: Size,
  tiles: readonly Tile[],
  kind: ShipKind,
  ship: Ship,
  state: Hull["state"],
  shade = 0,
): Tile[] {
  const changed = [...tiles];
  const { length, direction } = ship;
  const cells = direction === "H" ? shipCells(ship) : shipCells(ship).reverse();
  for (const [step, cell] of cells.entries()) {
    const tile = onBoard(size, cell) ? tiles[cellIndex(size, cell)] : undefined;
    if (tile)
      changed[cellIndex(size, cell)] = {
        ...tile,
        hull: { shipClass: classOf(kind), length, direction, step, state, shade },
      };
  }
  return changed;
}

export function restyled(
  size: Size,
  tiles: readonly Tile[],
  cells: readonly Cell[],
  change: Partial<Tile>,
): Tile[] {
  const indexes = new Set(cells.filter((cell) => onBoard(size, cell)).map((cell) => cellIndex(size, cell)));
  return tiles.map((tile, index) => (indexes.has(index) ? { ...tile, ...change } : tile));
}

/** The digit is a share of the largest. The colour climbs faster near the top, where the choice is made. */
export function heatTile(value: number, largest: number): Tile {
  const shade = warmth(value * value, largest * largest);
  return {
    ...OPEN_WATER,
    mark: String(warmth(value, largest)),
    richMark: " ",
    water: itemAt(HEAT_SCALE, shade),
  };
}

/** Each open cell shows its chance. A ship that lies there shows through. */
export function heated(size: Size, tiles: readonly Tile[], heat: HeatMap, best: readonly Cell[]): Tile[] {
  const largest = hottest(heat);
  const map = tiles.map((tile, index): Tile => {
    const chance = heat.chances[index];
    if (chance === undefined || tile.water === "clear") return tile;
    const warm = heatTile(chance, largest);
    return tile.hull ? { ...warm, richMark: tile.mark, hull: { ...tile.hull, state: "ghost" } } : warm;
  });
  return restyled(size, map, best, BEST);
}

/** One frame of a splash, a blast or a sinking, in one cell. It never changes a mark. */
export interface Flash {
  readonly owner: Player;
  readonly cell: Cell;
  readonly change: Pick<Tile, "fire" | "splash">;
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
      (lit, { cell, change }) => restyled(game.rules, lit, [cell], change),
      restyled(game.rules, tilesOf(game.rules, board), latest, LATEST),
    );
  return { board, tiles, latest };
}
