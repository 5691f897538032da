import { expect, it, vi } from "vitest";
import { KEYS } from "../../../harness/emulator.ts";
import { DEFAULT_SETTINGS } from "../../../src/play/settings.ts";
import { drawn, fakeRoutes, pressKeys } from "../../support/scenes.ts";

it("keeps painting while a cramped house rule is judged, and holds only the key that needs the answer", async () => {
  const routes = fakeRoutes();
  let answer = (_fault: string) => {};
  const judged = new Promise((resolve) => {
    answer = resolve;
  });
  const done = vi.fn();
  const scene = new HouseRulesScene(
    { ...routes, services: { tasks: { run: () => judged } } },
    DEFAULT_SETTINGS,
    done,
  );
  await pressKeys(scene, `${KEYS.down}${KEYS.left.repeat(2)}\r`);
  expect(drawn(scene)).toContain("← 8 →");
  answer("The fleet cannot fit.");
  await new Promise(setImmediate);
  expect([drawn(scene).includes("cannot fit"), done.mock.calls]).toEqual([true, []]);
});

it("cycles the fleet on Space, and shows help on a question mark", async () => {
  const routes = fakeRoutes();
  const scene = new HouseRulesScene(routes, DEFAULT_SETTINGS, vi.fn());
  await pressKeys(scene, `${KEYS.down.repeat(3)} ?`);
  expect(drawn(scene)).toContain("← 4,3,3,2,2,2,1,1,1,1 →");
  expect(drawn(routes.show.mock.lastCall[0])).toContain("Rules and keys");
});
