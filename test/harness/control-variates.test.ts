import { expect, it } from "vitest";
import { adjustedShots } from "../../harness/control-variates.ts";
import { sunkBoards } from "../../harness/shots.ts";
import { estimate } from "../../src/app/arena/batch.ts";
import { allCells, sameCell } from "../../src/core/cell.ts";
import { stream, weightedDraw } from "../../src/core/frozen/random.ts";
import { randomFleet } from "../../src/core/frozen/random-fleet.ts";
import { dot, sum } from "../../src/core/list.ts";
import { placementOf } from "../../src/core/placements.ts";
import { sinkFleet } from "../../src/core/sink-fleet.ts";
import { rulesOf } from "../support/games.ts";
import { fleetsFitting, viewAfter } from "../support/positions.ts";

const inReadingOrder = ({ rules, shots }) => [
  allCells(rules).find((cell) => !shots.some((shot) => sameCell(shot.cell, cell))),
];

it.each([true, false])("keeps the true mean and shrinks its error, with touching %s", (touching) => {
  const rules = rulesOf(5, 5, "3,2", { touching });
  const hide = (random) => randomFleet(rules, random);
  const everyFleet = fleetsFitting(viewAfter(rules, hide(stream("", "")), []));
  const truth = estimate(
    everyFleet.map((fleet) => sinkFleet(rules, fleet, inReadingOrder, stream("", "")).shots.length),
  ).mean;
  const boards = sunkBoards(inReadingOrder, hide, 1000, "surprises", rules);
  const { mean, standardError } = estimate(adjustedShots(rules, boards));
  expect(Math.abs(mean - truth)).toBeLessThan(3 * standardError);
  expect(standardError).toBeLessThan(0.7 * estimate(boards.map(({ shots }) => shots.length)).standardError);
});

it("leaves a single game as it is, since no other can show what surprises is worth", () => {
  const rules = rulesOf(5, 5, "3,2");
  const boards = sunkBoards(inReadingOrder, (random) => randomFleet(rules, random), 1, "surprises", rules);
  expect(adjustedShots(rules, boards)).toEqual([boards[0].shots.length]);
});

it("keeps the true mean of a hider that leans, if it is told how", () => {
  const rules = rulesOf(5, 5, "3,2");
  const prior = ({ ship }) => (ship.row === 0 ? 6 : 1);
  const everyFleet = fleetsFitting(viewAfter(rules, randomFleet(rules, stream("", "")), []));
  const weights = everyFleet.map(([a, b]) => prior(placementOf(rules, a)) * prior(placementOf(rules, b)));
  const shots = everyFleet.map(
    (fleet) => sinkFleet(rules, fleet, inReadingOrder, stream("", "")).shots.length,
  );
  const truth = dot(shots, weights) / sum(weights);
  const hide = (random) => everyFleet[weightedDraw(random, weights)()];
  const boards = sunkBoards(inReadingOrder, hide, 1000, "surprises", rules);
  const [told, untold] = [prior, undefined].map((way) => estimate(adjustedShots(rules, boards, way)));
  expect(Math.abs(told.mean - truth)).toBeLessThan(3 * told.standardError);
  expect(Math.abs(untold.mean - truth)).toBeGreaterThan(3 * untold.standardError);
});
