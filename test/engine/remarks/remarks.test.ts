import { expect, it } from "vitest";
import { anywhere } from "../../../harness/scripted-players.ts";
import { hidingRemark } from "../../../src/engine/habits/remarks.ts";
import { LEVEL_TABLE } from "../../../src/engine/levels/levels.ts";
import { allCells } from "../../../src/rules/cell.ts";
import { range } from "../../../src/rules/list.ts";
import { stream } from "../../../src/rules/random.ts";
import { STANDARD_RULES as RULES } from "../../../src/rules/rules.ts";
import { fleetOf, historyOf } from "../../support/positions.ts";

/** A person who reads the board from the top, and gave up before the last two rows, where the ships were. */
const FROM_THE_TOP = historyOf(RULES, 3, anywhere).map((game) => ({
  ...game,
  shots: allCells(RULES).slice(0, 80),
  target: fleetOf(RULES, "80H 85H 90H 93H 96H"),
}));

it.each([
  ["70H 85H 90H 93H 96H", "The computer hid its whole fleet where you tend to search last."],
  ["00H 15H 90H 93H 96H", "The computer hid 3 of its 5 ships where you tend to search last."],
  ["00H 15H 40H 93H 96H", undefined],
])("counts the ships of %s that lie where the person looks late", (fleet, remark) => {
  expect(hidingRemark(RULES, FROM_THE_TOP, fleetOf(RULES, fleet))).toBe(remark);
});

it("claims nothing with no search to go by", () => {
  const fleet = fleetOf(RULES, "70H 85H 90H 93H 96H");
  expect(hidingRemark(RULES, [], fleet)).toBeUndefined();
  expect(hidingRemark(RULES, historyOf(RULES, 3, anywhere), fleet)).toBeUndefined();
});

it("says it of most fleets that it hides, and only of those that lie low on the board", () => {
  const told = range(30)
    .map((seed) => LEVEL_TABLE.nemesis.hider(RULES, FROM_THE_TOP, stream(`${seed}`, "hide")))
    .filter((fleet) => hidingRemark(RULES, FROM_THE_TOP, fleet));
  expect(told.length).toBeGreaterThan(20);
  for (const fleet of told) expect(fleet.filter(({ row }) => row >= 5).length).toBeGreaterThan(2);
});
