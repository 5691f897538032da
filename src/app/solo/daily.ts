import { logSize } from "../../log/access.ts";
import { type GameRecord, headerOf, parseGame } from "../../log/read/parse-game.ts";
import { readGameLines } from "../../log/read/reader.ts";
import { checkpointOf } from "../../log/write/checkpoint.ts";
import type { FoundGame } from "../history/find-game.ts";
import { type GameSummary, summaryOf } from "../history/game-summary.ts";
import { dateFault, dayBefore } from "./dates.ts";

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

/** The first attempt at that day's board, if there has been one. */
export function findDaily(logPath: string, date: string): FoundGame | undefined {
  const checkpoint = checkpointOf(logPath);
  const [record] = [...dailyGames(logPath, date)].sort((a, b) => a.number - b.number);
  return record && { record, checkpoint, numbered: true };
}

/** Other games are not replayed. */
function* dailyGames(logPath: string, date: string | undefined): Generator<GameRecord> {
  // The menu asks before any game has opened a pipe, which has no size.
  if (logSize(logPath) === 0) return;
  for (const grouped of readGameLines(logPath, { skipped: 0 })) {
    const header = headerOf(grouped);
    const logged = header?.kind === "daily" && header.date === (date ?? header.date) && parseGame(grouped);
    if (logged && logged.kind === "game") yield logged;
  }
}
