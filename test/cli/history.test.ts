import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { settingsPath } from "../../src/store/settings-file.ts";
import { battleship, onScreen } from "../support/command.ts";
import { scratch } from "../support/files.ts";
import { readLog } from "../support/games.ts";

/** A game on the screens in one folder, and then an empty folder with the same settings. */
async function elsewhere() {
  const [home, away, settings] = [scratch(), scratch(), scratch()];
  const env = { XDG_CONFIG_HOME: settings.path };
  const screens = async (cwd, args, shows, keys) => {
    const game = onScreen(args, { cwd, env });
    await game.waitFor(shows);
    const { screen } = game;
    game.type(`${keys}\x03`);
    await game.exited;
    return screen;
  };
  await screens(home.path, "solo", "Target", "44\r");
  const gamesFrom = (cwd) => JSON.parse(battleship(cwd, "stats --json", "", env).stdout).solo.games;
  return { home, away, env, screens, gamesFrom };
}

it("offers the last log once, and changes nothing until that is accepted", async () => {
  const { away, screens, gamesFrom } = await elsewhere();
  expect(await screens(away.path, "", "quit", "")).toContain("Press y to go on with your games in");
  expect(await screens(away.path, "", "quit", "y")).not.toContain("Press y");
  expect(gamesFrom(away.path)).toBe(0);
  await screens(away.path, "", "quit", "oy");
  expect(gamesFrom(away.path)).toBe(1);
  await screens(away.path, "", "quit", "oy");
  expect(gamesFrom(away.path)).toBe(0);
});

it("then uses it for every command in a folder with no log, and starts no other while it is away", async () => {
  const { home, away, env, screens, gamesFrom } = await elsewhere();
  await screens(away.path, "", "quit", "yps44\r");
  battleship(away.path, "solo", "44\n", env);
  expect([readLog(home.log).records.length, existsSync(away.log)]).toEqual([3, false]);

  const own = scratch();
  own.write("battleship.log", "");
  expect(gamesFrom(own.path)).toBe(0);
  rmSync(home.log);
  const { status, stderr } = battleship(away.path, "solo", "44\n", env);
  expect([status, stderr.includes(home.log), existsSync(home.log), existsSync(away.log)]).toEqual([
    1,
    true,
    false,
    false,
  ]);
});

it("still offers the history after a start that made no offer", async () => {
  const { home, away, screens } = await elsewhere();
  await screens(away.path, "solo", "Target", "");
  await screens(scratch().path, "", "quit", "yps44\r");
  expect(readLog(home.log).records.length).toBe(2);
});

it("keeps its settings in each platform's usual place", () => {
  expect(settingsPath({ APPDATA: "Roaming" }, "win32")).toBe(join("Roaming", "battleship", "settings.json"));
  expect(settingsPath({}, "darwin")).toContain(join("Library", "Application Support", "battleship"));
  expect(settingsPath({}, "linux")).toContain(join(".config", "battleship"));
});
