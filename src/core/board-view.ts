import type { Board } from "./board.ts";
import { cellIndex } from "./cell.ts";
import type { Game, Player } from "./game.ts";
import { itemAt } from "./list.ts";
import type { Rules, ShipKind } from "./rules.ts";
import { type Ship, shipCells } from "./ship.ts";
import { type Knowledge, knowledgeOf, type View, viewOf } from "./view.ts";

export interface CellView {
  readonly mark: string;
  readonly kind: Knowledge | "ship";
}

export interface ShipState extends ShipKind {
  readonly sunk: boolean;
  /** Where it lies, and its cells from bow to stern, if the viewer may see them. */
  readonly ship: Ship | undefined;
  readonly cells: readonly CellView[] | undefined;
}

/** One board as one player sees it. */
export interface BoardView {
  /** By `cellIndex`. */
  readonly cells: readonly CellView[];
  readonly ships: readonly ShipState[];
  readonly hitsTaken: number;
}

export const MARKS: Readonly<Record<Knowledge, string>> = {
  unknown: "-",
  miss: "m",
  hit: "*",
  sunk: "*",
  clear: "~",
};

/** A fleet is hidden from everyone but its owner until the game ends. */
export function boardView(
  game: Game,
  owner: Player,
  viewer: Player,
  gameOver = game.outcome !== undefined,
): BoardView {
  const board = game.boards[owner];
  if (owner === viewer) return ownBoardView(game.rules, board);
  const view = viewOf(game.rules, board);
  return drawBoard(view, gameOver ? board.fleet : view.wrecks, true);
}

export function ownBoardView(rules: Rules, board: Board): BoardView {
  return drawBoard(viewOf(rules, board), board.fleet, false);
}

function drawBoard(view: View, visible: readonly (Ship | undefined)[], lettersWrecks: boolean): BoardView {
  const cells = knowledgeOf(view).map((kind): CellView => ({ kind, mark: MARKS[kind] }));
  const ships = view.rules.ships.map((kind, index): ShipState => {
    const ship = visible[index];
    const indexes = ship && shipCells(ship).map((cell) => cellIndex(view.rules, cell));
    for (const at of indexes ?? []) {
      const known = itemAt(cells, at).kind;
      if (known === "unknown") cells[at] = { kind: "ship", mark: kind.letter };
      if (known === "sunk" && lettersWrecks) cells[at] = { kind: "sunk", mark: kind.letter };
    }
    return {
      ship,
      sunk: view.wrecks[index] !== undefined,
      cells: indexes?.map((at) => itemAt(cells, at)),
      ...kind,
    };
  });
  return { cells, ships, hitsTaken: view.shots.filter((shot) => shot.hit).length };
}
