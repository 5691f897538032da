import { decode, type Encoding, sniffEncoding, startsAsUtf8, startsWithUtf16Mark } from "./encoding.ts";

export interface FileLine {
  /** From 1, as an editor counts. */
  readonly number: number;
  /** Without its line ending or byte-order mark. An overlong line is empty, and is given as soon as it passes the limit. */
  readonly text: string;
  readonly overlong: boolean;
}

interface LineBreak {
  readonly at: number;
  readonly width: number;
  readonly byte: number;
}

const LF = 0x0a;
const CR = 0x0d;

/**
 * Cuts a stream of bytes into lines, as people save them: UTF-8 or UTF-16, with or without a byte-order
 * mark, ending in LF, CRLF, CR or nothing. It holds at most one chunk and `maxBytes` of a line.
 */
export class LineSplitter {
  private rest: Buffer = Buffer.alloc(0);
  private number = 0;
  private overlong = false;
  private afterReturn = false;

  constructor(
    private readonly maxBytes: number,
    private encoding: Encoding = "utf8",
  ) {}

  push(chunk: Buffer): FileLine[] {
    return this.split(this.rest.length === 0 ? chunk : Buffer.concat([this.rest, chunk]), false);
  }

  end(): FileLine[] {
    return this.split(this.rest, true);
  }

  private split(bytes: Buffer, last: boolean): FileLine[] {
    const lines: FileLine[] = [];
    let start = 0;
    while (start < bytes.length) {
      if (!this.overlong) this.encoding = sniffEncoding(bytes, start, this.encoding);
      const found = findBreak(bytes, start, this.encoding);
      if (!found && !last) break;
      const { at, width, byte } = found ?? { at: bytes.length, width: 0, byte: LF };
      const completesCrlf = this.afterReturn && at === start && byte === LF && !this.overlong;
      if (!completesCrlf && !this.overlong) lines.push(this.take(bytes, start, at));
      this.overlong = false;
      this.afterReturn = byte === CR;
      start = at + width;
    }
    if (bytes.length - start > this.maxBytes) {
      if (!this.overlong) lines.push(this.take(bytes, start, bytes.length));
      this.overlong = true;
      start = bytes.length - ((bytes.length - start) % 2);
    }
    this.rest = Buffer.from(bytes.subarray(start));
    return lines;
  }

  private take(bytes: Buffer, start: number, end: number): FileLine {
    const overlong = end - start > this.maxBytes;
    const text = overlong ? "" : decode(bytes, start, end, this.encoding);
    return { number: ++this.number, text: text.startsWith("\ufeff") ? text.slice(1) : text, overlong };
  }
}

export function* splitLines(
  chunks: Iterable<Buffer>,
  maxBytes: number,
  encoding?: Encoding,
): Generator<FileLine> {
  const splitter = new LineSplitter(maxBytes, encoding);
  for (const chunk of chunks) yield* splitter.push(chunk);
  yield* splitter.end();
}

/** The same for a stream, such as standard input. */
export async function* streamLines(
  stream: AsyncIterable<Buffer | string> | Iterable<Buffer>,
  maxBytes: number,
): AsyncGenerator<FileLine, void> {
  const splitter = new LineSplitter(maxBytes);
  for await (const chunk of stream) yield* splitter.push(Buffer.from(chunk));
  yield* splitter.end();
}

function findBreak(bytes: Buffer, start: number, encoding: Encoding): LineBreak | undefined {
  for (let at = start; at < bytes.length; at++) {
    const byte = bytes[at];
    // A UTF-16 file was joined on. No UTF-8 text holds its byte-order mark.
    if ((byte as number) >= 0xfe && encoding === "utf8" && at > start && startsWithUtf16Mark(bytes, at))
      return { at, width: 0, byte: LF };
    if (byte !== LF && byte !== CR) continue;
    if (encoding === "utf8") return { at, width: 1, byte };
    const unit = encoding === "utf16le" ? at : at - 1;
    const otherHalf = bytes[encoding === "utf16le" ? at + 1 : at - 1];
    if ((unit - start) % 2 === 0 && otherHalf === 0) return { at: unit, width: 2, byte };
    // Binary junk that passed for UTF-16 must not swallow the UTF-8 lines after it. Chinese text can pass
    // for those too, but a line that has begun with real UTF-16 is no junk.
    if (startsAsUtf8(bytes, at + 1) && !/^\ufeff?[ -~]{4}/.test(decode(bytes, start, at, encoding)))
      return { at, width: 1, byte };
  }
  return undefined;
}
