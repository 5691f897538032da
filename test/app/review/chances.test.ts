import { describe, expect, it } from "vitest";
import { odds } from "../../../src/ai/odds/odds.ts";
import { inlineRunner } from "../../../src/app/common/task-runner.ts";
import { chancesOfVolley, meritOf, widestGaps } from "../../../src/app/review/chances.ts";
import { heatMapOf } from "../../../src/app/review/heat-map.ts";
import type { View } from "../../../src/core/view.ts";
import { rulesOf } from "../../support/games.ts";

const shot = (col: number, hit = false) => ({ cell: { row: 0, col }, hit, sunk: undefined });

async function grade(view: View, shots: ReturnType<typeof shot>[]) {
  const heat = heatMapOf(view, await inlineRunner.run(odds, view));
  return chancesOfVolley(view, { player: "Player1", firstNumber: 1, shots }, heat);
}

describe("on one row of five, with a ship of two", () => {
  // Four layouts: each end is covered by one, each inner cell by two.
  const empty: View = { rules: rulesOf(1, 5, "2"), shots: [], wrecks: [undefined] };

  it("grades a shot against the likeliest cell", async () => {
    const grades = await grade(empty, [shot(0, true)]);
    expect(grades).toMatchObject([{ chance: 0.25, likeliest: { chance: 0.5 }, hopeless: false }]);
    expect(meritOf(grades, "Player1")).toEqual({ skill: 0.5, extraHits: 0.75 });
    expect(widestGaps(grades, "Player1")).toEqual(grades);
  });

  it("takes a cell that ties for likeliest as the likeliest", async () => {
    const grades = await grade(empty, [shot(3)]);
    expect(grades[0].likeliest).toEqual({ cell: { row: 0, col: 3 }, chance: 0.5 });
    expect(widestGaps(grades, "Player1")).toEqual([]);
  });

  it("calls out a shot that could not have hit", async () => {
    expect(await grade({ ...empty, shots: [shot(1)] }, [shot(0)])).toMatchObject([
      { chance: 0, hopeless: true },
    ]);
  });

  it("grades a volley on what was known before it, in whatever order it was entered", async () => {
    const grades = await grade(empty, [shot(0), shot(1), shot(2, true), shot(3, true)]);
    expect(grades.map(({ chance }) => chance)).toEqual([0.25, 0.5, 0.5, 0.5]);
    expect(meritOf(grades, "Player1").skill).toBe(1);
  });

  it("does not call a cell hopeless only because a sample missed it", () => {
    const heat = heatMapOf(empty, { chances: Float64Array.of(0, 0.5, 0.5, 0.5, 0.5), exact: false });
    expect(
      chancesOfVolley(empty, { player: "Player1", firstNumber: 1, shots: [shot(0)] }, heat)[0].hopeless,
    ).toBe(false);
  });
});
