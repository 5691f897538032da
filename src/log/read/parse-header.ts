import { itemAt } from "../../core/list.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import type { Header } from "../header.ts";
import type { LogFormat, ReadHeaderLine } from "../log-format.ts";
import type { GameLine } from "./log-lines.ts";

/** Why a game cannot be read, and the line that shows it. */
export interface Damage {
  readonly line: number;
  readonly reason: string;
}

export interface ParsedHeader {
  readonly header: Header;
  /** The number of each of its lines, by the name that the format gives the line. */
  readonly lineNumbers: ReadonlyMap<string, number>;
  /** How many lines it has. */
  readonly length: number;
}

class UnreadableLine extends Error {}

/** Reads the header at the start of these lines. Its fleets are not yet checked against the rules. */
export function parseHeader(
  format: LogFormat,
  id: string,
  lines: readonly GameLine[],
): Result<ParsedHeader, Damage> {
  const lineNumbers = new Map<string, number>();
  let next = 0;
  const read: ReadHeaderLine = (name, parse) => {
    const line = lines[next];
    const value = line && parse(line.text);
    if (!line || value === undefined) throw new UnreadableLine(name);
    lineNumbers.set(name, line.number);
    next++;
    return value;
  };
  try {
    return accept({ header: format.parseHeader(id, read), lineNumbers, length: next });
  } catch (error) {
    if (!(error instanceof UnreadableLine)) throw error;
    const { number } = itemAt(lines, Math.min(next, lines.length - 1));
    return refuse({
      line: number,
      reason: `the header's ${error.message} line is missing or cannot be read`,
    });
  }
}
