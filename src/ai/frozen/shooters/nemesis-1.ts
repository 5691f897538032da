import { candidatesOf } from "../../../core/candidates.ts";
import type { Rules } from "../../../core/rules.ts";
import { habitPrior, trustedHabits } from "../learning/habit-prior.ts";
import type { PastGame, Shooter } from "../shooter.ts";
import { wreckPlacements } from "../wrecks.ts";
import { expertVolley } from "./expert.ts";

/** Version 1 of `nemesis`: `expert`, with each placement weighed by the person's habits. */
export function nemesis1(rules: Rules, history: readonly PastGame[]): Shooter {
  const habits = trustedHabits(rules, history);
  return (view, count, random) => {
    const candidates = candidatesOf(view);
    return expertVolley(candidates, habitPrior(habits, wreckPlacements(view), candidates), count, random);
  };
}
