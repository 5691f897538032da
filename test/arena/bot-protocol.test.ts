import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parseAnswer, positionLine } from "../../src/arena/bot-protocol.ts";
import { rulesOf } from "../support/games.ts";
import { cellsOf, fleetOf, viewAfter } from "../support/positions.ts";

const RULES = rulesOf(4, 6, "Battleship:4,Cruiser:3,Destroyer:2");
const FLEET = fleetOf(RULES, "12H 33H 20H");
const SHOTS = cellsOf("02 13 20 21");
const view = viewAfter(RULES, FLEET, SHOTS);

it("sends the line that the manual shows", () => {
  const line = positionLine(1, { view, count: 1, last: view.shots.slice(-1) });
  expect(readFileSync("docs/reference/bots.md", "utf8")).toContain(`\n${line}\n`);
});

it("marks the water beside a wreck where ships may not touch", () => {
  const rules = { ...RULES, touching: false };
  const view = viewAfter(rules, fleetOf(rules, "02H 33H 20H"), cellsOf("20 21"));
  expect(JSON.parse(positionLine(7, { view, count: 3, last: [] }))).toMatchObject({
    game: 7,
    touching: false,
    count: 3,
    board: ["------", "~~~---", "dd~---", "~~~---"],
  });
});

it.each([
  ["2 3", "23"],
  [" 2,3 ", "23"],
  ["2,3 0,5", "23 05"],
])("fires the answer %j", (answer, text) => {
  const cells = cellsOf(text);
  expect(parseAnswer({ view, count: cells.length }, answer).value).toEqual(cells);
});

it.each([
  ["", 1, "a row and a column"],
  ["thinking", 2, "2 cells, in the form"],
  ["4 0", 1, "rows run 0 to 3 and columns 0 to 5"],
  ["-1 0", 1, "off the board"],
  ["0 2", 1, "already fired at 0,2"],
  ["0,0 0,0", 2, "names 0,0 twice"],
  ["0,0", 2, 'That is 1 cell, and "count" is 2'],
  ["0,0 0,1", 1, 'That is 2 cells, and "count" is 1'],
  ["\x1b[2J", 1, '"\\u001b[2J"'],
])("refuses the answer %j for %d cells", (answer, count, reason) => {
  expect(parseAnswer({ view, count }, answer)).toEqual({
    ok: false,
    fault: expect.stringContaining(reason),
  });
});
