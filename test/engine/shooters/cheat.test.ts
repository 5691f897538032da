import { describe, expect, it } from "vitest";
import { cheatingShooter, MAX_CHEAT, peeksAt } from "../../../src/engine/levels/cheat.ts";
import { hard } from "../../../src/engine/levels/hard.ts";
import type { Cell } from "../../../src/rules/cell.ts";
import { range } from "../../../src/rules/list.ts";
import { stream } from "../../../src/rules/random.ts";
import { hitsToWin, STANDARD_RULES } from "../../../src/rules/rules.ts";
import { shipCells } from "../../../src/rules/ship.ts";
import { sinkFleet } from "../../../src/rules/sink-fleet.ts";
import { fleetOf, viewAfter } from "../../support/positions.ts";

const FLEET = fleetOf(STANDARD_RULES, "42H 07V 70V 95H 53H");
const SHIP_CELLS = FLEET.flatMap(shipCells);

function volley(peeks: boolean[], fired: readonly Cell[] = [], seed = ""): Cell[] {
  const shooter = cheatingShooter(hard, FLEET, peeks, stream(seed, "dice"));
  return shooter(viewAfter(STANDARD_RULES, FLEET, fired), peeks.length, stream(seed, "shot"));
}

describe("cheatingShooter", () => {
  it("is the honest shooter when no shot peeks", () => {
    const honest = hard(viewAfter(STANDARD_RULES, FLEET, []), 3, stream("", "shot"));
    expect(volley([false, false, false])).toEqual(honest);
  });

  it("never misses when every shot peeks", () => {
    const shooter = cheatingShooter(hard, FLEET, [true], stream("", "dice"));
    expect(sinkFleet(STANDARD_RULES, FLEET, shooter, stream("", "")).shots).toHaveLength(
      hitsToWin(STANDARD_RULES),
    );
  });

  it("hits with the shots that peek, and never names a cell twice", () => {
    for (const seed of range(30).map(String)) {
      const cells = volley([true, false, true, false, false], SHIP_CELLS.slice(1, 3), seed);
      expect(SHIP_CELLS).toEqual(expect.arrayContaining([cells[0], cells[2]]));
      expect(new Set(cells.map((cell) => JSON.stringify(cell))).size).toBe(5);
    }
  });

  it("chooses honestly once no ship's cell is left to peek at", () => {
    const [first, ...rest] = volley([true, true, true], SHIP_CELLS.slice(1));
    expect(first).toEqual(SHIP_CELLS[0]);
    expect(rest).toHaveLength(2);
    for (const cell of rest) expect(SHIP_CELLS).not.toContainEqual(cell);
  });
});

describe("peeksAt", () => {
  const share = (cheat: number): number =>
    range(2000).filter((shot) => peeksAt("seed", cheat, shot)).length / 2000;

  it("never peeks at 0 and always at the top of the dial", () => {
    expect([share(0), share(MAX_CHEAT)]).toEqual([0, 1]);
  });

  it.each([1, 5, 9])("peeks on about %d shots in 10", (cheat) => {
    expect(Math.abs(share(cheat) - cheat / MAX_CHEAT)).toBeLessThan(0.03);
  });
});
