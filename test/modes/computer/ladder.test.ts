import { expect, it } from "vitest";
import { ladderOf, nextToBeat } from "../../../src/modes/computer/ladder.ts";
import { resumeGame } from "../../../src/modes/modes.ts";
import { PRESET_TABLE } from "../../../src/rules/presets.ts";
import { unwrap } from "../../../src/rules/result.ts";
import { STANDARD_RULES } from "../../../src/rules/rules.ts";
import { battleship } from "../../support/command.ts";
import { scratch } from "../../support/files.ts";
import {
  battleOf,
  begin,
  indexOfLog,
  lookUp,
  play,
  playedLog,
  readLog,
  resign,
  servicesFor,
  takeHint,
} from "../../support/games.ts";

const rules = PRESET_TABLE.quick;

async function resumeNewest(log: string) {
  const services = servicesFor(log);
  return battleOf(services, resumeGame(unwrap(await lookUp(services, "resume"))));
}

/** A letter for each game: won, lost, or won with a hint. It gives how the last one ended. */
async function climb(log: string, results: string, level = "easy") {
  let ending = {};
  for (const result of results) {
    await begin(log, `${level} ${readLog(log).records.length}`, { rules, level });
    const battle = await resumeNewest(log);
    if (result === "h") takeHint(battle.match);
    if (result === "l") resign(battle.match);
    await play(battle.match, { perfect: true });
    ending = await battle.ending();
  }
  return ending;
}

const ladderIn = async (log: string, under = rules) => ladderOf((await indexOfLog(log)).games, under);

it.each([
  ["wlw", false, { won: 2, lost: 1 }],
  ["wlwlw", true, { won: 0, lost: 0 }],
  ["wwlllw", false, { won: 1, lost: 0 }],
  ["wwwlll", true, { won: 0, lost: 0 }],
  ["wwhhh", false, { won: 2, lost: 0 }],
])("after %s, beaten is %s", async (results, beaten, series) => {
  const folder = scratch();
  folder.write("battleship.log", "");
  await climb(folder.log, results);
  expect((await ladderIn(folder.log)).easy).toMatchObject({ beaten, series });
  expect((await ladderIn(folder.log, STANDARD_RULES)).easy).toMatchObject({
    beaten: false,
    series: { won: 0 },
  });
  expect(JSON.parse(battleship(folder.path, "stats --json --rules quick").stdout).levels.easy).toMatchObject({
    beaten,
    series,
  });
});

it("keeps a series for each level, and offers the next level once one is beaten", async () => {
  const log = scratch().write("battleship.log", "");
  expect((await climb(log, "ww")).series).toBe("series 2-0, 1 to go");
  expect((await climb(log, "l", "medium")).offers.map(({ key }) => key)).not.toContain("n");
  expect(await climb(log, "w")).toMatchObject({
    news: "You have beaten easy!",
    offers: [{ key: "n", label: "play medium" }, {}, {}],
  });
  expect(nextToBeat(await ladderIn(log))).toBe("medium");
});

it("passes over beaten levels when it offers the next", async () => {
  const log = scratch().write("battleship.log", "");
  await climb(log, "www", "hard");
  expect((await climb(log, "www", "medium")).offers[0]).toMatchObject({ key: "n", label: "play expert" });
});

it("has nemesis say how many games it knows before a game", async () => {
  const { log } = scratch();
  for (const seed of "abc") await playedLog(log, seed, { level: "easy" });
  expect((await begin(log, "other", { level: "expert" })).notices).toEqual([]);
  expect((await begin(log, "later", { level: "nemesis" })).notices).toEqual(["Nemesis remembers 3 games."]);
});

it("stays beaten when a game that was paused long ago is lost", async () => {
  const log = scratch().write("battleship.log", "");
  await begin(log, "paused", { rules, level: "easy" });
  await climb(log, "lwlww");
  const later = servicesFor(log, "2026-06-01T00:00:00Z");
  resign((await battleOf(later, resumeGame(unwrap(await lookUp(later, "resume"))))).match);
  expect((await ladderIn(log)).easy).toMatchObject({ beaten: true, series: { won: 0, lost: 1 } });
});
