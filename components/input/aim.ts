import type { Cell, Size } from "../../src/core/cell.ts";
import type { Notation } from "../../src/core/notation.ts";
import { parseCell } from "../../src/core/typed-cells.ts";
import type { Input, Key } from "../../src/terminal/keys.ts";
import { arrowOf, edited, isArrow, moved, nameOf } from "./keys.ts";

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
