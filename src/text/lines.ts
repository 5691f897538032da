import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

export interface FileLine {
  /** From 1, as an editor counts. */
  readonly number: number;
  /** Without its line ending or byte-order mark. An overlong line is empty, and is given as soon as it passes the limit. */
  readonly text: string;
  readonly overlong: boolean;
}

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

/** One rule for every file: its byte-order mark, or else UTF-8. */
export function encodingOf(firstBytes: Uint8Array): Encoding {
  return getBOMEncoding(firstBytes) ?? "utf-8";
}

/** Cuts bytes into lines that end in LF, CRLF, CR or nothing. It holds at most one chunk and `maxLength` of a line. */
export class LineSplitter {
  private decoder: InstanceType<typeof TextDecoder> | undefined;
  private rest = "";
  private number = 0;
  /** Whether the line being read has been given already, as overlong. */
  private skipping = false;
  private afterReturn = false;

  /** `encoding` is for bytes that do not start where their file does. */
  constructor(
    private readonly maxLength: number,
    private readonly encoding?: Encoding,
  ) {}

  push(chunk: Uint8Array): FileLine[] {
    this.decoder ??= new TextDecoder(this.encoding ?? encodingOf(chunk));
    const text = this.decoder.decode(chunk, { stream: true });
    const pieces = (this.rest + (this.afterReturn ? text.replace(/^\n/, "") : text)).split(/\r\n|\r|\n/);
    if (text) this.afterReturn = text.endsWith("\r");
    this.rest = pieces.pop() ?? "";
    const lines = pieces.slice(Number(this.skipping)).map((piece) => this.take(piece));
    this.skipping &&= pieces.length === 0;
    if (this.rest.length > this.maxLength && !this.skipping) lines.push(this.take(this.rest));
    this.skipping ||= this.rest.length > this.maxLength;
    if (this.skipping) this.rest = "";
    return lines;
  }

  /** The last line, if nothing ends it. */
  end(): FileLine[] {
    const last = this.rest + (this.decoder?.decode() ?? "");
    return last && !this.skipping ? [this.take(last)] : [];
  }

  private take(text: string): FileLine {
    const overlong = text.length > this.maxLength;
    // Joining two files leaves the second one's mark at the start of a line.
    return {
      number: ++this.number,
      text: overlong ? "" : text.startsWith("\ufeff") ? text.slice(1) : text,
      overlong,
    };
  }
}

export function* splitLines(
  chunks: Iterable<Uint8Array>,
  maxLength: number,
  encoding?: Encoding,
): Generator<FileLine> {
  const splitter = new LineSplitter(maxLength, encoding);
  for (const chunk of chunks) yield* splitter.push(chunk);
  yield* splitter.end();
}

/** The same for a stream, such as standard input. */
export async function* streamLines(
  stream: AsyncIterable<Buffer | string> | Iterable<Buffer>,
  maxLength: number,
): AsyncGenerator<FileLine, void> {
  const splitter = new LineSplitter(maxLength);
  for await (const chunk of stream) yield* splitter.push(Buffer.from(chunk));
  yield* splitter.end();
}
