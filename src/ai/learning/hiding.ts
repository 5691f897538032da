import { cellCount, cellIndex } from "../../core/cell.ts";
import { itemAt, range, sum } from "../../core/list.ts";
import { pick, type Random } from "../../core/random.ts";
import { randomFleet } from "../../core/random-fleet.ts";
import type { Rules } from "../../core/rules.ts";
import { covers, type Fleet } from "../../core/ship.ts";
import { type Placement, placementOf, placementsAmong } from "../placements.ts";
import type { PastGame } from "../shooter.ts";

/** Each ship takes the best of a few placements drawn at random, never the best of all, which could be learnt. */
const DRAWS_PER_GAME = 3;
const MOST_DRAWS = 20;
/** A cell that a search never reached counts as this much later than the search's end. */
const NEVER_REACHED = 1.5;

/** Hides each ship where the person's past searches would have come upon it late. */
export function hideFromHabits(rules: Rules, history: readonly PastGame[], random: Random): Fleet {
  const uniform = randomFleet(rules, random);
  const searches = history.filter(({ shots }) => shots.length > 0).map((game) => searchTimes(rules, game));
  if (searches.length === 0) return uniform;
  const lateness = ({ cells }: Placement): number =>
    sum(searches.map((times) => Math.min(...cells.map((cell) => itemAt(times, cell)))));
  const draws = Math.min(searches.length * DRAWS_PER_GAME, MOST_DRAWS);

  // Moving one ship at a time keeps the fleet legal, however cramped the rules.
  const fleet = uniform.map((ship) => placementOf(rules, ship));
  for (const index of fleet.keys()) {
    const offered = placementsAmong(rules, fleet, index);
    fleet[index] = range(draws)
      .map(() => pick(random, offered))
      .map((placement) => ({ placement, late: lateness(placement) }))
      .reduce((best, drawn) => (drawn.late > best.late ? drawn : best)).placement;
  }
  return fleet.map(({ ship }) => ship);
}

/**
 * For each cell, how many searching shots came before the one fired at it. Shots fired while a ship
 * was wounded are left out: they show where that ship lay, not where the person likes to look.
 */
function searchTimes(rules: Rules, { shots, target }: PastGame): number[] {
  const hits = target.map(() => 0);
  const searched: number[] = [];
  for (const cell of shots) {
    const chasing = target.some(({ length }, ship) => itemAt(hits, ship) % length !== 0);
    if (!chasing) searched.push(cellIndex(rules, cell));
    const struck = target.findIndex((ship) => covers(ship, cell));
    if (struck >= 0) hits[struck] = itemAt(hits, struck) + 1;
  }
  const times = new Array<number>(cellCount(rules)).fill(searched.length * NEVER_REACHED);
  for (const [time, cell] of searched.entries()) times[cell] = time;
  return times;
}
