import { expect, it, vi } from "vitest";
import { PlacingScene } from "../../../components/placing/PlacingScene.tsx";
import { DEFAULT_SETTINGS } from "../../../src/play/settings.ts";
import { fakeRoutes, pressKeys } from "../../support/scenes.ts";

async function placing(keys: string, settings = {}) {
  const done = vi.fn();
  const scene = new PlacingScene(fakeRoutes(), { ...DEFAULT_SETTINGS, ...settings }, "placing", {
    next: "start",
    done,
    back: vi.fn(),
  });
  await new Promise(setImmediate);
  await pressKeys(scene, keys);
  return { scene, fleet: () => done.mock.lastCall?.[0] };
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
