import { itemAt, lastOf, range } from "../rules/list.ts";
import type { FileLine } from "../text/lines.ts";
import { longestCopy, startsResumption } from "./copies.ts";
import { CALLED_OFF, moveIn, parseEntry, resultLineOf } from "./entries.ts";
import { FORMAT, formatIn } from "./header.ts";
import type { LoggedMode } from "./logged-mode.ts";
import { type Memo, parseMemo } from "./memos.ts";
import { type GameLines, MAX_GAME_BYTES } from "./record.ts";
import { type GameLine, type LogLine, tidied } from "./tidy.ts";

/** What a reading of the log finds besides its games. */
export interface Tally {
  /** The lines, other than blank ones, that nothing is read from. */
  skipped: number;
  /** The encodings that any of those might be in, if the file as a whole is in the other. */
  readonly looksLike: { utf8: boolean; utf16: boolean };
  /** By id and time, since joined logs can hold one twice. */
  readonly memos: Map<string, Memo>;
}

type Group = { -readonly [Key in keyof GameLines]: GameLines[Key] };

const LINE_OVERHEAD = 64;

/** Whether a line is unmistakably a game's, even if that game's first line is lost. */
export function isFromAGame({ id, text }: LogLine): boolean {
  return (
    (/^[\da-z]{6}$/.test(id) && (parseEntry(text) !== undefined || moveIn(text) > 0)) ||
    formatIn(text) !== undefined
  );
}

/** Sorts lines into games. A closed game is handed over when the next one starts, so only the open ones stay in memory. */
export class GameSorter {
  readonly tally: Tally = { skipped: 0, looksLike: { utf8: false, utf16: false }, memos: new Map() };
  private readonly open = new Map<string, Group>();
  private readonly done: GameLines[] = [];
  /** A game is known by its id and its first line, which holds its time: ids alone can collide. */
  private readonly firstLines = new Map<string, string>();
  /** The games that have had a line since the latest first line. */
  private changed = new Set<Group>();
  /** Open games that nobody is adding to, as each line's number and the index of its text. Most texts recur from game to game. */
  private readonly packed = new Map<Group, Uint32Array>();
  private readonly texts: string[] = [];
  private readonly indexes = new Map<string, number>();
  private readonly closedShapes = new Set<string>();
  private games = 0;

  constructor(private readonly modes: readonly LoggedMode[]) {}

  /** Gives the games that these lines have closed. */
  take(lines: readonly FileLine[]): GameLines[] {
    for (const line of lines) for (const tidy of tidied(line)) this.takeLine(tidy);
    return this.done.splice(0);
  }

  /** Every game in these lines, each as soon as it is closed, and the open ones last. */
  *sort(lines: Iterable<FileLine>): Generator<GameLines> {
    for (const line of lines) {
      for (const tidy of tidied(line)) this.takeLine(tidy);
      if (this.done.length > 0) yield* this.done.splice(0);
    }
    yield* this.remaining();
  }

  /** The games that have not been handed over, as they stand. More lines can still be taken afterwards. */
  *remaining(wanted = (_: Pick<GameLines, "number" | "bytes">): boolean => true): Generator<GameLines> {
    for (const game of this.open.values())
      if (wanted(game)) yield { ...game, lines: [...this.linesOf(game)] };
  }

  private takeLine(line: LogLine): void {
    const { number, id, text } = line;
    const format = formatIn(text);
    if (format !== undefined && /^\w+$/.test(id)) this.takeFirstLine(id, format, text);
    else if (!this.open.has(id) && !this.firstLines.has(id) && isFromAGame(line)) this.start(id, undefined);
    const game = this.open.get(id);
    if (game) {
      if (!this.changed.has(game)) this.unpack(game);
      game.bytes += text.length + LINE_OVERHEAD;
      if (game.bytes <= MAX_GAME_BYTES) game.lines.push({ number, text });
      else this.tally.skipped++;
      this.changed.add(game);
      return;
    }
    const memo = parseMemo(text);
    if (memo) this.tally.memos.set(`${id} ${memo.time}`, structuredClone(memo));
    else this.tally.skipped++;
    // UTF-16 read as UTF-8 has zeroes between its letters. The other way round gives one long line with no ASCII.
    this.tally.looksLike.utf16 ||= /(?:[ -~]\0){3}/.test(`${id} ${text}`);
    this.tally.looksLike.utf8 ||= /[^ -~]{60}/.test(text) || id + text === "";
  }

  private takeFirstLine(id: string, format: number, text: string): void {
    for (const game of this.changed) {
      if (this.isClosed(game)) this.release(game);
      else this.pack(game);
    }
    // A new set, because in V8 a set that is emptied with `clear` keeps its old members in memory until a full garbage collection.
    this.changed = new Set();
    if (this.firstLines.get(id) === text) return;
    this.firstLines.set(id, detached(text));
    const namesake = this.open.get(id);
    // A game whose first lines were lost is here written again, whole.
    if (namesake && namesake.format === undefined) namesake.format = format;
    else {
      if (namesake) this.release(namesake);
      this.start(id, format);
    }
  }

  private start(id: string, format: number | undefined): void {
    this.open.set(id, { number: ++this.games, id, format, lines: [], bytes: 0 });
  }

  private release(game: Group): void {
    this.unpack(game);
    this.open.delete(game.id);
    this.done.push(game);
  }

  /** Replaying takes far longer than reading. So a game is taken as closed if one with the same rules and as many closing lines was. */
  private isClosed({ id, lines, format = Number.POSITIVE_INFINITY }: GameLines): boolean {
    if (format > FORMAT || !lines.findLast(({ text }) => text === CALLED_OFF || resultLineOf(text)))
      return false;
    const isOneSitting = !lines.some(
      (line, index) => index > 0 && (startsResumption(line) || formatIn(line.text) !== undefined),
    );
    const lastMove = lines.findLastIndex(({ text }) => /^\d+\. | after move /.test(text));
    const [, kind = "", ...rules] = lines.slice(0, 4).map(({ text }) => text);
    const shape =
      isOneSitting &&
      resultLineOf(lastOf(lines).text) &&
      [kind.split(" ")[1], ...rules, lines.length - lastMove].join();
    if (shape && this.closedShapes.has(shape)) return true;
    const { damage, replay } = longestCopy(this.modes, id, lines);
    const closed = damage === undefined && replay?.isClosed === true;
    if (closed && shape) this.closedShapes.add(shape);
    return closed;
  }

  private pack(game: Group): void {
    const pairs = new Uint32Array(2 * game.lines.length);
    game.lines.splice(0).forEach(({ number, text }, line) => {
      pairs[2 * line] = number;
      pairs[2 * line + 1] = this.indexes.get(text) ?? this.addText(text);
    });
    this.packed.set(game, pairs);
  }

  private addText(text: string): number {
    const [index, copy] = [this.texts.length, detached(text)];
    this.texts.push(copy);
    this.indexes.set(copy, index);
    return index;
  }

  private unpack(game: Group): void {
    game.lines = this.linesOf(game);
    this.packed.delete(game);
  }

  private linesOf(game: Group): GameLine[] {
    const packed = this.packed.get(game);
    if (!packed) return game.lines;
    return range(packed.length / 2).map((line) => ({
      number: itemAt(packed, 2 * line),
      text: itemAt(this.texts, itemAt(packed, 2 * line + 1)),
    }));
  }
}

/** A copy for keeping. In V8 a piece of a string keeps the whole string alive, which here is a chunk of the file. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}
