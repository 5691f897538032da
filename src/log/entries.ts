import { COMPUTER, type Game, PERSON, PLAYERS, type Player, type Volley } from "../core/game.ts";
import { isOneOf, itemAt } from "../core/list.ts";
import { type Coords, formatCell } from "../core/notation.ts";
import { formatShip } from "../core/ship-notation.ts";
import { formatStats } from "../core/stats.ts";
import { formatShooterVersion, parseShooterVersion, type ShooterVersion, TIME } from "./header.ts";

/**
 * The lines that follow a game's header, without their id. Of a shot only the choice is parsed:
 * its result is checked by formatting the line again from the fleets.
 */
export type LogEntry =
  | { readonly type: "fired"; readonly number: number; readonly player: Player; readonly cell: string }
  | { readonly type: "hinted" | "resigned"; readonly after: number }
  | { readonly type: "resumed"; readonly stamp: ShooterVersion; readonly after: number }
  | { readonly type: "placed"; readonly player: Player; readonly cells: string }
  | { readonly type: "result"; readonly player: Player };

const FIRED = /^(\d+)\. (\w+) fires at ([\w,]+): (?:miss|hit|hit, sunk .+)$/;
const ASIDE = /^Player1 (takes a hint|resigns) after move (\d+)\.$/;
const RESUMED = new RegExp(String.raw`^Resumed ${TIME} after move (\d+), shooter (.+)\.$`);
const PLACED = /^(\w+) places .+: ([\w, ]+)$/;
const RESULT = /^(\w+) (?:won|lost): .*, hit rate (?:[\d.]+%|n\/a)$/;

export function parseEntry(text: string): LogEntry | undefined {
  const fired = FIRED.exec(text);
  if (fired) {
    const player = fired[2];
    return isOneOf(PLAYERS, player)
      ? { type: "fired", number: Number(fired[1]), player, cell: itemAt(fired, 3) }
      : undefined;
  }
  const resumed = RESUMED.exec(text);
  const stamp = resumed && parseShooterVersion(itemAt(resumed, 2));
  if (stamp) return { type: "resumed", stamp, after: Number(resumed[1]) };
  const player = text.slice(0, text.indexOf(" "));
  if (!isOneOf(PLAYERS, player)) return undefined;
  const placed = PLACED.exec(text);
  if (placed) return { type: "placed", player, cells: itemAt(placed, 2) };
  const aside = ASIDE.exec(text);
  if (aside) return { type: aside[1] === "resigns" ? "resigned" : "hinted", after: Number(aside[2]) };
  return RESULT.test(text) ? { type: "result", player } : undefined;
}

export function formatVolley(
  { rules }: Game,
  coords: Coords,
  { player, firstNumber, shots }: Volley,
): string[] {
  return shots.map(({ cell, hit, sunk }, index) => {
    const sinking = sunk === undefined ? "" : `, sunk ${itemAt(rules.ships, sunk).name}`;
    return `${firstNumber + index}. ${player} fires at ${formatCell(coords, cell)}: ${hit ? "hit" : "miss"}${sinking}`;
  });
}

export function formatAside(type: "hinted" | "resigned", after: number): string {
  return `${PERSON} ${type === "hinted" ? "takes a hint" : "resigns"} after move ${after}.`;
}

export function formatResumed(time: string, after: number, stamp: ShooterVersion): string {
  return `Resumed ${time} after move ${after}, shooter ${formatShooterVersion(stamp)}.`;
}

export function formatPlaces(game: Game, coords: Coords, player: Player): string[] {
  return game.boards[player].fleet.map(
    (ship, index) => `${player} places ${itemAt(game.rules.ships, index).name}: ${formatShip(coords, ship)}`,
  );
}

/** The lines that close a game: none until it is over. */
export function formatClosing(game: Game, coords: Coords): string[] {
  if (!game.outcome) return [];
  const results = PLAYERS.map((player) => formatStats(game, player));
  return [...formatPlaces(game, coords, COMPUTER), ...results];
}

export function isLastLineOfGame(text: string): boolean {
  return text.startsWith(COMPUTER) && RESULT.test(text);
}
