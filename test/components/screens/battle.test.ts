import { expect, it } from "vitest";
import { KEYS } from "../../../harness/emulator.ts";
import { allCells } from "../../../src/rules/cell.ts";
import { STANDARD_RULES } from "../../../src/rules/rules.ts";
import { covers, shipCells } from "../../../src/rules/ship.ts";
import { scratch } from "../../support/files.ts";
import { begin, readLog } from "../../support/games.ts";
import { startScreens } from "../../support/screens.ts";

const BATTLE = "--level medium --placement random --seed screen";
const typed = (cells) => cells.map(({ row, col }) => `${row} ${col}\r`).join("");
const hiddenFleet = (log) => readLog(log).records.at(-1).header.fleets.Player2;

it.each([
  [`${KEYS.up}${KEYS.right}\r`, "", "3,5"],
  ["hhjl\r", "", "5,3"],
  ["h7\r", "--coords letters", "H7"],
])("fires after the keys %j", async (keys, flags, cell) => {
  const { game, folder } = await startScreens(`${BATTLE} ${flags}`, "Target");
  await game.press(keys, "Turn 2");
  expect(folder.read()).toContain(`Player1 fires at ${cell}:`);
});

it("is handed the same view wherever the computer's ships lie", async () => {
  const [match, other] = await Promise.all(["screen", "other"].map((seed) => begin(scratch().log, seed)));
  expect(other.header.fleets.Player2).not.toEqual(match.header.fleets.Player2);
  expect(match.view.game.boards.Player2).toEqual(other.view.game.boards.Player2);
  expect(JSON.stringify(match.view)).not.toContain(JSON.stringify(match.header.fleets.Player2[0]));
});

it("names the miss that ends a streak", async () => {
  const { game, log } = await startScreens(`${BATTLE} --turns streak --no-motion`, "Target");
  const fleet = hiddenFleet(log);
  const water = allCells(STANDARD_RULES).find((cell) => !fleet.some((ship) => covers(ship, cell)));
  await game.press(
    typed([...shipCells(fleet[0]).slice(1), water]),
    `4 hits, then ${water.row},${water.col} is a miss!`,
  );
  expect(game.screen).not.toMatch(/\d%/);
});

it("shows who is winning, and says when one hit is left", async () => {
  const { game, log } = await startScreens(`${BATTLE} --no-motion`, /\d%/);
  await game.press(typed(hiddenFleet(log).flatMap(shipCells).slice(0, -1)), "one hit from winning");
  expect(game.screen).toMatch(/9\d%/);
});

it("hides the chance by an option, which lasts, or by a flag", async () => {
  const { game, folder } = await startScreens("--seed screen --no-motion", "Welcome");
  await game.press("owd22\r00\r11\r", "Turn 3");
  const { game: later } = await startScreens(`${BATTLE} --no-motion`, "Target", {}, folder);
  const { game: flagged } = await startScreens(`${BATTLE} --no-motion --no-chance`, "Target");
  for (const other of [later, flagged]) await other.press("00\r11\r", "Turn 3");
  expect(game.screen + later.screen + flagged.screen).not.toMatch(/\d%/);
});

it("shows how many shots a solo game is on course for, and no par before the end", async () => {
  const { game } = await startScreens("solo --seed screen", /on course for.* \d\d shots/i);
  expect(game.screen).not.toMatch(/\bpar\b/i);
});

it.each([
  [80, 24, 3],
  [120, 36, 5],
  [160, 45, 7],
])("fills %dx%d with cells %d wide", async (cols, rows, cell) => {
  const { lines } = (await startScreens(BATTLE, "Target", { cols, rows })).game;
  expect(lines.find((line) => / 8 +9 /.test(line))).toContain(`8${" ".repeat(cell - 1)}9`);
  expect(lines.filter((line) => line.trim()).length).toBeGreaterThanOrEqual(0.7 * rows);
});
