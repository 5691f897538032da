import { type Cell, onBoard } from "../rules/cell.ts";
import { itemAt, range } from "../rules/list.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import { hasOneDigitLabels, type Notation, rowOfLetter } from "./notation.ts";

// The one grammar of cells as people type them. Targets, salvos, ships and fleet files are all built on it.

export interface CellFault {
  readonly kind: "not-a-cell" | "not-latin" | "needs-separator" | "other-notation" | "off-board";
}

export interface TypedCells {
  readonly cells: Cell[];
  /** Whether a dash or "to" stands between two of the cells, as in `B2-B6`. */
  readonly isRange: boolean;
}

export type TargetsFault =
  | CellFault
  | { readonly kind: "range" }
  | { readonly kind: "too-many"; readonly typed: number; readonly wanted: number };

/** A row or column, or both digits of a cell, and what stands before it. */
interface Part {
  readonly text: string;
  readonly afterDash: boolean;
}

/** Full-width characters, brackets and every kind of dash, as their plain forms in lower case. */
export function plainTyping(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212\u30fc]/g, "-")
    .replace(/\u3001/g, ",")
    .replace(/[()[\]{}]/g, " ")
    .replace(/\s*(?:->|\u2192|\.\.+|(?<![a-z])to(?![a-z])|(?<=\d)to(?=[a-z]\d))\s*/g, " - ")
    .trim();
}

/** One cell. */
export function parseCell(notation: Notation, text: string): Result<Cell, CellFault> {
  if (hasForeignLetter(notation, text)) return refuse({ kind: "not-latin" });
  const parts = partsOf(text);
  const [only] = parts ?? [];
  if (
    notation.coords === "numbers" &&
    !hasOneDigitLabels(notation) &&
    parts?.length === 1 &&
    /^\d{2,}$/.test(only?.text ?? "")
  )
    return refuse({ kind: "needs-separator" });
  // Two numbers are a row and a column, even where each could be a whole cell.
  const typed = cellsOf(notation, parts, parts?.length === 1 && only?.text.length === 2);
  if (!typed.ok) return typed;
  const [cell, ...more] = typed.value.cells;
  return cell && more.length === 0 ? accept(cell) : refuse({ kind: "not-a-cell" });
}

/** Any number of cells. Where labels have one digit, `0203` and `02 03` are two cells. */
export function parseCells(notation: Notation, text: string): Result<TypedCells, CellFault> {
  if (hasForeignLetter(notation, text)) return refuse({ kind: "not-latin" });
  const parts = partsOf(text);
  const paired = parts?.every((part) => /^(\d\d)+$/.test(part.text)) ?? false;
  // On a large board `10 11` is one cell, but `02 03` has surely been typed without its separators.
  const meantPaired = parts?.some((part) => /^0|\d{3}/.test(part.text)) || (parts?.length ?? 0) % 2 === 1;
  // In `2 3 45`, the last number has no partner, so it is a row and a column.
  const last = parts?.at(-1);
  if (
    !paired &&
    parts &&
    last &&
    parts.length % 2 === 1 &&
    /^\d\d$/.test(last.text) &&
    hasOneDigitLabels(notation)
  )
    return cellsOf(notation, [...parts.slice(0, -1), ...digitsOf(last)], false);
  return cellsOf(notation, parts, paired && (hasOneDigitLabels(notation) || meantPaired));
}

/** From one target up to as many as are `wanted`. */
export function parseTargets(notation: Notation, text: string, wanted: number): Result<Cell[], TargetsFault> {
  const one = parseCell(notation, text);
  if (one.ok) return accept([one.value]);
  const many = parseCells(notation, text);
  // `10 11` is off the board, unless a salvo makes it two cells.
  if (one.fault.kind === "off-board" && (wanted === 1 || !many.ok)) return one;
  if (!many.ok) return one.fault.kind === "needs-separator" ? one : many;
  const { cells, isRange } = many.value;
  if (cells.length > wanted) return refuse({ kind: "too-many", typed: cells.length, wanted });
  return isRange ? refuse({ kind: "range" }) : accept(cells);
}

/** Cyrillic and Greek have letters that look like a row's, but stand for other rows on their own boards. */
function hasForeignLetter({ coords }: Notation, text: string): boolean {
  return coords === "letters" && /[^\P{L}\p{Script=Latin}]/u.test(plainTyping(text));
}

/** Nothing if anything else stands between them. A dash that opens a number is its minus sign. */
function partsOf(typed: string): Part[] | undefined {
  const text = plainTyping(typed);
  const parts: Part[] = [];
  let read = 0;
  for (const [whole, gap = "", part = ""] of text.matchAll(
    /([\s,;]*(?:(?<![\s,;]|^)-|-(?=[\sa-z]))?\s*)([a-z](?![a-z])|-?\d+)/gy,
  )) {
    parts.push({ text: part, afterDash: gap.includes("-") });
    read += whole.length;
  }
  return parts.length > 0 && /^[\s,;]*$/.test(text.slice(read)) ? parts : undefined;
}

function digitsOf(part: Part): Part[] {
  return [...part.text].map((text, index) => ({ text, afterDash: index === 0 && part.afterDash }));
}

/** With `paired`, each part is cells of two digits. Otherwise the parts take turns as row and column. */
function cellsOf(
  notation: Notation,
  parts: readonly Part[] | undefined,
  paired: boolean,
): Result<TypedCells, CellFault> {
  const halves = parts?.flatMap((part) => (paired && /^\d+$/.test(part.text) ? digitsOf(part) : [part]));
  if (!halves || halves.length % 2 === 1) return refuse({ kind: "not-a-cell" });
  const isLetter = ({ text }: Part): boolean => /^[a-z]$/.test(text);
  const lettered = isLetter(itemAt(halves, 0));
  if (halves.some((half, index) => isLetter(half) !== (lettered && index % 2 === 0)))
    return refuse({ kind: "not-a-cell" });
  if (lettered !== (notation.coords === "letters")) return refuse({ kind: "other-notation" });
  if (paired && !hasOneDigitLabels(notation)) return refuse({ kind: "needs-separator" });
  const cells = range(halves.length / 2).map((index): Cell => {
    const [row, col] = [itemAt(halves, 2 * index).text, itemAt(halves, 2 * index + 1).text];
    // Adding 0 turns "-0" into plain zero.
    return lettered
      ? { row: rowOfLetter(row), col: Number(col) - 1 }
      : { row: Number(row) + 0, col: Number(col) + 0 };
  });
  if (!cells.every((cell) => onBoard(notation, cell))) return refuse({ kind: "off-board" });
  return accept({ cells, isRange: halves.some((half, index) => half.afterDash && index % 2 === 0) });
}

/** The words that can be typed in place of a target, in either front end. */
export const COMMAND_WORDS = ["help", "hint", "board", "status", "resign", "quit"] as const;

export type CommandWord = (typeof COMMAND_WORDS)[number];

export function commandWordIn(text: string): CommandWord | undefined {
  const word = plainTyping(text);
  if (word === "?" || word === "!") return word === "?" ? "help" : "hint";
  return COMMAND_WORDS.find((known) => known === word);
}
