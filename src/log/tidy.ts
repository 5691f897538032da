import type { FileLine } from "../text/lines.ts";
import { FIRST_WORDS, startTimeIn } from "./header.ts";

// Undoes what pasting, joining files or a crash can do to a line of the log.

export interface GameLine {
  readonly number: number;
  /** Without the id. */
  readonly text: string;
}

/** A line of the file, split into its game's id and the rest. */
export interface LogLine extends GameLine {
  readonly id: string;
}

/** A longer line is another program's. */
export const MAX_LINE_LENGTH = 64 * 1024;

const ID_LENGTH = 6;
const ESC = "\x1b";
const COLOUR_CODES = new RegExp(String.raw`${ESC}\[[\d;:]*[mK]`, "g");
const ODD_SPACES = /[\u00a0\u2007\u202f]/g;

/** A blank line gives none. Joining two files can leave a game's first line at the end of another line, which gives two. */
export function tidied({ number, text, overlong }: FileLine): LogLine[] {
  const line = cleaned(text);
  if (line === "" && !overlong) return [];
  const at = line.endsWith("Z") ? line.lastIndexOf(` ${FIRST_WORDS}`) : -1;
  // Only a whole first line counts, which no name or seed can imitate.
  if (at <= ID_LENGTH || !startTimeIn(line.slice(at + 1))) return [split(number, line)];
  return [split(number, cleaned(line.slice(0, at - ID_LENGTH))), split(number, line.slice(at - ID_LENGTH))];
}

function split(number: number, line: string): LogLine {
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
