import { COORDS, type Coords } from "../notation/notation.ts";
import { PLAYERS, type Player } from "../rules/game.ts";
import { isOneOf, itemAt } from "../rules/list.ts";
import { ANNOUNCEMENTS, isBoardSize, type Rules, type ShipKind } from "../rules/rules.ts";
import type { Fleet } from "../rules/ship.ts";
import { isShipList } from "../rules/ship-list.ts";
import { TURN_RULES } from "../rules/turn-rules.ts";
import { printable } from "../text/printable.ts";
import { seal, unseal } from "./seal.ts";

// What is settled before a game's first shot, and the lines that most headers share. docs/reference/log.md gives the format.
// Released lines never change, so the log spells out its own words and borrows none from the screens.

/** New games are written in this format. Older ones differ only in lines that they lack. */
export const FORMAT = 4;

/** The part of a header that every mode has. */
export interface HeaderStart {
  readonly id: string;
  readonly format: number;
  readonly started: string;
  readonly rules: Rules;
  readonly coords: Coords;
}

/** Each mode extends this with what its own lines hold. */
export interface Header extends HeaderStart {
  /** The name of the game's mode. */
  readonly kind: string;
  /** Unknown if it is tossed for later. */
  readonly first: Player | undefined;
  /** A fleet that is not fired at, or is not known here, is empty. */
  readonly fleets: Readonly<Record<Player, Fleet>>;
  readonly seed?: string;
  readonly names?: Names;
}

export type Names = Readonly<Record<Player, string>>;

/** Parses the header's next line, which is called `name`. It throws if `parse` gives nothing. */
export type ReadHeaderLine = <Value>(name: string, parse: (text: string) => Value | undefined) => Value;

export const TIME = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ`;
export const FIRST_WORDS = "Battleship log format ";
const FIRST_LINE = new RegExp(String.raw`^${FIRST_WORDS}(\d+), started (${TIME})$`);
export const MAX_NAME_LENGTH = 24;

export function nameFault(name: string): string | undefined {
  if ([...name].length > MAX_NAME_LENGTH) return `A name is at most ${MAX_NAME_LENGTH} characters.`;
  return printable(name) === name ? undefined : "A name cannot hold a control character.";
}

/** A time as the log holds it: UTC, to the second. */
export function timestamp(time: Date): string {
  return time.toISOString().replace(/\.\d+Z$/, "Z");
}

/** When the game started, if this is a whole first line. */
export function startTimeIn(text: string): string | undefined {
  return FIRST_LINE.exec(text)?.[2];
}

/** The format that a game's first line names. A later format may go on differently, but starts with the same words. */
export function formatIn(text: string): number | undefined {
  if (!text.startsWith(FIRST_WORDS)) return undefined;
  const format = Number(/\d+/.exec(text)?.[0]);
  return format > FORMAT || (format > 0 && startTimeIn(text)) ? format : undefined;
}

/** Format 1 has no `Game:` line, and formats 1 and 2 no `Announce:` line. */
export function formatStart({ format, started, rules, coords }: HeaderStart, gameLine: string): string[] {
  const touch = rules.touching ? "may touch" : "may not touch";
  return [
    `${FIRST_WORDS}${format}, started ${started}`,
    ...(format > 1 ? [`Game: ${gameLine}.`] : []),
    `Rules: size ${rules.rows}x${rules.cols}, turns ${rules.turns}, ships ${touch}, coords ${coords}.`,
    `Fleet: ${rules.ships.map(({ name, length, letter }) => `${name} ${length} (${letter})`).join(", ")}.`,
    ...(format > 2 ? [`Announce: ${rules.announce}.`] : []),
  ];
}

export function parseRules(format: number, read: ReadHeaderLine): Pick<Header, "rules" | "coords"> {
  const { rows, cols, turns, touching, coords } = read("rules", (text) => {
    const [, rows, cols, turns, apart, coords] =
      /^Rules: size (\d+)x(\d+), turns (\w+), ships may (not )?touch, coords (\w+)\.$/.exec(text) ?? [];
    const size = { rows: Number(rows), cols: Number(cols) };
    const sound = isBoardSize(size) && isOneOf(TURN_RULES, turns) && isOneOf(COORDS, coords);
    return sound ? { turns, touching: !apart, coords, ...size } : undefined;
  });
  const ships = read("fleet", parseFleetLine);
  const announce =
    format > 2
      ? read("announce", (text) => ANNOUNCEMENTS.find((what) => text === `Announce: ${what}.`))
      : "wrecks";
  return { rules: { rows, cols, ships, turns, touching, announce }, coords };
}

let latestFleet: { readonly text: string; readonly ships: ShipKind[] | undefined } | undefined;

/** Game after game has the same fleet, so the latest is kept, and they all share one list. */
function parseFleetLine(text: string): ShipKind[] | undefined {
  if (latestFleet?.text === text) return latestFleet.ships;
  const ships = /^Fleet: (.+)\.$/
    .exec(text)?.[1]
    ?.split(", ")
    .map((part) => {
      const [, name = "", length, letter = ""] = /^(.+) (\d+) \(([a-z])\)$/.exec(part) ?? [];
      return { name, length: Number(length), letter };
    });
  latestFleet = { text, ships: ships && isShipList(ships) ? ships : undefined };
  return latestFleet.ships;
}

export function formatSeed(seed: string): string {
  return `Seed: ${printable(JSON.stringify(seed))}`;
}

export function readSeed(read: ReadHeaderLine): string {
  return read("seed", (text) => {
    try {
      return String(JSON.parse(/^Seed: (".*")$/.exec(text)?.[1] ?? ""));
    } catch {
      return undefined;
    }
  });
}

export function formatSeal({ fleets }: Header, player: Player): string {
  return `Sealed fleet of ${player}: ${seal(fleets[player])}`;
}

/** What a seal's line is called, in a message about it. */
export function sealName(player: Player): string {
  return player === "Player2" ? "seal" : "Player1's seal";
}

export function readSeal(read: ReadHeaderLine, rules: Rules, player: Player): Fleet {
  const lead = `Sealed fleet of ${player}: `;
  return read(sealName(player), (text) =>
    text.startsWith(lead) ? unseal(rules, text.slice(lead.length)) : undefined,
  );
}

export function readFirst(read: ReadHeaderLine): Player {
  return read("first", (text) => PLAYERS.find((player) => text === `First: ${player}`));
}

export function formatNames(names: Names): string {
  return `Names: ${PLAYERS.map((player) => JSON.stringify(names[player])).join(" and ")}`;
}

export function readNames(read: ReadHeaderLine): Names {
  return read("names", (text) => {
    const quoted = /^Names: ("(?:[^"\\]|\\["\\])*") and ("(?:[^"\\]|\\["\\])*")$/.exec(text);
    const names = quoted?.slice(1).map((name) => name.slice(1, -1).replace(/\\(.)/g, "$1"));
    return names && !names.some(nameFault)
      ? { Player1: itemAt(names, 0), Player2: itemAt(names, 1) }
      : undefined;
  });
}
