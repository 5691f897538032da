import { describe, expect, it } from "vitest";
import { playDuel, playRun, sidesIn } from "../../harness/duels.ts";
import { playOn } from "../../harness/matches.ts";
import { anywhere, inTheBottomRows, onTheRim, packedInACorner } from "../../harness/scripted-players.ts";
import { middleOut } from "../../harness/scripted-shooters.ts";
import { forecastOf } from "../../src/engine/forecast/forecast.ts";
import { chanceInRace } from "../../src/engine/forecast/race.ts";
import { gamesForSkill, NEWCOMERS_SKILL, skillFrom } from "../../src/engine/forecast/skill.ts";
import { offeredFleet } from "../../src/engine/levels/computer-player.ts";
import { hard } from "../../src/engine/levels/hard.ts";
import { medium } from "../../src/engine/levels/medium.ts";
import { meanOf } from "../../src/engine/statistics.ts";
import { startMatch } from "../../src/modes/computer/computer.ts";
import { Commentary } from "../../src/play/commentary.ts";
import { DEFAULT_SETTINGS } from "../../src/play/settings.ts";
import { hasForecast } from "../../src/review/course.ts";
import { skillBefore } from "../../src/review/rating.ts";
import { byPlayer, PLAYERS } from "../../src/rules/game.ts";
import { range, sum } from "../../src/rules/list.ts";
import { PRESET_TABLE, PRESETS } from "../../src/rules/presets.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { shipCells } from "../../src/rules/ship.ts";
import { battleship } from "../support/command.ts";
import { scratch } from "../support/files.ts";
import { begin, play, resign, rulesOf, servicesFor } from "../support/games.ts";

const opening = (duel, skill = NEWCOMERS_SKILL) =>
  forecastOf(duel.states[0], "Player1", sidesIn(duel, skill)).chance;

it.each(PRESETS)(
  "under %s, favours the winner late in a game, and is never sure before the end",
  (preset) => {
    const late = range(12).map((seed) => {
      const duel = playDuel(PRESET_TABLE[preset], medium, "medium", `${seed}`);
      const { chance } = forecastOf(duel.states.at(-2), "Player1", sidesIn(duel, NEWCOMERS_SKILL));
      expect(chance > 0 && chance < 1).toBe(true);
      return duel.winner === "Player1" ? chance : 1 - chance;
    });
    expect(meanOf(late).mean).toBeGreaterThan(0.7);
  },
);

/** The sixth game against `nemesis`. */
const sixthGame = (shooter, hider, rules = STANDARD_RULES, seed = "sixth") =>
  playRun(
    rules,
    { shooter, hide: (_, random) => hider(random) },
    [...Array(5).fill("hard"), "nemesis"],
    seed,
  ).at(-1);

it("gives nothing away: it is the same wherever the hidden ships lie", () => {
  const duel = sixthGame(middleOut, anywhere);
  const blind = (game) => ({
    ...game,
    boards: { ...game.boards, Player2: { ...game.boards.Player2, fleet: [] } },
  });
  const game = duel.states[40];
  expect(forecastOf(blind(game), "Player1", sidesIn({ ...duel, game: blind(duel.game) }, 1))).toEqual(
    forecastOf(game, "Player1", sidesIn(duel, 1)),
  );
});

it("takes each level at its strength, and a person at theirs", () => {
  const against = (level, skill?) =>
    meanOf(range(8).map((seed) => opening(playDuel(STANDARD_RULES, hard, level, `${seed}`), skill))).mean;
  expect(against("easy")).toBeGreaterThan(0.9);
  expect(Math.abs(against("medium") - 0.5)).toBeLessThan(0.15);
  expect(against("expert")).toBeLessThan(0.3);
  expect(against("hard", 0)).toBeGreaterThan(against("hard") + 0.2);
});

it.each(["classic", "salvo"])("counts two people as equals, under %s", (preset) => {
  const game = playDuel(PRESET_TABLE[preset], hard, "hard", "equals").states.at(-8);
  const equals = { Player1: { skill: 1 }, Player2: { skill: 1 } };
  expect(sum(PLAYERS.map((viewer) => forecastOf(game, viewer, equals).chance))).toBeCloseTo(1);
});

