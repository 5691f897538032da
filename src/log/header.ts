import { apply, COMPUTER, type Game, newGame, PERSON, type Player, type Refusal } from "../core/game.ts";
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

/** What is settled before the first shot. */
export interface Header {
  readonly id: string;
  /** The version of the log format that the game is written in, from start to end. */
  readonly format: number;
  readonly started: string;
  readonly rules: Rules;
  readonly coords: Coords;
  readonly level: string;
  /** 0 when the computer plays fair. */
  readonly cheat: number;
  readonly shooter: ShooterVersion;
  readonly seed: string;
  readonly first: Player;
  readonly placementMode: PlacementMode;
  readonly personFleet: Fleet;
  readonly computerFleet: Fleet;
}

export interface FleetFault {
  readonly player: Player;
  readonly ship: number;
  readonly refusal: Refusal;
}

/** The game before its first shot. */
export function startingGame(header: Header): Result<Game, FleetFault> {
  let game = newGame(header.rules, header.first);
  for (const [player, fleet] of [
    [COMPUTER, header.computerFleet],
    [PERSON, header.personFleet],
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
