import { LEVELS } from "../../engine/levels/levels.ts";
import { formatPlace, formatPlaces, parseLoggedCell } from "../../log/entries.ts";
import {
  formatSeal,
  formatSeed,
  type Header,
  type HeaderStart,
  type ReadHeaderLine,
  readFirst,
  readSeal,
  readSeed,
} from "../../log/header.ts";
import type { GameRecord } from "../../log/record.ts";
import { DEFAULT_SETTINGS, PLACEMENT_MODES, type PlacementMode, type Settings } from "../../play/settings.ts";
import { isOneOf } from "../../rules/list.ts";
import type { Ship } from "../../rules/ship.ts";

/** All that decides the computer's shots, besides the seed and what it can see. */
export interface ShooterVersion {
  readonly version: number;
  /** The games that a learning level learnt from, and a digest that shows whether they have changed since. */
  readonly learnt: { readonly ids: readonly string[]; readonly digest: string } | undefined;
}

export interface ComputerHeader extends Header {
  readonly kind: "computer";
  /** A later release may have levels that this one lacks. */
  readonly level: string;
  /** 0 when the computer plays fair. */
  readonly cheat: number;
  readonly shooter: ShooterVersion;
  readonly seed: string;
  readonly placementMode: PlacementMode;
}

export function isAgainstComputer<Some extends { readonly header: Header }>(
  game: Some,
): game is Some & { readonly header: ComputerHeader } {
  return game.header.kind === "computer";
}

export function formatComputerHeader(header: ComputerHeader): [string, ...string[]] {
  const { level, cheat } = header;
  return [
    "against the computer",
    `Opponent: level ${level}, cheat ${cheat ? `${cheat} (it peeks at Player1's ships)` : "off"}.`,
    `Shooter: ${formatShooter(header.shooter)}.`,
    formatSeed(header.seed),
    `First: ${header.first}`,
    formatSeal(header, "Player2"),
    `Placement: ${header.placementMode}.`,
    ...formatPlaces(header, "Player1", header.fleets.Player1),
  ];
}

export function parseComputerHeader(start: HeaderStart, read: ReadHeaderLine): ComputerHeader {
  const [, level = "", cheat = "0"] = read(
    "opponent",
    (text) =>
      /^Opponent: level (\w+), cheat (?:off|([1-9]|10) \(it peeks at Player1's ships\))\.$/.exec(text) ??
      undefined,
  );
  const shooter = read("shooter", (text) => parseShooter(/^Shooter: (.+)\.$/.exec(text)?.[1] ?? ""));
  const [seed, first, Player2] = [readSeed(read), readFirst(read), readSeal(read, start.rules, "Player2")];
  const placementMode = read("placement", (text) =>
    PLACEMENT_MODES.find((mode) => text === `Placement: ${mode}.`),
  );
  const Player1: Ship[] = [];
  for (const { name, length } of start.rules.ships)
    Player1.push(
      read(`Player1's ${name}`, (text) => {
        const [origin, second] = text
          .slice(text.lastIndexOf(": ") + 2)
          .split(" ", 2)
          .map((cell) => parseLoggedCell(start, cell));
        const ship: Ship | undefined = origin && {
          row: origin.row,
          col: origin.col,
          length,
          direction: second?.col === origin.col ? "V" : "H",
        };
        return ship && formatPlace(start.coords, "Player1", name, ship) === text ? ship : undefined;
      }),
    );
  return {
    kind: "computer",
    level,
    cheat: Number(cheat),
    shooter,
    seed,
    first,
    placementMode,
    fleets: { Player1, Player2 },
    ...start,
  };
}

export function formatShooter({ version, learnt }: ShooterVersion): string {
  return `version ${version}${learnt ? `, learnt from ${learnt.ids.join(" ")} (digest ${learnt.digest})` : ""}`;
}

function parseShooter(text: string): ShooterVersion | undefined {
  const [, version, ids, digest] =
    /^version (\d+)(?:, learnt from ([\w ]+) \(digest (\w+)\))?$/.exec(text) ?? [];
  return version
    ? { version: Number(version), learnt: ids && digest ? { ids: ids.split(" "), digest } : undefined }
    : undefined;
}

/** Who fired in each sitting of a game, and after how many shots that sitting began. */
export function sittingsOf({
  header,
  replay,
}: GameRecord<ComputerHeader>): { after: number; shooter: ShooterVersion }[] {
  const resumed = replay.resumptions.map(({ after, note = "" }) => ({
    after,
    shooter: parseShooter(note.replace(/^shooter /, "")) ?? header.shooter,
  }));
  return [{ after: 0, shooter: header.shooter }, ...resumed];
}

/** The choices that would start such a game again. */
export function settingsOf({ level, cheat, rules, coords, placementMode }: ComputerHeader): Settings {
  return {
    level: isOneOf(LEVELS, level) ? level : DEFAULT_SETTINGS.level,
    cheat,
    rules,
    coords,
    placementMode,
  };
}