it("gives a tie to the side that is to move, and a longer race to the other", () => {
  const [game] = playDuel(STANDARD_RULES, hard, "hard", "tie").states;
  const exactly = (shots) => [{ share: 1, mean: Math.sqrt(1 + shots), deviation: 0.001 }];
  const chanceWith = (shots) =>
    chanceInRace(
      game,
      game.toMove,
      byPlayer((player) => exactly(player === game.toMove ? shots : 9)),
      undefined,
    );
  expect([9, 10].map((shots) => Math.round(100 * chanceWith(shots)))).toEqual([100, 0]);
});

describe("against nemesis", () => {
  const LIKE_HARD = 0.55;

  it.each(PRESETS)("is near 0 from the start for a fleet that has been kept, under %s", (preset) => {
    const fleet = offeredFleet(PRESET_TABLE[preset], "kept");
    expect(
      opening(
        sixthGame(hard, () => fleet, PRESET_TABLE[preset]),
        LIKE_HARD,
      ),
    ).toBeLessThan(0.03);
  });

  it("is near 0 for a habit of the rim, low for the bottom rows or a packed fleet, and fair with no habit", () => {
    const [rim, bottom, packed, none] = [onTheRim, inTheBottomRows, packedInACorner, anywhere].map(
      (hider) =>
        meanOf(range(12).map((seed) => opening(sixthGame(hard, hider, STANDARD_RULES, `${seed}`), LIKE_HARD)))
          .mean,
    );
    expect(rim).toBeLessThan(0.03);
    expect(bottom).toBeLessThan(0.15);
    expect(packed).toBeLessThan(0.15);
    expect(none).toBeGreaterThan(0.2);
  });

  it("is lower for someone who always searches in the same order", () => {
    const [orderly, free] = [middleOut, hard].map((shooter) =>
      opening(sixthGame(shooter, anywhere), LIKE_HARD),
    );
    expect(orderly).toBeLessThan(0.7 * free);
  });

  it("is in a review as it was in the game, and is missing once the games that nemesis knew are gone", async () => {
    const folder = scratch();
    const fleet = offeredFleet(STANDARD_RULES, "kept");
    const beginWith = (seed, level) =>
      startMatch(servicesFor(folder.log), { ...DEFAULT_SETTINGS, level }, seed, fleet);
    for (const seed of "abcd") resign(await beginWith(seed, "easy"));
    const start = folder.read().length;
    const match = await play(beginWith("fifth", "nemesis"));
    const end = folder.read().length;
    for (const seed of "ef") resign(await begin(folder.log, seed));
    const reviewed = (flags) => JSON.parse(battleship(folder.path, `review --json ${flags}`).stdout);
    await match.review.workOut("ending");
    const { moves, hiding } = reviewed("--game 5");
    expect(moves.map(({ winChance }) => winChance)).toEqual(match.review.course.slice(1));
    expect([moves[0].winChance < 0.02, hiding.shots < 20]).toEqual([true, true]);

    folder.write("battleship.log", folder.read().slice(start, end));
    const alone = reviewed("");
    expect([alone.hiding, ...new Set(alone.moves.map(({ winChance }) => winChance))]).toEqual([null, null]);
  });
});

describe("a person's skill", () => {
  const flawless = (rules) => ({ rules, shots: 45, shareLost: 0 });

  it("moves with every game, from medium's towards their own", () => {
    const skills = range(11).map((games) =>
      skillFrom(STANDARD_RULES, Array(games).fill(flawless(STANDARD_RULES))),
    );
    expect([skills[0], skills[10]]).toEqual([NEWCOMERS_SKILL, 0]);
    expect(skills.slice(1).every((skill, game) => skill < skills[game])).toBe(true);
  });

  it("is carried from one preset to another, until there are games enough under that", () => {
    const [classic, salvo, own] = [STANDARD_RULES, PRESET_TABLE.salvo, rulesOf(9, 9, "4,3")].map(flawless);
    const chosen = (games) => gamesForSkill(PRESET_TABLE.salvo, games, ({ rules }) => rules);
    expect(chosen([salvo, classic, own, classic])).toEqual([classic, classic, salvo]);
    expect(chosen([...Array(10).fill(salvo), classic])).not.toContain(classic);
    expect(skillFrom(PRESET_TABLE.salvo, Array(5).fill(classic))).toBeLessThan(0.25);
  });

  it("is found in the log, after one game under other rules", async () => {
    const { log } = scratch();
    await play(begin(log, "wild", { level: "easy" }));
    const { header } = await begin(log, "next", { rules: PRESET_TABLE.quick });
    expect(await skillBefore(servicesFor(log), header)).toBeGreaterThan(1.5);
  });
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
