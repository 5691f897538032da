import { expect, it } from "vitest";
import type { Series } from "../../src/modes/computer/ladder.ts";
import { PRESET_TABLE } from "../../src/rules/presets.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";

const game = (winner, changes = {}) => ({
  header: { kind: "computer", level: "hard", cheat: 0, rules: STANDARD_RULES, ...changes },
  game: { outcome: { winner } },
});

it.each([
  ["the same opponent", {}, 2],
  ["another level", { level: "easy" }, 1],
  ["the cheat", { cheat: 2 }, 1],
  ["other rules", { rules: PRESET_TABLE.quick }, 1],
])("after a win each, counts a win against %s", (_, changes, wins) => {
  const series = new Series();
  for (const played of [game("Player1"), game("Player2"), game("Player1", changes)]) series.add(played);
  expect(series.score).toEqual({ Player1: wins, Player2: wins - 1 });
});
