import { readCell } from "../../src/notation/input-errors.ts";
import type { Notation } from "../../src/notation/notation.ts";
import { parseCell } from "../../src/notation/typed-cells.ts";
import type { Cell, Size } from "../../src/rules/cell.ts";
import { accept, type Result } from "../../src/rules/result.ts";
import type { Input, Key, Pointer } from "../../src/terminal/keys.ts";
import { arrowOf, edited, isArrow, moved, nameOf, startsNoCell } from "./keys.ts";

/** Choosing a cell on a board: by arrows, by the mouse or by typing. */
export class Aim {
  typed = "";
  /** Where the cursor was before a letter moved it, in case that letter turns out to start a word. */
  private beforeLetter: { readonly letter: string; readonly cursor: Cell } | undefined;

  /** `cellIn` gives the cell that typed text names, and `words` are those that can be typed instead. */
  constructor(
    private readonly notation: Notation,
    public cursor: Cell,
    private readonly cellIn: (text: string) => Cell | undefined,
    private readonly words: readonly string[] = [],
  ) {}

  /** Where nothing but one cell can be typed. */
  static atCells(notation: Notation, cursor: Cell): Aim {
    return new Aim(notation, cursor, (text) => {
      const cell = parseCell(notation, text);
      return cell.ok ? cell.value : undefined;
    });
  }

  /** It follows the text while that names a cell. */
  get cell(): Cell {
    return this.cellIn(this.typed) ?? this.cursor;
  }

  pointAt(cell: Cell): void {
    this.cursor = cell;
    this.typed = "";
    this.beforeLetter = undefined;
  }

  /** A pointer moves the aim, unless it only passes over while a cell is being typed. True for a click. */
  point(cell: Cell, pointer: Pointer["name"]): boolean {
    if (pointer !== "hover" || !this.typed) this.pointAt(cell);
    return pointer === "click";
  }

  /** The cell that is aimed at, or why what has been typed is none. The typing is cleared. */
  take(): Result<Cell, string> {
    const cell = this.typed ? readCell(this.notation, this.typed) : accept(this.cursor);
    this.pointAt(this.cell);
    return cell;
  }

  /** A key's name, unless it is part of a cell that is being typed, or could start one. */
  hotkey(key: Key): string | undefined {
    return !this.typed && startsNoCell(this.notation, nameOf(key)) ? nameOf(key) : undefined;
  }

  /** Whether a key moves the cursor as things stand. */
  movesOn(key: Input): boolean {
    return isArrow(key.name) || (!this.typed && arrowOf(this.notation, key) !== undefined);
  }

  press(key: Key): void {
    const name = nameOf(key);
    const { beforeLetter, cursor } = this;
    const word = `${beforeLetter?.letter}${name}`;
    if (this.movesOn(key)) {
      this.pointAt(moved(this.notation, this.cell, arrowOf(this.notation, key) ?? name));
      if (key.name === "char") this.beforeLetter = { letter: name, cursor };
    } else if (beforeLetter && key.name === "char" && this.words.some((known) => known.startsWith(word))) {
      this.pointAt(beforeLetter.cursor);
      this.typed = word;
    } else {
      this.beforeLetter = undefined;
      this.typed = name === "escape" ? "" : (edited(this.typed, key) ?? this.typed);
    }
  }
}

export function centreOf({ rows, cols }: Size): Cell {
  return { row: Math.floor((rows - 1) / 2), col: Math.floor((cols - 1) / 2) };
}
