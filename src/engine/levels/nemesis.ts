import { type Candidates, candidatesOf } from "../../rules/candidates.ts";
import { cellAt } from "../../rules/cell.ts";
import { itemAt } from "../../rules/list.ts";
import { wreckPlacements } from "../../rules/placements.ts";
import { weightedDraw } from "../../rules/random.ts";
import { type Rules, STANDARD_RULES, sameRules } from "../../rules/rules.ts";
import { edgeLean, LEAST_LEAN, maxEdgeLean } from "../habits/edge-lean.ts";
import { depth } from "../habits/features.ts";
import { habitPrior, keepingLatest, type TrustedHabits, trustedHabits } from "../habits/habits.ts";
import { contendersOf, WEIGHTS } from "../policy/policy.ts";
import { positionFeatures } from "../policy/position-features.ts";
import { cornerWeight, edgeWeight } from "../priors/edge-weights.ts";
import { type HidingModel, hidingModel, mixModels, strangerModels } from "../priors/hiding-models.ts";
import type { Prior } from "../sampler/mean-field.ts";
import { crowdedVolley, isCrowded, wholeSample } from "../search/crowded.ts";
import type { PastGame, Shooter } from "../shooter.ts";
import { expertVolley } from "./expert.ts";

/** The odds, before the first shot, that the person has kept their habits. */
const HABITS_HOLD = 10;

/** What it expects of the hidden fleet before its first shot. */
interface Beliefs {
  readonly models: readonly HidingModel[];
  readonly habits: TrustedHabits;
  readonly lean: number;
  /** The lean to the edge that goes with the habits. */
  readonly edgeWeightWithHabits: Prior;
}

/** Fires by its fitted policy in the standard game. Under house rules it chooses as `expert` does, but on its own beliefs. */
export function nemesis(rules: Rules, history: readonly PastGame[]): Shooter {
  const priorAt = nemesisPrior(rules, history);
  const isStandard = sameRules(rules, STANDARD_RULES);
  return (view, count, random) => {
    const candidates = candidatesOf(view);
    const prior = priorAt(candidates);
    if (!rules.touching && isCrowded(rules))
      return crowdedVolley(wholeSample(candidates, prior, random), count, random);
    if (!isStandard) return expertVolley(candidates, prior, count, random);
    const { cells, chances } = contendersOf(positionFeatures(candidates, prior, random), WEIGHTS);
    return [cellAt(rules, itemAt(cells, weightedDraw(random, chances)()))];
  };
}

/**
 * Weighs a few models of how strangers hide, and the person's own habits, by what this game has shown so far.
 * So a habit that has been dropped is given up within the game.
 */
export function nemesisPrior(rules: Rules, history: readonly PastGame[]): (candidates: Candidates) => Prior {
  const { models, habits, lean, edgeWeightWithHabits } = beliefsOf(rules, history);
  return (candidates) => {
    const wrecks = wreckPlacements(candidates);
    const byHabit = habitPrior(habits, wrecks, candidates);
    const habitual = hidingModel(
      rules,
      HABITS_HOLD,
      (placement) => byHabit(placement) * edgeWeightWithHabits(placement),
    );
    const weighed = habits.trusted.length > 0 ? [habitual, ...models] : models;
    const byModel = mixModels(weighed, candidates, wrecks);
    const byCorner = cornerWeight(rules, wrecks, lean);
    return (placement) => byModel(placement) * byCorner(placement);
  };
}

const beliefsOf = keepingLatest((rules, history): Beliefs => {
  const habits = trustedHabits(rules, history);
  const most = maxEdgeLean(rules);
  const lean = most * edgeLean(rules, history);
  // A habit of depth already says how near the edge the ships lie.
  const knowsDepth = habits.trusted.some(({ feature }) => feature === depth);
  return {
    models: strangerModels(rules, lean),
    habits,
    lean,
    edgeWeightWithHabits: edgeWeight(rules, knowsDepth ? most * LEAST_LEAN : lean),
  };
});
