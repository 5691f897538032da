import { logSize } from "../../log/access.ts";
import { type GameRecord, headerOf, parseGame } from "../../log/read/parse-game.ts";
import { readGameLines } from "../../log/read/reader.ts";
import { checkpointOf } from "../../log/write/checkpoint.ts";
import type { FoundGame } from "./find-game.ts";

/** The first attempt at that day's board, if there has been one. */
export function findDaily(logPath: string, date: string): FoundGame | undefined {
  const checkpoint = checkpointOf(logPath);
  const [record] = [...dailyGames(logPath, date)].sort((a, b) => a.number - b.number);
  return record && { record, checkpoint, numbered: true };
}

/** Other games are not replayed. */
export function* dailyGames(logPath: string, date: string | undefined): Generator<GameRecord> {
  // The menu asks before any game has opened a pipe, which has no size.
  if (logSize(logPath) === 0) return;
  for (const grouped of readGameLines(logPath, { skipped: 0 })) {
    const header = headerOf(grouped);
    const logged = header?.kind === "daily" && header.date === (date ?? header.date) && parseGame(grouped);
    if (logged && logged.kind === "game") yield logged;
  }
}
