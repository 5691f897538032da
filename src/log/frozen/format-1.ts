import type { Cell } from "../../core/cell.ts";
import { PLAYERS, type Player, shootersIn } from "../../core/game.ts";
import { isOneOf, itemAt } from "../../core/list.ts";
import { COORDS, type Coords } from "../../core/notation.ts";
import { isBoardSize, type Rules, type ShipKind } from "../../core/rules.ts";
import { type Fleet, type Ship, shipCells } from "../../core/ship.ts";
import { isShipList } from "../../core/ship-list.ts";
import { type ShotStats, statsOf } from "../../core/stats.ts";
import { TURN_RULES } from "../../core/turn-rules.ts";
import { printable } from "../../text/printable.ts";
import { type ComputerHeader, type Header, PLACEMENT_MODES, type ShooterVersion } from "../header.ts";
import { againstLevel, KIND_TABLE } from "../kinds.ts";
import type { LogFormat, ReadHeaderLine } from "../log-format.ts";
import { seal, unseal } from "./seal.ts";

// Log format 1, as docs/log.md gives it. Later formats reuse the lines that they leave unchanged.

export const TIME = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ`;
const START = new RegExp(String.raw`^Battleship log format (\d+), started (${TIME})$`);
const GAME_LINE =
  /^(?:\d+\. \w+ fires |Player[12] (?:places |won:|lost:|takes |resigns )|Resumed |Battleship log |Rules: |Fleet: |Opponent: |Shooter: |Seed: |First: |Sealed |Placement: )/;
const FIRED = /^(\d+)\. (Player[12]) fires at ([\w,]+): (?:miss|hit|hit, sunk .+)$/;
const EVENT = /^Player1 (takes a hint|resigns) after move (\d+)\.$/;
const RESUMED = new RegExp(String.raw`^Resumed (${TIME}) after move (\d+)(?:, shooter (.+))?\.$`);
const CLOSING = /^Player[12] (?:places .+: [\w, ]+|(?:won|lost): .*, hit rate (?:[\d.]+%|n\/a))$/;
const ROW_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const FORMAT_1: LogFormat = {
  version: 1,
  isGameLine: (text) => GAME_LINE.test(text),
  startsResumption: (text) => text.startsWith("Resumed "),
  isStatistics: (text) => text.includes(" hit rate "),

  formatHeader(header) {
    if (!againstLevel(header)) throw new RangeError("Log format 1 has no solo games");
    return [formatStart(header), ...formatRules(header), ...formatOpponent(header)];
  },
  parseHeader(id, read) {
    const started = read("start", (text) => parseStart(1, text));
    return { id, format: 1, started, ...parseOpponent(read, parseRules(read)) };
  },

  formatVolley: ({ rules, coords }, { player, firstNumber, shots }) =>
    shots.map(({ cell, hit, sunk }, index) => {
      const sinking = sunk === undefined ? "" : `, sunk ${itemAt(rules.ships, sunk).name}`;
      return `${firstNumber + index}. ${player} fires at ${formatLoggedCell(coords, cell)}: ${hit ? "hit" : "miss"}${sinking}`;
    }),
  formatEvent: (type, player, after) =>
    `${player} ${type === "hinted" ? "takes a hint" : "resigns"} after move ${after}.`,
  formatResumed: (time, after, shooter) =>
    `Resumed ${time} after move ${after}${shooter ? `, shooter ${formatShooter(shooter)}` : ""}.`,
  formatClosing: (header, game) => [
    ...formatPlaces(header, "Player2", header.fleets.Player2),
    ...shootersIn(game).map((player) => formatStatistics(player, statsOf(game, player))),
  ],
  closingLength: ({ kind, rules }) => rules.ships.length + shootersIn(KIND_TABLE[kind]).length,

  parseEntry(text) {
    const [, number, player, cell] = FIRED.exec(text) ?? [];
    if (cell && isOneOf(PLAYERS, player)) return { type: "fired", number: Number(number), player, cell };
    if (CLOSING.test(text)) return { type: "closing" };
    const event = EVENT.exec(text);
    if (event)
      return {
        type: event[1] === "resigns" ? "resigned" : "hinted",
        player: "Player1",
        after: Number(event[2]),
      };
    const [, time = "", after, shooterText] = RESUMED.exec(text) ?? [];
    const shooter = shooterText === undefined ? undefined : parseShooter(shooterText);
    return after && (shooter || !shooterText)
      ? { type: "resumed", time, shooter, after: Number(after) }
      : undefined;
  },
  parseCell,
};

/** The labels of a cell's row and column. */
export function cellLabels(coords: Coords, { row, col }: Cell): [string, string] {
  return coords === "letters" ? [ROW_LETTERS.charAt(row), String(col + 1)] : [String(row), String(col)];
}

export function formatLoggedCell(coords: Coords, cell: Cell): string {
  return cellLabels(coords, cell).join(coords === "letters" ? "" : ",");
}

function parseCell(coords: Coords, text: string): Cell | undefined {
  const [, row, col] = (coords === "letters" ? /^([A-Z])(\d+)$/ : /^(\d+),(\d+)$/).exec(text) ?? [];
  if (!row) return undefined;
  return coords === "letters"
    ? { row: ROW_LETTERS.indexOf(row), col: Number(col) - 1 }
    : { row: Number(row), col: Number(col) };
}

export function formatStart({ format, started }: Header): string {
  return `Battleship log format ${format}, started ${started}`;
}

/** The time, if the line starts a game of that format. */
export function parseStart(version: number, text: string): string | undefined {
  const [, named, time] = START.exec(text) ?? [];
  return named === String(version) ? time : undefined;
}

export type RulesLines = Pick<Header, "rules" | "coords">;

export function formatRules({ rules, coords }: RulesLines): string[] {
  const touch = rules.touching ? "may touch" : "may not touch";
  return [
    `Rules: size ${rules.rows}x${rules.cols}, turns ${rules.turns}, ships ${touch}, coords ${coords}.`,
    `Fleet: ${rules.ships.map(({ name, length, letter }) => `${name} ${length} (${letter})`).join(", ")}.`,
  ];
}

export function parseRules(read: ReadHeaderLine): RulesLines {
  const { coords, ...board } = read("rules", (text) => {
    const [, rows, cols, turns, apart, coords] =
      /^Rules: size (\d+)x(\d+), turns (\w+), ships may (not )?touch, coords (\w+)\.$/.exec(text) ?? [];
    const size = { rows: Number(rows), cols: Number(cols) };
    const sound = isBoardSize(size) && isOneOf(TURN_RULES, turns) && isOneOf(COORDS, coords);
    return sound ? { ...size, turns, touching: !apart, coords } : undefined;
  });
  const ships = read("fleet", (text) => {
    const kinds = /^Fleet: (.+)\.$/
      .exec(text)?.[1]
      ?.split(", ")
      .map((part) => {
        const [, name = "", length, letter = ""] = /^(.+) (\d+) \(([a-z])\)$/.exec(part) ?? [];
        return { name, length: Number(length), letter };
      });
    return kinds && isShipList(kinds) ? kinds : undefined;
  });
  return { rules: { ...board, ships, announce: "wrecks" }, coords };
}

/** The rest of the header of a game against the computer. */
export function formatOpponent(header: ComputerHeader): string[] {
  const { level, cheat } = header;
  return [
    `Opponent: level ${level}, cheat ${cheat ? `${cheat} (it peeks at Player1's ships)` : "off"}.`,
    `Shooter: ${formatShooter(header.shooter)}.`,
    formatSeed(header.seed),
    `First: ${header.first}`,
    formatSeal(header.fleets.Player2),
    `Placement: ${header.placementMode}.`,
    ...formatPlaces(header, "Player1", header.fleets.Player1),
  ];
}

export function parseOpponent(
  read: ReadHeaderLine,
  { rules, coords }: RulesLines,
): Omit<ComputerHeader, "id" | "format" | "started"> {
  const opponent = read("opponent", (text) => {
    const [, level, cheat = "0"] =
      /^Opponent: level (\w+), cheat (?:off|([1-9]|10) \(it peeks at Player1's ships\))\.$/.exec(text) ?? [];
    return level ? { level, cheat: Number(cheat) } : undefined;
  });
  const shooter = read("shooter", (text) => parseShooter(/^Shooter: (.+)\.$/.exec(text)?.[1] ?? ""));
  const seed = read("seed", parseSeed);
  const first = read("first", parseFirst);
  const computerFleet = read("seal", (text) => parseSeal(rules, text));
  const placementMode = read("placement", (text) =>
    PLACEMENT_MODES.find((mode) => text === `Placement: ${mode}.`),
  );
  const personFleet = rules.ships.map((kind) =>
    read(`Player1's ${kind.name}`, (text) => parsePlace(coords, kind, text)),
  );
  return {
    kind: "computer",
    rules,
    coords,
    ...opponent,
    shooter,
    seed,
    first,
    placementMode,
    fleets: { Player1: personFleet, Player2: computerFleet },
  };
}

