import { expect, it } from "vitest";
import { KEYS } from "../../harness/emulator.ts";
import { pasted } from "../support/command.ts";
import { readLog } from "../support/games.ts";
import { startScreens } from "../support/screens.ts";

it("takes a pasted message as a code, with none of it left for the battle", async () => {
  const { game, log } = await startScreens("--no-motion", "Welcome");
  await game.press(pasted("q1\r"), "Welcome");
  await game.press("fp", "What did your friend send");
  await game.press(`${pasted("BSAQ-CDX1-8Z77\nGood luck!\n")}\r`, "Target");
  await game.press(pasted("2 3\n"), "2 3_");
  expect(readLog(log).records).toMatchObject([
    { header: { kind: "challenge" }, game: { hints: [], volleys: [] } },
  ]);
  await game.press("\r", "2,3 is a");
});

it("asks once before a hint spoils a game that would count", async () => {
  const { game, log } = await startScreens("daily --no-motion", "Target");
  await game.press("!", "Take a hint?");
  await game.press("\r", "Target");
  await game.press(KEYS.escape, "What now");
  await game.press(`${KEYS.down}\r`, "Take a hint?");
  expect(readLog(log).records[0].game.hints).toEqual([]);
  await game.press("y\r", "Turn 2");
  await game.press("!", "Try ");
});

it("offers the next ship where it fits", async () => {
  const { game } = await startScreens("--level easy --placement manual", "Carrier");
  await game.press("0 9 V\r", "1 of 5 placed");
  await game.press("\r", "2 of 5 placed");
});

it("offers no click where the mouse is off", async () => {
  const { game } = await startScreens("--level easy --placement manual --no-mouse", "Carrier");
  const screens = [game.screen];
  for (const [keys, text] of [
    ["*", "ready"],
    ["?", "Rules and keys"],
  ]) {
    await game.press(keys, text);
    screens.push(game.screen);
  }
  expect(screens.join()).not.toMatch(/click|mouse/);
});
