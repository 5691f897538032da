import { type Forecast, forecastOf, modelFor, type Skills } from "../engine/forecast/forecast.ts";
import { LEVELS } from "../engine/levels/levels.ts";
import { descriptionOf, type PlayedGame } from "../log/logged-mode.ts";
import { type Game, isSolo, opponentOf, type Player } from "../rules/game.ts";
import { isOneOf, itemAt, range } from "../rules/list.ts";
import { type Move, movesOf, statesOf, statsOf } from "../rules/moves.ts";
import { hitsToWin } from "../rules/rules.ts";
import { covers } from "../rules/ship.ts";
import { counted, percent } from "../text/words.ts";
import type { Library } from "./coach.ts";
import { playerName } from "./game-text.ts";
import { shareLostBefore } from "./rating.ts";

// The course of a game: the chance of winning from shot to shot, and what can be said of it.

/** No chance would be true under rules that the forecast was not fitted to, or against a computer that peeks. */
export function hasForecast(played: PlayedGame): boolean {
  const { computer } = descriptionOf(played);
  return (
    modelFor(played.game.rules) !== undefined &&
    (!computer || (computer.cheat === 0 && isOneOf(LEVELS, computer.level)))
  );
}

/** Who fires how well in one game, if it has a forecast. Two people count as equals. */
export async function skillsIn(library: Library, played: PlayedGame): Promise<Skills | undefined> {
  if (!hasForecast(played)) return undefined;
  const level = LEVELS.find((each) => each === descriptionOf(played).computer?.level);
  return {
    Player1: played.game.names ? undefined : await shareLostBefore(library, played.header),
    Player2: level,
  };
}

/** One player's chance of winning before the first volley, and after each. Only a game with two sides has one. */
export function courseOf(game: Game, viewer: Player, skills: Skills): number[] {
  return statesOf(game).flatMap((state) => forecastOf(state, viewer, skills)?.chance ?? []);
}

/** A chance beyond this, either way, is a lead. The gap between keeps a close game from changing leader every turn. */
const LEAD = 0.65;
/** A win from this far down is a comeback. */
const COMEBACK = 0.25;

/** Whether the viewer leads, after a chance that follows that state. Nothing until either side has led. */
export function leadAfter(led: boolean | undefined, chance: number): boolean | undefined {
  return chance >= LEAD ? true : chance <= 1 - LEAD ? false : led;
}

/** The volley that did most for the winner since they were last the underdog, as a sentence. */
export function turningPointText(game: Game, viewer: Player, course: readonly number[]): string | undefined {
  if (game.outcome?.by !== "sinking" || course.length < 2) return undefined;
  const { winner } = game.outcome;
  const chances = course.map((chance) => (winner === viewer ? chance : 1 - chance));
  const behind = chances.findLastIndex((chance) => chance < 0.5);
  const gain = (volley: number): number => itemAt(chances, volley + 1) - itemAt(chances, volley);
  const volley = range(game.volleys.length)
    .slice(Math.max(0, behind))
    .reduce((best, next) => (gain(next) > gain(best) ? next : best));
  const moves = movesOf(game).filter((move) => move.volley === volley);
  const { turn, player } = itemAt(moves, 0);
  if (gain(volley) < 0.1)
    return `No one shot decided it: ${subjectOf(game, winner)} ${behind < 0 ? "led all the way" : "pulled ahead slowly"}.`;
  const verb = behind < 0 ? "The biggest swing came" : "The game turned";
  return `${verb} at turn ${turn}, when ${subjectOf(game, player)} ${deedOf(game, moves)}.`;
}

function subjectOf(game: Pick<Game, "roles" | "names">, player: Player): string {
  return `${game.roles[player] === "level" ? "the " : ""}${playerName(game, player, "in a sentence")}`;
}

function deedOf(game: Game, moves: readonly Move[]): string {
  const { player } = itemAt(moves, 0);
  const { fleet, shots } = game.boards[opponentOf(player)];
  const whose = game.roles[player] === "person" ? "the" : "your";
  const hit = (moves.find(({ shot }) => shot.sunk !== undefined) ?? moves.find(({ shot }) => shot.hit))?.shot;
  if (!hit) return "missed";
  const index = hit.sunk ?? fleet.findIndex((ship) => covers(ship, hit.cell));
  const [ship, name] = [fleet[index], game.rules.ships[index]?.name];
  if (hit.sunk !== undefined) return `sank ${whose} ${name}`;
  if (!ship) return "hit a ship";
  return `${shots.find(({ cell }) => covers(ship, cell)) === hit ? "found" : "hit"} ${whose} ${name}`;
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
