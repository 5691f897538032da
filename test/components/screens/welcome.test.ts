import { appendFileSync } from "node:fs";
import { expect, it } from "vitest";
import { KEYS } from "../../../harness/emulator.ts";
import { PRESET_TABLE } from "../../../src/rules/presets.ts";
import { TURN_RULE_TABLE } from "../../../src/rules/turn-rules.ts";
import { scratch } from "../../support/files.ts";
import { begin, play, playedLog, readLog } from "../../support/games.ts";
import { startScreens } from "../../support/screens.ts";

it("offers no game that an earlier copy shows to be finished", async () => {
  const folder = scratch();
  const finished = await playedLog(folder.log, "first");
  const olderCopy = `${finished.split("\n").slice(0, 30).join("\n")}\n`;
  for (const [last, offered] of [
    [olderCopy, false],
    [olderCopy.replace(/^\w+/gm, "second"), true],
  ]) {
    appendFileSync(folder.log, last);
    const { game } = await startScreens("", "new today", {}, folder);
    expect(game.screen.includes("Resume")).toBe(offered);
  }
});

it("changes the rules with one key, and keeps them past the daily and the advisor", async () => {
  const { game, log } = await startScreens("--seed kept --no-motion", "classic");
  await game.press(KEYS.right, "← salvo →");
  await game.press(`d${KEYS.escape}`, "What now");
  await game.press("m", "← salvo →");
  await game.press("a2", /Fire at [A-J]\d/);
  await game.press(`m${KEYS.escape}`, "What now");
  await game.press("m", "← salvo →");
  await game.press("22\r", "shot 1 of 5");
  expect(readLog(log).records.at(-1).header).toMatchObject({ rules: PRESET_TABLE.salvo, coords: "numbers" });
});

it("shows what has been beaten and what is next, and starts there", async () => {
  const folder = scratch();
  for (const seed of "abc") await play(begin(folder.log, seed), { perfect: true });
  const { game } = await startScreens("", /medium.*beaten/, {}, folder);
  expect(game.screen).toMatch(/hard.*next/);
});

it("refuses house rules that cannot fit, and shows the Turns line whole", async () => {
  const { game } = await startScreens("", "Welcome", { cols: 120, rows: 36 });
  await game.press(`${KEYS.right}oh${KEYS.down.repeat(5)}`, "Each turn");
  expect(game.screen.replace(/[│\s]+/g, " ")).toContain(TURN_RULE_TABLE.salvo.description);
  await game.press(`${KEYS.up.repeat(2)}Ark:11\r`, "cannot fit");
});

it("offers an unfinished game, however many were finished after it", async () => {
  const folder = scratch();
  const { game: first } = await startScreens("--level easy --placement random", "Target", {}, folder);
  first.type("\x03");
  await first.exited;
  for (const seed of ["a", "b", "c"]) await playedLog(folder.log, seed);
  const { game } = await startScreens("", "new today", {}, folder);
  expect(game.screen).toMatch(/Resume +easy/);
});

it("quits from the house rules, as from any other menu", async () => {
  const { game } = await startScreens("", "classic");
  await game.press("oh", "Preset");
  game.type("q");
  expect(await game.exited).toEqual({ exitCode: 0 });
});

it.each([
  ["the house rules", "oh", "Preset", "The computer cheats"],
  ["the advisor's other rules", "ao", "Preset", "Which game are you playing?"],
  ["the calendar", "gd", "Mo", "What would you like to see?"],
])("goes back from %s to the menu that led there", async (_, keys, opened, menu) => {
  const { game } = await startScreens("", "classic");
  await game.press(keys, opened);
  await game.press(KEYS.escape, menu);
  expect(game.screen).not.toContain("Play the computer");
});

it("keeps house rules on the way back, and goes straight to the first screen when they are done", async () => {
  const { game } = await startScreens("", "classic");
  await game.press(`oh${KEYS.down}${KEYS.left}`, "your own");
  await game.press(KEYS.escape, /House rules +9x10/);
  await game.press("h\r", "Play the computer");
  expect(game.screen).toContain("9x10");
});

it("goes back from the calendar to the daily's end", async () => {
  const { game } = await startScreens("daily", "Target");
  await game.press("resign\ry", "d calendar");
  await game.press("d", "January");
  await game.press(KEYS.escape, "d calendar");
  expect(game.screen).toContain("Game over");
});
