import { expect, it } from "vitest";
import { adjustedShots } from "../../harness/control-variates.ts";
import { sunkBoards } from "../../harness/shots.ts";
import { meanOf } from "../../src/engine/statistics.ts";
import { allCells, sameCell } from "../../src/rules/cell.ts";
import { dot, sum } from "../../src/rules/list.ts";
import { placementOf } from "../../src/rules/placements.ts";
import { stream, weightedDraw } from "../../src/rules/random.ts";
import { randomFleet } from "../../src/rules/random-fleet.ts";
import { sinkFleet } from "../../src/rules/sink-fleet.ts";
import { rulesOf } from "../support/games.ts";
import { fleetsFitting, viewAfter } from "../support/positions.ts";

const inReadingOrder = ({ rules, shots }) => [
  allCells(rules).find((cell) => !shots.some((shot) => sameCell(shot.cell, cell))),
];

it.each([true, false])("keeps the true mean and shrinks its error, with touching %s", (touching) => {
  const rules = rulesOf(5, 5, "3,2", { touching });
  const hide = (random) => randomFleet(rules, random);
  const everyFleet = fleetsFitting(viewAfter(rules, hide(stream("", "")), []));
  const truth = meanOf(
    everyFleet.map((fleet) => sinkFleet(rules, fleet, inReadingOrder, stream("", "")).shots.length),
  ).mean;
  const boards = sunkBoards(inReadingOrder, hide, 1000, "surprises", rules);
  const { mean, standardError } = meanOf(adjustedShots(rules, boards));
  expect(Math.abs(mean - truth)).toBeLessThan(3 * standardError);
  expect(standardError).toBeLessThan(0.7 * meanOf(boards.map(({ shots }) => shots.length)).standardError);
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
  const [told, untold] = [prior, undefined].map((way) => meanOf(adjustedShots(rules, boards, way)));
  expect(Math.abs(told.mean - truth)).toBeLessThan(3 * told.standardError);
  expect(Math.abs(untold.mean - truth)).toBeGreaterThan(3 * untold.standardError);
});
