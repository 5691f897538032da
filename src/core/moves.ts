import { boardWith, type Shot } from "./board.ts";
import { apply, type Game, newGame, PLAYERS, type Player, type Volley } from "./game.ts";
import { itemAt } from "./list.ts";
import { unwrap } from "./result.ts";

export interface Move {
  /** As the log counts: both players' shots together. */
  readonly number: number;
  /** As the screens count. */
  readonly turn: number;
  readonly player: Player;
  readonly shot: Shot;
  /** The index of its volley in the game. */
  readonly volley: number;
}

/** Every shot, in the order of play. */
export function movesOf({ solo, volleys }: Pick<Game, "solo" | "volleys">): Move[] {
  const turns = turnNumbers(
    solo,
    volleys.map(({ player }) => player),
  );
  return volleys.flatMap(({ player, firstNumber, shots }, volley) =>
    shots.map((shot, index) => ({
      number: firstNumber + index,
      turn: itemAt(turns, volley),
      player,
      shot,
      volley,
    })),
  );
}

/** The turn of each volley, given who fired it. Both players have their go in one turn. */
function turnNumbers(solo: boolean, shooters: readonly Player[]): number[] {
  let goes = 0;
  return shooters.map((player, index) => {
    if (player !== shooters[index - 1]) goes++;
    return solo ? index + 1 : Math.ceil(goes / PLAYERS.length);
  });
}

/** The volleys of a player's latest turn. Only a streak has more than one. */
export function latestTurn({ solo, volleys }: Pick<Game, "solo" | "volleys">, player: Player): Volley[] {
  if (solo) return volleys.filter((volley) => volley.player === player).slice(-1);
  const end = volleys.findLastIndex((volley) => volley.player === player) + 1;
  const start = volleys.findLastIndex((volley, index) => index < end && volley.player !== player) + 1;
  return volleys.slice(start, end);
}

/** The turn being played, or the last one of a finished game. */
export function turnNumber({
  solo,
  volleys,
  toMove,
  outcome,
}: Pick<Game, "solo" | "volleys" | "toMove" | "outcome">): number {
  return (
    turnNumbers(solo, [...volleys.map(({ player }) => player), ...(outcome ? [] : [toMove])]).at(-1) ?? 1
  );
}

/** The game before each of its volleys, and last the game after them all. */
export function statesOf(game: Game): Game[] {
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
