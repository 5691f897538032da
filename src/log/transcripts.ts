import type { Line } from "../text/lines.ts";
import { isLastLineOfGame, parseEntry } from "./entries.ts";
import { formatVersionOf, LOG_FORMAT } from "./opening.ts";

/** A longer line is another program's. */
export const MAX_LINE_BYTES = 64 * 1024;

export interface GameLine {
  readonly number: number;
  /** Without the id. */
  readonly text: string;
}

/** One game's lines, sorted out from the rest of the file but not yet checked. */
export interface Transcript {
  /** From 1, in the order the games started. */
  readonly number: number;
  readonly id: string;
  /** Unknown if the game's first line is missing. */
  readonly format: number | undefined;
  readonly lines: GameLine[];
  closed: boolean;
}

export interface Tally {
  /** Lines, other than blank ones, that are part of no game. */
  skipped: number;
}

/** How the lines of a game begin. Anything else after an id is somebody's note. */
const OURS =
  /^(?:\d+\. |Player[12] |Resumed |Rules: |Fleet: |Opponent: |Shooter: |Seed: |First: |Sealed |Placement: )/;

/** What a crash can leave at the end of a line: half a character, or zeroes. */
function withoutDebris(line: string): string {
  let end = line.length;
  while (line[end - 1] === "\0" || line[end - 1] === "\ufffd") end--;
  return line.slice(0, end);
}

export function splitId(line: string): { id: string; text: string } | undefined {
  const trimmed = withoutDebris(line).trim();
  const space = trimmed.indexOf(" ");
  return space < 0 ? undefined : { id: trimmed.slice(0, space), text: trimmed.slice(space + 1) };
}

/**
 * Sorts lines into games. A closed game is given up when the next one starts, so memory holds only
 * the unfinished ones, which come last. A game that stands twice, as in joined logs, is read once.
 */
export function* transcriptsOf(lines: Iterable<Line>, tally: Tally): Generator<Transcript> {
  const open = new Map<string, Transcript>();
  const firstLines = new Map<string, string>();
  /** For a game that is being repeated, how many of its lines have come again. */
  const repeats = new Map<string, number>();
  const closed: Transcript[] = [];
  let games = 0;

  for (const line of lines) {
    const { id, text } = splitId(line.text) ?? { id: "", text: "" };
    const format = text.startsWith("Battleship") ? formatVersionOf(text) : undefined;
    const opens = format === undefined ? !firstLines.has(id) && isOrphan(text) : firstLines.get(id) !== text;
    if (opens && /^\w+$/.test(id)) {
      const namesake = open.get(id);
      if (namesake && !namesake.closed) yield namesake;
      for (const done of closed.splice(0)) {
        open.delete(done.id);
        yield done;
      }
      firstLines.set(id, text);
      repeats.delete(id);
      open.set(id, { number: ++games, id, format, lines: [{ number: line.number, text }], closed: false });
      continue;
    }
    const game = open.get(id);
    if (game && game.format !== LOG_FORMAT) continue;
    if (game && format !== undefined) repeats.set(id, 0);
    if (!game || isRepeat(repeats, game, text) || !OURS.test(text)) {
      if (line.overlong || line.text.trim() !== "") tally.skipped++;
      continue;
    }
    game.lines.push({ number: line.number, text });
    if (!game.closed && isLastLineOfGame(text)) {
      game.closed = true;
      closed.push(game);
    }
  }
  yield* open.values();
}

function isOrphan(text: string): boolean {
  return OURS.test(text) && parseEntry(text) !== undefined;
}

function isRepeat(repeats: Map<string, number>, game: Transcript, text: string): boolean {
  const seen = repeats.get(game.id);
  if (seen === undefined || game.lines[seen]?.text !== text) return false;
  repeats.set(game.id, seen + 1);
  return true;
}
