import { candidatesOf, cellsIntact, isWounded } from "../../rules/candidates.ts";
import { itemAt, range, sum } from "../../rules/list.ts";
import { placementOf } from "../../rules/placements.ts";
import { hitsToWin } from "../../rules/rules.ts";
import type { Fleet } from "../../rules/ship.ts";
import { isOpen, isSunk, type View } from "../../rules/view.ts";
import { LEVELS, type Level } from "../levels/levels.ts";

// A position as numbers, from which the forecast learns how many more shots a fleet will take.

/** A level, or for a person the share of each shot that their choices lose. */
export type Skill = Level | number;

const LENGTHS = [1, 2, 3, 4, 5];

/**
 * `ownFleet` is the fleet under fire, if it is the viewer's own. Its owner knows which ships have been found,
 * and how soon a search by the odds will come to the rest. Every number is of the order of 1.
 */
export function describeSide(
  view: View,
  skill: Skill,
  hider: Skill | undefined,
  ownFleet: Fleet | undefined,
): number[] {
  const candidates = candidatesOf(view);
  const { rules, known, hits, groups } = candidates;
  const density = new Float64Array(known.length);
  const room = LENGTHS.map(() => 0);
  let throughHits = 0;
  for (const { length, ships, placements } of groups) {
    const unhit = placements.filter((placement) => !isWounded(candidates, placement));
    throughHits += placements.length - unhit.length;
    // About how many shots it takes to cross every place where a ship of this length could hide.
    room[length - 1] = Math.max(itemAt(room, length - 1), unhit.length / length / known.length);
    for (const { cells } of unhit)
      for (const cell of cells) (density[cell] as number) += ships / length / unhit.length;
  }
  const share = (test: (cell: number) => boolean): number =>
    range(known.length).filter(test).length / known.length;
  const afloat = rules.ships.filter((_, ship) => !isSunk(view, ship));
  const unfound = (ownFleet ?? [])
    .map((ship) => placementOf(rules, ship).cells)
    .filter((cells) => cells.every((cell) => known[cell] === "unknown"));
  const lateness = unfound.map((cells) => {
    const best = Math.max(...cells.map((cell) => density[cell] as number));
    return share((cell) => (density[cell] as number) > best);
  });
  return [
    cellsIntact(candidates) / hitsToWin(rules),
    share((cell) => isOpen(known[cell])),
    share((cell) => known[cell] === "unknown"),
    share((cell) => (density[cell] as number) > 0),
    Math.min(1, hits.length),
    hits.length / 5,
    Math.log1p(throughHits) / 3,
    groups.filter(({ named }) => named).length / 2,
    Number(afloat.length === 1 && hits.length > 0),
    ...room,
    ...LENGTHS.map((length) => afloat.filter((ship) => ship.length === length).length / 2),
    typeof skill === "number" ? 3 * skill : 0,
    ...LEVELS.map((level) => Number(skill === level)),
    // Only `nemesis` hides its fleet with any care.
    Number(hider === "nemesis"),
    Number(ownFleet !== undefined),
    Number(ownFleet !== undefined && unfound.length === 0),
    ...LENGTHS.map((length) => unfound.filter((cells) => cells.length === length).length / 2),
    2 * Math.max(0, ...lateness),
    sum(lateness),
  ];
}
