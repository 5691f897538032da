import { expect, it } from "vitest";
import { KEYS } from "../../../harness/emulator.ts";
import { startMatch } from "../../../src/modes/computer/computer.ts";
import { DEFAULT_SETTINGS } from "../../../src/play/settings.ts";
import { STANDARD_RULES } from "../../../src/rules/rules.ts";
import { scratch } from "../../support/files.ts";
import { beginSolo, everyCell, play, readLog, resign, servicesFor } from "../../support/games.ts";
import { fleetOf } from "../../support/positions.ts";
import { startScreens } from "../../support/screens.ts";

const MIDDLE = fleetOf(STANDARD_RULES, "22H 42H 62H 47V 75H");

it("asks before it shows the map, measures each fleet that is tried, and plays the next game with it", async () => {
  const folder = scratch();
  resign(
    await startMatch(
      servicesFor(folder.log),
      { ...DEFAULT_SETTINGS, level: "expert", placementMode: "manual" },
      "middle",
      MIDDLE,
    ),
  );
  const { game, log } = await startScreens("review", "Which ship, and where to?", {}, folder);
  expect(game.screen).not.toContain("looks first");
  const needed = () => Number(/would need about (\d+)/.exec(game.screen)[1]);

  await game.press("\r", "would need about");
  const before = needed();
  expect(game.screen).toContain(`in your game it was ${before},`);
  // A fleet that is only ordinary has not found the blind spot.
  await game.press(`${KEYS.up}8 3 H\r`, /8 .*d {2}d[\s\S]*would need about/);
  await game.press(KEYS.escape, "looks first");
  expect(game.screen).not.toContain("Solved");
  await game.press("\r", "would need about");
  // Space would reroll a random fleet. An arrow picks up the Destroyer.
  await game.press(` ${KEYS.down.repeat(2)}${KEYS.right.repeat(3)}`, "your Destroyer");
  await game.press("\r", "would need about");
  expect(needed()).toBeGreaterThan(before + 7);

  await game.press(KEYS.escape, /Where expert looks first[\s\S]*Solved/);
  await game.press(`\r${KEYS.up}0 0 H\r\r`, "Turn 1");
  expect(readLog(log).records.at(-1).header).toMatchObject({
    level: "expert",
    fleets: { Player1: fleetOf(STANDARD_RULES, "22H 42H 62H 47V 00H") },
  });
});

it("marks a lesson as solved, and brings up the next", async () => {
  const folder = scratch();
  const { review } = await play(beginSolo(folder.log, "solved"));
  await review.workOut("ending");
  const { row, col } = review.lessons[0].worst.best;
  const { game } = await startScreens("review", "1 of 3", {}, folder);
  await game.press(`\r${row} ${col}\r`, "Right: ");
  await game.press(KEYS.escape, /2 of 3[\s\S]*1 solved/);
  await game.press(KEYS.left, /1 of 3[\s\S]*Solved\./);
});

it("ends the daily with a verdict, a legend for its marks, and the time to the next board", async () => {
  const { game } = await startScreens("daily", "Target");
  await game.press(everyCell(STANDARD_RULES, "\r"), "To share");
  expect(game.screen).toMatch(
    /next board in \d+ (h|min)[\s\S]*shots, par \d+\. You beat expert in none of its 32 tries\.[\s\S]*· miss {2}○ hit {2}● sunk/,
  );
});
