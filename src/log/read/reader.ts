import { sniffEncoding } from "../../text/encoding.ts";
import { errorCode, fileChunks, readBytes, readChunks } from "../../text/files.ts";
import { splitLines } from "../../text/lines.ts";
import { peek } from "../access.ts";
import { formatVersionOf } from "../header.ts";
import { type GameLines, groupLines, MAX_LINE_BYTES, type SkippedLines, splitId } from "./group-lines.ts";
import { type LoggedGame, parseGame } from "./parse-game.ts";

/** Streams the whole log, finished games first. A missing log is an empty one. */
export function* readGameLines(path: string, tally: SkippedLines): Generator<GameLines> {
  try {
    yield* groupLines(splitLines(fileChunks(path), MAX_LINE_BYTES), tally);
  } catch (error) {
    if (errorCode(error) !== "ENOENT") throw error;
  }
}

export function* readGames(path: string, tally: SkippedLines): Generator<LoggedGame> {
  for (const grouped of readGameLines(path, tally)) {
    const logged = parseGame(grouped, tally);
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
    const lines = splitLines(readChunks(fd, start), MAX_LINE_BYTES, encoding);
    const games = [...groupLines(lines, { skipped: 0 })].sort((a, b) => b.number - a.number);
    return { games, wholeLog: start === 0 };
  };
  return peek(path, read, { games: [], wholeLog: true });
}

export function holdsAGame(chunks: Iterable<Buffer>): boolean {
  for (const { text } of splitLines(chunks, MAX_LINE_BYTES)) {
    if (formatVersionOf(splitId(text).text) !== undefined) return true;
  }
  return false;
}
