import { decode, type Encoding, sniffEncoding } from "./encoding.ts";

export interface Line {
  /** From 1, as an editor counts. */
  readonly number: number;
  /** Without its line ending or byte-order mark. Empty if the line is overlong. */
  readonly text: string;
  readonly overlong: boolean;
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

  push(chunk: Buffer): Line[] {
    return this.split(this.rest.length === 0 ? chunk : Buffer.concat([this.rest, chunk]), false);
  }

  end(): Line[] {
    return this.split(this.rest, true);
  }

  private split(bytes: Buffer, last: boolean): Line[] {
    const lines: Line[] = [];
    let start = 0;
    while (start < bytes.length) {
      if (!this.overlong) this.encoding = sniffEncoding(bytes, start, this.encoding);
      const width = this.encoding === "utf8" ? 1 : 2;
      const end = findBreak(bytes, start, this.encoding);
      if (end < 0 && !last) break;
      const ending = end < 0 ? undefined : bytes[this.encoding === "utf16be" ? end + 1 : end];
      const completesCrlf = this.afterReturn && end === start && ending === LF && !this.overlong;
      if (!completesCrlf) lines.push(this.take(bytes, start, end < 0 ? bytes.length : end));
      this.afterReturn = ending === CR;
      start = end < 0 ? bytes.length : end + width;
    }
    if (bytes.length - start > this.maxBytes) {
      this.overlong = true;
      start = bytes.length - ((bytes.length - start) % 2);
    }
    if (last && this.overlong) lines.push(this.take(bytes, start, start));
    this.rest = Buffer.from(bytes.subarray(start));
    return lines;
  }

  private take(bytes: Buffer, start: number, end: number): Line {
    const overlong = this.overlong || end - start > this.maxBytes;
    this.overlong = false;
    const text = overlong ? "" : decode(bytes, start, end, this.encoding);
    return { number: ++this.number, text: text.startsWith("\ufeff") ? text.slice(1) : text, overlong };
  }
}

export function* splitLines(
  chunks: Iterable<Buffer>,
  maxBytes: number,
  encoding?: Encoding,
): Generator<Line> {
  const splitter = new LineSplitter(maxBytes, encoding);
  for (const chunk of chunks) yield* splitter.push(chunk);
  yield* splitter.end();
}

function findBreak(bytes: Buffer, start: number, encoding: Encoding): number {
  if (encoding === "utf8") {
    for (let at = start; at < bytes.length; at++) if (bytes[at] === LF || bytes[at] === CR) return at;
    return -1;
  }
  const low = encoding === "utf16le" ? 0 : 1;
  for (let at = start; at + 1 < bytes.length; at += 2) {
    if ((bytes[at + low] === LF || bytes[at + low] === CR) && bytes[at + 1 - low] === 0) return at;
  }
  return -1;
}
