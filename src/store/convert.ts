import { existsSync, readFileSync, statSync } from "node:fs";
import { writeFileSync as writeAtomically } from "atomically";

// Release 1 guessed the encoding of each line, so it could read a log that changed encoding part way, as one does when
// PowerShell appends to it. This turns such a log into UTF-8, once. Bytes are handled as Latin-1, one character each.

/** A stretch of UTF-16 starts with its mark, or else with ASCII characters that have zeroes between them. */
const UTF16_START =
  /(?<le>^\xff\xfe(?!\0\0)|\xff\xfe(?=[ -~\r\n]\0))|(?<be>^\xfe\xff|\xfe\xff(?=\0[ -~\r\n]))|(?<=^|\n)(?:(?=(?:[ -~]\0){3})(?<le2>)|(?=(?:\0[ -~]){3})(?<be2>))/;
/** It ends where a line starts that is UTF-8, or has another mark. */
const OTHER_START = /\xef\xbb\xbf|\w{6} [ -~]{8}|\xff\xfe|\xfe\xff/y;

export function toUtf8(bytes: Buffer): string {
  const all = bytes.toString("latin1");
  let text = "";
  for (let at = 0; at < all.length; ) {
    const found = UTF16_START.exec(all.slice(at));
    const start = found ? at + found.index : all.length;
    text += withLineEnd(new TextDecoder().decode(bytes.subarray(at, start)));
    if (!found) break;
    const isBigEndian = (found.groups?.be ?? found.groups?.be2) !== undefined;
    at = endOfUtf16(all, start, isBigEndian ? "\0\n" : "\n\0");
    text += withLineEnd(
      new TextDecoder(isBigEndian ? "utf-16be" : "utf-16le").decode(bytes.subarray(start, at)),
    );
  }
  return text;
}

function endOfUtf16(all: string, start: number, newline: string): number {
  for (let at = start + 2; at < all.length; at += 2) {
    OTHER_START.lastIndex = at;
    if (all.startsWith(newline, at - 2) && OTHER_START.test(all)) return at;
  }
  return all.length;
}

function withLineEnd(text: string): string {
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}

/** Gives the name that the original is kept under, or nothing if the log is UTF-8 already. */
export function convertLog(path: string): string | undefined {
  const bytes = readFileSync(path);
  if (!UTF16_START.test(bytes.toString("latin1"))) return undefined;
  const original = nameForOriginal(path, bytes);
  // The temporary files have fixed names, so that the next conversion replaces any that a killed one left behind.
  const tmpCreate = (file: string): string => `${file}.converting`;
  writeAtomically(original, bytes, { mode: statSync(path).mode, tmpCreate });
  writeAtomically(path, toUtf8(bytes), { tmpCreate });
  return original;
}

/** The first that is free. So is one that holds only the start of these bytes, as after a conversion that was killed. */
function nameForOriginal(path: string, bytes: Buffer): string {
  for (let number = 1; ; number++) {
    const name = `${path}.original${number > 1 ? `.${number}` : ""}`;
    const kept = existsSync(name) ? readFileSync(name) : Buffer.alloc(0);
    if (kept.equals(bytes.subarray(0, kept.length))) return name;
  }
}
