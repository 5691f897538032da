import { type Distance, type Network, predict } from "../../src/engine/forecast/distance.ts";
import { meanOf } from "../../src/engine/statistics.ts";
import { clamp, itemAt, range, sum } from "../../src/rules/list.ts";
import { pick, type Random } from "../../src/rules/random.ts";

// Trains the network of `src/engine/forecast` by stochastic gradient descent with momentum, on the
// negative log-likelihood of its mixture.

export interface Example {
  readonly features: readonly number[];
  /** What `Distance` is a distribution of. */
  readonly distance: number;
}

const UNITS = 32;
const PEAKS = 2;
/** How many times each example is drawn, on average. */
const EPOCHS = 30;
const BATCH = 32;
const RATE = 0.004;
const MOMENTUM = 0.9;
/** The weight decay is this over the number of examples, so the presets that are played less are held back more from overfitting. */
const PENALTY = 12;
/** Slopes are clipped to this, so that one freak game cannot throw the weights far. */
const STEEPEST = 8;

/** A unit's weights and then its bias, with the speed at which each is changing. */
class Unit {
  private readonly velocity: Float64Array;

  constructor(readonly weights: number[]) {
    this.velocity = new Float64Array(weights.length);
  }

  /** `slope` is that of one example's loss, by this unit's weighted sum. */
  learn(inputs: readonly number[], slope: number): void {
    const { velocity } = this;
    const push = slope / BATCH;
    for (let at = 0; at < inputs.length; at++) (velocity[at] as number) -= push * (inputs[at] as number);
    (velocity[inputs.length] as number) -= push;
  }

  step(rate: number, weightDecay: number): void {
    const { weights, velocity } = this;
    for (let at = 0; at < weights.length; at++) {
      (velocity[at] as number) -= weightDecay * (weights[at] as number);
      (weights[at] as number) += rate * (velocity[at] as number);
      (velocity[at] as number) *= MOMENTUM;
    }
  }
}

export function trainNetwork(examples: readonly Example[], random: Random): Network {
  const randomUnit = (inputs: number, bias = 0): Unit =>
    new Unit([...range(inputs).map(() => 0.4 * (random() - 0.5)), bias]);
  const hidden = range(UNITS).map(() => randomUnit(itemAt(examples, 0).features.length));
  const usual = meanOf(examples.map(({ distance }) => distance)).mean;
  const peaks = range(PEAKS).map(() => ({
    mean: randomUnit(UNITS, usual),
    deviation: randomUnit(UNITS),
    odds: randomUnit(UNITS),
  }));
  const outputs = peaks.flatMap(({ mean, deviation, odds }) => [mean, deviation, odds]);
  // It shares its weights with the units, and so follows them as they learn.
  const network: Network = {
    hidden: hidden.map(({ weights }) => weights),
    peaks: peaks.map(({ mean, deviation, odds }) => ({
      mean: mean.weights,
      deviation: deviation.weights,
      odds: odds.weights,
    })),
  };

  const backPropagate = ({ features, distance }: Example): void => {
    const { units, distance: guess } = predict(network, features);
    const slopes = slopesOf(guess, distance);
    for (const [at, unit] of outputs.entries()) unit.learn(units, slopes[at] as number);
    hidden.forEach((unit, at) => {
      let slope = 0;
      for (let output = 0; output < outputs.length; output++)
        slope += (slopes[output] as number) * ((outputs[output] as Unit).weights[at] as number);
      unit.learn(features, slope * (1 - (units[at] as number) ** 2));
    });
  };
  const batches = (EPOCHS * examples.length) / BATCH;
  for (let batch = 0; batch < batches; batch++) {
    for (let example = 0; example < BATCH; example++) backPropagate(pick(random, examples));
    for (const unit of [...hidden, ...outputs])
      unit.step(RATE * (1 - batch / batches), PENALTY / examples.length);
  }
  return network;
}

/** The slopes of one example's loss by each peak's mean, deviation and odds. A peak's part in the loss is its posterior probability. */
function slopesOf(guess: Distance, truth: number): number[] {
  const errors = guess.map(({ mean, deviation }) => (mean - truth) / deviation);
  const least = Math.min(...errors.map((error) => error * error));
  // Taking off the least squared error keeps the likelihoods from all rounding to 0.
  const likelihoods = guess.map(
    ({ share, deviation }, at) => (share / deviation) * Math.exp((least - itemAt(errors, at) ** 2) / 2),
  );
  const slopes: number[] = [];
  for (const [at, { share, deviation }] of guess.entries()) {
    const [error, posterior] = [itemAt(errors, at), itemAt(likelihoods, at) / sum(likelihoods)];
    slopes.push((posterior * error) / deviation, posterior * (1 - error * error), share - posterior);
  }
  return slopes.map((slope) => clamp(slope, -STEEPEST, STEEPEST));
}
