import { candidatesOf } from "../../../core/candidates.ts";
import type { Rules } from "../../../core/rules.ts";
import { crowdedVolley, isCrowded, wholeSample } from "../search/crowded.ts";
import type { PastGame, Shooter } from "../shooter.ts";
import { nemesis, nemesisPrior } from "./nemesis.ts";

/** Version 3 of `nemesis` is version 2, except that it allows for crowding where ships may not touch. */
export function nemesis3(rules: Rules, history: readonly PastGame[]): Shooter {
  if (rules.touching || !isCrowded(rules)) return nemesis(rules, history);
  const priorAt = nemesisPrior(rules, history);
  return (view, count, random) => {
    const candidates = candidatesOf(view);
    return crowdedVolley(wholeSample(candidates, priorAt(view, candidates), random), count, random);
  };
}
