import fc from "fast-check";
import { expect, it } from "vitest";
import { judgeShots } from "../../../src/engine/coach/judgement.ts";
import { REASON_KINDS } from "../../../src/engine/coach/reasons.ts";
import { shotsLost } from "../../../src/engine/coach/shots-lost.ts";
import { costText, habitFor } from "../../../src/review/review-text.ts";
import { allCells, isOnEdge } from "../../../src/rules/cell.ts";
import { sum } from "../../../src/rules/list.ts";
import { shuffled, stream } from "../../../src/rules/random.ts";
import { randomFleet } from "../../../src/rules/random-fleet.ts";
import { STANDARD_RULES } from "../../../src/rules/rules.ts";
import { allShips, covers, occupancyOf, placementFault } from "../../../src/rules/ship.ts";
import { openCells, type View } from "../../../src/rules/view.ts";
import { anyRules, rulesOf } from "../../support/games.ts";
import { cellsOf, fleetOf, fleetsFitting, viewAfter } from "../../support/positions.ts";

/** A small game part way through, with the next shot anywhere. */
const positions = fc
  .tuple(
    fc.oneof(
      anyRules(4, 3).map((rules) => ({ ...rules, announce: "wrecks" as const })),
      fc.constantFrom(rulesOf(5, 5, "4,2"), rulesOf(6, 5, "3,3", { touching: false })),
    ),
    fc.string(),
    fc.constantFrom(0.1, 0.2, 0.3, 0.4, 0.6),
  )
  .map(([rules, seed, share]) => {
    const fleet = randomFleet(rules, stream(seed, "fleet"));
    const cells = shuffled(stream(seed, "shots"), allCells(rules));
    return viewAfter(rules, fleet, cells.slice(0, Math.floor(share * cells.length)));
  })
  .filter(({ wrecks }) => wrecks.includes(undefined));

/** Each way for each ship afloat to lie, found with nothing but the rules of the game. */
function placementsIn({ rules, shots, wrecks }: View) {
  const sunk = wrecks.filter(Boolean);
  const open = shots
    .filter(({ cell, hit }) => hit && !sunk.some((wreck) => covers(wreck, cell)))
    .map(({ cell }) => cell);
  const possible = (ship) =>
    !placementFault(occupancyOf(rules, sunk), ship) &&
    !shots.some(({ cell, hit }) => !hit && covers(ship, cell)) &&
    open.filter((cell) => covers(ship, cell)).length < ship.length &&
    (rules.touching || open.every((cell) => covers(ship, cell) || !covers(ship, cell, 1)));
  const byShip = rules.ships.flatMap(({ length }, index) =>
    wrecks[index] ? [] : [allShips(rules, length).filter(possible)],
  );
  return { open, byShip };
}

it("gives only reasons that brute force bears out, of every kind", () => {
  const seen = new Set();
  fc.assert(
    fc.property(positions, (view) => {
      const { rules, shots } = view;
      const { open, byShip } = placementsIn(view);
      const fleets = fleetsFitting(view);
      for (const cell of openCells(view)) {
        const [{ cost, best, reason }] = judgeShots(view, [cell]);
        expect(judgeShots(view, [best])[0].cost).toBe(0);
        if (!reason) continue;
        seen.add(reason.kind);
        const crossing = byShip.flat().filter((ship) => covers(ship, cell));
        if (crossing.length === 0) expect(reason.kind).toBe("no-fit");
        if (reason.kind === "no-fit") {
          expect([cost, fleets.flat().some((ship) => covers(ship, cell))]).toEqual([1, false]);
          if (crossing.length > 0) expect(reason.ruledOutBy).toBe(byShip.length > 1 ? "others" : "last-ship");
          continue;
        }

        const isBeside = (other) => Math.abs(other.row - cell.row) + Math.abs(other.col - cell.col) === 1;
        const chases = crossing.some((ship) => open.some((hit) => covers(ship, hit)));
        const isNextToHit = open.some(isBeside);
        const searches = !fleets
          .flat()
          .some((ship) => covers(ship, best) && open.some((hit) => covers(ship, hit)));
        const claims = {
          "beside-miss": searches && shots.some((shot) => !shot.hit && isBeside(shot.cell)),
          edge: searches && isOnEdge(rules, cell),
          cramped: searches,
          "left-wounded": open.length > 0 && !(chases && isNextToHit),
          "off-line": open.length > 1 && isNextToHit,
          "weak-chase": chases,
        };
        expect(claims[reason.kind], reason.kind).toBe(true);
      }
    }),
    { seed: 17, numRuns: 120 },
  );
  expect([...seen].sort()).toEqual([...REASON_KINDS].sort());
});

const FLEET = fleetOf(STANDARD_RULES, "42H 07V 70V 95H 53H");
const gradeAfter = (fired: string, cell: string) =>
  judgeShots(viewAfter(STANDARD_RULES, FLEET, cellsOf(fired)), cellsOf(cell))[0];

it("prices a corner on an empty board by its share of the best cell's worth, squared", () => {
  // Each ship's placements through the cell, over all its placements and its length.
  const worth = (through: number[]) =>
    sum([120 * 5, 140 * 4, 160 * 3, 160 * 3, 180 * 2].map((all, ship) => through[ship] / all));
  expect(gradeAfter("", "00").cost).toBeCloseTo((1 - worth([2, 2, 2, 2, 2]) / worth([10, 8, 6, 6, 4])) ** 2);
});

it("charges little for leaving a wounded ship for a good search, and nothing for a certain hit", () => {
  expect(gradeAfter("70", "44").cost).toBeLessThan(0.06);
  expect(gradeAfter("70 60 71", "80").cost).toBe(0);
});

it.each([
  ["", "00", "Search away from the edge"],
  ["01 10", "00", "Count the gap"],
  ["70 80 61 72", "71", "Follow the line"],
])("names the habit that fits after %j", (fired, cell, text) => {
  expect(habitFor(gradeAfter(fired, cell).reason)).toBe(text);
});

it("blames no gap for a cell that only the other ships rule out", () => {
  // There is room for a ship at 0,0, but the hits at 0,3 and 0,6 need both.
  const rules = rulesOf(1, 8, "2,2");
  const view = viewAfter(rules, fleetOf(rules, "03H 06H"), cellsOf("03 06"));
  expect(habitFor(judgeShots(view, cellsOf("00"))[0].reason)).toBe("Think of the other ships");
});

it("gives a cost as 0 exactly when it is no mistake", () => {
  expect([0.04, 0.099, 0.1, 0.14].map(costText)).toEqual(["0", "0", "0.1", "0.1"]);
});

it("grades a salvo the same in any order, and charges for shots that search the same water", () => {
  const view = viewAfter(STANDARD_RULES, FLEET, []);
  const lost = (cells: string) => shotsLost(judgeShots(view, cellsOf(cells)));
  expect(lost("44 45 54 55 46")).toBeCloseTo(lost("46 55 54 45 44"));
  expect(lost("44 45 54 55 46")).toBeGreaterThan(lost("44 55 33 66 36") + 0.2);
});

it("does not blame other ships when only a wounded one is left", () => {
  const rules = rulesOf(3, 3, "2");
  const view = viewAfter(rules, fleetOf(rules, "00V"), cellsOf("00 01"));
  const [{ reason }] = judgeShots(view, cellsOf("02"));
  expect([reason.kind, habitFor(reason)]).toEqual(["no-fit", "Finish the ship"]);
});
