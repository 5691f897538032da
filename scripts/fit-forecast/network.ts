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

const UNITS = 20;
const STEPS = 5_000_000;
const BATCH = 32;
const RATE = 0.004;
const MOMENTUM = 0.9;
const WEIGHT_DECAY = 0.0005;

export function trainNetwork(examples: readonly Example[], random: Random): Pick<Model, "hidden" | "output"> {
  const inputs = itemAt(examples, 0).features.length;
  const randomRow = (length: number): number[] => range(length).map(() => 0.4 * (random() - 0.5));
  const hidden = range(UNITS).map(() => randomRow(inputs + 1));
  const meanRow = [...randomRow(UNITS), meanOf(examples.map(({ distance }) => distance)).mean];
  const deviationRow = range(UNITS + 1).map(() => 0);
  const network = { hidden, output: [meanRow, deviationRow] };
  const rows = [...hidden, meanRow, deviationRow];
  const velocities = rows.map((row) => row.map(() => 0));
  const push = (row: number, input: readonly number[], slope: number): void => {
    const velocity = itemAt(velocities, row);
    for (let at = 0; at <= input.length; at++) (velocity[at] as number) -= (slope * (input[at] ?? 1)) / BATCH;
  };

  for (let step = 1; step <= STEPS; step++) {
    const { features, distance } = pick(random, examples);
    const { units, distance: guess } = predict(network, features);
    const error = (guess.mean - distance) / guess.deviation;
    // Clipped, so that one freak game cannot throw the weights far.
    const [byMean, byDeviation] = [clamp(error / guess.deviation, -8, 8), clamp(1 - error * error, -8, 8)];
    push(UNITS, units, byMean);
    push(UNITS + 1, units, byDeviation);
    units.forEach((unit, at) => {
      push(
        at,
        features,
        (byMean * itemAt(meanRow, at) + byDeviation * itemAt(deviationRow, at)) * (1 - unit * unit),
      );
    });
    if (step % BATCH > 0) continue;
    const rate = RATE * (1 - step / STEPS);
    rows.forEach((row, index) => {
      const velocity = itemAt(velocities, index);
      for (let at = 0; at < row.length; at++) {
        (row[at] as number) +=
          rate * ((velocity[at] as number) - (WEIGHT_DECAY / (1 - MOMENTUM)) * (row[at] as number));
        (velocity[at] as number) *= MOMENTUM;
      }
    });
  }
  return network;
}