function formatShooter({ version, learnt }: ShooterVersion): string {
  return `version ${version}${learnt ? `, learnt from ${learnt.ids.join(" ")} (digest ${learnt.digest})` : ""}`;
}

function parseShooter(text: string): ShooterVersion | undefined {
  const [, version, ids, digest] =
    /^version (\d+)(?:, learnt from ([\w ]+) \(digest (\w+)\))?$/.exec(text) ?? [];
  if (!version) return undefined;
  return { version: Number(version), learnt: ids && digest ? { ids: ids.split(" "), digest } : undefined };
}

export function formatSeed(seed: string): string {
  return `Seed: ${printable(JSON.stringify(seed))}`;
}

export function parseSeed(text: string): string | undefined {
  try {
    return String(JSON.parse(/^Seed: (".*")$/.exec(text)?.[1] ?? ""));
  } catch {
    return undefined;
  }
}

export function formatSeal(fleet: Fleet, player: Player = "Player2"): string {
  return `Sealed fleet of ${player}: ${seal(fleet)}`;
}

export function parseSeal(rules: Rules, text: string, player: Player = "Player2"): Fleet | undefined {
  return unseal(rules, new RegExp(String.raw`^Sealed fleet of ${player}: (\S+)$`).exec(text)?.[1] ?? "");
}

