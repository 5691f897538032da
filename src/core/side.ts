import { cellIndex } from "./cell.ts";
import { COMPUTER, type Game, type Player } from "./game.ts";
import { itemAt } from "./list.ts";
import type { Rules, ShipKind } from "./rules.ts";
import { type Ship, shipCells } from "./ship.ts";
import { type Knowledge, knowledgeOf, type View, viewOf } from "./view.ts";
import type { Waters } from "./waters.ts";

export interface Square {
  readonly mark: string;
  readonly kind: Knowledge | "ship";
}

export interface ShipState extends ShipKind {
  readonly sunk: boolean;
  /** Its squares from bow to stern, if the person may see where it lies. */
  readonly squares: readonly Square[] | undefined;
}

/** One side of the table as the person sees it. Both front ends draw from this and nothing else. */
export interface Side {
  /** By `cellIndex`. */
  readonly squares: readonly Square[];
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

/** The computer's fleet stays hidden until the game ends. */
export function sideOf(game: Game, owner: Player, gameOver = game.outcome !== undefined): Side {
  const waters = game.waters[owner];
  if (owner !== COMPUTER) return ownSide(game.rules, waters);
  const view = viewOf(game.rules, waters);
  return drawSide(view, gameOver ? waters.fleet : view.wrecks, true);
}

export function ownSide(rules: Rules, waters: Waters): Side {
  return drawSide(viewOf(rules, waters), waters.fleet, false);
}

function drawSide(view: View, visible: readonly (Ship | undefined)[], lettersWrecks: boolean): Side {
  const squares = knowledgeOf(view).map((kind): Square => ({ kind, mark: MARKS[kind] }));
  const ships = view.rules.ships.map((kind, index): ShipState => {
    const ship = visible[index];
    const indexes = ship && shipCells(ship).map((cell) => cellIndex(view.rules, cell));
    for (const at of indexes ?? []) {
      const known = itemAt(squares, at).kind;
      if (known === "unknown") squares[at] = { kind: "ship", mark: kind.letter };
      if (known === "sunk" && lettersWrecks) squares[at] = { kind: "sunk", mark: kind.letter };
    }
    return {
      ...kind,
      sunk: view.wrecks[index] !== undefined,
      squares: indexes?.map((at) => itemAt(squares, at)),
    };
  });
  return { squares, ships, hitsTaken: view.shots.filter((shot) => shot.hit).length };
}
