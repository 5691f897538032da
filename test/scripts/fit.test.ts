import { expect, it } from "vitest";
import { HardFleets } from "../../scripts/fit-nemesis/hard-fleets.ts";
import { playTrial, weightsFrom } from "../../scripts/fit-nemesis/trials.ts";
import { nemesisPrior } from "../../src/engine/levels/nemesis.ts";
import { contendersOf, WEIGHTS } from "../../src/engine/policy/policy.ts";
import { positionFeatures } from "../../src/engine/policy/position-features.ts";
import { candidatesOf } from "../../src/rules/candidates.ts";
import { cellIndex } from "../../src/rules/cell.ts";
import { dot, range, sum } from "../../src/rules/list.ts";
import { stream } from "../../src/rules/random.ts";
import { STANDARD_RULES as RULES } from "../../src/rules/rules.ts";
import { fleetOf, shotsAt, viewAfter } from "../support/positions.ts";

const FLEET = fleetOf(RULES, "15H 25V 70V 93H 06H");
const LIST = Object.values(WEIGHTS).flatMap(Object.values);

it("writes the weights in the shape that the game reads", () => {
  expect(weightsFrom(LIST)).toEqual(WEIGHTS);
});

it("plays the very game that nemesis would, and knows how each weight bears on its chance", () => {
  const shots = shotsAt("nemesis", RULES, FLEET, "trial");
  const random = stream("trial", "shots");
  const surveys = shots.map((_, fired) => {
    const view = viewAfter(RULES, FLEET, shots.slice(0, fired));
    const candidates = candidatesOf(view);
    const survey = positionFeatures(candidates, nemesisPrior(RULES, [])(candidates), random);
    // The game spends one number on drawing the shot.
    random();
    return survey;
  });
  const direction = LIST.map(stream("", "direction"));
  const logChance = (distance) => {
    const weights = weightsFrom(LIST.map((weight, index) => weight + distance * direction[index]));
    return sum(
      surveys.map((survey, move) => {
        const { cells, chances } = contendersOf(survey, weights);
        return Math.log(chances[cells.indexOf(cellIndex(RULES, shots[move]))]);
      }),
    );
  };
  const outcome = playTrial(WEIGHTS, { target: FLEET, seed: "trial" });
  expect(outcome.shots).toBe(shots.length);
  expect(dot(outcome.gradient, direction)).toBeCloseTo((logChance(1e-5) - logChance(-1e-5)) / 2e-5, 4);
});

it("breeds fleets that last longer, through the noise of single games", () => {
  const random = stream("", "pool");
  const rowsDown = ({ fleet }) => sum(fleet.map(({ row }) => row));
  const pool = new HardFleets(random);
  for (const _ of range(40))
    for (const rated of pool.explore()) rated.record(20 + rowsDown(rated) + 20 * (random() - 0.5));
  expect(Math.min(...pool.hardest(10).map(rowsDown))).toBeGreaterThan(33);
});
