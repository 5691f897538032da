import { describe, expect, it } from "vitest";
import { FEATURE_NAMES, featuresOf } from "../../../src/engine/policy/cell-features.ts";
import { contendersOf, WEIGHTS } from "../../../src/engine/policy/policy.ts";
import { positionFeatures } from "../../../src/engine/policy/position-features.ts";
import { UNIFORM } from "../../../src/engine/sampler/mean-field.ts";
import { shipThrough } from "../../../src/notation/typed-ship.ts";
import { candidatesOf } from "../../../src/rules/candidates.ts";
import { cellAt, cellIndex } from "../../../src/rules/cell.ts";
import { range, sum } from "../../../src/rules/list.ts";
import { stream } from "../../../src/rules/random.ts";
import { randomFleet } from "../../../src/rules/random-fleet.ts";
import { unwrap } from "../../../src/rules/result.ts";
import { STANDARD_RULES as RULES } from "../../../src/rules/rules.ts";
import { shipCells } from "../../../src/rules/ship.ts";
import { cellsOf, fleetOf, shotsAt, viewAfter } from "../../support/positions.ts";

const FLEET = fleetOf(RULES, "15H 25V 70V 93H 06H");
const sinking = (...ships) => ships.flatMap((ship) => shipCells(FLEET[ship]));
const surveyAfter = (shots, fleet = FLEET) =>
  positionFeatures(candidatesOf(viewAfter(RULES, fleet, shots)), UNIFORM, stream("", ""));

it.each([
  ["search", sinking(0, 1, 2)],
  ["searchForDestroyer", sinking(0, 1, 2, 3)],
  ["searchAfterDestroyer", sinking(4)],
  ["chase", cellsOf("15")],
  ["chaseAfterDestroyer", [...sinking(4), ...cellsOf("15")]],
])("knows the phase %s", (phase, shots) => {
  expect(surveyAfter(shots).phase).toBe(phase);
});

describe("a cell's features", () => {
  const featuresAt = (cell, shots) =>
    Object.fromEntries(featuresOf(surveyAfter(shots), cell).map((value, at) => [FEATURE_NAMES[at], value]));

  it("show a gap between a wreck and the edge", () => {
    expect(featuresAt(7, sinking(0))).toMatchObject({
      edgesAtSides: 1,
      wrecksAtSides: 1,
      cornered: 1,
      corneredSides: 1,
      narrowSides: 2,
      alongAWreck: 1,
      openLines: 1,
    });
  });

  it("show no gap once the Destroyer has sunk", () => {
    expect(featuresAt(8, sinking(0, 4))).toMatchObject({ corneredSides: 0, narrowSides: 0, alongAWreck: 0 });
  });

  it("count the shots around it, but not through one another", () => {
    expect(featuresAt(88, cellsOf("87 86 77 99 68"))).toMatchObject({
      missesAtSides: 1,
      missesAtDiagonals: 2,
      shotsTwoAway: 1,
      edgesTwoAway: 2,
      edgesAtSides: 0,
      openLines: 1,
      cornered: 0,
    });
  });
});

it("offers only open cells, with chances that add up to 1, however many ships are wounded", () => {
  for (const seed of range(4).map(String)) {
    const fleet = randomFleet(RULES, stream(seed, "fleet"));
    const shots = shotsAt("easy", RULES, fleet, seed);
    for (const fired of shots.keys()) {
      const position = surveyAfter(shots.slice(0, fired), fleet);
      const { cells, chances } = contendersOf(position, WEIGHTS);
      expect(new Set(cells.map((cell) => position.known[cell]))).toEqual(new Set(["unknown"]));
      expect(sum(chances)).toBeCloseTo(1);
    }
  }
});

it.each([
  ["its diagonal", ({ row, col }) => ({ row: col, col: row })],
  ["its middle", ({ row, col }) => ({ row, col: 9 - col })],
])("gives the same chances when the board is mirrored about %s", (_, mirror) => {
  const mirrored = FLEET.map((ship) => unwrap(shipThrough(RULES, ship.length, shipCells(ship).map(mirror))));
  const shots = [...sinking(0), ...cellsOf("44 61 38 82")];
  const [plain, other] = [surveyAfter(shots), surveyAfter(shots.map(mirror), mirrored)].map((position) =>
    contendersOf(position, WEIGHTS),
  );
  plain.cells.forEach((cell, index) => {
    const image = other.cells.indexOf(cellIndex(RULES, mirror(cellAt(RULES, cell))));
    expect(other.chances[image]).toBeCloseTo(plain.chances[index], 6);
  });
});
