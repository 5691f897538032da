import { expect, it } from "vitest";
import { readLog } from "../../support/games.ts";
import { startScreens } from "../../support/screens.ts";

async function placing(keys: string) {
  const { game, log } = await startScreens("--level easy --placement manual --seed placing", "your Carrier");
  await game.press(keys, "Target");
  return { fleet: () => readLog(log).records[0].header.fleets.Player1 };
}

it("stops a ship at the edge, and keeps it on the board as it turns", async () => {
  const { fleet } = await placing(`${"l".repeat(12)}\r${"j".repeat(12)} \r*\r`);
  expect(fleet().slice(0, 2)).toMatchObject([
    { row: 0, col: 5, direction: "H" },
    { row: 6, col: 5, direction: "V" },
  ]);
});

it("picks any placed ship up again, and puts the others back where they were", async () => {
  const ships = "00h\r10h\r20h\r30h\r40h\r";
  const { fleet } = await placing(`${ships}\t\t99 up\r\r`);
  expect(fleet().map(({ row, col }) => `${row}${col}`)).toEqual(["00", "69", "20", "30", "40"]);
});

it("fills a gap in the middle of the fleet at random", async () => {
  const { fleet } = await placing("00h\r\t20h\r*\r");
  expect(fleet()).toMatchObject([
    { row: 0, length: 5 },
    { length: 4 },
    { row: 2, col: 0, length: 3 },
    { length: 3 },
    { length: 2 },
  ]);
});
