import { isCrowded } from "../../ai/frozen/search/crowded.ts";
import { cellCount } from "../../core/cell.ts";
import { type Rules, STANDARD_RULES } from "../../core/rules.ts";
import type { PracticeMemo } from "../../log/frozen/memos.ts";
import type { GameRecord } from "../../log/read/parse-game.ts";
import { type DailyStats, dailyAttempts, dailyStats } from "./daily.ts";
import { type LogSummary, summariseLog } from "./log-summary.ts";
import {
  type PeopleStats,
  type PlayerStats,
  peopleStats,
  playerStats,
  type SoloStats,
  soloStats,
} from "./player-stats.ts";
import { isWorthRating, RATED_GAMES, type Rating, rate } from "./rating.ts";

/** All that `stats` shows, for one set of rules. */
export interface StatsReport {
  readonly summary: LogSummary;
  readonly versus: PlayerStats;
  readonly solo: SoloStats;
  readonly people: PeopleStats;
  readonly practice: { readonly rounds: number; readonly positions: number; readonly solved: number };
  readonly daily: DailyStats;
  readonly rating: Rating | undefined;
}

/** The chart's length. It is shorter on large or crowded boards, where grading is slow. */
const COURSE_GAMES = 30;
const LARGE_COURSE_GAMES = RATED_GAMES + 1;
/** Unfinished games are read last, so a kept game can still turn out to repeat a fleet. Spares take its place. */
const SPARE_GAMES = 30;

export function statsReport(logPath: string, rules: Rules, today: string): StatsReport {
  const latest: Pick<GameRecord, "number" | "header" | "game">[] = [];
  const summary = summariseLog(logPath, rules, ({ number, header, game }, isNewBoard) => {
    if (!isNewBoard || !isWorthRating(game)) return;
    latest.push({ number, header, game });
    latest.sort((a, b) => a.number - b.number);
    if (latest.length > COURSE_GAMES + SPARE_GAMES) latest.shift();
  });
  const { games } = summary;
  const repeated = new Set(games.filter((game) => game.repeated).map((game) => game.number));
  const charted =
    cellCount(rules) <= cellCount(STANDARD_RULES) && !isCrowded(rules) ? COURSE_GAMES : LARGE_COURSE_GAMES;
  const rated = latest.filter(({ number }) => !repeated.has(number)).slice(1 - RATED_GAMES - charted);
  const rating = rate(rules, rated);
  return {
    summary,
    versus: playerStats(games),
    solo: soloStats(games),
    people: peopleStats(games),
    practice: practiceStats(summary.practice),
    daily: dailyStats(dailyAttempts(games), today),
    rating: rating && { ...rating, course: rating.course.slice(-charted) },
  };
}

function practiceStats(rounds: readonly PracticeMemo[]): StatsReport["practice"] {
  const attempts = rounds.flatMap((round) => round.attempts);
  return {
    rounds: rounds.length,
    positions: attempts.length,
    solved: attempts.filter(({ solved }) => solved).length,
  };
}
