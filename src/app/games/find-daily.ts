import { accept, type Result, refuse } from "../../core/result.ts";
import { logSize } from "../../log/access.ts";
import { dailyDateIn } from "../../log/frozen/format-2.ts";
import { type GameRecord, type LoggedGame, parseGame } from "../../log/read/parse-game.ts";
import { readGameLines } from "../../log/read/reader.ts";
import { checkpointOf } from "../../log/write/checkpoint.ts";
import { daysAfter } from "../common/dates.ts";
import { unreadableText } from "../common/messages.ts";
import type { FoundGame } from "./find-game.ts";

export interface DailySearch {
  /** The first attempt at the day's board, if there has been one, or the damage that hides it. */
  readonly attempt: Result<FoundGame, string> | undefined;
  readonly dayBeforeUnfinished: boolean;
}

export function findDaily(logPath: string, date: string, onGame?: (games: number) => void): DailySearch {
  const checkpoint = checkpointOf(logPath);
  const dayBefore = daysAfter(date, -1);
  const all = [...dailyGames(logPath, (day) => day === date || day === dayBefore, onGame)];
  const firstOn = (day: string): GameRecord | undefined =>
    all
      .flatMap((each) => (each.date === day && each.logged.kind === "game" ? [each.logged] : []))
      .sort((a, b) => byStart({ ...a.header, number: a.number }, { ...b.header, number: b.number }))[0];
  const [record, before] = [firstOn(date), firstOn(dayBefore)];
  const damaged = all.find((each) => each.date === date && each.logged.kind !== "game")?.logged;
  const fault =
    damaged &&
    damaged.kind !== "game" &&
    `${unreadableText(damaged)} It is your attempt at the daily of ${date}: mend or remove its lines to go on.`;
  return {
    attempt: record ? accept({ record, checkpoint, numbered: true }) : fault ? refuse(fault) : undefined,
    dayBeforeUnfinished: before !== undefined && !before.game.outcome,
  };
}

/** By the clock, since joined logs need not be in order. */
export function byStart(
  a: { started: string; number: number },
  b: { started: string; number: number },
): number {
  return a.started === b.started ? a.number - b.number : a.started < b.started ? -1 : 1;
}

/** It reads the whole log, but replays only the dailies that are `wanted`. */
export function* dailyGames(
  logPath: string,
  wanted: (date: string) => boolean,
  onGame?: (games: number) => void,
): Generator<{ date: string; logged: LoggedGame }> {
  // The menu asks before any game has opened a pipe, which has no size.
  if (logSize(logPath) === 0) return;
  for (const grouped of readGameLines(logPath, { skipped: 0 })) {
    onGame?.(grouped.number);
    const date = grouped.lines.map(({ text }) => dailyDateIn(text)).find(Boolean);
    const logged = date && wanted(date) && parseGame(grouped);
    if (date && logged) yield { date, logged };
  }
}
