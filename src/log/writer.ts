import { closeSync, existsSync, fstatSync, openSync, statSync, unlinkSync, writeSync } from "node:fs";
import { type Encoding, encode } from "../text/encoding.ts";
import { causeOf, readBytes, readChunks } from "../text/files.ts";
import { splitLines } from "../text/lines.ts";
import { appendStyle } from "./append-style.ts";
import { parseEntry } from "./entries.ts";
import { MAX_LINE_BYTES, splitId } from "./transcripts.ts";

/** Why the log cannot be appended to, if it cannot. It leaves no empty file behind. */
export function logFault(path: string): string | undefined {
  try {
    const existed = existsSync(path);
    const fd = openSync(path, existed ? "a+" : "ax+");
    try {
      appendStyle(fd, fstatSync(fd).size);
    } finally {
      closeSync(fd);
    }
    if (!existed && statSync(path).size === 0) unlinkSync(path);
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}

/** How much of a log has been seen. Whatever lies past it was written by someone else. */
export interface Bookmark {
  readonly inode: number;
  readonly offset: number;
}

export function bookmarkOf(path: string): Bookmark | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && { inode: stats.ino, offset: stats.size };
}

/**
 * Appends one game's lines. The file is opened afresh for each write and never locked, so the game
 * survives a log that is edited, moved or full, and a killed process leaves nothing to clean up.
 */
export class GameWriter {
  /** Why the latest write failed. The lines wait, and go out with the next one. */
  failure: string | undefined;
  private readonly lines: string[];
  private written: number;

  /** A resumed game passes the lines it has, and a bookmark taken before they were read. */
  constructor(
    readonly path: string,
    private readonly id: string,
    logged: readonly string[] = [],
    private bookmark?: Bookmark,
  ) {
    this.lines = [...logged];
    this.written = logged.length;
  }

  /** "overtaken" means that another process wrote this game's next move first. That move stands. */
  append(lines: readonly string[]): "overtaken" | undefined {
    this.lines.push(...lines);
    if (this.written === this.lines.length) return undefined;
    let fd: number | undefined;
    try {
      fd = openSync(this.path, "a+");
      const outcome = this.flush(fd);
      this.failure = undefined;
      return outcome;
    } catch (error) {
      this.failure = causeOf(error);
      return undefined;
    } finally {
      if (fd !== undefined) closeSync(fd);
    }
  }

  private flush(fd: number): "overtaken" | undefined {
    const stats = fstatSync(fd);
    const { encoding, newline, lead } = appendStyle(fd, stats.size);
    if (stats.isFile() && this.bookmark) {
      const replaced = stats.ino !== this.bookmark.inode || stats.size < this.bookmark.offset;
      const news = this.linesIn(readChunks(fd, replaced ? 0 : this.bookmark.offset), encoding);
      if (this.holdsRivalMove(news)) return "overtaken";
      // The log was deleted, or put back to an older copy: the whole game goes in again.
      if (replaced && !news.includes(this.lines[this.written - 1] ?? "")) this.written = 0;
    }

    const pieces = this.lines
      .slice(this.written)
      .map((line) => encode(`${this.id} ${line}${newline}`, encoding));
    const bytes = Buffer.concat([lead, ...pieces]);
    let sent = 0;
    try {
      while (sent < bytes.length) sent += writeSync(fd, bytes, sent);
    } finally {
      this.bookmark = { inode: stats.ino, offset: stats.size + sent };
      let whole = sent - lead.length;
      for (const piece of pieces) {
        whole -= piece.length;
        if (whole >= 0) this.written++;
      }
    }

    // Another process may have appended between the look and the write.
    const grown = fstatSync(fd).size - stats.size;
    if (!stats.isFile() || grown <= bytes.length) return undefined;
    const added = readBytes(fd, stats.size, grown);
    const ahead = added.subarray(0, Math.max(0, added.indexOf(bytes)));
    this.bookmark = { inode: stats.ino, offset: stats.size + ahead.length + bytes.length };
    return this.holdsRivalMove(this.linesIn([ahead], encoding), this.written - pieces.length)
      ? "overtaken"
      : undefined;
  }

  private linesIn(chunks: Iterable<Buffer>, encoding: Encoding): string[] {
    const lines: string[] = [];
    for (const line of splitLines(chunks, MAX_LINE_BYTES, encoding)) {
      const split = splitId(line.text);
      if (split?.id === this.id) lines.push(split.text);
    }
    return lines;
  }

  /** Whether the lines go on from where our first `count` leave the game. */
  private holdsRivalMove(lines: readonly string[], count = this.written): boolean {
    if (lines.length === 0) return false;
    const ours = new Set(this.lines.slice(0, count));
    const shots = Math.max(0, ...[...ours].map(shotsAfter));
    return lines.some((line) => !ours.has(line) && shotsAfter(line) > shots);
  }
}

/** How far a line takes the game. A resignation counts as one more move. */
function shotsAfter(line: string): number {
  const entry = parseEntry(line);
  if (entry?.type === "resigned") return entry.after + 1;
  return entry?.type === "fired" ? entry.number : 0;
}