export function parseFirst(text: string): Player | undefined {
  return PLAYERS.find((player) => text === `First: ${player}`);
}

export function formatPlaces({ rules, coords }: RulesLines, player: Player, fleet: Fleet): string[] {
  return fleet.map((ship, index) => formatPlace(coords, player, itemAt(rules.ships, index), ship));
}

function formatPlace(coords: Coords, player: Player, { name }: ShipKind, ship: Ship): string {
  return `${player} places ${name}: ${shipCells(ship)
    .map((cell) => formatLoggedCell(coords, cell))
    .join(" ")}`;
}

function parsePlace(coords: Coords, kind: ShipKind, text: string): Ship | undefined {
  const [first, second] = text
    .slice(text.lastIndexOf(": ") + 2)
    .split(" ", 2)
    .map((cell) => parseCell(coords, cell));
  if (!first) return undefined;
  const ship: Ship = { ...first, length: kind.length, direction: second?.col === first.col ? "V" : "H" };
  return formatPlace(coords, "Player1", kind, ship) === text ? ship : undefined;
}

function formatStatistics(player: Player, { won, hits, misses, shots }: ShotStats): string {
  const ratio = (whole: number): string =>
    whole === 0 ? "n/a" : `${(Math.round((hits * 1000) / whole) / 10).toFixed(1)}%`;
  return `${player} ${won ? "won" : "lost"}: hits ${hits}, misses ${misses}, shots ${shots}, hits to misses ${ratio(misses)}, hit rate ${ratio(shots)}`;
}
