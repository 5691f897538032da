import { expect, it } from "vitest";
import { hintFor, judgeShots, MISTAKE } from "../../../src/engine/coach/judgement.ts";
import { oddsOf } from "../../../src/engine/odds/odds.ts";
import { shipsAfloat } from "../../../src/rules/board.ts";
import { candidatesOf } from "../../../src/rules/candidates.ts";
import { allCells, cellCount, cellIndex, isOnEdge } from "../../../src/rules/cell.ts";
import { viewOf } from "../../../src/rules/deduce.ts";
import { range } from "../../../src/rules/list.ts";
import { PRESET_TABLE } from "../../../src/rules/presets.ts";
import { shuffled, stream } from "../../../src/rules/random.ts";
import { randomFleet } from "../../../src/rules/random-fleet.ts";
import { STANDARD_RULES } from "../../../src/rules/rules.ts";
import { openCells } from "../../../src/rules/view.ts";
import { rulesOf } from "../../support/games.ts";
import { cellsOf, fleetsFitting, shareOfFleets, viewAfter } from "../../support/positions.ts";

const judgementAt = (view, text, hiddenBy) => judgeShots(view, cellsOf(text), hiddenBy)[0];
const untouched = (rules) => viewOf(rules, { shots: [] });

it("advises a likely cell in a crowded fleet, whose shot is then no mistake", () => {
  const view = untouched(PRESET_TABLE["sea-battle-9"]);
  const { best } = hintFor(view, [], "dice").advice;
  expect(oddsOf(candidatesOf(view)).chances[cellIndex(view.rules, best)]).toBeGreaterThan(0.48);
  expect(judgeShots(view, [best])[0].cost).toBeLessThan(MISTAKE);
  expect(judgementAt(view, "33")).toMatchObject({
    cost: expect.toSatisfy((cost) => cost > 0.3),
  });
});

it("expects the edge of a person, and not of the dice", () => {
  const view = untouched(STANDARD_RULES);
  expect(judgementAt(view, "04", "person").cost).toBeLessThan(0.05);
  expect(judgementAt(view, "04", "dice").reason.kind).toBe("edge");
  expect(judgeShots(view, [hintFor(view, [], "person").advice.best], "person")[0].cost).toBeLessThan(MISTAKE);
});

it.each([
  rulesOf(1, 6, "3,3"),
  rulesOf(4, 5, "3,2,2", { touching: false }),
  rulesOf(5, 5, "3,2"),
  rulesOf(4, 4, "3,2,2", { announce: "sinkings" }),
])(
  "prices a certain hit at 0 and a certain miss at 1, and gives reasons that support it, on $rows x $cols",
  (rules) => {
    for (const seed of range(25)) {
      const random = stream(`${seed}`, "");
      const view = viewAfter(
        rules,
        randomFleet(rules, random),
        shuffled(random, allCells(rules)).slice(0, seed % (cellCount(rules) - 5)),
      );
      if (shipsAfloat(rules, view) === 0) continue;
      const shares = shareOfFleets(rules, fleetsFitting(view));
      for (const cell of openCells(view)) {
        const [{ cost, reason, best }] = judgeShots(view, [cell]);
        const share = shares[cellIndex(rules, cell)];
        if (share === 0 || share === 1) expect(cost, `seed ${seed}`).toBe(1 - share);

        if (reason?.kind === "edge") expect(isOnEdge(rules, best)).toBe(false);
      }
    }
  },
);
