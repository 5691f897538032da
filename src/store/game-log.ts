import { Pacer } from "../engine/pacer.ts";
import type { LoggedMode } from "../log/logged-mode.ts";
import type { Memo } from "../log/memos.ts";
import {
  type GameLines,
  type GameRecord,
  parseGame,
  type UnreadableGame,
  unreadableText,
} from "../log/record.ts";
import { GameSorter, type Tally } from "../log/sorter.ts";
import { type GameSummary, markRepeats, summaryOf } from "../log/summary.ts";
import type { LogLine } from "../log/tidy.ts";
import { MAX_LINE_LENGTH, tidied } from "../log/tidy.ts";
import { sum } from "../rules/list.ts";
import { LineSplitter, splitLines } from "../text/lines.ts";
import { printable } from "../text/printable.ts";
import { shellWord } from "../text/shell.ts";
import { counted } from "../text/words.ts";
import { errorCode } from "./files.ts";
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

/** All that one pass over the log keeps. */
export interface LogIndex {
  /** In the order that they started. */
  readonly games: readonly GameSummary[];
  readonly unreadable: readonly UnreadableGame[];
  /** Oldest first. */
  readonly memos: readonly Memo[];
  readonly tally: Pick<Tally, "skipped" | "garbled">;
}

/** What a game's lines came to. Open games are summed up again only when `bytes` has changed. */
interface Entry {
  readonly summary: GameSummary | UnreadableGame | undefined;
  readonly skipped: number;
  readonly bytes: number;
}

/** A pass over the log, which can be taken up again when the log has grown. */
interface Pass {
  readonly splitter: LineSplitter;
  readonly sorter: GameSorter;
  /** By the game's number. */
  readonly entries: Map<number, Entry>;
  /** Where it has stopped. It cannot go on from inside a line. */
  stop?: { readonly checkpoint: Checkpoint; readonly index: LogIndex; readonly inLine: boolean };
}

/** The log as games: one pass that every question in a run shares, the tail for starting a game, and journals to write with. */
export class GameLog {
  readonly file: LogFile;
  private pass: Pass | undefined;
  private reading: Promise<unknown> = Promise.resolve();
  readonly pacer = new Pacer();

  constructor(
    readonly place: LogPlace,
    readonly modes: readonly LoggedMode[],
  ) {
    this.file = new LogFile(place.path);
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
    const garbled = ` Some may be in another encoding, which this mends: ${this.command("convert")}`;
    return [
      ...unreadable.map(unreadableText),
      ...(tally.skipped > 0 ? [skipped + (tally.garbled ? garbled : "")] : []),
    ];
  }

  /** Streams every game from `start` on. Closed games come first. */
  *games(sorter = new GameSorter(this.modes), start = 0): Generator<GameLines> {
    const splitter = new LineSplitter(MAX_LINE_LENGTH, start > 0 ? this.file.encoding : undefined);
    for (const chunk of this.file.read(start)) yield* sorter.take(splitter.push(chunk));
    yield* sorter.take(splitter.end());
    yield* sorter.remaining();
  }

  /** The games that start in the log's last `bytes`, newest first. A log that cannot be read has none. */
  tail(bytes: number): GameLines[] {
    const games = this.fromTail(bytes, (start) => [...this.games(undefined, start)]);
    return games.filter(({ format }) => format !== undefined).sort((a, b) => b.number - a.number);
  }

  /** The lines in the log's last `bytes`, not sorted into games. A log that cannot be read has none. */
  lastLines(bytes: number): LogLine[] {
    return this.fromTail(bytes, (start) =>
      [...splitLines(this.file.read(start), MAX_LINE_LENGTH, this.file.encoding)].flatMap(tidied),
    );
  }

