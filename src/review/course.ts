import { type Forecast, forecastOf, levelSide, modelFor, type Sides } from "../engine/forecast/forecast.ts";
import { NEWCOMERS_SKILL } from "../engine/forecast/skill.ts";
import { LEVELS } from "../engine/levels/levels.ts";
import type { Pacer } from "../engine/pacer.ts";
import { descriptionOf, type PlayedGame } from "../log/logged-mode.ts";
import { type Game, isSolo, opponentOf, type Player } from "../rules/game.ts";
import { isOneOf } from "../rules/list.ts";
import { statesOf, statsOf } from "../rules/moves.ts";
import { hitsToWin } from "../rules/rules.ts";
import { counted, percent } from "../text/words.ts";
import type { Library } from "./coach.ts";
import { playerName } from "./game-text.ts";
import { type FoundOpponent, findOpponent } from "./opponent.ts";
import { skillBefore } from "./rating.ts";

// The course of a game: the chance of winning from shot to shot, and what can be said of it.

/** No chance would be true under rules that the forecast was not fitted to, or against a computer that peeks. */
export function hasForecast(played: PlayedGame): boolean {
  const { computer } = descriptionOf(played);
  return (
    modelFor(played.game.rules) !== undefined &&
    (!computer || (computer.cheat === 0 && isOneOf(LEVELS, computer.level)))
  );
}

/**
 * The two sides as they were when the game began, if it has a forecast. Two people count as equals. There is none if
 * the games that `nemesis` had learnt from are gone, since a chance that left them out would be false.
 */
export async function sidesIn(
  library: Library,
  played: PlayedGame,
  found?: FoundOpponent,
): Promise<Sides | undefined> {
  if (!hasForecast(played)) return undefined;
  const { header, game } = played;
  const stranger = { skill: NEWCOMERS_SKILL };
  if (game.names) return { Player1: stranger, Player2: stranger };
  const person = { skill: await skillBefore(library, header) };
  const opponent = found ?? (await findOpponent(library.log, played));
  if (!opponent) return { Player1: person, Player2: stranger };
  if (!opponent.ok) return undefined;
  const { level, history } = opponent.value;
  return { Player1: person, Player2: levelSide(level, game.rules, history, header.fleets.Player1) };
}

/** One player's chance of winning before the first volley, and after each. Only a game with two sides has one. */
export async function courseOf(game: Game, viewer: Player, sides: Sides, pacer: Pacer): Promise<number[]> {
  const course: number[] = [];
  for (const state of statesOf(game)) {
    await pacer.pause();
    const chance = forecastOf(state, viewer, sides)?.chance;
    if (chance !== undefined) course.push(chance);
  }
  return course;
}

/** A chance beyond this, either way, is a lead. The gap between keeps a close game from changing leader every turn. */
export const LEAD = 0.65;
/** A win from this far down is a comeback. */
const COMEBACK = 0.25;

/** Whether the viewer leads, after a chance that follows that state. Nothing until either side has led. */
export function leadAfter(led: boolean | undefined, chance: number): boolean | undefined {
  return chance >= LEAD ? true : chance <= 1 - LEAD ? false : led;
}

/** How close a finished game was, in a short sentence or two. None if it was not played out. */
export function closenessOf(
  game: Game,
  viewer: Player,
  course: readonly number[],
  forecast: Forecast | undefined,
): string[] {
  if (game.outcome?.by !== "sinking" || isSolo(game)) return [];
  const loser = opponentOf(game.outcome.winner);
  const hitsLeft = hitsToWin(game.rules) - statsOf(game, loser).hits;
  const shotsLeft = forecast && Math.round(forecast.shotsLeft[loser]);
  const gap =
    shotsLeft && hitsLeft > 1 ? `about ${counted(shotsLeft, "more shot")}` : counted(hitsLeft, "more hit");

  const lowest = Math.min(1, ...course.map((chance) => (loser === viewer ? 1 - chance : chance)));
  return [
    ...(lowest > COMEBACK
      ? []
      : [`${playerName(game, game.outcome.winner)} came back from ${percent(lowest)}.`]),
    `${playerName(game, loser)} needed ${gap}.`,
  ];
}
