import { boardWith, fire } from "../../rules/board.ts";
import { type Candidates, candidatesOf, isWounded } from "../../rules/candidates.ts";
import { viewOf } from "../../rules/deduce.ts";
import { itemAt, sum } from "../../rules/list.ts";
import { type Placement, placementOf, shareSide } from "../../rules/placements.ts";
import { unwrap } from "../../rules/result.ts";
import type { Rules } from "../../rules/rules.ts";
import { type Fleet, type Ship, shipArea, shipCells } from "../../rules/ship.ts";
import type { Expectations } from "../levels/levels.ts";
import type { Prior } from "../sampler/mean-field.ts";

// How well a player's own ships are hidden from a shooter, measured by what that shooter expects.

/** How well one ship that has not been hit is hidden. */
export interface Cover {
  /** The share of the board that a search by the shooter's odds would rather try. */
  readonly lateness: number;
  /** The logarithm of how much likelier than the average placement the shooter thinks the true one. */
  readonly fit: number;
}

/** What stays the same all game about one of the player's ships. */
export interface OwnShip {
  readonly placement: Placement;
  /** Its cover if only the nearest other ship had sunk, which shows how soon the shooter would learn from a wreck. */
  readonly asSecondShip: Cover;
  /** Its cover if all the others had sunk. Wrecks teach a shooter, and also shelter what lies beside them. */
  readonly asLastShip: Cover;
  /** A chase that sinks one ship often stumbles on another that touches it. */
  readonly touches: boolean;
  /** The steps to the nearest other ship. */
  readonly gap: number;
}

/** For a fleet of two ships or more, as every preset has. */
export function ownShips(rules: Rules, fleet: Fleet, expects: Expectations): OwnShip[] {
  const coverAfter = (sunk: Fleet, placement: Placement): Cover => {
    const board = sunk
      .flatMap(shipCells)
      .reduce((shot, cell) => unwrap(fire(rules, shot, [cell])), boardWith(fleet));
    const candidates = candidatesOf(viewOf(rules, board));
    return searchBy(candidates, expects(candidates)).coverOf(placement);
  };
  return fleet.map((ship, index) => {
    const placement = placementOf(rules, ship);
    const others = fleet.toSpliced(index, 1);
    const gaps = others.map((other) => stepsBetween(ship, other));
    const gap = Math.min(...gaps);
    return {
      placement,
      asSecondShip: coverAfter([itemAt(others, gaps.indexOf(gap))], placement),
      asLastShip: coverAfter(others, placement),
      touches: others.some((other) => shareSide(placement, placementOf(rules, other))),
      gap,
    };
  });
}

/** The Manhattan distance between the nearest cells of two ships. It is 1 if they share a side. */
function stepsBetween(ship: Ship, other: Ship): number {
  const [a, b] = [shipArea(ship), shipArea(other)];
  return Math.max(0, a.top - b.bottom, b.top - a.bottom) + Math.max(0, a.left - b.right, b.left - a.right);
}

export interface Search {
  /** By `cellIndex`, what a shot there is worth to a search by the shooter's odds. */
  readonly density: Float64Array;
  /** How much the shooter thinks that it knows: the Kullback-Leibler divergence of its odds from a uniform hider's. */
  readonly certainty: number;
  coverOf(ship: Placement): Cover;
}

/** Densities that differ only by the order of their sums are equal. */
const TIE = 1e-12;

export function searchBy(candidates: Candidates, prior: Prior): Search {
  const { known, groups } = candidates;
  const density = new Float64Array(known.length);
  const meanWeight = new Map<number, number>();
  let certainty = 0;
  for (const { length, ships, placements } of groups) {
    const unhit = placements.filter((placement) => !isWounded(candidates, placement));
    const weights = unhit.map(prior);
    const total = sum(weights);
    if (unhit.length > 0) meanWeight.set(length, total / unhit.length);
    unhit.forEach(({ cells }, at) => {
      const chance = (weights[at] as number) / total;
      for (const cell of cells) (density[cell] as number) += (ships * chance) / length;
      certainty += (chance * Math.log(chance * unhit.length)) / groups.length;
    });
  }
  return {
    density,
    certainty,
    coverOf(ship) {
      const best = Math.max(...ship.cells.map((cell) => density[cell] as number));
      return {
        lateness: density.filter((other) => other > best + TIE).length / known.length,
        fit: Math.log(prior(ship) / (meanWeight.get(ship.cells.length) ?? prior(ship))),
      };
    },
  };
}

/** The surprisal of a wounded ship's true placement, among those of its length through the same hits. A chase misses more as it grows. */
export function doubtAbout({ known, groups }: Candidates, prior: Prior, ship: Placement): number {
  const hits = ship.cells.filter((cell) => known[cell] === "hit");
  const rivals = groups
    .filter(({ length }) => length === ship.cells.length)
    .flatMap(({ placements }) => placements)
    .filter(({ cells }) => hits.every((hit) => cells.includes(hit)));
  return Math.log(Math.max(1, sum(rivals.map(prior)) / prior(ship)));
}
