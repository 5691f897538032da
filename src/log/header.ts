import type { Game, Player } from "../core/game.ts";
import type { Coords } from "../core/notation.ts";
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
  readonly first: Player;
  /** A player who is not fired at has no ships. */
  readonly fleets: Readonly<Record<Player, Fleet>>;
}

export interface ComputerHeader extends CommonHeader {
  readonly kind: "computer";
  readonly level: string;
  /** 0 when the computer plays fair. */
  readonly cheat: number;
  readonly shooter: ShooterVersion;
  readonly seed: string;
  readonly placementMode: PlacementMode;
}

/** Where the fleet comes from, in a game where nobody fires back. */
export type SoloBoard =
  | { readonly kind: "solo"; readonly seed: string }
  /** `late` if it was begun after its day. */
  | { readonly kind: "daily"; readonly date: string; readonly late: boolean }
  | { readonly kind: "challenge"; readonly code: string };

export type SoloHeader = CommonHeader & SoloBoard;

/** A game that is played elsewhere, against a fleet that nobody here knows. */
export interface AdvisedHeader extends CommonHeader {
  readonly kind: "advised";
}

/** What is settled before the first shot. */
export type Header = ComputerHeader | SoloHeader | AdvisedHeader;

/** The same without the fleets. */
export type OpenHeader = WithoutFleets<Header>;
type WithoutFleets<Each> = Each extends Header ? Omit<Each, "fleets"> : never;

/** A time as the log holds it: UTC, to the second. */
export function timestamp(time: Date): string {
  return time.toISOString().replace(/\.\d+Z$/, "Z");
}

/** A game with all that was settled before it. */
export interface PlayedGame {
  readonly header: Header;
  readonly game: Game;
}
