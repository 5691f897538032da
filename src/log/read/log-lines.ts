import type { Encoding } from "../../text/encoding.ts";
import { splitLines } from "../../text/lines.ts";
import { versionInFirstLine } from "../frozen/formats.ts";

export interface GameLine {
  readonly number: number;
  /** Without the id. */
  readonly text: string;
}

/** A line of the file, parted into its game's id and the rest. */
export interface LogLine extends GameLine {
  readonly id: string;
}

/** A longer line is another program's. */
const MAX_LINE_BYTES = 64 * 1024;
const ID_LENGTH = 6;
const FIRST_WORDS = " Battleship log format ";
const ESC = "\x1b";
const COLOUR_CODES = new RegExp(String.raw`${ESC}\[[\d;:]*[mK]`, "g");
const ODD_SPACES = /[\u00a0\u2007\u202f]/g;

/** Every line that is not blank, as it was before a crash, a paste or a join marked it. */
export function* logLines(chunks: Iterable<Buffer>, encoding?: Encoding): Generator<LogLine> {
  let held: { number: number; whole: string } | undefined;
  for (const { number, text, overlong } of splitLines(chunks, MAX_LINE_BYTES, encoding)) {
    const whole = cleaned(text);
    if (whole === "" && !overlong) continue;
    const line = parted(number, whole);
    if (held) yield* unjoined(held.number, held.whole, line.id);
    held = whole.lastIndexOf(FIRST_WORDS) > ID_LENGTH ? { number, whole } : undefined;
    if (!held) yield line;
  }
  if (held) yield* unjoined(held.number, held.whole, "");
}

/** Joining files can leave a game's first line at the end of another line. The next line shows whether it did. */
function unjoined(number: number, whole: string, nextId: string): LogLine[] {
  const at = whole.lastIndexOf(FIRST_WORDS);
  const first = parted(number, whole.slice(at - ID_LENGTH));
  // A seed may hold those words too, and then its quote ends the line.
  const isJoin =
    versionInFirstLine(first.text) !== undefined && !whole.endsWith('"') && whole.slice(0, at) !== nextId;
  return isJoin ? [parted(number, cleaned(whole.slice(0, at - ID_LENGTH))), first] : [parted(number, whole)];
}

function parted(number: number, line: string): LogLine {
  const space = line.indexOf(" ");
  return { number, id: line.slice(0, Math.max(0, space)), text: line.slice(space + 1) };
}

function cleaned(text: string): string {
  if (!/[^ -~]/.test(text)) return text.trim();
  const line = withoutDebris(text.replace(COLOUR_CODES, "")).trim();
  // In a seed an odd space is part of the text, unless the line's own spaces were changed too.
  return /^\w+ Seed: "/.test(line) ? line : line.replace(ODD_SPACES, " ");
}

/** What a crash can leave at the end of a line: half a character, or zeroes. */
function withoutDebris(line: string): string {
  let end = line.length;
  while (line[end - 1] === "\0" || line[end - 1] === "\ufffd") end--;
  return line.slice(0, end);
}
