import { accept, type Result, refuse } from "../../core/result.ts";
import { isAdvised } from "../../log/kinds.ts";
import type { GameLines, SkippedLines } from "../../log/read/group-lines.ts";
import { type GameRecord, isResumable, parseGame } from "../../log/read/parse-game.ts";
import { readGameLines } from "../../log/read/reader.ts";
import { type Checkpoint, checkpointOf } from "../../log/write/checkpoint.ts";
import { printable } from "../../text/printable.ts";
import { counted } from "../../text/words.ts";
import { commandLine, type LogFile, noGamesText } from "../common/log-file.ts";
import { skippedText, unreadableText } from "../common/messages.ts";

export type Purpose = "resume" | "review";

export interface FoundGame {
  readonly record: GameRecord;
  readonly checkpoint: Checkpoint | undefined;
  /** Whether it was asked for by number, and so may not be the newest. */
  readonly numbered: boolean;
}

export interface SearchResult {
  readonly found: Result<FoundGame, string>;
  /** What was passed over on the way. */
  readonly warnings: readonly string[];
}

/** Enough that only a log of nothing but damaged games can hide the one that is looked for. */
const CANDIDATES = 50;

/** The game of that number, or else the newest that suits the purpose. Only candidates are replayed. */
export function findGame(
  log: LogFile,
  purpose: Purpose,
  number: number | undefined,
  onGame?: (games: number) => void,
): SearchResult {
  const checkpoint = checkpointOf(log.path);
  const count: SkippedLines = { skipped: 0 };
  const closed: GameLines[] = [];
  const open: GameLines[] = [];
  let games = 0;
  for (const grouped of readGameLines(log.path, count)) {
    games++;
    onGame?.(games);
    if (number === undefined || grouped.number === number) (grouped.closed ? closed : open).push(grouped);
    if (closed.length > CANDIDATES) closed.shift();
  }

  const warnings: string[] = [];
  const conclude = (found: SearchResult["found"]): SearchResult => ({
    found,
    warnings: count.skipped > 0 ? [...warnings, skippedText(count.skipped)] : warnings,
  });
  const candidates = number === undefined && purpose === "resume" ? open : [...open, ...closed];
  for (const grouped of candidates.sort((a, b) => b.number - a.number)) {
    const record = parseGame(grouped, count);
    if (!record) continue;
    if (record.kind !== "game") {
      if (number !== undefined) return conclude(refuse(unreadableText(record)));
      warnings.push(unreadableText(record));
    } else if (purpose === "review" && isAdvised(record.header)) {
      if (number !== undefined)
        return conclude(refuse(`Game ${number} was played elsewhere, so there is no fleet to review.`));
    } else if (purpose === "resume" ? isResumable(record) : record.game.outcome || number !== undefined) {
      return conclude(accept({ record, checkpoint, numbered: number !== undefined }));
    } else if (number !== undefined) {
      return conclude(
        refuse(
          `Game ${number} is finished.${isAdvised(record.header) ? "" : ` See it with: ${commandLine(log, `review --game ${number}`)}`}`,
        ),
      );
    }
  }
  return conclude(refuse(nothingFound(log, purpose, number, games)));
}

export function noSuchGameText(log: LogFile, number: number, games: number): string {
  if (number <= games) return `Game ${number} never began: its header lines were cut short.`;
  return `There is no game ${number}: ${printable(log.path)} holds ${counted(games, "game")}.`;
}

function nothingFound(log: LogFile, purpose: Purpose, number: number | undefined, games: number): string {
  if (games === 0) return noGamesText(log);
  if (number !== undefined) return noSuchGameText(log, number, games);
  return purpose === "resume"
    ? `No unfinished game in ${printable(log.path)}. Start one with: ${commandLine(log)}`
    : `No finished game in ${printable(log.path)}. Review an unfinished one with --game N, or go on with: ${commandLine(log, "resume")}`;
}
