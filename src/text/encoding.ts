export type Encoding = "utf8" | "utf16le" | "utf16be";

const SNIFF_BYTES = 8;

const isPrintableAscii = (byte: number): boolean => byte >= 0x20 && byte < 0x7f;

/**
 * The encoding of the line that starts at `start`. Lines are judged one by one because files that
 * were joined, or appended to by PowerShell, change encoding part way. Without evidence, `previous` holds.
 */
export function sniffEncoding(bytes: Uint8Array, start: number, previous: Encoding): Encoding {
  const first = bytes[start];
  const second = bytes[start + 1];
  if (first === undefined || second === undefined) return previous;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0 && previous !== "utf16be"))
    return "utf16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0 && bytes[start + 2] === 0))
    return "utf16be";
  if (previous === "utf8" || (first === 0xef && second === 0xbb)) return "utf8";
  const head = bytes.subarray(start, start + SNIFF_BYTES);
  // Eight ASCII bytes could be four Chinese characters, but hardly with a space among them.
  return head.length === SNIFF_BYTES && head.every(isPrintableAscii) && head.includes(0x20)
    ? "utf8"
    : previous;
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
