import type { Coords } from "../notation/notation.ts";
import type { Board } from "../rules/board.ts";
import { type Cell, cellCount, cellIndex, onBoard } from "../rules/cell.ts";
import {
  type Game,
  type GameEvent,
  PLAYERS,
  type Player,
  shootersIn,
  shotCount,
  targetsIn,
  type Volley,
} from "../rules/game.ts";
import { chunked, isOneOf, itemAt, lastOf, range } from "../rules/list.ts";
import { hitRate, hitsToMisses, statsOf } from "../rules/moves.ts";
import { type Fleet, type Ship, shipCells } from "../rules/ship.ts";
import { type HeaderStart, TIME } from "./header.ts";

// The lines that follow a header: moves, and the lines that close a game. Each is without its game's id.

/** Of a shot only the choice is parsed, and of a closing line nothing. The rest is checked by writing the line again. */
export type LogEntry =
  | { readonly type: "fired"; readonly number: number; readonly player: Player; readonly cell: string }
  | { readonly type: "hinted" | "resigned"; readonly player: Player; readonly after: number }
  | Resumption
  | { readonly type: "closing" };

export interface Resumption {
  readonly type: "resumed";
  readonly time: string;
  /** The shots fired before it. */
  readonly after: number;
  /** What the mode adds, such as the version of the level that plays on. */
  readonly note: string | undefined;
}

/** How the lines that every mode shares begin. Anything else under a game's id is somebody's note. */
export const SHARED_LINE =
  /^(?:\d+\. (?:\w+ fires |Player)|Player[12] (?:places |won:|lost:|takes |resigns )|Resumed |Battleship log |Called off|Sealed |\||(?:Game|Rules|Fleet|Announce|Seed|First|Names|Final boards): )/;
export const CALLED_OFF = "Called off, with no result.";

const FIRED = /^(\d+)\. Player([12]) fires at ([\w,]+): (?:miss|hit|hit, sunk .+)$/;
const EVENT = /^(Player[12]) (takes a hint|resigns) after move (\d+)\.$/;
const RESUMED = new RegExp(String.raw`^Resumed (${TIME}) after move (\d+)(?:, (.+))?\.$`);
const RESULT = /^(Player[12]) (?:won|lost): (?:.*, hit rate (?:[\d.]+%|n\/a)|shots \d+\.)$/;
/** The bars keep a drawing's spaces from being trimmed, and show that its line is whole. */
const BOARD_OR_SHIP = /^(?:\|.*\||Player[12] places .+: [\w, ]+)$/;
const LEGEND = "Final boards: - water, m miss, a letter is a ship, * hit.";
const ROW_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function parseEntry(text: string): LogEntry | undefined {
  const [, number, shooter, cell] = FIRED.exec(text) ?? [];
  if (cell)
    return { type: "fired", number: Number(number), player: itemAt(PLAYERS, Number(shooter) - 1), cell };
  if (BOARD_OR_SHIP.test(text) || RESULT.test(text) || text === LEGEND) return { type: "closing" };
  const [, player, event, shots] = EVENT.exec(text) ?? [];
  if (isOneOf(PLAYERS, player))
    return { type: event === "resigns" ? "resigned" : "hinted", player, after: Number(shots) };
  const [, time, after, note] = RESUMED.exec(text) ?? [];
  return time ? { type: "resumed", time, after: Number(after), note } : undefined;
}

/** Whose result the line gives, if it is a whole line of statistics. */
export function resultLineOf(text: string): string | undefined {
  return text.startsWith("Player") ? RESULT.exec(text)?.[1] : undefined;
}

/** Whether the line closes a game that was played here. One that was played elsewhere closes with no hit rate. */
export function isStatistics(text: string): boolean {
  return resultLineOf(text) !== undefined && text.includes("hit rate");
}

/** The number of the move that a line makes, or 0. A resignation counts as one more move, and targets sent as half of one. */
export function moveIn(text: string): number {
  const [, number, verb, after] =
    /^(?:(\d+)\. Player|Player[12] (resigns|aims) .*after move (\d+)\.$)/.exec(text) ?? [];
  return verb ? Number(after) + (verb === "aims" ? 0.5 : 1) : Number(number ?? 0);
}

function cellLabels(coords: Coords, { row, col }: Cell): [row: string, column: string] {
  return coords === "letters" ? [ROW_LETTERS.charAt(row), String(col + 1)] : [String(row), String(col)];
}

export function formatLoggedCell(coords: Coords, { row, col }: Cell): string {
  return coords === "letters" ? `${ROW_LETTERS.charAt(row)}${col + 1}` : `${row},${col}`;
}

