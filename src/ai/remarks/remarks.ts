import { allPlacements, placementOf } from "../../core/placements.ts";
import type { Rules } from "../../core/rules.ts";
import type { Fleet } from "../../core/ship.ts";
import { pastSearches } from "../frozen/learning/lateness.ts";
import type { PastGame } from "../frozen/shooter.ts";

// What `nemesis` says besides the person's habits. The sentences are short, to fit a screen of 80 columns.

/** A ship lay where the person looks late if they would have come sooner to this share of its placements. */
const LATE = 2 / 3;

/** For before a game. `studied` is the history that the level was handed. */
export function studiedRemark(studied: readonly PastGame[]): string | undefined {
  return studied.length === 0 ? undefined : `Nemesis knows ${studied.length} of your games.`;
}

/** Only for after a game, since it gives `fleet` away. `studied` is the history that it was hidden by. */
export function hidingRemark(rules: Rules, studied: readonly PastGame[], fleet: Fleet): string | undefined {
  const { lateness } = pastSearches(rules, studied);
  const late = fleet.filter((ship) => {
    const own = lateness(placementOf(rules, ship));
    const placements = allPlacements(rules, ship.length);
    return placements.filter((other) => lateness(other) < own).length >= LATE * placements.length;
  }).length;
  if (2 * late <= fleet.length) return undefined;
  const ships = late === fleet.length ? "its whole fleet" : `${late} of its ${fleet.length} ships`;
  return `It hid ${ships} where you have looked late.`;
}
