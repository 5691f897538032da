import { type Candidates, candidatesOf } from "../../../core/candidates.ts";
import { cellAt } from "../../../core/cell.ts";
import { weightedDraw } from "../../../core/frozen/random.ts";
import { itemAt } from "../../../core/list.ts";
import { type Rules, STANDARD_RULES, sameRules } from "../../../core/rules.ts";
import type { View } from "../../../core/view.ts";
import { edgeLean, LEAST_LEAN, maxEdgeLean } from "../learning/edge-lean.ts";
import { depth } from "../learning/features.ts";
import { habitPrior, type TrustedHabits, trustedHabits } from "../learning/habit-prior.ts";
import { contendersOf, WEIGHTS } from "../policy/policy.ts";
import { positionFeatures } from "../policy/position-features.ts";
import { cornerWeight } from "../priors/corner-weight.ts";
import { edgeWeight } from "../priors/edge-weight.ts";
import { type HidingModel, hidingModel, strangerModels } from "../priors/hiding-models.ts";
import { mixModels } from "../priors/model-mixture.ts";
import type { Prior } from "../probability/mean-field.ts";
import type { PastGame, Shooter } from "../shooter.ts";
import { wreckPlacements } from "../wrecks.ts";
import { expertVolley } from "./expert.ts";

/** The odds, before the first shot, that the person has kept their habits. */
const HABITS_HOLD = 10;

/** What it expects of the hidden fleet before its first shot. */
interface Expectations {
  readonly models: readonly HidingModel[];
  readonly habits: TrustedHabits;
  readonly lean: number;
  /** The lean to the edge that goes with the habits. */
  readonly edgeWeightWithHabits: Prior;
}

/** Fires by its fitted policy in the standard game, and as `expert` would on the same beliefs in any other. */
export function nemesis(rules: Rules, history: readonly PastGame[]): Shooter {
  const priorAt = nemesisPrior(rules, history);
  const isStandard = sameRules(rules, STANDARD_RULES);
  return (view, count, random) => {
    const candidates = candidatesOf(view);
    const prior = priorAt(view, candidates);
    if (!isStandard) return expertVolley(candidates, prior, count, random);
    const { cells, chances } = contendersOf(positionFeatures(candidates, prior, random), WEIGHTS);
    return [cellAt(rules, itemAt(cells, weightedDraw(random, chances)()))];
  };
}

/**
 * Weighs a few models of how strangers hide, and the person's own habits, by what this game has shown so far.
 * So a habit that has been dropped is given up within the game.
 */
export function nemesisPrior(
  rules: Rules,
  history: readonly PastGame[],
): (view: View, candidates: Candidates) => Prior {
  const { models, habits, lean, edgeWeightWithHabits } = expectationsOf(rules, history);
  return (view, candidates) => {
    const wrecks = wreckPlacements(view);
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

let latest: { readonly key: string; readonly expectations: Expectations } | undefined;

/** Every move of a game asks about the same past, so the latest answer is kept. */
function expectationsOf(rules: Rules, history: readonly PastGame[]): Expectations {
  const key = JSON.stringify([rules, history.map(({ fleet }) => fleet)]);
  if (latest?.key === key) return latest.expectations;
  const habits = trustedHabits(rules, history);
  const most = maxEdgeLean(rules);
  const lean = most * edgeLean(rules, history);
  // A habit of depth already says how near the edge the ships lie.
  const knowsDepth = habits.trusted.some(({ feature }) => feature === depth);
  latest = {
    key,
    expectations: {
      models: strangerModels(rules, lean),
      habits,
      lean,
      edgeWeightWithHabits: edgeWeight(rules, knowsDepth ? most * LEAST_LEAN : lean),
    },
  };
  return latest.expectations;
}
