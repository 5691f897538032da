import { moveIn } from "../log/entries.ts";
import { tidied } from "../log/tidy.ts";
import { itemAt } from "../rules/list.ts";
import { printable } from "../text/printable.ts";
import { sameWords } from "../text/words.ts";
import { causeOf } from "./files.ts";
import type { Checkpoint, LogFile } from "./log-file.ts";

export const CONFLICT = "Another process has moved in this game. Its move stands, so this one stops.";

/** What the log already holds of a game that is resumed. */
export interface Logged {
  readonly lines: readonly string[];
  /** The number of its last move. */
  readonly lastMove: number;
  /** Where the reading that found these lines stopped. */
  readonly checkpoint: Checkpoint;
}

/** The one way to add to the log. It keeps the lines of one id, so a game survives a log that is full, edited or deleted. */
export class Journal {
  /** Why the latest write failed. Its lines wait, and go out with the next one. */
  failure: string | undefined;
  /** Set if another process wrote this game's next move first. That move stands, and nothing more is written. */
  conflict = false;
  /** Settles when all that has been written is on the disk. Play does not wait for that. */
  synced = Promise.resolve();
  private isSyncDue = false;
  private readonly lines: string[];
  private written: number;
  private lastMove: number;
  private checkpoint: Checkpoint | undefined;

  /** `opening` lines go out with the first that are appended, so a game that is only looked at leaves the log as it was. */
  constructor(
    private readonly file: LogFile,
    private readonly id: string,
    private readonly opening: string[] = [],
    logged?: Logged,
  ) {
    this.lines = [...(logged?.lines ?? [])];
    this.written = this.lines.length;
    this.lastMove = logged?.lastMove ?? 0;
    this.checkpoint = logged?.checkpoint;
  }

  get path(): string {
    return this.file.path;
  }

  /** For while play goes on. */
  get warning(): string | undefined {
    return (
      this.failure &&
      printable(
        `Cannot write to the log (${this.failure}): ${this.path}. The moves are kept, and written when it can be.`,
      )
    );
  }

  /** For when the program ends. */
  get faults(): string[] {
    if (this.conflict) return [CONFLICT];
    return this.failure
      ? [
          printable(
            `Cannot write to the log (${this.failure}), so the latest moves are missing from ${this.path}.`,
          ),
        ]
      : [];
  }

  /** False in a conflict, and then the move must not be made. */
  append(lines: readonly string[]): boolean {
    this.lines.push(...this.opening.splice(0), ...lines);
    this.flush();
    return !this.conflict;
  }

  /** Writes whatever the log lacks, be it lines that could not be written or lines that it has lost since. */
  flush(): void {
    if (this.conflict || this.lines.length === 0) return;
    try {
      this.conflict = !this.writeFirst();
      this.failure = undefined;
    } catch (error) {
      this.failure = causeOf(error);
    }
  }

  /** Blocks until all that has been written is on the disk. */
  syncNow(): void {
    this.isSyncDue = false;
    this.file.syncNow();
  }

  /** Whether our lines came before any rival's. */
  private writeFirst(): boolean {
    const { file, lastMove, checkpoint } = this;
    const { size } = file;
    if (checkpoint) {
      const intact = file.continues(checkpoint);
      const found = this.linesFrom(intact ? checkpoint.offset : 0, size);
      // With no line to add there is no race to lose, and the rival keeps the game in the log.
      if (this.holdsRivalMove(found)) return this.written === this.lines.length;
      // The log was deleted, cut or put back to an older copy: the whole game goes in again.
      const isLost = (line: string): boolean => !found.some((other) => sameWords(other, line));
      if (!intact && this.lines.slice(0, this.written).some(isLost)) this.written = 0;
    }
    this.checkpoint = file.checkpoint(size);
    if (this.written === this.lines.length) return true;
    const due = this.lines.slice(this.written).map((line) => `${this.id} ${line}`);
    const sent = file.append(due, () => {
      this.lastMove = Math.max(this.lastMove, moveIn(itemAt(this.lines, this.written++)));
    });
    this.sync();
    // A pipe has no size, and no rivals.
    if (file.size === 0) return true;
    // Another process may have appended between the look and the write.
    const ahead =
      file.size === size + sent.length ? 0 : Math.max(0, Buffer.concat([...file.read(size)]).indexOf(sent));
    this.checkpoint = file.checkpoint(size + ahead + sent.length);
    return !this.linesFrom(size, size + ahead).some((line) => moveIn(line) > lastMove);
  }

  /** This game's lines among those bytes of the log. */
  private linesFrom(start: number, end: number): string[] {
    if (start >= end) return [];
    const found: string[] = [];
    for (const line of this.file.lines(start, end))
      for (const { id, text } of tidied(line)) if (id === this.id) found.push(text);
    return found;
  }

  private holdsRivalMove(found: readonly string[]): boolean {
    const ours = this.lines.slice(0, this.written);
    const cutShort = this.failure === undefined ? undefined : this.lines[this.written];
    return found.some(
      (line) =>
        moveIn(line) > this.lastMove &&
        !ours.some((own) => sameWords(own, line)) &&
        !cutShort?.startsWith(line),
    );
  }

  /** Lines that come while the disk is busy share the next sync, unless `syncNow` has seen to them by then. */
  private sync(): void {
    if (this.isSyncDue) return;
    this.isSyncDue = true;
    this.synced = this.synced.then(async () => {
      if (!this.isSyncDue) return;
      this.isSyncDue = false;
      await this.file.sync();
    });
  }
}
