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
import { FEATURES } from "../../../src/engine/habits/features.ts";
import { habitSummary } from "../../../src/engine/habits/remarks.ts";
import { HISTORY_GAMES, LEVEL_TABLE, type Level } from "../../../src/engine/levels/levels.ts";
import type { PastGame } from "../../../src/engine/shooter.ts";
import { meanOf } from "../../../src/engine/statistics.ts";
import { range } from "../../../src/rules/list.ts";
import { stream } from "../../../src/rules/random.ts";
import { randomFleet } from "../../../src/rules/random-fleet.ts";
import { STANDARD_RULES as RULES } from "../../../src/rules/rules.ts";
import { type Fleet, occupancyOf, placementFault, shipCells } from "../../../src/rules/ship.ts";
import { sinkFleet } from "../../../src/rules/sink-fleet.ts";
import { anyRules, rulesOf } from "../../support/games.ts";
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

describe("the lesson", () => {
  const allAcross: Hider = (random) => {
    const fleet = anywhere(random);
    return fleet.every(({ direction }) => direction === "H") ? fleet : allAcross(random);
  };

  it.each<[string, Hider]>([
    ["along the edge", onTheRim],
    ["in the middle", inTheCentre],
    ["apart", neverTouching],
    ["across", allAcross],
    ["the very same fleet in your last 8 games", () => FAVOURITE],
  ])("names the habit: %s", (words, hide) => {
    expect(habitSummary(RULES, historyOf(RULES, 8, hide))).toContain(words);
  });

  it("names the new habit, and since when, after a change", () => {
    const history = [...historyOf(RULES, 10, onTheRim), ...historyOf(RULES, 4, inTheCentre)];
    expect(habitSummary(RULES, history)).toBe(
      "You have changed your ways: in your last 4 games you hid ships in the middle unusually often.",
    );
  });

  it.each([
    [1, "your last game"],
    [2, "your last 2 games"],
  ])("notices that a habit has been dropped for %d games", (games, since) => {
    const history = [...historyOf(RULES, 7, onTheRim), ...historyOf(RULES, games, anywhere)];
    expect(habitSummary(RULES, history)).toBe(
      `For 7 games you laid ships along the edge unusually often. That changed in ${since}.`,
    );
  });

  it("sees no change in a habit that is kept", () => {
    for (const seed of range(10)) {
      for (const hide of [onTheRim, neverTouching])
        expect(habitSummary(RULES, historyOf(RULES, 4 + seed, hide, `${seed}`))).not.toContain("changed");
    }
  });

  it("is silent before the first game, and admits to knowing nothing after an ordinary one", () => {
    expect(habitSummary(RULES, [])).toBeUndefined();
    expect(
      habitSummary(
        RULES,
        historyOf(RULES, 1, () => FAVOURITE),
      ),
    ).toContain("no clear habit");
  });

  it.each([
    ["the standard rules", RULES, 200],
    ["rules that crowd ships to the edge", rulesOf(7, 7, "4,3,3,2", { touching: false }), 100],
  ])("rarely finds a habit in a player who has none, under %s", (_, rules, players) => {
    const lessons = range(players).map((player) => {
      const games = 1 + (player % HISTORY_GAMES);
      return habitSummary(
        rules,
        historyOf(rules, games, (random) => randomFleet(rules, random), `${player}`),
      );
    });
    expect(lessons.filter((lesson) => !lesson?.includes("no clear habit")).length).toBeLessThan(
      0.02 * players,
    );
  });

  it("fits in 130 characters, whatever the habit", () => {
    const history = [...historyOf(RULES, HISTORY_GAMES - 2, onTheRim), ...historyOf(RULES, 2, anywhere)];
    const sentence = habitSummary(RULES, history) ?? "";
    const deeds = FEATURES.flatMap(({ kinds }) => kinds);
    const named = deeds.find((deed) => sentence.includes(deed)) ?? "";
    expect(named).not.toBe("");
    for (const deed of deeds) expect(sentence.replace(named, deed).length).toBeLessThanOrEqual(130);
  });
});
