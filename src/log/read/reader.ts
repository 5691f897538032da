import { sniffEncoding } from "../../text/encoding.ts";
import { errorCode, fileChunks, readBytes, readChunks } from "../../text/files.ts";
import { isPipeInPlay, peek } from "../access.ts";
import { parseMemo } from "../frozen/memos.ts";
import { type GameLines, groupLines, isFromAGame, type SkippedLines } from "./group-lines.ts";
import { logLines } from "./log-lines.ts";
import { type LoggedGame, parseGame } from "./parse-game.ts";

/** Streams the whole log, finished games first. A missing log is an empty one. */
export function* readGameLines(path: string, count: SkippedLines): Generator<GameLines> {
  try {
    if (!isPipeInPlay(path)) yield* groupLines(logLines(fileChunks(path)), count);
  } catch (error) {
    if (errorCode(error) !== "ENOENT") throw error;
  }
}

export function* readGames(path: string, count: SkippedLines): Generator<LoggedGame> {
  for (const grouped of readGameLines(path, count)) {
    const logged = parseGame(grouped, count);
    if (logged) yield logged;
  }
}

export interface Tail {
  /** The games that start in the tail, newest first. Their game and line numbers count from the tail. */
  readonly games: readonly GameLines[];
  readonly wholeLog: boolean;
}

export function readTail(path: string, bytes: number): Tail {
  const read = (fd: number, size: number): Tail => {
    // An even offset keeps UTF-16 in step.
    const start = Math.max(0, size - bytes - (size % 2));
    const encoding = sniffEncoding(readBytes(fd, 0, 4), 0, "utf8");
    const lines = logLines(readChunks(fd, start), encoding);
    const games = [...groupLines(lines, { skipped: 0 })].sort((a, b) => b.number - a.number);
    return { games, wholeLog: start === 0 };
  };
  return peek(path, read, { games: [], wholeLog: true });
}

export function holdsAGame(chunks: Iterable<Buffer>): boolean {
  for (const line of logLines(chunks)) if (isFromAGame(line) || parseMemo(line.text)) return true;
  return false;
}
