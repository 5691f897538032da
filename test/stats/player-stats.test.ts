import { expect, it } from "vitest";
import { COMPUTER } from "../../src/modes/computer/computer.ts";
import { judgeGames } from "../../src/review/rating.ts";
import { cellIndex } from "../../src/rules/cell.ts";
import { range, sum } from "../../src/rules/list.ts";
import { statsOf } from "../../src/rules/moves.ts";
import { PRESET_TABLE } from "../../src/rules/presets.ts";
import { playerStats } from "../../src/stats/player-stats.ts";
import { battleship } from "../support/command.ts";
import { scratch } from "../support/files.ts";
import { begin, play, reportOn, resign, servicesFor, takeHint } from "../support/games.ts";

const rules = PRESET_TABLE.quick;

it("counts wins, streaks and the best win", () => {
  const results = [
    ["won", 60],
    ["won", 50],
    ["unfinished", 3],
    ["won", 40],
    ["lost", 30],
    ["won", 46],
    ["lost", 9],
    ["lost", 9],
  ];
  const games = results.map(([result, shots], index) => ({
    number: index + 1,
    mode: COMPUTER,
    header: { kind: "computer", level: index < 2 ? "easy" : "hard", cheat: 0, shooter: {}, rules },
    result,
    shots,
  }));
  expect(playerStats(games, rules)).toMatchObject({
    games: 8,
    won: 4,
    lost: 3,
    unfinished: 1,
    levels: {
      easy: { games: 2, won: 2, meanShotsToWin: 55 },
      hard: { games: 6, won: 2, lost: 3, bestWin: 40 },
    },
    streaks: { current: -2, longestWinning: 3, longestLosing: 2 },
    bestWin: { shots: 40, game: 4, level: "hard" },
    meanShotsToWin: 49,
  });
});

it("keeps games with hints, cheating or other rules apart, from the maps too", async () => {
  const { log } = scratch();
  const { game } = await play(begin(log, "fair"), { perfect: true });
  const hinted = await begin(log, "hinted");
  takeHint(hinted);
  await play(hinted, { perfect: true });
  await play(begin(log, "cheat", { cheat: 10 }));
  await play(begin(log, "small", { rules }), { until: 1 });
  const { computer, hiding, firstShots } = await reportOn(log);
  expect(computer).toMatchObject({
    games: 1,
    bestWin: { shots: 17, game: 1 },
    apart: {
      assisted: { games: 1, won: 1 },
      cheat: { games: 1, lost: 1 },
      otherRules: { games: 1, unfinished: 1 },
    },
  });
  expect([sum(hiding.counts), sum(firstShots.counts)]).toEqual([17, 10]);
  expect(hiding.counts[cellIndex(game.rules, game.boards.Player1.fleet[0])]).toBe(1);
  expect(firstShots.counts[cellIndex(game.rules, game.boards.Player2.shots[0].cell)]).toBe(1);
});

it("sets no rating or best win from a seed already played, or with a hint", async () => {
  const { log } = scratch();
  await play(begin(log, "known", { rules }), { until: 4 });
  for (const seed of ["known", "known", "hinted"]) {
    const match = await begin(log, seed, { rules });
    if (seed === "hinted") takeHint(match);
    await play(match, { perfect: true });
  }
  expect(await reportOn(log, rules)).toMatchObject({
    form: undefined,
    computer: { games: 3, won: 2, bestWin: null },
  });
});

it("rates the last ten finished games under the rules asked for, lost ones too", async () => {
  const [all, lastTen] = [scratch().log, scratch().log];
  for (const game of range(12))
    for (const log of game < 2 ? [all] : [all, lastTen])
      await play(begin(log, `${game}`, { rules, level: "hard" }));
  const { form, computer } = await reportOn(all, rules);
  expect([form.games, form.rating]).toEqual([10, (await reportOn(lastTen, rules)).form.rating]);
  // The person fires at random.
  expect([computer.lost > 9, form.rating > form.levels.medium]).toEqual([true, true]);
  expect(await reportOn(all)).toMatchObject({
    form: undefined,
    computer: { games: 0, apart: { otherRules: { games: 12 } } },
  });
});

it("does not rate a game that was given up within its first shots", async () => {
  const { log } = scratch();
  resign(await play(begin(log, "short", { rules, level: "easy" }), { until: 4 }));
  expect((await reportOn(log, rules)).form).toBeUndefined();
  resign(await play(begin(log, "long", { rules, level: "easy" }), { until: 24 }));
  expect((await reportOn(log, rules)).form.games).toBe(1);
});

it("allows for the share of the fleet that the person, and not the computer, left unhit", async () => {
  const { log } = scratch();
  const { game } = await play(begin(log, "rated", { level: "hard" }));
  const services = servicesFor(log);
  const [{ unhit }] = await judgeGames(services, (await services.log.index()).games);
  expect([unhit > 0, unhit]).toEqual([true, 1 - statsOf(game, "Player1").hits / 17]);
});

it("says what a log holds when that is no game of its own", () => {
  const { path } = scratch();
  battleship(path, "advise", "miss\n");
  for (const command of ["stats", "review"]) {
    const { stdout, stderr } = battleship(path, command);
    expect(stdout + stderr).toContain("holds only 1 game played elsewhere with the advisor");
  }
});
