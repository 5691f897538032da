import { candidatesOf } from "../../rules/candidates.ts";
import { type Cell, cellAt, cellCount, neighboursOf } from "../../rules/cell.ts";
import { viewOf } from "../../rules/deduce.ts";
import { chunked, itemAt, range, sum } from "../../rules/list.ts";
import { cellPlacement, type Placement, placementOf, placementsAmong } from "../../rules/placements.ts";
import { type Random, shuffled } from "../../rules/random.ts";
import { type Rules, shortestLength } from "../../rules/rules.ts";
import type { Fleet, Ship } from "../../rules/ship.ts";
import { searchBy } from "../forecast/own-fleet.ts";
import { pastSearches } from "../habits/hiding.ts";
import { expectationsOf } from "../levels/levels.ts";
import type { PastGame } from "../shooter.ts";
import type { Opponent } from "./fleet-measure.ts";

// The maps that lessons on hiding are drawn on. Each has a number for every cell, by `cellIndex`: the higher, the sooner it is tried.

/** Where an opponent expects ships before its first shot. */
export function firstLookMap({ level, history }: Opponent, rules: Rules): number[] {
  const candidates = candidatesOf(viewOf(rules, { shots: [] }));
  return [...searchBy(candidates, expectationsOf(level, rules, history)(candidates)).density];
}

/** Where a chase of one of these ships fires: at the cells beside it, whether they hold water or another ship. */
export function chaseMap(rules: Rules, fleet: Fleet): number[] {
  const ships = fleet.map((ship) => placementOf(rules, ship).cells);
  return range(cellCount(rules)).map(
    (cell) =>
      ships.filter(
        (cells) => !cells.includes(cell) && neighboursOf(rules, cell).some((side) => cells.includes(side)),
      ).length,
  );
}

/** How early the person's own searches come to each cell, or to one beside it, since a search covers only every second cell. */
export function ownSearchMap(rules: Rules, history: readonly PastGame[]): number[] {
  const { lateness } = pastSearches(rules, history);
  const times = range(cellCount(rules)).map((cell) => lateness(cellPlacement(rules, cell)));
  const smoothed = times.map((own, cell) => {
    const sides = neighboursOf(rules, cell).map((side) => itemAt(times, side));
    return own + sum(sides) / Math.max(1, sides.length);
  });
  const latest = Math.max(...smoothed);
  return smoothed.map((time) => latest - time);
}

/** The darkest cell in each half of the board, which is enough to point the way without a picture. */
export function darkestCells(rules: Rules, map: readonly number[]): Cell[] {
  return chunked(range(map.length), Math.ceil(map.length / 2)).map((half) =>
    cellAt(
      rules,
      half.reduce((darkest, cell) => (itemAt(map, cell) < itemAt(map, darkest) ? cell : darkest)),
    ),
  );
}

/** The fleet with its shortest ship, which is the hardest to find, moved to where the map is darkest. */
export function withShipInTheDark(
  rules: Rules,
  fleet: Fleet,
  map: readonly number[],
  random: Random,
): { fleet: Fleet; moved: Ship } {
  const index = fleet.findIndex(({ length }) => length === shortestLength(rules));
  const placements = fleet.map((ship) => placementOf(rules, ship));
  const light = ({ cells }: Placement): number => Math.fround(sum(cells.map((cell) => itemAt(map, cell))));
  // Ties are broken at random, so that the advice does not itself become a habit.
  const [darkest] = shuffled(random, placementsAmong(rules, placements, index)).sort(
    (a, b) => light(a) - light(b),
  );
  const moved = darkest?.ship ?? itemAt(fleet, index);
  return { fleet: fleet.with(index, moved), moved };
}
