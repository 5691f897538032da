import type { ShotGrade } from "../../ai/coach/grade.ts";
import { cellCount } from "../../core/cell.ts";
import { rulesFault } from "../../core/frozen/random-fleet.ts";
import { type Game, personIn, shotsBy } from "../../core/game.ts";
import { lastOf, sum } from "../../core/list.ts";
import { hitsToWin, type Rules } from "../../core/rules.ts";
import { statsOf } from "../../core/stats.ts";
import type { PlayedGame } from "../../log/header.ts";
import { type ScaleLevel, usualShots } from "../frozen/mean-shots.ts";
import { hiderOf, mistakesIn } from "../review/lessons.ts";
import { commonestReason, gradePlayer, type ReasonCount, shotsLost } from "../review/shots-lost.ts";

/** What the rating needs of one game. */
export interface RatedGame {
  readonly grades: readonly ShotGrade[];
  /** The share of the fleet's cells that were never hit, as when the computer won first. */
  readonly unhit: number;
}

export interface Rating {
  /** The shots that a player who chooses like this needs, on average. */
  readonly shots: number;
  readonly games: number;
  /** The rating after each of the latest games, oldest first. */
  readonly course: readonly number[];
  readonly commonestMistake: ReasonCount | undefined;
  readonly levels: Readonly<Record<ScaleLevel, number>>;
}

export const RATED_GAMES = 10;
/** Waste grows late in a game, which a lost game never reaches. Fitted on the tuning styles of the benchmark. */
const LATE_WASTE = 0.7;
const MOST_WASTE = 0.9;

/** A player who loses a share of each shot needs that much longer than `expert`. */
export function ratingOf(rules: Rules, games: readonly RatedGame[], expertShots: number): number {
  const grades = games.flatMap((game) => game.grades);
  const unhit = sum(games.map((game) => game.unhit * game.grades.length)) / grades.length;
  const waste = (shotsLost(grades) / grades.length) * (1 + LATE_WASTE * unhit);
  return Math.min(cellCount(rules), expertShots / (1 - Math.min(waste, MOST_WASTE)));
}

/** A game that was given up within its first shots says too little of the player. */
export function isWorthRating(game: Game): boolean {
  return shotsBy(game, personIn(game)).length >= (game.outcome?.resigned ? hitsToWin(game.rules) : 1);
}

/** `games` come oldest first, and each is worth rating. */
export function rate(rules: Rules, games: readonly PlayedGame[]): Rating | undefined {
  // A challenge can bring rules so cramped that no random fleet is found for them.
  if (games.length === 0 || rulesFault(rules)) return undefined;
  const usual = (level: ScaleLevel): number => usualShots(level, rules);
  const levels = {
    easy: usual("easy"),
    medium: usual("medium"),
    hard: usual("hard"),
    expert: usual("expert"),
  };
  const rated = games.map(({ header, game }) => ({
    header,
    grades: gradePlayer(game, personIn(game), hiderOf(header)),
    unhit: 1 - statsOf(game, personIn(game)).hits / hitsToWin(rules),
  }));
  const windows = rated.map((_, index) => rated.slice(Math.max(0, index + 1 - RATED_GAMES), index + 1));
  const course = windows.map((window) => ratingOf(rules, window, levels.expert));
  const latest = lastOf(windows);
  return {
    shots: lastOf(course),
    games: latest.length,
    course,
    commonestMistake: commonestReason(latest.flatMap(({ header, grades }) => mistakesIn(header, grades))),
    levels,
  };
}
