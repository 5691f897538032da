import type { Rules } from "../../core/rules.ts";
import { candidatesOf } from "../candidates.ts";
import { learnHabits } from "../learning/habits.ts";
import { cellPlacement, placementOf } from "../placements.ts";
import type { Prior } from "../probability/mean-field.ts";
import type { PastGame, Shooter } from "../shooter.ts";
import { expertVolley } from "./expert.ts";

/** Plays as `expert` does, with each placement weighed by the person's habits. With none, shot for shot. */
export function nemesis(rules: Rules, history: readonly PastGame[]): Shooter {
  const { habits, gamesAgo } = learnHabits(rules, history);
  const trusted = habits.flatMap(({ feature, model }) => {
    const leanings = model.leanings();
    return leanings ? [{ feature, leanings }] : [];
  });
  return (view, count, random) => {
    const candidates = candidatesOf(view);
    const wrecks = view.wrecks.flatMap((wreck) => (wreck ? [placementOf(rules, wreck)] : []));
    const neighbours = [...wrecks, ...candidates.hits.map((cell) => cellPlacement(rules, cell))];
    const context = { size: rules, neighbours, gamesAgo };
    const prior: Prior = (placement) =>
      trusted.reduce(
        (weight, { feature, leanings }) => weight * (leanings[feature.kindOf(placement, context)] as number),
        1,
      );
    return expertVolley(candidates, prior, count, random);
  };
}
