import { expect, it } from "vitest";
import { playDuel } from "../../harness/duels.ts";
import { playOn } from "../../harness/matches.ts";
import { forecastOf } from "../../src/engine/forecast/forecast.ts";
import { hard } from "../../src/engine/levels/hard.ts";
import { medium } from "../../src/engine/levels/medium.ts";
import { meanOf } from "../../src/engine/statistics.ts";
import { VERSUS } from "../../src/modes/versus/versus.ts";
import { Commentary } from "../../src/play/commentary.ts";
import { hasForecast } from "../../src/review/course.ts";
import { PLAYERS } from "../../src/rules/game.ts";
import { range, sum } from "../../src/rules/list.ts";
import { PRESET_TABLE, PRESETS } from "../../src/rules/presets.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { shipCells } from "../../src/rules/ship.ts";
import { scratch } from "../support/files.ts";
import { begin, rulesOf, servicesFor } from "../support/games.ts";

const SKILLS = { Player1: undefined, Player2: "hard" };

it.each(PRESETS)(
  "under %s, favours the winner late in a game, and is never sure before the end",
  (preset) => {
    const late = range(12).map((seed) => {
      const { states, winner } = playDuel(PRESET_TABLE[preset], medium, "medium", `${seed}`);
      const { chance } = forecastOf(states.at(-2), "Player1", { ...SKILLS, Player2: "medium" });
      expect(chance > 0 && chance < 1).toBe(true);
      return winner === "Player1" ? chance : 1 - chance;
    });
    expect(meanOf(late).mean).toBeGreaterThan(0.7);
  },
);

it("gives nothing away: it is the same wherever the hidden ships lie", () => {
  const game = playDuel(STANDARD_RULES, hard, "hard", "hidden").states[50];
  const blind = { ...game, boards: { ...game.boards, Player2: { ...game.boards.Player2, fleet: [] } } };
  expect(forecastOf(blind, "Player1", SKILLS)).toEqual(forecastOf(game, "Player1", SKILLS));
});

it("takes each level at its strength, and a person at theirs", () => {
  const [start] = playDuel(STANDARD_RULES, hard, "hard", "start").states;
  const chanceAt = (skills) => forecastOf(start, "Player1", { ...SKILLS, ...skills }).chance;
  expect(chanceAt({ Player2: "easy" })).toBeGreaterThan(0.9);
  expect(Math.abs(chanceAt({ Player2: "medium" }) - 0.5)).toBeLessThan(0.2);
  expect(chanceAt({ Player2: "expert" })).toBeLessThan(0.3);
  expect(chanceAt({ Player1: 0 })).toBeGreaterThan(chanceAt({}) + 0.2);
});

it("counts two people as equals", () => {
  const game = { ...playDuel(STANDARD_RULES, hard, "hard", "equals").states[40], roles: VERSUS.roles };
  expect(sum(PLAYERS.map((viewer) => forecastOf(game, viewer, {}).chance))).toBeCloseTo(1);
});

it("has none under rules that it was not fitted to, or against a computer that peeks", async () => {
  const { log } = scratch();
  const matches = [{}, { rules: rulesOf(9, 9, "4,3") }, { cheat: 2 }].map((settings) =>
    begin(log, "none", settings),
  );
  expect((await Promise.all(matches)).map(hasForecast)).toEqual([true, false, false]);
});

it("is quiet on most turns, and names the last ship and the last hit", async () => {
  const { log } = scratch();
  const match = await begin(log, "moments", { level: "easy" });
  const commentary = new Commentary(match, true);
  await commentary.prepare(servicesFor(log));
  const cells = match.header.fleets.Player2.toReversed().flatMap(shipCells);
  const said = [];
  await playOn(match, () => {
    said.push(commentary.catchUp().moment?.text);
    return cells.splice(0, 1);
  });
  expect(said.filter(Boolean)).toEqual(["You have found the last ship.", "You are one hit from winning."]);
});
