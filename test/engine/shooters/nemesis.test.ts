import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  anywhere,
  byDensity,
  destroyerInACorner,
  type Hider,
  inTheCentre,
  neverTouching,
  onTheRim,
  packedInACorner,
} from "../../../harness/scripted-players.ts";
import { LEVEL_TABLE, type Level } from "../../../src/engine/levels/levels.ts";
import type { PastGame } from "../../../src/engine/shooter.ts";
import { meanOf } from "../../../src/engine/statistics.ts";
import { range } from "../../../src/rules/list.ts";
import { stream } from "../../../src/rules/random.ts";
import { randomFleet } from "../../../src/rules/random-fleet.ts";
import { STANDARD_RULES as RULES } from "../../../src/rules/rules.ts";
import { type Fleet, occupancyOf, placementFault, shipCells } from "../../../src/rules/ship.ts";
import { sinkFleet } from "../../../src/rules/sink-fleet.ts";
import { anyRules } from "../../support/games.ts";
import { fleetOf, historyOf, shotsAt } from "../../support/positions.ts";

const FAVOURITE = fleetOf(RULES, "42H 07V 70V 95H 53H");

function meanShots(level: Level, history: PastGame[], hide: Hider, games = 10): number {
  const seeds = range(games).map(String);
  return meanOf(seeds.map((seed) => shotsAt(level, RULES, hide(stream(seed, "fleet")), seed, history).length))
    .mean;
}

describe("nemesis's shots", () => {
  it.each([
    ["on the rim", onTheRim, 8],
    ["packed in a corner", packedInACorner, 8],
    ["with the Destroyer in a corner", destroyerInACorner, 20],
  ])("find a stranger's fleet %s well before expert's do", (_, hide, games) => {
    expect(meanShots("nemesis", [], hide, games)).toBeLessThan(meanShots("expert", [], hide, games) - 4);
  });

  it("give up a habit within the game in which it is dropped", () => {
    expect(meanShots("nemesis", historyOf(RULES, 10, onTheRim), inTheCentre)).toBeLessThan(50);
  });

  it("go to the rim against a player who hides there", () => {
    expect(meanShots("nemesis", historyOf(RULES, 5, onTheRim), onTheRim)).toBeLessThan(33);
  });

  it("go straight to a fleet that is used every game", () => {
    expect(
      meanShots(
        "nemesis",
        historyOf(RULES, 5, () => FAVOURITE),
        () => FAVOURITE,
      ),
    ).toBeLessThan(22);
  });

  it("are saved beside wrecks against a player whose ships never touch", () => {
    const history = historyOf(RULES, 10, neverTouching);
    const saved =
      meanShots("expert", [], neverTouching, 40) - meanShots("nemesis", history, neverTouching, 40);
    expect(saved).toBeGreaterThan(2);
  });

  it("follow a player from the rim to the centre within two games", () => {
    const history = [...historyOf(RULES, 18, onTheRim), ...historyOf(RULES, 2, inTheCentre)];
    expect(meanShots("nemesis", history, inTheCentre)).toBeLessThan(meanShots("expert", [], inTheCentre));
  });
});

describe("nemesis's fleet", () => {
  function search(target: Fleet, seed: string): PastGame {
    const { shots } = sinkFleet(RULES, target, byDensity, stream(seed, "search"));
    return { fleet: FAVOURITE, shots: shots.map(({ cell }) => cell), target };
  }

  it("lasts longer against a habit of searching, and still varies", () => {
    const fleets = range(6).flatMap((player) => {
      const history = range(8).map((game) => search(anywhere(stream(`${player}`, `${game}`)), `${game}`));
      return range(15).map((seed) =>
        LEVEL_TABLE.nemesis.hider(RULES, history, stream(`${player}`, `hiding ${seed}`)),
      );
    });
    expect(
      meanOf(fleets.map((fleet, seed) => search(fleet, `new ${seed}`).shots.length)).mean,
    ).toBeGreaterThan(50);
    expect(new Set(fleets.map((fleet) => JSON.stringify(fleet))).size).toBe(fleets.length);
  });

  it("is its first fleet against a player who has never fired", () => {
    const fleet = LEVEL_TABLE.nemesis.hider(RULES, historyOf(RULES, 5, anywhere), stream("", ""));
    expect(fleet).toEqual(LEVEL_TABLE.nemesis.hider(RULES, [], stream("", "")));
  });

  it("at first leans to the rim, but no more than people do", () => {
    const cells = range(300).flatMap((seed) =>
      LEVEL_TABLE.nemesis.hider(RULES, [], stream(`${seed}`, "")).flatMap(shipCells),
    );
    const onRim = cells.filter(({ row, col }) => row % 9 === 0 || col % 9 === 0).length / cells.length;
    expect(onRim).toBeGreaterThan(0.31);
    expect(onRim).toBeLessThan(0.4);
  });

  it("is legal under any rules", () => {
    const property = fc.property(anyRules(7, 6), fc.string(), (rules, seed) => {
      const target = randomFleet(rules, stream(seed, "past"));
      const history = [{ fleet: target, shots: shotsAt("medium", rules, target, seed), target }];
      const fleet = LEVEL_TABLE.nemesis.hider(rules, history, stream(seed, "hide"));
      expect(fleet.map(({ length }) => length)).toEqual(rules.ships.map(({ length }) => length));
      for (const [index, ship] of fleet.entries()) {
        expect(placementFault(occupancyOf(rules, fleet.slice(0, index)), ship)).toBeUndefined();
      }
    });
    fc.assert(property, { seed: 3, numRuns: 60 });
  });
});
