import { expect, it } from "vitest";
import type { GameSummary } from "../../src/log/summary.ts";
import { cellIndex } from "../../src/rules/cell.ts";
import { sum } from "../../src/rules/list.ts";
import { playerStats } from "../../src/stats/player-stats.ts";
import { scratch } from "../support/files.ts";
import { begin, play, rulesOf } from "../support/games.ts";

it("counts wins, streaks, the best win and the trend", () => {
  const results = [
    ["won", 60],
    ["won", 50],
    ["unfinished", 3],
    ["won", 40],
    ["lost", 30],
    ["won", 46],
    ["lost", 9],
    ["lost", 9],
  ] as const;
  const games = results.map(([result, shots], index): GameSummary => {
    return {
      number: index + 1,
      started: "",
      level: index < 2 ? "easy" : "hard",
      kind: "computer",
      category: "counted",
      result,
      shots,
      tags: "",
    };
  });
  expect(playerStats(games)).toMatchObject({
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
    trend: { wins: 2, latest: 43, before: 55 },
  });
});

it("keeps games with hints, cheating or other rules apart, from the maps too", async () => {
  const { log } = scratch();
  const { game } = await play(begin(log, "fair"), { perfect: true });
  const hinted = await begin(log, "hinted");
  await hinted.hint();
  await play(hinted, { perfect: true });
  await play(begin(log, "cheat", { cheat: 10 }));
  await play(begin(log, "small", { rules: rulesOf(5, 5, "2") }), { until: 1 });
  const summary = summariseLog(log);
  expect(playerStats(summary.games)).toMatchObject({
    games: 1,
    bestWin: { shots: 17, game: 1 },
    apart: {
      assisted: { games: 1, won: 1 },
      cheat: { games: 1, lost: 1 },
      otherRules: { games: 1, unfinished: 1 },
    },
  });
  expect([sum(summary.hiding), sum(summary.firstShots)]).toEqual([17, 10]);
  expect(summary.hiding[cellIndex(game.rules, game.boards.Player1.fleet[0])]).toBe(1);
  expect(summary.firstShots[cellIndex(game.rules, game.boards.Player2.shots[0].cell)]).toBe(1);
});
