import { dot, itemAt, lastOf, sum } from "../../rules/list.ts";
import { logistic } from "../statistics.ts";

// How far a side has to go, by a mixture density network. One normal curve would not do: a level seldom runs long but is
// sometimes lucky, and a habit that may have been dropped makes a search either very short or as long as ever.

export interface Network {
  /** Each row is a unit's weights, and then its bias. */
  readonly hidden: readonly (readonly number[])[];
  /** For each `Peak`, the units that give its mean, and the logarithms of its deviation and of its odds. */
  readonly peaks: readonly Readonly<Record<"mean" | "deviation" | "odds", readonly number[]>>[];
}

/** A normal curve, and its share of a mixture. */
export interface Peak {
  readonly share: number;
  readonly mean: number;
  readonly deviation: number;
}

/**
 * The distribution of √(1 + n), where n counts the shots still to come that use up a side's turns. The root evens out
 * long races and short ones.
 */
export type Distance = readonly Peak[];

/** Training needs the values of the hidden `units` too. */
export function predict(
  { hidden, peaks }: Network,
  features: readonly number[],
): { units: number[]; distance: Distance } {
  const units = hidden.map((weights) => Math.tanh(dot(features, weights) + lastOf(weights)));
  const output = (weights: readonly number[]): number => dot(units, weights) + lastOf(weights);
  const odds = peaks.map((peak) => Math.exp(output(peak.odds)));
  const distance = peaks.map((peak, at) => ({
    share: itemAt(odds, at) / sum(odds),
    mean: output(peak.mean),
    deviation: Math.exp(output(peak.deviation)),
  }));
  return { units, distance };
}

/** The mean and the deviation of the whole mixture. */
export function momentsOf(distance: Distance): { mean: number; deviation: number } {
  const mean = sum(distance.map((peak) => peak.share * peak.mean));
  const variance = sum(distance.map((peak) => peak.share * (peak.deviation ** 2 + (peak.mean - mean) ** 2)));
  return { mean, deviation: Math.sqrt(variance) };
}

/** The chance that `own`, less its `headStart`, turns out shorter than `other`. The difference of two normal curves is a normal curve. */
export function chanceOfShorter(own: Distance, other: Distance, headStart = 0): number {
  return sum(
    own.flatMap((a) =>
      other.map(
        (b) =>
          a.share *
          b.share *
          normalBelow((b.mean - a.mean + headStart) / Math.hypot(a.deviation, b.deviation)),
      ),
    ),
  );
}

/** The standard normal distribution function, by Page's approximation, which is within 0.0002. */
function normalBelow(z: number): number {
  return logistic(1.5976 * z + 0.070566 * z ** 3);
}
