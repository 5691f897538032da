import { describe, expect, it } from "vitest";
import { playRun } from "../../harness/duels.ts";
import {
  anywhere,
  type Hider,
  inTheCentre,
  neverTouching,
  onTheRim,
} from "../../harness/scripted-players.ts";
import { middleOut } from "../../harness/scripted-shooters.ts";
import { habitsHeld, habitsUsed } from "../../src/engine/habits/held.ts";
import { hideTowardsEdge } from "../../src/engine/habits/hiding.ts";
import { hidingOdds } from "../../src/engine/habits/hiding-odds.ts";
import { hard } from "../../src/engine/levels/hard.ts";
import { HISTORY_GAMES } from "../../src/engine/levels/levels.ts";
import { pastGameOf } from "../../src/engine/shooter.ts";
import { meanOf } from "../../src/engine/statistics.ts";
import { range, sum } from "../../src/rules/list.ts";
import { allPlacements, placementOf } from "../../src/rules/placements.ts";
import { stream } from "../../src/rules/random.ts";
import { randomFleet } from "../../src/rules/random-fleet.ts";
import { STANDARD_RULES as RULES } from "../../src/rules/rules.ts";
import { rulesOf } from "../support/games.ts";
import { fleetOf, historyOf } from "../support/positions.ts";

const FAVOURITE = fleetOf(RULES, "42H 07V 70V 95H 53H");

const searchesBy = (shooter, games: number, seed = "") =>
  playRun(
    RULES,
    { shooter, hide: (_, random) => anywhere(random) },
    range(games).map(() => "hard"),
    seed,
  ).map(({ game }) => pastGameOf(game));

describe("a habit of hiding", () => {
  const allAcross: Hider = (random) => {
    const fleet = anywhere(random);
    return fleet.every(({ direction }) => direction === "H") ? fleet : allAcross(random);
  };

  it.each<[string, Hider]>([
    ["along the edge", onTheRim],
    ["in the middle", inTheCentre],
    ["apart", neverTouching],
    ["across", allAcross],
    ["the very same fleet", () => FAVOURITE],
  ])("is named, when it is held and when it is used: %s", (words, hide) => {
    const [next, ...history] = historyOf(RULES, 9, hide);
    const named = { deed: expect.stringContaining(words), games: 8 };
    expect([habitsHeld(RULES, history).hiding, habitsUsed(RULES, history, next).hiding]).toEqual([
      named,
      named,
    ]);
  });

  it("is the new one after a change, and counts from the change", () => {
    const history = [...historyOf(RULES, 10, onTheRim), ...historyOf(RULES, 4, inTheCentre)];
    expect(habitsHeld(RULES, history).hiding).toEqual({
      deed: "hid ships in the middle unusually often",
      games: 4,
    });
  });

  it("is not held against a fleet that breaks it", () => {
    const [centred] = historyOf(RULES, 1, inTheCentre);
    expect(habitsUsed(RULES, historyOf(RULES, 8, onTheRim), centred).hiding).toBeUndefined();
  });

  it.each([
    ["the standard rules", RULES, 200],
    ["rules that crowd ships to the edge", rulesOf(7, 7, "4,3,3,2", { touching: false }), 100],
  ])("is rarely found in a player who has none, under %s", (_, rules, players) => {
    const found = range(players).filter((player) => {
      const history = historyOf(
        rules,
        1 + (player % HISTORY_GAMES),
        (random) => randomFleet(rules, random),
        `${player}`,
      );
      return habitsHeld(rules, history).hiding;
    });
    expect(found.length).toBeLessThan(0.02 * players);
  });
});

describe("a habit of searching", () => {
  it("is held against a set order from the third game on, and not against a search that starts anywhere", () => {
    const orderly = searchesBy(middleOut, 6);
    expect([2, 3, 6].map((games) => habitsHeld(RULES, orderly.slice(0, games)).searchCost > 0)).toEqual([
      false,
      true,
      true,
    ]);
    expect(
      range(10).filter((seed) => habitsHeld(RULES, searchesBy(hard, 3 + seed, `${seed}`)).searchCost > 0),
    ).toEqual([]);
  });

  it("costs nothing in a game where the order was given up", () => {
    const [[kept, ...history], [dropped]] = [searchesBy(middleOut, 7), searchesBy(hard, 1)];
    expect([kept, dropped].map((game) => habitsUsed(RULES, history, game).searchCost > 0)).toEqual([
      true,
      false,
    ]);
  });

  it("gives odds that agree with where nemesis really hides", () => {
    const history = searchesBy(middleOut, 4);
    const { chances, lateness } = hidingOdds(RULES, history);
    const carriers = allPlacements(RULES, 5);
    const random = stream("", "hides");
    const drawn = range(100).map(() =>
      lateness.get(placementOf(RULES, hideTowardsEdge(RULES, history, random)[0])),
    );
    expect(sum(carriers.map((each) => chances.get(each)))).toBeCloseTo(1);
    expect(sum(carriers.map((each) => chances.get(each) * lateness.get(each)))).toBeCloseTo(
      meanOf(drawn).mean,
      1,
    );
  });
});
