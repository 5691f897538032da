import type { Size } from "../rules/cell.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import type { Ship } from "../rules/ship.ts";
import { splitLines } from "../text/lines.ts";
import { quoted } from "../text/printable.ts";
import { counted } from "../text/words.ts";

export const MAX_SAVE_BYTES = 64 * 1024 * 1024;
const MAX_SAVE_CELLS = 25_000_000;

export interface Save extends Size {
  readonly ships: readonly Ship[];
  /** Row, column, row, column: there may be millions. */
  readonly attacks: readonly number[];
}

export interface SaveFault {
  readonly line: number;
  readonly cause: string;
  /** The file got as far as its ships, so it is somebody's save, however broken. */
  readonly pastHeader: boolean;
}

/** A line that says something, cut into words. */
interface Row {
  readonly line: number;
  readonly text: string;
  readonly words: readonly string[];
}

const MAX_LINE_BYTES = 1024 * 1024;
const SIZE = "the board size, as rows and columns";
const INTEGER = /^[-+]?\d+$/;

/**
 * A label may say anything, even a number, so the classic layout is tried first: one label before each
 * part. Only if that fails are a title, and labels that are blank or missing, allowed for.
 */
export function parseSave(chunks: readonly Buffer[]): Result<Save, SaveFault> {
  const classic = new SaveReader(chunks, true).read();
  return classic.ok ? classic : new SaveReader(chunks, false).read();
}

class Malformed extends Error {
  constructor(
    readonly line: number,
    cause: string,
  ) {
    super(cause);
  }
}

class SaveReader {
  private readonly rows: Iterator<Row, void>;
  private lastLine = 1;
  private pastHeader = false;

  constructor(
    chunks: readonly Buffer[],
    private readonly labelsInPlace: boolean,
  ) {
    this.rows = rowsOf(chunks);
  }

  read(): Result<Save, SaveFault> {
    try {
      return accept(this.readSave());
    } catch (error) {
      if (!(error instanceof Malformed)) throw error;
      return refuse({ line: error.line, cause: error.message, pastHeader: this.pastHeader });
    }
  }

  private readSave(): Save {
    const size = this.readSize();
    const shipCount = this.readCount("the number of ships");
    this.pastHeader = true;
    const ships: Ship[] = [];
    while (ships.length < shipCount) ships.push(this.readShip(ships.length, shipCount));
    const attackCount = this.readCount("the number of attacks", shipCount);
    const attacks: number[] = [];
    while (attacks.length < attackCount * 2) {
      const row = this.expectItem("attack", attacks.length / 2, attackCount);
      if (row.words.length !== 2) throw unexpected(row, "an attack, as row and column");
      attacks.push(integerAt(row, 0, "row"), integerAt(row, 1, "column"));
    }
    for (let row = this.next(); row; row = this.next()) {
      if (startsWithNumber(row))
        throw new Malformed(row.line, `there are more attacks than the ${attackCount} declared`);
    }
    return { ...size, ships, attacks };
  }

  private readSize(): Size {
    const row = this.findSize();
    if (row.words.length !== 2) throw unexpected(row, SIZE);
    const size = { rows: integerAt(row, 0, "number of rows"), cols: integerAt(row, 1, "number of columns") };
    if (size.rows < 1 || size.cols < 1) throw new Malformed(row.line, "the smallest board is 1x1");
    if (size.rows * size.cols > MAX_SAVE_CELLS) {
      throw new Malformed(
        row.line,
        `a ${size.rows}x${size.cols} board is too large: the limit is 25 million cells`,
      );
    }
    return size;
  }

  private findSize(): Row {
    let row = this.expect(SIZE);
    if (this.labelsInPlace) return this.expect(SIZE);
    let passed: Row[] = [];
    // A first line of one number is a title, such as a year.
    while (!isNumeric(row) || (passed.length === 0 && row.words.length !== 2)) {
      passed = [...passed.slice(-2), row];
      row = this.expect(SIZE);
    }
    // One number after three other lines is the number of ships: the size, two lines up, was mistyped.
    return (row.words.length === 1 && passed.length === 3 && passed[1]) || row;
  }

  private readCount(what: string, shipsBefore?: number): number {
    let row = this.expect(what);
    if (!this.labelsInPlace && shipsBefore !== undefined && startsWithNumber(row) && row.words.length === 4) {
      throw new Malformed(row.line, `there are more ships than the ${shipsBefore} declared`);
    }
    if (this.labelsInPlace || !isNumeric(row)) row = this.expect(what);
    if (row.words.length !== 1 || !isNumeric(row)) throw unexpected(row, what);
    const count = integerAt(row, 0, "count");
    if (count < 0) throw new Malformed(row.line, `${what} cannot be negative`);
    return count;
  }

  private readShip(index: number, count: number): Ship {
    const row = this.expectItem("ship", index, count);
    if (row.words.length !== 4) throw unexpected(row, "a ship, as row, column, length and V or H");
    const origin = { row: integerAt(row, 0, "row"), col: integerAt(row, 1, "column") };
    const length = integerAt(row, 2, "length");
    if (length < 1) throw new Malformed(row.line, `a ship's length must be at least 1, not ${length}`);
    const direction = row.words[3]?.toUpperCase();
    if (direction !== "H" && direction !== "V") {
      throw new Malformed(row.line, `a ship's direction must be V or H, not ${quoted(row.words[3] ?? "")}`);
    }
    return { row: origin.row, col: origin.col, length, direction };
  }

  private expectItem(item: string, index: number, count: number): Row {
    const row = this.next();
    if (row?.words.some((word) => /\d/.test(word))) return row;
    const ending = row ? `before ${quoted(row.text)}` : "before the file ends";
    throw new Malformed(
      row?.line ?? this.lastLine,
      `expected ${counted(count, item)} as declared, but found ${index} ${ending}`,
    );
  }

  private expect(what: string): Row {
    const row = this.next();
    if (!row) throw new Malformed(this.lastLine, `the file ends before ${what}`);
    return row;
  }

  private next(): Row | undefined {
    const step = this.rows.next();
    if (step.done) return undefined;
    this.lastLine = step.value.line;
    return step.value;
  }
}

function* rowsOf(chunks: readonly Buffer[]): Generator<Row, void> {
  for (const { number, text: whole, overlong } of splitLines(chunks, MAX_LINE_BYTES)) {
    if (overlong) throw new Malformed(number, "the line is longer than 1 MiB");
    const comment = whole.search(/\/\/|#/);
    const text = (comment < 0 ? whole : whole.slice(0, comment)).trim();
    const words = text.match(/[^\s,;"()|]+/g);
    if (words) yield { line: number, text, words };
  }
}

function startsWithNumber(row: Row): boolean {
  return INTEGER.test(row.words[0] ?? "");
}

function isNumeric(row: Row): boolean {
  return row.words.every((word) => INTEGER.test(word));
}

function integerAt(row: Row, index: number, what: string): number {
  const word = row.words[index] ?? "";
  if (!INTEGER.test(word))
    throw new Malformed(row.line, `the ${what} must be a whole number, not ${quoted(word)}`);
  const value = Number(word);
  if (!Number.isSafeInteger(value)) throw new Malformed(row.line, `the ${what} ${quoted(word)} is too large`);
  return value;
}

function unexpected(row: Row, what: string): Malformed {
  return new Malformed(row.line, `expected ${what}, but found ${quoted(row.text)}`);
}
