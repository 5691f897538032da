import { cellCount, cellIndex } from "../../rules/cell.ts";
import { itemAt, range, sum } from "../../rules/list.ts";
import { moveEachShip, type Placement, shareSide } from "../../rules/placements.ts";
import { type Random, weightedDraw } from "../../rules/random.ts";
import { randomFleet } from "../../rules/random-fleet.ts";
import type { Rules } from "../../rules/rules.ts";
import { covers, type Fleet } from "../../rules/ship.ts";
import { edgeWeight } from "../priors/edge-weights.ts";
import type { PastGame } from "../shooter.ts";

/** Each ship takes the best of a few placements drawn at random, never the best of all, which could be learnt. */
const DRAWS_PER_GAME = 3;
const MOST_DRAWS = 20;

/** Starts from a fleet that leans to the edge, and moves each ship to where the person's searches would have come late. */
export function hideTowardsEdge(rules: Rules, history: readonly PastGame[], random: Random): Fleet {
  const fleet = edgeFleet(rules, random);
  const searches = pastSearches(rules, history);
  if (searches.games === 0) return fleet;
  return moveEachShip(rules, fleet, (offered, others) =>
    latestOf(searches, edgeDraw(rules, offered, others, random)),
  );
}

/** How many placements each ship is the best of, once this many searches are known. */
export function drawsAfter(games: number): number {
  return Math.max(1, Math.min(games * DRAWS_PER_GAME, MOST_DRAWS));
}

function latestOf({ games, lateness }: Searches, draw: () => Placement): Placement {
  return range(drawsAfter(games))
    .map(draw)
    .map((placement) => ({ placement, late: lateness(placement) }))
    .reduce((best, drawn) => (drawn.late > best.late ? drawn : best)).placement;
}

/** A cell that a search never reached counts as this much later than the search's end. */
const NEVER_REACHED = 1.5;

/** What past games show of where the person looks. */
export interface Searches {
  /** The games in which they fired. */
  readonly games: number;
  /** How many searching shots each of those games would have taken to come upon a ship. */
  inEach(placement: Placement): number[];
  /** The same for all the games together. */
  lateness(placement: Placement): number;
}

export function pastSearches(rules: Rules, history: readonly PastGame[]): Searches {
  const searches = history.filter(({ shots }) => shots.length > 0).map((game) => searchTimes(rules, game));
  const inEach = ({ cells }: Placement): number[] =>
    searches.map((times) => Math.min(...cells.map((cell) => itemAt(times, cell))));
  return { games: searches.length, inEach, lateness: (placement) => sum(inEach(placement)) };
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

// Gibbs sampling: each ship in turn is drawn again by weight, with the others left where they are.

const SWEEPS = 3;
/** Enough to cost `expert` 45 shots, and too little for a shooter that expects the rim to gain. */
export const HIDING_LEAN = 1.2;
/** For the shortest ship. Few placements cross the water beside a wreck, so it is searched late. */
const AGAINST_ANOTHER = 14;

/** A fleet that is slow to find both for a shooter that favours the middle and for one that favours the edge. */
export function edgeFleet(rules: Rules, random: Random): Fleet {
  return range(SWEEPS).reduce(
    (fleet) => moveEachShip(rules, fleet, (offered, others) => edgeDraw(rules, offered, others, random)()),
    randomFleet(rules, random),
  );
}

/** Each call of the result draws one of the placements offered to a ship. */
function edgeDraw(
  rules: Rules,
  offered: readonly Placement[],
  others: readonly Placement[],
  random: Random,
): () => Placement {
  const { length } = itemAt(offered, 0).ship;
  const isShortest = others.every(({ ship }) => ship.length >= length);
  const leaning = edgeWeight(rules, HIDING_LEAN);
  const weights = offered.map((placement) => {
    const sheltered = isShortest && others.some((other) => shareSide(placement, other));
    return leaning(placement) * (sheltered ? AGAINST_ANOTHER : 1);
  });
  const draw = weightedDraw(random, weights);
  return () => itemAt(offered, draw());
}
