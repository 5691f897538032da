import { describe, expect, it } from "vitest";
import { HUMAN_HEAT_MAP } from "../../../bench/human-heat-map.ts";
import { anywhere, likePeople, onTheRim } from "../../../bench/scripted-players.ts";
import { uncrowdedMarginals } from "../../../src/ai/balance/crowding.ts";
import { edgeWeight } from "../../../src/ai/balance/edge-weight.ts";
import { pocketWeight } from "../../../src/ai/balance/pockets.ts";
import { mixStyles } from "../../../src/ai/balance/style-mixture.ts";
import { balancedStyles } from "../../../src/ai/balance/styles.ts";
import { candidatesOf } from "../../../src/ai/candidates.ts";
import { edgeLean, LEAST_LEAN } from "../../../src/ai/learning/edge-lean.ts";
import { placementOf } from "../../../src/ai/placements.ts";
import { LayoutSampler } from "../../../src/ai/probability/layout-sampler.ts";
import { marginals } from "../../../src/ai/probability/marginals.ts";
import { UNIFORM } from "../../../src/ai/probability/mean-field.ts";
import { wreckPlacements } from "../../../src/ai/wrecks.ts";
import { allCells } from "../../../src/core/cell.ts";
import { range } from "../../../src/core/list.ts";
import { shuffled, stream } from "../../../src/core/random.ts";
import { STANDARD_RULES as RULES } from "../../../src/core/rules.ts";
import { shipCells } from "../../../src/core/ship.ts";
import { rulesOf } from "../../support/games.ts";
import {
  cellsOf,
  fleetOf,
  fleetsFitting,
  historyOf,
  largestGap,
  shareOfFleets,
  viewAfter,
} from "../../support/positions.ts";

const destroyerAt = (row, col, direction = "H") => placementOf(RULES, { row, col, length: 2, direction });

describe("the lean to the edge", () => {
  it("falls from a corner to the middle, and is the same in every corner", () => {
    const weight = (row, col, direction?) => edgeWeight(RULES, destroyerAt(row, col, direction), 1);
    const inwards = [weight(0, 0), weight(0, 4), weight(1, 4), weight(4, 4)];
    expect([...new Set(inwards)].sort((a, b) => b - a)).toEqual(inwards);
    for (const other of [weight(9, 8), weight(8, 0, "V"), weight(0, 9, "V")])
      expect(other).toBeCloseTo(weight(0, 0));
  });

  it("is whole against a stranger or a lover of the rim, and mostly least after many uniform fleets", () => {
    expect([edgeLean(RULES, []), edgeLean(RULES, historyOf(RULES, 5, onTheRim))]).toEqual([1, 1]);
    const leans = range(9).map((seed) => edgeLean(RULES, historyOf(RULES, 20, anywhere, `${seed}`)));
    expect(leans.sort()[4]).toBe(LEAST_LEAN);
  });
});

it("comes to expect the rim only as the wrecks turn up there", () => {
  const fleet = fleetOf(RULES, "02H 29V 93H 40V 44H");
  const rimOverMiddle = (sunk) => {
    const view = viewAfter(RULES, fleet, fleet.slice(0, sunk).flatMap(shipCells));
    const prior = mixStyles(balancedStyles(RULES, 1), candidatesOf(view), wreckPlacements(view));
    return prior(destroyerAt(7, 9, "V")) / prior(destroyerAt(4, 4));
  };
  expect(rimOverMiddle(0)).toBeLessThan(2);
  expect(rimOverMiddle(1)).toBeLessThan(2);
  expect(rimOverMiddle(4)).toBeGreaterThan(2 * rimOverMiddle(0));
});

it("favours a pocket beside a wreck in about one game in five, for the whole game", () => {
  const fleet = fleetOf(RULES, "95H 01V 77H 57H 20V");
  const favoured = range(200).filter((seed) => {
    const opening = shuffled(stream(`${seed}`, ""), allCells(RULES).slice(60, 75)).slice(0, 10);
    const [pocket, later, openWater] = [
      ["", destroyerAt(2, 0, "V")],
      ["44 33", destroyerAt(2, 0, "V")],
      ["", destroyerAt(4, 6)],
    ].map(([more, placement]) => {
      const view = viewAfter(RULES, fleet, [...opening, ...cellsOf(`01 11 21 31 ${more}`)]);
      return pocketWeight(view, wreckPlacements(view), 1)(placement);
    });
    expect([later, openWater]).toEqual([pocket, 1]);
    return pocket > 2;
  });
  expect(favoured.length).toBeGreaterThan(25);
  expect(favoured.length).toBeLessThan(55);
});

it("comes nearer the true odds when it allows for crowding", () => {
  const rules = rulesOf(5, 5, "4,3,3");
  const view = viewAfter(rules, fleetOf(rules, "00H 10H 20H"), []);
  const sampler = new LayoutSampler(candidatesOf(view), UNIFORM);
  const truth = shareOfFleets(rules, fleetsFitting(view));
  const [plain, uncrowded] = [marginals, uncrowdedMarginals].map((chancesOf) => {
    const byCell = truth.map(() => 0);
    chancesOf(sampler, sampler.explainHits(1, stream("", ""))).forEach((chance, index) => {
      for (const cell of sampler.options[index].placement.cells) byCell[cell] += chance;
    });
    return largestGap(byCell, truth);
  });
  expect(uncrowded).toBeLessThan(0.8 * plain);
});

it("is measured on fleets that match the human heat map", () => {
  const random = stream("", "people");
  const shares = shareOfFleets(
    RULES,
    range(5000).map(() => likePeople(random)),
  );
  expect(
    largestGap(
      shares,
      HUMAN_HEAT_MAP.map((percent) => percent / 100),
    ),
  ).toBeLessThan(0.025);
});
