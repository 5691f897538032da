import { expect, it } from "vitest";
import { BattleScene } from "../../../components/screens/battle/BattleScene.tsx";
import { Effects } from "../../../components/screens/battle/effects.ts";
import { KEYS } from "../../../scripts/emulator.ts";
import { scratch } from "../../support/files.ts";
import { begin } from "../../support/games.ts";
import { drawn, fakeRoutes, pressKeys } from "../../support/scenes.ts";

async function battle(settings = {}) {
  const routes = fakeRoutes();
  const match = await begin(routes.services.log.path, "screen", settings);
  return { routes, match, scene: new BattleScene(routes, match.view, new Effects(routes), undefined) };
}

it.each([
  [`${KEYS.up}${KEYS.right}\r`, { kind: "target", cells: [{ row: 3, col: 5 }] }],
  ["2 3\r", "2 3"],
  ["!", { kind: "hint" }],
  ["q", { kind: "quit" }],
])("answers the turn loop after the keys %j", async (keys, command) => {
  const { scene } = await battle();
  const asked = scene.ask();
  await pressKeys(scene, keys);
  expect(await asked).toEqual(command);
});

it("lets the aim move while the computer thinks, but not while a hint is on its way", async () => {
  const { scene, match } = await battle();
  void scene.ask();
  await pressKeys(scene, "!");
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
  expect(other.header.computerFleet).not.toEqual(match.header.computerFleet);
  expect(match.view.game.boards.Player2).toEqual(other.view.game.boards.Player2);
  expect(JSON.stringify(match.view)).not.toContain(JSON.stringify(match.header.computerFleet[0]));
});
