import type { LoggedMode } from "../log/logged-mode.ts";
import type { Memo } from "../log/memos.ts";
import { type GameLines, parseGame, type UnreadableGame } from "../log/record.ts";
import { GameSorter, type Tally } from "../log/sorter.ts";
import { type GameSummary, markRepeats, summaryOf } from "../log/summary.ts";
import { MAX_LINE_LENGTH } from "../log/tidy.ts";
import { sum } from "../rules/list.ts";
import { LineSplitter } from "../text/lines.ts";
import type { Checkpoint, LogFile } from "./log-file.ts";

/** All that one pass over the log keeps. */
export interface LogIndex {
  /** In the order of their first lines in the file. */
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

interface Pass {
  readonly splitter: LineSplitter;
  readonly sorter: GameSorter;
  /** By the game's number. */
  readonly entries: Map<number, Entry>;
}

/** Where a pass has stopped. It cannot go on from inside a line. */
interface Stop extends Pass {
  readonly checkpoint: Checkpoint;
  readonly index: LogIndex;
  readonly inLine: boolean;
}

/** Makes the index in one pass over the log, and takes that pass up again when the log has grown. */
export class Indexer {
  /** Nothing while the log is being read. */
  stop: Stop | undefined;
  /** For each game, by its number less one, an offset in the file that is a little before its first line. */
  readonly starts: number[] = [];
  private reading: Iterator<number, void> | undefined;

  constructor(
    private readonly file: LogFile,
    private readonly modes: readonly LoggedMode[],
  ) {}

  /** Reads a game at each step, and gives the count so far. Callers who come at once share the steps of one reading. */
  *catchUp(): Generator<number, LogIndex> {
    // A reading that is under way may already have passed the end of the file as it is now.
    while (this.reading) yield* this.step();
    do yield* this.step();
    while (!this.stop);
    return this.stop.index;
  }

  private *step(): Generator<number> {
    const reading = this.reading ?? this.read();
    this.reading = undefined;
    const step = reading.next();
    if (step.done) return;
    this.reading = reading;
    yield step.value;
  }

  private *read(): Generator<number, void> {
    const { file, modes, stop, starts } = this;
    const hasOnlyGrown = stop !== undefined && file.continues(stop.checkpoint);
    if (hasOnlyGrown && file.size === stop.checkpoint.offset) return;
    const earlier = hasOnlyGrown && !stop.inLine && stop.checkpoint.offset > 0 ? stop : undefined;
    const { splitter, sorter, entries }: Pass = earlier ?? {
      splitter: new LineSplitter(MAX_LINE_LENGTH),
      sorter: new GameSorter(modes),
      entries: new Map(),
    };
    let offset = earlier?.checkpoint.offset ?? 0;
    let beforeLine = offset;
    function* enter(games: Iterable<GameLines>): Generator<number> {
      while (starts.length < sorter.games) starts.push(beforeLine);
      for (const grouped of games) {
        const tally = { skipped: 0 };
        const logged = parseGame(modes, grouped, tally);
        const summary = logged?.kind === "game" ? summaryOf(logged) : logged;
        entries.set(grouped.number, { summary, bytes: grouped.bytes, ...tally });
        yield entries.size;
      }
    }
    this.stop = undefined;
    starts.length = sorter.games;
    for (const chunk of file.read(offset)) {
      const lines = splitter.push(chunk);
      yield* enter(sorter.take(lines));
      // The next line starts in the latest chunk that ended one.
      if (lines.length > 0) beforeLine = offset;
      offset += chunk.length;
    }
    const checkpoint = file.checkpoint(Math.min(offset, file.size));
    const unended = splitter.end();
    yield* enter(sorter.take(unended));
    yield* enter(sorter.remaining(({ number, bytes }) => entries.get(number)?.bytes !== bytes));
    const pass = { splitter, sorter, entries };
    this.stop = { ...pass, checkpoint, index: indexOf(pass), inLine: unended.length > 0 };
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