  /** The log as it is now. Only what has been added since the last call is read. */
  index(onGame?: (games: number) => void): Promise<LogIndex> {
    const index = this.reading.then(() => this.catchUp(onGame));
    this.reading = index.catch(() => undefined);
    return index;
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

  /** Those games of the index in full. Closed ones are read again, from as short a tail as holds them. */
  load(wanted: readonly GameSummary[]): GameRecord[] {
    const found = new Map<GameSummary, GameRecord>();
    const take = (games: Iterable<GameLines>): void => {
      for (const grouped of games) {
        if (found.size === wanted.length) return;
        const namesakes = wanted.filter((game) => game.header.id === grouped.id && !found.has(game));
        const record = namesakes.length > 0 ? parseGame(this.modes, grouped) : undefined;
        if (record?.kind !== "game") continue;
        const summary = namesakes.find((game) => game.header.started === record.header.started);
        if (summary?.resumable === !record.replay.isClosed)
          found.set(summary, { ...record, number: summary.number });
      }
    };
    take(this.pass?.sorter.remaining(({ number }) => wanted.some((game) => game.number === number)) ?? []);
    // Wanted games are usually the latest, so the end of the file is read first. Each is allowed 16 KiB, twice a standard game.
    for (const bytes of [2 ** 14 * (wanted.length + 3), 2 ** 20])
      if (found.size < wanted.length) take(this.tail(bytes));
    if (found.size < wanted.length) take(this.games());
    return wanted.flatMap((summary) => found.get(summary) ?? []);
  }

  /** For a game that has just been loaded. */
  reopen({ header, lines, replay }: GameRecord, opening: string[]): Journal {
    const checkpoint = this.pass?.stop?.checkpoint ?? this.file.checkpoint();
    return new Journal(this.file, header.id, opening, {
      lines: lines.map(({ text }) => text),
      lastMove: replay.progress,
      checkpoint,
    });
  }

  private fromTail<Item>(bytes: number, read: (start: number) => Item[]): Item[] {
    const { size } = this.file;
    try {
      // An even offset keeps UTF-16 in step.
      return size > 0 ? read(Math.max(0, size - bytes - (size % 2))) : [];
    } catch (error) {
      if (errorCode(error) === undefined) throw error;
      return [];
    }
  }

  private async catchUp(onGame?: (games: number) => void): Promise<LogIndex> {
    const { file, modes } = this;
    const { stop } = this.pass ?? {};
    const hasOnlyGrown = stop !== undefined && file.continues(stop.checkpoint);
    if (hasOnlyGrown && file.size === stop.checkpoint.offset) return stop.index;
    const earlier = hasOnlyGrown && !stop.inLine && stop.checkpoint.offset > 0 ? this.pass : undefined;
    const pass: Pass = earlier ?? {
      splitter: new LineSplitter(MAX_LINE_LENGTH),
      sorter: new GameSorter(modes),
      entries: new Map(),
    };
    const { splitter, sorter, entries } = pass;
    let offset = earlier?.stop?.checkpoint.offset ?? 0;
    const enter = async (games: Iterable<GameLines>): Promise<void> => {
      for (const grouped of games) {
        const tally = { skipped: 0 };
        const logged = parseGame(modes, grouped, tally);
        entries.set(grouped.number, {
          summary: logged?.kind === "game" ? summaryOf(logged) : logged,
          bytes: grouped.bytes,
          ...tally,
        });
        onGame?.(entries.size);
        await this.pacer.pause();
      }
    };
    this.pass = undefined;
    for (const chunk of file.read(offset)) {
      offset += chunk.length;
      await enter(sorter.take(splitter.push(chunk)));
    }
    const checkpoint = file.checkpoint(Math.min(offset, file.size));
    const unended = splitter.end();
    await enter(sorter.take(unended));
    await enter(sorter.remaining(({ number, bytes }) => entries.get(number)?.bytes !== bytes));
    pass.stop = { checkpoint, index: indexOf(pass), inLine: unended.length > 0 };
    this.pass = pass;
    return pass.stop.index;
  }
}

function indexOf({ entries, sorter: { tally } }: Pass): LogIndex {
  const all = [...entries.values()]
    .flatMap(({ summary }) => summary ?? [])
    .sort((a, b) => a.number - b.number);
  const memos = [...tally.memos.values()].sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
  const skipped = tally.skipped + sum([...entries.values()].map((entry) => entry.skipped));
  return {
    games: markRepeats(
      all.filter((game) => "header" in game),
      memos,
    ),
    unreadable: all.filter((game) => "line" in game),
    memos,
    tally: { skipped, garbled: tally.garbled },
  };
}
