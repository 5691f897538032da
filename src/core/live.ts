import { boardWith, fire, type Shot } from "./board.ts";
import type { Game } from "./game.ts";
import { itemAt } from "./list.ts";
import { type Move, movesOf } from "./moves.ts";
import { unwrap } from "./result.ts";
import type { Rules } from "./rules.ts";
import { type Fleet, occupancyOf, placementFault, sameShip } from "./ship.ts";

// A live game as one machine sees it. The person here is Player1, and Player2's fleet is taken on trust until the end.

/** Hashes, which bind a player to a fleet and to their half of the toss without giving either away. */
export interface Commitment {
  readonly fleet: string;
  readonly coin: string;
}

export interface Reveal {
  readonly fleet: Fleet;
  readonly salt: string;
}

/** What Player2 has sent besides moves. */
export interface Evidence {
  readonly commitment?: Commitment;
  readonly coin?: string;
  readonly reveal?: Reveal;
  /** The move whose answer no fleet could have given. That forfeits the game. */
  readonly caughtAt?: number;
}

export interface Lie extends Move {
  readonly truth: Shot;
}

export function isLegalFleet(rules: Rules, fleet: Fleet): boolean {
  return fleet.every((ship, index) => !placementFault(occupancyOf(rules, fleet.slice(0, index)), ship));
}

/** The first of Player2's answers that this fleet does not bear out. */
export function firstLie(game: Game, fleet: Fleet): Lie | undefined {
  let board = boardWith(fleet);
  for (const move of movesOf(game).filter(({ player }) => player === "Player1")) {
    const index = board.shots.length;
    board = unwrap(fire(game.rules, board, [move.shot.cell]));
    const truth = itemAt(board.shots, index);
    if (!sameAnswer(move.shot, truth)) return { ...move, truth };
  }
  return undefined;
}

function sameAnswer(a: Shot, b: Shot): boolean {
  const sameWreck = a.wreck && b.wreck ? sameShip(a.wreck, b.wreck) : a.wreck === b.wreck;
  return a.hit === b.hit && a.sunk === b.sunk && a.struck === b.struck && sameWreck;
}

/** The game with Player2's fleet in it, if that fleet bears every answer out. */
export function withRevealed(game: Game, fleet: Fleet): Game {
  if (!isLegalFleet(game.rules, fleet) || firstLie(game, fleet)) return game;
  const boards = { ...game.boards, Player2: { fleet, shots: game.boards.Player2.shots } };
  return { ...game, boards, unknownFleet: undefined };
}

/** Whether an answer says just what the rules have it say. */
export function isFullAnswer({ announce, ships }: Rules, { hit, sunk, struck, wreck }: Shot): boolean {
  return (
    [sunk, struck].every((ship) => ship === undefined || (hit && ship < ships.length)) &&
    (struck !== undefined) === (announce === "hits" && hit) &&
    (wreck !== undefined) === (announce === "wrecks" && sunk !== undefined) &&
    (struck === undefined || (sunk ?? struck) === struck)
  );
}
