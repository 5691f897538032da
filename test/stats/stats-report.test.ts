import { expect, it } from "vitest";
import { sharedBoard } from "../../src/modes/solo/sharing.ts";
import { formatChallenge } from "../../src/notation/challenge-code.ts";
import { range } from "../../src/rules/list.ts";
import { PRESET_TABLE } from "../../src/rules/presets.ts";
import { unwrap } from "../../src/rules/result.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { statsReport } from "../../src/stats/stats-report.ts";
import { scratch } from "../support/files.ts";
import { begin, play, servicesFor } from "../support/games.ts";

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
  expect([rating.games, rating.course.length, rating.shots]).toEqual([10, 10, report(lastTen).rating.shots]);
  // The person fires at random.
  expect([versus.lost > 9, rating.shots > rating.levels.medium]).toEqual([true, true]);
  expect(report(all, STANDARD_RULES)).toMatchObject({
    rating: undefined,
    versus: { games: 0, apart: { otherRules: { games: 12 } } },
  });
});

it("does not rate a game that was given up within its first shots", async () => {
  const { log } = scratch();
  (await play(begin(log, "short", { rules, level: "easy" }), { until: 4 })).resign();
  expect(report(log).rating).toBeUndefined();
  (await play(begin(log, "long", { rules, level: "easy" }), { until: 24 })).resign();
  expect(report(log).rating.games).toBe(1);
});

it("sets no best from a solo fleet that is met again through its code", async () => {
  const { log } = scratch();
  const seen = await startSolo(servicesFor(log), {
    board: { kind: "solo", seed: "a b" },
    rules,
    coords: "numbers",
  }).then(unwrap);
  seen.resign();
  const code = formatChallenge({ rules, fleet: seen.header.fleets.Player2 });
  await play(startSolo(servicesFor(log), sharedBoard(code, new Date(), "numbers").value).then(unwrap), {
    perfect: true,
  });
  expect(report(log)).toMatchObject({ rating: undefined, solo: { won: 1, best: null } });
});
