import { cellAt } from "../../core/cell.ts";
import { itemAt } from "../../core/list.ts";
import { weightedDraw } from "../../core/random.ts";
import { type Rules, STANDARD_RULES, sameRules } from "../../core/rules.ts";
import type { View } from "../../core/view.ts";
import { cornerWeight } from "../balance/corner-weight.ts";
import { edgeWeight } from "../balance/edge-weight.ts";
import { mixStyles } from "../balance/style-mixture.ts";
import { balancedStyles, type Style, styleOf } from "../balance/styles.ts";
import { type Candidates, candidatesOf } from "../candidates.ts";
import { edgeLean, LEAST_LEAN, mostLean } from "../learning/edge-lean.ts";
import { depth } from "../learning/features.ts";
import { habitPrior, type TrustedHabits, trustedHabits } from "../learning/habit-prior.ts";
import { contendersOf, WEIGHTS } from "../policy/policy.ts";
import { surveyOf } from "../policy/survey.ts";
import type { Prior } from "../probability/mean-field.ts";
import type { PastGame, Shooter } from "../shooter.ts";
import { wreckPlacements } from "../wrecks.ts";
import { expertVolley } from "./expert.ts";

/** The odds, before the first shot, that the person has kept their habits. */
const HABITS_HOLD = 10;

/** All that it brings to a game. */
interface Expectations {
  readonly styles: readonly Style[];
  readonly habits: TrustedHabits;
  readonly lean: number;
  /** The lean to the edge that goes with the habits. */
  readonly byHabitLean: Prior;
}

/** Fires by its fitted policy in the standard game, and as `expert` would on the same beliefs in any other. */
export function nemesis(rules: Rules, history: readonly PastGame[]): Shooter {
  const priorAt = nemesisPrior(rules, history);
  const isStandard = sameRules(rules, STANDARD_RULES);
  return (view, count, random) => {
    const candidates = candidatesOf(view);
    const prior = priorAt(view, candidates);
    if (!isStandard) return expertVolley(candidates, prior, count, random);
    const { cells, chances } = contendersOf(surveyOf(candidates, prior, random), WEIGHTS);
    return [cellAt(rules, itemAt(cells, weightedDraw(random, chances)()))];
  };
}

/**
 * Weighs a few balanced styles of hiding, and the person's own habits, by what this game has shown so far.
 * So a habit that has been dropped is given up within the game.
 */
export function nemesisPrior(
  rules: Rules,
  history: readonly PastGame[],
): (view: View, candidates: Candidates) => Prior {
  const { styles, habits, lean, byHabitLean } = expectationsOf(rules, history);
  return (view, candidates) => {
    const wrecks = wreckPlacements(view);
    const byHabit = habitPrior(habits, wrecks, candidates);
    const habitual = styleOf(rules, HABITS_HOLD, (placement) => byHabit(placement) * byHabitLean(placement));
    const weighed = habits.trusted.length > 0 ? [habitual, ...styles] : styles;
    const byStyle = mixStyles(weighed, candidates, wrecks);
    const byCorner = cornerWeight(rules, wrecks, lean);
    return (placement) => byStyle(placement) * byCorner(placement);
  };
}

let latest: { readonly key: string; readonly expectations: Expectations } | undefined;

/** Every move of a game asks about the same past, so the latest answer is kept. */
function expectationsOf(rules: Rules, history: readonly PastGame[]): Expectations {
  const key = JSON.stringify([rules, history.map(({ fleet }) => fleet)]);
  if (latest?.key === key) return latest.expectations;
  const habits = trustedHabits(rules, history);
  const most = mostLean(rules);
  const lean = most * edgeLean(rules, history);
  // A habit of depth already says how near the edge the ships lie.
  const knowsDepth = habits.trusted.some(({ feature }) => feature === depth);
  latest = {
    key,
    expectations: {
      styles: balancedStyles(rules, lean),
      habits,
      lean,
      byHabitLean: edgeWeight(rules, knowsDepth ? most * LEAST_LEAN : lean),
    },
  };
  return latest.expectations;
}
