import { cellCount, cellIndex } from "../../../core/cell.ts";
import { itemAt, sum } from "../../../core/list.ts";
import type { Placement } from "../../../core/placements.ts";
import type { Rules } from "../../../core/rules.ts";
import { covers } from "../../../core/ship.ts";
import type { PastGame } from "../shooter.ts";

/** A cell that a search never reached counts as this much later than the search's end. */
const NEVER_REACHED = 1.5;

/** What past games show of where the person looks. */
export interface Searches {
  /** The games in which they fired. */
  readonly games: number;
  /** How many searching shots those games would have taken, in all, to come upon a ship. */
  lateness(placement: Placement): number;
}

export function pastSearches(rules: Rules, history: readonly PastGame[]): Searches {
  const searches = history.filter(({ shots }) => shots.length > 0).map((game) => searchTimes(rules, game));
  return {
    games: searches.length,
    lateness: ({ cells }) =>
      sum(searches.map((times) => Math.min(...cells.map((cell) => itemAt(times, cell))))),
  };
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
