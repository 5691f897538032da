import { type Model, predict } from "../../src/engine/forecast/forecast.ts";
import { meanOf } from "../../src/engine/statistics.ts";
import { clamp, itemAt, range } from "../../src/rules/list.ts";
import { pick, type Random } from "../../src/rules/random.ts";

// Trains the network of `src/engine/forecast` by stochastic gradient descent with momentum, on the
// negative log-likelihood of a normal distribution.

export interface Example {
  readonly features: readonly number[];
  /** What `Distance` is a distribution of. */
  readonly distance: number;
}

const UNITS = 28;
/** How many times each example is drawn, on average. */
const EPOCHS = 40;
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

export function trainNetwork(examples: readonly Example[], random: Random): Pick<Model, "hidden" | "output"> {
  const inputs = itemAt(examples, 0).features.length;
  const randomWeights = (length: number): number[] => range(length).map(() => 0.4 * (random() - 0.5));
  const hidden = range(UNITS).map(() => new Unit(randomWeights(inputs + 1)));
  const mean = new Unit([...randomWeights(UNITS), meanOf(examples.map(({ distance }) => distance)).mean]);
  const deviation = new Unit(randomWeights(UNITS + 1));
  const network = { hidden: hidden.map(({ weights }) => weights), output: [mean.weights, deviation.weights] };

  const backPropagate = ({ features, distance }: Example): void => {
    const { units, distance: guess } = predict(network, features);
    const error = (guess.mean - distance) / guess.deviation;
    const byMean = clamp(error / guess.deviation, -STEEPEST, STEEPEST);
    const byDeviation = clamp(1 - error * error, -STEEPEST, STEEPEST);
    mean.learn(units, byMean);
    deviation.learn(units, byDeviation);
    hidden.forEach((unit, at) => {
      const byUnit = byMean * (mean.weights[at] as number) + byDeviation * (deviation.weights[at] as number);
      unit.learn(features, byUnit * (1 - (units[at] as number) ** 2));
    });
  };
  const batches = (EPOCHS * examples.length) / BATCH;
  for (let batch = 0; batch < batches; batch++) {
    for (let example = 0; example < BATCH; example++) backPropagate(pick(random, examples));
    for (const unit of [...hidden, mean, deviation])
      unit.step(RATE * (1 - batch / batches), PENALTY / examples.length);
  }
  return network;
}
