import type { Board } from "../../core/board.ts";
import { cellCount, cellIndex } from "../../core/cell.ts";
import { type Game, type Player, targetsIn } from "../../core/game.ts";
import { chunked, itemAt, range } from "../../core/list.ts";
import { shipCells } from "../../core/ship.ts";
import type { Header, SoloBoard } from "../header.ts";
import { againstLevel } from "../kinds.ts";
import type { LogFormat, ReadHeaderLine } from "../log-format.ts";
import {
  cellLabels,
  FORMAT_1,
  formatOpponent,
  formatRules,
  formatSeal,
  formatSeed,
  formatStart,
  parseOpponent,
  parseRules,
  parseSeal,
  parseSeed,
  parseStart,
  type RulesLines,
} from "./format-1.ts";

// Log format 2, as docs/log.md gives it: format 1, with the kind of game and a drawing of the final boards.

const KIND =
  /^Game: (?:(against the computer)|(solo)|daily of (\d{4}-\d\d-\d\d)(, begun later)?|challenge ([\w-]+))\.$/;
const LEGEND = "Final boards: - water, m miss, a letter is a ship, * hit.";
/** The bars keep a drawing's spaces from being trimmed, and show that its line is whole. */
const DRAWING = /^\|.*\|$/;
const CELL_WIDTH = 3;
/** The legend, the titles and the column labels. */
const LINES_ABOVE_ROWS = 3;

export const FORMAT_2: LogFormat = {
  ...FORMAT_1,
  version: 2,
  isGameLine: (text) => FORMAT_1.isGameLine(text) || /^(?:Game: |Final boards: |\|)/.test(text),

  formatHeader: (header) => [
    formatStart(header),
    `Game: ${formatKind(header)}.`,
    ...formatRules(header),
    ...(againstLevel(header)
      ? formatOpponent(header)
      : [...(header.kind === "solo" ? [formatSeed(header.seed)] : []), formatSeal(header.fleets.Player2)]),
  ],
  parseHeader(id, read) {
    const start = { id, format: 2, started: read("start", (text) => parseStart(2, text)) };
    const kind = read("game", (text) => (isFormat2Kind(text) ? text : undefined));
    return parseFormat2Rest(start, kind, parseRules(read), read);
  },

  formatClosing: (header, game) => [
    LEGEND,
    ...drawBoards(header, game),
    ...FORMAT_1.formatClosing(header, game),
  ],
  closingLength: (header) => LINES_ABOVE_ROWS + header.rules.rows + FORMAT_1.closingLength(header),
  parseEntry: (text) =>
    FORMAT_1.parseEntry(text) ?? (text === LEGEND || DRAWING.test(text) ? { type: "closing" } : undefined),
};

export function isFormat2Kind(text: string): boolean {
  return KIND.test(text);
}

/** The lines that follow the rules. `kind` is the game's `Game:` line. */
export function parseFormat2Rest(
  start: Pick<Header, "id" | "format" | "started">,
  kind: string,
  rules: RulesLines,
  read: ReadHeaderLine,
): Header {
  const [, computer, , date, late, code] = KIND.exec(kind) ?? [];
  if (computer) return { ...start, ...parseOpponent(read, rules) };
  const board: SoloBoard = date
    ? { kind: "daily", date, late: Boolean(late) }
    : code
      ? { kind: "challenge", code }
      : { kind: "solo", seed: read("seed", parseSeed) };
  const fleet = read("seal", (text) => parseSeal(rules.rules, text));
  return { ...start, ...rules, ...board, first: "Player1", fleets: { Player1: [], Player2: fleet } };
}

/** The date, if the line says that its game is a daily. */
export function dailyDateIn(text: string): string | undefined {
  return KIND.exec(text)?.[3];
}

function formatKind(header: Header): string {
  switch (header.kind) {
    case "computer":
      return "against the computer";
    case "solo":
      return "solo";
    case "daily":
      return `daily of ${header.date}${header.late ? ", begun later" : ""}`;
    case "challenge":
      return `challenge ${header.code}`;
    default:
      throw new RangeError(`Log format 2 has no ${header.kind} games`);
  }
}

function drawBoards(header: Header, game: Game): string[] {
  const drawings = targetsIn(game).map((owner) => drawBoard(header, owner, game.boards[owner]));
  const [first = []] = drawings;
  const width = Math.max(...first.map((line) => line.length));
  return first.map(
    (_, line) => `| ${drawings.map((lines) => itemAt(lines, line).padEnd(width)).join(" | ")} |`,
  );
}

function drawBoard({ rules, coords }: Header, owner: Player, { fleet, shots }: Board): string[] {
  const marks = new Array<string>(cellCount(rules)).fill("-");
  for (const [index, ship] of fleet.entries())
    for (const cell of shipCells(ship)) marks[cellIndex(rules, cell)] = itemAt(rules.ships, index).letter;
  for (const { cell, hit } of shots)
    marks[cellIndex(rules, cell)] = hit ? `${marks[cellIndex(rules, cell)]}*` : "m";
  const line = (texts: readonly string[]): string =>
    texts
      .map((text) => text.padEnd(CELL_WIDTH))
      .join("")
      .slice(0, -1);
  return [
    `${owner}'s Board`,
    line(["", ...range(rules.cols).map((col) => cellLabels(coords, { row: 0, col })[1])]),
    ...chunked(marks, rules.cols).map((texts, row) =>
      line([cellLabels(coords, { row, col: 0 })[0], ...texts]),
    ),
  ];
}
