import { range } from "../../core/list.ts";
import { pick, type Random } from "../../core/random.ts";
import { randomFleet } from "../../core/random-fleet.ts";
import type { Rules } from "../../core/rules.ts";
import type { Fleet } from "../../core/ship.ts";
import { balancedDraw, balancedFleet } from "../balance/balanced-fleet.ts";
import { moveEachShip } from "../move-ships.ts";
import type { Placement } from "../placements.ts";
import type { PastGame } from "../shooter.ts";
import { pastSearches, type Searches } from "./lateness.ts";

/** Each ship takes the best of a few placements drawn at random, never the best of all, which could be learnt. */
const DRAWS_PER_GAME = 3;
const MOST_DRAWS = 20;

/** Starts from a balanced fleet, and moves each ship to where the person's searches would have come late. */
export function hideInBalance(rules: Rules, history: readonly PastGame[], random: Random): Fleet {
  const fleet = balancedFleet(rules, random);
  const searches = pastSearches(rules, history);
  if (searches.games === 0) return fleet;
  return moveEachShip(rules, fleet, (offered, others) =>
    latestOf(searches, balancedDraw(rules, offered, others, random)),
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