export function parseLoggedCell({ rules, coords }: HeaderStart, text: string): Cell | undefined {
  const found = (coords === "letters" ? /^([A-Z])(\d+)$/ : /^(\d+),(\d+)$/).exec(text);
  if (!found) return undefined;
  const [row, col] = [found[1] as string, Number(found[2])];
  const cell =
    coords === "letters" ? { row: ROW_LETTERS.indexOf(row), col: col - 1 } : { row: Number(row), col };
  return onBoard(rules, cell) ? cell : undefined;
}

export function formatVolley(
  { rules, coords }: HeaderStart,
  { player, firstNumber, shots }: Volley,
): string[] {
  return shots.map(({ cell, hit, sunk }, index) => {
    const sinking = sunk === undefined ? "" : `, sunk ${itemAt(rules.ships, sunk).name}`;
    return `${firstNumber + index}. ${player} fires at ${formatLoggedCell(coords, cell)}: ${hit ? "hit" : "miss"}${sinking}`;
  });
}

/** The lines for an event that has just led to `game`. Some events have none but those that their mode adds. */
export function formatEvent(header: HeaderStart, event: GameEvent, game: Game): string[] {
  const after = `after move ${shotCount(game)}.`;
  switch (event.type) {
    case "fired":
    case "answered":
      return formatVolley(header, lastOf(game.volleys));
    case "aimed":
      return [
        `${event.player} aims at ${event.cells.map((cell) => formatLoggedCell(header.coords, cell)).join(" ")} ${after}`,
      ];
    case "hinted":
      return [`${event.player} takes a hint ${after}`];
    case "resigned":
      return [`${event.player} resigns ${after}`];
    case "called-off":
      return [CALLED_OFF];
    default:
      return [];
  }
}

export function formatResumed(time: string, after: number, note: string | undefined): string {
  return `Resumed ${time} after move ${after}${note ? `, ${note}` : ""}.`;
}

export function formatPlace(coords: Coords, player: Player, name: string, ship: Ship): string {
  return `${player} places ${name}: ${shipCells(ship)
    .map((cell) => formatLoggedCell(coords, cell))
    .join(" ")}`;
}

export function formatPlaces({ rules, coords }: HeaderStart, player: Player, fleet: Fleet): string[] {
  return fleet.map((ship, index) => formatPlace(coords, player, itemAt(rules.ships, index).name, ship));
}

/** The final boards (from format 2 on), every fleet that the header kept sealed, and the statistics. */
export function formatClosing(header: HeaderStart, game: Game): string[] {
  const sealed = game.names ? PLAYERS : (["Player2"] as const);
  return [
    ...(header.format > 1 ? [LEGEND, ...drawBoards(header, game)] : []),
    ...sealed.flatMap((player) => formatPlaces(header, player, game.boards[player].fleet)),
    ...shootersIn(game).map((player) => formatStatistics(game, player)),
  ];
}

export function formatStatistics(game: Pick<Game, "volleys" | "outcome">, player: Player): string {
  const stats = statsOf(game, player);
  const counts = `hits ${stats.hits}, misses ${stats.misses}, shots ${stats.shots}`;
  return `${player} ${stats.won ? "won" : "lost"}: ${counts}, hits to misses ${hitsToMisses(stats)}, hit rate ${hitRate(stats)}`;
}

function drawBoards(header: HeaderStart, game: Game): string[] {
  const drawings = targetsIn(game).map((owner) => drawBoard(header, owner, game.boards[owner]));
  const [first = []] = drawings;
  const width = Math.max(...first.map((line) => line.length));
  return first.map(
    (_, line) => `| ${drawings.map((lines) => itemAt(lines, line).padEnd(width)).join(" | ")} |`,
  );
}

function drawBoard({ rules, coords }: HeaderStart, owner: Player, { fleet, shots }: Board): string[] {
  const marks = new Array<string>(cellCount(rules)).fill("- ");
  for (const [index, ship] of fleet.entries())
    for (const cell of shipCells(ship))
      marks[cellIndex(rules, cell)] = `${itemAt(rules.ships, index).letter} `;
  for (const { cell, hit } of shots)
    marks[cellIndex(rules, cell)] = hit ? `${marks[cellIndex(rules, cell)]?.[0]}*` : "m ";
  const columns = range(rules.cols).map((col) => cellLabels(coords, { row: 0, col })[1].padEnd(2));
  return [
    `${owner}'s Board`,
    `   ${columns.join(" ")}`,
    ...chunked(marks, rules.cols).map(
      (texts, row) => `${cellLabels(coords, { row, col: 0 })[0].padEnd(2)} ${texts.join(" ")}`,
    ),
  ];
}
