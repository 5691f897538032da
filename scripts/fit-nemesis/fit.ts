// Derives the weights of nemesis's policy, by natural policy gradient. Usage: npm run fit-nemesis [-- ROUNDS [FILE]]

import { appendFileSync, writeFileSync } from "node:fs";
import { solveNormalEquations, weightedSum } from "../../harness/least-squares.ts";
import { FEATURE_NAMES, type FeatureName } from "../../src/engine/policy/cell-features.ts";
import type { Weights } from "../../src/engine/policy/policy.ts";
import { PHASES, type Phase } from "../../src/engine/policy/position-features.ts";
import { meanOf } from "../../src/engine/statistics.ts";
import { chunked, dot, itemAt, range, sum } from "../../src/rules/list.ts";
import { stream } from "../../src/rules/random.ts";
import { withWorkers } from "../workers.ts";
import { HardFleets } from "./hard-fleets.ts";
import { Memory } from "./memory.ts";
import { type Outcome, playTrial, type Trial, type Way, weightsFrom } from "./trials.ts";

const ROUNDS = Number(process.argv[2] ?? 300);
const FILE = process.argv[3] ?? "src/engine/policy/weights.json";
const SEED = "fit";

const WAYS: readonly Way[] = ["uniform", "people"];
const TARGETS: Readonly<Record<Way, number>> = { uniform: 44.4, people: 44.2 };
/** In shots. A way of hiding that is this much nearer to missing its target counts e times more. */
const EVENNESS = 0.06;
const GAMES_EACH_WAY = 300;
const GAMES_AT_THE_HARDEST = 100;
const TRIALS_AT_A_TIME = 10;
/** One shot saved at the hardest fleets is worth this much of a shot in every other game. */
const PRICE_OF_THE_HARDEST = 0.026;

/** It starts by ranking cells much as `expert` does: these are about 22 times the logarithms of its factors. */
const LIKE_EXPERT: Readonly<Record<Phase, Partial<Record<FeatureName, number>>>> = {
  search: { worth: 22, prominence: 22, inSomeCover: 9, inEveryCover: 4, onParity: 4 },
  searchForDestroyer: { worth: 22, prominence: 22, inSomeCover: 9, inEveryCover: 4 },
  searchAfterDestroyer: { worth: 22, prominence: 22, onParity: 4, onLongParity: 4 },
  chase: { worth: 22 },
  chaseAfterDestroyer: { worth: 22 },
};
const FIRST_STEP = 2.5;
const LAST_STEP = 0.5;
/** No step changes the odds of a game by more than about e to this power. */
const LONGEST_STEP = 1;
const RIDGE = 0.015;
/** The result is the mean over this share of the rounds, at the end, which evens out their noise. */
const AVERAGED = 0.25;

/** The mean shots in some games, and how it changes with each weight. */
interface Slope {
  readonly mean: number;
  readonly gradient: readonly number[];
}

// A mistake here should not come to light only after an hour's work.
if (!Number.isInteger(ROUNDS) || ROUNDS < 1) throw new Error("ROUNDS must be a whole number, 1 or more");
// Before the hour of work, and not after it.
appendFileSync(FILE, "");

