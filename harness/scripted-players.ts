import { expertVolley } from "../src/engine/levels/expert.ts";
import type { Prior } from "../src/engine/sampler/mean-field.ts";
import { pickBest, type Shooter } from "../src/engine/shooter.ts";
import { candidatesOf, isWounded } from "../src/rules/candidates.ts";
import { cellCount } from "../src/rules/cell.ts";
import { itemAt, range, sum } from "../src/rules/list.ts";
import { allPlacements, productOver } from "../src/rules/placements.ts";
import { pick, type Random } from "../src/rules/random.ts";
import { randomFleet } from "../src/rules/random-fleet.ts";
import { STANDARD_RULES } from "../src/rules/rules.ts";
import {
  allShips,
  type Fleet,
  occupancyOf,
  placementFault,
  type Ship,
  shipCells,
} from "../src/rules/ship.ts";
import { HUMAN_HEAT_MAP } from "./human-heat-map.ts";

/** A scripted player's way of hiding a standard fleet. */
export type Hider = (random: Random) => Fleet;

const { rows, cols, ships } = STANDARD_RULES;
/** The centre is the 6x6 square that is at least this far from every edge. */
const CENTRE_DEPTH = 2;
/** How many times more a placement counts for each hit that it would explain. */
const HIT_WEIGHT = 50;
const FITTING_ROUNDS = 60;
/** Cells share their ships, so a whole step of the fitting would overshoot. */
const FITTING_STEP = 0.3;
const QUARTER_SIDE = 5;

export const anywhere: Hider = (random) => randomFleet(STANDARD_RULES, random);
export const neverTouching: Hider = (random) => randomFleet({ ...STANDARD_RULES, touching: false }, random);
export const onTheRim = keepingTo(liesAlongTheRim);
export const inTheCentre = keepingTo((ship) => depths(ship).every((depth) => depth >= CENTRE_DEPTH));
export const inTheBottomRows = keepingTo((ship) => ship.row >= rows - 4);
export const alongTheDiagonal = keepingTo((ship) =>
  shipCells(ship).every(({ row, col }) => Math.abs(row - col) <= 2),
);
export const destroyerInACorner = keepingTo((ship) => ship.length > 2 || endsInACorner(ship));
export const rimAndCorners = keepingTo(
  (ship) => liesAlongTheRim(ship) && (ship.length > 3 || endsInACorner(ship)),
);

const QUARTERS = range(4).map((quarter) =>
  keepingTo((ship) =>
    shipCells(ship).every(
      ({ row, col }) => 2 * Math.floor(row / QUARTER_SIDE) + Math.floor(col / QUARTER_SIDE) === quarter,
    ),
  ),
);
export const packedInACorner: Hider = (random) => pick(random, QUARTERS)(random);

const HUMAN_WEIGHTS = fitCellWeights(HUMAN_HEAT_MAP.map((percent) => percent / 100));
/** The most random way of hiding that gives the human heat map: a placement weighs the product of its cells. */
export const PEOPLES_PRIOR: Prior = (placement) => productOver(placement, HUMAN_WEIGHTS);
export const likePeople = drawing(
  ships.map(({ length }) => {
    const placements = allPlacements(STANDARD_RULES, length);
    const heaviest = Math.max(...placements.map(PEOPLES_PRIOR));
    return (random) => {
      for (;;) {
        const placement = pick(random, placements);
        if (random() * heaviest < PEOPLES_PRIOR(placement)) return placement.ship;
      }
    };
  }),
);

/** `expert`, with more weight on the rim, on the corners, and a little on the second ring. */
export const expectingTheRim: Shooter = (view, count, random) =>
  expertVolley(candidatesOf(view), ({ ship }) => rimWeight(ship), count, random);

function rimWeight(ship: Ship): number {
  if (liesAlongTheRim(ship)) return endsInACorner(ship) ? 1.35 * 1.5 : 1.35;
  if (depths(ship).every((depth) => depth === 1)) return 1.1;
  return depths(ship).includes(0) ? 1.08 : 1;
}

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
  return drawing(positions.map((options) => (random) => pick(random, options)));
}

/** Draws each ship its own way, and starts again on a clash. */
function drawing(draws: readonly ((random: Random) => Ship)[]): Hider {
  return (random) => {
    for (;;) {
      const fleet = draws.map((draw) => draw(random));
      const clashes = (ship: Ship, index: number): boolean =>
        placementFault(occupancyOf(STANDARD_RULES, fleet.slice(0, index)), ship) !== undefined;
      if (!fleet.some(clashes)) return fleet;
    }
  };
}

function depths(ship: Ship): number[] {
  return shipCells(ship).map(({ row, col }) => Math.min(row, col, rows - 1 - row, cols - 1 - col));
}

function liesAlongTheRim(ship: Ship): boolean {
  return depths(ship).every((depth) => depth === 0);
}

function endsInACorner(ship: Ship): boolean {
  return shipCells(ship).some(({ row, col }) => row % (rows - 1) === 0 && col % (cols - 1) === 0);
}

/** Iterative proportional fitting: a weight for each cell, so that it holds a ship with the chance wanted. */
function fitCellWeights(wanted: readonly number[]): number[] {
  let weights = wanted.map(() => 1);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    const chances = new Float64Array(cellCount(STANDARD_RULES));
    for (const { length } of ships) {
      const placements = allPlacements(STANDARD_RULES, length);
      const total = sum(placements.map((placement) => productOver(placement, weights)));
      for (const placement of placements) {
        const chance = productOver(placement, weights) / total;
        for (const cell of placement.cells) chances[cell] = itemAt(chances, cell) + chance;
      }
    }
    weights = weights.map(
      (weight, cell) => weight * (1 + FITTING_STEP * (itemAt(wanted, cell) / itemAt(chances, cell) - 1)),
    );
  }
  return weights;
}
