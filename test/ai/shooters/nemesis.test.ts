import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  anywhere,
  byDensity,
  type Hider,
  inTheCentre,
  neverTouching,
  onTheRim,
} from "../../../bench/scripted-players.ts";
import { FEATURES } from "../../../src/ai/learning/features.ts";
import { habitSummary } from "../../../src/ai/learning/habit-summary.ts";
import { HISTORY_GAMES, hideFleet, type Level } from "../../../src/ai/levels.ts";
import type { PastGame } from "../../../src/ai/shooter.ts";
import { estimate, sinkFleet } from "../../../src/app/arena/batch.ts";
import { range } from "../../../src/core/list.ts";
import { stream } from "../../../src/core/random.ts";
import { randomFleet } from "../../../src/core/random-fleet.ts";
import { STANDARD_RULES as RULES } from "../../../src/core/rules.ts";
import { type Fleet, occupancyOf, placementFault } from "../../../src/core/ship.ts";
import { anyRules, rulesOf } from "../../support/games.ts";
import { fleetOf, historyOf, shotsAt } from "../../support/positions.ts";

const FAVOURITE = fleetOf(RULES, "42H 07V 70V 95H 53H");

function meanShots(level: Level, history: PastGame[], hide: Hider, games = 10): number {
  const seeds = range(games).map(String);
  return estimate(
    seeds.map((seed) => shotsAt(level, RULES, hide(stream(seed, "fleet")), seed, history).length),
  ).mean;
}

describe("nemesis's shots", () => {
  it("are expert's when there is no history, or no habit in it", () => {
    const expert = shotsAt("expert", RULES, FAVOURITE, "same");
    expect(shotsAt("nemesis", RULES, FAVOURITE, "same")).toEqual(expert);
    expect(shotsAt("nemesis", RULES, FAVOURITE, "same", historyOf(RULES, 20, anywhere))).toEqual(expert);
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
    const history = range(8).map((game) => search(anywhere(stream(`${game}`, "")), `${game}`));
    const fleets = range(60).map((seed) => hideFleet("nemesis", RULES, history, stream(`${seed}`, "hide")));
    expect(
      estimate(fleets.map((fleet, seed) => search(fleet, `new ${seed}`).shots.length)).mean,
    ).toBeGreaterThan(50);
    expect(new Set(fleets.map((fleet) => JSON.stringify(fleet))).size).toBe(fleets.length);
  });

  it("is uniform against a player who has never fired", () => {
    const fleet = hideFleet("nemesis", RULES, historyOf(RULES, 5, anywhere), stream("", ""));
    expect(fleet).toEqual(anywhere(stream("", "")));
  });

  it("is legal under any rules", () => {
    const property = fc.property(anyRules(7, 6), fc.string(), (rules, seed) => {
      const target = randomFleet(rules, stream(seed, "past"));
      const history = [{ fleet: target, shots: shotsAt("medium", rules, target, seed), target }];
      const fleet = hideFleet("nemesis", rules, history, stream(seed, "hide"));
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
      "In your last 4 games you hid ships in the middle more often than chance explains.",
    );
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

  it("fits in 110 characters, whatever the habit", () => {
    const sentence = habitSummary(RULES, historyOf(RULES, HISTORY_GAMES, onTheRim)) ?? "";
    const deeds = FEATURES.flatMap(({ kinds }) => kinds);
    const named = deeds.find((deed) => sentence.includes(deed)) ?? "";
    expect(named).not.toBe("");
    for (const deed of deeds) expect(sentence.replace(named, deed).length).toBeLessThanOrEqual(110);
  });
});