await withWorkers(playBatch, async (handOut) => {
  const hardFleets = new HardFleets(stream(SEED, "fleets"));
  const memories = WAYS.map((way) => new Memory(way));
  const visited: number[][] = [];
  let weights = PHASES.flatMap((phase) => FEATURE_NAMES.map((name) => LIKE_EXPERT[phase][name] ?? 0));
  console.log("Round  Uniform   People  Hardest");
  for (const round of range(ROUNDS)) {
    const play = player(handOut, weights, round);
    const slopes: Slope[] = [];
    for (const memory of memories) {
      const outcomes = await play(range(GAMES_EACH_WAY).map(() => memory.way));
      const shots = memory.add(outcomes);
      const { mean } = meanOf(shots);
      slopes.push({
        mean,
        gradient: gradientOf(
          outcomes,
          shots.map((own) => own - mean),
        ),
      });
    }
    slopes.push(await slopeAtTheHardest(hardFleets, play));
    const gradient = weightedSum(
      slopes.map((slope) => slope.gradient),
      [...sharesOf(memories), PRICE_OF_THE_HARDEST],
    );
    const step = FIRST_STEP * (LAST_STEP / FIRST_STEP) ** (round / ROUNDS);
    weights = descend(
      weights,
      gradient,
      step,
      memories.flatMap(({ games }) => games),
    );
    visited.push(weights);
    console.log(
      String(round + 1).padStart(5) + slopes.map(({ mean }) => mean.toFixed(2).padStart(9)).join(""),
    );
  }
  const result = meanRow(visited.slice(-Math.ceil(AVERAGED * ROUNDS))).map((weight) =>
    Number(weight.toFixed(2)),
  );
  writeFileSync(FILE, `${JSON.stringify(weightsFrom(result), undefined, 2)}\n`);
});

type Play = (targets: readonly Trial["target"][]) => Promise<Outcome[]>;

interface Batch {
  readonly weights: Weights;
  readonly trials: readonly Trial[];
}

function playBatch({ weights, trials }: Batch): Outcome[] {
  return trials.map((trial) => playTrial(weights, trial));
}

/** Every game of a round has a seed of its own, and outcomes keep their order, so the number of cores changes no result. */
function player(handOut: (batch: Batch) => Promise<Outcome[]>, row: readonly number[], round: number): Play {
  const weights = weightsFrom(row);
  let games = 0;
  return async (targets) => {
    const all = targets.map((target) => ({ target, seed: `${SEED}:${round}:${games++}` }));
    const batches = chunked(all, TRIALS_AT_A_TIME).map((trials) => handOut({ weights, trials }));
    return (await Promise.all(batches)).flat();
  };
}

/** How much each way of hiding counts. With even shares, one would gain at the other's cost. */
function sharesOf(memories: readonly Memory[]): number[] {
  const odds = memories.map(({ way, mean }) => Math.exp((mean - TARGETS[way]) / EVENNESS));
  return odds.map((own) => own / sum(odds));
}

async function slopeAtTheHardest(hardFleets: HardFleets, play: Play): Promise<Slope> {
  const explored = hardFleets.explore();
  const hardest = hardFleets.hardest(GAMES_AT_THE_HARDEST);
  const tried = [...hardest, ...explored];
  const outcomes = await play(tried.map(({ fleet }) => fleet));
  const atTheHardest = outcomes.slice(0, hardest.length);
  const excesses = atTheHardest.map(({ shots }, game) => shots - itemAt(hardest, game).mean);
  for (const [game, { shots }] of outcomes.entries()) itemAt(tried, game).record(shots);
  return {
    mean: meanOf(atTheHardest.map(({ shots }) => shots)).mean,
    gradient: gradientOf(atTheHardest, excesses),
  };
}

/** The policy gradient: what made the longer games likelier makes the mean higher. */
function gradientOf(outcomes: readonly Outcome[], excesses: readonly number[]): number[] {
  return meanRow(
    outcomes.map(({ gradient }, game) => gradient.map((amount) => amount * itemAt(excesses, game))),
  );
}

/** Dividing by the Fisher information sizes a step by how much it changes play, whatever the units of a feature. */
function descend(
  weights: readonly number[],
  gradient: readonly number[],
  step: number,
  games: readonly Outcome[],
): number[] {
  const direction = solveNormalEquations(
    games.map((game) => game.gradient),
    RIDGE * games.length,
    gradient.map((amount) => amount * games.length),
  );
  const length = Math.sqrt(dot(direction, gradient));
  return weightedSum([weights, direction], [1, -Math.min(step, LONGEST_STEP / length)]);
}

function meanRow(rows: readonly (readonly number[])[]): number[] {
  return weightedSum(
    rows,
    rows.map(() => 1 / rows.length),
  );
}
