import type { LoggedMode } from "../log/logged-mode.ts";
import type { Memo } from "../log/memos.ts";
import { type GameLines, parseGame, type UnreadableGame } from "../log/record.ts";
import { GameSorter, type Tally } from "../log/sorter.ts";
import { type GameSummary, markRepeats, summaryOf } from "../log/summary.ts";
import { sum } from "../rules/list.ts";
import type { LineSplitter } from "../text/lines.ts";
import type { Bookmarks } from "./bookmarks.ts";
import type { Checkpoint, LogFile } from "./log-file.ts";

/** All that one pass over the log keeps. */
export interface LogIndex {
  /** In the order of their first lines in the file. */
  readonly games: readonly GameSummary[];
  readonly unreadable: readonly UnreadableGame[];
  /** Oldest first. */
  readonly memos: readonly Memo[];
  readonly tally: Pick<Tally, "skipped" | "looksLike">;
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
  private reading: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly file: LogFile,
    private readonly modes: readonly LoggedMode[],
    private readonly bookmarks: Bookmarks,
  ) {}

  /** Callers take turns. `onGame` is awaited after each game, with the count so far. */
  catchUp(onGame: (games: number) => unknown): Promise<LogIndex> {
    const index = this.reading.then(() => this.read(onGame));
    this.reading = index.catch(() => undefined);
    return index;
  }

  private async read(onGame: (games: number) => unknown): Promise<LogIndex> {
    const { file, modes, stop } = this;
    const hasOnlyGrown = stop !== undefined && file.continues(stop.checkpoint);
    if (hasOnlyGrown && file.size === stop.checkpoint.offset) return stop.index;
    const earlier = hasOnlyGrown && !stop.inLine && stop.checkpoint.offset > 0 ? stop : undefined;
    const { splitter, sorter, entries }: Pass = earlier ?? {
      splitter: file.splitterAt(0),
      sorter: new GameSorter(modes),
      entries: new Map(),
    };
    let offset = earlier?.checkpoint.offset ?? 0;
    const enter = async (games: Iterable<GameLines>): Promise<void> => {
      for (const grouped of games) {
        const tally = { skipped: 0 };
        const logged = parseGame(modes, grouped, tally);
        const summary = logged?.kind === "game" ? summaryOf(logged) : logged;
        entries.set(grouped.number, { summary, bytes: grouped.bytes, ...tally });
        await onGame(entries.size);
      }
    };
    this.stop = undefined;
    for (const { lines, end } of this.bookmarks.read(splitter, offset)) {
      offset = end;
      // The list is emptied, because V8 would take lines that outlive the replays for long-lived, and be slow to free them.
      const closed = sorter.take(lines.splice(0));
      await enter(closed);
    }
    const checkpoint = file.checkpoint(Math.min(offset, file.size));
    const unended = splitter.end();
    await enter(sorter.take(unended));
    await enter(sorter.remaining(({ number, bytes }) => entries.get(number)?.bytes !== bytes));
    const pass = { splitter, sorter, entries };
    this.stop = { ...pass, checkpoint, index: indexOf(pass), inLine: unended.length > 0 };
    return this.stop.index;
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
    tally: { skipped, looksLike: { ...tally.looksLike } },
  };
}
