import type { ShotGrade } from "../../ai/coach/grade.ts";
import { REASON_KINDS, type ReasonKind } from "../../ai/coach/reasons.ts";
import { cellCount } from "../../core/cell.ts";
import { rulesFault } from "../../core/frozen/random-fleet.ts";
import { type Game, personIn, shotsBy } from "../../core/game.ts";
import { itemAt, range, sum } from "../../core/list.ts";
import { hitsToWin, type Rules } from "../../core/rules.ts";
import { statsOf } from "../../core/stats.ts";
import type { PlayedGame } from "../../log/header.ts";
import { type ScaleLevel, usualShots } from "../frozen/mean-shots.ts";
import { hiderOf, mistakesIn } from "../review/lessons.ts";
import { gradePlayer, shotsLost } from "../review/shots-lost.ts";

/** What the rating needs of one game. */
export interface RatedGame {
  readonly grades: readonly ShotGrade[];
  /** The share of the fleet's cells that were never hit, as when the computer won first. */
  readonly unhit: number;
}

export interface Estimate {
  readonly shots: number;
  readonly margin: number;
}

/** The latest games beside as many before them. `before` is given only for a change that is more than noise. */
export type Change = { readonly gamesLacking: number } | { readonly before: number | undefined };

/** What a kind of mistake costs a game, in the rated games and in those before them. */
export interface MistakeCost {
  readonly kind: ReasonKind;
  readonly lately: number;
  readonly before: number | undefined;
}

export interface Rating {
  /** The shots that a player who chooses like this needs, on average. */
  readonly shots: number;
  readonly games: number;
  /** How far off luck may have put it, more than 9 times in 10. Too few games give none. */
  readonly margin: number | undefined;
  /** The rating after each of the latest games that had a margin, oldest first. */
  readonly course: readonly Estimate[];
  readonly change: Change;
  /** The costliest first. */
  readonly mistakes: readonly MistakeCost[];
  readonly levels: Readonly<Record<ScaleLevel, number>>;
}

export const RATED_GAMES = 10;
/** Waste grows late in a game, which a lost game never reaches. Fitted on the tuning styles of the benchmark. */
const LATE_WASTE = 0.7;
const MOST_WASTE = 0.9;
/** Student's t for 95%, from 3 games up to `RATED_GAMES`. */
const T_95 = [4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26];
const FEWEST_FOR_A_MARGIN = 3;
/** In standard errors. `npm run bench -- progress` measures how often it is wrong. */
const MORE_THAN_NOISE = 2.25;
/** Keeps the logarithm finite for flawless play. */
const LEAST_WASTE = 0.005;

function wasteOf(games: readonly RatedGame[]): number {
  const grades = games.flatMap((game) => game.grades);
  return shotsLost(grades) / grades.length;
}

/** A player who loses a share of each shot needs that much longer than `expert`. */
export function ratingOf(rules: Rules, games: readonly RatedGame[], expertShots: number): number {
  const shots = sum(games.map(({ grades }) => grades.length));
  const unhit = sum(games.map((game) => game.unhit * game.grades.length)) / shots;
  const waste = wasteOf(games) * (1 + LATE_WASTE * unhit);
  return Math.min(cellCount(rules), expertShots / (1 - Math.min(waste, MOST_WASTE)));
}

/** The standard error of a measure, by the jackknife. */
function errorOf(games: readonly RatedGame[], measure: (games: readonly RatedGame[]) => number): number {
  const without = games.map((_, index) => measure(games.toSpliced(index, 1)));
  const mean = sum(without) / games.length;
  return Math.sqrt((1 - 1 / games.length) * sum(without.map((value) => (value - mean) ** 2)));
}

/** The rating from the last `RATED_GAMES` of these. It needs `FEWEST_FOR_A_MARGIN`. */
export function estimateOf(rules: Rules, games: readonly RatedGame[], expertShots: number): Estimate {
  const latest = games.slice(-RATED_GAMES);
  const error = errorOf(latest, (some) => ratingOf(rules, some, expertShots));
  const margin = itemAt(T_95, latest.length - FEWEST_FOR_A_MARGIN) * error;
  return { shots: ratingOf(rules, latest, expertShots), margin };
}

export function changeIn(rules: Rules, games: readonly RatedGame[], expertShots: number): Change {
  if (games.length < 2 * RATED_GAMES) return { gamesLacking: 2 * RATED_GAMES - games.length };
  const halves = [games.slice(-2 * RATED_GAMES, -RATED_GAMES), games.slice(-RATED_GAMES)];
  const [before = 0, now = 0] = halves.map((half) => ratingOf(rules, half, expertShots));
  // The more a player wastes, the more it varies. Its logarithm varies evenly, so a change shows sooner.
  const logWaste = (some: readonly RatedGame[]): number => Math.log(LEAST_WASTE + wasteOf(some));
  const [earlier = 0, later = 0] = halves.map(logWaste);
  const noise = Math.hypot(...halves.map((half) => errorOf(half, logWaste)));
  // The rating must have moved the same way, and by enough to show in its figures.
  const isReal =
    Math.abs(later - earlier) > MORE_THAN_NOISE * noise && (now - before) * Math.sign(later - earlier) > 1;
  return { before: isReal ? before : undefined };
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
  const course = range(rated.length + 1)
    .slice(FEWEST_FOR_A_MARGIN)
    .map((count) => estimateOf(rules, rated.slice(0, count), levels.expert));
  const [earlier, latest] = [rated.slice(-2 * RATED_GAMES, -RATED_GAMES), rated.slice(-RATED_GAMES)];
  const costOf = (kind: ReasonKind, some: typeof rated): number =>
    shotsLost(
      some
        .flatMap(({ header, grades }) => mistakesIn(header, grades))
        .filter(({ reason }) => reason?.kind === kind),
    ) / some.length;
  const mistakes = REASON_KINDS.map((kind) => ({
    kind,
    lately: costOf(kind, latest),
    before: earlier.length > 0 ? costOf(kind, earlier) : undefined,
  }));
  return {
    shots: ratingOf(rules, latest, levels.expert),
    games: latest.length,
    margin: course.at(-1)?.margin,
    course,
    change: changeIn(rules, rated, levels.expert),
    mistakes: mistakes.filter(({ lately, before }) => lately || before).sort((a, b) => b.lately - a.lately),
    levels,
  };
}
