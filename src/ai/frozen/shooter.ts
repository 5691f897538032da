import type { Cell } from "../../core/cell.ts";
import type { Random } from "../../core/frozen/random.ts";
import type { Rules } from "../../core/rules.ts";
import type { Fleet } from "../../core/ship.ts";
import type { View } from "../../core/view.ts";

/** Chooses `count` different open cells. It keeps nothing from one call to the next. */
export type Shooter = (view: View, count: number, random: Random) => Cell[];

/** Chooses the computer's own fleet. */
export type Hider = (rules: Rules, history: readonly PastGame[], random: Random) => Fleet;

/** What `nemesis` remembers of a finished game: both fleets were shown when it ended. */
export interface PastGame {
  /** Where the person hid. */
  readonly fleet: Fleet;
  /** Where the person fired, in order. */
  readonly shots: readonly Cell[];
  /** The fleet the person fired at. */
  readonly target: Fleet;
}
