import { daysAfter, isDate } from "../common/dates.ts";
import { byStart, dailyGames } from "../games/find-daily.ts";
import { type GameSummary, summaryOf } from "./game-summary.ts";

/** The first attempt at one day's board. Only that one counts. */
export interface DailyAttempt {
  readonly date: string;
  readonly late: boolean;
  readonly result: GameSummary["result"];
  readonly shots: number;
}

export interface DailyStats {
  /** The days whose board was finished. */
  readonly played: number;
  /** Boards begun on their own day and sunk, in a row up to today. A streak lives until today's board is missed or given up. */
  readonly streak: number;
  readonly longestStreak: number;
  readonly today: Pick<DailyAttempt, "result" | "shots"> | null;
}

/** `attempts` come in the order they were begun, and may repeat a day. */
export function dailyStats(attempts: readonly DailyAttempt[], today: string): DailyStats {
  const first = new Map(attempts.toReversed().map((attempt) => [attempt.date, attempt]));
  const runs = new Map<string, number>();
  for (const { date, late, result } of [...first.values()].sort((a, b) => (a.date < b.date ? -1 : 1)))
    if (!late && result === "won" && isDate(date)) runs.set(date, (runs.get(daysAfter(date, -1)) ?? 0) + 1);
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

export function readDailyStats(logPath: string, today: string): DailyStats {
  const summaries = [];
  for (const { logged } of dailyGames(logPath, () => true))
    if (logged.kind === "game") summaries.push(summaryOf(logged));
  return dailyStats(dailyAttempts(summaries), today);
}

export function dailyAttempts(games: readonly GameSummary[]): DailyAttempt[] {
  return games
    .toSorted(byStart)
    .flatMap(({ daily, result, shots }) => (daily ? [{ ...daily, result, shots }] : []));
}
