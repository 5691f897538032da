import {
  apply,
  COMPUTER,
  type Game,
  newGame,
  newSoloGame,
  PERSON,
  type Player,
  type Refusal,
} from "../core/game.ts";
import type { Coords } from "../core/notation.ts";
import { accept, type Result, refuse } from "../core/result.ts";
import type { Rules } from "../core/rules.ts";
import type { Fleet } from "../core/ship.ts";

export const PLACEMENT_MODES = ["manual", "random"] as const;
export type PlacementMode = (typeof PLACEMENT_MODES)[number];

/** All that, with the seed and what it can see, decides the computer's shots. */
export interface ShooterVersion {
  readonly version: number;
  /** The games a learning level learnt from, and a digest that shows whether they have changed since. */
  readonly learnt: { readonly ids: readonly string[]; readonly digest: string } | undefined;
}

interface CommonHeader {
  readonly id: string;
  /** The version of the log format that the game is written in, from start to end. */
  readonly format: number;
  readonly started: string;
  readonly rules: Rules;
  readonly coords: Coords;
  readonly computerFleet: Fleet;
}

export interface ComputerHeader extends CommonHeader {
  readonly kind: "computer";
  readonly level: string;
  /** 0 when the computer plays fair. */
  readonly cheat: number;
  readonly shooter: ShooterVersion;
  readonly seed: string;
  readonly first: Player;
  readonly placementMode: PlacementMode;
  readonly personFleet: Fleet;
}

/** Where the fleet comes from, in a game where nobody fires back. */
export type SoloBoard =
  | { readonly kind: "solo"; readonly seed: string }
  /** `late` if it was begun after its day. */
  | { readonly kind: "daily"; readonly date: string; readonly late: boolean }
  | { readonly kind: "challenge"; readonly code: string };

export type SoloHeader = CommonHeader & SoloBoard;

/** What is settled before the first shot. */
export type Header = ComputerHeader | SoloHeader;

/** The same without the hidden fleet. */
export type OpenHeader =
  Omit<ComputerHeader, "computerFleet"> | (Omit<CommonHeader, "computerFleet"> & SoloBoard);

export interface FleetFault {
  readonly player: Player;
  readonly ship: number;
  readonly refusal: Refusal;
}

/** The game before its first shot. */
export function startingGame(header: Header): Result<Game, FleetFault> {
  const solo = header.kind !== "computer";
  let game = solo ? newSoloGame(header.rules) : newGame(header.rules, header.first);
  for (const [player, fleet] of [
    [COMPUTER, header.computerFleet],
    [PERSON, solo ? [] : header.personFleet],
  ] as const) {
    for (const [index, ship] of fleet.entries()) {
      const placed = apply(game, { type: "placed", player, ship });
      if (!placed.ok) return refuse({ player, ship: index, refusal: placed.fault });
      game = placed.value;
    }
  }
  return accept(game);
}

/** A time as the log holds it: UTC, to the second. */
export function timestamp(time: Date): string {
  return time.toISOString().replace(/\.\d+Z$/, "Z");
}

/** A game with all that was settled before it. */
export interface PlayedGame {
  readonly header: Header;
  readonly game: Game;
}
