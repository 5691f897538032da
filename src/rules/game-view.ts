import { type Board, shipNamedBy } from "./board.ts";
import { cellIndex } from "./cell.ts";
import { viewOf } from "./deduce.ts";
import { byPlayer, type Game, isOver, type Player, sharesScreen, volleySize } from "./game.ts";
import { itemAt } from "./list.ts";
import type { Rules, ShipKind } from "./rules.ts";
import { type Ship, shipCells } from "./ship.ts";
import { isSunk, type Knowledge, knowledgeOf, type View } from "./view.ts";

/** A game as one player sees it. Front ends draw from this, so they cannot show a hidden ship. */
export interface GameView extends Omit<Game, "boards"> {
  readonly viewer: Player;
  readonly boards: Readonly<Record<Player, BoardView>>;
  /** How many targets the player to move must choose. */
  readonly volleySize: number;
}

export function gameView(game: Game, viewer: Player): GameView {
  const boards = byPlayer((owner) => boardView(game, owner, viewer));
  return { viewer, volleySize: volleySize(game), ...game, boards };
}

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

/** A fleet is hidden until the game ends, from all but an owner who has the screen to themselves. */
export function boardView(game: Game, owner: Player, viewer: Player, gameOver = isOver(game)): BoardView {
  const board = game.boards[owner];
  if (owner === viewer && !sharesScreen(game)) return ownBoardView(game.rules, board);
  if (!gameOver || board.fleet.length === 0) return foundBoardView(viewOf(game.rules, board));
  return drawBoard(withEveryWreck(game.rules, board), board.fleet, true);
}

/** Only what the shooter has found. */
export function foundBoardView(view: View): BoardView {
  return drawBoard(view, view.wrecks, true);
}

export function ownBoardView(rules: Rules, board: Board): BoardView {
  return drawBoard(withEveryWreck(rules, board), board.fleet, false);
}

function withEveryWreck(rules: Rules, { fleet, shots }: Board): View {
  return { rules, shots, wrecks: fleet.map((ship, index) => (isSunk({ shots }, index) ? ship : undefined)) };
}

function drawBoard(view: View, visible: readonly (Ship | undefined)[], lettersWrecks: boolean): BoardView {
  const cells = knowledgeOf(view).map((kind): CellView => ({ kind, mark: MARKS[kind] }));
  // A hit that was named keeps its name: a capital while the ship is afloat.
  for (const shot of lettersWrecks ? view.shots : []) {
    const ship = shipNamedBy(shot);
    if (ship === undefined || view.wrecks[ship]) continue;
    const { letter } = itemAt(view.rules.ships, ship);
    cells[cellIndex(view.rules, shot.cell)] = {
      kind: "hit",
      mark: isSunk(view, ship) ? letter : letter.toUpperCase(),
    };
  }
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
      sunk: isSunk(view, index),
      cells: indexes?.map((at) => itemAt(cells, at)),
      ...kind,
    };
  });
  return { cells, ships, hitsTaken: view.shots.filter((shot) => shot.hit).length };
}
