import { type Encoding, encode, sniffEncoding } from "../text/encoding.ts";
import { readBytes } from "../text/files.ts";

/** How to add lines to a file so that it stays what it is, whoever saved it last. */
export interface AppendStyle {
  readonly encoding: Encoding;
  readonly newline: string;
  /** What ends the file's last line, if that was left open. */
  readonly lead: Buffer;
}

const UTF32_MARKS = ["fffe0000", "0000feff"];

export function appendStyle(fd: number, size: number): AppendStyle {
  const none = Buffer.alloc(0);
  if (size === 0) return { encoding: "utf8", newline: "\n", lead: none };
  const head = readBytes(fd, 0, 4);
  if (UTF32_MARKS.includes(head.toString("hex"))) throw new Error("it is saved as UTF-32; save it as UTF-8");
  const tail = readBytes(fd, Math.max(0, size - 4), 4);
  // A UTF-8 log may have been joined on after a UTF-16 one.
  const endsAsUtf8 = tail.length === 4 && !tail.includes(0) && tail.at(-1) === 0x0a;
  const encoding = endsAsUtf8 ? "utf8" : sniffEncoding(head, 0, "utf8");
  const endsWith = (text: string): boolean => {
    const bytes = encode(text, encoding);
    return tail.subarray(-bytes.length).equals(bytes);
  };
  const newline = endsWith("\r\n") ? "\r\n" : "\n";
  const halfCharacter = encoding !== "utf8" && size % 2 === 1;
  if (endsWith("\n") && !halfCharacter) return { encoding, newline, lead: none };
  const lead = Buffer.concat([Buffer.alloc(halfCharacter ? 1 : 0), encode(newline, encoding)]);
  return { encoding, newline, lead };
}
