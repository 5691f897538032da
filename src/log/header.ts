import type { Game, Player } from "../core/game.ts";
import type { Coords } from "../core/notation.ts";
import type { Rules } from "../core/rules.ts";
import type { Fleet } from "../core/ship.ts";
import { printable } from "../text/printable.ts";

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

export type Names = Readonly<Record<Player, string>>;

export const MAX_NAME_LENGTH = 24;

export function nameFault(name: string): string | undefined {
  if ([...name].length > MAX_NAME_LENGTH) return `A name is at most ${MAX_NAME_LENGTH} characters.`;
  return printable(name) === name ? undefined : "A name cannot hold a control character.";
}

/** Two people at one keyboard. */
export interface VersusHeader extends CommonHeader {
  readonly kind: "versus";
  readonly names: Names;
  readonly seed: string;
}

/** How one side of a live game finds the other. */
export interface Meeting {
  readonly side: "host" | "guest";
  /** The host's, for the guest. The host has the one that it listens on, which is empty for all of them. */
  readonly address: string;
  readonly port: number;
  readonly secret: string;
}

/** One side of a game on two machines. Who goes first is tossed for after the header. */
export interface LiveHeader extends CommonHeader {
  readonly kind: "live";
  readonly names: Names;
  readonly meeting: Meeting;
  /** From 1. A rematch is the next round of the same meeting. */
  readonly round: number;
  readonly salt: string;
  readonly coin: string;
}

/** What is settled before the first shot. */
export type Header = ComputerHeader | SoloHeader | AdvisedHeader | VersusHeader | LiveHeader;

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
