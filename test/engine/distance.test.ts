import { expect, it } from "vitest";
import { trainNetwork } from "../../scripts/fit-forecast/network.ts";
import { chanceOfShorter, momentsOf, predict } from "../../src/engine/forecast/distance.ts";
import { range } from "../../src/rules/list.ts";
import { stream } from "../../src/rules/random.ts";

const peak = (mean, deviation, share = 1) => ({ mean, deviation, share });

it.each([
  [0, 0.5],
  [1, 0.8413],
  [2, 0.9772],
  [-3, 0.0013],
])("gives a lead of %d deviations the normal chance of %d", (lead, chance) => {
  expect(chanceOfShorter([peak(7, 0.3)], [peak(7 + 0.5 * lead, 0.4)])).toBeCloseTo(chance, 3);
});

it("tells a race that is either short or long from one that is middling", () => {
  const either = [peak(4, 0.1, 0.25), peak(8, 0.1, 0.75)];
  expect(momentsOf(either).mean).toBeCloseTo(7);
  expect(momentsOf(either).deviation).toBeCloseTo(Math.sqrt(3.01));
  expect(chanceOfShorter(either, [peak(7, 0.1)])).toBeCloseTo(0.25);
});

it("learns both peaks of a mixture, and what moves them", () => {
  const random = stream("mixture", "examples");
  const examples = range(3000).map((index) => ({
    features: [index % 2],
    distance: (random() < 0.25 ? 4 : 6) + (index % 2) + random() - 0.5,
  }));
  const network = trainNetwork(examples, random);
  for (const feature of [0, 1])
    expect(chanceOfShorter(predict(network, [feature]).distance, [peak(5 + feature, 0.01)])).toBeCloseTo(
      0.25,
      1,
    );
});
