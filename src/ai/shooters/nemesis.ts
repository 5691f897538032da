import type { Rules } from "../../core/rules.ts";
import { cornerWeight } from "../balance/corner-weight.ts";
import { edgeWeight } from "../balance/edge-weight.ts";
import { mixStyles } from "../balance/style-mixture.ts";
import { balancedStyles, type Style, styleOf } from "../balance/styles.ts";
import { candidatesOf } from "../candidates.ts";
import { edgeLean, LEAST_LEAN, mostLean } from "../learning/edge-lean.ts";
import { depth } from "../learning/features.ts";
import { habitPrior, type TrustedHabits, trustedHabits } from "../learning/habit-prior.ts";
import type { Prior } from "../probability/mean-field.ts";
import type { PastGame, Shooter } from "../shooter.ts";
import { wreckPlacements } from "../wrecks.ts";
import { expertVolley } from "./expert.ts";
import { NEMESIS_TACTICS } from "./nemesis-tactics.ts";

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

/**
 * Weighs a few balanced styles of hiding, and the person's own habits, by what this game has shown so far.
 * So a habit that has been dropped is given up within the game.
 */
export function nemesis(rules: Rules, history: readonly PastGame[]): Shooter {
  const { styles, habits, lean, byHabitLean } = expectationsOf(rules, history);
  return (view, count, random) => {
    const candidates = candidatesOf(view);
    const wrecks = wreckPlacements(view);
    const byHabit = habitPrior(habits, wrecks, candidates);
    const habitual = styleOf(rules, HABITS_HOLD, (placement) => byHabit(placement) * byHabitLean(placement));
    const weighed = habits.trusted.length > 0 ? [habitual, ...styles] : styles;
    const byStyle = mixStyles(weighed, candidates, wrecks);
    const byCorner = cornerWeight(rules, wrecks, lean);
    const prior: Prior = (placement) => byStyle(placement) * byCorner(placement);
    return expertVolley(candidates, prior, count, random, NEMESIS_TACTICS);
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
