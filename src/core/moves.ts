import { boardWith, type Shot } from "./board.ts";
import { apply, type Game, newGame, PLAYERS, type Player, type Volley } from "./game.ts";
import { unwrap } from "./result.ts";

export interface Move {
  readonly number: number;
  readonly player: Player;
  readonly shot: Shot;
  /** The index of its volley in the game. */
  readonly volley: number;
}

/** Every shot, in the order of play. */
export function movesOf({ volleys }: Pick<Game, "volleys">): Move[] {
  return volleys.flatMap(({ player, firstNumber, shots }, volley) =>
    shots.map((shot, index) => ({ number: firstNumber + index, player, shot, volley })),
  );
}

/** The volleys of a player's latest turn. Only a streak has more than one. */
export function latestTurn({ volleys }: Pick<Game, "volleys">, player: Player): Volley[] {
  const end = volleys.findLastIndex((volley) => volley.player === player) + 1;
  const start = volleys.findLastIndex((volley, index) => index < end && volley.player !== player) + 1;
  return volleys.slice(start, end);
}

/** A round is a turn for each player. */
export function roundNumber({
  volleys,
  toMove,
  outcome,
}: Pick<Game, "volleys" | "toMove" | "outcome">): number {
  const movers = [...volleys.map((volley) => volley.player), ...(outcome ? [] : [toMove])];
  const turns = movers.filter((player, index) => player !== movers[index - 1]).length;
  return Math.max(1, Math.ceil(turns / PLAYERS.length));
}

/** The game before each of its volleys, and last the game after them all. */
export function positionsOf(game: Game): Game[] {
  const boards = {
    Player1: boardWith(game.boards.Player1.fleet),
    Player2: boardWith(game.boards.Player2.fleet),
  };
  let position: Game = {
    ...newGame(game.rules, game.volleys[0]?.player ?? game.toMove),
    solo: game.solo,
    boards,
  };
  const positions = [position];
  for (const { player, shots } of game.volleys) {
    position = unwrap(apply(position, { type: "fired", player, cells: shots.map((shot) => shot.cell) }));
    positions.push(position);
  }
  return positions;
}
