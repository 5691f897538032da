import { expect, it } from "vitest";
import { shotsLessLuck } from "../../bench/luck.ts";
import { sunkBoards } from "../../bench/shots.ts";
import { estimate, sinkFleet } from "../../src/app/arena/batch.ts";
import { allCells, sameCell } from "../../src/core/cell.ts";
import { stream } from "../../src/core/random.ts";
import { randomFleet } from "../../src/core/random-fleet.ts";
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
  const boards = sunkBoards(inReadingOrder, hide, 1000, "luck", rules);
  const { mean, standardError } = estimate(shotsLessLuck(rules, boards));
  expect(Math.abs(mean - truth)).toBeLessThan(3 * standardError);
  expect(standardError).toBeLessThan(0.7 * estimate(boards.map(({ shots }) => shots.length)).standardError);
});
