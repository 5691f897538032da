import type { Size } from "./cell.ts";
import { sum } from "./list.ts";
import { accept, type Result, refuse } from "./result.ts";
import type { TurnRule } from "./turn-rules.ts";

export interface ShipKind {
  readonly name: string;
  readonly length: number;
  readonly letter: string;
}

/** What the shooter is told besides hit or miss. A challenge code names each by its place. */
export const ANNOUNCEMENTS = ["wrecks", "sinkings", "hits"] as const;
export type Announce = (typeof ANNOUNCEMENTS)[number];

export interface Rules extends Size {
  /** In placing order. A ship is known everywhere by its index here. */
  readonly ships: readonly ShipKind[];
  readonly turns: TurnRule;
  /** Whether ships may touch, at a side or a corner. */
  readonly touching: boolean;
  readonly announce: Announce;
}

export const MAX_SIDE = 26;
export const MAX_SHIPS = 20;

export const STANDARD_RULES: Rules = {
  rows: 10,
  cols: 10,
  ships: [
    { name: "Carrier", length: 5, letter: "c" },
    { name: "Battleship", length: 4, letter: "b" },
    { name: "Cruiser", length: 3, letter: "r" },
    { name: "Submarine", length: 3, letter: "s" },
    { name: "Destroyer", length: 2, letter: "d" },
  ],
  turns: "single",
  touching: true,
  announce: "wrecks",
};

export function hitsToWin({ ships }: Pick<Rules, "ships">): number {
  return sum(ships.map((ship) => ship.length));
}

/** The cells that a fleet takes up. Ships that may not touch pack like blocks one cell longer and one wider. */
export function roomTaken({ ships, touching }: Rules): number {
  return sum(ships.map(({ length }) => (touching ? length : 2 * (length + 1))));
}

/** Names and letters are left out: they do not change the play. */
export function sameRules(a: Rules, b: Rules): boolean {
  return (
    a.rows === b.rows &&
    a.cols === b.cols &&
    a.turns === b.turns &&
    a.touching === b.touching &&
    a.announce === b.announce &&
    a.ships.length === b.ships.length &&
    a.ships.every((ship, index) => ship.length === b.ships[index]?.length)
  );
}

/** The same, but for the order of placing. That changes what a seed deals, and nothing that a record measures. */
export function equivalentRules(a: Rules, b: Rules): boolean {
  const sorted = (rules: Rules): Rules => ({
    ...rules,
    ships: rules.ships.toSorted((x, y) => y.length - x.length),
  });
  return sameRules(sorted(a), sorted(b));
}

export function parseSize(text: string): Result<Size, string> {
  const match = /^\s*(\d+)\s*[x\u00d7]\s*(\d+)\s*$/i.exec(text);
  if (!match) return refuse("Write the size as ROWSxCOLS, such as 8x12.");
  const size = { rows: Number(match[1]), cols: Number(match[2]) };
  return isBoardSize(size) ? accept(size) : refuse(`A board is from 1x1 to ${MAX_SIDE}x${MAX_SIDE}.`);
}

export function isBoardSize({ rows, cols }: Size): boolean {
  return [rows, cols].every((side) => side >= 1 && side <= MAX_SIDE);
}

export function formatSize(size: Size): string {
  return `${size.rows}x${size.cols}`;
}

export function shortestLength({ ships }: Pick<Rules, "ships">): number {
  return Math.min(...ships.map(({ length }) => length));
}
