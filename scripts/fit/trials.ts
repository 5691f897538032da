import { weightedSum } from "../../bench/least-squares.ts";
import { type Sample, sampleOf } from "../../bench/luck.ts";
import { anywhere, likePeople, PEOPLES_PRIOR } from "../../bench/scripted-players.ts";
import { candidatesOf } from "../../src/ai/candidates.ts";
import { FEATURE_NAMES } from "../../src/ai/policy/cell-features.ts";
import { contendersOf, type Weights } from "../../src/ai/policy/policy.ts";
import { PHASES, surveyOf } from "../../src/ai/policy/survey.ts";
import { UNIFORM } from "../../src/ai/probability/mean-field.ts";
import type { Shooter } from "../../src/ai/shooter.ts";
import { nemesisPrior } from "../../src/ai/shooters/nemesis.ts";
import { sinkFleet } from "../../src/app/arena/batch.ts";
import type { Board } from "../../src/core/board.ts";
import { cellAt } from "../../src/core/cell.ts";
import { itemAt, range } from "../../src/core/list.ts";
import { stream, weightedDraw } from "../../src/core/random.ts";
import { STANDARD_RULES as RULES } from "../../src/core/rules.ts";
import type { Fleet } from "../../src/core/ship.ts";

const WAYS = {
  uniform: { hide: anywhere, prior: UNIFORM },
  people: { hide: likePeople, prior: PEOPLES_PRIOR },
};
export type Way = keyof typeof WAYS;

/** One game to play, at a given fleet or at one that is hidden in a given way. */
export interface Trial {
  readonly target: Way | Fleet;
  readonly seed: string;
}

export interface Outcome extends Sample {
  /** How each weight would raise the logarithm of the chance of firing just these shots. */
  readonly gradient: readonly number[];
}

/** The fit keeps its weights in one list: phase by phase, and in each, feature by feature. */
const WEIGHT_COUNT = PHASES.length * FEATURE_NAMES.length;

export function weightsFrom(list: readonly number[]): Weights {
  const byPhase = PHASES.map((phase, row) => [
    phase,
    Object.fromEntries(
      FEATURE_NAMES.map((name, col) => [name, itemAt(list, row * FEATURE_NAMES.length + col)]),
    ),
  ]);
  return Object.fromEntries(byPhase);
}

/** Plays as `nemesis` would play a stranger if it had these weights. */
export function playTrial(weights: Weights, { target, seed }: Trial): Outcome {
  const priorAt = nemesisPrior(RULES, []);
  const gradient = range(WEIGHT_COUNT).map(() => 0);
  const shooter: Shooter = (view, _count, random) => {
    const candidates = candidatesOf(view);
    const survey = surveyOf(candidates, priorAt(view, candidates), random);
    const { cells, features, chances } = contendersOf(survey, weights);
    const drawn = weightedDraw(random, chances)();
    const surprises = chances.map((chance, index) => Number(index === drawn) - chance);
    const first = PHASES.indexOf(survey.phase) * FEATURE_NAMES.length;
    weightedSum(features, surprises).forEach((amount, index) => {
      (gradient[first + index] as number) += amount;
    });
    return [cellAt(RULES, itemAt(cells, drawn))];
  };
  const play = (fleet: Fleet): Board => sinkFleet(RULES, fleet, shooter, stream(seed, "shots"));
  // A fleet that is given has no luck to take away.
  if (typeof target !== "string") return { shots: play(target).shots.length, luck: new Map(), gradient };
  const { hide, prior } = WAYS[target];
  return { ...sampleOf(RULES, play(hide(stream(seed, "fleet"))), prior), gradient };
}
