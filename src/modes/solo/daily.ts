import type { Header } from "../../log/header.ts";
import { byStart, type GameSummary } from "../../log/summary.ts";
import { daysAfter, isDate } from "../../notation/dates.ts";
import { DAILY_BOARD } from "./boards.ts";

/** The first attempt at one day's board. Only that one counts. */
export interface DailyAttempt {
  readonly date: string;
  readonly late: boolean;
  readonly result: "won" | "lost" | "unfinished";
  readonly shots: number;
  readonly assisted: boolean;
}

export interface DailyStats {
  /** The days whose board was finished. */
  readonly played: number;
  /** Boards begun on their own day and sunk, in a row up to today. A streak lives until today's board is missed or given up. */
  readonly streak: number;
  readonly longestStreak: number;
  readonly today: Pick<DailyAttempt, "result" | "shots"> | null;
}

export function isDaily<Some extends { readonly header: Header }>(
  game: Some,
): game is Some & { readonly header: Header & Pick<DailyAttempt, "date" | "late"> } {
  return game.header.kind === DAILY_BOARD.kind;
}

/** By date. `attempts` come in the order they were begun, and may repeat a day. */
export function firstAttempts(attempts: readonly DailyAttempt[]): Map<string, DailyAttempt> {
  return new Map(attempts.toReversed().map((attempt) => [attempt.date, attempt]));
}

/** The streak as each day left it. */
function runsOf(attempts: readonly DailyAttempt[]): Map<string, number> {
  const runs = new Map<string, number>();
  for (const { date, late, result } of [...firstAttempts(attempts).values()].sort((a, b) =>
    a.date < b.date ? -1 : 1,
  ))
    if (!late && result === "won" && isDate(date)) runs.set(date, (runs.get(daysAfter(date, -1)) ?? 0) + 1);
  return runs;
}

export function streakOn(attempts: readonly DailyAttempt[], date: string): number {
  return runsOf(attempts).get(date) ?? 0;
}

export function dailyStats(attempts: readonly DailyAttempt[], today: string): DailyStats {
  const [first, runs] = [firstAttempts(attempts), runsOf(attempts)];
  const todays = first.get(today);
  // A board may have been played further east, where the date is up to two days on.
  const streak = [0, 1, 2]
    .map((days) => daysAfter(today, days))
    .reduce(
      (run, date) => (first.get(date)?.result === "lost" ? 0 : Math.max(run, runs.get(date) ?? 0)),
      runs.get(daysAfter(today, -1)) ?? 0,
    );
  return {
    played: [...first.values()].filter(({ result }) => result !== "unfinished").length,
    streak,
    longestStreak: Math.max(0, ...runs.values()),
    today: todays ? { result: todays.result, shots: todays.shots } : null,
  };
}

/** Par takes about half a second a board. */
const SPREAD_BOARDS = 30;

/** The latest boards that were sunk with no hint, newest first. */
export function scoredAttempts(attempts: readonly DailyAttempt[]): DailyAttempt[] {
  return [...firstAttempts(attempts).values()]
    .filter(({ result, assisted }) => result === "won" && !assisted)
    .sort((a, b) => (a.date < b.date ? 1 : -1))
    .slice(0, SPREAD_BOARDS);
}

/** The most shots over par in each band but the last. */
const BANDS = [-6, -1, 4, 9, 14];

/** How many boards fell in each band of shots over par. */
export function spreadOf(overPar: readonly number[]): { name: string; boards: number }[] {
  return [...BANDS, Number.POSITIVE_INFINITY].map((most, index) => {
    const least = (BANDS[index - 1] ?? Number.NEGATIVE_INFINITY) + 1;
    const [near, far] = most < 0 ? [-most, -least] : [least, most];
    const name = `${near}${Number.isFinite(far) ? `-${far}` : "+"} ${most < 0 ? "under" : "over"}`;
    return { name, boards: overPar.filter((shots) => shots >= least && shots <= most).length };
  });
}

/** Every game on a daily board, in the order that they were begun. */
export function dailyAttempts(games: readonly GameSummary[]): (DailyAttempt & GameSummary)[] {
  return games
    .filter(isDaily)
    .map((game): DailyAttempt & GameSummary => ({
      date: game.header.date,
      late: game.header.late,
      ...game,
      result: game.result === "called off" ? "unfinished" : game.result,
    }))
    .sort(byStart);
}
