import { cellCount } from "../../rules/cell.ts";
import { clamp, sum } from "../../rules/list.ts";
import { placementOf, placementsAmong } from "../../rules/placements.ts";
import { type Rules, STANDARD_RULES, sameRules, shortestLength } from "../../rules/rules.ts";
import type { Fleet } from "../../rules/ship.ts";
import { edgeWeight } from "../priors/edge-weights.ts";
import type { PastGame } from "../shooter.ts";

/** Some lean always stays, so that a run of random fleets cannot open the corners again. */
export const LEAST_LEAN = 0.4;
/** The chance that a stranger leans to the edge, and does not hide uniformly. */
const LEANS = 0.5;
/** How far such a person leans. The search's own lean of 1 is halfway between them and a uniform hider. */
const PERSONS_LEAN = 2;
/** The chance that a person starts afresh between two games. */
const CHANGE_CHANCE = 0.05;
/** The weights are fitted to the standard game, so they are trusted less in any other. */
const UNDER_HOUSE_RULES = 0.5;

/** The most that the search may lean under these rules, and still be near `expert` on a uniform fleet. */
export function maxEdgeLean(rules: Rules): number {
  // A small board has little middle to hide in, so leaning away from it gains less and costs more.
  const room = Math.min(1, cellCount(rules) / cellCount(STANDARD_RULES));
  // The shortest ship sets the length of the search, and the longer it is, the more the lean weighs on it.
  const shortness = Math.min(1, shortestLength(STANDARD_RULES) / shortestLength(rules));
  return room * shortness * shortness * (sameRules(rules, STANDARD_RULES) ? 1 : UNDER_HOUSE_RULES);
}

/** How far to lean to the edge: 1 against a stranger, and less against someone whose fleets look uniform. */
export function edgeLean(rules: Rules, history: readonly PastGame[]): number {
  let leans = LEANS;
  for (const { fleet } of history) {
    const odds = (leans / (1 - leans)) * likelihoodRatio(rules, fleet);
    leans = (1 - CHANGE_CHANCE) * (odds / (1 + odds)) + CHANGE_CHANCE * LEANS;
  }
  return clamp(leans / LEANS, LEAST_LEAN, 1);
}

/** How much likelier a fleet is from a hider that leans than from a uniform one. */
function likelihoodRatio(rules: Rules, ships: Fleet): number {
  const fleet = ships.map((ship) => placementOf(rules, ship));
  const leaning = edgeWeight(rules, PERSONS_LEAN);
  return fleet.reduce((ratio, placement, index) => {
    const offered = placementsAmong(rules, fleet, index).map(leaning);
    return (ratio * leaning(placement) * offered.length) / sum(offered);
  }, 1);
}
