import { expect, it } from "vitest";
import { statsReport } from "../../../src/app/history/stats-report.ts";
import { range } from "../../../src/core/list.ts";
import { PRESET_TABLE } from "../../../src/core/presets.ts";
import { STANDARD_RULES } from "../../../src/core/rules.ts";
import { scratch } from "../../support/files.ts";
import { begin, play } from "../../support/games.ts";

const rules = PRESET_TABLE.quick;
const report = (log: string, under = rules) => statsReport(log, under, "2026-01-02");

it("sets no rating, trend or best win from a seed already played, or with a hint", async () => {
  const { log } = scratch();
  await play(begin(log, "known", { rules }), { until: 4 });
  await play(begin(log, "known", { rules }), { perfect: true });
  await play(begin(log, "known", { rules }), { perfect: true });
  const hinted = await begin(log, "hinted", { rules });
  await hinted.hint();
  await play(hinted, { perfect: true });
  expect(report(log)).toMatchObject({
    rating: undefined,
    versus: { games: 3, won: 2, bestWin: null, trend: null },
  });
});

it("rates the last ten finished games under the rules asked for, lost ones too", async () => {
  const [all, lastTen] = [scratch().log, scratch().log];
  for (const game of range(12))
    for (const log of game < 2 ? [all] : [all, lastTen])
      await play(begin(log, `${game}`, { rules, level: "hard" }));
  const { rating, versus } = report(all);
  expect([rating.games, rating.course.length, rating.shots]).toEqual([10, 12, report(lastTen).rating.shots]);
  // The person fires at random.
  expect([versus.lost > 9, rating.shots > rating.levels.medium]).toEqual([true, true]);
  expect(report(all, STANDARD_RULES)).toMatchObject({
    rating: undefined,
    versus: { games: 0, apart: { otherRules: { games: 12 } } },
  });
});
