import {
  close,
  closeSync,
  constants,
  fchmodSync,
  fdatasync,
  fdatasyncSync,
  fstatSync,
  lstatSync,
  open,
  openSync,
  rmSync,
  statSync,
  writeSync,
} from "node:fs";
import { MAX_LINE_LENGTH } from "../log/tidy.ts";
import { type Encoding, encodingOf, type FileLine, LineSplitter, splitLines } from "../text/lines.ts";
import { causeOf, fileChunks, firstBytes, readBytes } from "./files.ts";

/** How much of a log has been seen. Whatever lies past it was written since. */
export interface Checkpoint {
  readonly offset: number;
  /** The bytes just before it. If they change, the file is no longer the one that was seen. */
  readonly lastBytes: Buffer;
}

/** More than any one line that follows a game's header, so it always holds a game's id. */
const LAST_BYTES = 512;
/** A log holds hidden fleets and the secrets of live games, so only its owner may read a new one. */
const PRIVATE = 0o600;
const OTHER_USERS = 0o077;
const UTF32_MARKS = ["fffe0000", "0000feff"];

/** The log as bytes. It is opened afresh for each use and never locked, so it can be edited or moved during a game. */
export class LogFile {
  /** A pipe's reader stops when its last writer closes, so a pipe that is written to stays open. */
  private pipe: number | undefined;
  /** A pipe can be read only once, so its bytes are kept. */
  private piped: Buffer | undefined;

  constructor(readonly path: string) {}

  /** 0 for a log that is missing or cannot be looked at, and for a pipe. */
  get size(): number {
    try {
      return statSync(this.path).size;
    } catch {
      return 0;
    }
  }

  /** Why the log cannot be appended to, if it cannot. It leaves no empty file behind. */
  fault(): string | undefined {
    try {
      const existed = lstatSync(this.path, { throwIfNoEntry: false });
      this.use((fd) => {
        const { size } = fstatSync(fd);
        if (size > 0 && UTF32_MARKS.includes(readBytes(fd, 0, 4).toString("hex")))
          throw new Error("it is saved as UTF-32; save it as UTF-8");
        if (!existed && size === 0) rmSync(this.path, { force: true });
      });
      return undefined;
    } catch (error) {
      return causeOf(error);
    }
  }

  /** Takes other users' rights to the log away. False if that cannot be done. On Windows the folder's own rights decide. */
  makePrivate(): boolean {
    const found = statSync(this.path, { throwIfNoEntry: false });
    if (process.platform === "win32" || (found && !found.isFile())) return true;
    try {
      return this.use((fd) => {
        const { mode } = fstatSync(fd);
        if (mode & OTHER_USERS) fchmodSync(fd, mode & ~OTHER_USERS);
        const isPrivate = (fstatSync(fd).mode & OTHER_USERS) === 0;
        if (!found) rmSync(this.path, { force: true });
        return isPrivate;
      });
    } catch {
      return false;
    }
  }

  /** The bytes from `start` on, in chunks. A missing log is an empty one. */
  *read(start = 0): Generator<Buffer> {
    // Reading a pipe that a game writes to would take the lines that are meant for its reader.
    const found = this.pipe === undefined && statSync(this.path, { throwIfNoEntry: false });
    // A device such as /dev/full has no end, and holds no games.
    if (!found || found.isCharacterDevice()) return;
    if (!found.isFile()) this.piped ??= Buffer.concat([...fileChunks(this.path)]);
    if (this.piped) yield this.piped.subarray(start);
    else yield* fileChunks(this.path, start);
  }

  /** The lines in those bytes, numbered from the first of them. */
  lines(start = 0, end = Number.POSITIVE_INFINITY): Generator<FileLine> {
    const chunks = firstBytes(this.read(start), end - start);
    return splitLines(chunks, MAX_LINE_LENGTH, this.encodingAt(start));
  }

  splitterAt(start: number): LineSplitter {
    return new LineSplitter(MAX_LINE_LENGTH, this.encodingAt(start));
  }

