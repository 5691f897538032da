import { Pacer } from "../engine/pacer.ts";
import type { LoggedMode, PastGames } from "../log/logged-mode.ts";
import {
  type GameLines,
  type GameRecord,
  parseGame,
  type RecentGame,
  recentGames,
  unreadableText,
} from "../log/record.ts";
import { GameSorter } from "../log/sorter.ts";
import type { GameSummary } from "../log/summary.ts";
import { type LogLine, tidied } from "../log/tidy.ts";
import { printable } from "../text/printable.ts";
import { shellWord } from "../text/shell.ts";
import { counted } from "../text/words.ts";
import { Bookmarks } from "./bookmarks.ts";
import { errorCode } from "./files.ts";
import { Indexer, type LogIndex } from "./indexer.ts";
import { Journal } from "./journal.ts";
import { type Checkpoint, LogFile } from "./log-file.ts";

export const DEFAULT_LOG = "battleship.log";
export const LOG_VARIABLE = "BATTLESHIP_LOG";

/** The log in use, and how to name it in a command that the person is told to type. */
export interface LogPlace {
  readonly path: string;
  /** What the person types to run the program. */
  readonly program: string;
  /** Whether only `--log` leads to it. */
  readonly needsFlag: boolean;
  /** Why it must not be used, if it is the person's chosen history and is missing. */
  readonly away?: string | undefined;
}

/** The first stretch that is read from the end. It holds two standard games. */
const TAIL_BYTES = 2 ** 14;

/** The log as games. It is read in three ways: as an index that all of a run shares, game by game, and newest first. */
export class GameLog implements PastGames {
  readonly file: LogFile;
  private readonly bookmarks: Bookmarks;
  private readonly indexer: Indexer;
  /** How far the log had been read when a game's lines were loaded. Whatever follows may be another process's move. */
  private readonly loadedAt = new WeakMap<GameRecord["lines"], Checkpoint | undefined>();
  readonly pacer = new Pacer();

  constructor(
    readonly place: LogPlace,
    readonly modes: readonly LoggedMode[],
  ) {
    this.file = new LogFile(place.path);
    this.bookmarks = new Bookmarks(this.file);
    this.indexer = new Indexer(this.file, modes, this.bookmarks);
  }

  get path(): string {
    return this.place.path;
  }

  /** A command line that works as printed. */
  command(words = ""): string {
    const { path, program, needsFlag } = this.place;
    const rest = [words, needsFlag && `--log ${shellWord(path)}`].filter(Boolean).join(" ");
    // npm keeps flags for itself unless they follow two dashes, and PowerShell drops those unless they are quoted.
    return [program, program.startsWith("npm ") && rest.includes("--") && '"--"', rest]
      .filter(Boolean)
      .join(" ");
  }

  /** Why no game can start, if none can. */
  fault(): string | undefined {
    const fault = this.place.away ? undefined : this.file.fault();
    return (
      this.place.away ??
      (fault && printable(`Cannot open the log ${this.path}: ${fault}. Choose another with --log FILE.`))
    );
  }

  /** What a reading passed over, in words. */
  passedOver({ unreadable, tally }: Pick<LogIndex, "unreadable" | "tally">): string[] {
    const skipped = `Skipped ${counted(tally.skipped, "line")}: notes, repeats or pieces of lines.`;
    const isMixed = this.file.encoding === "utf-8" ? tally.looksLike.utf16 : tally.looksLike.utf8;
    const advice = ` Some may be in another encoding, which this mends: ${this.command("convert")}`;
    return [
      ...unreadable.map(unreadableText),
      ...(tally.skipped > 0 ? [skipped + (isMixed ? advice : "")] : []),
    ];
  }

  /** The log as it is now. Only what has been added since the last call is read. */
  index(onGame?: (games: number) => void): Promise<LogIndex> {
    return this.indexer.catchUp((games) => {
      onGame?.(games);
      return this.pacer.pause();
    });
  }

