import { candidatesOf, isWounded } from "../src/ai/candidates.ts";
import { pickBest } from "../src/ai/pick-best.ts";
import type { Shooter } from "../src/ai/shooter.ts";
import { itemAt } from "../src/core/list.ts";
import { pick, type Random } from "../src/core/random.ts";
import { randomFleet } from "../src/core/random-fleet.ts";
import { STANDARD_RULES } from "../src/core/rules.ts";
import { allShips, type Fleet, occupancyOf, placementFault, type Ship, shipCells } from "../src/core/ship.ts";

/** A scripted player's way of hiding a standard fleet. */
export type Hider = (random: Random) => Fleet;

const { rows, cols, ships } = STANDARD_RULES;
/** The centre is the 6x6 square that is at least this far from every edge. */
const CENTRE_DEPTH = 2;
/** How many times more a placement counts for each hit that it would explain. */
const HIT_WEIGHT = 50;

export const anywhere: Hider = (random) => randomFleet(STANDARD_RULES, random);
export const neverTouching: Hider = (random) => randomFleet({ ...STANDARD_RULES, touching: false }, random);
export const onTheRim = keepingTo((ship) => depths(ship).every((depth) => depth === 0));
export const inTheCentre = keepingTo((ship) => depths(ship).every((depth) => depth >= CENTRE_DEPTH));

/** The textbook shooter: it fires at the cell that the most placements pass through. */
export const byDensity: Shooter = (view, count, random) => {
  const candidates = candidatesOf(view);
  const scores = new Float64Array(candidates.known.length);
  for (const { placements, ships: afloat } of candidates.groups) {
    for (const placement of placements) {
      if (candidates.hits.length > 0 && !isWounded(candidates, placement)) continue;
      const hits = placement.cells.filter((cell) => candidates.known[cell] === "hit").length;
      for (const cell of placement.cells) scores[cell] = itemAt(scores, cell) + afloat * HIT_WEIGHT ** hits;
    }
  }
  return pickBest(candidates, count, random, () => scores);
};

/** Uniform over the fleets whose every ship is allowed. */
function keepingTo(allowed: (ship: Ship) => boolean): Hider {
  const positions = ships.map(({ length }) => allShips(STANDARD_RULES, length).filter(allowed));
  return (random) => {
    for (;;) {
      const fleet = positions.map((options) => pick(random, options));
      const clashes = (ship: Ship, index: number): boolean =>
        placementFault(occupancyOf(STANDARD_RULES, fleet.slice(0, index)), ship) !== undefined;
      if (!fleet.some(clashes)) return fleet;
    }
  };
}

function depths(ship: Ship): number[] {
  return shipCells(ship).map(({ row, col }) => Math.min(row, col, rows - 1 - row, cols - 1 - col));
}