  get encoding(): Encoding {
    return encodingOf(this.bytes(0, 2));
  }

  checkpoint(offset = this.size): Checkpoint {
    const length = Math.min(offset, LAST_BYTES);
    return { offset, lastBytes: this.bytes(offset - length, length) };
  }

  /** Whether the log has only grown since the checkpoint. */
  continues({ offset, lastBytes }: Checkpoint): boolean {
    return this.checkpoint(offset).lastBytes.equals(lastBytes);
  }

  /**
   * Adds lines in one write, so that nothing comes between them, and keeps the file's encoding and line endings.
   * `onLine` is called for each line that went out whole, even if the write then throws. It gives the bytes written.
   */
  append(lines: readonly string[], onLine: () => void): Buffer {
    return this.use((fd) => {
      const { size, encoding } = this;
      const encode = (text: string): Buffer => {
        const bytes = Buffer.from(text, encoding === "utf-8" ? "utf8" : "utf16le");
        return encoding === "utf-16be" ? bytes.swap16() : bytes;
      };
      const tail = this.bytes(Math.max(0, size - 4), 4);
      const endsWith = (text: string): boolean => tail.subarray(-encode(text).length).equals(encode(text));
      const newline = endsWith("\r\n") ? "\r\n" : "\n";
      // A crash can leave half a character, or a line with no end.
      const padding = Buffer.alloc(size % encode("\n").length);
      const isOpenLine = size > 0 && (padding.length > 0 || !endsWith("\n"));
      const lead = Buffer.concat(isOpenLine ? [padding, encode(newline)] : []);
      const pieces = lines.map((line) => encode(line + newline));
      const bytes = Buffer.concat([lead, ...pieces]);
      let sent = 0;
      try {
        while (sent < bytes.length) sent += writeSync(fd, bytes, sent);
        return bytes;
      } finally {
        sent -= lead.length;
        for (const piece of pieces) {
          sent -= piece.length;
          if (sent >= 0) onLine();
        }
      }
    });
  }

  /** Settles when all that has been appended is on the disk. Some file systems cannot say, and that is let go. */
  sync(): Promise<void> {
    if (this.pipe !== undefined) return Promise.resolve();
    return new Promise((resolve) =>
      open(this.path, "r+", (error, fd) =>
        error ? resolve() : fdatasync(fd, () => close(fd, () => resolve())),
      ),
    );
  }

  /** The same, but it blocks. */
  syncNow(): void {
    if (this.pipe !== undefined) return;
    let fd: number | undefined;
    try {
      fd = openSync(this.path, "r+");
      fdatasyncSync(fd);
    } catch {
      // As in `sync`, a file system that cannot say is let go.
    } finally {
      if (fd !== undefined) closeSync(fd);
    }
  }

  /** Bytes from the start of a file show their own encoding, even in a pipe. */
  private encodingAt(start: number): Encoding | undefined {
    return start > 0 ? this.encoding : undefined;
  }

  private bytes(start: number, length: number): Buffer {
    if (this.size === 0) return Buffer.alloc(0);
    const fd = openSync(this.path, "r");
    try {
      return readBytes(fd, start, length);
    } finally {
      closeSync(fd);
    }
  }

  /** Opens the log for appending, for as long as `action` takes. */
  private use<Value>(action: (fd: number) => Value): Value {
    const found = statSync(this.path, { throwIfNoEntry: false });
    // Windows lets a folder be opened, and fails only the writes.
    if (found?.isDirectory()) throw Object.assign(new Error("it is a folder"), { code: "EISDIR" });
    if (found?.isFIFO()) {
      // Without a reader this fails at once, where it would otherwise wait for one.
      this.pipe ??= openSync(this.path, constants.O_WRONLY | constants.O_NONBLOCK);
      return action(this.pipe);
    }
    const fd = openSync(this.path, "a+", PRIVATE);
    try {
      return action(fd);
    } finally {
      closeSync(fd);
    }
  }
}
