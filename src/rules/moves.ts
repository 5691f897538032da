import { boardWith, type Shot } from "./board.ts";
import {
  byPlayer,
  type Game,
  isSolo,
  newGame,
  PLAYERS,
  type Player,
  type Volley,
  withVolley,
} from "./game.ts";
import { itemAt, lastOf } from "./list.ts";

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
export function movesOf(game: Pick<Game, "roles" | "volleys">): Move[] {
  const { volleys } = game;
  const turns = turnNumbers(
    isSolo(game),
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
export function latestTurn(game: Pick<Game, "roles" | "volleys">, player: Player): Volley[] {
  const { volleys } = game;
  if (isSolo(game)) return volleys.filter((volley) => volley.player === player).slice(-1);
  const end = volleys.findLastIndex((volley) => volley.player === player) + 1;
  const start = volleys.findLastIndex((volley, index) => index < end && volley.player !== player) + 1;
  return volleys.slice(start, end);
}

export function latestShots(game: Pick<Game, "roles" | "volleys">, player: Player): Shot[] {
  return latestTurn(game, player).flatMap((volley) => volley.shots);
}

/** Whether a player has taken a hint during their latest turn, or since. */
export function hintedInLatestTurn(game: Pick<Game, "roles" | "volleys" | "hints">, player: Player): boolean {
  const since = (latestTurn(game, player)[0]?.firstNumber ?? 1) - 1;
  return game.hints.some((hint) => hint.player === player && hint.after >= since);
}

/** The turn being played, or the last one of a finished game. */
export function turnNumber(game: Pick<Game, "roles" | "volleys" | "toMove" | "outcome">): number {
  const shooters = [...game.volleys.map(({ player }) => player), ...(game.outcome ? [] : [game.toMove])];
  return turnNumbers(isSolo(game), shooters).at(-1) ?? 1;
}

/** The game before each of its volleys, and last the game after them all. */
export function statesOf(game: Game): Game[] {
  const start = newGame(game.rules, game.roles, game.volleys[0]?.player ?? game.toMove, game.unknownFleet);
  const states: Game[] = [{ ...start, boards: byPlayer((owner) => boardWith(game.boards[owner].fleet)) }];
  for (const { shots } of game.volleys) states.push(withVolley(lastOf(states), shots));
  return states;
}

export interface ShotStats {
  readonly hits: number;
  readonly misses: number;
  readonly shots: number;
  readonly won: boolean;
}

export function statsOf(game: Pick<Game, "volleys" | "outcome">, player: Player): ShotStats {
  let [hits, shots] = [0, 0];
  for (const volley of game.volleys) {
    if (volley.player !== player) continue;
    shots += volley.shots.length;
    for (const { hit } of volley.shots) hits += Number(hit);
  }
  return { hits, misses: shots - hits, shots, won: game.outcome?.winner === player };
}

export function hitsToMisses({ hits, misses }: ShotStats): string {
  return formatRatio(hits, misses);
}

export function hitRate({ hits, shots }: ShotStats): string {
  return formatRatio(hits, shots);
}

function formatRatio(part: number, whole: number): string {
  return whole === 0 ? "n/a" : `${(Math.round((part * 1000) / whole) / 10).toFixed(1)}%`;
}
