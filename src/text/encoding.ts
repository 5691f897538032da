export type Encoding = "utf8" | "utf16le" | "utf16be";

const ASCII_RUN = 8;

/**
 * The encoding of the line that starts at `start`. Lines are judged one by one because files that
 * were joined, or appended to by PowerShell, change encoding part way. Without evidence, `previous` holds.
 */
export function sniffEncoding(bytes: Buffer, start: number, previous: Encoding): Encoding {
  const first = bytes[start];
  const second = bytes[start + 1];
  if (first === undefined || second === undefined) return previous;
  if (first === 0xff && second === 0xfe) return "utf16le";
  if (first === 0xfe && second === 0xff) return "utf16be";
  if (previous !== "utf8") return startsAsUtf8(bytes, start) ? "utf8" : previous;
  if (first !== 0 && second === 0) return "utf16le";
  return first === 0 && second !== 0 && bytes[start + 2] === 0 ? "utf16be" : "utf8";
}

/** A byte-order mark, and then an ASCII character. */
export function startsWithUtf16Mark(bytes: Buffer, start: number): boolean {
  return /^(?:fffe[2-7].00|feff00[2-7].)$/.test(bytes.toString("hex", start, start + 4));
}

/** Eight ASCII bytes could be four Chinese characters in UTF-16, but hardly with a space among them. */
export function startsAsUtf8(bytes: Buffer, start: number): boolean {
  const head = bytes.toString("latin1", start, start + ASCII_RUN);
  return head.startsWith("\xef\xbb\xbf") || (head.length === ASCII_RUN && /^[!-~]* [ -~]*$/.test(head));
}

export function decode(bytes: Buffer, start: number, end: number, encoding: Encoding): string {
  if (encoding !== "utf16be") return bytes.toString(encoding, start, end);
  return Buffer.from(bytes.subarray(start, end - ((end - start) % 2)))
    .swap16()
    .toString("utf16le");
}

export function encode(text: string, encoding: Encoding): Buffer {
  return encoding === "utf16be" ? Buffer.from(text, "utf16le").swap16() : Buffer.from(text, encoding);
}
