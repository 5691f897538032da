import { type Placement, placementOf, placementsAmong } from "../../core/placements.ts";
import type { Rules } from "../../core/rules.ts";
import type { Fleet } from "../../core/ship.ts";

/** Lets `choose` move each ship in turn. Moving one at a time keeps the fleet legal, however cramped the rules. */
export function moveEachShip(
  rules: Rules,
  ships: Fleet,
  choose: (offered: readonly Placement[], others: readonly Placement[]) => Placement,
): Fleet {
  const fleet = ships.map((ship) => placementOf(rules, ship));
  for (const index of fleet.keys()) {
    fleet[index] = choose(placementsAmong(rules, fleet, index), fleet.toSpliced(index, 1));
  }
  return fleet.map(({ ship }) => ship);
}
