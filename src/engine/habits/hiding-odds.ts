import { dot, itemAt, range, sum } from "../../rules/list.ts";
import { allPlacements, type Placement } from "../../rules/placements.ts";
import type { Rules } from "../../rules/rules.ts";
import { edgeWeight } from "../priors/edge-weights.ts";
import type { PastGame } from "../shooter.ts";
import { meanOf } from "../statistics.ts";
import { drawsAfter, HIDING_LEAN, pastSearches } from "./hiding.ts";

// Where `nemesis` is likely to have hidden. This follows from its way of hiding and the person's own past searches,
// so a player could work it out, and it gives no ship away.

export interface HidingOdds {
  /** How many of the person's searches it has seen. */
  readonly games: number;
  /** For each placement, the chance that a ship of its length lies there. The ships are taken to be independent. */
  readonly chances: ReadonlyMap<Placement, number>;
  /** For each placement, the share of its length's placements that the person's searches come to sooner. */
  readonly lateness: ReadonlyMap<Placement, number>;
  /**
   * How much later than usual the person's next search should come upon a ship: as a share of the placements, and in
   * shots. Both are near 0 for someone who never searches in the same order, since their past searches foretell nothing.
   */
  readonly exposure: number;
  readonly delay: number;
  /** The exposure of the latest search alone. */
  readonly latestExposure: number;
}

export function hidingOdds(rules: Rules, history: readonly PastGame[]): HidingOdds {
  const { games, inEach } = pastSearches(rules, history);
  const leaning = edgeWeight(rules, HIDING_LEAN);
  const [chances, lateness] = [new Map<Placement, number>(), new Map<Placement, number>()];
  const trials = [...new Set(rules.ships.map(({ length }) => length))].flatMap((length) => {
    const placements = allPlacements(rules, length);
    const [weights, times] = [placements.map(leaning), placements.map(inEach)];
    const totals = times.map(sum);
    const [latest, ranks] = [latestOfDraws(weights, totals, drawsAfter(games)), percentileRanks(totals)];
    placements.forEach((placement, index) => {
      chances.set(placement, itemAt(latest, index));
      lateness.set(placement, itemAt(ranks, index));
    });
    // Leave-one-out cross-validation: each search in turn meets ships that were hidden from the other searches.
    return range(games).map((game) => {
      const own = times.map((each) => itemAt(each, game));
      const others = totals.map((total, index) => total - itemAt(own, index));
      const hidden = latestOfDraws(weights, others, drawsAfter(games));
      return {
        game,
        exposure: dot(hidden, percentileRanks(own)) - 0.5,
        delay: dot(hidden, own) - meanOf(own).mean,
      };
    });
  });
  const mean = (part: "exposure" | "delay"): number => meanOf(trials.map((trial) => trial[part])).mean;
  const latestExposure = meanOf(
    trials.filter(({ game }) => game === games - 1).map(({ exposure }) => exposure),
  ).mean;
  return { games, chances, lateness, exposure: mean("exposure"), delay: mean("delay"), latestExposure };
}

/** The chance that each item is the latest of some draws by weight: the distribution of a sample's maximum. */
function latestOfDraws(weights: readonly number[], times: readonly number[], draws: number): number[] {
  return byStanding(
    weights,
    times,
    (before, tied, own) => ((before + tied) ** draws - before ** draws) * (own / tied),
  );
}

/** From 0 for the soonest to 1 for the latest. Ties share their mean rank. */
function percentileRanks(times: readonly number[]): number[] {
  return byStanding(
    times.map(() => 1),
    times,
    (before, tied) => before + tied / 2,
  );
}

/** Gives `value` three shares of the whole weight for each item: of the items before it, of those tied with it, and its own. */
function byStanding(
  weights: readonly number[],
  times: readonly number[],
  value: (before: number, tied: number, own: number) => number,
): number[] {
  const total = sum(weights);
  const tied = new Map<number, number>();
  for (const [index, time] of times.entries())
    tied.set(time, (tied.get(time) ?? 0) + itemAt(weights, index) / total);
  const before = new Map<number, number>();
  let passed = 0;
  for (const [time, share] of [...tied].sort(([a], [b]) => a - b)) {
    before.set(time, passed);
    passed += share;
  }
  return times.map((time, index) =>
    value(before.get(time) ?? 0, tied.get(time) ?? 1, itemAt(weights, index) / total),
  );
}
