import { PLAYERS, type Player } from "../core/game.ts";
import { isOneOf } from "../core/list.ts";
import { COORDS, type Coords } from "../core/notation.ts";
import { accept, type Result, refuse } from "../core/result.ts";
import { formatSize, parseSize, type Rules, type ShipKind, TURN_RULES } from "../core/rules.ts";
import type { Fleet } from "../core/ship.ts";
import { isShipList } from "../core/ship-list.ts";
import { printable } from "../text/printable.ts";
import { seal, unseal } from "./seal.ts";

export const LOG_FORMAT = 1;

export const PLACEMENT_MODES = ["manual", "random"] as const;
export type PlacementMode = (typeof PLACEMENT_MODES)[number];

/** All that, with the seed and what it can see, decides the computer's shots. */
export interface ShooterVersion {
  readonly version: number;
  /** The games a learning level learnt from, and a digest that shows whether they have changed since. */
  readonly learnt: { readonly ids: readonly string[]; readonly digest: string } | undefined;
}

/** What is settled before the first shot. */
export interface Header {
  readonly id: string;
  readonly started: string;
  readonly rules: Rules;
  readonly coords: Coords;
  readonly level: string;
  /** 0 when the computer plays fair. */
  readonly cheat: number;
  readonly stamp: ShooterVersion;
  readonly seed: string;
  readonly first: Player;
  readonly computerFleet: Fleet;
  readonly placement: PlacementMode;
}

/** The header's lines, in the order they are written. */
export const HEADER_PARTS = [
  "start",
  "rules",
  "fleet",
  "opponent",
  "shooter",
  "seed",
  "first",
  "seal",
  "placement",
] as const;
export type HeaderPart = (typeof HEADER_PARTS)[number];

export const TIME = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ`;
const START = new RegExp(`^Battleship log format ${LOG_FORMAT}, started (${TIME})$`);

export function formatTime(time: Date): string {
  return time.toISOString().replace(/\.\d+Z$/, "Z");
}

/** Every format, present and future, starts a game with these words. */
export function formatVersionOf(text: string): number | undefined {
  const version = Number(/^Battleship log format (\d+)/.exec(text)?.[1]);
  return version > LOG_FORMAT || START.test(text) ? version : undefined;
}

export function formatShooterVersion({ version, learnt }: ShooterVersion): string {
  return `version ${version}${learnt ? `, learnt from ${learnt.ids.join(" ")} (digest ${learnt.digest})` : ""}`;
}

export function parseShooterVersion(text: string): ShooterVersion | undefined {
  const match = /^version (\d+)(?:, learnt from ([\w ]+) \(digest (\w+)\))?$/.exec(text);
  if (!match) return undefined;
  const [, version, ids, digest] = match;
  return { version: Number(version), learnt: ids && digest ? { ids: ids.split(" "), digest } : undefined };
}

export function formatHeader(header: Header): string[] {
  const { rules, cheat } = header;
  const touch = rules.touching ? "may touch" : "may not touch";
  const lines: Record<HeaderPart, string> = {
    start: `Battleship log format ${LOG_FORMAT}, started ${header.started}`,
    rules: `Rules: size ${formatSize(rules)}, turns ${rules.turns}, ships ${touch}, coords ${header.coords}.`,
    fleet: `Fleet: ${rules.ships.map(({ name, length, letter }) => `${name} ${length} (${letter})`).join(", ")}.`,
    opponent: `Opponent: level ${header.level}, cheat ${cheat ? `${cheat} (it peeks at Player1's ships)` : "off"}.`,
    shooter: `Shooter: ${formatShooterVersion(header.stamp)}.`,
    seed: `Seed: ${printable(JSON.stringify(header.seed))}`,
    first: `First: ${header.first}`,
    seal: `Sealed fleet of Player2: ${seal(header.computerFleet)}`,
    placement: `Placement: ${header.placement}.`,
  };
  return HEADER_PARTS.map((part) => lines[part]);
}

/** Refuses with the first part that is missing or cannot be read. */
export function parseHeader(id: string, lines: readonly string[]): Result<Header, HeaderPart> {
  const fields = (part: HeaderPart, pattern: RegExp): (string | undefined)[] =>
    pattern.exec(lines[HEADER_PARTS.indexOf(part)] ?? "")?.slice(1) ?? [];

  const [started] = fields("start", START);
  if (!started) return refuse("start");
  const [sizeText = "", turns, apart, coords] = fields(
    "rules",
    /^Rules: size (\S+), turns (\w+), ships may (not )?touch, coords (\w+)\.$/,
  );
  const size = parseSize(sizeText);
  if (!size.ok || !isOneOf(TURN_RULES, turns) || !isOneOf(COORDS, coords)) return refuse("rules");
  const ships = parseShips(fields("fleet", /^Fleet: (.+)\.$/)[0] ?? "");
  if (!ships) return refuse("fleet");
  const [level, cheat = "0"] = fields(
    "opponent",
    /^Opponent: level (\w+), cheat (?:off|([1-9]|10) \(it peeks at Player1's ships\))\.$/,
  );
  if (!level) return refuse("opponent");
  const stamp = parseShooterVersion(fields("shooter", /^Shooter: (.+)\.$/)[0] ?? "");
  if (!stamp) return refuse("shooter");
  const seed = parseQuoted(fields("seed", /^Seed: (".*")$/)[0] ?? "");
  if (seed === undefined) return refuse("seed");
  const [first] = fields("first", /^First: (\w+)$/);
  if (!isOneOf(PLAYERS, first)) return refuse("first");
  const rules: Rules = { ...size.value, ships, turns, touching: !apart };
  const computerFleet = unseal(rules, fields("seal", /^Sealed fleet of Player2: (\S+)$/)[0] ?? "");
  if (!computerFleet) return refuse("seal");
  const [placement] = fields("placement", /^Placement: (\w+)\.$/);
  if (!isOneOf(PLACEMENT_MODES, placement)) return refuse("placement");
  return accept({
    id,
    started,
    rules,
    coords,
    level,
    cheat: Number(cheat),
    stamp,
    seed,
    first,
    computerFleet,
    placement,
  });
}

function parseShips(text: string): ShipKind[] | undefined {
  const ships: ShipKind[] = [];
  for (const part of text.split(", ")) {
    const [, name, length, letter] = /^(.+) (\d+) \(([a-z])\)$/.exec(part) ?? [];
    if (!name || !letter) return undefined;
    ships.push({ name, length: Number(length), letter });
  }
  return isShipList(ships) ? ships : undefined;
}

function parseQuoted(text: string): string | undefined {
  try {
    return String(JSON.parse(text));
  } catch {
    return undefined;
  }
}
