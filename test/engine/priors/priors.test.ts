import { describe, expect, it } from "vitest";
import { HUMAN_HEAT_MAP } from "../../../harness/human-heat-map.ts";
import { anywhere, likePeople, onTheRim } from "../../../harness/scripted-players.ts";
import { edgeLean, LEAST_LEAN, maxEdgeLean } from "../../../src/engine/habits/edge-lean.ts";
import { cornerWeight, edgeWeight } from "../../../src/engine/priors/edge-weights.ts";
import { mixModels, strangerModels } from "../../../src/engine/priors/hiding-models.ts";
import { candidatesOf } from "../../../src/rules/candidates.ts";
import { cellCount } from "../../../src/rules/cell.ts";
import { range } from "../../../src/rules/list.ts";
import { allPlacements, placementOf, wreckPlacements } from "../../../src/rules/placements.ts";
import { stream } from "../../../src/rules/random.ts";
import { STANDARD_RULES as RULES } from "../../../src/rules/rules.ts";
import { shipCells } from "../../../src/rules/ship.ts";
import { rulesOf } from "../../support/games.ts";
import { fleetOf, historyOf, largestGap, shareOfFleets, viewAfter } from "../../support/positions.ts";

const destroyerAt = (row, col, direction = "H") => placementOf(RULES, { row, col, length: 2, direction });

describe("the lean to the edge", () => {
  it("falls from a corner to the middle, and is the same in every corner", () => {
    const weight = (row, col, direction?) => edgeWeight(RULES, 1)(destroyerAt(row, col, direction));
    const inwards = [weight(0, 0), weight(0, 4), weight(1, 4), weight(4, 4)];
    expect([...new Set(inwards)].sort((a, b) => b - a)).toEqual(inwards);
    for (const other of [weight(9, 8), weight(8, 0, "V"), weight(0, 9, "V")])
      expect(other).toBeCloseTo(weight(0, 0));
  });

  it.each([RULES, rulesOf(4, 12, "6,3,2"), rulesOf(1, 9, "3,2")])(
    "grows with how few placements cross a cell, on any board",
    (rules) => {
      const everywhere = rules.ships.flatMap(({ length }) => allPlacements(rules, length));
      const crossing = (cell) => everywhere.filter(({ cells }) => cells.includes(cell)).length;
      const most = Math.max(...range(cellCount(rules)).map(crossing));
      for (const placement of allPlacements(rules, 2)) {
        const [a, b] = placement.cells.map((cell) => 1 + 0.22 * (most / crossing(cell) - 1));
        expect(edgeWeight(rules, 1)(placement)).toBeCloseTo(a * b);
      }
    },
  );

  it("is whole only in the standard game, and slight where every ship is long", () => {
    expect(maxEdgeLean(RULES)).toBe(1);
    for (const rules of [rulesOf(14, 14, "5,4,3,3,2"), rulesOf(10, 10, "5,5,2"), rulesOf(7, 7, "4,3,2")])
      expect(maxEdgeLean(rules)).toBeLessThanOrEqual(0.5);
    expect(maxEdgeLean(rulesOf(10, 10, "5"))).toBeLessThan(0.15);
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
    const prior = mixModels(strangerModels(RULES, 1), candidatesOf(view), wreckPlacements(view));
    return prior(destroyerAt(7, 9, "V")) / prior(destroyerAt(4, 4));
  };
  expect(rimOverMiddle(0)).toBeLessThan(2);
  expect(rimOverMiddle(1)).toBeLessThan(2);
  expect(rimOverMiddle(4)).toBeGreaterThan(2 * rimOverMiddle(0));
});

describe("the weight of a cornered ship", () => {
  const wrecks = [placementOf(RULES, { row: 0, col: 1, length: 4, direction: "V" })];
  const weight = cornerWeight(RULES, wrecks, 1);

  it("grows as the edge and wrecks close in", () => {
    const inwards = [destroyerAt(2, 0, "V"), destroyerAt(9, 8), destroyerAt(2, 2), destroyerAt(6, 6)].map(
      weight,
    );
    expect([...new Set(inwards)].sort((a, b) => b - a)).toEqual(inwards);
    expect([weight(destroyerAt(6, 6)), weight(destroyerAt(9, 4))]).toEqual([1, 1]);
  });

  it("is for the shortest ship alone, and ignores wrecks where ships may not touch", () => {
    expect(weight(placementOf(RULES, { row: 1, col: 0, length: 3, direction: "V" }))).toBe(1);
    expect(cornerWeight({ ...RULES, touching: false }, wrecks, 1)(destroyerAt(2, 0, "V"))).toBe(1);
  });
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
