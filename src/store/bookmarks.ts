import { formatIn } from "../log/header.ts";
import { detached } from "../log/sorter.ts";
import { tidied } from "../log/tidy.ts";
import type { FileLine, LineSplitter } from "../text/lines.ts";
import type { Checkpoint, LogFile } from "./log-file.ts";

/** Where in the file each game starts, so that one can be read without those before it. */
export class Bookmarks {
  /** By id: an offset that is a little before the game's first line. */
  private readonly offsets = new Map<string, number>();
  /** Every game that starts before this has its bookmark. */
  private marked: Checkpoint | undefined;

  constructor(private readonly file: LogFile) {}

  /** Gives the lines that each chunk ends, and the offset after it. The games that start in them are marked in passing. */
  *read(splitter: LineSplitter, start: number): Generator<{ lines: FileLine[]; end: number }> {
    const { file, offsets } = this;
    if (start === 0) {
      offsets.clear();
      this.marked = undefined;
    }
    let [beforeLine, end] = [start, start];
    for (const chunk of file.read(start)) {
      const lines = splitter.push(chunk);
      // Tidying is slow, and few lines but a game's first have this word.
      for (const { id, text } of lines.filter((line) => line.text.includes("started")).flatMap(tidied))
        if (formatIn(text) !== undefined && !offsets.has(id)) offsets.set(detached(id), beforeLine);
      // The next line starts in the latest chunk that ended one.
      if (lines.length > 0) beforeLine = end;
      end += chunk.length;
      yield { lines, end };
    }
    this.marked = file.checkpoint(Math.min(beforeLine, file.size));
  }

  /** Those of the games that the log holds, each with its offset. It first looks through whatever is not yet marked. */
  find(ids: readonly string[]): { id: string; offset: number }[] {
    const { file, marked } = this;
    const start = marked && file.continues(marked) ? marked.offset : 0;
    for (const _ of this.read(file.splitterAt(start), start));
    return ids.flatMap((id) => {
      const offset = this.offsets.get(id);
      return offset === undefined ? [] : [{ id, offset }];
    });
  }
}