  /** For what can do without them, such as a record or a streak: a log that cannot be read has no games. */
  async summaries(): Promise<readonly GameSummary[]> {
    try {
      return (await this.index()).games;
    } catch (error) {
      if (errorCode(error) === undefined) throw error;
      return [];
    }
  }

  /** Those games of the index in full. It holds the lines of open ones, and the others are read again. */
  load(wanted: readonly GameSummary[]): GameRecord[] {
    const summaryFor = ({ header, replay }: GameRecord): GameSummary | undefined =>
      wanted.find(
        (game) =>
          game.header.id === header.id &&
          game.header.started === header.started &&
          game.resumable === !replay.isClosed,
      );
    const isWanted = ({ number }: Pick<GameLines, "number">): boolean =>
      wanted.some((game) => game.number === number);
    const open = [...(this.indexer.stop?.sorter.remaining(isWanted) ?? [])]
      .map((grouped) => parseGame(this.modes, grouped))
      .filter((logged) => logged?.kind === "game");
    const closed = wanted.filter((game) => !open.some((record) => summaryFor(record) === game));
    const read = this.loadByIds(
      closed.map(({ header }) => header.id),
      (record) => closed.some((game) => summaryFor(record) === game),
    );
    return wanted.flatMap((game) => {
      const record = [...open, ...read].find((found) => summaryFor(found) === game);
      if (record) this.loadedAt.set(record.lines, this.indexer.stop?.checkpoint);
      return record ? [{ ...record, number: game.number }] : [];
    });
  }

  /** For each id, the first game that has it and `suits`. This needs no index, so the games' numbers mean nothing. */
  loadByIds(ids: readonly string[], suits: (record: GameRecord) => boolean): GameRecord[] {
    const found: GameRecord[] = [];
    const missing = [...ids];
    // The way to a game passes those just before it, so the last is fetched first.
    for (const { id, offset } of ids.length > 0 ? this.bookmarks.find(ids).reverse() : []) {
      for (const grouped of missing.includes(id)
        ? new GameSorter(this.modes).sort(this.file.lines(offset))
        : []) {
        const logged = missing.includes(grouped.id) ? parseGame(this.modes, grouped) : undefined;
        if (logged?.kind !== "game" || !suits(logged)) continue;
        found.push(logged);
        missing.splice(missing.indexOf(grouped.id), 1);
        if (!missing.includes(id)) break;
      }
    }
    return found;
  }

  /** The games that start in the log's last `bytes`. It needs no index, and reads only as far back as it is asked to go. */
  newestFirst(bytes: number): Iterable<RecentGame> {
    return recentGames(this.modes, this.linesBackwards(bytes));
  }

  /** For a game that `load` gave. */
  reopen({ header, lines, replay }: GameRecord, opening: string[]): Journal {
    const checkpoint = this.loadedAt.get(lines) ?? this.file.checkpoint();
    return new Journal(this.file, header.id, opening, {
      lines: lines.map(({ text }) => text),
      lastMove: replay.progress,
      checkpoint,
    });
  }

  /** Lines can be decoded only forwards, so ever longer tails are read. A log that cannot be read has none. */
  private *linesBackwards(limit: number): Generator<LogLine> {
    const { size } = this.file;
    try {
      for (let bytes = 0, given = 0; bytes < Math.min(limit, size); ) {
        bytes = Math.min(limit, 4 * bytes || TAIL_BYTES);
        // An even offset keeps UTF-16 in step. The line that it falls in is cut, and is left for the next tail.
        const start = Math.max(0, size - bytes - (size % 2));
        const lines = [...this.file.lines(start, size)].slice(Number(start > 0)).reverse();
        for (const line of lines.slice(given)) yield* tidied(line).reverse();
        given = lines.length;
      }
    } catch (error) {
      if (errorCode(error) === undefined) throw error;
    }
  }
}
