import { expect, it, onTestFinished, vi } from "vitest";
import { BattleScene } from "../../../components/battle/BattleScene.tsx";
import { KEYS } from "../../../harness/emulator.ts";
import { allCells } from "../../../src/rules/cell.ts";
import { STANDARD_RULES } from "../../../src/rules/rules.ts";
import { covers, shipCells } from "../../../src/rules/ship.ts";
import { scratch } from "../../support/files.ts";
import { begin } from "../../support/games.ts";
import { drawn, fakeRoutes, pressKeys } from "../../support/scenes.ts";

async function battle(settings = {}, motion = false) {
  const routes = { ...fakeRoutes(), motion };
  const match = await begin(routes.services.log.path, "screen", settings);
  return { routes, match, scene: new BattleScene(routes, match.view, undefined) };
}

it.each([
  [`${KEYS.up}${KEYS.right}\r`, { kind: "target", cells: [{ row: 3, col: 5 }] }],
  ["hhjl\r", { kind: "target", cells: [{ row: 5, col: 3 }] }],
  ["2 3\r", "2 3"],
  ["help\r", "help"],
  ["hint\r", "hint"],
  ["q", { kind: "quit" }],
])("answers the turn loop after the keys %j", async (keys, command) => {
  const { scene } = await battle();
  const asked = scene.ask(undefined, new Promise(() => undefined));
  await pressKeys(scene, keys);
  expect(await asked).toEqual(command);
});

it("lets the aim move while the computer thinks, but not while a hint is on its way", async () => {
  const { scene, match } = await battle();
  void scene.ask(undefined, new Promise(() => undefined));
  await pressKeys(scene, "hint\r");
  expect(scene.holds({ name: "right" })).toBe(true);
  match.target([{ row: 0, col: 0 }]);
  scene.show(match.view, []);
  expect([scene.holds({ name: "right" }), scene.holds({ name: "enter" })]).toEqual([false, true]);
});

it("draws a refusal, and puts the aim back", async () => {
  const { scene } = await battle();
  await pressKeys(scene, "7 7\r");
  scene.showRefusal("Not there.");
  expect(drawn(scene)).toMatch(/Target +4 4 .*\n Not there\./);
});

it("is handed the same view wherever the computer's ships lie", async () => {
  const { match } = await battle();
  const other = await begin(scratch().log, "other");
  expect(other.header.fleets.Player2).not.toEqual(match.header.fleets.Player2);
  expect(match.view.game.boards.Player2).toEqual(other.view.game.boards.Player2);
  expect(JSON.stringify(match.view)).not.toContain(JSON.stringify(match.header.fleets.Player2[0]));
});

it("takes h as a row where cells are lettered", async () => {
  const { scene } = await battle({ coords: "letters" });
  const asked = scene.ask(undefined, new Promise(() => undefined));
  await pressKeys(scene, "h7\r");
  expect(await asked).toBe("h7");
});

it("shows the computer's aim before its result, until time passes or any key is pressed", async () => {
  for (const skip of [(scene) => scene.holds({ name: "left" }), () => vi.advanceTimersByTime(400)]) {
    const { scene, match } = await battle({}, true);
    match.target([{ row: 0, col: 0 }]);
    scene.show(match.view, match.game.volleys);
    await match.computerFires();
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    scene.show(match.view, match.game.volleys.slice(1));
    void scene.ask(undefined, new Promise(() => undefined));
    expect(drawn(scene)).toMatch(/Turn 1 [\s\S]*Computer +aims at \d,\d/);
    expect(skip(scene)).not.toBe(true);
    expect(drawn(scene)).toMatch(/Turn 2 [\s\S]*Computer +\d,\d is a/);
    vi.useRealTimers();
  }
});

it("names the miss that ends a streak", async () => {
  const { scene, match } = await battle({ rules: { ...STANDARD_RULES, turns: "streak" } });
  const fleet = match.header.fleets.Player2;
  const water = allCells(STANDARD_RULES).find((cell) => !fleet.some((ship) => covers(ship, cell)));
  for (const cell of [...shipCells(fleet[0]).slice(1), water]) match.target([cell]);
  scene.show(match.view, []);
  expect(drawn(scene)).toContain(`4 hits, then ${water.row},${water.col} is a miss!`);
});

it.each([
  [80, 24, 3],
  [120, 34, 5],
  [160, 45, 7],
])("fills %dx%d with cells %d wide", async (width, height, cell) => {
  const lines = drawn((await battle()).scene, width, height).split("\n");
  expect(lines.find((line) => / 8 +9 /.test(line))).toContain(`8${" ".repeat(cell - 1)}9`);
  expect(lines.filter((line) => line.trim()).length).toBeGreaterThanOrEqual(0.75 * height);
  expect([lines.length <= height, Math.max(...lines.map((line) => line.length)) <= width]).toEqual([
    true,
    true,
  ]);
});
