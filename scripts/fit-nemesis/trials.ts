import { type Sample, sampleOf } from "../../harness/control-variates.ts";
import { weightedSum } from "../../harness/least-squares.ts";
import { anywhere, likePeople, PEOPLES_PRIOR } from "../../harness/scripted-players.ts";
import { nemesisPrior } from "../../src/engine/levels/nemesis.ts";
import { FEATURE_NAMES } from "../../src/engine/policy/cell-features.ts";
import { contendersOf, type Weights } from "../../src/engine/policy/policy.ts";
import { PHASES, positionFeatures } from "../../src/engine/policy/position-features.ts";
import { UNIFORM } from "../../src/engine/sampler/mean-field.ts";
import type { Shooter } from "../../src/engine/shooter.ts";
import type { Board } from "../../src/rules/board.ts";
import { candidatesOf } from "../../src/rules/candidates.ts";
import { cellAt } from "../../src/rules/cell.ts";
import { itemAt, range } from "../../src/rules/list.ts";
import { stream, weightedDraw } from "../../src/rules/random.ts";
import { STANDARD_RULES as RULES } from "../../src/rules/rules.ts";
import type { Fleet } from "../../src/rules/ship.ts";
import { sinkFleet } from "../../src/rules/sink-fleet.ts";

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
    const position = positionFeatures(candidates, priorAt(candidates), random);
    const { cells, features, chances } = contendersOf(position, weights);
    const drawn = weightedDraw(random, chances)();
    const surprises = chances.map((chance, index) => Number(index === drawn) - chance);
    const first = PHASES.indexOf(position.phase) * FEATURE_NAMES.length;
    weightedSum(features, surprises).forEach((amount, index) => {
      (gradient[first + index] as number) += amount;
    });
    return [cellAt(RULES, itemAt(cells, drawn))];
  };
  const play = (fleet: Fleet): Board => sinkFleet(RULES, fleet, shooter, stream(seed, "shots"));
  // A fleet that is given has no surprises to take away.
  if (typeof target !== "string") return { shots: play(target).shots.length, surprises: new Map(), gradient };
  const { hide, prior } = WAYS[target];
  return { ...sampleOf(RULES, play(hide(stream(seed, "fleet"))), prior), gradient };
}
