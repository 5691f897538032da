import { describe, expect, it } from "vitest";
import { type ArenaBatch, type BatchResult, playBatch, summarise } from "../../src/arena/batch.ts";
import { hard } from "../../src/engine/levels/hard.ts";
import { sum } from "../../src/rules/list.ts";
import { stream } from "../../src/rules/random.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { sinkFleet } from "../../src/rules/sink-fleet.ts";
import { rulesOf } from "../support/games.ts";
import { fleetOf } from "../support/positions.ts";

const BATCH: ArenaBatch = { level: "hard", rules: STANDARD_RULES, seed: "arena", first: 0, count: 12 };

function resultOf(shots: number[], movesByMs: [number, number][] = [[1, 1]]): BatchResult {
  return { shots, totalMs: sum(movesByMs.map(([ms, moves]) => ms * moves)), movesByMs: new Map(movesByMs) };
}

describe("playBatch", () => {
  it("gives the same games however they are split", () => {
    const parts = [playBatch({ ...BATCH, count: 5 }), playBatch({ ...BATCH, first: 5, count: 7 })];
    expect(summarise("hard", structuredClone(parts)).shots).toEqual(playBatch(BATCH).shots);
  });

  it("gives other games for another seed", () => {
    expect(playBatch({ ...BATCH, seed: "other" }).shots).not.toEqual(playBatch(BATCH).shots);
  });

  it("plays the fleets it is given, in order", () => {
    const fleets = ["42H 07V 70V 95H 53H", "00H 90H 07H 97H 40V"].map((text) =>
      fleetOf(STANDARD_RULES, text),
    );
    const byHand = fleets.map((fleet, game) =>
      sinkFleet(STANDARD_RULES, fleet, hard, stream("arena", `arena:shots:${7 + game}`)),
    );
    expect(playBatch({ ...BATCH, first: 7, count: 2, fleets }).shots).toEqual(
      byHand.map(({ shots }) => shots.length),
    );
  });

  it("times every move", () => {
    const { shots, movesByMs, totalMs } = playBatch(BATCH);
    expect(sum(movesByMs.values())).toBe(sum(shots));
    expect(totalMs).toBeGreaterThan(0);
  });

  it("fires a whole fleet's salvo each turn, and counts no shot after the winning one", () => {
    const { shots, movesByMs } = playBatch({ ...BATCH, rules: { ...STANDARD_RULES, turns: "salvo" } });
    expect(sum(movesByMs.values())).toBe(sum(shots.map((count) => Math.ceil(count / 5))));
    expect(shots.some((count) => count % 5 !== 0)).toBe(true);
  });

  it("cuts the last salvo down to the open cells", () => {
    const rules = rulesOf(1, 5, "3,2", { turns: "salvo" });
    expect(playBatch({ ...BATCH, rules, count: 2 }).shots).toEqual([5, 5]);
  });
});

describe("summarise", () => {
  it("gives the mean, its standard error and the median", () => {
    const result = summarise("easy", [resultOf([100, 20]), resultOf([40, 40, 50, 50])]);
    expect(result).toMatchObject({ level: "easy", games: 6, mean: 50, median: 45 });
    expect(result.standardError).toBeCloseTo(Math.sqrt(3600 / 5 / 6));
  });

  it("takes the time per move over all batches", () => {
    const batches = [
      resultOf(
        [1],
        [
          [30, 1],
          [2, 100],
        ],
      ),
      resultOf(
        [1],
        [
          [2, 97],
          [10, 2],
        ],
      ),
    ];
    expect(summarise("easy", batches).msPerMove).toEqual({ mean: 444 / 200, p99: 10 });
  });

  it("has no NaN for one game, or for none", () => {
    expect(summarise("easy", [resultOf([61])])).toMatchObject({ mean: 61, standardError: 0, median: 61 });
    expect(JSON.stringify(summarise("easy", []))).not.toContain("null");
  });
});
