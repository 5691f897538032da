import { MAX_TYPED_LENGTH } from "../../src/notation/input-errors.ts";
import { type Notation, rowLabel } from "../../src/notation/notation.ts";
import type { Cell, Size } from "../../src/rules/cell.ts";
import { clamp, range } from "../../src/rules/list.ts";
import type { Input, Key } from "../../src/terminal/keys.ts";

const STEPS: Readonly<Record<string, Cell>> = {
  up: { row: -1, col: 0 },
  down: { row: 1, col: 0 },
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
};

/** How far one key scrolls a board that has no cursor. */
export const PAN_DISTANCE = 6;

/** A key's name, or its character in lower case. */
export function nameOf(key: Key): string {
  return key.name === "char" ? key.char.toLowerCase() : key.name;
}

export function isArrow(name: string): boolean {
  return name in STEPS;
}

const LETTER_ARROWS: Readonly<Record<string, string>> = { h: "left", j: "down", k: "up", l: "right" };

/** The arrow that a key is, or stands for. Small letters do so, where none of them can start a cell. */
export function arrowOf(notation: Notation | undefined, key: Input): string | undefined {
  if (key.name !== "char") return isArrow(key.name) ? key.name : undefined;
  return notation && !startsNoCell(notation, "h") ? undefined : LETTER_ARROWS[key.char];
}

/** The cell that an arrow leads to, stopping at the edge. */
export function moved(size: Size, from: Cell, arrow: string, distance = 1): Cell {
  const { row = 0, col = 0 } = STEPS[arrow] ?? {};
  return {
    row: clamp(from.row + row * distance, 0, size.rows - 1),
    col: clamp(from.col + col * distance, 0, size.cols - 1),
  };
}

/** A letter is never a hotkey where a cell could start with it. */
export function startsNoCell({ coords, rows }: Notation, letter: string): boolean {
  return !range(rows).some((row) => rowLabel(coords, row).toLowerCase() === letter);
}

/** The text after an editing key, or nothing if the key does not edit. It stops one past the limit. */
export function edited(text: string, key: Key, limit = MAX_TYPED_LENGTH): string | undefined {
  if (key.name === "ctrl-u") return "";
  if (key.name === "backspace") return [...text].slice(0, -1).join("");
  const added =
    key.name === "paste" ? key.text : key.name === "char" ? key.char : key.name === "tab" ? " " : undefined;
  return added === undefined ? undefined : [...(text + added).trimStart()].slice(0, limit + 1).join("");
}
