import type { FileLine } from "../../text/lines.ts";
import { isLastLineOfGame, parseEntry } from "../entries.ts";
import { formatVersionOf, LOG_FORMAT } from "../header.ts";
import { LineStore, StringPool } from "./line-store.ts";

/** A longer line is another program's. */
export const MAX_LINE_BYTES = 64 * 1024;

/** One game's lines, sorted out from the rest of the file but not yet checked. */
export interface GameLines {
  /** From 1, in the order the games started. */
  readonly number: number;
  readonly id: string;
  /** Unknown if the game's first line is missing. */
  readonly format: number | undefined;
  readonly lines: LineStore;
  readonly closed: boolean;
}

export interface SkippedLines {
  /** Lines, other than blank ones, that are part of no game. */
  skipped: number;
}

interface Gathering extends GameLines {
  closed: boolean;
  /** While the game stands a second time, as in joined logs, how many of its lines have come again. */
  repeated: number | undefined;
}

/** How the lines of a game begin. Anything else after an id is somebody's note. */
const OURS =
  /^(?:\d+\. |Player[12] |Resumed |Rules: |Fleet: |Opponent: |Shooter: |Seed: |First: |Sealed |Placement: )/;

export function splitId(line: string): { id: string; text: string } {
  const trimmed = withoutDebris(line).trim();
  const space = trimmed.indexOf(" ");
  return { id: trimmed.slice(0, Math.max(0, space)), text: trimmed.slice(space + 1) };
}

/**
 * Sorts lines into games. A closed game is given up when the next one starts, so memory holds only
 * the unfinished ones, which come last.
 */
export function* groupLines(lines: Iterable<FileLine>, tally: SkippedLines): Generator<GameLines> {
  const sorter = new Sorter(tally);
  for (const line of lines) {
    sorter.take(line);
    if (sorter.done.length > 0) yield* sorter.done.splice(0);
  }
  yield* sorter.open.values();
}

class Sorter {
  readonly open = new Map<string, Gathering>();
  readonly done: GameLines[] = [];
  /** A game is known by its id and its first line, which holds its time: ids alone can collide. */
  private readonly firstLines = new Map<string, string>();
  /** The games that have had a line since the latest one started. */
  private readonly stirred = new Set<Gathering>();
  private readonly phrasebook = new StringPool();
  private games = 0;

  constructor(private readonly tally: SkippedLines) {}

  take({ number, text: whole, overlong }: FileLine): void {
    const { id, text } = splitId(whole);
    const format = text.startsWith("Battleship") && /^\w+$/.test(id) ? formatVersionOf(text) : undefined;
    const starts =
      format === undefined
        ? !this.firstLines.has(id) && isOrphan(id, text)
        : this.firstLines.get(id) !== text;
    const game = starts ? this.start(id, format, text) : this.open.get(id);
    if (game && !starts && game.format !== LOG_FORMAT) return;
    if (game && !starts && format !== undefined) game.repeated = 0;
    if (!game || !(format !== undefined || OURS.test(text)) || this.isRepeat(game, text)) {
      if (overlong || text !== "") this.tally.skipped++;
      return;
    }
    game.lines.unpack().push({ number, text });
    game.closed ||= isLastLineOfGame(text);
    this.stirred.add(game);
  }

  private start(id: string, format: number | undefined, firstLine: string): Gathering {
    const namesake = this.open.get(id);
    // A game whose header was lost gives way to its whole self, written again.
    const replaced = namesake?.format === undefined ? namesake : undefined;
    if (replaced) this.tally.skipped += replaced.lines.all.length;
    else if (namesake) this.done.push(namesake);
    for (const game of this.stirred) {
      if (game === namesake) continue;
      if (!game.closed) game.lines.pack();
      else if (this.open.delete(game.id)) this.done.push(game);
    }
    this.stirred.clear();
    const number = replaced?.number ?? ++this.games;
    const game: Gathering = {
      number,
      id,
      format,
      lines: new LineStore(this.phrasebook),
      closed: false,
      repeated: undefined,
    };
    this.firstLines.set(id, firstLine);
    this.open.set(id, game);
    return game;
  }

  /** Where two copies of a game part ways, a finished first one stands, and otherwise the later one goes on. */
  private isRepeat(game: Gathering, text: string): boolean {
    if (game.repeated === undefined) return false;
    const lines = game.lines.unpack();
    if (game.closed || lines[game.repeated]?.text === text) {
      game.repeated++;
      return true;
    }
    this.tally.skipped += lines.splice(game.repeated).length;
    game.repeated = undefined;
    return false;
  }
}

/** A line that is unmistakably a game's, though that game never opened. */
function isOrphan(id: string, text: string): boolean {
  return /^[\da-z]{6}$/.test(id) && OURS.test(text) && parseEntry(text) !== undefined;
}

/** What a crash can leave at the end of a line: half a character, or zeroes. */
function withoutDebris(line: string): string {
  let end = line.length;
  while (line[end - 1] === "\0" || line[end - 1] === "\ufffd") end--;
  return line.slice(0, end);
}
