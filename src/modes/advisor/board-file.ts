import { type Labels, rowLabel } from "../../notation/notation.ts";
import { marksText } from "../../notation/rules-text.ts";
import { cellAt, type Size } from "../../rules/cell.ts";
import { itemAt, range } from "../../rules/list.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import { formatSize, type Rules } from "../../rules/rules.ts";
import { columnsOf } from "../../terminal/glyphs.ts";
import type { FileLine } from "../../text/lines.ts";
import { plainMessage, quoted } from "../../text/printable.ts";
import { capitalised, counted } from "../../text/words.ts";
import type { Answer } from "./answers.ts";

// A board as people type it: in the game's marks, spaced or not, as a table or a spreadsheet, with labels, titles and notes.

export const MAX_BOARD_BYTES = 64 * 1024;

export interface BoardFile {
  readonly answers: Answer[];
  /** The file's own names for its rows and columns, if it has any. */
  readonly labels: Labels | undefined;
}

interface Row {
  readonly line: number;
  readonly label: string | undefined;
  readonly marks: readonly string[];
  /** Whether its marks have nothing between them. */
  readonly packed: boolean;
}

const WATER = ["-", ".", "~", ""];
const LABEL = /^(\d+|[a-z])[:.)]?$/i;

export function parseBoard(rules: Rules, lines: readonly FileLine[]): Result<BoardFile, string> {
  const letters = rules.ships.map(({ letter }) => letter).join("");
  const isMark = (mark: string): boolean =>
    WATER.includes(mark) || (mark.length === 1 && `m*${letters}`.includes(mark.toLowerCase()));
  const fault = (line: number, cause: string): Result<never, string> => refuse(`line ${line}: ${cause}`);
  let heading: string[] | undefined;
  const found: Row[] = [];
  for (const { number, text } of lines) {
    const fields = fieldsOf(plainMessage(text).replace(/(?:^|\s)(?:#\s*\p{L}|\/\/|```).*/u, ""), rules.cols);
    const columns = columnLabelsIn(fields, rules.cols);
    heading ??= columns;
    const row = columns
      ? undefined
      : rowIn(fields, rules.cols, found.filter(({ label }) => label).length, isMark);
    if (row) found.push({ line: number, ...row });
  }
  const rows = withoutRulings(found, rules.cols);
  // The width comes first, since the column labels of a board of another size would be taken for false marks.
  const misfit = rows.find(({ marks }) => marks.every(isMark) && marks.length !== rules.cols);
  if (misfit)
    return fault(
      misfit.line,
      `The row has ${counted(misfit.marks.length, "cell")}, and the board is ${formatSize(rules)}. For another board, add --size or --rules.`,
    );
  for (const { line, marks } of rows) {
    const stranger = marks.find((mark) => !isMark(mark));
    if (stranger)
      return fault(line, `${quoted(stranger)} is no mark. The marks: ${marksText(rules)} (${letters}).`);
  }
  if (rows.length !== rules.rows)
    return fault(
      lines.at(-1)?.number ?? 1,
      `The grid has ${counted(rows.length, "row")} of marks, and the board is ${formatSize(rules)}.`,
    );
  const astray = rows.find(({ label }, row) => row > 0 && !follows(rows[row - 1]?.label, label));
  if (astray) return fault(astray.line, "This row's label does not follow the one before.");
  const marks = rows.flatMap((row) => row.marks);
  // Where ships may not touch, the game itself draws ~ beside open water, for cells that are proved empty.
  const provesEmpty =
    !rules.touching && marks.includes("~") && marks.some((mark) => mark !== "~" && WATER.includes(mark));
  const [water, second] = new Set(
    marks.filter((mark) => WATER.includes(mark) && !(provesEmpty && mark === "~")),
  );
  if (water !== undefined && second !== undefined) {
    const both = [water, second].map((mark) => (mark ? quoted(mark) : "an empty cell")).join(" and ");
    return fault(
      itemAt(rows, Math.floor(marks.indexOf(second) / rules.cols)).line,
      `${capitalised(both)} cannot both be open water. Write a miss as m.`,
    );
  }
  const answers = answersFor(rules, provesEmpty ? marks.map((mark) => mark.replace("~", "m")) : marks);
  return accept({
    answers,
    labels: labelsFrom(
      rules,
      rows.flatMap(({ label }) => label ?? []),
      heading,
    ),
  });
}

/** The pieces of a line. In brackets, or between commas, tabs or bars, a piece can be empty: a cell that was left blank. */
function fieldsOf(text: string, cols: number): string[] {
  // What is in brackets comes at the odd places.
  const pieces = text.replace(/["']/g, "").split(/[[({<]\s*([^\s[({<>})\]]{0,2})\s*[>})\]]/);
  if (pieces.length > 2 * cols)
    return pieces.flatMap((piece, at) => (at % 2 ? [piece] : piece.split(/[\s,;|[\]]+/).filter(Boolean)));
  const bare = text.replace(/["'()[\]]/g, (char, at) =>
    char === ")" && /^\s*\w+$/.test(text.slice(0, at)) ? ":" : " ",
  );
  const delimiter = [/\|/g, /\t/g, /;/g, /,/g].find((each) => (bare.match(each) ?? []).length > 2);
  if (!delimiter) return bare.split(/[\s,;|]+/).filter(Boolean);
  const fields = (delimiter.source === "\\|" ? bare.replace(/^\s*\||\|\s*$/g, "") : bare).split(delimiter);
  return fields.flatMap((field) => field.trim().split(/\s+/));
}

/** The labels, if the line is the row of column labels: numbers from 0 or 1, or letters from A. */
function columnLabelsIn(fields: readonly string[], cols: number): string[] | undefined {
  const written = fields.filter(Boolean);
  const kinds = [
    range(cols).map(String),
    range(cols).map((col) => String(col + 1)),
    range(cols).map((col) => rowLabel("letters", col)),
  ];
  // The corner may hold a word of its own.
  const texts = [written, written.slice(1)].map((some) => some.join("").toUpperCase());
  return cols > 1 ? kinds.find((labels) => texts.includes(labels.join(""))) : undefined;
}

/** Nothing if the line is a title or a note. `index` counts the labelled rows so far. */
function rowIn(
  fields: readonly string[],
  cols: number,
  index: number,
  isMark: (mark: string) => boolean,
): Omit<Row, "line"> | undefined {
  const [first = "", ...others] = fields;
  // A number can stand hard against marks that have no spaces, as in `3--m--`.
  const [, number, glued] = /^(\d+):?([^\d:]{3,})$/.exec(first) ?? [];
  const [head, rest] = number && glued ? [number, [glued, ...others]] : [first, others];
  const name = LABEL.exec(head)?.[1]?.toUpperCase();
  // A letter in front is a label only where it is that row's, and is not needed as a ship's mark.
  const hasRoom = rest.length >= cols || columnsOf(rest[0] ?? "").length > 1;
  const label =
    name && (/\d/.test(name) || (name === rowLabel("letters", index) && hasRoom)) ? name : undefined;
  const cells = label ? rest : fields;
  const characters = charactersOf(cells[0] ?? "");
  if (characters.length > 1 && cells.filter((cell) => charactersOf(cell).length < 2).length < cols / 2) {
    const marks =
      !label && characters.length === cols + 1 && characters[0]?.toUpperCase() === rowLabel("letters", index)
        ? characters.slice(1)
        : characters;
    const plainest = marks.filter((mark) => /^[^\p{L}\d]|m/u.test(mark)).length;
    const isRow =
      (2 * plainest >= marks.length && marks.length > 2) || (marks.length === cols && marks.every(isMark));
    return isRow
      ? { label: marks === characters ? label : characters[0]?.toUpperCase(), marks, packed: true }
      : undefined;
  }
  const short = cells.findIndex((cell) => charactersOf(cell).length > 1);
  const isFull = cells.length === cols && 2 * cells.filter(isMark).length > cols;
  const marks = cells.slice(0, short < 0 || isFull ? undefined : short);
  // Past the last cell may stand the label again, empty cells, or a note.
  const extra = marks.slice(cols).find(Boolean);
  if (marks.length < Math.min(cols, 3) || (cols < 3 && !label && !marks.every(isMark))) return undefined;
  return {
    label,
    marks: extra && isMark(extra) && extra.toUpperCase() !== label ? marks : marks.slice(0, cols),
    packed: false,
  };
}

function charactersOf(text: string): string[] {
  return columnsOf(text).filter(Boolean);
}

/** Drops what only looks like a row: a line of dashes under a title or in a table, and a spreadsheet's empty rows. */
function withoutRulings(rows: readonly Row[], cols: number): Row[] {
  const isLabelled = rows.some(({ label }) => label);
  const isRuling = ({ label, marks, packed }: Row): boolean =>
    (packed || isLabelled) && !label && /^[-=_+:\u2500-\u257f]+$/.test(marks.join(""));
  const isEmpty = ({ label, marks }: Row): boolean => !label && marks.join("") === "";
  const plain = rows.filter((row) => !isRuling(row) && !isEmpty(row));
  const dashesAreWater =
    plain.every(({ packed }) => packed) && !plain.some(({ marks }) => marks.includes("."));
  const blanksAreWater = !plain.some(({ marks }) =>
    marks.some((mark) => mark !== "" && WATER.includes(mark)),
  );
  return rows.filter((row) => {
    if (isRuling(row))
      return (
        !isLabelled &&
        dashesAreWater &&
        row.marks.every((mark) => mark === "-") &&
        (row.marks.length === cols || plain.length === 0)
      );
    return !isEmpty(row) || (!isLabelled && blanksAreWater);
  });
}

function follows(before: string | undefined, label: string | undefined): boolean {
  const rank = (text: string): number => (/\d/.test(text) ? Number(text) : text.charCodeAt(0));
  return before === undefined || label === undefined
    ? before === label
    : Math.abs(rank(label) - rank(before)) === 1;
}

/** A side with no labels counts from 0 if the other does, and otherwise from 1. */
function labelsFrom(
  size: Size,
  rows: readonly string[],
  cols: readonly string[] | undefined,
): Labels | undefined {
  if (rows.length === 0 && !cols) return undefined;
  const numbers = (count: number, other: readonly string[] = []): string[] =>
    range(count).map((at) => String(at + Number(!other.includes("0"))));
  return { rows: rows.length > 0 ? rows : numbers(size.rows, cols), cols: cols ?? numbers(size.cols, rows) };
}

/** A small letter is a cell of a sunk ship. Where every hit is named, a capital is a hit on a ship that is afloat. */
function answersFor(rules: Rules, marks: readonly string[]): Answer[] {
  return marks.flatMap((mark, index): Answer[] => {
    const cell = cellAt(rules, index);
    const ship = rules.ships.findIndex(({ letter }) => letter === mark.toLowerCase());
    const kind = rules.ships[ship];
    if (!kind)
      return /[m*]/i.test(mark) ? [{ cell, result: mark === "*" ? "hit" : "miss", fresh: false }] : [];
    const isAfloat =
      rules.announce === "hits" &&
      mark !== kind.letter &&
      marks.filter((other) => other.toLowerCase() === kind.letter).length < kind.length;
    return [{ cell, result: isAfloat ? "hit" : "sunk", ship, fresh: false }];
  });
}
