import { itemAt, range } from "../../core/list.ts";
import { FORMAT_1 } from "../frozen/format-1.ts";
import { formatNumbered, versionInFirstLine } from "../frozen/formats.ts";
import { type Memo, parseMemo } from "../frozen/memos.ts";
import { isAdvised } from "../kinds.ts";
import type { GameLine, LogLine } from "./log-lines.ts";
import { parseHeader } from "./parse-header.ts";
import { longestCopy } from "./repair.ts";

/** Counts the lines, other than blank ones, that no game is read from. */
export interface SkippedLines {
  skipped: number;
  /** Is handed each memo, which is neither part of a game nor skipped. */
  onMemo?(memo: Memo, id: string): void;
}

/** The lines that carry one game's id, in the order of the file. They are not yet checked. */
export interface GameLines {
  /** From 1, in the order the games started. */
  readonly number: number;
  readonly id: string;
  /** The format that its first line names. Unknown if that line is missing. */
  readonly format: number | undefined;
  readonly lines: GameLine[];
  /** Whether the game is over and its closing lines are all there. */
  readonly closed: boolean;
  /** About the memory that its lines would take. Those past `MAX_GAME_BYTES` are not kept. */
  readonly bytes: number;
}

/** The longest game there can be takes about a hundredth of this. */
export const MAX_GAME_BYTES = 16 * 2 ** 20;
const LINE_OVERHEAD = 64;

type Group = { -readonly [Key in keyof GameLines]: GameLines[Key] };

/**
 * Sorts lines into games. A closed game is handed over when the next one starts, so memory holds only
 * the unfinished ones, which come last.
 */
export function* groupLines(lines: Iterable<LogLine>, count: SkippedLines): Generator<GameLines> {
  const groups = new Groups(count);
  for (const line of lines) {
    groups.take(line);
    if (groups.done.length > 0) yield* groups.done.splice(0);
  }
  groups.settle();
  yield* groups.done;
  for (const id of [...groups.open.keys()]) yield groups.release(id);
}

/** Whether a line is unmistakably a game's, even if that game's first line is lost. */
export function isFromAGame({ id, text }: LogLine): boolean {
  const isEntry = /^[\da-z]{6}$/.test(id) && FORMAT_1.parseEntry(text) !== undefined;
  return isEntry || versionInFirstLine(text) !== undefined;
}

class Groups {
  readonly open = new Map<string, Group>();
  readonly done: GameLines[] = [];
  /** A game is known by its id and its first line, which holds its time: ids alone can collide. */
  private readonly firstLines = new Map<string, string>();
  /** The games that have had a line since the latest first line. */
  private readonly changed = new Set<Group>();
  /** The unfinished games that nobody is adding to: each line's number, and the index of its text. */
  private readonly packed = new Map<Group, Uint32Array>();
  /** Most lines recur from game to game, so each is kept once. */
  private readonly texts: string[] = [];
  private readonly indexes = new Map<string, number>();
  private games = 0;

  constructor(private readonly count: SkippedLines) {}

  take(line: LogLine): void {
    const { number, id, text } = line;
    const format = versionInFirstLine(text);
    if (format !== undefined && /^\w+$/.test(id)) this.takeFirstLine(id, format, text);
    else if (!this.open.has(id) && !this.firstLines.has(id) && isFromAGame(line)) this.start(id, undefined);
    const game = this.open.get(id);
    if (game) {
      this.unpack(game);
      game.bytes += text.length + LINE_OVERHEAD;
      if (game.bytes <= MAX_GAME_BYTES) game.lines.push({ number, text });
      this.changed.add(game);
      return;
    }
    const memo = parseMemo(text);
    if (memo) this.count.onMemo?.(memo, id);
    else this.count.skipped++;
  }

  /** Hands over the games that have closed. */
  settle(): void {
    for (const game of this.changed) {
      game.closed = isClosed(game);
      if (game.closed) this.done.push(this.release(game.id));
      else this.pack(game);
    }
    this.changed.clear();
  }

  release(id: string): GameLines {
    const game = this.open.get(id) as Group;
    this.unpack(game);
    this.open.delete(id);
    return game;
  }

  private pack(game: Group): void {
    const pairs = game.lines.splice(0).flatMap(({ number, text }) => {
      const index = this.indexes.get(text) ?? this.texts.push(text) - 1;
      this.indexes.set(text, index);
      return [number, index];
    });
    this.packed.set(game, new Uint32Array(pairs));
  }

  private unpack(game: Group): void {
    const packed = this.packed.get(game);
    if (!packed) return;
    game.lines = range(packed.length / 2).map((line) => ({
      number: itemAt(packed, 2 * line),
      text: itemAt(this.texts, itemAt(packed, 2 * line + 1)),
    }));
    this.packed.delete(game);
  }

  private takeFirstLine(id: string, format: number, text: string): void {
    this.settle();
    if (this.firstLines.get(id) === text) return;
    this.firstLines.set(id, text);
    const namesake = this.open.get(id);
    // A game whose first lines were lost is here written again, whole.
    if (namesake && namesake.format === undefined) namesake.format = format;
    else {
      if (namesake) this.done.push(this.release(id));
      this.start(id, format);
    }
  }

  private start(id: string, format: number | undefined): void {
    this.open.set(id, { number: ++this.games, id, format, lines: [], closed: false, bytes: 0 });
  }
}

/** Replaying takes far longer than reading, so only a game that was resumed or copied is replayed for this. */
function isClosed({ id, format: version, lines }: GameLines): boolean {
  const format = version === undefined ? undefined : formatNumbered(version);
  const isClosing = ({ text }: GameLine): boolean => format?.parseEntry(text)?.type === "closing";
  if (!format || !lines.some(({ text }) => format.isStatistics(text))) return false;
  const startsAgain = ({ text }: GameLine, index: number): boolean =>
    index > 0 && (format.startsResumption(text) || versionInFirstLine(text) !== undefined);
  if (!lines.some(startsAgain)) {
    const parsed = parseHeader(format, id, lines);
    const length = parsed.ok ? format.closingLength(parsed.value.header) : 0;
    if (parsed.ok && lines.slice(-length).every(isClosing)) return true;
  }
  const copy = longestCopy(format, id, lines);
  if (copy.parsed && isAdvised(copy.parsed.header)) return true;
  return copy.damage === undefined && copy.replay?.isClosed === true;
}
