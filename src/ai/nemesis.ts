import type { Rules } from "../core/rules.ts";
import { berthOf, spotOf } from "./berths.ts";
import { chartOf } from "./chart.ts";
import { expertVolley } from "./expert.ts";
import { learnHabits } from "./habits.ts";
import type { Prior } from "./mean-field.ts";
import type { PastGame, Shooter } from "./shooter.ts";

/** Plays as `expert` does, with each berth weighed by the person's habits. With none, shot for shot. */
export function nemesis(rules: Rules, history: readonly PastGame[]): Shooter {
  const { habits, gamesAgo } = learnHabits(rules, history);
  const trusted = habits.flatMap(({ trait, belief }) => {
    const leanings = belief.leanings();
    return leanings ? [{ trait, leanings }] : [];
  });
  return (view, count, random) => {
    const chart = chartOf(view);
    const wrecks = view.wrecks.flatMap((wreck) => (wreck ? [berthOf(rules, wreck)] : []));
    const neighbours = [...wrecks, ...chart.hits.map((cell) => spotOf(rules, cell))];
    const scene = { size: rules, neighbours, gamesAgo };
    const prior: Prior = (berth) =>
      trusted.reduce(
        (weight, { trait, leanings }) => weight * (leanings[trait.kindOf(berth, scene)] as number),
        1,
      );
    return expertVolley(chart, prior, count, random);
  };
}
