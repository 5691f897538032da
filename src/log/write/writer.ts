import { fstatSync, writeSync } from "node:fs";
import { type Encoding, encode } from "../../text/encoding.ts";
import { causeOf, readBytes, readChunks } from "../../text/files.ts";
import { sameWords } from "../../text/words.ts";
import { withLog } from "../access.ts";
import { type AppendStyle, appendStyle } from "../append-style.ts";
import { LATEST_FORMAT } from "../frozen/formats.ts";
import { logLines } from "../read/log-lines.ts";
import { type Checkpoint, checkpointAt, isUnchanged } from "./checkpoint.ts";

/** What the log holds of a game that is resumed. */
export interface Logged {
  readonly lines: readonly string[];
  readonly shots: number;
  /** Taken before the lines were read. */
  readonly checkpoint: Checkpoint | undefined;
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
  /** The number of the last move that has been written. */
  private lastMove: number;
  private checkpoint: Checkpoint | undefined;

  constructor(
    readonly path: string,
    private readonly id: string,
    logged?: Logged,
  ) {
    this.lines = [...(logged?.lines ?? [])];
    this.written = this.lines.length;
    this.lastMove = logged?.shots ?? 0;
    this.checkpoint = logged?.checkpoint;
  }

  /** "conflict" means that another process wrote this game's next move first. That move stands. */
  append(lines: readonly string[]): "conflict" | undefined {
    this.lines.push(...lines);
    if (this.written === this.lines.length) return undefined;
    try {
      const first = withLog(this.path, (fd) => this.flush(fd));
      this.failure = undefined;
      return first ? undefined : "conflict";
    } catch (error) {
      this.failure = causeOf(error);
      return undefined;
    }
  }

  /** Whether our lines came first. */
  private flush(fd: number): boolean {
    const stats = fstatSync(fd);
    const style = appendStyle(fd, stats.size);
    const { lastMove, checkpoint } = this;
    if (!stats.isFile()) {
      this.send(fd, style);
      return true;
    }
    if (checkpoint) {
      const intact = isUnchanged(fd, checkpoint);
      const found = this.linesIn(readChunks(fd, intact ? checkpoint.offset : 0), style.encoding);
      if (this.holdsRivalMove(found, lastMove)) return false;
      // The log was deleted, cut or put back to an older copy: the whole game goes in again.
      if (
        !intact &&
        this.lines.slice(0, this.written).some((line) => !found.some((other) => sameWords(other, line)))
      )
        this.written = 0;
    }

    this.checkpoint = checkpointAt(fd, stats.size);
    const sent = this.send(fd, style);
    // Another process may have appended between the look and the write.
    const added = readBytes(fd, stats.size, Math.max(0, fstatSync(fd).size - stats.size));
    const ahead = added.subarray(0, Math.max(0, added.indexOf(sent)));
    this.checkpoint = checkpointAt(fd, stats.size + ahead.length + sent.length);
    return !this.linesIn([ahead], style.encoding).some((line) => moveIn(line) > lastMove);
  }

  /** All in one write, so that nothing comes between them. A line that is cut short is sent again next time. */
  private send(fd: number, { encoding, newline, lead }: AppendStyle): Buffer {
    const pieces = this.lines
      .slice(this.written)
      .map((line) => ({ line, bytes: encode(`${this.id} ${line}${newline}`, encoding) }));
    const bytes = Buffer.concat([lead, ...pieces.map((piece) => piece.bytes)]);
    let sent = 0;
    try {
      while (sent < bytes.length) sent += writeSync(fd, bytes, sent);
      return bytes;
    } finally {
      sent -= lead.length;
      for (const piece of pieces) {
        sent -= piece.bytes.length;
        if (sent < 0) break;
        this.written++;
        this.lastMove = Math.max(this.lastMove, moveIn(piece.line));
      }
    }
  }

  private linesIn(chunks: Iterable<Buffer>, encoding: Encoding): string[] {
    const lines: string[] = [];
    for (const { id, text } of logLines(chunks, encoding)) if (id === this.id) lines.push(text);
    return lines;
  }

  private holdsRivalMove(found: readonly string[], lastMove: number): boolean {
    const ours = this.lines.slice(0, this.written);
    const cutShort = this.failure === undefined ? undefined : this.lines[this.written];
    return found.some(
      (line) =>
        moveIn(line) > lastMove && !ours.some((own) => sameWords(own, line)) && !cutShort?.startsWith(line),
    );
  }
}

/** The number of the move that a line makes, or 0. A resignation counts as one more move, and targets sent as half of one. */
function moveIn(line: string): number {
  const entry = LATEST_FORMAT.parseEntry(line);
  if (entry?.type === "resigned") return entry.after + 1;
  if (entry?.type === "live" && entry.number) return entry.number - 0.5;
  return entry?.type === "fired" || entry?.type === "told" ? entry.number : 0;
}
