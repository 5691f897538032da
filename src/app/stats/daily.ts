import { dateFault, dayBefore } from "../common/dates.ts";
import { dailyGames } from "../games/find-daily.ts";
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
    if (!late && result === "won" && !dateFault(date, date))
      runs.set(date, (runs.get(dayBefore(date)) ?? 0) + 1);
  const todays = first.get(today);
  return {
    played: [...first.values()].filter(({ result }) => result !== "unfinished").length,
    streak: todays?.result === "lost" ? 0 : (runs.get(today) ?? runs.get(dayBefore(today)) ?? 0),
    longestStreak: Math.max(0, ...runs.values()),
    today: todays ? { result: todays.result, shots: todays.shots } : null,
  };
}

export function readDailyStats(logPath: string, today: string): DailyStats {
  const summaries = [...dailyGames(logPath, undefined)].map((record) => summaryOf(record));
  return dailyStats(dailyAttempts(summaries.sort((a, b) => a.number - b.number)), today);
}

export function dailyAttempts(games: readonly GameSummary[]): DailyAttempt[] {
  return games.flatMap(({ daily, result, shots }) => (daily ? [{ ...daily, result, shots }] : []));
}
