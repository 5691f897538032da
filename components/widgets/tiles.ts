import { type HeatMap, warmth } from "../../src/app/review/heat-map.ts";
import type { BoardView } from "../../src/core/board-view.ts";
import { type Cell, cellIndex, type Size } from "../../src/core/cell.ts";
import { opponentOf, type Player } from "../../src/core/game.ts";
import type { GameView } from "../../src/core/game-view.ts";
import type { Tone } from "../theme.ts";
import { latestShots } from "./spans.ts";

/** How one cell is drawn: its mark, and what stands on either side of it. */
export interface Tile {
  readonly mark: string;
  readonly tone: Tone;
  readonly left?: string;
  readonly right?: string;
  /** The tone of whichever of `left` and `right` it has, if not the mark's. */
  readonly bracketTone?: Tone;
}

// The brackets carry the whole meaning where there is no colour.
export const CURSOR = { left: "[", right: "]", bracketTone: "cursor" } as const;
export const LATEST = { left: "(", right: ")" } as const;
export const CHOSEN = { left: "<", right: ">", mark: "+", tone: "preview" } as const;

export function tilesOf({ cells }: BoardView): Tile[] {
  return cells.map(({ mark, kind }) => ({ mark, tone: kind }));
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

/** Each open cell shows its warmth as a digit. A ship that lies there keeps its letter beside it. */
export function heated(tiles: readonly Tile[], { chances, ranking }: HeatMap): Tile[] {
  return tiles.map((tile, index) => {
    const chance = chances[index];
    if (chance === undefined || tile.tone === "clear") return tile;
    const tone = warmth(chance, ranking[0]?.chance ?? 1);
    return {
      mark: String(tone),
      tone,
      ...(tile.tone === "ship" && { left: tile.mark, bracketTone: "ship" }),
    };
  });
}

/** The brief glare of a hit or a sinking. It changes only colours, never marks. */
export interface Flash {
  readonly owner: Player;
  readonly cells: readonly Cell[];
  readonly tone: Tone;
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
      (lit, { cells, tone }) => restyled(game.rules, lit, cells, { tone }),
      restyled(game.rules, tilesOf(board), latest, LATEST),
    );
  return { board, tiles, latest };
}
