import { pick, type Random } from "../../../core/frozen/random.ts";
import { randomFleet } from "../../../core/frozen/random-fleet.ts";
import { range } from "../../../core/list.ts";
import type { Placement } from "../../../core/placements.ts";
import type { Rules } from "../../../core/rules.ts";
import type { Fleet } from "../../../core/ship.ts";
import { moveEachShip } from "../move-ships.ts";
import { edgeDraw, edgeFleet } from "../priors/edge-fleet.ts";
import type { PastGame } from "../shooter.ts";
import { pastSearches, type Searches } from "./lateness.ts";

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

/** Version 1 does the same with uniform draws. */
export function hideFromHabits(rules: Rules, history: readonly PastGame[], random: Random): Fleet {
  const fleet = randomFleet(rules, random);
  const searches = pastSearches(rules, history);
  if (searches.games === 0) return fleet;
  return moveEachShip(rules, fleet, (offered) => latestOf(searches, () => pick(random, offered)));
}

function latestOf({ games, lateness }: Searches, draw: () => Placement): Placement {
  return range(Math.min(games * DRAWS_PER_GAME, MOST_DRAWS))
    .map(draw)
    .map((placement) => ({ placement, late: lateness(placement) }))
    .reduce((best, drawn) => (drawn.late > best.late ? drawn : best)).placement;
}
