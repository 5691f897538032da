import { accept, type Result, refuse } from "../../core/result.ts";
import type { GameLines, SkippedLines } from "../../log/read/group-lines.ts";
import { type GameRecord, headerOf, isResumable, parseGame } from "../../log/read/parse-game.ts";
import { readGameLines, readTail } from "../../log/read/reader.ts";
import { type Checkpoint, checkpointOf } from "../../log/write/checkpoint.ts";
import { printable } from "../../text/printable.ts";
import { counted } from "../../text/words.ts";
import { noGamesText, skippedText, unreadableText } from "../messages.ts";
import { type Settings, settingsOf } from "../settings.ts";

export type Purpose = "resume" | "review";

export interface Found {
  readonly record: GameRecord;
  readonly checkpoint: Checkpoint | undefined;
}

export interface Search {
  readonly found: Result<Found, string>;
  /** What was passed over on the way. */
  readonly warnings: readonly string[];
}

/** Enough that only a log of nothing but damaged games can hide the one that is looked for. */
const CANDIDATES = 50;
const RECENT_GAMES = 5;
/** The first holds three standard games; the second, the longest game there can be, even as UTF-16. */
const RECENT_BYTES = [2 ** 14, 2 ** 18];

/** The game of that number, or else the newest that suits the purpose. Only candidates are replayed. */
export function findGame(logPath: string, purpose: Purpose, number: number | undefined): Search {
  const checkpoint = checkpointOf(logPath);
  const tally: SkippedLines = { skipped: 0 };
  const closed: GameLines[] = [];
  const open: GameLines[] = [];
  let games = 0;
  for (const grouped of readGameLines(logPath, tally)) {
    games++;
    if (number === undefined || grouped.number === number) (grouped.closed ? closed : open).push(grouped);
    if (closed.length > CANDIDATES) closed.shift();
  }

  const warnings: string[] = [];
  const conclude = (found: Search["found"]): Search => ({
    found,
    warnings: tally.skipped > 0 ? [...warnings, skippedText(tally.skipped)] : warnings,
  });
  const candidates = number === undefined && purpose === "resume" ? open : [...open, ...closed];
  for (const grouped of candidates.sort((a, b) => b.number - a.number)) {
    const record = parseGame(grouped, tally);
    if (!record) continue;
    if (record.kind !== "game") {
      if (number !== undefined) return conclude(refuse(unreadableText(record)));
      warnings.push(unreadableText(record));
    } else if (purpose === "resume" ? isResumable(record) : record.game.outcome || number !== undefined) {
      return conclude(accept({ record, checkpoint }));
    } else if (number !== undefined) {
      return conclude(refuse(`Game ${number} is finished. See it with: battleship review --game ${number}`));
    }
  }
  return conclude(refuse(nothingFound(logPath, purpose, number, games)));
}

export function noSuchGameText(logPath: string, number: number, games: number): string {
  if (number <= games) return `Game ${number} never began: its header lines were cut short.`;
  return `There is no game ${number}: ${printable(logPath)} holds ${counted(games, "game")}.`;
}

function nothingFound(logPath: string, purpose: Purpose, number: number | undefined, games: number): string {
  if (games === 0) return noGamesText(logPath);
  if (number !== undefined) return noSuchGameText(logPath, number, games);
  return purpose === "resume"
    ? `No unfinished game in ${printable(logPath)}. Run battleship to start one.`
    : `No finished game in ${printable(logPath)}. Review an unfinished one with --game N, or go on with: battleship resume`;
}

export interface Recent {
  readonly lastSettings: Settings | undefined;
  readonly unfinished: Found | undefined;
}

/** What the welcome screen offers, from the log's tail alone. */
export function recentGames(logPath: string): Recent {
  const checkpoint = checkpointOf(logPath);
  let recent: GameLines[] = [];
  for (const bytes of RECENT_BYTES) {
    const tail = readTail(logPath, bytes);
    recent = tail.games.filter(({ format }) => format !== undefined).slice(0, RECENT_GAMES);
    if (recent.length > 0 || tail.wholeLog) break;
  }
  const header = recent[0] && headerOf(recent[0]);
  const open = recent.find((grouped) => !grouped.closed);
  const record = open && parseGame(open, { skipped: 0 });
  return {
    lastSettings: header && settingsOf(header),
    unfinished: record?.kind === "game" && !record.game.outcome ? { record, checkpoint } : undefined,
  };
}
